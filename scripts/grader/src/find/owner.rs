//! Whose task an attempt or a test is. An `Owner` sees one attempt at a time, and no answer depends
//! on an earlier question, so no mark can depend on a classmate's work.
//!
//! 1. The tasks of a run are the built-in ones and those on the command line: `known`.
//! 2. An attempt's task comes from the command line, the paths or its own header: `task_of`.
//! 3. A task's place is its subfolder, or else `TASK.in1` and so on: `Places::of`.
//! 4. Only with no task named does an attempt's own word keep it from other places: `share`.
//! 5. In doubt, a test is graded, and a `Doubt` says so.

use super::clues::Clues;
use super::header;
use super::kind::Why;
use super::names::{last_parts, Known, FOLDERS_ABOVE};
use super::places::{Area, Places};
use super::share::Share;
use super::test_folder::TestFolder;
use crate::plan::{Claim, Doubt};
use crate::tasks::Named;
use crate::Result;
use std::path::Path;

const NO_TASK: &str = "cannot tell which task it is for: name one, add a TASK: header";
const NO_NAMED_TASK: &str =
    "cannot tell which of the named tasks it is for: name it after one, add a TASK: header";
const ONE_AT_A_TIME: &str = "or make one run for each task, with --tests tests/TASK";

pub struct Owner<'a> {
    /// The tasks on the command line, each once.
    pub named: Vec<Named>,
    /// Those, or else the tasks whose own submissions are graded.
    pub side_by_side: Vec<Named>,
    pub tests: Option<&'a TestFolder>,
    /// The tasks of the run, by each of their names.
    pub known: Known,
    pub clues: Clues<'a>,
    places: Places,
}

impl<'a> Owner<'a> {
    pub fn new(named: &[Named], tests: Option<&'a TestFolder>) -> Owner<'a> {
        let named = Named::distinct(named.to_vec());
        Owner {
            known: Known::of_run(&named),
            side_by_side: named.clone(),
            named,
            tests,
            places: tests.map(Places::new).unwrap_or_default(),
            clues: Clues::new(tests),
        }
    }

    /// `inner` is the attempt's path below `--solution`, or else its file name.
    pub fn task_of(&self, attempt: &Path, inner: &Path) -> Result<(Claim, Option<Doubt>)> {
        if self.named.is_empty() {
            let claim = self.clues.claim(attempt, &self.places);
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
