//! Compilers and runtimes: finding one, and making its command line.

use crate::basics::files::cannot;
use crate::basics::text::{show, words_of};
use crate::run::Job;
use crate::Result;
use std::env;
use std::ffi::OsString;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

/// How the flags begin that choose a version of a language.
const DIALECT_FLAGS: [&str; 4] = ["-std=", "--std", "-ansi", "--edition"];
/// How the options begin that a path may follow at once, as in `-Ilib`.
const PATH_FLAGS: [&str; 5] = ["-I", "-i", "-L", "-B", "-F"];

/// A `{name}` in a tool's arguments, and what it stands for.
pub type Field = (&'static str, OsString);
/// Of two fields with one name, the first counts.
pub type Fields = [Field];

pub struct Tool {
    pub name: &'static str,
    /// The environment variable that may name another tool, with arguments.
    pub variable: &'static str,
    /// The environment variable whose words `{flags}` stands for.
    pub flags: Option<&'static str>,
    /// What to install to get it.
    pub package: &'static str,
    /// Words with fields. One with `{define}` is repeated for each symbol that is defined.
    pub arguments: &'static str,
    /// The variables to set for it, whose values may have fields too.
    pub environment: &'static [(&'static str, &'static str)],
}

impl Tool {
    /// The whole command, with `more` arguments after the tool's own.
    pub fn job(&self, more: &str, fields: &Fields, defines: &[&str]) -> Result<Job> {
        let mut words = self.program()?;
        let more = more.split_whitespace().filter(|word| !self.would_excuse_an_error(word));
        for argument in self.arguments.split_whitespace().chain(more) {
            if argument.contains("{define}") {
                let define = |symbol: &&str| argument.replace("{define}", symbol).into();
                words.extend(defines.iter().map(define));
            } else if argument == "{flags}" {
                words.extend(self.flags.into_iter().flat_map(words_of).map(OsString::from));
            } else {
                words.push(fill(argument, fields));
            }
        }
        let mut job = Job::of(words);
        for &(variable, value) in self.environment {
            job.environment.push((variable, fill(value, fields)));
        }
        Ok(job)
    }

    /// The tool's path, and the arguments that its variable carries.
    pub fn program(&self) -> Result<Vec<OsString>> {
        let mut words: Vec<OsString> = match env::var_os(self.variable) {
            Some(path) if is_executable(path.as_ref()) => vec![path],
            _ => words_of(self.variable).into_iter().map(OsString::from).collect(),
        };
        if words.is_empty() {
            words.push(self.name.into());
        }
        let name = Path::new(&words[0]);
        let Some(path) = find(name) else {
            return Err(format!("cannot find {}: {}", show(name), self.remedy()));
        };
        words[0] = absolute(&path)?.into();
        Ok(words)
    }

    pub fn remedy(&self) -> String {
        format!("install {}, or set {}", self.package, self.variable)
    }

    /// Whether `arguments` would choose a version of the language though the user has chosen one.
    pub fn would_overrule(&self, arguments: &str) -> bool {
        let is_dialect = |word: &str| DIALECT_FLAGS.iter().any(|flag| word.starts_with(flag));
        is_dialect(arguments) && self.users_arguments().iter().any(|word| is_dialect(word))
    }

    /// Whether `argument` would make a mere warning of what the user wants to be an error. Their
    /// flag may cover a family of warnings, and may come first, so the order cannot settle it.
    fn would_excuse_an_error(&self, argument: &str) -> bool {
        let Some(warning) = argument.strip_prefix("-Wno-error=") else { return false };
        for word in self.users_arguments() {
            let family =
                word.strip_prefix("-Werror").map(|rest| rest.trim_start_matches(['=', '-']));
            let covers_it = |family: &str| family == "all" || warning.starts_with(family);
            if word == "-pedantic-errors" || family.is_some_and(covers_it) {
                return true;
            }
        }
        false
    }

    /// Where to start it: in `folder`, unless an argument of the user's has the form of a path.
    pub fn place<'a>(&self, folder: &'a Path) -> &'a Path {
        for word in self.users_arguments() {
            let follows_a_flag = PATH_FLAGS.iter().any(|flag| word.starts_with(flag));
            if !word.starts_with('-') || word.contains(['/', '=', ',']) || follows_a_flag {
                return Path::new(".");
            }
        }
        folder
    }

    fn users_arguments(&self) -> Vec<String> {
        let carried = words_of(self.variable).into_iter().skip(1);
        carried.chain(self.flags.into_iter().flat_map(words_of)).collect()
    }
}

fn fill(argument: &str, fields: &Fields) -> OsString {
    let mut word = OsString::new();
    for (i, part) in argument.split(['{', '}']).enumerate() {
        // Every other part was between braces.
        match fields.iter().find(|(name, _)| i % 2 == 1 && *name == part) {
            Some((_, value)) => word.push(value),
            None => word.push(part),
        }
    }
    word
}

/// Where a shell would find `tool`.
fn find(tool: &Path) -> Option<PathBuf> {
    if tool.components().count() > 1 {
        return if is_executable(tool) { Some(tool.into()) } else { None };
    }
    let folders = env::var_os("PATH")?;
    env::split_paths(&folders).map(|folder| folder.join(tool)).find(|path| is_executable(path))
}

pub fn is_executable(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.is_file() && file.mode() & 0o111 != 0)
}

/// A program runs in a folder of its own, where a relative path would mislead.
pub fn absolute(path: &Path) -> Result<PathBuf> {
    Ok(env::current_dir().map_err(cannot("find", path))?.join(path))
}
