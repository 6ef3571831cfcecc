//! The inputs of the built-in suite. Each is made on demand, from a seed that its name fixes.

use crate::random::Random;
use crate::task::{Input, Task, BILLION};

/// What a case tests, and how to make its K and its values.
#[derive(Clone, Copy)]
pub struct Recipe(pub &'static str, pub fn(&mut Random) -> (i64, Vec<i64>));

impl Recipe {
    pub fn make(self) -> Input {
        let seed = self.0.bytes().fold(0, |seed: u64, byte| seed.rotate_left(7) ^ u64::from(byte));
        let (k, values) = self.1(&mut Random(seed));
        Input { k, values }
    }
}

pub fn recipes(task: Task) -> &'static [Recipe] {
    match task {
        Task::LongSumK => LONGSUMK,
        Task::Kite => KITE,
        Task::IceCream => ICECREAM,
    }
}

const LONGSUMK: &[Recipe] = &[
    Recipe("one-day-that-fits", |_| (7, vec![7])),
    Recipe("one-day-that-does-not", |_| (7, vec![8])),
    Recipe("one-free-day", |_| (0, vec![0])),
    Recipe("whole-array", |_| (6, vec![1, 2, 3])),
    Recipe("no-solution", |_| (5, vec![2, 4, 2, 4, 6])),
    Recipe("budget-above-the-total", |_| (100, vec![1, 2, 3])),
    Recipe("zeros-on-both-sides", |_| (5, vec![9, 0, 0, 2, 0, 3, 0, 0, 0, 9, 5])),
    Recipe("zero-budget-without-zeros", |_| (0, vec![3, 1, 2])),
    Recipe("zero-budget", |_| (0, vec![0, 4, 0, 0, 0, 1, 0, 0])),
    Recipe("longest-between-shorter", |_| (4, vec![4, 9, 1, 1, 1, 1, 9, 2, 2])),
    Recipe("after-a-day-over-budget", |_| (3, vec![1, 50, 1, 1, 1, 50])),
    Recipe("largest-price", |_| (BILLION, vec![0, BILLION, 0])),
    Recipe("large-prices-off-by-one", |_| (BILLION - 1, vec![BILLION / 2, BILLION / 2])),
    Recipe("many-ties", |r| (10, r.values(1000, 0..=3))),
    Recipe("full-random", |r| (2_000_003, r.values(1_000_000, 0..=1990))),
    Recipe("full-free-days", |r| (5000, r.mostly_zeros(1_000_000))),
    Recipe("full-all-zeros", |_| (0, vec![0; 1_000_000])),
    Recipe("full-zero-budget", |r| (0, r.values(1_000_000, 0..=9))),
    Recipe("full-no-solution", |r| (450_000_001, evens(r, 1_000_000))),
    Recipe("full-long-answer", |r| (450_000_001, r.values(1_000_000, 0..=1990))),
    Recipe("full-whole-array", |_| (BILLION, vec![1000; 1_000_000])),
    Recipe("full-best-at-the-start", cheap_days_first),
    Recipe("full-best-at-the-end", |r| reversed(cheap_days_first(r))),
];

const KITE: &[Recipe] = &[
    Recipe("one-piece-that-fits", |_| (7, vec![7])),
    Recipe("one-piece-that-does-not", |_| (7, vec![8])),
    Recipe("whole-array", |_| (6, vec![1, 2, 3])),
    Recipe("no-solution", |_| (5, vec![2, 4, 2, 4, 6])),
    Recipe("tail-above-the-total", |_| (100, vec![1, 2, 3])),
    Recipe("smallest-tail", |_| (1, vec![3, 2, 1, 2])),
    Recipe("shortest-between-longer", |_| (4, vec![1, 1, 1, 1, 9, 2, 2, 9, 1, 2, 1])),
    Recipe("after-a-piece-too-long", |_| (3, vec![1, 50, 1, 1, 1, 50])),
    Recipe("largest-pieces", |_| (BILLION, vec![1_000_000; 2000])),
    Recipe("largest-pieces-off-by-one", |_| (BILLION - 1, vec![1_000_000; 2000])),
    Recipe("best-at-the-largest-sum", |_| {
        (BILLION, [vec![500_000; 2000], vec![1_000_000; 1000]].concat())
    }),
    Recipe("many-ties", |r| (20, r.values(1000, 1..=3))),
    Recipe("full-random", |r| (1_500_007, r.values(2_000_000, 1..=1990))),
    Recipe("full-mixed-lengths", |r| (30_000, r.mixed_lengths(2_000_000))),
    Recipe("full-all-ones", |_| (1_000_000, vec![1; 2_000_000])),
    Recipe("full-no-solution", |r| (900_000_001, evens(r, 2_000_000))),
    Recipe("full-long-answer", |r| (BILLION, r.values(2_000_000, 1..=1990))),
    Recipe("full-whole-array", |_| (BILLION, vec![500; 2_000_000])),
    Recipe("full-best-at-the-start", long_pieces_first),
    Recipe("full-best-at-the-end", |r| reversed(long_pieces_first(r))),
];

