//! The shortest non-empty run with sum exactly K.

use super::random::Random;
use super::{recipe, reversed, Bounds, BuiltIn, Input, Recipe, Workload, BILLION};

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
    let sums = input.prefix_sums();
    let k = input.k;
    let mut lengths: Vec<usize> = Vec::new();
    for end in 1..sums.len() {
        let far_enough = sums[..end].partition_point(|&sum| sum <= sums[end] - k);
        let Some(start) = far_enough.checked_sub(1) else { continue };
        if sums[end] - sums[start] == k {
            lengths.push(end - start);
        }
    }
    lengths.into_iter().min().unwrap_or(0)
}

fn brute_force(input: &Input) -> usize {
    input.good_lengths(|sum, _| sum == input.k).into_iter().min().unwrap_or(0)
}

const RECIPES: &[Recipe] = &[
    recipe("one-piece-that-fits", |_| (7, vec![7])),
    recipe("one-piece-that-does-not", |_| (7, vec![8])),
    recipe("whole-array", |_| (6, vec![1, 2, 3])),
    recipe("no-solution", |_| (5, vec![2, 4, 2, 4, 6])),
    recipe("tail-above-the-total", |_| (100, vec![1, 2, 3])),
    recipe("smallest-tail", |_| (1, vec![3, 2, 1, 2])),
    recipe("shortest-between-longer", |_| (4, vec![1, 1, 1, 1, 9, 2, 2, 9, 1, 2, 1])),
    recipe("after-a-piece-too-long", |_| (3, vec![1, 50, 1, 1, 1, 50])),
    recipe("largest-pieces", |_| (BILLION, vec![1_000_000; 2000])),
    recipe("largest-pieces-off-by-one", |_| (BILLION - 1, vec![1_000_000; 2000])),
    recipe("best-at-the-largest-sum", |_| {
        (BILLION, [vec![500_000; 2000], vec![1_000_000; 1000]].concat())
    }),
    recipe("many-ties", |r| (20, r.values(1000, 1..=3))),
    recipe("full-random", |r| (1_500_007, r.values(2_000_000, 1..=1990))),
    recipe("full-mixed-lengths", |r| (30_000, r.mixed_lengths(2_000_000))),
    recipe("full-all-ones", |_| (1_000_000, vec![1; 2_000_000])),
    recipe("full-no-solution", |r| (900_000_001, r.evens(2_000_000))),
    recipe("full-long-answer", |r| (BILLION, r.values(2_000_000, 1..=1990))),
    recipe("full-whole-array", |_| (BILLION, vec![500; 2_000_000])),
    recipe("full-best-at-the-start", long_pieces_first),
    recipe("full-best-at-the-end", |r| reversed(long_pieces_first(r))),
    recipe("large-sum-needs-one-more", |_| {
        (BILLION, [vec![1_000_000; 999], vec![999_999, 1]].concat())
    }),
    recipe("large-sum-over-by-one", |_| {
        (BILLION, [vec![1_000_000; 999], vec![999_999, 2]].concat())
    }),
    recipe("short-pieces-after-a-large-sum", |_| {
        (3, [vec![1_000_000; 1999], vec![2, 2, 1, 1, 1]].concat())
    }),
    recipe("only-the-first-piece", |_| (3, vec![3, 1, 1])),
    recipe("only-the-last-piece", |_| (3, vec![1, 3])),
    recipe("one-piece-among-near-misses", |_| (5, vec![4, 2, 4, 5, 6, 1, 3])),
    recipe("one-piece-after-a-pair", |_| (5, vec![1, 4, 5])),
    recipe("later-run-a-piece-shorter", |_| (6, vec![2, 2, 2, 7, 1, 3, 3])),
    recipe("first-run-a-piece-shorter", |_| (6, vec![3, 3, 7, 2, 2, 2])),
    recipe("long-run-after-near-misses", |_| {
        (9, vec![2, 2, 2, 2, 2, 10, 8, 10, 1, 1, 1, 1, 2, 2, 2])
    }),
];

const WORKLOADS: &[Workload] = &[
    Workload { name: "uniform", k: 1_234_567, values: |r, n| r.values(n, 1..=1990) },
    Workload { name: "mixed-lengths", k: 40_000, values: Random::mixed_lengths },
    Workload { name: "wide-window", k: 900_000_001, values: |r, n| r.values(n, 1..=1990) },
    Workload { name: "no-solution", k: 1_234_567, values: Random::evens },
    Workload { name: "constant", k: BILLION, values: |_, n| vec![1; n] },
];

/// Later runs reach the sum of the first pieces too, but with far more pieces.
fn long_pieces_first(random: &mut Random) -> (i64, Vec<i64>) {
    let best = random.values(60, 900_000..=1_000_000);
    (best.iter().sum(), [best, random.values(1_999_940, 1..=1000)].concat())
}
