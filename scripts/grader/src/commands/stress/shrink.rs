//! Makes a failing input simpler, a step at a time.

use crate::model::tasks::input::Input;
use crate::model::verdict::Verdict;
use crate::Result;
use std::collections::HashSet;
use std::ops::Range;

/// The most runs. The bound is on work, not on the clock, so that a seed repeats.
const MOST_RUNS: usize = 500;
/// A run that lasts to the time limit counts as this many, and one on a long input as this many.
const TIMEOUT_COST: usize = 25;
const LONG_COST: usize = 3;
/// Up to this length, no corner is cut.
const THOROUGH: usize = 40;

/// Puts `with` in place of the values in `range`, and sets K.
struct Step {
    range: Range<usize>,
    with: Vec<i64>,
    k: i64,
}

#[derive(Debug, PartialEq)]
pub struct Shrunk {
    pub input: Input,
    pub end: End,
}

/// Why shrinking has stopped.
#[derive(Debug, PartialEq)]
pub enum End {
    NoStepLeft,
    RunsUsedUp,
}

/// Takes every step after which the input still fails. `judge` gives no verdict on an input that
/// breaks the statement.
pub fn shrink(
    mut input: Input,
    mut judge: impl FnMut(&Input) -> Result<Option<Verdict>>,
) -> Result<Shrunk> {
    let mut steps = steps_from(&input);
    let mut tried = HashSet::new();
    let mut next = 0;
    let mut misses = 0;
    let mut runs = 0;
    while misses < steps.len() && runs < MOST_RUNS {
        next %= steps.len();
        let Step { range, with, k } = &steps[next];
        let values = [&input.values[..range.start], with, &input.values[range.end..]].concat();
        let simpler = Input { k: *k, values };
        let verdict = if tried.insert(simpler.clone()) { judge(&simpler)? } else { None };
        runs += match verdict {
            None => 0,
            Some(Verdict::Tle) => TIMEOUT_COST,
            Some(_) if simpler.values.len() > THOROUGH => LONG_COST,
            Some(_) => 1,
        };
        if verdict.is_some_and(|verdict| verdict != Verdict::Ac) {
            // To start again from the boldest step would take too long on a long input.
            next = if simpler.values.len() <= THOROUGH { 0 } else { next + 1 };
            steps = steps_from(&simpler);
            misses = 0;
            input = simpler;
        } else {
            next += 1;
            misses += 1;
        }
    }
    let end = if misses == steps.len() { End::NoStepLeft } else { End::RunsUsedUp };
    Ok(Shrunk { input, end })
}

/// The steps, boldest first. Each makes the input shorter, or brings a number nearer to zero and
/// none further, so shrinking ends. K moves with the values too, to keep a run's sum met.
fn steps_from(input: &Input) -> Vec<Step> {
    let k = input.k;
    let values = &input.values;
    let mut steps = Vec::new();
    let mut add = |range: Range<usize>, with: Vec<i64>, k: i64| {
        if k != input.k || with != values[range.clone()] {
            steps.push(Step { range, with, k });
        }
    };
    for length in halvings(values.len() as i64).map(|length| length as usize) {
        let stride = if values.len() <= THOROUGH { 1 } else { length };
        for from in (0..=values.len() - length).step_by(stride) {
            let range = from..from + length;
            let stretch = &values[from..][..length];
            let sum: i64 = stretch.iter().sum();
            add(range.clone(), vec![], k);
            add(range.clone(), vec![], k - sum);
            add(range.clone(), vec![sum], k);
            add(range, stretch.iter().map(|value| value.signum()).collect(), k);
        }
    }
    for divisor in halvings(k).chain([2]) {
        let smaller = |value: &i64| value / divisor + (value % divisor).signum();
        add(0..values.len(), values.iter().map(smaller).collect(), smaller(&k));
    }
    for change in halvings(k) {
        add(0..0, vec![], k - change);
    }
    for (i, &value) in values.iter().enumerate() {
        for change in halvings(value) {
            add(i..i + 1, vec![value - change], k);
            add(i..i + 1, vec![value - change], k - change.abs());
        }
    }
    steps
}

/// `from`, half of that, and so on, short of zero.
fn halvings(from: i64) -> impl Iterator<Item = i64> {
    std::iter::successors(Some(from), |step| Some(step / 2)).take_while(|&step| step != 0)
}
