//! An input: `N K`, then N values.

use std::fmt;

/// A run of consecutive values.
pub struct Stretch {
    pub sum: i64,
    pub length: usize,
}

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

    /// Every non-empty run of values: O(N^2).
    pub fn runs(&self) -> impl Iterator<Item = Stretch> + '_ {
        (0..self.values.len()).flat_map(|start| {
            self.values[start..].iter().zip(1..).scan(0, |sum, (value, length)| {
                *sum += value;
                Some(Stretch { sum: *sum, length })
            })
        })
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
