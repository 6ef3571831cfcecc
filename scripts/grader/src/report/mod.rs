//! What the judge prints and writes.
//!
//! `screen` shows each attempt as it is graded, with `commands` to paste. `attempts` has a row for
//! each attempt, and `marks` one for each pupil, with its `notes`; `wording` is what they share.
//! `sheets` opens and closes the two files, and `cells` guards their text.

pub mod attempts;
mod cells;
pub mod commands;
pub mod marks;
mod notes;
pub mod screen;
mod sheets;
mod wording;

use self::sheets::Sheets;
use self::wording::{count_incomplete, not_graded};
use crate::basics::text::{say, show};
use crate::cli::judge::CommandLine;
use crate::find::Work;
use crate::judge::tally::{Outcome, Row, Tally};
use crate::model::plan::{Attempt, Fit};
use crate::model::tasks::Task;
use crate::run::system;
use crate::Result;

/// The account of a whole run.
pub struct Report<'a> {
    work: &'a Work,
    tasks: &'a [Task],
    is_class: bool,
    sheets: Sheets<'a>,
    rows: Vec<Row>,
    /// What ends the run with an error, once all else is graded.
    errors: Vec<String>,
}

impl<'a> Report<'a> {
    /// Opens the sheets, and says what will not be graded.
    pub fn open(command: &'a CommandLine, work: &'a Work) -> Result<Report<'a>> {
        let CommandLine { tasks, solutions, sheets, repeated, .. } = command;
        let sheets = Sheets::open(sheets, work)?;
        for option in repeated {
            say(format!("note: only the last {option} counts"))?;
        }
        let beside_attempts = work.classes.iter().flat_map(|class| &class.skipped);
        for file in beside_attempts.chain(&work.skipped_tests) {
            say(file)?;
        }
        let is_class = solutions.len() > 1 || solutions.iter().any(|path| path.is_dir());
        Ok(Report { work, tasks, is_class, sheets, rows: Vec::new(), errors: work.faults.clone() })
    }

    pub fn announce(&self, attempt: &Attempt, task: &Task) -> Result<()> {
        if self.is_class {
            say(format!("== {}", show(&attempt.source)))?;
        }
        for doubt in &attempt.doubts {
            say(format!("note: {doubt}"))?;
        }
        if attempt.fit == Fit::OnTrial {
            let rule = "it gives a mark only by earning 100";
            say(format!("note: this may be for another task, so in {} {rule}", task.name))?;
        }
        Ok(())
    }

    /// Records how `attempt` has fared, or why it was not graded.
    pub fn add(&mut self, attempt: &Attempt, task: &Task, tally: Result<Tally>) -> Result<()> {
        system::go_on()?;
        let outcome = match tally {
            Ok(tally) => Outcome::Graded(tally),
            Err(error) => {
                let source = show(&attempt.source);
                self.errors.push(format!("{source} was {}", not_graded(attempt, &error)));
                Outcome::not_graded(&error)
            }
        };
        self.add_row(Row {
            attempt: attempt.source.clone(),
            task: Some(task.name.clone()),
            outcome,
        })?;
        say("")
    }

    /// Prints a class's table, and writes its marks. It fails if anything was left ungraded.
    pub fn finish(mut self) -> Result<()> {
        for row in attempts::ungraded_rows(self.work, self.tasks) {
            self.add_row(row)?;
        }
        if self.is_class {
            attempts::print_table(&self.rows)?;
            let incomplete = self.work.plans.iter().map(|plan| plan.incomplete.len()).sum();
            if let Some(count) = count_incomplete(incomplete) {
                say(count)?;
            }
        }
        if let Err(error) = self.sheets.finish(self.work, self.tasks, &self.rows) {
            self.errors.push(error);
        }
        if !self.errors.is_empty() {
            return Err(self.errors.join("\n"));
        }
        Ok(())
    }

    fn add_row(&mut self, row: Row) -> Result<()> {
        self.sheets.add(&row)?;
        self.rows.push(row);
        Ok(())
    }
}
