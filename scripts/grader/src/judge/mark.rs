//! A pupil's mark for each task, from the attempts that were graded.

use super::tally::{Row, Tally};
use crate::find::class::pupil::Pupil;
use crate::find::class::Class;
use crate::find::Work;
use crate::model::plan::{Attempt, Fit, Plan};
use std::collections::HashMap;
use std::path::Path;

pub const FULL: usize = 100;

/// All that a pupil has earned.
pub struct Record<'a> {
    pub pupil: &'a Pupil,
    /// Each of the pupil's attempts, whatever its task.
    pub entries: Vec<Entry<'a>>,
    /// There is one for each plan.
    pub standings: Vec<Standing<'a>>,
}

/// An attempt, and how it has fared.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub attempt: &'a Attempt,
    pub row: &'a Row,
}

/// How a pupil stands in one task.
pub struct Standing<'a> {
    pub plan: &'a Plan,
    /// The pupil's attempts at it.
    pub entries: Vec<Entry<'a>>,
    pub mark: Mark<'a>,
}

pub enum Mark<'a> {
    NoAttempt,
    /// An attempt was not graded, and may be the best.
    NotGraded,
    /// The best source may be another task's, and have passed its cases by chance.
    InDoubt(Best<'a>),
    Given(Best<'a>),
}

pub struct Best<'a> {
    pub source: &'a Path,
    pub tally: &'a Tally,
    /// Whether nothing suggests that it is for another task.
    is_sure: bool,
}

/// The record of each pupil of `work`, whose attempts have given `rows`.
pub fn records<'a>(work: &'a Work, rows: &'a [Row]) -> Vec<Record<'a>> {
    let mut by_source_and_task: HashMap<(&Path, Option<&str>), &Row> = HashMap::new();
    for row in rows {
        by_source_and_task.insert((&row.attempt, row.task.as_deref()), row);
    }
    let mut records: Vec<Record> = Vec::new();
    for Class { pupils, .. } in &work.classes {
        for pupil in pupils {
            let mut entries: Vec<Entry> = Vec::new();
            for attempt in &pupil.attempts {
                let task = attempt.task.as_ref().ok().map(|task| task.name.as_str());
                if let Some(row) = by_source_and_task.get(&(&attempt.source, task)) {
                    entries.push(Entry { attempt, row });
                }
            }
            records.push(Record::of(pupil, entries, &work.plans));
        }
    }
    records
}

impl<'a> Record<'a> {
    fn of(pupil: &'a Pupil, entries: Vec<Entry<'a>>, plans: &'a [Plan]) -> Record<'a> {
        // With several tasks, a source is on trial unless a clue has shown which one it is for.
        let needs_a_name = plans.len() == 1 && pupil.names_tasks();
        let mut standings: Vec<Standing> = Vec::new();
        for plan in plans {
            let mut own = entries.clone();
            own.retain(|entry| entry.row.task.as_ref() == Some(&plan.task.name));
            standings.push(Standing { plan, mark: Mark::of(&own, needs_a_name), entries: own });
        }
        Record { pupil, entries, standings }
    }

    /// The sum of the marks, if there is any.
    pub fn total(&self) -> Option<usize> {
        let marks = self.standings.iter().filter_map(|standing| standing.mark.percent());
        marks.reduce(|sum, mark| sum + mark)
    }
}

impl<'a> Mark<'a> {
    /// If `needs_a_name`, a source that is not named after the task may be for another.
    fn of(entries: &[Entry<'a>], needs_a_name: bool) -> Mark<'a> {
        if entries.is_empty() {
            return Mark::NoAttempt;
        }
        let Some(best) = best_of(entries, needs_a_name) else { return Mark::NotGraded };
        if best.tally.percent() == FULL {
            Mark::Given(best)
        } else if entries.iter().any(|entry| entry.row.outcome.tally().is_none()) {
            Mark::NotGraded
        } else if best.is_sure {
            Mark::Given(best)
        } else {
            Mark::InDoubt(best)
        }
    }

    pub fn percent(&self) -> Option<usize> {
        match self {
            Mark::Given(best) => Some(best.tally.percent()),
            _ => None,
        }
    }
}

/// The graded attempt that has earned most. Of equal ones a sure one counts, or else the first.
fn best_of<'a>(entries: &[Entry<'a>], needs_a_name: bool) -> Option<Best<'a>> {
    let rank = |one: &Best| (one.tally.percent(), one.is_sure);
    let mut best: Option<Best> = None;
    for &Entry { attempt, row } in entries {
        let Some(tally) = row.outcome.tally() else { continue };
        let is_sure = match attempt.fit {
            Fit::Named => true,
            Fit::Assumed => !needs_a_name,
            Fit::OnTrial => false,
        };
        let candidate = Best { source: &attempt.source, tally, is_sure };
        match &best {
            Some(earlier) if rank(earlier) >= rank(&candidate) => {}
            _ => best = Some(candidate),
        }
    }
    best
}
