//! Finds the files by which another judge would compare outputs. This judge does not read them.

use super::{Test, TestFolder};
use crate::basics::files::{from_here, real};
use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

/// This lies beside a Kattis package's `data`, in which groups of tests nest to any depth.
const OF_KATTIS: &str = "problem.yaml";
/// Polygon and Kattis keep these at the top of a package, whose tests are often two folders down.
const OF_A_PACKAGE: [&str; 2] = ["problem.xml", OF_KATTIS];
/// Kattis's rules for a group of tests, DMOJ's, and the folders of CMS's checker.
const BESIDE_TESTS: [&str; 5] = ["testdata.yaml", "test_group.yaml", "init.yml", "check", "cor"];
/// How the name of a checker begins.
const OF_A_CHECKER: [&str; 3] = ["check.", "checker", "grader."];

/// Such a file for `tests`, if there is one.
pub fn find(tests: &[&Test], folder: &TestFolder) -> Option<PathBuf> {
    let ways: BTreeSet<&Path> = tests.iter().flat_map(|test| test.folder().ancestors()).collect();
    let mut rules: Vec<PathBuf> = Vec::new();
    for way in &ways {
        for entry in fs::read_dir(folder.top.join(way)).into_iter().flatten().flatten() {
            let name = entry.file_name();
            if holds_rules(&name) && !folder.paths.contains(&way.join(name)) {
                rules.push(entry.path());
            }
        }
    }
    rules.into_iter().min().or_else(|| above(folder, &ways))
}

fn holds_rules(name: &OsStr) -> bool {
    let name = name.to_string_lossy().to_lowercase();
    OF_A_PACKAGE.contains(&&*name)
        || BESIDE_TESTS.contains(&&*name)
        || OF_A_CHECKER.iter().any(|start| name.starts_with(start))
}

/// Outside the folder of tests, any other name may be that of the user's own file. Each of the
/// `ways` to the tests may be a link into a package.
fn above(folder: &TestFolder, ways: &BTreeSet<&Path>) -> Option<PathBuf> {
    let mut places: Vec<PathBuf> = Vec::new();
    for package in folder.real_top.ancestors().skip(1).take(2) {
        places.extend(OF_A_PACKAGE.map(|name| package.join(name)));
    }
    for way in ways {
        for outer in real(&folder.top.join(way)).ancestors() {
            if outer.file_name().is_some_and(|name| name.eq_ignore_ascii_case("data")) {
                places.push(outer.with_file_name(OF_KATTIS));
            }
        }
    }
    let file = places.iter().find(|place| place.is_file())?;
    Some(from_here(file).into())
}
