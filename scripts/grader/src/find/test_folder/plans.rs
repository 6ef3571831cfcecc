//! Makes a task's plan of the tests that are its own.

use super::layout::RULE;
use super::{rules, Test, TestFolder};
use crate::basics::text::show;
use crate::model::cases::{self, Pair};
use crate::model::plan::Plan;
use crate::model::settings::Settings;
use crate::model::skipped::{Skipped, Why};
use crate::model::tasks::Task;
use std::collections::HashSet;
use std::path::Path;

pub struct Planned {
    /// It has no attempt yet, and may have no case.
    pub plan: Plan,
    /// An error for each test that it leaves out, though that was surely meant as one.
    pub faults: Vec<String>,
}

struct Broken<'a> {
    test: &'a Test,
    fault: String,
}

pub fn of(task: &Task, settings: &Settings, tests: &[&Test], folder: &TestFolder) -> Planned {
    let mut pairs: Vec<Pair> = Vec::new();
    let mut broken: Vec<Broken> = Vec::new();
    for test in tests {
        match test.answer(task.built_in.is_none()) {
            Ok(answer) => pairs.push(Pair { input: &test.input, answer }),
            Err(fault) => broken.push(Broken { test, fault }),
        }
    }
    // A lone `7.in` was surely meant as a test if its folder holds a whole one, at any depth.
    let with_pairs: HashSet<&Path> = pairs.iter().flat_map(|pair| pair.input.ancestors()).collect();
    let mut incomplete: Vec<Skipped> = Vec::new();
    let mut faults: Vec<String> = Vec::new();
    for Broken { test, fault } in broken {
        let path = folder.top.join(&test.input);
        if test.is_named_like_one() && (pairs.is_empty() || with_pairs.contains(test.folder())) {
            faults.push(format!("{} {fault}; {RULE}", show(&path)));
        }
        incomplete.push(Skipped { path, why: Why::Other(format!("it {fault}")) });
    }
    let plan = Plan {
        task: task.clone(),
        settings: settings.clone(),
        attempts: Vec::new(),
        cases: cases::of_files(&folder.top, &pairs),
        incomplete,
        // A built-in task has one right answer.
        rules: if task.built_in.is_none() { rules::find(tests, folder) } else { None },
    };
    Planned { plan, faults }
}
