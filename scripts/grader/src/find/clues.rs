//! An attempt's task when the command line names none.

use super::header;
use super::names::{last_parts, Known, FOLDERS_ABOVE};
use super::places::Places;
use super::test_folder::TestFolder;
use crate::plan::Claim;
use crate::tasks::{Named, Task, TASKS};
use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::path::Path;

pub struct Clues<'a> {
    tests: Option<&'a TestFolder>,
    built_in: Known,
    // Each of these takes a pass over the tests, which a class must not repeat for each attempt.
    in_tests: OnceCell<Vec<Named>>,
    in_tests_by_header: RefCell<HashMap<String, Vec<Named>>>,
    at_top: OnceCell<Vec<Named>>,
}

impl<'a> Clues<'a> {
    pub fn new(tests: Option<&'a TestFolder>) -> Clues<'a> {
        Clues {
            tests,
            built_in: Known::of_run(&[]),
            in_tests: OnceCell::new(),
            in_tests_by_header: RefCell::default(),
            at_top: OnceCell::new(),
        }
    }

    /// The first clue that names one task decides.
    pub fn claim(&self, attempt: &Path, places: &Places) -> Option<Claim> {
        let own_word = |task: Named| Claim { task, by_own_word: true };
        let header = header::task_in(attempt);
        let rivals = header.as_ref().map_or(Vec::new(), |header| self.rivals_in_tests(header));

        let by_path = near(attempt, &self.built_in.with(&rivals));
        let by_path = by_path.map(|task| Claim { by_own_word: task.built_in.is_none(), task });
        let by_all_tests = || only(&self.tested()).filter(|_| rivals.is_empty());
        let by_header = header.map(own_word);
        let by_top_tests = || only(self.at_top());
        let by_file_name = || places.called(&attempt.file_stem()?.to_string_lossy()).map(own_word);
        by_path.or_else(by_all_tests).or(by_header).or_else(by_top_tests).or_else(by_file_name)
    }

    /// The built-in tasks that the tests are named after, or else the one that their folder is.
    pub fn tested(&self) -> Vec<Named> {
        let Some(tests) = self.tests else { return TASKS.map(Task::named).into() };
        match self.in_tests() {
            [] => near(&tests.top, &self.built_in).into_iter().collect(),
            tasks => tasks.into(),
        }
    }

    fn in_tests(&self) -> &[Named] {
        self.in_tests.get_or_init(|| self.named_in_tests(&self.built_in))
    }

    /// The tasks that the tests are named after, if they are several once the header's is known.
    /// Tests of both kite and the header's task do not say that the attempt is for kite.
    fn rivals_in_tests(&self, header: &Named) -> Vec<Named> {
        if self.in_tests().is_empty() {
            return Vec::new();
        }
        let mut by_header = self.in_tests_by_header.borrow_mut();
        let search = || self.named_in_tests(&self.built_in.with(std::slice::from_ref(header)));
        match &by_header.entry(header.name.clone()).or_insert_with(search)[..] {
            several @ [_, _, ..] => several.into(),
            _ => Vec::new(),
        }
    }

    fn named_in_tests(&self, known: &Known) -> Vec<Named> {
        let inputs = self.tests.into_iter().flat_map(TestFolder::sure_inputs);
        by_first_name(known, inputs.filter_map(|input| known.of_test(input)))
    }

    /// The built-in tasks that an input or a subfolder at the top of the tests is named after.
    fn at_top(&self) -> &[Named] {
        self.at_top.get_or_init(|| {
            let mut found: Vec<&Named> = Vec::new();
            for input in self.tests.into_iter().flat_map(TestFolder::inputs) {
                let without_ending = input.with_extension("");
                let top = without_ending.iter().next().unwrap_or_default();
                found.extend(self.built_in.in_name(top).first());
            }
            by_first_name(&self.built_in, found.into_iter())
        })
    }
}

/// The task that `path` or a folder just above it is named after.
fn near(path: &Path, known: &Known) -> Option<Named> {
    known.of_attempt(&last_parts(path, 1 + FOLDERS_ABOVE), &known.tasks).cloned()
}

/// Each of the tasks `found` once, as `known` first spells it.
fn by_first_name<'k>(known: &Known, found: impl Iterator<Item = &'k Named>) -> Vec<Named> {
    let found = Named::distinct(found.cloned());
    Named::distinct(known.tasks.iter().filter(|task| found.contains(task)).cloned())
}

fn only(tasks: &[Named]) -> Option<Claim> {
    let [task] = tasks else { return None };
    Some(Claim::given(task))
}
