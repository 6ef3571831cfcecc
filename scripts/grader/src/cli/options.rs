//! Splits a command line into task names, and options as `--name value` or `--name=value`.

use crate::basics::text::show;
use crate::model::tasks::Task;
use crate::Result;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;
use std::str::FromStr;

/// Each option's name and value, in the order given.
#[derive(Default)]
pub struct Options(pub Vec<(String, OsString)>);

/// Of two spaced lists, the options in `valued` take a value, and those in `flags` take none. A task
/// that is named twice is returned once.
pub fn split(arguments: Vec<OsString>, valued: &str, flags: &str) -> Result<(Vec<Task>, Options)> {
    let (mut tasks, mut options) = (Vec::new(), Options::default());
    let mut arguments = arguments.into_iter();
    while let Some(argument) = arguments.next() {
        let word = argument.to_string_lossy().into_owned();
        let (name, attached) = split_at_equals(&argument);
        if is_among(valued, &name) {
            let value = attached.or_else(|| arguments.next()).filter(|value| !value.is_empty());
            let value = value.ok_or(format!("{name} needs a value"))?;
            options.0.push((name, value));
        } else if is_among(flags, &word) {
            options.0.push((word, OsString::new()));
        } else if word.starts_with('-') {
            return Err(format!("unknown option '{word}'; try --help"));
        } else {
            tasks.push(Task::new(untabbed(&word))?);
        }
    }
    Ok((Task::distinct(tasks), options))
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

/// Whether `name` is in the spaced list `names`.
pub fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|known| known == name)
}

/// What comes before the first `=` in `word`, and what follows it if there is one.
pub fn split_at_equals(word: &OsStr) -> (String, Option<OsString>) {
    let mut parts = word.as_bytes().splitn(2, |&byte| byte == b'=');
    let before = String::from_utf8_lossy(parts.next().unwrap_or_default()).into_owned();
    (before, parts.next().map(|after| OsStr::from_bytes(after).into()))
}

impl Options {
    /// Every value given for `name`.
    pub fn paths(&self, name: &str) -> Vec<PathBuf> {
        self.0.iter().filter(|(given, _)| given == name).map(|(_, value)| value.into()).collect()
    }

    /// The last value given for `name`.
    pub fn path(&self, name: &str) -> Option<PathBuf> {
        self.paths(name).pop()
    }

    pub fn has(&self, name: &str) -> bool {
        self.path(name).is_some()
    }

    /// The last value of `name`, which must be `valid`. An error says that it takes `kind`.
    pub fn value<T: FromStr>(
        &self,
        name: &str,
        kind: &str,
        valid: fn(&T) -> bool,
    ) -> Result<Option<T>> {
        let Some(text) = self.path(name).map(|value| show(&value)) else { return Ok(None) };
        let value = text.parse().ok().filter(valid);
        value.map(Some).ok_or(format!("{name} takes {kind}, not '{text}'"))
    }

    pub fn count(&self, name: &str) -> Result<Option<usize>> {
        self.value(name, "a whole number above 0", |&count| count > 0)
    }

    pub fn seed(&self) -> Result<Option<u64>> {
        self.value("--seed", "a whole number", |_| true)
    }
}
