//! Finds the files by which another judge would compare outputs. This judge does not read them.

use super::{Test, TestFolder};
use crate::command_line::CommandLine;
use crate::files::from_here;
use crate::tasks::Task;
use crate::text::{shell_word, show};
use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

/// Polygon and Kattis keep these at the top of a package, whose tests are up to two folders down.
const OF_A_PACKAGE: [&str; 2] = ["problem.xml", "problem.yaml"];
/// Kattis's rules for a group of tests, DMOJ's, and the folders of CMS's checker.
const BESIDE_TESTS: [&str; 5] = ["testdata.yaml", "test_group.yaml", "init.yml", "check", "cor"];
/// How the name of a checker begins.
const OF_A_CHECKER: [&str; 3] = ["check.", "checker", "grader."];

/// What to say of an output that differs, if `tests` come with such a file and the user has chosen no
/// way to compare. A built-in task has one right answer.
pub fn advice(
    task: &Task,
    command: &CommandLine,
    tests: &[&Test],
    folder: &TestFolder,
) -> Option<String> {
    let settings = command.settings_of(task);
    if task.built_in.is_some() || settings.comparison.is_some() || settings.checker.is_some() {
        return None;
    }
    let rules = show(&on_the_way_to(tests, folder).or_else(|| above(folder))?);
    let own = if command.tasks.len() > 1 { shell_word(&task.name) + "=" } else { String::new() };
    Some(format!(
        "{rules} may allow that: add --checker {own}PATH, --tolerance {own}1e-6, \
        --relative-tolerance {own}1e-6, or --compare {own}lines or {own}tokens"
    ))
}

fn on_the_way_to(tests: &[&Test], folder: &TestFolder) -> Option<PathBuf> {
    let ways: BTreeSet<&Path> = tests.iter().flat_map(|test| test.folder().ancestors()).collect();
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

fn holds_rules(name: &OsStr) -> bool {
    let name = name.to_string_lossy().to_lowercase();
    OF_A_PACKAGE.contains(&&*name)
        || BESIDE_TESTS.contains(&&*name)
        || OF_A_CHECKER.iter().any(|start| name.starts_with(start))
}

/// Outside the folder of tests, any other name may be that of the user's own file.
fn above(folder: &TestFolder) -> Option<PathBuf> {
    for package in folder.real_top.ancestors().skip(1).take(2) {
        for file in OF_A_PACKAGE.map(|name| package.join(name)) {
            if file.is_file() {
                return Some(from_here(&file).into());
            }
        }
    }
    None
}
