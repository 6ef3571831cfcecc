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

    /// How many steps the search takes.
    pub fn steps(k: u32, values: &[i64]) -> usize {
        let (mut window, mut best) = (Window::default(), values.len() + 1);
        for batch in values.chunks(shared_io::BATCH) {
            window.push(&batch.iter().map(|&value| value as i32).collect::<Vec<_>>());
            best = search(&mut window, k, best);
        }
        window.steps
    }
}

const TASK: Task = Task {
    small: small::answer,
    fast: fast::answer,
    brute_force: |k, values| {
        testing::runs(values).filter(|run| run.sum == k).map(|run| run.length).min()
    },
    signed: false,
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
    TASK.check_every_place(3, 9, &[1, 0, 2]);
}

#[test]
fn extremes() {
    TASK.check(0, &[], 0);
    TASK.check(0, &[0; 3000], 1);
    TASK.check(0, &[1; 3000], 0);
    TASK.check(MAX, &[MAX; 3000], 1);
    TASK.check(MAX, &[MAX - 1; 3000], 0);
    TASK.check(3_000_000, &vec![1; 3_000_001], 3_000_000);
}

#[test]
fn a_sum_that_is_k_only_modulo_two_to_the_32_is_no_answer() {
    for zeros in (0..100).chain(900..1030) {
        let trap = [vec![MAX, MAX, 7], vec![0; 200], vec![MAX; 50]].concat();
        TASK.check(5, &[vec![0; zeros], vec![1; 5], vec![0; 100], trap].concat(), 5);
    }
}

#[test]
fn most_steps_are_skipped() {
    let mut random = Random(1);
    // Runs with sum K are everywhere, so a good best is soon found to slide by.
    let ties = random.values(100_000, 1..=3);
    // No run has an odd sum, so there is no best to slide by.
    let evens: Vec<_> = random.values(100_000, 1..=990).iter().map(|half| 2 * half).collect();
    // Every block has a run with sum K, but none beats the first.
    let periodic = [5, 5, 11].repeat(33_000);
    for &(k, values, most) in
        &[(200, &ties, 5000), (100_001, &evens, 40_000), (10, &periodic, 40_000)]
    {
        let steps = fast::steps(k, values);
        assert!((1..most).contains(&steps), "{} steps for K = {}", steps, k);
    }
}
