//! Shares the tests of a plain `--tests` among the tasks of a run.

use super::left_out::{self, Fate, Sorted};
use super::places::{Place, Places};
use super::{Test, TestFolder};
use crate::basics::text::show;
use crate::cli::judge::CommandLine;
use crate::model::skipped::Skipped;
use crate::model::tasks::Task;
use crate::Result;
use std::collections::HashMap;

pub struct Sharing<'a> {
    pub folder: &'a TestFolder,
    /// The tasks of the run.
    pub tasks: &'a [Task],
    pub command: &'a CommandLine,
    /// The tasks that share the folder, as they have no `--tests` of their own.
    pub sharers: &'a [Task],
    pub places: Places<'a>,
}

#[derive(Default)]
pub struct Shares<'a> {
    /// Each sharer's tests, by its name.
    pub by_task: HashMap<String, Vec<&'a Test>>,
    pub left_out: Vec<Skipped>,
}

impl<'a> Sharing<'a> {
    pub fn new(
        folder: &'a TestFolder,
        tasks: &'a [Task],
        command: &'a CommandLine,
        sharers: &'a [Task],
    ) -> Sharing<'a> {
        // Even if no task takes its tests, the folder shows which other tasks there are.
        let owners = if sharers.is_empty() { tasks } else { sharers };
        Sharing { folder, tasks, command, sharers, places: Places::new(tasks, owners, folder) }
    }

    /// A test that cannot be placed is an error.
    pub fn shares(&self) -> Result<Shares<'a>> {
        let mut by_task: HashMap<String, Vec<&Test>> = HashMap::new();
        if self.sharers.is_empty() {
            return Ok(Shares { by_task, left_out: self.folder.strays.clone() });
        }
        let mut sorted: Vec<Sorted> = Vec::new();
        for test in &self.folder.tests {
            let fate = self.fate_of(test)?;
            if let Fate::TakenBy(task) = fate {
                by_task.entry(task.name.clone()).or_default().push(test);
            }
            sorted.push(Sorted { test, fate });
        }
        Ok(Shares { by_task, left_out: left_out::list(&sorted, &self.places, self.folder) })
    }

    fn fate_of(&self, test: &Test) -> Result<Fate<'_>> {
        match self.places.of_test(&test.input) {
            Place::Of(task) => match task.among(self.sharers) {
                Some(sharer) => Ok(Fate::TakenBy(sharer)),
                None if self.tasks.contains(task) => Ok(Fate::OwnTests(task)),
                None => Ok(Fate::OtherTask),
            },
            Place::Outside => Ok(Fate::Outside),
            Place::Unknown if self.folder.is_sure(test) => {
                let path = show(&self.folder.top.join(&test.input));
                Err(format!("cannot tell whose test {path} is{}", self.advise_on_a_test()))
            }
            Place::Unknown => Ok(Fate::Unplaced),
        }
    }
}
