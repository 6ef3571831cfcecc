//! Makes a task's plan of the tests that are its own.

use super::layout::RULE;
use super::{rules, Test, TestFolder};
use crate::basics::text::show;
use crate::model::cases;
use crate::model::plan::Plan;
use crate::model::settings::Settings;
use crate::model::skipped::{Skipped, Why};
use crate::model::tasks::Task;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The plan has no attempt yet, and may have no case. With it comes an error for each test that it
/// leaves out though that was surely meant as one.
pub fn of(
    task: &Task,
    settings: &Settings,
    tests: &[&Test],
    folder: &TestFolder,
) -> (Plan, Vec<String>) {
    let mut pairs: Vec<(&Path, PathBuf)> = Vec::new();
    let mut left_out: Vec<(&Test, String)> = Vec::new();
    for test in tests {
        match test.answer(task.built_in.is_none()) {
            Ok(answer) => pairs.push((&test.input, answer)),
            Err(fault) => left_out.push((test, fault)),
        }
    }
    // A lone `7.in` was surely meant as a test if its folder holds a whole one, at any depth.
    let with_pairs: HashSet<&Path> =
        pairs.iter().flat_map(|(input, _)| input.ancestors()).collect();
    let (mut incomplete, mut faults): (Vec<Skipped>, Vec<String>) = Default::default();
    for (test, fault) in left_out {
        let path = folder.top.join(&test.input);
        if test.is_named_like_one() && (pairs.is_empty() || with_pairs.contains(test.folder())) {
            faults.push(format!("{} {fault}; {RULE}", show(&path)));
        }
        incomplete.push((path, Why::Other(format!("it {fault}"))));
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
    (plan, faults)
}
