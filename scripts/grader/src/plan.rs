//! What passes between the steps: which attempts are to take which cases.

use crate::tasks::input::Input;
use crate::tasks::{Named, Recipe, Task};
use crate::text::{clean, with_unix_line_ends};
use crate::{read, Result};
use std::borrow::Cow;
use std::cell::OnceCell;
use std::path::PathBuf;

/// The work on one task.
pub struct Plan {
    pub task: Named,
    /// The user's, or else the submission in the task's crate.
    pub attempts: Vec<Attempt>,
    pub cases: Vec<Case>,
    /// The task's inputs that cannot be graded, for want of an answer say.
    pub incomplete: Vec<PathBuf>,
}

pub struct Attempt {
    pub source: PathBuf,
    /// What its files are called under `--io files`.
    pub file_names: Vec<String>,
    pub doubts: Vec<Doubt>,
}

/// What the user should check about an attempt's task. `report::notes` puts it into words.
#[derive(Clone)]
pub enum Doubt {
    /// The attempt's header names this task, but it is graded as another.
    OtherHeader(Named),
    /// Only a folder above the class names the attempt's task.
    FolderAbove,
}

pub struct Case {
    /// As it is shown.
    pub name: String,
    pub number: u64,
    pub source: Source,
    /// A class of attempts shares what has been generated.
    made: OnceCell<Data>,
}

pub enum Source {
    Files { input: PathBuf, answer: PathBuf },
    Made(&'static Task, Recipe),
}

#[derive(Clone)]
pub struct Data {
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}

impl Data {
    /// The two files of `input`, whose answer `solve` gives.
    pub fn of(input: &Input, solve: fn(&Input) -> usize) -> Data {
        Data { input: input.to_string().into(), answer: format!("{}\n", solve(input)).into() }
    }
}

impl Case {
    pub fn new(name: &str, number: u64, source: Source) -> Case {
        Case { name: name.into(), number, source, made: OnceCell::new() }
    }

    pub fn load(&self) -> Result<Cow<'_, Data>> {
        match &self.source {
            Source::Files { input, answer } => {
                let input = with_unix_line_ends(clean(read(input)?));
                Ok(Cow::Owned(Data { input, answer: read(answer)? }))
            }
            Source::Made(task, recipe) => {
                Ok(Cow::Borrowed(self.made.get_or_init(|| Data::of(&recipe.make(), task.oracle))))
            }
        }
    }
}