const ICECREAM: &[Recipe] = &[
    Recipe("one-good-day", |_| (3, vec![3])),
    Recipe("one-bad-day", |_| (3, vec![2])),
    Recipe("whole-array", |_| (2, vec![1, 5, -1, 9])),
    Recipe("no-solution", |_| (5, vec![4, -4, 0, 4, 4])),
    Recipe("exactly-good-enough", |_| (3, vec![-9, 1, 5, 2, 4, -9])),
    Recipe("short-by-one", |_| (3, vec![-9, 1, 5, 2, 3, -9])),
    Recipe("across-a-deep-loss", |_| (1, vec![-9, 5, -100, 1, 98, -9, 2])),
    Recipe("runs-of-zeros", |_| (1, vec![-9, 0, 0, 0, 6, 0, 0, -9, 0, 0])),
    Recipe("largest-values", |_| (1000, vec![-BILLION, BILLION, -BILLION, BILLION - 1, 1])),
    Recipe("large-values-short-by-one", |_| (1, vec![BILLION - 1, 3 - BILLION, 0])),
    Recipe("many-ties", |r| (1, r.values(1000, -2..=3))),
    Recipe("medium-walk", |r| (3, r.values(30_000, -1000..=1000))),
    Recipe("medium-one-child", |r| (1, r.values(10_001, -100..=100))),
    Recipe("full-one-child", |r| (1, r.values(500_000, -1000..=1000))),
    Recipe("full-one-child-all-zeros", |_| (1, vec![0; 500_000])),
    Recipe("full-falling", |r| (300, r.values(500_000, -1000..=1000))),
    Recipe("full-swings", |r| (1000, r.swings(500_000, BILLION / 2))),
    Recipe("full-no-solution", |_| (1000, vec![-2000; 500_000])),
    Recipe("full-whole-array", |_| (1000, vec![1000; 500_000])),
    Recipe("full-saved-by-the-last-day", |r| {
        (2, [r.values(499_999, -1000..=0), vec![200_000_000]].concat())
    }),
    Recipe("full-best-at-the-start", good_days_first),
    Recipe("full-best-at-the-end", |r| reversed(good_days_first(r))),
];

/// No odd K is the sum of these.
pub fn evens(random: &mut Random, count: usize) -> Vec<i64> {
    (0..count).map(|_| 2 * random.between(1..=990)).collect()
}

fn reversed((k, mut values): (i64, Vec<i64>)) -> (i64, Vec<i64>) {
    values.reverse();
    (k, values)
}

/// Later runs reach the sum of the first days too, but in far fewer days.
fn cheap_days_first(random: &mut Random) -> (i64, Vec<i64>) {
    let best = random.values(5000, 1..=3);
    (best.iter().sum(), [best, random.values(995_000, 500..=1400)].concat())
}

/// Later runs reach the sum of the first pieces too, but with far more pieces.
fn long_pieces_first(random: &mut Random) -> (i64, Vec<i64>) {
    let best = random.values(60, 900_000..=1_000_000);
    (best.iter().sum(), [best, random.values(1_999_940, 1..=1000)].concat())
}

/// The first days are exactly good enough, and no later run makes up for the loss after them.
fn good_days_first(random: &mut Random) -> (i64, Vec<i64>) {
    let best = [9, 5].repeat(50_000);
    (7, [best, vec![-1_000_000], random.values(399_999, -1000..=900)].concat())
}
