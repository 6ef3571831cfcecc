//! Shares the tests of a plain `--tests` among the tasks of a run, or says how to.

use super::places::{Place, Places};
use super::{Test, TestFolder};
use crate::find::belongs::Tasks;
use crate::find::{kind::Why, Work};
use crate::tasks::Named;
use crate::text::{list, shell_word, show};
use crate::Result;
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

/// By the name of each of the `takers`, its tests. The others are left out, each with its reason,
/// unless one cannot be placed.
pub fn among<'a>(
    tasks: &Tasks,
    takers: &[Named],
    folder: &'a TestFolder,
    work: &mut Work,
) -> Result<HashMap<String, Vec<&'a Test>>> {
    let places = Places::new(&tasks.named, takers, folder);
    let own_folders = takers.iter().filter_map(|task| places.folders_of(task)).flatten();
    let own_folders: Vec<PathBuf> = own_folders.map(|own| folder.top.join(own)).collect();
    let mut shares: HashMap<String, Vec<&Test>> = HashMap::new();
    for test in &folder.tests {
        let (place, path) = (places.of_test(&test.input), folder.top.join(&test.input));
        if let Place::Of(task) = place {
            if let Some(taker) = task.among(takers) {
                shares.entry(taker.name.clone()).or_default().push(test);
                continue;
            }
        }
        let why = match (place, &test.answer) {
            (Place::Unknown, _) if folder.is_sure(test) => {
                let remedies = remedies(tasks, takers, &places, folder);
                return Err(format!("cannot tell whose test {} is{remedies}", show(&path)));
            }
            (_, Err(fault)) => Why::Other(format!("it {fault}")),
            (Place::Of(task), _) if tasks.named.contains(task) => {
                Why::Other(format!("{} has a --tests of its own", task.name))
            }
            (Place::Of(_), _) => Why::OtherTest,
            _ => Why::Other(format!("it is outside {}", list(&own_folders, " and "))),
        };
        work.skipped_tests.push((path, why));
    }
    Ok(shares)
}

/// What the user can do about a test that cannot be placed. Each remedy is on a new line.
fn remedies(tasks: &Tasks, takers: &[Named], places: &Places, folder: &TestFolder) -> String {
    let mut remedies = String::new();
    let mut with_tests: Vec<&Path> = folder.sure_inputs().filter_map(outermost_folder).collect();
    with_tests.dedup();
    for task in takers {
        let name = &task.name;
        let own = places.folders_of(task).cloned();
        let own: BTreeSet<PathBuf> = own.unwrap_or_else(|| places.folders_that_bear(task, folder));
        if own.is_empty() && !with_tests.is_empty() {
            // The task may be misspelt, or its tests may be in any of these.
            let (top, there) = (show(&folder.top), list(&with_tests, ", "));
            remedies += &format!("\n  no folder in {top} is called {name}; it has {there}");
            if takers.len() == 1 {
                break;
            }
        }
        // To pick one of several folders would drop the tests in the others.
        let only = own.first().filter(|_| own.len() == 1);
        let path = folder.top.join(only.map_or(name.as_ref(), PathBuf::as_path));
        let option = match tasks.named.len() {
            1 => format!("--tests {}", shell_word(&path)),
            _ => own_tests_option(tasks, task, &path),
        };
        remedies += &match only {
            Some(_) => format!("\n  if {name}'s tests are those in {}, use {option}", show(&path)),
            None => format!("\n  move {name}'s tests into {}, and use {option}", show(&path)),
        };
    }
    if let [task] = takers {
        remedies += &remedy_if_all_is_its(tasks, task, &folder.top);
    }
    remedies
}

fn outermost_folder(input: &Path) -> Option<&Path> {
    input.parent()?.iter().next().map(Path::new)
}

/// It is on a new line.
pub fn remedy_if_all_is_its(tasks: &Tasks, task: &Named, top: &Path) -> String {
    let option = own_tests_option(tasks, task, top);
    format!("\n  if every test in {} is {}'s, use {option}", show(top), task.name)
}

/// `--tests TASK=FOLDER`, which needs the task on the command line too.
fn own_tests_option(tasks: &Tasks, task: &Named, folder: &Path) -> String {
    let name = shell_word(&task.name);
    let option = format!("--tests {name}={}", shell_word(folder));
    if tasks.are_implied {
        return format!("{name} {option}");
    }
    option
}
