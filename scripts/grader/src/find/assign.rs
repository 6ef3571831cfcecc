//! Assigns an attempt to a task, by the command line, its path or its header. Nothing here looks at
//! a second attempt, so no mark can depend on a classmate's work.

use super::names::{last_parts, TaskNames, FOLDERS_ABOVE};
use super::test_folder::places::Neighbour;
use super::test_folder::share::Sharing;
use crate::basics::text::show;
use crate::model::plan::Attempt;
use crate::model::skipped::Why;
use crate::model::tasks::{header, Task};
use std::path::Path;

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

/// An attempt's task, and how surely that is known.
enum Choice {
    Sure(Task),
    /// Only the name of a folder above the class points to it.
    FromAbove(Task),
    /// The words say what to do.
    Unknown(&'static str),
}

impl<'a> Assigner<'a> {
    pub fn new(tasks: &'a [Task], sharing: Option<&Sharing>) -> Assigner<'a> {
        let mut neighbours: Vec<Neighbour> = Vec::new();
        let mut remedy = String::new();
        if let ([task], Some(sharing)) = (tasks, sharing) {
            neighbours = sharing.places.neighbours_of(task, sharing.folder);
            if !neighbours.is_empty() {
                remedy = sharing.advise_against_the_neighbours(task);
            }
        }
        let others: Vec<Task> = neighbours.iter().map(|other| other.task.clone()).collect();
        Assigner { tasks, known: TaskNames::of_run(tasks, &others), neighbours, remedy }
    }

    /// `inner` is the path of `source` below `--solution`, or else its file name.
    pub fn attempt(&self, source: &Path, inner: &Path) -> Attempt {
        let header = header::task_in(source);
        let mut doubts: Vec<String> = Vec::new();
        let task = match self.choose(source, inner, header.as_ref()) {
            Choice::Sure(task) => task,
            Choice::FromAbove(task) => {
                let clue = "only for the name of a folder above the class";
                doubts.push(format!("this is graded as {} {clue}", task.name));
                task
            }
            Choice::Unknown(error) => {
                let task = Err(error.into());
                return Attempt { source: source.into(), task, is_named: false, doubts };
            }
        };
        let mut is_named = TaskNames::is_named_after(&task, inner);
        match header {
            Some(own) if own == task => is_named = true,
            Some(other) => doubts.push(format!(
                "this is graded as {}, but its header names {}",
                task.name, other.name
            )),
            None => {}
        }
        Attempt { source: source.into(), task: Ok(task), is_named, doubts }
    }

    fn choose(&self, source: &Path, inner: &Path, header: Option<&Task>) -> Choice {
        match self.tasks {
            [] => match self.known.near(source).or(header.cloned()) {
                Some(task) => Choice::Sure(task),
                None => Choice::Unknown(NO_TASK),
            },
            [task] => Choice::Sure(task.clone()),
            _ => self.choose_among_several(source, inner, header),
        }
    }

    fn choose_among_several(&self, source: &Path, inner: &Path, header: Option<&Task>) -> Choice {
        if let Some(task) = self.named_in(inner) {
            return Choice::Sure(task.clone());
        }
        if let Some(task) = header.and_then(|task| task.among(self.tasks)) {
            return Choice::Sure(task.clone());
        }
        match self.in_path(&last_parts(source, inner.iter().count() + FOLDERS_ABOVE)) {
            Some(task) => Choice::FromAbove(task.clone()),
            None => Choice::Unknown(NO_NAMED_TASK),
        }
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
