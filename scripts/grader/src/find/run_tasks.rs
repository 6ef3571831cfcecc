//! Chooses the tasks of a run.

use super::names::TaskNames;
use super::test_folder::{layout::RULE, TestFolder};
use crate::basics::text::show;
use crate::cli::judge::CommandLine;
use crate::model::skipped::lines;
use crate::model::tasks::{choices, BuiltIn, Task, BUILT_IN};
use crate::Result;

const WHOSE_TESTS: &str = "cannot tell which task the tests are for";

/// The named tasks, or else those whose submissions are graded. With attempts and no task named,
/// there is none, and each attempt says its own.
pub fn choose(command: &CommandLine, tests: Option<&TestFolder>) -> Result<Vec<Task>> {
    if !command.tasks.is_empty() {
        return Ok(command.tasks.clone());
    }
    let grades_ours = command.solutions.is_empty();
    match tests {
        None if grades_ours => Ok(BUILT_IN.map(BuiltIn::task).into()),
        None => Ok(Vec::new()),
        Some(tests) if grades_ours => built_in_tasks_of(tests),
        Some(tests) => Err(format!("{}: {WHOSE_TESTS}: name the tasks", show(&tests.top))),
    }
}

/// The built-in tasks that `tests` are named after, or else the one that their folder is.
fn built_in_tasks_of(tests: &TestFolder) -> Result<Vec<Task>> {
    if tests.sure_inputs().next().is_none() {
        return Err(format!("no tests in {}: {RULE}{}", show(&tests.top), lines(&tests.strays)));
    }
    let known = TaskNames::of_run(&[], &[]);
    let top = tests.task_of_top(&known);
    let found: Vec<&Task> =
        tests.sure_inputs().filter_map(|input| known.of_test(input).or(top)).collect();
    let tasks = Task::distinct(known.tasks.iter().filter(|task| found.contains(task)).cloned());
    match known.near(&tests.top) {
        _ if !tasks.is_empty() => Ok(tasks),
        Some(task) => Ok(vec![task]),
        None => Err(format!("{WHOSE_TESTS}: name one of {}", choices())),
    }
}
