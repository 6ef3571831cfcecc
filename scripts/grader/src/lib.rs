//! The work behind `scripts/judge.sh` and `scripts/bench.sh`. `scripts/README.md` is the manual.

pub mod bench;
pub mod cases;
pub mod compile;
pub mod judge;
pub mod options;
pub mod oracle;
pub mod random;
pub mod runner;
pub mod stress;
pub mod suite;
pub mod system;
pub mod task;
pub mod verdict;
pub mod warden;

use std::fmt::Display;
use std::fs::File;
use std::io::Write;
use std::os::fd::AsFd;
use std::path::Path;

/// An error means that grading could not go on. It is one line for the user.
pub type Result<T> = std::result::Result<T, String>;

/// For `map_err`: says what could not be done to `path`.
pub fn cannot<'a, E: Display>(verb: &'a str, path: &'a Path) -> impl Fn(E) -> String + 'a {
    move |error| format!("cannot {verb} {}: {error}", path.display())
}

/// Prints a line. Unlike `println!`, it does not panic on a closed pipe.
pub fn say(line: impl Display) -> Result<()> {
    // `Stdout` itself takes a stream that is not open for writing to be a success.
    let out = std::io::stdout().as_fd().try_clone_to_owned().map(File::from);
    out.and_then(|mut out| out.write_all(format!("{line}\n").as_bytes()))
        .map_err(|error| format!("cannot write to standard output: {error}"))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    std::fs::read(path).map_err(cannot("read", path))
}

pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    std::fs::write(path, contents).map_err(cannot("write", path))
}
