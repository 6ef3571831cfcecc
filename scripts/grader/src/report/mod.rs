//! What the judge prints and writes.

pub mod attempts;
pub mod cells;
pub mod commands;
pub mod marks;
pub mod sheets;
mod tally;

pub use self::tally::Tally;

use self::sheets::Sheets;
use crate::basics::text::{quote, say, show, QUOTED_BYTES};
use crate::cli::judge::CommandLine;
use crate::find::Work;
use crate::judge::Grade;
use crate::model::plan::Attempt;
use crate::model::skipped;
use crate::model::tasks::Task;
use crate::model::verdict::Verdict;
use crate::run::{system, MEGABYTE};
use crate::Result;
use std::io::IsTerminal;
use std::path::PathBuf;
use std::{env, fmt};

/// An attempt in the class's table, or a pupil who lacks one.
pub struct Row {
    pub attempt: PathBuf,
    /// The task's name, or nothing if that is not known.
    pub task: String,
    pub tally: Tally,
}

/// The account of a whole run.
pub struct Report<'a> {
    work: &'a Work,
    tasks: &'a [Task],
    is_class: bool,
    sheets: Sheets<'a>,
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
            say(skipped::line(file))?;
        }
        let is_class = solutions.len() > 1 || solutions.iter().any(|path| path.is_dir());
        Ok(Report { work, tasks, is_class, sheets, errors: work.faults.clone() })
    }

    pub fn announce(&self, attempt: &Attempt) -> Result<()> {
        if self.is_class {
            say(format!("== {}", show(&attempt.source)))?;
        }
        attempt.doubts.iter().try_for_each(|doubt| say(format!("note: {doubt}")))
    }

    /// Records how `attempt` has fared, or why it was not graded.
    pub fn add(&mut self, attempt: &Attempt, task: &Task, tally: Result<Tally>) -> Result<()> {
        system::go_on()?;
        let tally = tally.unwrap_or_else(|error| {
            self.errors.push(format!("{} was not graded: {error}", show(&attempt.source)));
            Tally::not_graded(&error)
        });
        self.sheets.add(Row { attempt: attempt.source.clone(), task: task.name.clone(), tally })?;
        say("")
    }

    /// Returns whether every case was accepted.
    pub fn finish(mut self) -> Result<bool> {
        let passed = self.sheets.rows.iter().all(|row| row.tally.first_failure.is_none());
        for row in attempts::ungraded_rows(self.work, self.tasks) {
            self.sheets.add(row)?;
        }
        if self.is_class {
            attempts::print_table(&self.sheets.rows)?;
            let incomplete = self.work.plans.iter().map(|plan| plan.incomplete.len()).sum();
            count_incomplete(incomplete).map(say).transpose()?;
        }
        self.errors.extend(self.sheets.finish(self.work, self.tasks).err());
        self.errors.is_empty().then_some(passed).ok_or(self.errors.join("\n"))
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let no_colour = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        if no_colour || !std::io::stdout().is_terminal() {
            return out.pad(&self.letters());
        }
        out.write_str(if *self == Verdict::Ac { "\x1b[32m" } else { "\x1b[1;31m" })?;
        out.pad(&self.letters())?;
        out.write_str("\x1b[0m")
    }
}

/// The verdict, the processor time, the peak memory and the reason.
impl fmt::Display for Grade {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (seconds, megabytes) =
            (self.run.time.as_secs_f64(), self.run.memory as f64 / MEGABYTE as f64);
        let mut line = format!("{:3} {seconds:7.3} s {megabytes:6.1} MB  ", self.verdict);
        if let Some(used) = &self.stopped_at {
            line += &format!("stopped at {used}; ");
        }
        line += &self.reason;
        out.write_str(line.trim_end())
    }
}

/// Shows what a failure left on standard error, and its input if that is small or else `elsewhere`.
pub fn explain(grade: &Grade, input: &[u8], elsewhere: &str) -> Result<()> {
    if input.len() <= QUOTED_BYTES {
        say(format!("  input:{}", quote(input, QUOTED_BYTES)))?;
    } else {
        say(format!("  the input has {} bytes; {elsewhere}", input.len()))?;
    }
    match quote(&grade.run.stderr, 10) {
        lines if lines.is_empty() => Ok(()),
        lines => say(format!("  standard error:{lines}")),
    }
}

/// Says that `count` tests cannot be graded, unless it is 0.
pub fn count_incomplete(count: usize) -> Option<String> {
    (count > 0).then(|| format!("{count} {} left out", if count == 1 { "test" } else { "tests" }))
}
