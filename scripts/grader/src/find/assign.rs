//! Assigns an attempt to a task, by the command line, its path or its header. Nothing here looks at
//! a second attempt, so no mark can depend on a classmate's work.

use super::names::{last_parts, TaskNames, FOLDERS_ABOVE};
use super::test_folder::places::{Neighbour, Places};
use super::test_folder::{share::advise_its_own_folder, TestFolder};
use crate::basics::text::show;
use crate::model::plan::Attempt;
use crate::model::skipped::Why;
use crate::model::tasks::{header, Task};
use std::path::Path;
use std::slice;

const NO_TASK: &str = "cannot tell which task it is for: name one, or add a TASK: header";
const NO_NAMED_TASK: &str = "cannot tell which of the named tasks it is for: name it after one, \
    add a TASK: header, or make one run for each task, with --tests tests";

pub struct Assigner<'a> {
    /// The tasks of the run.
    pub tasks: &'a [Task],
    /// Their names, and those of the other tasks that an attempt's path may be named after.
    known: TaskNames,
    /// With one task named, the folders of tests beside its own.
    neighbours: Vec<Neighbour>,
    /// How to make the run forget those.
    remedy: String,
}

impl<'a> Assigner<'a> {
    pub fn new(tasks: &'a [Task], shared_tests: Option<&TestFolder>) -> Assigner<'a> {
        let (mut neighbours, mut remedy) = (Vec::new(), String::new());
        if let ([task], Some(tests)) = (tasks, shared_tests) {
            let places = Places::new(tasks, tasks, tests);
            neighbours = places.neighbours_of(task, tests);
            if !neighbours.is_empty() {
                remedy = advise_its_own_folder(task, &places, tests);
            }
        }
        let others: Vec<Task> = neighbours.iter().map(|other| other.task.clone()).collect();
        Assigner { tasks, known: TaskNames::of_run(tasks, &others), neighbours, remedy }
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
        let (mut doubts, mut is_named) = (Vec::new(), false);
        if let Ok(own) = &task {
            let names = TaskNames::of_named(slice::from_ref(own));
            is_named = names.is_in(own, &inner.with_extension("")) || header.as_ref() == Some(own);
            let graded = format!("this is graded as {}", own.name);
            if is_from_above {
                doubts.push(format!("{graded} only for the name of a folder above the class"));
            }
            if let Some(other) = header.filter(|other| other != own) {
                doubts.push(format!("{graded}, but its header names {}", other.name));
            }
        }
        Attempt { source: source.into(), task: task.map_err(String::from), is_named, doubts }
    }

    /// With one task named, an attempt is for that task unless its path names another.
    pub fn reason_to_pass_over(&self, inner: &Path) -> Option<Why> {
        let [task] = self.tasks else { return None };
        let other = self.known.of_attempt(&inner.with_extension(""), &self.known.tasks)?;
        if other == task {
            return None;
        }
        let if_own = format!("if it is for {}", task.name);
        let words = match self.neighbours.iter().find(|neighbour| neighbour.task == *other) {
            Some(Neighbour { folder, .. }) if other.built_in.is_none() => format!(
                "its path bears the name of {}, another folder of tests; {if_own}, {}",
                show(folder),
                self.remedy
            ),
            _ => format!(
                "it is named after another task, {}; {if_own}, take that name out of its path",
                other.name
            ),
        };
        Some(Why::OtherTask(words))
    }

    /// The task that the path `inner` is named after, if that is on the command line.
    pub fn named_in(&self, inner: &Path) -> Option<&Task> {
        self.in_path(&inner.with_extension(""))
    }

    fn in_path(&self, path: &Path) -> Option<&Task> {
        self.known.of_attempt(path, self.tasks)?.among(self.tasks)
    }
}
