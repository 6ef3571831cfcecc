//! How one attempt has fared.

use super::contestant::Grade;
use super::desk::Channel;
use super::score::{whole, Subtask};
use crate::model::verdict::Verdict;
use std::path::PathBuf;
use std::time::Duration;

/// An attempt, or a pupil who lacks one.
pub struct Row {
    pub attempt: PathBuf,
    /// The task's name, if that is known.
    pub task: Option<String>,
    pub outcome: Outcome,
}

pub enum Outcome {
    Graded(Tally),
    NotGraded { cause: String },
}

pub struct Tally {
    /// How many cases it was to take.
    pub total: usize,
    pub verdicts: Vec<Verdict>,
    /// The places in which it has answered.
    pub channels: Vec<Channel>,
    pub slowest: Option<Duration>,
    pub first_failure: Option<Failure>,
    pub subtasks: Vec<Subtask>,
}

pub enum Failure {
    NotBuilt { reason: String },
    OnCase { verdict: Verdict, case: String, reason: String },
}

#[derive(Clone, Copy)]
pub struct Score {
    /// This is not yet rounded.
    pub earned: f64,
    pub possible: u32,
}

impl Outcome {
    /// A row has room only for the first line of `error`.
    pub fn not_graded(error: &str) -> Outcome {
        Outcome::NotGraded { cause: error.lines().next().unwrap_or_default().into() }
    }

    pub fn tally(&self) -> Option<&Tally> {
        match self {
            Outcome::Graded(tally) => Some(tally),
            Outcome::NotGraded { .. } => None,
        }
    }
}

impl Tally {
    /// The tally before the first of `total` cases.
    pub fn of(total: usize) -> Tally {
        Tally {
            total,
            verdicts: Vec::new(),
            channels: Vec::new(),
            slowest: None,
            first_failure: None,
            subtasks: Vec::new(),
        }
    }

    pub fn not_built(total: usize, reason: String) -> Tally {
        Tally { first_failure: Some(Failure::NotBuilt { reason }), ..Tally::of(total) }
    }

    pub fn add(&mut self, case: &str, grade: &Grade) {
        let verdict = grade.verdict;
        self.verdicts.push(verdict);
        if let Some(channel) = &grade.channel {
            if !self.channels.contains(channel) {
                self.channels.push(channel.clone());
            }
        }
        self.slowest = self.slowest.max(Some(grade.run.time));
        if verdict != Verdict::Ac && self.first_failure.is_none() {
            let reason = grade.reason.clone();
            self.first_failure = Some(Failure::OnCase { verdict, case: case.into(), reason });
        }
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        self.verdicts.iter().filter(|&&other| other == verdict).count()
    }

    pub fn passed(&self) -> usize {
        self.count(Verdict::Ac)
    }

    /// Only a task with subtasks has a score.
    pub fn score(&self) -> Option<Score> {
        if self.subtasks.is_empty() {
            return None;
        }
        let earned = self.subtasks.iter().map(Subtask::earned).sum();
        let possible = self.subtasks.iter().map(|subtask| subtask.group.points).sum();
        Some(Score { earned, possible })
    }

    /// A percentage, rounded down: of the top score if there is one, and else of the cases.
    pub fn percent(&self) -> usize {
        match self.score() {
            Some(score) => whole(100.0 * score.earned / f64::from(score.possible)) as usize,
            None => 100 * self.passed() / self.total,
        }
    }
}
