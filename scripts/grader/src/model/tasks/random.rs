//! A small seeded generator (SplitMix64). A seed gives the same numbers on every machine.

use std::ops::RangeInclusive;

pub struct Random(pub u64);

impl Random {
    pub fn between(&mut self, range: RangeInclusive<i64>) -> i64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut bits = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        let choices = (range.end() - range.start() + 1) as u128;
        range.start() + ((u128::from(bits ^ (bits >> 31)) * choices) >> 64) as i64
    }

    pub fn values(&mut self, count: usize, range: RangeInclusive<i64>) -> Vec<i64> {
        (0..count).map(|_| self.between(range.clone())).collect()
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0..=choices.len() as i64 - 1) as usize]
    }

    /// Values whose running total jumps about in `-reach..=reach`.
    pub fn swings(&mut self, count: usize, reach: i64) -> Vec<i64> {
        let totals = [vec![0], self.values(count, -reach..=reach)].concat();
        totals.windows(2).map(|pair| pair[1] - pair[0]).collect()
    }

    /// Values of which about three in five are zero, and the others below 100.
    pub fn mostly_zeros(&mut self, count: usize) -> Vec<i64> {
        (0..count).map(|_| self.between(-150..=99).max(0)).collect()
    }

    /// No odd K is the sum of these.
    pub fn evens(&mut self, count: usize) -> Vec<i64> {
        (0..count).map(|_| 2 * self.between(1..=990)).collect()
    }

    /// Positive values of one to four digits, and now and then of six.
    pub fn mixed_lengths(&mut self, count: usize) -> Vec<i64> {
        let top = |share: i64| match share {
            0..=799 => 9,
            800..=1399 => 99,
            1400..=1799 => 999,
            1800..=1997 => 9999,
            _ => 1_000_000,
        };
        let shares = self.values(count, 0..=1998);
        shares.into_iter().map(|share| self.between(1..=top(share))).collect()
    }
}
