//! Shares the tests of a plain `--tests` among the tasks of a run, or says how to.

use super::left_out::{self, Fate, Sorted};
use super::places::{Place, Places};
use super::{Test, TestFolder};
use crate::basics::text::{list, shell_word, show};
use crate::model::skipped::Skipped;
use crate::model::tasks::Task;
use crate::Result;
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy)]
pub struct Sharing<'a> {
    /// The tasks of the run, and whether the command line names them.
    pub tasks: &'a [Task],
    pub are_named: bool,
    /// The tasks that share the folder, as they have no `--tests` of their own.
    pub sharers: &'a [Task],
}

/// Each sharer's tests, by its name.
pub type Shares<'a> = HashMap<String, Vec<&'a Test>>;

/// The shares, and all that is left out. A test that cannot be placed is an error.
pub fn among<'a>(sharing: Sharing, folder: &'a TestFolder) -> Result<(Shares<'a>, Vec<Skipped>)> {
    let places = Places::new(sharing.tasks, sharing.sharers, folder);
    let mut shares = Shares::new();
    let mut sorted: Vec<Sorted> = Vec::new();
    for test in &folder.tests {
        let fate = match places.of_test(&test.input) {
            Place::Of(task) => match task.among(sharing.sharers) {
                Some(sharer) => {
                    shares.entry(sharer.name.clone()).or_default().push(test);
                    Fate::Taken
                }
                None if sharing.tasks.contains(task) => Fate::OwnTests(task),
                None => Fate::OtherTask,
            },
            Place::Outside => Fate::Outside,
            Place::Unknown if folder.is_sure(test) => {
                let path = show(&folder.top.join(&test.input));
                let remedies = remedies(sharing, &places, folder);
                return Err(format!("cannot tell whose test {path} is{remedies}"));
            }
            Place::Unknown => Fate::Unplaced,
        };
        sorted.push(Sorted { test, fate });
    }
    Ok((shares, left_out::list(&sorted, &places, folder)))
}

/// What the user can do about a test that cannot be placed. Each remedy is on a new line.
fn remedies(sharing: Sharing, places: &Places, folder: &TestFolder) -> String {
    let sharers = sharing.sharers;
    let mut remedies = String::new();
    let mut with_tests: Vec<&Path> = folder.sure_inputs().filter_map(outermost_folder).collect();
    with_tests.dedup();
    for task in sharers {
        let name = &task.name;
        let own = places.folders_of(task).cloned();
        let own: BTreeSet<PathBuf> = own.unwrap_or_else(|| places.folders_that_bear(task, folder));
        if own.is_empty() && !with_tests.is_empty() {
            // The task may be misspelt, or its tests may be in any of these.
            let (top, there) = (show(&folder.top), list(&with_tests, ", "));
            remedies += &format!("\n  no folder in {top} is called {name}; it has {there}");
            if sharers.len() == 1 {
                break;
            }
        }
        // To pick one of several folders would drop the tests in the others.
        let only = own.first().filter(|_| own.len() == 1);
        let path = folder.top.join(only.map_or(name.as_ref(), PathBuf::as_path));
        let option = match sharing.tasks.len() {
            1 => format!("--tests {}", shell_word(&path)),
            _ => own_tests_option(sharing, task, &path),
        };
        remedies += &match only {
            Some(_) => format!("\n  if {name}'s tests are those in {}, use {option}", show(&path)),
            None => format!("\n  move {name}'s tests into {}, and use {option}", show(&path)),
        };
    }
    if let [task] = sharers {
        remedies += &advise_the_whole_folder(sharing, task, &folder.top);
    }
    remedies
}

fn outermost_folder(input: &Path) -> Option<&Path> {
    input.parent()?.iter().next().map(Path::new)
}

/// The advice, on a new line, to give `task` all the tests in `top`.
pub fn advise_the_whole_folder(sharing: Sharing, task: &Task, top: &Path) -> String {
    let option = own_tests_option(sharing, task, top);
    format!("\n  if every test in {} is {}'s, use {option}", show(top), task.name)
}

/// The advice, in a run of one task, to give it a folder of its own in place of the shared `tests`.
pub fn advise_its_own_folder(task: &Task, places: &Places, tests: &TestFolder) -> String {
    let first = places.folders_of(task).and_then(BTreeSet::first);
    let own: &Path = first.map_or(task.name.as_ref(), PathBuf::as_path);
    let path = tests.top.join(own);
    let advice = format!(
        "use --tests {}={} in place of --tests {}",
        shell_word(&task.name),
        shell_word(&path),
        shell_word(&tests.top)
    );
    for input in tests.sure_inputs() {
        let is_the_tasks = matches!(places.of_test(input), Place::Of(owner) if owner == task);
        if is_the_tasks && !input.starts_with(own) {
            return format!("move {}'s tests into {}, and {advice}", task.name, show(&path));
        }
    }
    advice
}

/// `--tests TASK=FOLDER`, which needs the task on the command line too.
fn own_tests_option(sharing: Sharing, task: &Task, folder: &Path) -> String {
    let name = shell_word(&task.name);
    let option = format!("--tests {name}={}", shell_word(folder));
    if !sharing.are_named {
        return format!("{name} {option}");
    }
    option
}
