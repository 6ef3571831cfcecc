//! Runs a program on one case, and decides its verdict.

use crate::runner::{Feed, Limits, Run, Runner, MEGABYTE};
use crate::{write, Result};
use std::io::IsTerminal;
use std::path::PathBuf;
use std::{env, fmt, fs};

/// An answer is one number, so this much output is a runaway.
pub const OUTPUT_LIMIT: u64 = MEGABYTE;
/// A loop that flushes each line may run out of time first. Past this much, it is a runaway too.
const FLOOD: u64 = OUTPUT_LIMIT / 32;
/// What Rust and C++ say when the system refuses an allocation outright.
const OUT_OF_MEMORY: [&str; 2] = ["memory allocation of", "std::bad_alloc"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Ac,
    Wa,
    Re,
    Tle,
    Mle,
    Ole,
    Ce,
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let name = format!("{self:?}").to_uppercase();
        let plain = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        if plain || !std::io::stdout().is_terminal() {
            return out.pad(&name);
        }
        out.write_str(if *self == Verdict::Ac { "\x1b[32m" } else { "\x1b[1;31m" })?;
        out.pad(&name)?;
        out.write_str("\x1b[0m")
    }
}

pub struct Grade {
    pub verdict: Verdict,
    /// Why it is not AC. It may be empty, or several lines.
    detail: String,
    run: Run,
}

/// The verdict, the time, the peak memory and the detail.
impl fmt::Display for Grade {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (seconds, megabytes) = (self.run.time.as_secs_f64(), megabytes(self.run.memory));
        write!(out, "{:3} {seconds:7.3} s {megabytes:6.1} MB", self.verdict)?;
        if !self.detail.is_empty() {
            write!(out, "  {}", self.detail.replace('\n', "\n    | "))?;
        }
        Ok(())
    }
}

pub fn megabytes(bytes: u64) -> f64 {
    bytes as f64 / MEGABYTE as f64
}

/// A program, and the rules that it runs under.
pub struct Contestant<'a> {
    pub runner: &'a Runner,
    pub program: PathBuf,
    pub limits: Limits,
    /// With `Some(NAME)` it gets `NAME.in` and writes `NAME.out`, not the standard streams.
    pub files: Option<&'a str>,
}

impl Contestant<'_> {
    pub fn grade(&self, input: &[u8], answer: &[u8]) -> Result<Grade> {
        let (folder, stdin) = (self.runner.fresh_folder()?, self.runner.path("stdin"));
        let file = |kind: &str| self.files.map(|name| folder.join(format!("{name}.{kind}")));
        write(&file("in").unwrap_or(stdin.clone()), input)?;
        let feed = if self.files.is_some() { Feed::Nothing } else { Feed::File(&stdin) };
        let run = self.runner.run(&[self.program.as_ref()], &folder, feed, self.limits)?;
        let output = match file("out") {
            // Reading a pipe or a device might never end.
            Some(path) => path.is_file().then(|| fs::read(path).ok()).flatten(),
            None => Some(run.stdout.clone()),
        };
        let (verdict, detail) = self.decide(&run, output.as_deref(), answer);
        Ok(Grade { verdict, detail, run })
    }

    /// A broken limit explains a crash, and a crash explains wrong output.
    fn decide(&self, run: &Run, output: Option<&[u8]>, answer: &[u8]) -> (Verdict, String) {
        let written = output.map_or(0, <[u8]>::len).max(run.stdout.len()) as u64;
        let late = run.time > self.limits.time;
        let refused = !run.status.success() && OUT_OF_MEMORY.iter().any(|s| run.stderr.contains(s));
        let (expected, actual) = (tokens(answer), tokens(output.unwrap_or_default()));
        if written >= self.limits.file || late && written > FLOOD {
            (Verdict::Ole, format!("wrote {written} bytes and was stopped"))
        } else if run.memory > self.limits.memory {
            (Verdict::Mle, format!("the limit is {} MB", megabytes(self.limits.memory)))
        } else if refused {
            (Verdict::Mle, ending(run))
        } else if late {
            (Verdict::Tle, format!("the limit is {} s", self.limits.time.as_secs_f64()))
        } else if !run.status.success() {
            (Verdict::Re, ending(run))
        } else if let (None, Some(name)) = (output, self.files) {
            (Verdict::Wa, format!("expected {}, got no {name}.out", excerpt(&expected)))
        } else if expected != actual {
            (Verdict::Wa, format!("expected {}, got {}", excerpt(&expected), excerpt(&actual)))
        } else {
            (Verdict::Ac, String::new())
        }
    }
}

/// The words of an output or answer file, which may be saved as Windows tools do.
pub fn tokens(bytes: &[u8]) -> Vec<String> {
    let utf16 = |units: &[u8], join: fn([u8; 2]) -> u16| {
        let units = units.chunks(2).map(|pair| pair.try_into().map_or(0xfffd, join));
        String::from_utf16_lossy(&units.collect::<Vec<u16>>())
    };
    let text = match bytes {
        [0xff, 0xfe, units @ ..] => utf16(units, u16::from_le_bytes),
        [0xfe, 0xff, units @ ..] => utf16(units, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest).into_owned(),
    };
    text.trim_end_matches('\x1a').split_ascii_whitespace().map(String::from).collect()
}

fn excerpt(tokens: &[String]) -> String {
    if tokens.is_empty() {
        return "nothing".into();
    }
    shorten(&tokens.join(" "), 40)
}

/// At most `length` characters of `line`, with those that could steer a terminal spelt out.
fn shorten(line: &str, length: usize) -> String {
    let show =
        |c: char| if c.is_control() { c.escape_default().to_string() } else { c.to_string() };
    let dots = if line.chars().count() > length { "..." } else { "" };
    line.chars().take(length).map(show).collect::<String>() + dots
}

/// The exit code or the signal, and the last lines of standard error.
pub fn ending(run: &Run) -> String {
    let mut text = match run.status.code() {
        Some(code) => format!("exit code {code}"),
        None => run.status.to_string().replace(':', ""),
    };
    let lines: Vec<&str> = run.stderr.lines().filter(|line| !line.is_empty()).collect();
    for line in &lines[lines.len().saturating_sub(5)..] {
        let excess = line.chars().count().saturating_sub(200);
        let end: String = line.chars().skip(excess).collect();
        text += &format!("\n{}{}", if excess > 0 { "..." } else { "" }, shorten(&end, 200));
    }
    text
}
