//! The work behind `scripts/judge.sh` and `scripts/bench.sh`. `scripts/README.md` is the manual.

pub mod attempts;
pub mod bench;
pub mod build;
pub mod cases;
pub mod contestant;
pub mod folder;
pub mod input;
pub mod judge;
pub mod languages;
pub mod layout;
pub mod options;
pub mod plan;
pub mod processes;
pub mod random;
pub mod report;
pub mod runner;
pub mod shrink;
pub mod stress;
pub mod system;
pub mod tasks;
pub mod text;
pub mod verdict;
pub mod warden;

use std::fmt::Display;
use std::fs::{self, File};
use std::io::Write;
use std::os::fd::AsFd;
use std::path::Path;

/// An error means that grading could not go on. It is one line for the user.
pub type Result<T> = std::result::Result<T, String>;

/// For `map_err`: says what could not be done to `path`.
pub fn cannot<'a, E: Display>(verb: &'a str, path: &'a Path) -> impl Fn(E) -> String + 'a {
    move |error| format!("cannot {verb} {}: {error}", text::show(path))
}

/// Prints a line. Unlike `println!`, it neither panics on a closed pipe nor takes a stream that is
/// not open for writing to be a success.
pub fn say(line: impl Display) -> Result<()> {
    let out = std::io::stdout().as_fd().try_clone_to_owned().map(File::from);
    out.and_then(|mut out| out.write_all(format!("{line}\n").as_bytes()))
        .map_err(|error| format!("cannot write to standard output: {error}"))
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
