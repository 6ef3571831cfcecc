//! Which attempts are to take which cases.

use super::settings::Settings;
use super::skipped::Skipped;
use super::tasks::input::Input;
use super::tasks::{BuiltIn, Recipe, Task};
use crate::basics::files::{cannot, read};
use crate::basics::store;
use crate::basics::text::clean;
use crate::Result;
use std::borrow::Cow;
use std::cell::OnceCell;
use std::fs;
use std::path::{Path, PathBuf};

/// The work on one task.
pub struct Plan {
    pub task: Task,
    pub settings: Settings,
    /// The user's attempts, or else the submission in the task's crate.
    pub attempts: Vec<Attempt>,
    pub cases: Vec<Case>,
    /// The task's inputs that cannot be graded, for want of an answer say.
    pub incomplete: Vec<Skipped>,
    /// A file beside its tests by which another judge would compare.
    pub rules: Option<PathBuf>,
}

/// A source, as an attempt at one task. One that is tried for several tasks is an attempt at each.
#[derive(Clone)]
pub struct Attempt {
    pub source: PathBuf,
    /// Its task, or why it has none.
    pub task: Result<Task>,
    pub fit: Fit,
    /// What the user should check about its task.
    pub doubts: Vec<String>,
}

/// How surely an attempt is meant for its task.
#[derive(Clone, Copy, PartialEq)]
pub enum Fit {
    /// Its path or its header bears the task's name.
    Named,
    /// The task is the run's only one, or a folder above the class bears its name.
    Assumed,
    /// It may as well be for another task, so it gives a mark only by earning 100.
    OnTrial,
}

pub struct Case {
    /// The name that is shown.
    pub name: String,
    pub number: u64,
    pub source: Source,
}

/// What is generated is kept, for a class of attempts to share.
pub enum Source {
    Files { input: PathBuf, answer: PathBuf },
    Made { task: &'static BuiltIn, recipe: &'static Recipe, data: OnceCell<Data> },
}

#[derive(Clone)]
pub struct Data {
    pub input: Vec<u8>,
    /// The bytes of the answer as it was saved.
    pub answer: Vec<u8>,
}

impl Data {
    /// The two files of `input`, whose answer `solve` gives.
    pub fn of(input: &Input, solve: fn(&Input) -> usize) -> Data {
        Data { input: input.to_string().into(), answer: format!("{}\n", solve(input)).into() }
    }

    /// Writes the two files, and their folder.
    pub fn save_as(&self, input: &Path, answer: &Path) -> Result<()> {
        let folder = input.with_file_name("");
        fs::create_dir_all(&folder).map_err(cannot("create", &folder))?;
        store::save(&[(answer, &self.answer), (input, &self.input)])
    }
}

impl Case {
    pub fn load(&self) -> Result<Cow<'_, Data>> {
        match &self.source {
            Source::Files { input, answer } => {
                Ok(Cow::Owned(Data { input: clean(&read(input)?).into(), answer: read(answer)? }))
            }
            Source::Made { task, recipe, data } => {
                Ok(Cow::Borrowed(data.get_or_init(|| Data::of(&recipe.make(), task.oracle))))
            }
        }
    }
}
