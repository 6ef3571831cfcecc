//! What a program has said of its own failure, picked out of its standard error.

use crate::basics::text::{escape, shorten, REASON};
use crate::run::{system::SIGABRT, FinishedRun, Runner};
use std::os::unix::process::ExitStatusExt;

/// How Java and Python open their report of an exception that has ended a thread.
const LOST_THREAD: &str = "Exception in thread";
/// How a Python traceback opens the line of each place. The code there follows, indented.
const PYTHON_PLACE: &str = "  File \"";
/// What Rust prints after the name of a thread that has panicked.
const PANIC: &str = " panicked at ";
/// The names of the error for want of memory, in Python, NumPy, Pascal and C++.
const MEMORY_ERRORS: [&str; 4] =
    ["MemoryError", "_ArrayMemoryError", "EOutOfMemory", "std::bad_alloc"];
/// The sentences in which Rust, the two libraries of C++, Pascal, Java and PyPy report it.
const MEMORY_REPORTS: [&str; 6] = [
    "memory allocation of ",
    "instance of 'std::bad_alloc'",
    "exception of type std::bad_alloc",
    "Runtime error 203 at $",
    "java.lang.OutOfMemoryError",
    "RPython error: MemoryError",
];
/// What the usual signals and Free Pascal's errors mean.
const MEANINGS: [(&str, &str); 14] = [
    ("(SIGFPE)", "usually a division by zero"),
    // An optimiser makes an illegal instruction of a division that it knows to be by zero.
    ("(SIGILL)", "usually a division by zero; in C++, also a function that lacks its return"),
    // On Arm, clang puts a trap where a return is missing.
    ("(SIGTRAP)", "in C++, usually a function that lacks its return"),
    (
        "(SIGSEGV)",
        "usually an index outside an array, a bad pointer or too deep a recursion; in C++, also a \
        function that lacks its return",
    ),
    ("Runtime error 2", "a file that was not found"),
    ("Runtime error 103", "a file that was not opened"),
    ("Runtime error 106", "usually text where a number was to be read"),
    ("Runtime error 200", "a division by zero"),
    ("Runtime error 201", "usually an index outside an array, or a value too large for its type"),
    ("Runtime error 202", "usually too deep a recursion"),
    ("Runtime error 207", "usually 0/0, or the root of a negative number"),
    ("Runtime error 208", "usually a division by zero"),
    ("Runtime error 215", "an arithmetic overflow"),
    (
        "Runtime error 216",
        "usually an index outside an array, a bad pointer or too deep a recursion",
    ),
];

/// What a program has printed, as lines that are safe to show and the same on every run.
pub struct ErrorOutput {
    lines: Vec<String>,
}

struct PythonError<'a> {
    /// The code that has failed, if it is shown.
    code: Option<&'a str>,
    line: &'a str,
}

/// What follows some words in an `ErrorOutput`.
struct After<'a> {
    rest_of_line: &'a str,
    next_line: Option<&'a str>,
}

/// The one line that best says why `run` has failed, if it has printed one.
pub fn of(run: &FinishedRun, runner: &Runner) -> Option<String> {
    let said = ErrorOutput::new(&run.stderr, runner);
    if let Some(error) = said.runtime_error() {
        return Some(as_a_reason(&error));
    }
    // A program that gives up says why last. One that is killed was only in the middle of its log.
    let has_given_up = run.status.signal().map_or(true, |signal| signal == SIGABRT);
    let last = said.lines.last()?;
    if !has_given_up || !last.contains(char::is_alphanumeric) {
        return None;
    }
    Some(as_a_reason(last))
}

/// The error that has ended a thread of `run`, if one has. The program may go on after that.
pub fn of_a_thread(run: &FinishedRun, runner: &Runner) -> Option<String> {
    // Most wrong answers have no such error, so their logs are not made safe to show.
    let opens_one =
        |rest: &[u8]| [LOST_THREAD, PANIC].iter().any(|mark| rest.starts_with(mark.as_bytes()));
    let start = (0..run.stderr.len()).find(|&start| opens_one(&run.stderr[start..]))?;
    Some(as_a_reason(&ErrorOutput::new(&run.stderr[start..], runner).runtime_error()?))
}

/// Whether the program died for want of memory, or lost a thread so.
pub fn ran_out_of_memory(stderr: &[u8], crashed: bool) -> bool {
    let said = String::from_utf8_lossy(stderr);
    // Only in a traceback is an indented line quoted code. In a log, the error may follow on it.
    let quotes_code = said.contains(PYTHON_PLACE);
    let mut own_words = said.lines().filter(|line| !(quotes_code && line.starts_with(' ')));
    (crashed || has_lost_a_thread(stderr)) && own_words.any(is_a_memory_error)
}

/// Whether `line` is the error itself. Another error may have this one's name in its message.
fn is_a_memory_error(line: &str) -> bool {
    // An error's line has the form `module.Name: message`, or is only a name.
    let path = line.split_once(": ").map_or(line, |(path, _message)| path);
    let name = path.rsplit_once('.').map_or(path, |(_module, name)| name);
    MEMORY_ERRORS.contains(&name) || MEMORY_REPORTS.iter().any(|report| line.contains(report))
}

