//! The longest run with sum exactly K.

use super::random::Random;
use super::{recipe, reversed, Bounds, BuiltIn, Input, Recipe, Workload, BILLION};

pub static TASK: BuiltIn = BuiltIn {
    names: &["longsumk"],
    bounds: Bounds { n: 1_000_000, k: 0..=BILLION, value: 0..=BILLION, sum: BILLION },
    oracle,
    brute_force,
    recipes: RECIPES,
    workloads: WORKLOADS,
    k_met_by: |run| run.iter().sum(),
    groups: &[],
};

/// Searches the prefix sums for each end's earliest start.
fn oracle(input: &Input) -> usize {
    let sums = input.prefix_sums();
    let k = input.k;
    let mut longest = 0;
    for end in 1..sums.len() {
        let start = sums.partition_point(|&sum| sum < sums[end] - k);
        if sums[end] - sums[start] == k {
            longest = longest.max(end - start);
        }
    }
    longest
}

fn brute_force(input: &Input) -> usize {
    input.good_lengths(|sum, _| sum == input.k).into_iter().max().unwrap_or(0)
}

const RECIPES: &[Recipe] = &[
    recipe("one-day-that-fits", |_| (7, vec![7])),
    recipe("one-day-that-does-not", |_| (7, vec![8])),
    recipe("one-free-day", |_| (0, vec![0])),
    recipe("whole-array", |_| (6, vec![1, 2, 3])),
    recipe("no-solution", |_| (5, vec![2, 4, 2, 4, 6])),
    recipe("budget-above-the-total", |_| (100, vec![1, 2, 3])),
    recipe("zeros-on-both-sides", |_| (5, vec![9, 0, 0, 2, 0, 3, 0, 0, 0, 9, 5])),
    recipe("zero-budget-without-zeros", |_| (0, vec![3, 1, 2])),
    recipe("zero-budget", |_| (0, vec![0, 4, 0, 0, 0, 1, 0, 0])),
    recipe("longest-between-shorter", |_| (4, vec![4, 9, 1, 1, 1, 1, 9, 2, 2])),
    recipe("after-a-day-over-budget", |_| (3, vec![1, 50, 1, 1, 1, 50])),
    recipe("largest-price", |_| (BILLION, vec![0, BILLION, 0])),
    recipe("large-prices-off-by-one", |_| (BILLION - 1, vec![BILLION / 2, BILLION / 2])),
    recipe("many-ties", |r| (10, r.values(1000, 0..=3))),
    recipe("full-random", |r| (2_000_003, r.values(1_000_000, 0..=1990))),
    recipe("full-free-days", |r| (5000, r.mostly_zeros(1_000_000))),
    recipe("full-all-zeros", |_| (0, vec![0; 1_000_000])),
    recipe("full-zero-budget", |r| (0, r.values(1_000_000, 0..=9))),
    recipe("full-no-solution", |r| (450_000_001, r.evens(1_000_000))),
    recipe("full-long-answer", |r| (450_000_001, r.values(1_000_000, 0..=1990))),
    recipe("full-whole-array", |_| (BILLION, vec![1000; 1_000_000])),
    recipe("full-best-at-the-start", cheap_days_first),
    recipe("full-best-at-the-end", |r| reversed(cheap_days_first(r))),
    recipe("large-sum-over-by-one", |_| (BILLION - 1, vec![0, BILLION - 1, 1, 0, 0])),
    recipe("large-sum-short-by-one", |_| (BILLION, vec![BILLION - 2, 1, 0])),
    recipe("cheap-days-after-a-large-sum", |_| (3, vec![BILLION - 20, 2, 2, 1, 1, 1, 2, 9])),
    recipe("only-the-first-day", |_| (3, vec![3, 1, 1])),
    recipe("only-the-last-day", |_| (3, vec![1, 3])),
    recipe("one-day-among-near-misses", |_| (5, vec![4, 2, 4, 5, 6, 1, 3])),
    recipe("one-free-day-after-a-cheap-one", |_| (0, vec![1, 0])),
    recipe("later-run-a-day-longer", |_| (6, vec![3, 3, 7, 1, 2, 2, 2])),
    recipe("first-run-a-day-longer", |_| (6, vec![2, 2, 2, 7, 3, 3])),
    recipe("long-run-after-near-misses", |_| (9, vec![2, 2, 2, 2, 2, 10, 9, 1, 1, 1, 1, 2, 2, 2])),
];

const WORKLOADS: &[Workload] = &[
    Workload { name: "prices", k: 2_098_196, values: |r, n| r.values(n, 0..=999) },
    Workload { name: "free-days", k: 5000, values: Random::mostly_zeros },
    Workload { name: "wide-window", k: 450_000_001, values: |r, n| r.values(n, 0..=1990) },
    Workload { name: "no-solution", k: 1_234_567, values: Random::evens },
    Workload { name: "constant", k: BILLION, values: |_, n| vec![1000; n] },
];

/// Later runs reach the sum of the first days too, but in far fewer days.
fn cheap_days_first(random: &mut Random) -> (i64, Vec<i64>) {
    let best = random.values(5000, 1..=3);
    (best.iter().sum(), [best, random.values(995_000, 500..=1400)].concat())
}
