//! A folder of tests. `layout` pairs its files, and `plans` makes a task's plan of the pairs that are
//! its own; `rules` notices another judge's.
//!
//! `given` holds the folders of a command line. In one that tasks share, `places` says whose each
//! test is, `share` hands them out, `left_out` names the rest, and `advice` says how to settle a doubt.

mod advice;
pub mod given;
pub mod layout;
mod left_out;
pub mod places;
pub mod plans;
mod rules;
pub mod share;

use super::folder::Listing;
use super::kind::check_unpacked;
use super::names::{dot_in_name, TaskNames};
use crate::basics::files::{cannot, identity, read, real};
use crate::basics::text::{is_empty_answer, show};
use crate::model::skipped::Skipped;
use crate::model::tasks::Task;
use crate::Result;
use std::collections::HashSet;
use std::fs::File;
use std::path::{Path, PathBuf};

/// What a folder of tests holds. Paths start below `top`, but for those of strays and answers.
pub struct TestFolder {
    pub top: PathBuf,
    /// Where `top` leads.
    pub real_top: PathBuf,
    pub tests: Vec<Test>,
    /// What only looks like a test.
    pub strays: Vec<Skipped>,
    /// The folders directly inside `top`.
    subfolders: Vec<PathBuf>,
    /// The folders in which a whole test lies.
    main_folders: HashSet<PathBuf>,
    /// Every input and answer, whether or not it is graded, and the folders that hold them.
    pub paths: HashSet<PathBuf>,
}

pub struct Test {
    pub input: PathBuf,
    /// The path of its answer, or what is wrong with the test.
    answer: Result<PathBuf>,
}

impl TestFolder {
    pub fn read(top: &Path) -> Result<TestFolder> {
        check_unpacked(top).map_err(cannot("use", top))?;
        let listing = Listing::of(top, &check_unpacked)?;
        let files: Vec<&Path> = listing.files.iter().map(|file| listing.inner(file)).collect();
        let scan = layout::scan(&files);
        let mut tests: Vec<Test> = Vec::new();
        for found in scan.inputs {
            let answer =
                readable(&top.join(&found.input), found.answer.map(|answer| top.join(answer)));
            tests.push(Test { input: found.input, answer });
        }
        let mut strays: Vec<Skipped> = listing.skipped.clone();
        for Skipped { path, why } in scan.strays {
            strays.push(Skipped { path: top.join(path), why });
        }
        let files = files.into_iter().filter(|file| layout::is_input_or_answer(file));
        let paths = files.flat_map(Path::ancestors).map(PathBuf::from).collect();
        let subfolders = listing.folders.iter().map(|path| listing.inner(path).into()).collect();
        let mut main_folders: HashSet<PathBuf> = HashSet::new();
        for test in tests.iter().filter(|test| test.answer.is_ok()) {
            main_folders.insert(test.folder().into());
        }
        Ok(TestFolder {
            top: top.into(),
            real_top: real(top),
            tests,
            strays,
            subfolders,
            main_folders,
            paths,
        })
    }

    /// Whether `test` is surely meant as one, whatever its task.
    fn is_sure(&self, test: &Test) -> bool {
        let is_at_top = test.folder() == Path::new("");
        test.answer.is_ok()
            || (test.is_named_like_one() && self.main_folders.contains(test.folder()))
            || (is_at_top && dot_in_name(&test.input).is_some())
    }

    pub fn sure_inputs(&self) -> impl Iterator<Item = &Path> {
        self.tests.iter().filter(|test| self.is_sure(test)).map(|test| test.input.as_path())
    }

    /// The folders of the sure tests, and then those at the top, which may hold none.
    fn folders(&self) -> impl Iterator<Item = &Path> {
        let at_top = self.subfolders.iter().map(PathBuf::as_path);
        self.sure_inputs().filter_map(Path::parent).chain(at_top)
    }

    /// The task that this folder is called after, as it is typed or else where it leads.
    pub fn task_of_top<'k>(&self, known: &'k TaskNames) -> Option<&'k Task> {
        let task_of = |path: &Path| Some(known.outermost_in(path.file_name()?.as_ref())?.task);
        task_of(&self.top).or_else(|| task_of(&self.real_top))
    }

    /// Forgets the files of `other`, a task's own folder, if that lies in this one. The tests in a
    /// folder that is called after one of `sharers` stay, as two tasks may have the same tests.
    pub fn leave_to(&mut self, other: &TestFolder, sharers: &[Task]) {
        let own = identity(&other.top);
        let is_in_other = |path: &Path| {
            let mut below_top = path.ancestors().take_while(|folder| *folder != self.top);
            below_top.any(|folder| identity(folder) == own)
        };
        self.strays.retain(|stray| !is_in_other(&stray.path));
        if sharers.is_empty() {
            // No task will take these tests, but they still show which tasks there are.
            return;
        }
        let sharers = TaskNames::of_named(sharers);
        if self.task_of_top(&sharers).is_none() {
            let is_a_sharers = |test: &Test| sharers.outermost_in(test.folder()).is_some();
            self.tests
                .retain(|test| is_a_sharers(test) || !is_in_other(&self.top.join(&test.input)));
        }
    }
}

impl Test {
    fn folder(&self) -> &Path {
        self.input.parent().unwrap_or("".as_ref())
    }

    /// Whether it is named like `x.in` or has a number, unlike an `input.txt` or a `make-input.sh`.
    fn is_named_like_one(&self) -> bool {
        let name = self.input.file_name().unwrap_or_default().to_string_lossy();
        dot_in_name(&self.input).is_some() || name.contains(|letter: char| letter.is_ascii_digit())
    }

    /// Its answer, or why it cannot be graded.
    fn answer(&self, may_be_empty: bool) -> Result<PathBuf> {
        let answer = self.answer.clone()?;
        if !may_be_empty && is_empty_answer(&read(&answer)?) {
            return Err(format!("has no answer: {} is empty", show(&answer)));
        }
        Ok(answer)
    }
}

/// The answer, if both files can be read. Only true files are opened, as a pipe might never end.
fn readable(input: &Path, answer: Option<PathBuf>) -> Result<PathBuf> {
    let answer = answer.ok_or("has no answer file")?;
    for file in [input, &answer] {
        if !file.is_file() || File::open(file).is_err() {
            return Err(format!("cannot be used: {} is not a file that can be read", show(file)));
        }
    }
    Ok(answer)
}
