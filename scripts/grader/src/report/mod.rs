//! What the judge prints.

pub mod attempts;
pub mod cells;
pub mod commands;
pub mod marks;
pub mod notes;
pub mod sheets;

use crate::judge::score::{whole, Subtask};
use crate::judge::verdict::Verdict;
use crate::judge::{Channel, Grade};
use crate::plan::Plan;
use crate::run::MEGABYTE;
use crate::text::{quote, QUOTED_BYTES};
use crate::{say, Result};
use std::io::IsTerminal;
use std::path::PathBuf;
use std::time::Duration;
use std::{env, fmt};

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let no_colour = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        if no_colour || !std::io::stdout().is_terminal() {
            return out.pad(&letters(*self));
        }
        out.write_str(if *self == Verdict::Ac { "\x1b[32m" } else { "\x1b[1;31m" })?;
        out.pad(&letters(*self))?;
        out.write_str("\x1b[0m")
    }
}

fn letters(verdict: Verdict) -> String {
    format!("{verdict:?}").to_uppercase()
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

/// Says how many tests of `plans` cannot be graded, if any.
pub fn count_incomplete(plans: &[Plan]) -> Option<String> {
    let count: usize = plans.iter().map(|plan| plan.incomplete.len()).sum();
    (count > 0).then(|| format!("{count} {} left out", if count == 1 { "test" } else { "tests" }))
}

/// An attempt in the class's table, or a pupil who lacks one.
pub struct Row {
    pub attempt: PathBuf,
    /// It is empty if the task is not known.
    pub task: String,
    pub tally: Tally,
}

/// How one attempt has fared.
#[derive(Default)]
pub struct Tally {
    /// How many cases it was to take, or 0 if it was not graded.
    total: usize,
    pub verdicts: Vec<Verdict>,
    /// Where it has answered.
    channels: Vec<String>,
    slowest: Option<Duration>,
    pub first_failure: Option<String>,
    /// The reason for that, in a few words.
    reason: String,
    pub subtasks: Vec<Subtask>,
}

impl Tally {
    pub fn of(total: usize) -> Tally {
        Tally { total, ..Tally::default() }
    }

    pub fn not_built(total: usize, reason: String) -> Tally {
        Tally { first_failure: Some("CE".into()), reason, ..Tally::of(total) }
    }

    pub fn not_graded(cause: &str) -> Tally {
        Tally { first_failure: Some(format!("not graded: {cause}")), ..Tally::default() }
    }

    pub fn add(&mut self, case: &str, grade: &Grade) {
        self.verdicts.push(grade.verdict);
        let channel = grade.channel.as_ref().map(|channel| match channel {
            Channel::Stdout => "on standard output".into(),
            Channel::File(name) => format!("in {name}.out"),
        });
        self.channels.extend(channel.filter(|channel| !self.channels.contains(channel)));
        self.slowest = self.slowest.max(Some(grade.run.time));
        if grade.verdict != Verdict::Ac && self.first_failure.is_none() {
            self.first_failure = Some(format!("{} on {case}", letters(grade.verdict)));
            self.reason = grade.reason.clone();
        }
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.verdicts.iter().filter(|&&other| other == verdict).count()
    }

    /// The cases passed and those in all, if it was graded.
    fn passed(&self) -> Option<(usize, usize)> {
        (self.total > 0).then_some((self.count(Verdict::Ac), self.total))
    }

    /// The points earned, not yet rounded, and those possible, if it was scored.
    fn score(&self) -> Option<(f64, u32)> {
        let earned = self.subtasks.iter().map(Subtask::earned).sum();
        let possible = self.subtasks.iter().map(|subtask| subtask.group.points).sum();
        (possible > 0).then_some((earned, possible))
    }

    /// Rounded down: of the top score if it was scored, and else of the cases.
    fn percent(&self) -> Option<usize> {
        match self.score() {
            Some((earned, possible)) => Some(whole(100.0 * earned / f64::from(possible)) as usize),
            None => self.passed().map(|(passed, total)| 100 * passed / total),
        }
    }

    /// The first failure with its reason, or why it was not graded.
    fn failure(&self) -> Option<String> {
        let colon = if self.reason.is_empty() { "" } else { ": " };
        Some(format!("{}{colon}{}", self.first_failure.as_ref()?, self.reason))
    }

    pub fn print_score(&self) -> Result<()> {
        for subtask @ Subtask { group, passed, cases } in &self.subtasks {
            let earned = f64::from(whole(10.0 * subtask.earned())) / 10.0;
            let points = format!("{earned}/{} points", group.points);
            say(format!("  group {:21} {passed}/{cases} passed, {points}", group.name))?;
        }
        match self.score() {
            Some((earned, possible)) => say(format!("  score {}/{possible}", whole(earned))),
            None => Ok(()),
        }
    }

    pub fn summary(&self, name: &str) -> String {
        let mut line =
            format!("{name}: {}/{} {}", self.count(Verdict::Ac), self.total, Verdict::Ac);
        for verdict in [Verdict::Wa, Verdict::Re, Verdict::Tle, Verdict::Mle, Verdict::Ole] {
            if self.count(verdict) > 0 {
                line += &format!(", {} {verdict}", self.count(verdict));
            }
        }
        match &self.channels[..] {
            [] => line + " (no answer)",
            [channel] => format!("{line} (answered {channel})"),
            all => {
                format!("{line} (answered {}, but a real judge takes only one)", all.join(" and "))
            }
        }
    }
}
