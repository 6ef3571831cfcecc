//! Splits a command line into task names, and options as `--name value` or `--name=value`.

use crate::basics::text::escape;
use crate::model::tasks::Task;
use crate::Result;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::str::FromStr;

/// A row in a script's table of options.
pub struct Known {
    pub name: &'static str,
    pub takes: Takes,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Takes {
    Nothing,
    Value,
    /// A value that may be one task's own, as in `--time-limit big=5`.
    ValueOfATask,
    /// The same, but the value is a path, which may hold a `=` of its own.
    PathOfATask,
}

/// An option as it was given.
#[derive(Clone)]
pub struct Given {
    pub known: &'static Known,
    /// This is empty if it takes nothing.
    pub value: OsString,
}

/// The options, in the order given.
#[derive(Default)]
pub struct Options {
    given: Vec<Given>,
}

pub struct Split {
    /// A task that is named twice is here once.
    pub tasks: Vec<Task>,
    pub options: Options,
}

pub fn split(arguments: Vec<OsString>, table: &'static [Known]) -> Result<Split> {
    let mut tasks: Vec<Task> = Vec::new();
    let mut options = Options::default();
    let mut arguments = arguments.into_iter();
    while let Some(argument) = arguments.next() {
        let word = argument.to_string_lossy();
        if !word.starts_with('-') {
            tasks.push(Task::new(untabbed(&word))?);
            continue;
        }
        let (name, attached) = split_at_equals(&argument);
        let known = table.iter().find(|known| known.name == name);
        let given = match (known, attached) {
            (Some(known), attached) if known.takes != Takes::Nothing => {
                let value = attached.or_else(|| arguments.next()).unwrap_or_default();
                if value.is_empty() {
                    return Err(format!("{name} needs a value"));
                }
                Given { known, value }
            }
            (Some(known), None) => Given { known, value: OsString::new() },
            _ => return Err(format!("unknown option '{word}'; try --help")),
        };
        options.given.push(given);
    }
    Ok(Split { tasks: Task::distinct(tasks), options })
}

/// A task's name without what Tab adds to a folder: `./kite/` is `kite`. Any other path stays whole.
fn untabbed(word: &str) -> &str {
    let name = word.strip_prefix("./").unwrap_or(word);
    let name = name.strip_suffix('/').unwrap_or(name);
    if name.is_empty() || name.contains('/') {
        return word;
    }
    name
}

/// What comes before the first `=` in `word`, and what follows it if there is one.
fn split_at_equals(word: &OsStr) -> (String, Option<OsString>) {
    let mut parts = word.as_bytes().splitn(2, |&byte| byte == b'=');
    let before = String::from_utf8_lossy(parts.next().unwrap_or_default()).into_owned();
    (before, parts.next().map(|after| OsStr::from_bytes(after).into()))
}

impl Options {
    /// The options whose value is `TASK=VALUE` for `task`, each with only the VALUE.
    pub fn own(&self, task: &Task) -> Options {
        let mut own = Options::default();
        for given in &self.given {
            if let Some(value) = given.value_for(task) {
                own.given.push(Given { known: given.known, value });
            }
        }
        own
    }

    /// The options whose value opens with none of `tasks`.
    pub fn plain(&self, tasks: &[Task]) -> Options {
        let mut given = self.given.clone();
        given.retain(|given| tasks.iter().all(|task| given.value_for(task).is_none()));
        Options { given }
    }

    /// Those that a task may have for itself.
    pub fn of_a_tasks_kind(&self) -> impl Iterator<Item = &Given> {
        let is_so = |takes: Takes| matches!(takes, Takes::ValueOfATask | Takes::PathOfATask);
        self.given.iter().filter(move |given| is_so(given.known.takes))
    }

    /// Every value given for `name`.
    pub fn all(&self, name: &str) -> Vec<&OsStr> {
        let mut values: Vec<&OsStr> = Vec::new();
        for given in &self.given {
            if given.known.name == name {
                values.push(&given.value);
            }
        }
        values
    }

    /// Of several values, the last counts.
    pub fn last(&self, name: &str) -> Option<&OsStr> {
        self.all(name).pop()
    }

    pub fn has(&self, name: &str) -> bool {
        self.last(name).is_some()
    }

    pub fn is_repeated(&self, name: &str) -> bool {
        self.all(name).len() > 1
    }

    pub fn path(&self, name: &str) -> Option<PathBuf> {
        self.last(name).map(PathBuf::from)
    }

    /// The value, as text that is safe to show.
    pub fn word(&self, name: &str) -> Option<String> {
        Some(escape(self.last(name)?.as_bytes()))
    }

    /// The value of `name`, which must be `valid`. An error says that it takes `kind`.
    pub fn parsed<T: FromStr>(
        &self,
        name: &str,
        kind: &str,
        valid: fn(&T) -> bool,
    ) -> Result<Option<T>> {
        let Some(word) = self.word(name) else { return Ok(None) };
        match word.parse() {
            Ok(value) if valid(&value) => Ok(Some(value)),
            _ => Err(format!("{name} takes {kind}, not '{word}'")),
        }
    }

    pub fn count(&self, name: &str) -> Result<Option<usize>> {
        self.parsed(name, "a whole number above 0", |&count| count > 0)
    }

    pub fn seed(&self) -> Result<Option<u64>> {
        self.parsed("--seed", "a whole number", |_| true)
    }
}

impl Given {
    /// The VALUE, if its value is `TASK=VALUE` for `task`.
    fn value_for(&self, task: &Task) -> Option<OsString> {
        match split_at_equals(&self.value) {
            (word, Some(value)) if task.is_called(&word) => Some(value),
            _ => None,
        }
    }
}
