//! One module for each thing that the user can ask for. `grade` and `stress` share the `examiner`,
//! which builds each attempt and reports it.

pub mod bench;
mod examiner;
mod export;
mod grade;
pub mod stress;

use self::examiner::examine_each;
use crate::cli::judge::{CommandLine, Mode};
use crate::find;
use crate::run::Runner;
use crate::Result;
use std::ffi::OsString;
use std::path::Path;

/// `scripts/judge.sh`. Returns whether every case was accepted.
pub fn judge(arguments: Vec<OsString>, root: &Path, runner: &Runner) -> Result<bool> {
    let command = &CommandLine::read(arguments, root)?;
    let work = &find::work(command, root)?;
    match &command.mode {
        Mode::Grade => examine_each(command, work, root, runner, grade::attempt),
        Mode::Stress(options) => examine_each(command, work, root, runner, |examiner, source| {
            stress::attempt(examiner, source, options)
        }),
        Mode::Export(options) => {
            export::run(command, work, options)?;
            Ok(true)
        }
    }
}
