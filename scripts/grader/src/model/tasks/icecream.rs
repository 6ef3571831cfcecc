//! The longest run whose average is at least K.

use super::{reversed, Bounds, BuiltIn, Group, Input, Recipe, Workload, BILLION};
use crate::model::tasks::random::Random;

pub static TASK: BuiltIn = BuiltIn {
    names: &["icecream", "goodlong"],
    bounds: Bounds { n: 500_000, k: 1..=1000, value: -BILLION..=BILLION, sum: BILLION },
    oracle,
    brute_force,
    recipes: RECIPES,
    workloads: WORKLOADS,
    k_met_by: |run| run.iter().sum::<i64>() / run.len() as i64,
    groups: &[
        Group { name: "N <= 30,000", points: 60, holds: |n, _| n <= 30_000 },
        Group { name: "N > 10,000 and K = 1", points: 20, holds: |n, k| n > 10_000 && k == 1 },
        Group { name: "the rest", points: 20, holds: |n, k| n > 30_000 && k != 1 },
    ],
};

/// In order of surplus, a good run reaches each day from any day listed before it.
fn oracle(input: &Input) -> usize {
    let surplus = |(day, sum): (usize, i64)| (sum - input.k * day as i64, day);
    let mut days: Vec<(i64, usize)> =
        input.prefix_sums().into_iter().enumerate().map(surplus).collect();
    days.sort_unstable();
    let mut earliest = usize::MAX;
    let lengths = days.iter().map(|&(_, day)| {
        earliest = earliest.min(day);
        day - earliest
    });
    lengths.max().unwrap_or(0)
}

fn brute_force(input: &Input) -> usize {
    input.good_lengths(|sum, length| sum >= input.k * length).into_iter().max().unwrap_or(0)
}

const RECIPES: &[Recipe] = &[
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
    Recipe("short-by-one-after-a-large-loss", |_| (1, vec![-BILLION, 0])),
    Recipe("large-sum-short-by-one", |_| (1000, vec![2000 - BILLION, BILLION - 1])),
    Recipe("large-sum-exactly-good-enough", |_| {
        (1, [vec![-BILLION], vec![0; 100], vec![101]].concat())
    }),
    Recipe("large-gain-lost-bit-by-bit", |_| {
        (1, [vec![BILLION], vec![0; 100], vec![102 - BILLION]].concat())
    }),
    Recipe("only-the-first-day", |_| (3, vec![3, 2, 2])),
    Recipe("only-the-last-day", |_| (3, vec![2, 3])),
    Recipe("one-day-among-near-misses", |_| (5, vec![4, 4, 5, 4, 4])),
    Recipe("later-run-a-day-longer", |_| (2, vec![2, 2, -9, 1, 2, 2, 2])),
    Recipe("first-run-a-day-longer", |_| (2, vec![2, 2, 2, -9, 2, 2])),
    Recipe("long-run-after-near-misses", |_| (3, vec![4, 1, 2, 2, 1, 3, 3, 3, 5, 2])),
];

const WORKLOADS: &[Workload] = &[
    Workload("walk", 1, |r, n| r.values(n, -1000..=1000)),
    Workload("falling", 331, |r, n| r.values(n, -1000..=1000)),
    Workload("steep", 900, |r, n| r.values(n, -1000..=1000)),
    Workload("swings", 1000, |r, n| r.swings(n, BILLION / 2)),
    Workload("alternating", 1000, |_, n| [10_000_000, -10_000_000].repeat(n / 2)),
];

/// The first days are exactly good enough, and no later run makes up for the loss after them.
fn good_days_first(random: &mut Random) -> (i64, Vec<i64>) {
    let best = [9, 5].repeat(50_000);
    (7, [best, vec![-1_000_000], random.values(399_999, -1000..=900)].concat())
}
