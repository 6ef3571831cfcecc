//! The shortest non-empty run with sum exactly K.

use super::{reversed, Bounds, BuiltIn, Input, Recipe, Workload, BILLION};
use crate::model::tasks::random::Random;

pub static TASK: BuiltIn = BuiltIn {
    names: &["kite"],
    bounds: Bounds { n: 2_000_000, k: 1..=BILLION, value: 1..=1_000_000, sum: 2 * BILLION },
    oracle,
    brute_force,
    recipes: RECIPES,
    workloads: WORKLOADS,
    k_met_by: |run| run.iter().sum(),
    groups: &[],
};

/// Searches the prefix sums for each end's latest start.
fn oracle(input: &Input) -> usize {
    let (sums, k) = (input.prefix_sums(), input.k);
    let length = |end: usize| {
        let start = sums[..end].partition_point(|&sum| sum <= sums[end] - k).checked_sub(1)?;
        (sums[end] - sums[start] == k).then_some(end - start)
    };
    (1..sums.len()).filter_map(length).min().unwrap_or(0)
}

fn brute_force(input: &Input) -> usize {
    input.good_lengths(|sum, _| sum == input.k).into_iter().min().unwrap_or(0)
}

const RECIPES: &[Recipe] = &[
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
    Recipe("full-no-solution", |r| (900_000_001, r.evens(2_000_000))),
    Recipe("full-long-answer", |r| (BILLION, r.values(2_000_000, 1..=1990))),
    Recipe("full-whole-array", |_| (BILLION, vec![500; 2_000_000])),
    Recipe("full-best-at-the-start", long_pieces_first),
    Recipe("full-best-at-the-end", |r| reversed(long_pieces_first(r))),
    Recipe("large-sum-needs-one-more", |_| {
        (BILLION, [vec![1_000_000; 999], vec![999_999, 1]].concat())
    }),
    Recipe("large-sum-over-by-one", |_| {
        (BILLION, [vec![1_000_000; 999], vec![999_999, 2]].concat())
    }),
    Recipe("short-pieces-after-a-large-sum", |_| {
        (3, [vec![1_000_000; 1999], vec![2, 2, 1, 1, 1]].concat())
    }),
    Recipe("only-the-first-piece", |_| (3, vec![3, 1, 1])),
    Recipe("only-the-last-piece", |_| (3, vec![1, 3])),
    Recipe("one-piece-among-near-misses", |_| (5, vec![4, 2, 4, 5, 6, 1, 3])),
    Recipe("one-piece-after-a-pair", |_| (5, vec![1, 4, 5])),
    Recipe("later-run-a-piece-shorter", |_| (6, vec![2, 2, 2, 7, 1, 3, 3])),
    Recipe("first-run-a-piece-shorter", |_| (6, vec![3, 3, 7, 2, 2, 2])),
    Recipe("long-run-after-near-misses", |_| {
        (9, vec![2, 2, 2, 2, 2, 10, 8, 10, 1, 1, 1, 1, 2, 2, 2])
    }),
];

const WORKLOADS: &[Workload] = &[
    Workload("uniform", 1_234_567, |r, n| r.values(n, 1..=1990)),
    Workload("mixed-lengths", 40_000, Random::mixed_lengths),
    Workload("wide-window", 900_000_001, |r, n| r.values(n, 1..=1990)),
    Workload("no-solution", 1_234_567, Random::evens),
    Workload("constant", BILLION, |_, n| vec![1; n]),
];

/// Later runs reach the sum of the first pieces too, but with far more pieces.
fn long_pieces_first(random: &mut Random) -> (i64, Vec<i64>) {
    let best = random.values(60, 900_000..=1_000_000);
    (best.iter().sum(), [best, random.values(1_999_940, 1..=1000)].concat())
}
