//! A task as a user names it: one of the built-in ones, or any other.

use super::{choices, BuiltIn, BUILT_IN};
use crate::basics::files::from_here;
use crate::basics::text::{escape, fold, judge_script, list, shell_word};
use crate::build::languages;
use crate::Result;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::Command;

/// With `.out` after it, a name must fit the 255 bytes of a file's.
const LONGEST: usize = 251;

#[derive(Clone)]
pub struct Task {
    pub name: String,
    pub built_in: Option<&'static BuiltIn>,
}

/// Two tasks are the same by whichever name they are called, and however it is typed.
impl PartialEq for Task {
    fn eq(&self, other: &Task) -> bool {
        self.key() == other.key()
    }
}

impl Task {
    /// Any name will do that `NAME.in` can bear, unless it is that of a source. A built-in task
    /// gets its own spelling, in lower case.
    pub fn new(name: &str) -> Result<Task> {
        let folded = fold(name);
        let built_in = BUILT_IN.into_iter().find(|task| task.names.contains(&folded.as_str()));
        if built_in.is_some() {
            return Ok(Task { name: folded, built_in });
        }
        let named = Task { name: name.into(), built_in: None };
        let is_odd = |letter: char| letter == '/' || letter == '\u{fffd}' || letter.is_control();
        let is_no_file =
            ["", ".", ".."].contains(&name) || name.contains(is_odd) || name.len() > LONGEST;
        if is_no_file || languages::of(name.as_ref()).is_some() {
            return Err(named.unknown());
        }
        Ok(named)
    }

    /// All that the task is called. The crate's name comes first.
    pub fn names(&self) -> Vec<&str> {
        self.built_in.map_or(vec![&self.name], |task| task.names.into())
    }

    /// What all the spellings of one task share.
    fn key(&self) -> String {
        fold(self.built_in.map_or(self.name.as_str(), |task| task.name()))
    }

    pub fn is_called(&self, word: &str) -> bool {
        self.names().iter().any(|name| fold(name) == fold(word))
    }

    /// This task as `tasks` spell it, if it is one of them.
    pub fn among<'a>(&self, tasks: &'a [Task]) -> Option<&'a Task> {
        tasks.iter().find(|task| *task == self)
    }

    /// Each of `tasks` once, by the name that comes first.
    pub fn distinct(tasks: impl IntoIterator<Item = Task>) -> Vec<Task> {
        let mut seen: HashSet<String> = HashSet::new();
        tasks.into_iter().filter(|task| seen.insert(task.key())).collect()
    }

    /// The folder of the task's crate. A name that fits several is an error.
    pub fn crate_folder(&self, root: &Path) -> Result<PathBuf> {
        match &self.crates(root)[..] {
            [] => Err(self.unknown()),
            [only] => Ok(only.clone()),
            several => Err(self.fits_several(several, root)),
        }
    }

    /// The crates that the name fits, by the rule of `vendor.sh` and `submit.sh`.
    fn crates(&self, root: &Path) -> Vec<PathBuf> {
        if let Some(task) = self.built_in {
            return vec![root.join(task.name())];
        }
        let mut bash = Command::new("bash");
        bash.args(["-c", r#". "$0" && crates_called "$1""#]).arg(root.join("scripts/common.sh"));
        let found = bash.arg(&self.name).output().map(|ran| ran.stdout).unwrap_or_default();
        String::from_utf8_lossy(&found).lines().map(|folder| root.join(folder)).collect()
    }

    /// Names the `crates`, and gives the command that grades each.
    fn fits_several(&self, crates: &[PathBuf], root: &Path) -> String {
        let folders: Vec<&Path> = crates.iter().map(|folder| from_here(folder)).collect();
        let name = shell_word(&self.name);
        let mut error = format!(
            "'{}' fits several crates: {}; name the tests and the source of one:",
            self.name,
            list(&folders, ", ")
        );
        for folder in folders {
            error += &format!(
                "\n  {} {name} --tests {name}={} --solution {}",
                judge_script(root),
                shell_word(folder.join("samples")),
                shell_word(folder.join("src/main.rs"))
            );
        }
        error
    }

    /// The built-in task, as only those can make inputs.
    pub fn generator(&self, root: &Path) -> Result<&'static BuiltIn> {
        match self.built_in {
            Some(task) => Ok(task),
            None if !self.crates(root).is_empty() => {
                Err(format!("{} has no generator of inputs; these have: {}", self.name, choices()))
            }
            None => Err(format!("{}; only those three have a generator", self.choose())),
        }
    }

    /// Says that there is no such task, and what may have been meant.
    fn unknown(&self) -> String {
        let path = Path::new(&self.name);
        let advice = if path.exists() || languages::of(path).is_some() {
            "put --solution before a program, and --tests before a folder of tests"
        } else {
            "any other needs a crate of its name, or --tests and --solution"
        };
        format!("{}; {advice}", self.choose())
    }

    fn choose(&self) -> String {
        format!("unknown task '{}': choose from {}", escape(self.name.as_bytes()), choices())
    }
}
