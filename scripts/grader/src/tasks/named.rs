//! A task as a user names it: one of the built-in ones, or any other.

use super::{choices, Task, TASKS};
use crate::build::languages;
use crate::text::escape;
use crate::Result;
use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::process::Command;

/// With `.out` after it, a name must fit the 255 bytes of a file's.
const LONGEST: usize = 251;

#[derive(Clone)]
pub struct Named {
    pub name: String,
    pub built_in: Option<&'static Task>,
}

impl Named {
    /// Any name will do that `NAME.in` can bear, unless it is that of a source.
    pub fn new(name: &str) -> Result<Named> {
        let built_in = TASKS.into_iter().find(|task| task.names.contains(&name));
        let named = Named { name: name.into(), built_in };
        let is_odd = |letter: char| letter == '/' || letter == '\u{fffd}' || letter.is_control();
        let is_no_file =
            ["", ".", ".."].contains(&name) || name.contains(is_odd) || name.len() > LONGEST;
        if is_no_file || languages::of(name.as_ref()).is_some() {
            return Err(named.unknown());
        }
        Ok(named)
    }

    /// The task, built-in or among `others`, whose name is a word of `path`, as in `kite.in7` or
    /// `my_kite2/a.cpp`. The last part counts first, and in it the earliest and longest name.
    pub fn in_path(path: &Path, others: &[Named]) -> Option<Named> {
        let mut all = others.to_vec();
        for task in TASKS {
            all.extend(
                task.names.iter().map(|&name| Named { name: name.into(), built_in: Some(task) }),
            );
        }
        for part in path.iter().rev() {
            let part = part.to_string_lossy().to_lowercase();
            let found = all.iter().filter_map(|named| Some((named.place_in(&part)?, named)));
            if let Some((_, named)) =
                found.min_by_key(|(place, named)| (*place, Reverse(named.name.len())))
            {
                return Some(named.clone());
            }
        }
        None
    }

    /// Where the name first stands in `text` with no letter on either side.
    fn place_in(&self, text: &str) -> Option<usize> {
        let name = self.name.to_lowercase();
        let mut places = text.match_indices(&name).map(|(place, _)| place);
        places.find(|&place| {
            !text[..place].ends_with(char::is_alphabetic)
                && !text[place + name.len()..].starts_with(char::is_alphabetic)
        })
    }

    /// All that the task is called. The crate's name comes first.
    pub fn names(&self) -> Vec<&str> {
        self.built_in.map_or(vec![&self.name], |task| task.names.into())
    }

    pub fn is_same_task(&self, other: &Named) -> bool {
        self.names() == other.names()
    }

    /// Finds the crate by the rule of `vendor.sh` and `submit.sh`.
    pub fn crate_folder(&self, root: &Path) -> Result<PathBuf> {
        if let Some(task) = self.built_in {
            return Ok(root.join(task.name()));
        }
        let mut bash = Command::new("bash");
        bash.args(["-c", r#". "$0" && crate_of "$1""#]).arg(root.join("scripts/common.sh"));
        match bash.arg(&self.name).output() {
            Ok(found) if found.status.success() => {
                Ok(root.join(String::from_utf8_lossy(&found.stdout).trim_end_matches('\n')))
            }
            _ => Err(self.unknown()),
        }
    }

    pub fn generator(&self) -> Result<&'static Task> {
        self.built_in.ok_or_else(|| format!("{}; only those three have a generator", self.choose()))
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
