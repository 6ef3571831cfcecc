//! Started by the scripts as `grader judge ...` or `grader bench ...`, and by itself as a warden.

use grader::commands::{self, bench};
use grader::run::{system, warden, Runner};
use grader::Result;
use std::io::{self, Write};
use std::{env, ffi::OsString, path::PathBuf, process::ExitCode};

fn main() -> ExitCode {
    system::catch_interrupts();
    let mut arguments = env::args_os().skip(1);
    let command = arguments.next().unwrap_or_default().to_string_lossy().into_owned();
    let outcome = run(&command, arguments.collect());
    match (system::interrupt(), outcome) {
        (Some(signal), _) => ExitCode::from(128 + signal as u8),
        (None, Ok(passed)) => ExitCode::from(u8::from(!passed)),
        (None, Err(error)) => {
            // A warden speaks to the grader that started it, which passes its words on.
            let speaker = if command == "warden" { String::new() } else { format!("{command}: ") };
            let _ = writeln!(io::stderr(), "{speaker}{error}");
            ExitCode::from(2)
        }
    }
}

/// Returns whether everything passed.
fn run(command: &str, arguments: Vec<OsString>) -> Result<bool> {
    let runner =
        || Runner::new(env::current_exe().map_err(|e| format!("cannot find myself: {e}"))?);
    match (command, env::var_os("PDP_ROOT").map(PathBuf::from)) {
        ("warden", _) => {
            warden::serve(&arguments)?;
            Ok(true)
        }
        ("judge", Some(root)) => commands::judge(arguments, &root, &runner()?),
        ("bench", Some(root)) => bench::run(arguments, &root, &runner()?),
        _ => Err("start this through scripts/judge.sh or scripts/bench.sh".into()),
    }
}
