//! Makes a task's plan of the tests that are its own.

use super::layout::RULE;
use super::{rules, Test, TestFolder};
use crate::cases;
use crate::command_line::CommandLine;
use crate::find::{folder::Skipped, kind::Why};
use crate::plan::Plan;
use crate::tasks::Task;
use crate::text::show;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The tests that cannot be graded.
#[derive(Default)]
pub struct LeftOut {
    pub tests: Vec<Skipped>,
    /// An error for each of those that was surely meant as a test.
    pub faults: Vec<String>,
}

/// The plan has no attempt yet, and may have no case.
pub fn of(
    task: &Task,
    command: &CommandLine,
    tests: &[&Test],
    folder: &TestFolder,
) -> (Plan, LeftOut) {
    let mut pairs: Vec<(&Path, PathBuf)> = Vec::new();
    let mut incomplete: Vec<(&Test, String)> = Vec::new();
    for test in tests {
        match test.answer(task.built_in.is_none()) {
            Ok(answer) => pairs.push((&test.input, answer)),
            Err(fault) => incomplete.push((test, fault)),
        }
    }
    // A lone `7.in` was surely meant as a test if its folder holds a whole one, at any depth.
    let with_pairs: HashSet<&Path> =
        pairs.iter().flat_map(|(input, _)| input.ancestors()).collect();
    let mut left_out = LeftOut::default();
    for (test, fault) in incomplete {
        let path = folder.top.join(&test.input);
        if test.is_named_like_one() && (pairs.is_empty() || with_pairs.contains(test.folder())) {
            left_out.faults.push(format!("{} {fault}; {RULE}", show(&path)));
        }
        left_out.tests.push((path, Why::Other(format!("it {fault}"))));
    }
    let plan = Plan {
        task: task.clone(),
        settings: command.settings_of(task).clone(),
        attempts: Vec::new(),
        cases: cases::of_files(&folder.top, &pairs),
        incomplete: left_out.tests.iter().map(|(path, _)| path.clone()).collect(),
        unread_rules: rules::advice(task, command, tests, folder),
    };
    (plan, left_out)
}
