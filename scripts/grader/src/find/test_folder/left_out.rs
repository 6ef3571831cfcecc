//! Says what no task takes from a plain `--tests`. Another task's folder gets one line in all.

use super::places::Places;
use super::{Test, TestFolder};
use crate::basics::text;
use crate::model::skipped::{Skipped, Why};
use crate::model::tasks::Task;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

/// What has become of a test.
#[derive(Clone, Copy, PartialEq)]
pub enum Fate<'a> {
    TakenBy(&'a Task),
    /// Its task is named, and takes its tests from another folder.
    OwnTests(&'a Task),
    OtherTask,
    Outside,
    /// It has no answer, and no task either.
    Unplaced,
}

pub struct Sorted<'a> {
    pub test: &'a Test,
    pub fate: Fate<'a>,
}

/// The strays of `tests`, and then the tests that are not taken, or the folders that stand for them.
pub fn list(sorted: &[Sorted], places: &Places, tests: &TestFolder) -> Vec<Skipped> {
    let own_folders: Vec<PathBuf> = places.own_folders().map(|own| tests.top.join(own)).collect();
    let own_folders = text::list(&own_folders, " and ");
    let uniform = uniform_folders(sorted);
    let mut named_folders: HashSet<&Path> = HashSet::new();
    let mut not_taken: Vec<Skipped> = Vec::new();
    for &Sorted { test, fate } in sorted {
        let outermost = folders_above(&test.input).filter(|folder| uniform.contains(folder)).last();
        let why = match (fate, outermost, &test.answer) {
            (Fate::TakenBy(_), ..) => continue,
            (_, Some(folder), _) if !named_folders.insert(folder) => continue,
            (_, None, Err(fault)) => format!("it {fault}"),
            (Fate::OwnTests(task), ..) => format!("{} has a --tests of its own", task.name),
            (Fate::OtherTask, None, _) => "it belongs to another task".into(),
            (Fate::OtherTask, Some(_), _) => "its tests belong to another task".into(),
            (_, None, _) => format!("it is outside {own_folders}"),
            (_, Some(_), _) => format!("its tests are outside {own_folders}"),
        };
        let path = tests.top.join(outermost.unwrap_or(&test.input));
        not_taken.push(Skipped { path, why: Why::Other(why) });
    }
    let mut left_out: Vec<Skipped> = Vec::new();
    for stray in &tests.strays {
        let inner = stray.path.strip_prefix(&tests.top).unwrap_or(&stray.path);
        let has_its_line = folders_above(inner).any(|folder| named_folders.contains(folder));
        // An `add.zip` may hold the tests that add lacks, wherever it lies.
        if !has_its_line || places.bears_a_sharers_name(inner) {
            left_out.push(stray.clone());
        }
    }
    left_out.extend(not_taken);
    left_out
}

/// The folders whose tests are all some other task's, and for the same reason.
fn uniform_folders<'a>(sorted: &[Sorted<'a>]) -> HashSet<&'a Path> {
    let mut first_fates: HashMap<&Path, Fate> = HashMap::new();
    let mut others: HashSet<&Path> = HashSet::new();
    for &Sorted { test, fate } in sorted {
        for folder in folders_above(&test.input) {
            let first = *first_fates.entry(folder).or_insert(fate);
            if fate != first || matches!(fate, Fate::TakenBy(_) | Fate::Unplaced) {
                others.insert(folder);
            }
        }
    }
    first_fates.into_keys().filter(|folder| !others.contains(folder)).collect()
}

/// The folders between the top and `path`, from the innermost outwards.
fn folders_above(path: &Path) -> impl Iterator<Item = &Path> {
    path.ancestors().skip(1).filter(|folder| *folder != Path::new(""))
}