/// Whether an exception has ended a thread. Java and Python may exit with 0 after that.
pub fn has_lost_a_thread(stderr: &[u8]) -> bool {
    String::from_utf8_lossy(stderr).contains(LOST_THREAD)
}

/// The start of `line`, and what it means if it names a common crash.
pub fn as_a_reason(line: &str) -> String {
    let words = shorten(line.trim(), REASON);
    match MEANINGS.iter().find(|(ending, _)| words.ends_with(ending)) {
        Some((_, meaning)) => format!("{words}, {meaning}"),
        None => words,
    }
}

/// The first line of `printed` that opens with `start`, in any letter case. A checker may print
/// much on every case, so only that line is made safe to show.
pub fn first_line_with(start: &str, printed: &[u8], runner: &Runner) -> Option<String> {
    let opens_so = |line: &&[u8]| {
        line.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start.as_bytes()))
    };
    Some(shorten(&shown(lines(printed).find(opens_so)?, runner), REASON))
}

/// The lines of `printed` that are not blank.
fn lines(printed: &[u8]) -> impl Iterator<Item = &[u8]> {
    let all = printed.split(|byte| b"\r\n".contains(byte));
    all.filter(|line| !line.iter().all(u8::is_ascii_whitespace))
}

fn shown(line: &[u8], runner: &Runner) -> String {
    runner.without_temporary_paths(&escape(line))
}

impl ErrorOutput {
    pub fn new(printed: &[u8], runner: &Runner) -> ErrorOutput {
        ErrorOutput { lines: lines(printed).map(|line| shown(line, runner)).collect() }
    }

    /// An exception of Python, Java or Pascal, which can exit with the code of a refusal.
    pub fn exception(&self) -> Option<&str> {
        let of_python = self.python_error().map(|error| error.line);
        of_python.or(self.java_line()).or(self.pascal_line())
    }

    /// The message of a failed `assert` of Python's, or else its code.
    pub fn failed_assertion(&self) -> Option<&str> {
        let error = self.python_error()?;
        if error.line == "AssertionError" {
            return Some(error.code.unwrap_or("an assert has failed"));
        }
        error.line.strip_prefix("AssertionError: ")
    }

    /// A traceback ends with the innermost place, its code, which is indented, and the line of the
    /// exception, which is not.
    fn python_error(&self) -> Option<PythonError<'_>> {
        let place = self.lines.iter().rposition(|line| line.starts_with(PYTHON_PLACE))?;
        let after = &self.lines[place + 1..];
        let own = after.iter().position(|line| !line.starts_with(' '))?;
        Some(PythonError { code: after[..own].first().map(String::as_str), line: &after[own] })
    }

    fn java_line(&self) -> Option<&str> {
        let after = self.after("Exception in thread \"")?;
        let (_thread, line) = after.rest_of_line.split_once("\" ")?;
        Some(line)
    }

    fn pascal_line(&self) -> Option<&str> {
        if let Some(address) = self.after("An unhandled exception occurred at $") {
            return address.next_line;
        }
        let mut before_addresses = self.lines.iter().filter_map(|line| line.split_once(" at $"));
        before_addresses.find_map(|(line, _)| Some(&line[line.find("Runtime error ")?..]))
    }

    /// The words of any language's runtime, without the places and addresses around them.
    fn runtime_error(&self) -> Option<String> {
        if let Some(line) = self.exception() {
            return Some(line.into());
        }
        if let Some(After { rest_of_line, next_line }) = self.after(PANIC) {
            // An older Rust has the message on the same line as the place.
            let is_only_a_place = rest_of_line.ends_with(':');
            return match next_line {
                Some(message) if is_only_a_place => Some(message.into()),
                _ => Some(rest_of_line.into()),
            };
        }
        if let Some(kind) = self.after("terminate called after throwing an instance of ") {
            let mut error = kind.rest_of_line.trim_matches('\'').to_string();
            if let Some(what) = self.after("what():") {
                error += &format!(": {}", what.rest_of_line.trim());
            }
            return Some(error);
        }
        if let Some(condition) = self.after(": Assertion ") {
            return Some(format!("Assertion {}", condition.rest_of_line));
        }
        if let Some(of_a_sanitizer) = self.after("SUMMARY: ") {
            return Some(of_a_sanitizer.rest_of_line.into());
        }
        self.debug_mode_error()
    }

    /// The error of GCC's `-D_GLIBCXX_DEBUG`, which is one sentence over several lines.
    fn debug_mode_error(&self) -> Option<String> {
        let opening = self.lines.iter().rposition(|line| line == "In function:")?;
        let mut sentence = String::new();
        for line in self.lines[opening..].iter().skip_while(|line| !line.starts_with("Error: ")) {
            sentence += line;
            if line.ends_with('.') {
                break;
            }
        }
        sentence.strip_prefix("Error: ").map(String::from)
    }

    /// What follows the first `mark`.
    fn after(&self, mark: &str) -> Option<After<'_>> {
        for (i, line) in self.lines.iter().enumerate() {
            if let Some((_, rest_of_line)) = line.split_once(mark) {
                let next_line = self.lines.get(i + 1).map(String::as_str);
                return Some(After { rest_of_line, next_line });
            }
        }
        None
    }
}
