//! A command line: task names, and options as `--name value` or `--name=value`.

use crate::tasks::Named;
use crate::text::show;
use crate::Result;
use std::ffi::{OsStr, OsString};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::str::FromStr;

pub struct Options {
    /// It is empty if none was named.
    pub tasks: Vec<Named>,
    given: Vec<(String, OsString)>,
}

impl Options {
    /// Of two spaced lists, the options in `valued` take a value, and those in `flags` take none.
    pub fn parse(arguments: Vec<OsString>, valued: &str, flags: &str) -> Result<Options> {
        let mut options = Options { tasks: Vec::new(), given: Vec::new() };
        let mut arguments = arguments.into_iter();
        while let Some(argument) = arguments.next() {
            let word = argument.to_string_lossy().into_owned();
            let mut parts = argument.as_bytes().splitn(2, |&byte| byte == b'=');
            let name = String::from_utf8_lossy(parts.next().unwrap_or_default()).into_owned();
            if valued.split(' ').any(|known| known == name) {
                let attached = parts.next().map(|value| OsStr::from_bytes(value).to_owned());
                let value = attached.or_else(|| arguments.next()).filter(|value| !value.is_empty());
                let value = value.ok_or(format!("{name} needs a value"))?;
                options.given.push((name, value));
            } else if flags.split(' ').any(|known| known == word) {
                options.given.push((word, OsString::new()));
            } else if word.starts_with('-') {
                return Err(format!("unknown option '{word}'; try --help"));
            } else {
                options.tasks.push(Named::new(&word)?);
            }
        }
        Ok(options)
    }

    /// The options whose value is `TASK=VALUE` for `task`, each with only the VALUE. For `None`, the
    /// plain ones, whose value opens with none of the tasks.
    pub fn only_for(&self, task: Option<&Named>) -> Options {
        let mut given: Vec<(String, OsString)> = Vec::new();
        for (name, value) in &self.given {
            let (owner, value) = self.split_off_task(value);
            if owner == task {
                given.push((name.clone(), value.into()));
            }
        }
        Options { tasks: Vec::new(), given }
    }

    fn split_off_task<'a>(&self, value: &'a OsStr) -> (Option<&Named>, &'a OsStr) {
        let bytes = value.as_bytes();
        // A task's name may itself hold an equals sign.
        for sign in (0..bytes.len()).filter(|&i| bytes[i] == b'=') {
            let word = String::from_utf8_lossy(&bytes[..sign]);
            if let Some(task) = self.tasks.iter().find(|task| task.is_called(&word)) {
                return (Some(task), OsStr::from_bytes(&bytes[sign + 1..]));
            }
        }
        (None, value)
    }

    /// Every value given for `name`.
    pub fn paths(&self, name: &str) -> Vec<&Path> {
        self.given
            .iter()
            .filter(|(given, _)| given == name)
            .map(|(_, value)| value.as_ref())
            .collect()
    }

    /// The last value given for `name`.
    pub fn path(&self, name: &str) -> Option<&Path> {
        self.paths(name).pop()
    }

    pub fn has(&self, name: &str) -> bool {
        self.path(name).is_some()
    }

    /// The value of `name`, which must be `valid`. An error says that it takes `kind`.
    pub fn value<T: FromStr>(
        &self,
        name: &str,
        kind: &str,
        valid: fn(&T) -> bool,
    ) -> Result<Option<T>> {
        let Some(text) = self.path(name).map(show) else { return Ok(None) };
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
