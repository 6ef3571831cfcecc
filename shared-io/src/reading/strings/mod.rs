//! What `token` and `line` share: from bytes to a string, and the errors on the way.
//! A program gets a copy of each only if it calls it.

pub mod line;
pub mod token;

use super::super::Result;
use super::text::Text;
use std::{char::REPLACEMENT_CHARACTER, io, str};

/// The last bytes at hand may be part of a character that `Text` replaces, so this many
/// are looked at again after a refill. The part has two at most, so one byte stays.
const OVERLAP: usize = 3;
/// The most characters that an error shows of the input.
const QUOTED: usize = 40;

/// `bytes`, which have just been read from `text`, as a string.
fn as_str<'a>(bytes: &'a [u8], text: &Text, name: &str) -> Result<&'a str> {
    match str::from_utf8(bytes) {
        Ok(string) if has_lost_a_character(text, string) => Err(format!(
            "{} has a character that cannot be read in UTF-16; save the input as UTF-8",
            name
        )),
        Ok(string) => Ok(string),
        Err(_) => Err(format!("{} is not UTF-8: {}", name, quote(bytes))),
    }
}

/// `Text` reads UTF-16 a unit at a time, which loses a character of two units, such as an
/// emoji, and one that the end of the input cuts in half.
fn has_lost_a_character(text: &Text, string: &str) -> bool {
    let ends_in_a_half = text.ended && text.half.is_some();
    text.utf16.is_some() && (ends_in_a_half || string.contains(REPLACEMENT_CHARACTER))
}

fn missing(name: &str) -> String {
    format!("the input ends too soon: {} is missing", name)
}

fn unreadable(name: &str, error: io::Error) -> String {
    format!("cannot read {}: {}", name, error)
}

/// The start of `bytes`, on one line and in quotes.
fn quote(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    let mut letters = text.chars().flat_map(char::escape_debug);
    let start: String = letters.by_ref().take(QUOTED).collect();
    let more = if letters.next().is_some() { "..." } else { "" };
    format!("\"{}\"{}", start, more)
}
