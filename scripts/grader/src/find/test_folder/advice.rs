//! What the user can do when a plain `--tests` is not shared as they meant.

use super::places::Place;
use super::share::Sharing;
use crate::basics::files::real;
use crate::basics::text::{list, shell_word, show};
use crate::model::tasks::Task;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

impl Sharing<'_> {
    /// The remedies for a test that cannot be placed, each on a new line.
    pub fn advise_on_a_test(&self) -> String {
        let may_take_all = self.sharers.len() == 1 && !self.holds_a_class(&self.folder.top);
        let mut remedies = String::new();
        let mut with_tests: Vec<&Path> =
            self.folder.sure_inputs().filter_map(outermost_folder).collect();
        with_tests.dedup();
        for task in self.sharers {
            let own: BTreeSet<PathBuf> = match self.places.folders_of(task) {
                Some(own) => own.clone(),
                None => self.places.folders_that_bear(task, self.folder),
            };
            if own.is_empty() && !with_tests.is_empty() {
                // The task may be misspelt, or its tests may be in any of these.
                let top = show(&self.folder.top);
                let there = list(&with_tests, ", ");
                remedies +=
                    &format!("\n  no folder in {top} is called {}; it has {there}", task.name);
                if may_take_all {
                    break;
                }
            }
            remedies += &self.advise_one_folder(task, &own);
        }
        if may_take_all {
            remedies += &self.advise_the_whole_folder(&self.sharers[0]);
        }
        remedies
    }

    /// The remedy, on a new line, for the only sharer, `task`, when none of the tests is its own.
    pub fn advise_on_no_tests(&self, task: &Task) -> String {
        if self.holds_a_class(&self.folder.top) {
            return self.advise_one_folder(task, &BTreeSet::new());
        }
        self.advise_the_whole_folder(task)
    }

    /// Whether a class's folder is `folder`, or lies in it. No remedy gives a task such a folder,
    /// as everybody would then be graded on the tests that a pupil keeps.
    fn holds_a_class(&self, folder: &Path) -> bool {
        let folder = real(folder);
        self.command.solutions.iter().any(|top| top.is_dir() && real(top).starts_with(&folder))
    }

    /// The advice, on a new line, to give `task` one folder. Its tests seem to be in `own`.
    fn advise_one_folder(&self, task: &Task, own: &BTreeSet<PathBuf>) -> String {
        let option = |folder: &Path| match self.tasks {
            [_] => format!("--tests {}", shell_word(folder)),
            _ => self.own_tests_option(task, folder),
        };
        let name = &task.name;
        if let [only] = Vec::from_iter(own)[..] {
            let path = self.folder.top.join(only);
            if !self.holds_a_class(&path) {
                let place = show(&path);
                return format!(
                    "\n  if {name}'s tests are those in {place}, use {}",
                    option(&path)
                );
            }
        }
        // To pick one of several folders would drop the tests in the others.
        let path = self.folder.top.join(name);
        if self.holds_a_class(&path) {
            let own = option("FOLDER".as_ref());
            return format!(
                "\n  move {name}'s tests into a FOLDER outside the class, and use {own}"
            );
        }
        format!("\n  move {name}'s tests into {}, and use {}", show(&path), option(&path))
    }

    /// The advice, on a new line, to give `task` all the tests.
    fn advise_the_whole_folder(&self, task: &Task) -> String {
        let top = &self.folder.top;
        let option = self.own_tests_option(task, top);
        format!("\n  if every test in {} is {}'s, use {option}", show(top), task.name)
    }

    /// How a run of the one `task` can be made to forget the folders beside its own.
    pub fn advise_against_the_neighbours(&self, task: &Task) -> String {
        let first = self.places.folders_of(task).and_then(BTreeSet::first);
        let own: &Path = first.map_or(task.name.as_ref(), PathBuf::as_path);
        let path = self.folder.top.join(own);
        let option = self.own_tests_option(task, &path);
        let advice = format!("use {option} in place of --tests {}", shell_word(&self.folder.top));
        for input in self.folder.sure_inputs() {
            let is_the_tasks =
                matches!(self.places.of_test(input), Place::Of(owner) if owner == task);
            if is_the_tasks && !input.starts_with(own) {
                return format!("move {}'s tests into {}, and {advice}", task.name, show(&path));
            }
        }
        advice
    }

    /// `--tests TASK=FOLDER`, which needs the task on the command line too.
    fn own_tests_option(&self, task: &Task, folder: &Path) -> String {
        let name = shell_word(&task.name);
        let option = format!("--tests {name}={}", shell_word(folder));
        if self.command.tasks.is_empty() {
            return format!("{name} {option}");
        }
        option
    }
}

fn outermost_folder(input: &Path) -> Option<&Path> {
    input.parent()?.iter().next().map(Path::new)
}
