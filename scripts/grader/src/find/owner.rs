//! Whose task an attempt or a test is. An `Owner` sees one attempt at a time and remembers none, so
//! no mark can depend on a classmate's work.
//!
//! 1. The tasks of a run are the built-in ones and those on the command line: `known`.
//! 2. An attempt's task comes from the command line, the paths or its own header: `task_of`.
//! 3. A task's place is its subfolder, or else `TASK.in1` and so on: `places::of`.
//! 4. Only with no task named does an attempt's own word hold it to that place: `share`.
//! 5. A file's ending is no name: `names::in_path`.
//! 6. In doubt, a test is graded, and a note gives the remedy: `notes`.

use super::share::Share;
use super::test_folder::TestFolder;
use super::{header, names, notes, places};
use crate::plan::Claim;
use crate::tasks::{Named, Task, TASKS};
use crate::Result;
use std::path::Path;

const NO_TASK: &str = "cannot tell which task it is for: name one, or add a TASK: header";
const NO_NAMED_TASK: &str =
    "cannot tell which of the named tasks it is for: name it after one, or add a TASK: header";

pub struct Owner<'a> {
    /// The tasks on the command line, each once.
    pub named: Vec<Named>,
    pub tests: Option<&'a TestFolder>,
}

impl<'a> Owner<'a> {
    pub fn new(named: &[Named], tests: Option<&'a TestFolder>) -> Owner<'a> {
        Owner { named: Named::distinct(named.to_vec()), tests }
    }

    /// The tasks of the run, by each of their names.
    pub fn known(&self) -> Vec<Named> {
        let built_in = TASKS.iter().flat_map(|task| task.names).flat_map(|name| Named::new(name));
        self.named.iter().cloned().chain(built_in).collect()
    }

    /// Those of `known` that the tests are named after, or else the one that their folder is.
    pub fn tested(&self, known: &[Named]) -> Vec<Named> {
        let Some(tests) = self.tests else { return TASKS.map(Task::named).into() };
        let mut tested = places::anywhere(tests, known);
        if tested.is_empty() {
            tested.extend(names::near(&tests.top, known));
        }
        tested
    }

    pub fn task_of(&self, attempt: &Path) -> Result<Claim> {
        if self.named.is_empty() {
            return self.claim_with_none_named(attempt).ok_or(NO_TASK.into());
        }
        Ok(Claim::given(&self.named_task_of(attempt).ok_or(NO_NAMED_TASK)?))
    }

    /// The one task that is named; or of several, the one in the path or else in the header.
    pub fn named_task_of(&self, attempt: &Path) -> Option<Named> {
        if self.named.len() <= 1 {
            return self.named.first().cloned();
        }
        let clues = [names::near(attempt, &self.known()), header::task_in(attempt)];
        clues
            .iter()
            .flatten()
            .find_map(|clue| self.named.iter().find(|task| *task == clue))
            .cloned()
    }

    /// The first of these that names one task: the attempt's path, all the tests, its header, the
    /// top of the tests' folder, and its own file name if the tests have a place for that.
    fn claim_with_none_named(&self, attempt: &Path) -> Option<Claim> {
        let (mut known, header) = (self.known(), header::task_in(attempt));
        if let (Some(tests), Some(header)) = (self.tests, &header) {
            // Tests of both kite and the header's task do not say that the attempt is for kite.
            let tested = places::anywhere(tests, &[known.clone(), vec![header.clone()]].concat());
            if tested.len() > 1 {
                known.extend(tested);
            }
        }
        if let Some(task) = names::near(attempt, &known).or(only(self.tested(&known))) {
            return Some(Claim { by_own_word: task.built_in.is_none(), task });
        } else if let Some(task) = header {
            return Some(Claim { task, by_own_word: true });
        }
        let (tests, file_name) = (self.tests?, attempt.file_stem()?.to_string_lossy());
        if let Some(task) = only(places::at_top(tests, &known)) {
            return Some(Claim::given(&task));
        }
        let mut places = places::all(tests).into_iter().chain(places::whole(tests));
        Some(Claim { task: places.find(|place| place.is_called(&file_name))?, by_own_word: true })
    }

    /// The tasks that a path may belong to when `task` is graded. Only beside an archived task is
    /// `big/big.in1` another task's; else it may be a group of tests.
    pub fn known_beside(&self, task: &Named) -> Vec<Named> {
        let inputs = self.tests.into_iter().flat_map(TestFolder::meant);
        let mut archived = Named::distinct(inputs.filter_map(names::in_archive));
        if !archived.contains(task) {
            archived.clear();
        }
        [self.known(), vec![task.clone()], archived].concat()
    }

    /// Which of `tests` an attempt with `claim` takes, and a note if that was in doubt.
    pub fn share<'t>(&self, tests: &'t TestFolder, claim: &Claim) -> (Share<'t>, Option<String>) {
        let task = &claim.task;
        let share = Share::of(task, tests, &self.known_beside(task));
        let place = places::of(task, tests, &share.taken);
        if claim.by_own_word && !place.is_empty() {
            let note = notes::kept_to_place(task, &share, &place);
            return (Share { taken: place, ..share }, note);
        }
        let may_hold_several =
            self.named.len() > 1 || claim.by_own_word && places::all(tests).len() > 1;
        let note = notes::graded_in_doubt(task, &share, &place, may_hold_several);
        (share, note)
    }
}

fn only(tasks: Vec<Named>) -> Option<Named> {
    let [task] = <[Named; 1]>::try_from(tasks).ok()?;
    Some(task)
}
