//! Words, decimals and any other token. Only a program that calls `token` gets a copy.

use super::super::Result;
use super::Reader;
use super::text::{CUT, Text, is_blank};
use std::str::{self, FromStr};
use std::{any::type_name, char::REPLACEMENT_CHARACTER, io, ops::Range};

/// The end of a cut token is read again with its rest, as it may be part of a character
/// that `Text` replaces. The part has two bytes at most, so the token stays unbroken.
const OVERLAP: usize = 3;
/// The most characters that an error shows of a token.
const QUOTED: usize = 40;

impl Reader {
    /// Reads one token of any length, as any type that `str::parse` can make: `String`,
    /// `char`, `f64`, or your own. An error calls it `name`.
    pub fn token<T: FromStr>(&mut self, name: &str) -> Result<T> {
        let (text, mut long) = (&mut self.text, Vec::new());
        let last_piece = read_pieces(text, &mut long)
            .map_err(|error| format!("cannot read {}: {}", name, error))?;
        // Most tokens are one piece, and need no copy.
        let mut token = &text.buffer[last_piece];
        if !long.is_empty() {
            long.extend_from_slice(token);
            token = &long;
        }
        match str::from_utf8(token) {
            Ok("") => Err(format!("the input ends too soon: {} is missing", name)),
            Ok(word) if has_lost_a_character(text, word) => Err(format!(
                "{} has a character that cannot be read in UTF-16; save the input as UTF-8",
                name
            )),
            Ok(word) => word.parse().map_err(|_| {
                format!("{} is not a valid {}: {}", name, type_name::<T>(), quote(token))
            }),
            Err(_) => Err(format!("{} is not UTF-8: {}", name, quote(token))),
        }
    }
}

/// Reads a token and one separator, and returns where in the buffer its last piece is.
/// The pieces before that go to `long`.
fn read_pieces(text: &mut Text, long: &mut Vec<u8>) -> io::Result<Range<usize>> {
    loop {
        let length = text.token()?.len();
        let has_separator = is_blank(&text.buffer[text.at - 1]);
        let end = text.at - usize::from(has_separator);
        if has_separator || length < CUT {
            return Ok(end - length..end);
        }
        text.at -= OVERLAP;
        long.extend_from_slice(&text.buffer[end - length..text.at]);
    }
}

/// `Text` reads UTF-16 a unit at a time, which loses a character of two units, such as an
/// emoji, and one that the end of the input cuts in half.
fn has_lost_a_character(text: &Text, word: &str) -> bool {
    let ends_in_a_half = text.ended && text.half.is_some();
    text.utf16.is_some() && (ends_in_a_half || word.contains(REPLACEMENT_CHARACTER))
}

/// The start of `token`, on one line and in quotes.
fn quote(token: &[u8]) -> String {
    let text = String::from_utf8_lossy(token);
    let mut letters = text.chars().flat_map(char::escape_debug);
    let start: String = letters.by_ref().take(QUOTED).collect();
    let more = if letters.next().is_some() { "..." } else { "" };
    format!("\"{}\"{}", start, more)
}
