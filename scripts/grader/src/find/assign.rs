//! Assigns an attempt to a task, by the command line, its path or its header. Nothing here looks at
//! a second attempt, so no mark can depend on a classmate's work.

use super::names::{last_parts, TaskNames, FOLDERS_ABOVE};
use super::test_folder::places::Neighbour;
use super::test_folder::share::Sharing;
use crate::basics::text::show;
use crate::model::plan::{Attempt, Fit};
use crate::model::skipped::Why;
use crate::model::tasks::{header, Task};
use std::path::Path;

const NO_TASK: &str = "cannot tell which task it is for: name one, or add a TASK: header";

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

/// What the clues say of a source's task.
enum Choice {
    Sure(Task),
    /// Only the name of a folder above the class points to it.
    FromAbove(Task),
    NoClue,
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

    /// The attempt that `source` is, or with no clue one for each named task. `inner` is its path
    /// below `--solution`, or else its file name.
    pub fn attempts(&self, source: &Path, inner: &Path) -> Vec<Attempt> {
        let header = header::task_in(source);
        let header = header.as_ref();
        match self.choose(source, inner, header) {
            Choice::Sure(task) => {
                vec![attempt_at(&task, source, self.fit(&task, inner, header), header)]
            }
            Choice::FromAbove(task) => {
                let mut attempt = attempt_at(&task, source, Fit::Assumed, header);
                let clue = "only for the name of a folder above the class";
                attempt.doubts.insert(0, format!("this is graded as {} {clue}", task.name));
                vec![attempt]
            }
            Choice::NoClue if self.tasks.is_empty() => {
                let task = Err(NO_TASK.into());
                vec![Attempt { source: source.into(), task, fit: Fit::OnTrial, doubts: Vec::new() }]
            }
            Choice::NoClue => {
                let mut attempts: Vec<Attempt> = Vec::new();
                for task in self.tasks {
                    attempts.push(attempt_at(task, source, Fit::OnTrial, header));
                }
                attempts
            }
        }
    }

    fn fit(&self, task: &Task, inner: &Path, header: Option<&Task>) -> Fit {
        let is_headed_for_a_known_task = header.is_some_and(|own| self.known.tasks.contains(own));
        if header == Some(task) || TaskNames::is_named_after(task, inner) {
            Fit::Named
        } else if self.tasks.len() == 1 && is_headed_for_a_known_task {
            Fit::OnTrial
        } else {
            Fit::Assumed
        }
    }

    fn choose(&self, source: &Path, inner: &Path, header: Option<&Task>) -> Choice {
        match self.tasks {
            [] => match self.known.near(source).or(header.cloned()) {
                Some(task) => Choice::Sure(task),
                None => Choice::NoClue,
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
            None => Choice::NoClue,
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

fn attempt_at(task: &Task, source: &Path, fit: Fit, header: Option<&Task>) -> Attempt {
    let mut doubts: Vec<String> = Vec::new();
    if let Some(other) = header.filter(|own| *own != task) {
        doubts
            .push(format!("this is graded as {}, but its header names {}", task.name, other.name));
    }
    Attempt { source: source.into(), task: Ok(task.clone()), fit, doubts }
}
