//! Finds the files by which another judge would compare outputs. This judge does not read them.

use super::{Test, TestFolder};
use crate::basics::files::from_here;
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

/// Such a file for `tests`, if there is one.
pub fn find(tests: &[&Test], folder: &TestFolder) -> Option<PathBuf> {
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
    rules.into_iter().min().or_else(|| above(folder))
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
