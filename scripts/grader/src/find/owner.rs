//! Whose task a test or an attempt is. A path names a task if the task's name is a word of it.

use super::header;
use super::test_folder::TestFolder;
use crate::tasks::{choices, Named, Task, TASKS};
use crate::Result;
use std::cmp::Reverse;
use std::path::{Path, PathBuf};

pub const OTHER_TASK: &str = "it is named after another task";

#[derive(Default)]
pub struct Owner {
    /// The tasks on the command line.
    pub given: Vec<Named>,
    /// The names that paths are searched for.
    known: Vec<Named>,
    /// The tasks whose tests lie as in the PDP archive, such as `add/add.in1`.
    archived: Vec<Named>,
    /// The tasks that the tests are named after, or else the one that their folder is. With no
    /// such folder, all the built-in ones.
    tested: Vec<Named>,
    /// The task that the inputs and subfolders at the top of that folder agree on.
    main: Option<Named>,
}

impl Owner {
    /// It knows the `given` tasks, the built-in ones, and those in the headers of `attempts`.
    pub fn new(given: &[Named], tests: Option<&TestFolder>, attempts: &[PathBuf]) -> Owner {
        let mut certain = given.to_vec();
        for task in TASKS {
            certain.extend(task.names.iter().flat_map(|name| Named::new(name)));
        }
        let mut owner = Owner { given: given.into(), known: certain.clone(), ..Owner::default() };
        let Some(tests) = tests else {
            return Owner { tested: TASKS.map(Task::named).into(), ..owner };
        };

        owner.archived = tests.meant().filter_map(in_archive).collect();
        owner.archived.dedup();
        owner.known.extend(attempts.iter().filter_map(|attempt| header::task_in(attempt)));
        let tops = tests.inputs.iter().flat_map(|(input, _)| input.iter().next());
        owner.main = only(&owner.named_in(tops.map(Path::new)));
        // One pupil's `TASK: test` must not take `test1.in` from the class. So a header's name
        // stays known only where the tests are divided among tasks, the given one too.
        let tested = owner.named_in(tests.meant());
        let is_divided = tested.len() > 1 && given.iter().all(|task| tested.contains(task));
        owner.known = if is_divided { [certain, tested].concat() } else { certain };

        owner.tested = owner.named_in(tests.meant());
        if owner.tested.is_empty() {
            owner.tested.extend(owner.near(&tests.top));
        }
        owner
    }

    /// The tasks whose submissions to grade.
    pub fn tasks(&self) -> Result<&Vec<Named>> {
        let tasks = [&self.given, &self.tested].into_iter().find(|tasks| !tasks.is_empty());
        tasks.ok_or(format!("cannot tell which task the tests are for: name one of {}", choices()))
    }

    /// The task of `attempt`, from the first of these that names one: the command line, its path,
    /// all the tests, its header, and the top of the tests' folder.
    pub fn task_of(&self, attempt: &Path) -> Option<Named> {
        let header = header::task_in(attempt);
        let found = self.near(attempt).or(only(&self.tested));
        // The attempt opens its files as its own header spells them, not as a classmate's does.
        let found = found.filter(|task| task.built_in.is_some() || header.as_ref() != Some(task));
        self.given.first().cloned().or(found).or(header).or(self.main.clone())
    }

    /// Whether `inner`, a path below a folder of tests or attempts, names a task outside `tasks`.
    /// Only beside an archived task is `big/big.in1` another task's; else it may be a group of tests.
    pub fn is_foreign(&self, inner: &Path, tasks: &[Named]) -> bool {
        let is_archived = tasks.iter().any(|task| self.archived.contains(task));
        let known = [tasks, &self.known, if is_archived { &self.archived } else { &[] }].concat();
        in_path(inner, &known).is_some_and(|task| !tasks.contains(&task))
    }

    /// The names that the command line and the attempt's file give `task`, or else all its names.
    pub fn file_names(&self, task: &Named, attempt: &Path) -> Vec<String> {
        let own = in_path(attempt.file_name().unwrap_or_default().as_ref(), &self.known);
        let mut names = task.names();
        let given = Some(task).filter(|_| !self.given.is_empty());
        let is_chosen = |name: &&str| own.iter().chain(given).any(|by| by.name == *name);
        if names.iter().any(is_chosen) {
            names.retain(is_chosen);
        }
        names.into_iter().map(String::from).collect()
    }

    /// The tasks that any of `paths` names, each once, and by its first name.
    fn named_in<'a>(&self, paths: impl Iterator<Item = &'a Path>) -> Vec<Named> {
        let found: Vec<Named> = paths.filter_map(|path| in_path(path, &self.known)).collect();
        let mut tasks: Vec<Named> = Vec::new();
        for task in &self.known {
            if !tasks.contains(task) && found.contains(task) {
                tasks.push(task.clone());
            }
        }
        tasks
    }

    /// The task that `path`, its folder or the folder above that is named after.
    fn near(&self, path: &Path) -> Option<Named> {
        let path = path.canonicalize().unwrap_or(path.into());
        path.iter().rev().take(3).find_map(|part| in_path(part.as_ref(), &self.known))
    }
}

/// The one of `known` that `path` names, as in `kite.in7` or `my_kite2/a.cpp`. The last part counts
/// first, and in it the earliest and longest name.
fn in_path(path: &Path, known: &[Named]) -> Option<Named> {
    for part in path.iter().rev() {
        let part = part.to_string_lossy().to_lowercase();
        let found = known.iter().filter_map(|task| Some((place_in(&part, task)?, task)));
        let first = found.min_by_key(|(place, task)| (*place, Reverse(task.name.len())));
        if let Some((_, task)) = first {
            return Some(task.clone());
        }
    }
    None
}

fn in_archive(input: &Path) -> Option<Named> {
    let name = input.parent()?.file_name()?.to_str()?;
    let number = input.file_name()?.to_str()?.strip_prefix(name)?.strip_prefix(".in")?;
    number.parse::<u32>().ok().and(Named::new(name).ok())
}

/// Where the name of `task` first stands in `text` with no letter on either side.
fn place_in(text: &str, task: &Named) -> Option<usize> {
    let name = task.name.to_lowercase();
    let mut places = text.match_indices(&name).map(|(place, _)| place);
    places.find(|&place| {
        !text[..place].ends_with(char::is_alphabetic)
            && !text[place + name.len()..].starts_with(char::is_alphabetic)
    })
}

fn only(tasks: &[Named]) -> Option<Named> {
    tasks.first().filter(|_| tasks.len() == 1).cloned()
}
