//! Whose task an attempt or a test is. An `Owner` sees one attempt at a time, and no answer depends
//! on an earlier question, so no mark can depend on a classmate's work.
//!
//! 1. The tasks of a run are the built-in ones and those on the command line: `known`.
//! 2. An attempt's task comes from the command line, the paths or its own header: `task_of`.
//! 3. A task's place is its subfolder, or else `TASK.in1` and so on: `Places::of`.
//! 4. Only with no task named does an attempt's own word keep it from other places: `share`.
//! 5. In doubt, a test is graded, and a `Doubt` says so.

use super::header;
use super::kind::Why;
use super::names::{last_parts, Known};
use super::places::{Area, Places};
use super::share::Share;
use super::test_folder::TestFolder;
use crate::plan::{Claim, Doubt};
use crate::tasks::{Named, Task, TASKS};
use crate::Result;
use std::cell::{OnceCell, RefCell};
use std::collections::HashMap;
use std::path::Path;

const NO_TASK: &str = "cannot tell which task it is for: name one, add a TASK: header";
const NO_NAMED_TASK: &str =
    "cannot tell which of the named tasks it is for: name it after one, add a TASK: header";
const ONE_AT_A_TIME: &str = "or make one run for each task, with --tests tests/TASK";
/// How many of the folders above a path may name its task. Those further up are the user's own.
const FOLDERS_ABOVE: usize = 2;

pub struct Owner<'a> {
    /// The tasks on the command line, each once.
    pub named: Vec<Named>,
    /// Those, or else the tasks whose own submissions are graded.
    pub side_by_side: Vec<Named>,
    pub tests: Option<&'a TestFolder>,
    /// The tasks of the run, by each of their names.
    pub known: Known,
    places: Places,
    // Each of these takes a pass over the tests, which a class must not repeat for each attempt.
    in_tests: OnceCell<Vec<Named>>,
    in_tests_by_header: RefCell<HashMap<String, Vec<Named>>>,
    at_top: OnceCell<Vec<Named>>,
}

