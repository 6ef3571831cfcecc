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
    pub claim: Claim,
    /// The user's, or else the submission in the task's crate.
    pub attempts: Vec<Attempt>,
    pub cases: Vec<Case>,
    /// The task's inputs that cannot be graded, for want of an answer say.
    pub incomplete: Vec<PathBuf>,
    /// About its tests.
    pub doubts: Vec<Doubt>,
}

/// An attempt's task. With the command line and the tests, it decides the attempt's cases.
#[derive(Clone)]
pub struct Claim {
    pub task: Named,
    /// Whether only the attempt's own header or file name says so.
    pub by_own_word: bool,
}

impl Claim {
    pub fn given(task: &Named) -> Claim {
        Claim { task: task.clone(), by_own_word: false }
    }
}

/// Unlike two tasks, two claims differ if their spellings do.
impl PartialEq for Claim {
    fn eq(&self, other: &Claim) -> bool {
        self.task.name == other.task.name && self.by_own_word == other.by_own_word
    }
}

pub struct Attempt {
    pub source: PathBuf,
    /// What its files are called under `--io files`.
    pub file_names: Vec<String>,
    /// About its task.
    pub doubts: Vec<Doubt>,
}

/// A choice that the user should check. `report::notes` puts it into words.
#[derive(Clone)]
pub enum Doubt {
    /// The attempt's header names this task, but it is graded as another.
    OtherHeader(Named),
    /// Only a folder above the class names the attempt's task.
    FolderAbove,
    /// These tests, or folders of tests, are graded though they may be another task's.
    TestsTaken(Vec<PathBuf>),
    /// These are left out on the attempt's own word.
    TestsLeft(Vec<PathBuf>),
}

/// An attempt that has no task or no tests, or a pupil who has no attempt.
pub struct Ungraded {
    pub path: PathBuf,
    pub task: Option<Named>,
    pub cause: String,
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
