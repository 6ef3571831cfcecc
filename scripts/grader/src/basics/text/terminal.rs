//! Prints text, and shows the user's own so that it cannot steer a terminal.

use super::decoding::{MINUS, SPACES};
use crate::Result;
use std::fmt::Display;
use std::fs::File;
use std::io::Write;
use std::os::{fd::AsFd, unix::ffi::OsStrExt};
use std::path::Path;

/// The most that `quote` shows of a line.
pub const QUOTED_BYTES: usize = 500;
/// What `quote` puts before each line.
pub const BAR: &str = "\n    | ";
/// The most letters that are kept of another program's reason for a verdict.
pub const REASON: usize = 100;
/// The most files that a sentence names.
const MOST_FILES: usize = 4;

/// Prints a line. Unlike `println!`, it neither panics on a closed pipe nor takes a stream that is
/// not open for writing to be a success.
pub fn say(line: impl Display) -> Result<()> {
    let out = std::io::stdout().as_fd().try_clone_to_owned().map(File::from);
    out.and_then(|mut out| out.write_all(format!("{line}\n").as_bytes()))
        .map_err(|error| format!("cannot write to standard output: {error}"))
}

/// `bytes` with control characters, and what is not UTF-8, spelt out.
pub fn escape(mut bytes: &[u8]) -> String {
    let mut shown = String::new();
    while !bytes.is_empty() {
        let valid = match std::str::from_utf8(bytes) {
            Ok(text) => text.len(),
            Err(error) => error.valid_up_to(),
        };
        for letter in String::from_utf8_lossy(&bytes[..valid]).chars() {
            let moves_text = matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
            if letter.is_control() || moves_text {
                shown.extend(letter.escape_default());
            } else {
                shown.push(letter);
            }
        }
        shown.extend(bytes.get(valid).map(|byte| format!("\\x{byte:02x}")));
        bytes = bytes.get(valid + 1..).unwrap_or_default();
    }
    shown
}

pub fn show(path: &Path) -> String {
    escape(path.as_os_str().as_bytes())
}

/// The first few of `paths`, and how many more there are.
pub fn list(paths: &[impl AsRef<Path>], joint: &str) -> String {
    let shown: Vec<String> =
        paths.iter().take(MOST_FILES).map(|path| show(path.as_ref())).collect();
    match paths.len() - shown.len() {
        0 => shown.join(joint),
        more => format!("{} and {more} more", shown.join(joint)),
    }
}

/// The start of `text` on one line, with what only looks like a space, a minus or nothing spelt out.
pub fn excerpt(text: &[u8]) -> String {
    let mut shown = String::new();
    for letter in escape(&text[..text.len().min(QUOTED_BYTES)]).chars() {
        let deceives = matches!(letter, '\u{2000}'..='\u{2015}' | '\u{feff}' | MINUS);
        if deceives || SPACES.contains(&letter) {
            shown.extend(letter.escape_unicode());
        } else {
            shown.push(letter);
        }
    }
    shorten(if text.is_empty() { "nothing" } else { &shown }, 70)
}

/// The first `most` letters of `text`.
pub fn shorten(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text.into(),
    }
}

/// The lines of `bytes` that are not empty, each on a new line behind a bar. Of many, only the
/// first and the last `most` are kept. Only the end of a long line is kept.
pub fn quote(bytes: &[u8], most: usize) -> String {
    let mut lines: Vec<&[u8]> =
        bytes.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_empty()).collect();
    if lines.len() > 2 * most {
        lines.splice(most..lines.len() - most, [&b"..."[..]]);
    }
    let mut quoted = String::new();
    for line in lines {
        let cut = line.len().saturating_sub(QUOTED_BYTES);
        quoted += &format!("{BAR}{}{}", if cut > 0 { "..." } else { "" }, escape(&line[cut..]));
    }
    quoted
}
