//! The command line of `scripts/bench.sh`.

use super::options::{self, Known, Split, Takes};
use crate::model::tasks::{BuiltIn, BUILT_IN};
use crate::Result;
use std::ffi::OsString;
use std::path::Path;

const OPTIONS: &[Known] = &[
    Known { name: "--rounds", takes: Takes::Value },
    Known { name: "--seed", takes: Takes::Value },
    Known { name: "--ten-times", takes: Takes::Nothing },
];

pub struct CommandLine {
    /// The named tasks, or else all.
    pub tasks: Vec<&'static BuiltIn>,
    /// Whether the reader is raced alone too, as it is if no task is named.
    pub with_the_reader: bool,
    pub rounds: usize,
    pub seed: u64,
    pub ten_times: bool,
}

impl CommandLine {
    pub fn read(arguments: Vec<OsString>, root: &Path) -> Result<CommandLine> {
        let Split { tasks: named, options } = options::split(arguments, OPTIONS)?;
        for task in &named {
            task.generator(root)?;
        }
        let mut tasks: Vec<&BuiltIn> = BUILT_IN.to_vec();
        tasks.retain(|task| named.is_empty() || named.contains(&task.task()));
        Ok(CommandLine {
            tasks,
            with_the_reader: named.is_empty(),
            rounds: options.count("--rounds")?.unwrap_or(21),
            seed: options.seed()?.unwrap_or(1),
            ten_times: options.has("--ten-times"),
        })
    }
}
