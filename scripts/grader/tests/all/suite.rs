//! The built-in suite: its oracles are right, its cases are valid, and wrong solutions fail it.

use crate::common::{programs, root, run, Folder};
use grader::cli::judge::CommandLine;
use grader::commands::stress::inputs::random_input;
use grader::find::work;
use grader::judge::contestant::Contestant;
use grader::judge::referee::Referee;
use grader::model::settings::Comparison;
use grader::model::tasks::input::Input;
use grader::model::tasks::random::Random;
use grader::model::tasks::{BuiltIn, Task, BILLION, BUILT_IN};
use grader::model::verdict::Verdict::{self, Ac, Mle, Re, Tle, Wa};
use grader::run::{Job, Limits, Runner, MEGABYTE};
use std::fs::File;
use std::process::Command;
use std::time::Duration;

fn task(name: &str) -> &'static BuiltIn {
    Task::new(name).unwrap().built_in.unwrap()
}

#[test]
fn random_inputs_are_valid_and_the_oracles_agree_with_brute_force() {
    let mut random = Random(1);
    for task in BUILT_IN {
        let mut solvable = 0;
        for round in 0..6000 {
            let input =
                random_input(task, if round < 30 { 4000 } else { 1 + round % 40 }, &mut random);
            assert_eq!(task.validate(&input), Ok(()), "{input}");
            assert_eq!((task.oracle)(&input), (task.brute_force)(&input), "{input}");
            solvable += usize::from((task.oracle)(&input) > 0);
        }
        assert!((3000..5900).contains(&solvable), "{}: {solvable}", task.name());
    }
}

#[test]
fn the_validator_knows_each_bound() {
    let broken = [
        ("longsumk", 1, vec![], "N"),
        ("longsumk", 1, vec![0; 1_000_001], "N"),
        ("longsumk", BILLION + 1, vec![1], "K"),
        ("longsumk", 1, vec![-1], "a value"),
        ("longsumk", 1, vec![BILLION, 1], "a sum"),
        ("kite", 0, vec![1], "K"),
        ("kite", 1, vec![0], "a value"),
        ("kite", 1, vec![1_000_001], "a value"),
        ("kite", 1, vec![1_000_000; 2001], "a sum"),
        ("icecream", 1001, vec![1], "K"),
        ("icecream", 1, vec![-1, BILLION, 1, -BILLION], "a sum"),
        ("icecream", 1, vec![1, -BILLION, -1, BILLION], "a sum"),
    ];
    for (name, k, values, what) in broken {
        assert!(task(name).validate(&Input { k, values }).unwrap_err().starts_with(what));
    }
}

#[test]
fn each_case_is_valid_rightly_answered_and_what_its_name_says() {
    let folder = Folder::new();
    for task in BUILT_IN {
        let submission = programs::submission(task);
        for recipe in task.recipes {
            let (name, input) = (recipe.name, recipe.make());
            assert_eq!(task.validate(&input), Ok(()), "{name}");
            let (n, best) = (input.values.len(), (task.oracle)(&input));
            // Brute force cannot manage a long case, but the submission can.
            let second_opinion = if n <= 5000 {
                (task.brute_force)(&input).to_string()
            } else {
                let file = File::open(folder.write("input", input.to_string())).unwrap();
                run(Command::new(submission).stdin(file)).exits(0).out
            };
            assert_eq!(second_opinion.trim(), best.to_string(), "{name}");

            let without = |range: std::ops::Range<usize>| {
                (task.oracle)(&Input { k: input.k, values: input.values[range].to_vec() })
            };
            assert_eq!(name.starts_with("full-"), n == task.bounds.n, "{name}");
            let holds = match name.trim_start_matches("full-") {
                "no-solution" | "one-child-all-zeros" => best == 0,
                "whole-array" | "all-zeros" => best == n,
                "long-answer" | "saved-by-the-last-day" | "all-ones" => best > 100_000,
                "best-at-the-start" => ![0, best].contains(&without(1..n)),
                "best-at-the-end" => ![0, best].contains(&without(0..n - 1)),
                // A long case must not reward a program that prints 0 or N.
                _ => n <= 5000 || (1..n).contains(&best),
            };
            assert!(holds, "{} {name}: {best}", task.name());
        }
    }
}

const EVERYWHERE: [(&str, Verdict); 17] = [
    ("none", Ac),
    ("misses-first", Wa),
    ("misses-last", Wa),
    ("misses-first-when-large", Wa),
    ("misses-last-when-large", Wa),
    ("never-the-whole-array", Wa),
    ("16-bit-values", Wa),
    ("16-bit-answer", Wa),
    ("float-sums", Wa),
    ("float-comparison", Wa),
    ("first-found", Wa),
    ("last-found", Wa),
    ("wrong-extreme", Wa),
    ("a-step-of-one-is-none", Wa),
    ("better-by-one-is-no-better", Wa),
    ("small-array", Re),
    ("quadratic", Tle),
];

/// Each mistake must earn its verdict on the first case that it fails.
fn check_mistakes(task: &'static BuiltIn, own: &[(&str, Verdict)]) {
    let runner = &Runner::new(env!("CARGO_BIN_EXE_grader").into()).unwrap();
    let command =
        CommandLine::read(vec![task.name().into(), "--io=stdio".into()], &root()).unwrap();
    let plan = &work(&command, &root()).unwrap().plans.remove(0);
    for &(mistake, declared) in EVERYWHERE.iter().chain(own) {
        let environment = vec![("TASK", task.name().into()), ("MISTAKE", mistake.into())];
        let time = Duration::from_secs(if declared == Tle { 1 } else { 60 });
        let limits = Limits { time, memory: 256 * MEGABYTE, ..Limits::LOOSE };
        let job = Job { command: vec![programs::mistakes().into()], environment, limits };
        let referee = &Referee::Comparison(Comparison::Lines);
        let contestant = Contestant { runner, job, plan, referee, file_names: Vec::new() };
        let mut verdicts =
            plan.cases.iter().map(|case| contestant.grade(&case.load().unwrap()).unwrap().verdict);
        assert_eq!(verdicts.find(|&verdict| verdict != Ac).unwrap_or(Ac), declared, "{mistake}");
    }
}

const OF_SUMS: [(&str, Verdict); 4] = [
    ("at-most-k", Wa),
    ("minus-one-for-none", Wa),
    ("table-by-sum", Mle),
    ("skips-what-shrinks-to-one", Wa),
];

#[test]
fn wrong_solutions_of_longsumk_earn_their_verdicts() {
    let zeros = [("drops-zeros", Wa), ("trims-leading-zeros", Wa), ("zero-budget-is-nothing", Wa)];
    check_mistakes(task("longsumk"), &[&OF_SUMS[..], &zeros].concat());
}

#[test]
fn wrong_solutions_of_kite_earn_their_verdicts() {
    check_mistakes(task("kite"), &[&OF_SUMS[..], &[("sums-up-to-a-billion", Wa)]].concat());
}

#[test]
fn wrong_solutions_of_icecream_earn_their_verdicts() {
    let own = ["drops-zeros", "drops-signs", "strictly-more", "sliding-window"];
    check_mistakes(task("icecream"), &own.map(|mistake| (mistake, Wa)));
}
