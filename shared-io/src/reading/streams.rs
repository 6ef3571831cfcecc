//! Where the input comes from and where the answer goes.

use super::{super::Result, Reader};
use std::io::{self, BufRead, ErrorKind, Write};
use std::{fmt::Display, fs::File, process};

/// How a submission talks to its judge.
#[derive(Clone, Copy, PartialEq)]
pub enum Io {
    /// `Files` if `NAME.in` exists and standard input is a terminal or empty.
    Auto,
    /// The standard streams; no file is touched.
    Stdio,
    /// `NAME.in` and `NAME.out`; standard input is not touched.
    Files,
}

/// Writes the answer of `solve`. After its error or the reader's, even an ignored one, it
/// exits with 1. `names` holds the task's names, in the order that their files are tried.
pub fn run<T: Display>(
    names: &[&str],
    mode: Io,
    solve: impl FnOnce(&mut Reader) -> Result<T>,
) {
    let task = names.first().unwrap_or(&"solution");
    // Unlike `eprintln!`, this does not panic if standard error is closed or full.
    let say = |line: &str| writeln!(io::stderr(), "{}: {}", task, line).unwrap_or(());
    let outcome = open(names, mode).and_then(|(mut input, path)| {
        let answer = solve(&mut input);
        let mut answer = input.text.status().and(answer)?.to_string();
        if !answer.ends_with('\n') {
            answer.push('\n');
        }
        let (mut file, mut stdout) = (path.as_ref().map(File::create), io::stdout());
        let written = match &mut file {
            Some(Ok(file)) => file.write_all(answer.as_bytes()),
            _ => stdout.write_all(answer.as_bytes()).and(stdout.flush()),
        };
        written.map_err(|error| format!("cannot write the answer: {}", error))?;
        let path = path.unwrap_or_default();
        if let Some(Err(error)) = file {
            say(&format!("cannot create {}: {}; used standard output", path, error));
        } else if file.is_some() && mode == Io::Auto {
            say(&format!("the answer is in {}", path));
        }
        if input.text.unread().iter().any(u8::is_ascii_digit) {
            say("warning: ignored the surplus numbers");
        }
        Ok(())
    });
    if let Err(error) = outcome {
        say(&error);
        process::exit(1);
    }
}

/// The input, and the name of the answer's file if the input is a file too.
fn open(names: &[&str], mode: Io) -> Result<(Reader, Option<String>)> {
    for name in if mode == Io::Stdio { &[] } else { names } {
        let file = match File::open(format!("{}.in", name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => continue,
            file => file.map_err(|error| format!("cannot read {}.in: {}", name, error)),
        };
        // If standard input cannot be read, the solver's first read reports that.
        let is_empty = || io::stdin().lock().fill_buf().map_or(false, <[u8]>::is_empty);
        if mode == Io::Files || is_terminal() || is_empty() {
            return Ok((Reader::new(file?), Some(format!("{}.out", name))));
        }
        break;
    }
    match mode {
        Io::Files if names.is_empty() => Err("Io::Files needs the task's name".into()),
        Io::Files => Err(format!("cannot find {}.in", names[0])),
        _ => Ok((Reader::new(io::stdin()), None)),
    }
}

/// Whether standard input is a terminal. `std::io::IsTerminal` needs rustc 1.70.
fn is_terminal() -> bool {
    // Edition 2024 needs `unsafe extern`, which old compilers reject. This macro tells
    // them apart: `_` matches `$new:expr` in 2024, and the second rule before that.
    macro_rules! declare {
        ($new:expr, $($item:tt)*) => { unsafe extern "C" { $($item)* } };
        (_, $($item:tt)*) => { extern "C" { $($item)* } };
    }
    declare! { _, #[cfg_attr(windows, link_name = "_isatty")] fn isatty(fd: i32) -> i32; }
    // SAFETY: isatty takes any integer, and touches no memory of ours.
    unsafe { isatty(0) != 0 }
}
