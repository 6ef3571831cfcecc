//! The longest run whose average is at least K.

use super::random::Random;
use super::{recipe, reversed, Bounds, BuiltIn, Group, Input, Recipe, Workload, BILLION};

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
    let mut longest = 0;
    for (_, day) in days {
        earliest = earliest.min(day);
        longest = longest.max(day - earliest);
    }
    longest
}

fn brute_force(input: &Input) -> usize {
    input.good_lengths(|sum, length| sum >= input.k * length).into_iter().max().unwrap_or(0)
}

const RECIPES: &[Recipe] = &[
    recipe("one-good-day", |_| (3, vec![3])),
    recipe("one-bad-day", |_| (3, vec![2])),
    recipe("whole-array", |_| (2, vec![1, 5, -1, 9])),
    recipe("no-solution", |_| (5, vec![4, -4, 0, 4, 4])),
    recipe("exactly-good-enough", |_| (3, vec![-9, 1, 5, 2, 4, -9])),
    recipe("short-by-one", |_| (3, vec![-9, 1, 5, 2, 3, -9])),
    recipe("across-a-deep-loss", |_| (1, vec![-9, 5, -100, 1, 98, -9, 2])),
    recipe("runs-of-zeros", |_| (1, vec![-9, 0, 0, 0, 6, 0, 0, -9, 0, 0])),
    recipe("largest-values", |_| (1000, vec![-BILLION, BILLION, -BILLION, BILLION - 1, 1])),
    recipe("large-values-short-by-one", |_| (1, vec![BILLION - 1, 3 - BILLION, 0])),
    recipe("many-ties", |r| (1, r.values(1000, -2..=3))),
    recipe("medium-walk", |r| (3, r.values(30_000, -1000..=1000))),
    recipe("medium-one-child", |r| (1, r.values(10_001, -100..=100))),
    recipe("full-one-child", |r| (1, r.values(500_000, -1000..=1000))),
    recipe("full-one-child-all-zeros", |_| (1, vec![0; 500_000])),
    recipe("full-falling", |r| (300, r.values(500_000, -1000..=1000))),
    recipe("full-swings", |r| (1000, r.swings(500_000, BILLION / 2))),
    recipe("full-no-solution", |_| (1000, vec![-2000; 500_000])),
    recipe("full-whole-array", |_| (1000, vec![1000; 500_000])),
    recipe("full-saved-by-the-last-day", |r| {
        (2, [r.values(499_999, -1000..=0), vec![200_000_000]].concat())
    }),
    recipe("full-best-at-the-start", good_days_first),
    recipe("full-best-at-the-end", |r| reversed(good_days_first(r))),
    recipe("short-by-one-after-a-large-loss", |_| (1, vec![-BILLION, 0])),
    recipe("large-sum-short-by-one", |_| (1000, vec![2000 - BILLION, BILLION - 1])),
    recipe("large-sum-exactly-good-enough", |_| {
        (1, [vec![-BILLION], vec![0; 100], vec![101]].concat())
    }),
    recipe("large-gain-lost-bit-by-bit", |_| {
        (1, [vec![BILLION], vec![0; 100], vec![102 - BILLION]].concat())
    }),
    recipe("only-the-first-day", |_| (3, vec![3, 2, 2])),
    recipe("only-the-last-day", |_| (3, vec![2, 3])),
    recipe("one-day-among-near-misses", |_| (5, vec![4, 4, 5, 4, 4])),
    recipe("later-run-a-day-longer", |_| (2, vec![2, 2, -9, 1, 2, 2, 2])),
    recipe("first-run-a-day-longer", |_| (2, vec![2, 2, 2, -9, 2, 2])),
    recipe("long-run-after-near-misses", |_| (3, vec![4, 1, 2, 2, 1, 3, 3, 3, 5, 2])),
];

const WORKLOADS: &[Workload] = &[
    Workload { name: "walk", k: 1, values: |r, n| r.values(n, -1000..=1000) },
    Workload { name: "falling", k: 331, values: |r, n| r.values(n, -1000..=1000) },
    Workload { name: "steep", k: 900, values: |r, n| r.values(n, -1000..=1000) },
    Workload { name: "swings", k: 1000, values: |r, n| r.swings(n, BILLION / 2) },
    Workload {
        name: "alternating",
        k: 1000,
        values: |_, n| [10_000_000, -10_000_000].repeat(n / 2),
    },
];

/// The first days are exactly good enough, and no later run makes up for the loss after them.
fn good_days_first(random: &mut Random) -> (i64, Vec<i64>) {
    let best = [9, 5].repeat(50_000);
    (7, [best, vec![-1_000_000], random.values(399_999, -1000..=900)].concat())
}
