//! The work behind `scripts/judge.sh` and `scripts/bench.sh`. The scripts are the interface, and
//! `scripts/README.md` is their manual; these modules are public only for the tests.
//!
//! `grading` takes each attempt through five steps:
//!
//! 1. `find` the tests and the attempts, and the task of each;
//! 2. `build` the attempt with its language's tools;
//! 3. `run` it under limits;
//! 4. `judge` each answer, and score them;
//! 5. `report` the verdicts.
//!
//! `plan` holds what passes between them. `settings` reads a plan's limits and way to compare from
//! the command line, and `cases` names and selects its cases. `stress` hunts for a failing input,
//! `store` writes files, `bench` races the submissions, and `tasks` knows the three built-in tasks.
//! `options` and `text` serve all.

pub mod bench;
pub mod build;
pub mod cases;
pub mod find;
pub mod grading;
pub mod judge;
pub mod options;
pub mod plan;
pub mod report;
pub mod run;
pub mod settings;
pub mod store;
pub mod stress;
pub mod tasks;
pub mod text;

use self::text::show;
use std::fmt::{self, Display};
use std::fs::{self, File};
use std::io::Write;
use std::os::{fd::AsFd, unix::fs::MetadataExt};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// An error means that grading could not go on, and tells the user why.
pub type Result<T, E = String> = std::result::Result<T, E>;

/// Why an attempt cannot be graded. Its row in a class's table has room only for the cause.
#[derive(Debug)]
pub struct Fault {
    pub cause: String,
    /// Lines to go below the cause, each after a line break.
    pub details: String,
}

impl Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}{}", self.cause, self.details)
    }
}

impl From<String> for Fault {
    fn from(cause: String) -> Fault {
        Fault { cause, details: String::new() }
    }
}

impl From<Fault> for String {
    fn from(fault: Fault) -> String {
        fault.to_string()
    }
}

/// For `map_err`: says what could not be done to `path`.
pub fn cannot<'a, E: Display>(verb: &'a str, path: &'a Path) -> impl Fn(E) -> String + 'a {
    move |error| format!("cannot {verb} {}: {error}", show(path))
}

/// Prints a line. Unlike `println!`, it neither panics on a closed pipe nor takes a stream that is
/// not open for writing to be a success.
pub fn say(line: impl Display) -> Result<()> {
    let out = std::io::stdout().as_fd().try_clone_to_owned().map(File::from);
    out.and_then(|mut out| out.write_all(format!("{line}\n").as_bytes()))
        .map_err(|error| format!("cannot write to standard output: {error}"))
}

/// One that differs from run to run, and is short enough to type.
pub fn fresh_number() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() as u64 % 1_000_000)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(cannot("read", path))
}

/// Makes the file's folder too.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(cannot("create", folder))?;
    fs::write(path, contents).map_err(cannot("write", path))
}

/// Where `path` leads, or else `path` itself.
pub fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or(path.into())
}

/// The absolute `path`, as it is reached from the current folder if it lies below that.
pub fn from_here(path: &Path) -> &Path {
    path.strip_prefix(std::env::current_dir().unwrap_or_default()).unwrap_or(path)
}

/// It is the same for every name and link of one file.
pub fn identity(path: &Path) -> Option<(u64, u64)> {
    path.metadata().ok().map(|file| (file.dev(), file.ino()))
}
