//! What a compiler or a runtime has printed.

use super::tools::Tool;
use crate::basics::text::{quote, shorten, BAR, REASON};
use crate::run::FinishedRun;

/// How many lines are shown from each end of what a compiler prints.
pub const MOST_LINES: usize = 100;

/// What a tool has printed, quoted, with at `most` so many lines from each end.
pub fn words_of(run: &FinishedRun, most: usize) -> String {
    quote(&[&run.stdout[..], &run.stderr].concat(), most)
}

/// In a compiler's quoted `words`, what follows the first `error:` or the like; or the last line.
pub fn first_error(words: &str) -> String {
    shorten(error_in(words).unwrap_or(last_line(words)), REASON)
}

fn error_in(words: &str) -> Option<&str> {
    // The compiler shows the source, which may hold any word, indented or behind a bar.
    let is_message = |line: &&str| !line.starts_with(' ') && !line.contains(" | ");
    for line in words.split(BAR).filter(is_message) {
        let lower = line.to_ascii_lowercase();
        if let Some(start) = lower.find("undefined reference") {
            return Some(&line[start..]);
        }
        let mark = ["error: ", "error[", "fatal: "].iter().find_map(|mark| lower.find(mark));
        if let Some((_, error)) = mark.and_then(|start| line[start..].split_once(": ")) {
            return Some(error);
        }
    }
    None
}

/// The last line of the quoted `words`.
pub fn last_line(words: &str) -> &str {
    words.rsplit(BAR).next().unwrap_or_default()
}

/// The error for a `failure` that only a stub, or a broken `tool`, can have.
pub fn broken(tool: &Tool, failure: &FinishedRun) -> String {
    format!("{} fails whatever the source: {}{}", tool.name, tool.remedy(), words_of(failure, 5))
}