impl<'a> Owner<'a> {
    pub fn new(named: &[Named], tests: Option<&'a TestFolder>) -> Owner<'a> {
        let named = Named::distinct(named.to_vec());
        let built_in = TASKS.iter().flat_map(|task| task.named().spellings());
        Owner {
            known: Known::new(named.iter().cloned().chain(built_in).collect()),
            side_by_side: named.clone(),
            named,
            tests,
            places: tests.map(Places::new).unwrap_or_default(),
            in_tests: OnceCell::new(),
            in_tests_by_header: RefCell::default(),
            at_top: OnceCell::new(),
        }
    }

    /// The known tasks that the tests are named after, or else the one that their folder is.
    pub fn tested(&self) -> Vec<Named> {
        let Some(tests) = self.tests else { return TASKS.map(Task::named).into() };
        match self.in_tests() {
            [] => near(&tests.top, &self.known).into_iter().collect(),
            tasks => tasks.into(),
        }
    }

    /// `inner` is the attempt's path below `--solution`, or else its file name.
    pub fn task_of(&self, attempt: &Path, inner: &Path) -> Result<(Claim, Option<Doubt>)> {
        if self.named.is_empty() {
            let claim = self.claim_with_none_named(attempt);
            return Ok((claim.ok_or(format!("{NO_TASK}, {ONE_AT_A_TIME}"))?, None));
        }
        let found = self.named_task_of(attempt, inner);
        let (task, doubt) = found.ok_or(format!("{NO_NAMED_TASK}, {ONE_AT_A_TIME}"))?;
        Ok((Claim::given(task), doubt))
    }

    /// The one task that is named. Of several, the one in the path below `--solution`, or in the
    /// header, or else in a folder above.
    pub fn named_task_of(&self, attempt: &Path, inner: &Path) -> Option<(&Named, Option<Doubt>)> {
        if let [task] = &self.named[..] {
            return Some((task, None));
        }
        let in_header = || self.as_named(&header::task_in(attempt)?);
        if let Some(task) = self.named_in(inner).or_else(in_header) {
            return Some((task, None));
        }
        let longer = last_parts(attempt, inner.iter().count() + FOLDERS_ABOVE);
        let task = self.as_named(self.known.of_attempt(&longer, &self.named)?)?;
        Some((task, Some(Doubt::FolderAbove)))
    }

    /// The task that the path `inner` is named after, if that is on the command line.
    pub fn named_in(&self, inner: &Path) -> Option<&Named> {
        self.as_named(self.known.of_attempt(&inner.with_extension(""), &self.named)?)
    }

    /// `task` as the command line spells it.
    fn as_named(&self, task: &Named) -> Option<&Named> {
        self.named.iter().find(|named| *named == task)
    }

    /// The first clue that names one task decides.
    fn claim_with_none_named(&self, attempt: &Path) -> Option<Claim> {
        let own_word = |task: Named| Claim { task, by_own_word: true };
        let header = header::task_in(attempt);
        let rivals = header.as_ref().map_or(Vec::new(), |header| self.rivals_in_tests(header));

        if let Some(task) = near(attempt, &self.known.with(&rivals)) {
            return Some(Claim { by_own_word: task.built_in.is_none(), task });
        }
        let by_all_the_tests = || only(&self.tested()).filter(|_| rivals.is_empty());
        let by_header = || header.map(own_word);
        let by_top_of_the_tests = || only(self.at_top());
        let by_file_name = || self.place_called_like(attempt).map(own_word);
        by_all_the_tests().or_else(by_header).or_else(by_top_of_the_tests).or_else(by_file_name)
    }

    fn in_tests(&self) -> &[Named] {
        self.in_tests.get_or_init(|| self.named_in_tests(&self.known))
    }

    /// The tasks that the tests are named after, if they are several once the header's is known.
    /// Tests of both kite and the header's task do not say that the attempt is for kite.
    fn rivals_in_tests(&self, header: &Named) -> Vec<Named> {
        if self.in_tests().is_empty() {
            return Vec::new();
        }
        let mut by_header = self.in_tests_by_header.borrow_mut();
        let search = || self.named_in_tests(&self.known.with(std::slice::from_ref(header)));
        match &by_header.entry(header.name.clone()).or_insert_with(search)[..] {
            several @ [_, _, ..] => several.into(),
            _ => Vec::new(),
        }
    }

    fn named_in_tests(&self, known: &Known) -> Vec<Named> {
        let inputs = self.tests.into_iter().flat_map(TestFolder::sure_inputs);
        by_first_name(known, inputs.filter_map(|input| known.of_test(input)))
    }

    /// The known tasks that an input or a subfolder at the top of the tests is named after.
    fn at_top(&self) -> &[Named] {
        self.at_top.get_or_init(|| {
            let mut found: Vec<&Named> = Vec::new();
            for input in self.tests.into_iter().flat_map(TestFolder::inputs) {
                let without_ending = input.with_extension("");
                let top = without_ending.iter().next().unwrap_or_default();
                found.extend(self.known.in_name(top).first());
            }
            by_first_name(&self.known, found.into_iter())
        })
    }

    fn place_called_like(&self, attempt: &Path) -> Option<Named> {
        let name = attempt.file_stem()?.to_string_lossy();
        let outer = self.places.outer.as_ref().filter(|outer| outer.is_called(&name));
        self.places.inside.called(&name).or(outer).cloned()
    }

    /// The tasks that a path may belong to when `task` is graded. Only beside an archived task is
    /// `big/big.in1` another task's; else it may be a group of tests.
    pub fn known_beside(&self, task: &Named) -> Known {
        let mut more = vec![task.clone()];
        if self.places.archived.contains(task) {
            more.extend_from_slice(&self.places.archived);
        }
        self.known.with(&more)
    }

    /// Which of `tests` an attempt with `claim` takes.
    pub fn share<'t>(&self, tests: &'t TestFolder, claim: &Claim) -> Share<'t> {
        let task = &claim.task;
        let known = if self.places.is_the_folder_of(task) {
            // All in it is the task's, but for the tests of a task that is graded beside it.
            Known::new(self.side_by_side.iter().chain([task]).flat_map(Named::spellings).collect())
        } else {
            self.known_beside(task)
        };
        let mut share = Share::of(task, tests, &known);
        let spellings = Known::new(task.spellings());
        let is_named_after_it = |input: &Path| spellings.of_test(input).is_some();

        let mut inputs = share.inputs();
        let mut sure = self.places.of(task, &inputs);
        if sure.is_empty() {
            inputs.retain(|input| is_named_after_it(input));
            sure = Area::of(&inputs);
        } else if claim.by_own_word {
            let left = share.leave_out(Why::OutsidePlace, |input| {
                self.places.is_in_another(input, &sure) && !is_named_after_it(input)
            });
            share.raise(Doubt::TestsLeft, &left, &Area::of(&share.inputs()));
        }
        // Where no test is surely the task's, as with `1.in` and `2.in`, doubt needs a cause.
        let may_hold_several =
            self.named.len() > 1 || claim.by_own_word && self.places.inside.tasks.len() > 1;
        if !sure.is_empty() || may_hold_several {
            share.raise(Doubt::TestsTaken, &share.complete().0, &sure);
        }
        share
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
