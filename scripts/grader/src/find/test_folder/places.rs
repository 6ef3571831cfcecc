//! Whose test each one in a plain `--tests` is. The rule has five lines, and the first that fits a
//! test decides; `Places::of_test` follows them in order.

use super::layout::holds_a_layout;
use super::TestFolder;
use crate::find::names::{dot_in_name, Known};
use crate::tasks::Named;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

pub enum Place<'a> {
    /// The task is a named or a built-in one.
    Of(&'a Named),
    /// It is in another folder, beside those of the tasks.
    Outside,
    Unknown,
}

pub struct Places<'a> {
    /// The named tasks that take their tests from this folder.
    takers: &'a [Named],
    takers_names: Known,
    /// All the named tasks, and the built-in ones.
    known: Known,
    /// The task that the folder of tests is itself called after.
    task_of_top: Option<Named>,
    /// By the name of each taker that has one, its folder.
    folders: HashMap<&'a str, PathBuf>,
    /// The folders that hold those. A test directly in one lies loose beside a task's folder.
    around: HashSet<PathBuf>,
    /// The only taker, if no folder or test bears its name.
    task_of_nameless_tests: Option<&'a Named>,
}

impl<'a> Places<'a> {
    pub fn new(named: &[Named], takers: &'a [Named], tests: &TestFolder) -> Places<'a> {
        let known = Known::of_run(named, &[]);
        let (mut folders, mut around) = (HashMap::new(), HashSet::new());
        for folder in tests.folders() {
            let Some((task, folder)) = known.outermost_in(folder) else { continue };
            let Some(task) = task.among(takers) else { continue };
            around.extend(folder.ancestors().skip(1).map(PathBuf::from));
            folders.entry(task.name.as_str()).or_insert(folder);
        }
        let mut places = Places {
            takers,
            takers_names: Known::of_named(takers),
            task_of_top: tests.task_of_top(&known).cloned(),
            known,
            folders,
            around,
            task_of_nameless_tests: None,
        };
        if let [task] = takers {
            let is_in_a_test = |input: &Path| places.known.is_in(task, &input.with_extension(""));
            let is_in_a_folder = places.folder_that_bears(task, tests).is_some();
            if !is_in_a_folder && !tests.sure_inputs().any(is_in_a_test) {
                places.task_of_nameless_tests = Some(task);
            }
        }
        places
    }

    pub fn of_test(&self, input: &Path) -> Place<'_> {
        let folder = input.with_file_name("");
        // 1. It lies in a task's folder. If that is the whole folder of tests, it may still hold
        // those of another task of the run.
        if let Some(task) = &self.task_of_top {
            return Place::Of(self.takers_names.of_test(input).unwrap_or(task));
        } else if let Some((task, _)) = self.known.outermost_in(&folder) {
            return Place::Of(task);
        }
        // 2. It bears a task's name. Beside `add/`, an `add2.in` may be another task's.
        if let Some(task) = self.known.of_test(input) {
            let is_exact = dot_in_name(input).is_some_and(|(name, _)| task.is_called(name));
            let is_sure = is_exact || self.folder_of(task).is_none();
            return if is_sure { Place::Of(task) } else { Place::Unknown };
        }
        // 3. Every task has a folder, and it lies in another.
        if self.folders.len() == self.takers.len() && !self.around.contains(&folder) {
            return Place::Outside;
        }
        match self.task_of_nameless_tests {
            // 4. Nothing bears the only task's name, and it lies where one task's tests would.
            Some(task) if holds_a_layout(&folder) => Place::Of(task),
            // 5. Anything else would be a guess.
            _ => Place::Unknown,
        }
    }

    /// The folder that is called just as `task` is.
    pub fn folder_of(&self, task: &Named) -> Option<&Path> {
        let taker = task.among(self.takers)?;
        self.folders.get(taker.name.as_str()).map(PathBuf::as_path)
    }

    /// The first folder that has the name of `task` in its own, as `add-tests` has.
    pub fn folder_that_bears<'t>(&self, task: &Named, tests: &'t TestFolder) -> Option<&'t Path> {
        let bears_it = |folder: &&Path| self.known.is_in(task, folder);
        tests.folders().find(bears_it)?.ancestors().take_while(bears_it).last()
    }
}
