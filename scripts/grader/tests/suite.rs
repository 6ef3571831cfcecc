//! The built-in suite: its oracles are right, its cases are valid, and wrong solutions fail it.

mod common;

use common::{root, rustc, Folder};
use grader::oracle::{answer, brute_force};
use grader::random::Random;
use grader::runner::{Limits, Runner, MEGABYTE};
use grader::task::{Input, Task, BILLION, TASKS};
use grader::verdict::Verdict::{self, Ac, Mle, Re, Tle, Wa};
use grader::verdict::{Contestant, OUTPUT_LIMIT};
use grader::{cases, stress, suite};
use std::path::Path;
use std::time::Duration;

#[test]
fn the_oracles_agree_with_brute_force() {
    let mut random = Random(1);
    for task in TASKS {
        let mut solvable = 0;
        for round in 0..6000 {
            let mut input = stress::small_input(task, &mut random);
            // The solvers' tests also use the oracles outside the statements.
            if round % 3 == 0 {
                input.values.iter_mut().for_each(|value| *value /= 2);
                input.k /= 2;
            }
            assert_eq!(answer(task, &input), brute_force(task, &input), "{task:?} on {input}");
            solvable += usize::from(answer(task, &input) > 0);
        }
        assert!((3000..5900).contains(&solvable), "{task:?}: {solvable}");
    }
}

#[test]
fn the_validator_knows_each_bound() {
    let broken = [
        (Task::LongSumK, 1, vec![], "N"),
        (Task::LongSumK, 1, vec![0; 1_000_001], "N"),
        (Task::LongSumK, BILLION + 1, vec![1], "K"),
        (Task::LongSumK, 1, vec![-1], "a value"),
        (Task::LongSumK, 1, vec![BILLION, 1], "a sum"),
        (Task::Kite, 0, vec![1], "K"),
        (Task::Kite, 1, vec![0], "a value"),
        (Task::Kite, 1, vec![1_000_001], "a value"),
        (Task::Kite, 1, vec![1_000_000; 2001], "a sum"),
        (Task::IceCream, 1001, vec![1], "K"),
        (Task::IceCream, 1, vec![-1, BILLION, 1, -BILLION], "a sum"),
        (Task::IceCream, 1, vec![1, -BILLION, -1, BILLION], "a sum"),
    ];
    for (task, k, values, what) in broken {
        assert!(task.validate(&Input { k, values }).unwrap_err().starts_with(what));
    }
}

#[test]
fn each_case_is_valid_and_is_what_its_name_says() {
    for task in TASKS {
        for recipe in suite::recipes(task) {
            let (name, input) = (recipe.0, recipe.make());
            assert_eq!(task.validate(&input), Ok(()), "{name}");
            let (n, best) = (input.values.len(), answer(task, &input));
            let without = |range: std::ops::Range<usize>| {
                answer(task, &Input { k: input.k, values: input.values[range].to_vec() })
            };
            assert_eq!(name.starts_with("full-"), n == task.bounds().n, "{name}");
            let holds = match name.trim_start_matches("full-") {
                "no-solution" => best == 0,
                "whole-array" => best == n,
                "long-answer" | "saved-by-the-last-day" => best > 100_000,
                "best-at-the-start" => ![0, best].contains(&without(1..n)),
                "best-at-the-end" => ![0, best].contains(&without(0..n - 1)),
                _ => n > 5000 || best == brute_force(task, &input),
            };
            assert!(holds, "{task:?} {name}: {best}");
        }
    }
}

const EVERYWHERE: [(&str, Verdict); 14] = [
    ("none", Ac),
    ("misses-first", Wa),
    ("misses-last", Wa),
    ("misses-first-when-large", Wa),
    ("misses-last-when-large", Wa),
    ("never-the-whole-array", Wa),
    ("16-bit-values", Wa),
    ("16-bit-answer", Wa),
    ("float-sums", Wa),
    ("first-found", Wa),
    ("last-found", Wa),
    ("wrong-extreme", Wa),
    ("small-array", Re),
    ("quadratic", Tle),
];

/// Each mistake must earn its verdict on the first case that it fails.
fn check_mistakes(program: &Path, task: Task, own: &[(&str, Verdict)]) {
    let (folder, runner) =
        (Folder::new(), Runner::new(env!("CARGO_BIN_EXE_grader").into()).unwrap());
    let suite = cases::built_in(task, &root()).unwrap();
    let suite: Vec<_> = suite.iter().map(|case| case.load().unwrap()).collect();
    for &(mistake, declared) in EVERYWHERE.iter().chain(own) {
        let line = format!("TASK={} MISTAKE={mistake} exec '{}'", task.name(), program.display());
        folder.executable(mistake, &line);
        let time = Duration::from_secs(if declared == Tle { 1 } else { 60 });
        let limits = Limits { time, memory: 256 * MEGABYTE, file: OUTPUT_LIMIT };
        let contestant =
            Contestant { runner: &runner, program: folder.0.join(mistake), limits, files: None };
        let mut verdicts =
            suite.iter().map(|(input, answer)| contestant.grade(input, answer).unwrap().verdict);
        assert_eq!(verdicts.find(|&verdict| verdict != Ac).unwrap_or(Ac), declared, "{mistake}");
    }
}

#[test]
fn wrong_solutions_earn_their_verdicts() {
    let program = rustc(&root().join("scripts/grader/tests/programs/mistakes.rs"), "mistakes");
    let sums = [("at-most-k", Wa), ("minus-one-for-none", Wa), ("table-by-sum", Mle)];
    let zeros = [("drops-zeros", Wa), ("trims-leading-zeros", Wa), ("zero-budget-is-nothing", Wa)];
    check_mistakes(&program, Task::LongSumK, &[sums, zeros].concat());
    check_mistakes(&program, Task::Kite, &[&sums[..], &[("sums-up-to-a-billion", Wa)]].concat());
    let own = ["drops-zeros", "drops-signs", "strictly-more", "sliding-window"];
    check_mistakes(&program, Task::IceCream, &own.map(|mistake| (mistake, Wa)));
}
