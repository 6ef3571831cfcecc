//! Shares the tests of a plain `--tests` among the tasks of a run, or says how to.

use super::places::{Place, Places};
use super::{Test, TestFolder};
use crate::find::belongs::Tasks;
use crate::find::{kind::Why, Work};
use crate::tasks::Named;
use crate::text::{list, shell_word, show};
use crate::Result;
use std::collections::HashMap;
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
    let own_folders = takers.iter().filter_map(|task| places.folder_of(task));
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
                let remedies = remedies(tasks, takers, &places, folder, &test.input);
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

/// What the user can do about `input`, which cannot be placed. Each remedy is on a new line.
fn remedies(
    tasks: &Tasks,
    takers: &[Named],
    places: &Places,
    folder: &TestFolder,
    input: &Path,
) -> String {
    let mut remedies = String::new();
    for task in takers {
        let name = &task.name;
        let mut own = places.folder_of(task).or_else(|| places.folder_that_bears(task, folder));
        if own.is_none() && takers.len() == 1 && input.iter().count() > 1 {
            // The task may be misspelt, or its folder may be called otherwise.
            remedies += &format!("\n  no folder in {} is called {name}", show(&folder.top));
            own = input.iter().next().map(Path::new);
        }
        let path = folder.top.join(own.unwrap_or(name.as_ref()));
        let option = match tasks.named.len() {
            1 => format!("--tests {}", shell_word(&path)),
            _ => own_tests_option(tasks, task, &path),
        };
        remedies += &match own {
            Some(_) => format!("\n  if {name}'s tests are those in {}, use {option}", show(&path)),
            None => format!("\n  move {name}'s tests into {}, and use {option}", show(&path)),
        };
    }
    if let [task] = takers {
        remedies += &remedy_if_all_is_its(tasks, task, &folder.top);
    }
    remedies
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
