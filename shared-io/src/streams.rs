//! Where the input comes from and where the answer goes.

use super::*;
use std::{fs::File, process::exit};

/// How a submission talks to its judge.
#[derive(Clone, Copy, PartialEq)]
pub enum Io {
	/// The standard streams, unless standard input is a terminal or empty and `NAME.in` exists.
	Auto,
	/// The standard streams; no file is touched.
	Stdio,
	/// `NAME.in` and `NAME.out`; standard input is not touched.
	Files,
}

/// Runs `solve` on the input, and writes its answer and a newline. On any error it writes one line
/// to standard error instead, and exits with 1. `names` holds the task's names, at least one, in
/// the order in which their `.in` files are tried.
pub fn run(names: &[&str], mode: Io, solve: fn(&mut Reader) -> Result<usize>) {
	// Unlike `eprintln!`, this cannot panic.
	let say = |line: &str| writeln!(io::stderr(), "{}: {}", names[0], line).unwrap_or(());
	let outcome = open(names, mode).and_then(|(mut input, path)| {
		let line = format!("{}\n", solve(&mut input)?);
		let mut out: Box<dyn Write> = match path.map(File::create) {
			Some(Ok(file)) => Box::new(file),
			_ => Box::new(io::stdout()),
		};
		let written = out.write_all(line.as_bytes()).and(out.flush());
		written.map_err(|e| format!("cannot write the answer: {}", e))?;
		if input.buffer[input.at..input.end].iter().any(u8::is_ascii_digit) {
			say("warning: ignored the surplus numbers");
		}
		Ok(())
	});
	if let Err(error) = outcome {
		say(&error);
		exit(1);
	}
}

/// The input, and the name of the answer's file if the input is a file too.
fn open(names: &[&str], mode: Io) -> Result<(Reader, Option<String>)> {
	// `std::io::IsTerminal` needs rustc 1.70.
	c_function! { _, #[cfg_attr(windows, link_name = "_isatty")] fn isatty(fd: i32) -> i32; }
	let mut input = Reader::new(io::stdin());
	for name in names.iter().filter(|_| mode != Io::Stdio) {
		let file = File::open(format!("{}.in", name));
		let found = file.as_ref().err().map(|e| e.kind()) != Some(ErrorKind::NotFound);
		// SAFETY: isatty takes any integer, and touches no memory of ours.
		let idle = || mode == Io::Files || unsafe { isatty(0) } != 0;
		// If standard input cannot be read, the solver's first read reports that.
		if found && (idle() || input.is_over().unwrap_or(false)) {
			let file = file.map_err(|e| format!("cannot read {}.in: {}", name, e))?;
			return Ok((Reader::new(file), Some(format!("{}.out", name))));
		}
	}
	match mode {
		Io::Files => Err(format!("cannot find {}.in", names[0])),
		_ => Ok((input, None)),
	}
}
