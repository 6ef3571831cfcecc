//! Makes a task's plan of the tests that are its own.

use super::layout::RULE;
use super::{rules, Test, TestFolder};
use crate::cases;
use crate::find::{folder::lines, kind::Why, Work};
use crate::plan::Plan;
use crate::tasks::Named;
use crate::text::show;
use crate::{Fault, Result};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Adds a plan with all of `folder`, whatever the names in it.
pub fn add_whole(task: &Named, folder: &TestFolder, work: &mut Work) -> Result<(), Fault> {
    work.add_tests(folder);
    add(task, &folder.tests.iter().collect::<Vec<&Test>>(), folder, work)
}

/// Adds a plan with at least one case, and no attempt yet.
pub fn add(
    task: &Named,
    tests: &[&Test],
    folder: &TestFolder,
    work: &mut Work,
) -> Result<(), Fault> {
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
    let (mut left_out, mut faults): (Vec<PathBuf>, Vec<String>) = Default::default();
    for (test, fault) in incomplete {
        let path = folder.top.join(&test.input);
        if test.is_named_like_one() && (pairs.is_empty() || with_pairs.contains(test.folder())) {
            faults.push(format!("{} {fault}; {RULE}", show(&path)));
        }
        work.skipped_tests.push((path.clone(), Why::Other(format!("it {fault}"))));
        left_out.push(path);
    }
    if pairs.is_empty() {
        let cause = format!("no tests for {} in {}: {RULE}", task.name, show(&folder.top));
        let no_tests = Fault { cause, details: lines(&work.skipped_tests) };
        return Err(faults.pop().map_or(no_tests, Fault::from));
    }
    work.faults.extend(faults);
    work.plans.push(Plan {
        task: task.clone(),
        settings: work.settings.of(task),
        attempts: Vec::new(),
        cases: cases::of_files(&folder.top, &pairs),
        incomplete: left_out,
        // A built-in task has one right answer.
        rules: if task.built_in.is_none() { rules::find(tests, folder) } else { None },
    });
    Ok(())
}
