//! Finds the names of tasks in a path. A name counts as a whole word, however it is typed.

use crate::basics::files::real;
use crate::basics::text::fold;
use crate::model::tasks::{BuiltIn, Task, BUILT_IN};
use std::collections::HashMap;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::slice;

/// How many of the folders above a path may name its task. Those further up are the user's own.
pub const FOLDERS_ABOVE: usize = 2;

/// The names to look for, with their tasks. A search among a thousand is as quick as among three.
pub struct TaskNames {
    pub tasks: Vec<Task>,
    /// For a folded name, the first of the tasks that bears it.
    by_name: HashMap<String, usize>,
}

/// A folder that is called just as a task is.
pub struct TaskFolder<'a> {
    pub task: &'a Task,
    pub path: PathBuf,
}

impl TaskNames {
    fn new(tasks: Vec<Task>) -> TaskNames {
        let mut by_name: HashMap<String, usize> = HashMap::new();
        for (i, task) in tasks.iter().enumerate() {
            by_name.entry(fold(&task.name)).or_insert(i);
        }
        TaskNames { tasks, by_name }
    }

    /// Looks only for the `named` tasks, by each of their names.
    pub fn of_named(named: &[Task]) -> TaskNames {
        TaskNames::new(named.iter().flat_map(Task::names).flat_map(Task::new).collect())
    }

    /// Looks for the `named` tasks, then the built-in ones by each of their names, and then `more`.
    pub fn of_run(named: &[Task], more: &[Task]) -> TaskNames {
        let built_in = TaskNames::of_named(&BUILT_IN.map(BuiltIn::task)).tasks;
        TaskNames::new([named, &built_in, more].concat())
    }

    /// Whether a part of the path of an attempt bears one of the names of `task`.
    pub fn is_named_after(task: &Task, attempt: &Path) -> bool {
        TaskNames::of_named(slice::from_ref(task)).is_in(task, &attempt.with_extension(""))
    }

    /// The task in the innermost part of `path` that has one, as in `my_kite2/a`. A part with two of
    /// the `rivals` is no clue. The caller has taken off the file's ending, which is no name:
    /// `anna.c` is not for a task `C`.
    pub fn of_attempt(&self, path: &Path, rivals: &[Task]) -> Option<&Task> {
        for part in path.iter().rev() {
            let tasks = self.in_name(part);
            let rivals_in_it = tasks.iter().copied().filter(|task| rivals.contains(task)).cloned();
            if !tasks.is_empty() && Task::distinct(rivals_in_it).len() < 2 {
                return Some(tasks[0]);
            }
        }
        None
    }

    /// The task that `path` or a folder just above it is named after.
    pub fn near(&self, path: &Path) -> Option<Task> {
        self.of_attempt(&last_parts(path, 1 + FOLDERS_ABOVE), &self.tasks).cloned()
    }

    /// The first folder on the way to `folder` that is called just as a task is.
    pub fn outermost_in(&self, folder: &Path) -> Option<TaskFolder<'_>> {
        for (i, part) in folder.iter().enumerate() {
            let Some(name) = part.to_str() else { continue };
            let Some(&task) = self.by_name.get(&fold(name)) else { continue };
            if !is_kattis_group(part) {
                let path = folder.iter().take(i + 1).collect();
                return Some(TaskFolder { task: &self.tasks[task], path });
            }
        }
        None
    }

    /// The task of a test. All that is in a task's subfolder is its own. Elsewhere the innermost
    /// part counts, and in it the first task: `1-2.in` is the second test of a task `1`.
    pub fn of_test(&self, input: &Path) -> Option<&Task> {
        if let Some(folder) = self.outermost_in(input.parent()?) {
            return Some(folder.task);
        }
        self.in_path(&input.with_extension("")).first().copied()
    }

    /// Whether a part of `path` bears the name of `task`.
    pub fn is_in(&self, task: &Task, path: &Path) -> bool {
        self.in_path(path).contains(&task)
    }

    /// The tasks in a path among the tests, from its innermost part outwards.
    fn in_path(&self, path: &Path) -> Vec<&Task> {
        let parts = path.iter().rev().filter(|part| !is_kattis_group(part));
        parts.flat_map(|part| self.in_name(part)).collect()
    }

    /// The tasks in the name of one file or folder, from left to right. One that lies within a
    /// longer one does not count, so `sum2` is not `sum` as well.
    pub fn in_name(&self, name: &OsStr) -> Vec<&Task> {
        let name = fold(&name.to_string_lossy());
        let WordEdges { starts, ends } = word_edges(&name);
        let mut tasks: Vec<&Task> = Vec::new();
        let mut covered: usize = 0;
        for start in starts {
            for &end in ends.iter().rev() {
                if end <= start.max(covered) {
                    break;
                } else if let Some(&i) = self.by_name.get(&name[start..end]) {
                    tasks.push(&self.tasks[i]);
                    covered = end;
                }
            }
        }
        tasks
    }
}

struct WordEdges {
    starts: Vec<usize>,
    ends: Vec<usize>,
}

/// Where a word of `text` may start, and where it may end: not beside a further letter, and not
/// inside a number. So `kite2` holds `kite`, but `ask10` does not hold `ask1`.
fn word_edges(text: &str) -> WordEdges {
    let mut starts: Vec<usize> = Vec::new();
    let mut ends: Vec<usize> = Vec::new();
    let mut before = ' ';
    for (edge, after) in text.char_indices().chain([(text.len(), ' ')]) {
        let splits_a_number = before.is_ascii_digit() && after.is_ascii_digit();
        if !splits_a_number && !before.is_alphabetic() {
            starts.push(edge);
        }
        if !splits_a_number && !after.is_alphabetic() {
            ends.push(edge);
        }
        before = after;
    }
    WordEdges { starts, ends }
}

/// The last `count` parts of the path that `path` really has, without a file's ending. They are the
/// same from whichever folder the user has typed it.
pub fn last_parts(path: &Path, count: usize) -> PathBuf {
    let mut path = real(path);
    if !path.is_dir() {
        path.set_extension("");
    }
    path.iter().skip(path.iter().count().saturating_sub(count)).collect()
}

/// Kattis divides one task's tests between these two folders, so they are never tasks.
pub fn is_kattis_group(name: &OsStr) -> bool {
    name.eq_ignore_ascii_case("sample") || name.eq_ignore_ascii_case("secret")
}

/// The `kite` in `kite.in7` or `KITE.IN`.
pub fn dot_in_name(input: &Path) -> Option<String> {
    let file = input.file_name()?.to_string_lossy().to_ascii_lowercase();
    let (name, number) = file.trim_end_matches(".txt").rsplit_once(".in")?;
    if !number.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(name.into())
}
