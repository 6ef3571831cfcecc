//! Shares a folder's tests among the tasks of a run, and makes each task's plan.

use super::layout::{holds_rules, RULE};
use super::{Test, TestFolder};
use crate::cases;
use crate::find::belongs::{Places, Tasks};
use crate::find::{folder::lines, kind::Why, Work};
use crate::plan::Plan;
use crate::tasks::Named;
use crate::text::show;
use crate::{Fault, Result};
use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

/// A task's tests, each with its answer or why it cannot be graded.
type Share<'a> = Vec<(&'a Test, Result<PathBuf>)>;

/// Adds a plan for each of `tasks`. If the user has not named them, they all take a test that
/// cannot be placed, and one that has no tests does not stop the others.
pub fn among(
    tasks: &Tasks,
    are_named: bool,
    folder: &TestFolder,
    work: &mut Work,
) -> Result<(), Fault> {
    let places = Places::new(tasks, folder);
    let mut shares: HashMap<&str, Share> = HashMap::new();
    work.skipped_tests.extend_from_slice(&folder.strays);
    work.files.extend(folder.paths.iter().map(|path| folder.top.join(path)));
    for test in &folder.tests {
        let path = folder.top.join(&test.input);
        let owners: Vec<&Named> = match places.of_test(&test.input) {
            Ok(owner) => owner.into_iter().collect(),
            Err(_) if !are_named => tasks.named.iter().collect(),
            Err(_) if !test.is_sure() => Vec::new(),
            Err(remedy) => Err(format!("cannot tell whose test {} is: {remedy}", show(&path)))?,
        };
        let answer = test.answer(owners.iter().all(|task| task.built_in.is_none()));
        match &answer {
            Err(fault) => work.skipped_tests.push((path, Why::Other(format!("it {fault}")))),
            Ok(_) if owners.is_empty() => work.skipped_tests.push((path, Why::OtherTest)),
            Ok(_) => {}
        }
        for task in owners {
            shares.entry(&task.name).or_default().push((test, answer.clone()));
        }
    }
    for task in &tasks.named {
        match plan(task, &shares.remove(&*task.name).unwrap_or_default(), folder, work) {
            Ok(plan) => work.plans.push(plan),
            Err(fault) if are_named || tasks.named.len() == 1 => return Err(fault),
            Err(fault) => work.faults.push(fault.into()),
        }
    }
    Ok(())
}

/// A plan with at least one case, and no attempt yet. An incomplete input is a fault if it lies
/// among the task's tests: at the top, or else in a subfolder of the task's name.
fn plan(task: &Named, tests: &Share, folder: &TestFolder, work: &mut Work) -> Result<Plan, Fault> {
    let holds_tests = |folder: &&str| tests.iter().any(|(test, _)| test.is_dot_in(folder));
    let main_folder = [""].into_iter().chain(task.names()).find(holds_tests);
    let (mut pairs, mut incomplete, mut faults) = (Vec::new(), Vec::new(), Vec::new());
    for (test, answer) in tests {
        let path = folder.top.join(&test.input);
        match answer {
            Ok(answer) => pairs.push((test.input.as_path(), answer.clone())),
            Err(fault) => {
                if main_folder.is_some_and(|folder| test.is_dot_in(folder)) {
                    faults.push(format!("{} {fault}; {RULE}", show(&path)));
                }
                incomplete.push(path);
            }
        }
    }
    if pairs.is_empty() {
        let cause = format!("no tests for {} in {}: {RULE}", task.name, show(&folder.top));
        let no_tests = Fault { cause, details: lines(&work.skipped_tests) };
        return Err(faults.pop().map_or(no_tests, Fault::from));
    }
    // Tasks that the user has not named may share an input.
    faults.retain(|fault| !work.faults.contains(fault));
    work.faults.extend(faults);
    // A built-in task has one right answer.
    let rules = if task.built_in.is_none() { rules_for(tests, folder) } else { None };
    let cases = cases::of_files(&folder.top, &pairs);
    Ok(Plan { task: task.clone(), attempts: Vec::new(), cases, incomplete, rules })
}

/// A file of another judge's rules, in any folder on the way to `tests`.
fn rules_for(tests: &Share, folder: &TestFolder) -> Option<PathBuf> {
    let ways: BTreeSet<&Path> =
        tests.iter().flat_map(|(test, _)| test.input.ancestors().skip(1)).collect();
    let mut rules: Vec<PathBuf> = Vec::new();
    for way in ways {
        for entry in fs::read_dir(folder.top.join(way)).into_iter().flatten().flatten() {
            let name = entry.file_name();
            if holds_rules(&name) && !folder.paths.contains(&way.join(name)) {
                rules.push(entry.path());
            }
        }
    }
    rules.into_iter().min()
}
