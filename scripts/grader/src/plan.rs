//! What passes between the steps: which attempts are to take which cases.

use crate::settings::Settings;
use crate::tasks::input::Input;
use crate::tasks::{Named, Recipe, Task};
use crate::text::clean;
use crate::{read, Result};
use std::borrow::Cow;
use std::cell::OnceCell;
use std::path::PathBuf;

/// The work on one task.
pub struct Plan {
    pub task: Named,
    pub settings: Settings,
    /// The user's, or else the submission in the task's crate.
    pub attempts: Vec<Attempt>,
    pub cases: Vec<Case>,
    /// The task's inputs that cannot be graded, for want of an answer say.
    pub incomplete: Vec<PathBuf>,
    /// A file beside its tests by which another judge would compare.
    pub rules: Option<PathBuf>,
}

#[derive(Clone)]
pub struct Attempt {
    pub source: PathBuf,
    /// Or why it has none.
    pub task: Result<Named>,
    /// What the user should check about its task.
    pub doubts: Vec<String>,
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
    /// As it was saved.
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
                Ok(Cow::Owned(Data { input: clean(&read(input)?).into(), answer: read(answer)? }))
            }
            Source::Made(task, recipe) => {
                Ok(Cow::Borrowed(self.made.get_or_init(|| Data::of(&recipe.make(), task.oracle))))
            }
        }
    }
}
