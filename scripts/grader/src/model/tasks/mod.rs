//! What the grader knows of a built-in task. To add one, write its file and list it in `BUILT_IN`.

pub mod header;
mod icecream;
pub mod input;
mod kite;
mod longsumk;
pub mod random;
mod task;

pub use self::task::Task;

use self::input::Input;
use self::random::Random;
use crate::Result;
use std::ops::RangeInclusive;

pub static BUILT_IN: [&BuiltIn; 3] = [&longsumk::TASK, &kite::TASK, &icecream::TASK];

pub const BILLION: i64 = 1_000_000_000;

pub struct BuiltIn {
    /// The crate's name comes first.
    pub names: &'static [&'static str],
    pub bounds: Bounds,
    /// The answer in O(N log N), by no method that a submission uses.
    pub oracle: fn(&Input) -> usize,
    pub brute_force: fn(&Input) -> usize,
    /// The K that a non-empty run just meets.
    pub k_met_by: fn(&[i64]) -> i64,
    /// The built-in suite. Users name cases by number, so a new one goes at the end.
    pub recipes: &'static [Recipe],
    pub workloads: &'static [Workload],
    /// The subtasks, if the statement has any.
    pub groups: &'static [Group],
}

/// What the statement promises.
pub struct Bounds {
    pub n: usize,
    pub k: RangeInclusive<i64>,
    pub value: RangeInclusive<i64>,
    /// No run's sum is larger in size.
    pub sum: i64,
}

/// A case of the built-in suite.
pub struct Recipe {
    /// What it tests.
    pub name: &'static str,
    k_and_values: fn(&mut Random) -> (i64, Vec<i64>),
}

const fn recipe(name: &'static str, k_and_values: fn(&mut Random) -> (i64, Vec<i64>)) -> Recipe {
    Recipe { name, k_and_values }
}

/// An input of the benchmark.
pub struct Workload {
    pub name: &'static str,
    pub k: i64,
    /// Makes N values.
    pub values: fn(&mut Random, usize) -> Vec<i64>,
}

pub struct Group {
    pub name: &'static str,
    pub points: u32,
    /// Whether a case with this N and K belongs.
    pub holds: fn(i64, i64) -> bool,
}

/// The tasks' names, for a message.
pub fn choices() -> String {
    BUILT_IN.map(|task| task.names.join(" or ")).join(", ")
}

impl Recipe {
    /// The name fixes the seed.
    pub fn make(&self) -> Input {
        let mut seed: u64 = 0;
        for byte in self.name.bytes() {
            seed = seed.rotate_left(7) ^ u64::from(byte);
        }
        let (k, values) = (self.k_and_values)(&mut Random(seed));
        Input { k, values }
    }
}

fn reversed((k, mut values): (i64, Vec<i64>)) -> (i64, Vec<i64>) {
    values.reverse();
    (k, values)
}

impl BuiltIn {
    pub fn name(&self) -> &'static str {
        self.names[0]
    }

    pub fn task(&'static self) -> Task {
        Task { name: self.name().into(), built_in: Some(self) }
    }

    /// Says which bound of the statement `input` breaks, if any.
    pub fn validate(&self, input: &Input) -> Result<()> {
        let bounds = &self.bounds;
        let sums = input.prefix_sums();
        let widest = sums.iter().max().unwrap_or(&0) - sums.iter().min().unwrap_or(&0);
        let checks = [
            ("N", (1..=bounds.n).contains(&input.values.len())),
            ("K", bounds.k.contains(&input.k)),
            ("a value", input.values.iter().all(|value| bounds.value.contains(value))),
            ("a sum", widest <= bounds.sum),
        ];
        for (what, holds) in checks {
            if !holds {
                return Err(format!("{what} is outside the statement of {}", self.name()));
            }
        }
        Ok(())
    }
}
