//! How one attempt has fared.

use crate::basics::text::say;
use crate::judge::score::{whole, Subtask};
use crate::judge::{Channel, Grade};
use crate::model::verdict::Verdict;
use crate::Result;
use std::time::Duration;

#[derive(Default)]
pub struct Tally {
    /// How many cases it was to take, or 0 if it was not graded.
    total: usize,
    pub verdicts: Vec<Verdict>,
    /// The places in which it has answered, in words.
    channels: Vec<String>,
    pub slowest: Option<Duration>,
    pub first_failure: Option<String>,
    /// The reason for the first failure, in a few words.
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

    /// A row has room only for the first line of `error`.
    pub fn not_graded(error: &str) -> Tally {
        let cause = error.lines().next().unwrap_or_default();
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
            self.first_failure = Some(format!("{} on {case}", grade.verdict.letters()));
            self.reason = grade.reason.clone();
        }
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.verdicts.iter().filter(|&&other| other == verdict).count()
    }

    /// The cases passed and those in all, if it was graded.
    pub fn passed(&self) -> Option<(usize, usize)> {
        (self.total > 0).then_some((self.count(Verdict::Ac), self.total))
    }

    /// The points earned, not yet rounded, and those possible, if it was scored.
    pub fn score(&self) -> Option<(f64, u32)> {
        let earned = self.subtasks.iter().map(Subtask::earned).sum();
        let possible = self.subtasks.iter().map(|subtask| subtask.group.points).sum();
        (possible > 0).then_some((earned, possible))
    }

    /// The mark, rounded down: a percentage of the top score if it was scored, and else of the cases.
    pub fn percent(&self) -> Option<usize> {
        match self.score() {
            Some((earned, possible)) => Some(whole(100.0 * earned / f64::from(possible)) as usize),
            None => self.passed().map(|(passed, total)| 100 * passed / total),
        }
    }

    /// The first failure with its reason, or why it was not graded.
    pub fn failure(&self) -> Option<String> {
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
        let channels = self.channels.join(" and ");
        match self.channels.len() {
            0 => line + " (no answer)",
            1 => format!("{line} (answered {channels})"),
            _ => format!("{line} (answered {channels}, but a real judge takes only one)"),
        }
    }
}
