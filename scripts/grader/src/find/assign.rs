//! Assigns an attempt to a task, by the command line, its path or its header. Nothing here looks at
//! a second attempt, so no mark can depend on a classmate's work.

use super::names::{last_parts, TaskNames, FOLDERS_ABOVE};
use super::test_folder::{places::Places, TestFolder};
use crate::plan::Attempt;
use crate::tasks::{header, Task};
use std::path::Path;

const NO_TASK: &str = "cannot tell which task it is for: name one, or add a TASK: header";
const NO_NAMED_TASK: &str = "cannot tell which of the named tasks it is for: name it after one, \
    add a TASK: header, or make one run for each task, with --tests tests/TASK";

pub struct Assigner<'a> {
    /// The tasks of the run.
    pub tasks: &'a [Task],
    /// Their names, and those of the other tasks that an attempt's path may be named after.
    known: TaskNames,
}

impl<'a> Assigner<'a> {
    pub fn new(tasks: &'a [Task], shared_tests: Option<&TestFolder>) -> Assigner<'a> {
        let others = match (tasks, shared_tests) {
            ([task], Some(tests)) => Places::new(tasks, tasks, tests).tasks_beside(task),
            _ => Vec::new(),
        };
        Assigner { tasks, known: TaskNames::of_run(tasks, &others) }
    }

    /// `inner` is the path of `source` below `--solution`, or else its file name.
    pub fn attempt(&self, source: &Path, inner: &Path) -> Attempt {
        let (header, mut is_from_above) = (header::task_in(source), false);
        let task = match self.tasks {
            [] => self.known.near(source).or(header.clone()).ok_or(NO_TASK),
            [task] => Ok(task.clone()),
            _ => {
                let mut task = self.named_in(inner).or_else(|| header.as_ref()?.among(self.tasks));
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
        let [task] = self.tasks else { return false };
        let in_path = self.known.of_attempt(&inner.with_extension(""), &self.known.tasks);
        in_path.is_some_and(|other| other != task)
    }

    /// The task that the path `inner` is named after, if that is on the command line.
    pub fn named_in(&self, inner: &Path) -> Option<&Task> {
        self.in_path(&inner.with_extension(""))
    }

    fn in_path(&self, path: &Path) -> Option<&Task> {
        self.known.of_attempt(path, self.tasks)?.among(self.tasks)
    }
}
