//! Whose test each one in a plain `--tests` is. `Places::of_test` has five rules, and the first that
//! fits a test decides. The manual shows them by example.

use super::layout::holds_a_layout;
use super::TestFolder;
use crate::find::names::{dot_in_name, is_kattis_group, TaskFolder, TaskNames};
use crate::model::tasks::Task;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

pub enum Place<'a> {
    /// The task is a named or a built-in one.
    Of(&'a Task),
    /// The test is in another folder, beside those of the tasks.
    Outside,
    Unknown,
}

/// A folder of tests beside a task's own. It is taken for another task, which is called as it is.
pub struct Neighbour {
    pub task: Task,
    pub folder: PathBuf,
}

pub struct Places<'a> {
    /// The named tasks that take their tests from this folder.
    sharers: &'a [Task],
    sharers_names: TaskNames,
    /// All the named tasks, and the built-in ones.
    known: TaskNames,
    /// The task that the folder of tests is itself called after.
    task_of_top: Option<Task>,
    /// By the name of each sharer that has any, its folders: the outermost that are called as it is.
    folders: HashMap<&'a str, BTreeSet<PathBuf>>,
    /// The folders that hold those. A test directly in one lies loose beside a task's folder.
    around: HashSet<PathBuf>,
    /// Each other folder of tests beside the tasks', and whether all its tests bear a task's name.
    other_folders: BTreeMap<PathBuf, bool>,
    /// The only sharer, if no folder or test bears its name.
    task_of_nameless_tests: Option<&'a Task>,
}

impl<'a> Places<'a> {
    pub fn new(named: &[Task], sharers: &'a [Task], tests: &TestFolder) -> Places<'a> {
        let known = TaskNames::of_run(named, &[]);
        let mut places = Places {
            sharers,
            sharers_names: TaskNames::of_named(sharers),
            task_of_top: tests.task_of_top(&known).cloned(),
            known,
            folders: HashMap::new(),
            around: HashSet::new(),
            other_folders: BTreeMap::new(),
            task_of_nameless_tests: None,
        };
        places.find_the_tasks_folders(tests);
        for input in tests.sure_inputs() {
            if let Some(other) = places.folder_beside_the_tasks(input) {
                let bears_a_name = places.known.of_test(input).is_some();
                *places.other_folders.entry(other.into()).or_insert(true) &= bears_a_name;
            }
        }
        if let [task] = sharers {
            let is_in_a_test = |input: &Path| places.known.is_in(task, &input.with_extension(""));
            let is_in_a_folder = !places.folders_that_bear(task, tests).is_empty();
            if !is_in_a_folder && !tests.sure_inputs().any(is_in_a_test) {
                places.task_of_nameless_tests = Some(task);
            }
        }
        places
    }

    /// Beside `max/`, a `sum/max/` may be a group of another task's tests, so it is none.
    fn find_the_tasks_folders(&mut self, tests: &TestFolder) {
        let depth = |folder: &PathBuf| folder.iter().count();
        let mut found: Vec<TaskFolder> =
            tests.folders().filter_map(|folder| self.known.outermost_in(folder)).collect();
        found.sort_by_key(|folder| depth(&folder.path));
        for TaskFolder { task, path: folder } in found {
            let Some(task) = task.among(self.sharers) else { continue };
            let own = self.folders.entry(task.name.as_str()).or_default();
            if own.first().map_or(true, |first| depth(first) == depth(&folder)) {
                self.around.extend(folder.ancestors().skip(1).map(PathBuf::from));
                own.insert(folder);
            }
        }
    }

    pub fn of_test(&self, input: &Path) -> Place<'_> {
        let folder = input.with_file_name("");
        // 1. It lies in a task's folder. If that is the whole folder of tests, it may still hold
        // those of another task of the run.
        if let Some(task) = &self.task_of_top {
            return Place::Of(self.sharers_names.of_test(input).unwrap_or(task));
        } else if let Some(TaskFolder { task, path: found }) = self.known.outermost_in(&folder) {
            let is_its_own = self.folders_of(task).map_or(true, |own| own.contains(&found));
            return if is_its_own { Place::Of(task) } else { Place::Unknown };
        }
        // 2. Every task has a folder, and it lies in another. If all the tests there bear a task's
        // name, they may be more of that task's.
        if self.folders.len() == self.sharers.len() {
            if let Some(other) = self.folder_beside_the_tasks(input) {
                let is_in_doubt = self.other_folders.get(other) == Some(&true)
                    && self.bears_a_sharers_name(input);
                return if is_in_doubt { Place::Unknown } else { Place::Outside };
            }
        }
        // 3. It bears a task's name. Beside `add/`, an `add2.in` may be another task's.
        if let Some(task) = self.known.of_test(input) {
            let Some(own) = self.folders_of(task) else { return Place::Of(task) };
            let is_exact = dot_in_name(input).is_some_and(|name| task.is_called(&name));
            let is_loose = own.iter().any(|own| own.parent() == input.parent());
            return if is_exact && is_loose { Place::Of(task) } else { Place::Unknown };
        }
        match self.task_of_nameless_tests {
            // 4. Nothing bears the only task's name, and it lies where one task's tests would.
            Some(task) if holds_a_layout(&folder) => Place::Of(task),
            // 5. Anything else would be a guess.
            _ => Place::Unknown,
        }
    }

    /// The outermost folder on the way to `input` that holds no task's folder.
    fn folder_beside_the_tasks<'p>(&self, input: &'p Path) -> Option<&'p Path> {
        input.ancestors().skip(1).take_while(|folder| !self.around.contains(*folder)).last()
    }

    /// The folders that are called just as `task` is, if it has any.
    pub fn folders_of(&self, task: &Task) -> Option<&BTreeSet<PathBuf>> {
        self.folders.get(task.among(self.sharers)?.name.as_str())
    }

    /// The folders of all the sharers.
    pub fn own_folders(&self) -> impl Iterator<Item = &PathBuf> {
        self.sharers.iter().filter_map(|task| self.folders_of(task)).flatten()
    }

    /// The outermost folders that have the name of `task` in their own, as `add-tests` has.
    pub fn folders_that_bear(&self, task: &Task, tests: &TestFolder) -> BTreeSet<PathBuf> {
        let bears_it = |folder: &&Path| self.known.is_in(task, folder);
        let mut outermost: BTreeSet<PathBuf> = BTreeSet::new();
        for folder in tests.folders() {
            outermost.extend(folder.ancestors().take_while(bears_it).last().map(PathBuf::from));
        }
        outermost
    }

    /// The folders of tests beside that of `task`, in the order of their paths.
    pub fn neighbours_of(&self, task: &Task, tests: &TestFolder) -> Vec<Neighbour> {
        if self.task_of_top.is_some() {
            return Vec::new();
        }
        let Some(own) = self.folders_of(task) else { return Vec::new() };
        let mut neighbours: Vec<Neighbour> = Vec::new();
        for folder in self.other_folders.keys() {
            let name = folder.file_name().unwrap_or_default();
            if own.iter().any(|own| own.parent() == folder.parent()) && !is_kattis_group(name) {
                if let Ok(task) = Task::new(&name.to_string_lossy()) {
                    neighbours.push(Neighbour { task, folder: tests.top.join(folder) });
                }
            }
        }
        neighbours
    }

    pub fn bears_a_sharers_name(&self, path: &Path) -> bool {
        self.sharers_names.of_test(path).is_some()
    }
}
