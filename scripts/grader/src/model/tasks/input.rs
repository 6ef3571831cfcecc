//! An input: `N K`, then N values.

use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

    /// Each length, from the shortest, at which some run `is_good` by its sum and length: O(N^2).
    pub fn good_lengths(&self, is_good: impl Fn(i64, i64) -> bool) -> Vec<usize> {
        let sums = self.prefix_sums();
        let mut lengths = Vec::new();
        for length in 1..sums.len() {
            let sum_up_to = |end: usize| sums[end] - sums[end - length];
            if (length..sums.len()).any(|end| is_good(sum_up_to(end), length as i64)) {
                lengths.push(length);
            }
        }
        lengths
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
