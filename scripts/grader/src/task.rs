//! The three tasks: their names, their inputs, and the bounds that their statements set.

use crate::Result;
use std::fmt;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

pub const BILLION: i64 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Task {
    LongSumK,
    Kite,
    IceCream,
}

pub const TASKS: [Task; 3] = [Task::LongSumK, Task::Kite, Task::IceCream];

pub struct Bounds {
    pub n: usize,
    pub k: RangeInclusive<i64>,
    pub value: RangeInclusive<i64>,
    /// No run's sum is larger in size.
    pub sum: i64,
}

impl Task {
    /// The crate's name comes first.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Task::LongSumK => &["longsumk"],
            Task::Kite => &["kite"],
            Task::IceCream => &["icecream", "goodlong"],
        }
    }

    pub fn name(self) -> &'static str {
        self.names()[0]
    }

    /// The task whose name is a word of `text`, as in `kite.in7` or `my_kite2.cpp`.
    pub fn mentioned_in(text: &str) -> Option<Task> {
        let named = |word: &str| TASKS.into_iter().find(|task| task.names().contains(&word));
        text.to_lowercase().split(|letter: char| !letter.is_alphabetic()).find_map(named)
    }

    pub fn submission(self, root: &Path) -> PathBuf {
        root.join(self.name()).join("src/main.rs")
    }

    pub fn bounds(self) -> Bounds {
        let (n, k, value, sum) = match self {
            Task::LongSumK => (1_000_000, 0..=BILLION, 0..=BILLION, BILLION),
            Task::Kite => (2_000_000, 1..=BILLION, 1..=1_000_000, 2 * BILLION),
            Task::IceCream => (500_000, 1..=1000, -BILLION..=BILLION, BILLION),
        };
        Bounds { n, k, value, sum }
    }

    /// Says which bound of the statement `input` breaks, if any.
    pub fn validate(self, input: &Input) -> Result<()> {
        let (bounds, sums) = (self.bounds(), input.prefix_sums());
        let widest = sums.iter().max().unwrap_or(&0) - sums.iter().min().unwrap_or(&0);
        let checks = [
            ("N", (1..=bounds.n).contains(&input.values.len())),
            ("K", bounds.k.contains(&input.k)),
            ("a value", input.values.iter().all(|value| bounds.value.contains(value))),
            ("a sum", widest <= bounds.sum),
        ];
        match checks.iter().find(|(_, holds)| !holds) {
            Some((what, _)) => Err(format!("{what} is outside the statement of {}", self.name())),
            None => Ok(()),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub k: i64,
    pub values: Vec<i64>,
}

impl Input {
    /// N + 1 sums, starting with 0.
    pub fn prefix_sums(&self) -> Vec<i64> {
        let mut sums = vec![0; self.values.len() + 1];
        for (i, value) in self.values.iter().enumerate() {
            sums[i + 1] = sums[i] + value;
        }
        sums
    }
}

/// The input file, spaced exactly as the statements ask.
impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{} {}", self.values.len(), self.k)?;
        for (i, value) in self.values.iter().enumerate() {
            out.write_str(if i == 0 { "" } else { " " })?;
            value.fmt(out)?;
        }
        writeln!(out)
    }
}
