//! The tasks of a run, and the one that an attempt belongs to by the command line, its path or its
//! header. Nothing here looks at a second attempt, so no mark can depend on a classmate's work.

use super::folder::lines;
use super::names::{last_parts, Known, FOLDERS_ABOVE};
use super::test_folder::{layout::RULE, TestFolder};
use crate::options::Options;
use crate::plan::Attempt;
use crate::tasks::{choices, header, Named, Task, TASKS};
use crate::text::show;
use crate::Result;
use std::path::Path;

const NO_TASK: &str = "cannot tell which task it is for: name one, or add a TASK: header";
const NO_NAMED_TASK: &str = "cannot tell which of the named tasks it is for: name it after one, \
    add a TASK: header, or make one run for each task, with --tests tests/TASK";
const WHOSE_TESTS: &str = "cannot tell which task the tests are for";

/// The tasks of a run.
pub struct Tasks {
    /// Those on the command line, each once.
    pub named: Vec<Named>,
    /// True if the command line has no task, and `named` holds the built-in ones that are graded.
    pub are_implied: bool,
    /// The named tasks, and the others that an attempt's path may be named after.
    known: Known,
}

impl Tasks {
    /// With none named, they are those whose submissions are graded, or each attempt says its own.
    pub fn of_run(options: &Options, tests: Option<&TestFolder>) -> Result<Tasks> {
        let named = match (tests, options.has("--solution")) {
            _ if !options.tasks.is_empty() => Named::distinct(options.tasks.clone()),
            (None, false) => TASKS.map(Task::named).into(),
            (None, true) => Vec::new(),
            (Some(tests), false) => built_in_tasks_of(tests)?,
            (Some(tests), true) => {
                Err(format!("{}: {WHOSE_TESTS}: name the tasks", show(&tests.top)))?
            }
        };
        let others = match (&named[..], tests) {
            ([task], Some(tests)) => tests.tasks_beside(task),
            _ => Vec::new(),
        };
        let known = Known::of_run(&named, &others);
        Ok(Tasks { named, are_implied: options.tasks.is_empty(), known })
    }

    /// `inner` is the path of `source` below `--solution`, or else its file name.
    pub fn attempt(&self, source: &Path, inner: &Path) -> Attempt {
        let (header, mut is_from_above) = (header::task_in(source), false);
        let task = match &self.named[..] {
            [] => self.known.near(source).or(header.clone()).ok_or(NO_TASK),
            [task] => Ok(task.clone()),
            _ => {
                let mut task = self.named_in(inner).or_else(|| header.as_ref()?.among(&self.named));
                if task.is_none() {
                    task = self.in_path(&last_parts(source, inner.iter().count() + FOLDERS_ABOVE));
                    is_from_above = true;
                }
                task.cloned().ok_or(NO_NAMED_TASK)
            }
        };
        let mut doubts = Vec::new();
        if let Ok(own) = &task {
            let graded = format!("this is graded as {}", own.name);
            if is_from_above {
                doubts.push(format!("{graded} only for the name of a folder above the class"));
            }
            if let Some(other) = header.filter(|other| other != own) {
                doubts.push(format!("{graded}, but its header names {}", other.name));
            }
        }
        Attempt { source: source.into(), task: task.map_err(String::from), doubts }
    }

    /// With one task named, an attempt is for that task unless its path names another.
    pub fn is_for_another(&self, inner: &Path) -> bool {
        let [task] = &self.named[..] else { return false };
        let in_path = self.known.of_attempt(&inner.with_extension(""), &self.known.tasks);
        in_path.is_some_and(|other| other != task)
    }

    /// The task that the path `inner` is named after, if that is on the command line.
    pub fn named_in(&self, inner: &Path) -> Option<&Named> {
        self.in_path(&inner.with_extension(""))
    }

    fn in_path(&self, path: &Path) -> Option<&Named> {
        self.known.of_attempt(path, &self.named)?.among(&self.named)
    }
}

/// The built-in tasks that `tests` are named after, or else the one that their folder is.
fn built_in_tasks_of(tests: &TestFolder) -> Result<Vec<Named>> {
    if tests.sure_inputs().next().is_none() {
        return Err(format!("no tests in {}: {RULE}{}", show(&tests.top), lines(&tests.strays)));
    }
    let known = Known::of_run(&[], &[]);
    let top = tests.task_of_top(&known);
    let found: Vec<&Named> =
        tests.sure_inputs().filter_map(|input| known.of_test(input).or(top)).collect();
    let tasks = Named::distinct(known.tasks.iter().filter(|task| found.contains(task)).cloned());
    match known.near(&tests.top) {
        _ if !tasks.is_empty() => Ok(tasks),
        Some(task) => Ok(vec![task]),
        None => Err(format!("{WHOSE_TESTS}: name one of {}", choices())),
    }
}
