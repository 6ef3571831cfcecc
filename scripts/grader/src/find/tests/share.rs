//! Shares a folder's tests among the tasks of a run.

use super::{cases, layout::RULE, Test, TestFolder};
use crate::find::belongs::{Places, Tasks};
use crate::find::folder::{lines, Skipped};
use crate::find::kind::Why;
use crate::plan::Plan;
use crate::tasks::Named;
use crate::text::show;
use crate::{Fault, Result};
use std::collections::HashMap;
use std::path::Path;

pub struct Shares<'a> {
    folder: &'a TestFolder,
    /// By the name of each task.
    tests: HashMap<&'a str, Vec<&'a Test>>,
    /// What looks like a test, but is no task's case.
    pub skipped: Vec<Skipped>,
}

impl<'a> Shares<'a> {
    /// A test that cannot be placed is an error if `must_place`. If not, every task takes it.
    pub fn of(folder: &'a TestFolder, tasks: &'a Tasks, must_place: bool) -> Result<Shares<'a>> {
        let places = Places::new(tasks, folder);
        let mut shares = Shares { folder, tests: HashMap::new(), skipped: folder.strays.clone() };
        for test in &folder.tests {
            let path = folder.top.join(&test.input);
            let owners: Vec<&Named> = match places.of_test(&test.input) {
                Ok(owner) => owner.into_iter().collect(),
                Err(_) if !must_place => tasks.named.iter().collect(),
                Err(_) if !test.is_meant() => Vec::new(),
                Err(remedy) => {
                    return Err(format!("cannot tell whose test {} is: {remedy}", show(&path)));
                }
            };
            if test.answer.is_ok() && owners.is_empty() {
                shares.skipped.push((path, Why::OtherTest));
            }
            for task in owners {
                shares.tests.entry(&task.name).or_default().push(test);
            }
        }
        Ok(shares)
    }

    /// A plan with at least one case, and no attempt yet. An incomplete input adds to `faults` if
    /// it lies among the task's tests: at the top, or else in a subfolder of the task's name.
    pub fn plan(&self, task: &Named, faults: &mut Vec<String>) -> Result<Plan, Fault> {
        let (top, tests) =
            (&self.folder.top, self.tests.get(&*task.name).map_or(&[][..], Vec::as_slice));
        let holds_tests = |folder: &&str| tests.iter().any(|test| test.is_dot_in(folder));
        let main_folder = [""].into_iter().chain(task.names()).find(holds_tests);
        let (mut inputs, mut answers): (Vec<&Path>, Vec<&Path>) = Default::default();
        let (mut incomplete, mut own_faults) = (Vec::new(), Vec::new());
        for test in tests {
            let path = top.join(&test.input);
            match &test.answer {
                Ok(answer) => {
                    inputs.push(&test.input);
                    answers.push(answer);
                }
                Err(fault) => {
                    if main_folder.is_some_and(|folder| test.is_dot_in(folder)) {
                        own_faults.push(format!("{} {fault}; {RULE}", show(&path)));
                    }
                    incomplete.push(path);
                }
            }
        }
        if inputs.is_empty() {
            let cause = format!("no tests for {} in {}: {RULE}", task.name, show(top));
            let no_tests = Fault { cause, details: lines(&self.skipped) };
            return Err(own_faults.pop().map_or(no_tests, Fault::from));
        }
        faults.extend(own_faults);
        let cases = cases::of(top, &inputs, &answers);
        Ok(Plan { task: task.clone(), attempts: Vec::new(), cases, incomplete })
    }
}
