//! From a source file to a program, always afresh, with the flags that judges use.

use crate::runner::{Feed, Limits, Runner};
use crate::{cannot, say, Result};
use std::ffi::OsStr;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

/// The program, or the compiler's words.
pub type Built = std::result::Result<PathBuf, String>;

/// Compiles `source` with `flags` into the temporary program `name`. An executable is left as it is.
pub fn build(runner: &Runner, source: &Path, flags: &[&str], name: &str) -> Result<Built> {
    let source = std::env::current_dir().map_err(cannot("find", source))?.join(source);
    let details = source.metadata().map_err(cannot("read", &source))?;
    let (variable, default, usual): (&str, &str, &[&str]) =
        match source.extension().and_then(OsStr::to_str) {
            _ if !details.is_file() => return Err(format!("{} is not a file", source.display())),
            // The file's own name need not be a valid crate name.
            Some("rs") => ("RUSTC", "rustc", &["-O", "--crate-name", "main"]),
            Some("c") => ("CC", "cc", &["-O2", "-lm"]),
            Some("cpp" | "cc") => ("CXX", "c++", &["-O2"]),
            _ if details.permissions().mode() & 0o111 != 0 => return Ok(Ok(source)),
            _ => {
                let kinds = "a .rs, .c, .cpp or .cc file nor an executable";
                return Err(format!("{} is neither {kinds}", source.display()));
            }
        };
    let compiler = std::env::var_os(variable).unwrap_or(default.into());
    let program = runner.path(name);
    let mut command: Vec<&OsStr> =
        vec![&compiler, source.as_ref(), "-o".as_ref(), program.as_ref()];
    command.extend(usual.iter().chain(flags).map(OsStr::new));
    let run = runner.run(&command, Path::new("."), Feed::Nothing, Limits::LOOSE)?;
    let words = format!("{}\n{} ended with {}", run.stderr.trim_end(), default, run.status);
    Ok(if run.status.success() { Ok(program) } else { Err(words) })
}

/// Builds a student's attempt. Judges differ in their Rust edition, so a later one is tried too.
pub fn build_attempt(runner: &Runner, source: &Path) -> Result<Built> {
    let built = build(runner, source, &[], "attempt")?;
    if built.is_ok() || source.extension() != Some("rs".as_ref()) {
        return Ok(built);
    }
    let built = build(runner, source, &["--edition", "2021"], "attempt")?;
    if built.is_ok() {
        say("note: this needs --edition 2021; a judge that runs a bare rustc would reject it")?;
    }
    Ok(built)
}
