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
//! `plan` holds what passes between them. `stress` hunts for a failing input, `bench` races the
//! submissions, and `tasks` knows the three built-in tasks. `options` and `text` serve all.

pub mod bench;
pub mod build;
pub mod find;
pub mod grading;
pub mod judge;
pub mod options;
pub mod plan;
pub mod report;
pub mod run;
pub mod stress;
pub mod tasks;
pub mod text;

use self::text::show;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::Write;
use std::os::fd::AsFd;
use std::path::Path;
use std::time::SystemTime;

/// An error means that grading could not go on. Its first line gives the user the cause.
pub type Result<T> = std::result::Result<T, String>;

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

/// Writes among the user's tests. A file that differs becomes `NAME.bak`, or else `NAME.2.bak`.
pub fn save(path: &Path, contents: &[u8]) -> Result<()> {
    if fs::read(path).is_ok_and(|old| old == contents) {
        return Ok(());
    } else if path.is_file() {
        let ending = path.extension().unwrap_or_default().to_string_lossy();
        let (mut copy, mut count) = (path.with_extension(format!("{ending}.bak")), 1);
        while copy.symlink_metadata().is_ok() {
            count += 1;
            copy = path.with_extension(format!("{ending}.{count}.bak"));
        }
        fs::rename(path, &copy).map_err(cannot("keep a copy of", path))?;
        say(format!("note: {} differed, and is kept as {}", show(path), show(&copy)))?;
    }
    write(path, contents)
}
