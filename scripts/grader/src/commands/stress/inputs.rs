//! The random inputs of a stress run.

use crate::model::tasks::input::Input;
use crate::model::tasks::random::Random;
use crate::model::tasks::BuiltIn;

/// The most values in an early case, and in a late one. Brute force can manage that many.
const SHORT: usize = 40;
const LONG: usize = 4000;
/// By this round, or the last if that comes sooner, cases have reached their full length.
const GROWN: usize = 200;

/// Most cases stay short, as those find most bugs. From halfway to `GROWN`, every other one grows.
pub fn longest(round: usize, rounds: usize, random: &mut Random) -> usize {
    let half = rounds.min(GROWN) / 2;
    if round > half && round % 2 == 0 {
        (LONG * (round - half) / half.max(1)).clamp(SHORT, LONG)
    } else {
        random.pick(&[4, 10, 10, SHORT])
    }
}

/// An input within the statement. Most have tiny values, for ties, and a K that some run meets;
/// some have the statement's extremes.
pub fn random_input(task: &BuiltIn, longest: usize, random: &mut Random) -> Input {
    let bounds = &task.bounds;
    let least = *bounds.value.start();
    let most = *bounds.value.end();
    let n = random.between(1..=longest as i64);
    let top = random.pick(&[1, 2, 3, 3, 9, 9, 100, bounds.sum / n, most]).min(most);
    let extremes = random.pick(&[0, 0, 0, 1, n / 2]);
    let mut sum = 0;
    let mut lowest = 0;
    let mut highest = 0;
    let mut values = Vec::new();
    for left in (0..n).rev() {
        let wish = if random.between(1..=n) <= extremes {
            random.pick(&[least, most, most - 1])
        } else {
            random.between((-top).max(least)..=top)
        };
        // No run's sum may pass the bound, and the values to come need room too.
        let ceiling = lowest + bounds.sum - left * least.max(0);
        let value = wish.clamp(highest - bounds.sum - sum, ceiling - sum);
        sum += value;
        lowest = lowest.min(sum);
        highest = highest.max(sum);
        values.push(value);
    }
    let start = random.between(0..=n - 1);
    let run = &values[start as usize..=random.between(start..=n - 1) as usize];
    let met = (task.k_met_by)(run);
    let least = *bounds.k.start();
    let most = *bounds.k.end();
    let k = random.pick(&[met, met, met, met, met, met, met - 1, met + 1, least, most]);
    Input { k: k.clamp(least, most), values }
}
