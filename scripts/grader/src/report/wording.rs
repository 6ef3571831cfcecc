//! Phrases that the screen and the sheets share.

use crate::judge::tally::{Failure, Outcome};
use crate::model::plan::{Attempt, Fit};
use crate::model::verdict::Verdict;

/// The first verdict that was not AC and its case, or why nothing was graded.
pub fn first_failure(outcome: &Outcome) -> Option<String> {
    match outcome {
        Outcome::NotGraded { cause } => Some(format!("not graded: {cause}")),
        Outcome::Graded(tally) => tally.first_failure.as_ref().map(in_brief),
    }
}

/// A source on trial may have been graded for another task, so the words say for which it was not.
pub fn not_graded(attempt: &Attempt, cause: &str) -> String {
    match &attempt.task {
        Ok(task) if attempt.fit == Fit::OnTrial => format!("not graded for {}: {cause}", task.name),
        _ => format!("not graded: {cause}"),
    }
}

fn in_brief(failure: &Failure) -> String {
    match failure {
        Failure::NotBuilt { .. } => Verdict::Ce.letters(),
        Failure::OnCase { verdict, case, .. } => format!("{} on {case}", verdict.letters()),
    }
}

pub fn with_its_reason(failure: &Failure) -> String {
    let (Failure::NotBuilt { reason } | Failure::OnCase { reason, .. }) = failure;
    if reason.is_empty() {
        return in_brief(failure);
    }
    format!("{}: {reason}", in_brief(failure))
}

/// Says that `count` tests cannot be graded, if there are any.
pub fn count_incomplete(count: usize) -> Option<String> {
    match count {
        0 => None,
        1 => Some("1 test left out".into()),
        _ => Some(format!("{count} tests left out")),
    }
}
