//! The points of a task that has subtasks.

use crate::basics::text::tokens;
use crate::model::plan::Plan;
use crate::model::tasks::Group;
use crate::model::verdict::Verdict;
use crate::Result;

/// How an attempt did in one subtask.
pub struct Subtask {
    pub group: &'static Group,
    pub passed: usize,
    pub cases: usize,
}

impl Subtask {
    /// The group's points are shared equally among its cases.
    pub fn earned(&self) -> f64 {
        f64::from(self.group.points) * self.passed as f64 / self.cases as f64
    }
}

/// Rounds down. A sum of thirds may lie just under the whole number that it stands for.
pub fn whole(points: f64) -> u32 {
    (points + 1e-11) as u32
}

/// The subtasks of `plan` that have a case. A case counts in every one that it fits, and a case with
/// no verdict has failed.
pub fn score(plan: &Plan, verdicts: &[Verdict]) -> Result<Vec<Subtask>> {
    let groups = plan.task.built_in.into_iter().flat_map(|task| task.groups);
    let mut subtasks = Vec::from_iter(groups.map(|group| Subtask { group, passed: 0, cases: 0 }));
    if subtasks.is_empty() {
        return Ok(subtasks);
    }
    for (i, case) in plan.cases.iter().enumerate() {
        let [n, k] = n_and_k(&case.load()?.input);
        let is_passed = verdicts.get(i) == Some(&Verdict::Ac);
        for subtask in &mut subtasks {
            if (subtask.group.holds)(n, k) {
                subtask.cases += 1;
                subtask.passed += usize::from(is_passed);
            }
        }
    }
    subtasks.retain(|subtask| subtask.cases > 0);
    Ok(subtasks)
}

/// A number that cannot be read counts as very large.
fn n_and_k(input: &[u8]) -> [i64; 2] {
    let mut numbers = tokens(input).map(|token| String::from_utf8_lossy(token).parse().ok());
    [numbers.next(), numbers.next()].map(|number| number.flatten().unwrap_or(i64::MAX))
}
