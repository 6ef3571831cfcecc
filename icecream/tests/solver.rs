//! Both solvers against brute force and each other, and the work that the fast one skips.

#[path = "../../shared-io/testing/mod.rs"]
mod testing;

use testing::{Random, Task, MAX};

#[allow(dead_code)]
mod small {
    include!("../src/main.rs");

    pub fn answer(source: Box<dyn std::io::Read>) -> usize {
        solve(&mut Reader::new(source)).unwrap()
    }
}

#[allow(dead_code)]
mod fast {
    include!("../examples/fast.rs");

    pub fn answer(source: Box<dyn std::io::Read>) -> usize {
        solve(&mut Reader::new(source)).unwrap()
    }

    /// How many of one batch's days are ruled out at once, when `best` is already known.
    pub fn ruled_out(k: i64, profits: &[i64], best: usize) -> usize {
        let mut ledger = Ledger::default();
        ledger.push(&profits.iter().map(|&profit| profit as i32).collect::<Vec<_>>(), k);
        last_days_below(ledger.sums(), &ledger.lows(profits.len() - best - 1))
    }
}

const TASK: Task = Task {
    small: small::answer,
    fast: fast::answer,
    brute_force: |k, values| {
        let good = testing::runs(values).filter(|run| run.sum >= k * run.length as i64);
        good.map(|run| run.length).max()
    },
    signed: true,
};

#[test]
fn the_samples() {
    TASK.check_samples(env!("CARGO_MANIFEST_DIR"));
}

#[test]
fn small_inputs_full_of_ties() {
    TASK.check_small_inputs();
}

#[test]
fn long_inputs_of_stretches_that_differ_wildly() {
    TASK.check_long_inputs();
}

#[test]
fn regular_inputs() {
    TASK.check_regular_inputs();
}

#[test]
fn the_only_run_at_every_place_around_a_batch_edge() {
    TASK.check_every_place(8, 0, &[8, 9, 7]);
}

#[test]
fn extremes() {
    TASK.check(0, &[], 0);
    TASK.check(0, &[0; 3000], 3000);
    TASK.check(0, &[1; 3000], 3000);
    TASK.check(MAX, &[MAX; 3000], 3000);
    TASK.check(MAX, &[MAX - 1; 3000], 0);
    TASK.check(3_000_000, &vec![1; 3_000_001], 0);
    let values = [vec![-MAX; 3000], vec![MAX; 2000]].concat();
    TASK.check(0, &values, 4000);
    TASK.check(MAX, &values, 2000);
}

#[test]
fn a_last_great_day_reaches_back_to_every_kind_of_low() {
    // A block of 64 days that falls by 1024 a day is the first not to fit in 16 bits.
    for &loss in &[1, 1023, 1024, 1025, 1 << 19] {
        for days in (0..130).chain(1000..1100) {
            TASK.check(0, &[vec![-loss; 1100], vec![loss * days]].concat(), days as usize + 1);
        }
    }
}

#[test]
fn days_are_ruled_out_many_at_a_time() {
    // One bar serves for all the days that are far below it.
    assert!(fast::ruled_out(300, &Random(1).values(1024, -1000..=1000), 500) >= 400);
    // On a steady fall each day is just below its own bar.
    assert_eq!(fast::ruled_out(1, &[0; 1024], 0), 64);
    assert_eq!(fast::ruled_out(1, &[1, 0].repeat(512), 1), 63);
}
