//! What `token` and `line` share: from bytes to a string, and the errors on the way.
//! A program gets a copy of each only if it calls it.

pub mod line;
pub mod token;

use super::super::Result;
use super::text::{MINUS, Name, SPACES, Text};
use std::{borrow::Cow, ops::Range, str};

/// The most characters that an error shows of the input.
const QUOTED: usize = 40;

/// The bytes at `place`. `Text` reads UTF-16 a unit at a time, which loses a character of
/// two units, such as an emoji, and one that the end of the input cuts in half.
fn bytes_at<'a>(text: &'a Text, place: Range<usize>, name: Name) -> Result<&'a [u8]> {
    let bytes = &text.buffer[place];
    if text.utf16.is_some() && String::from_utf8_lossy(bytes).contains('\u{fffd}') {
        let fault = "has a character that cannot be read in UTF-16";
        return Err(format!("{} {}; save the input as UTF-8", name(), fault));
    }
    Ok(bytes)
}

/// `bytes` as a string, with plain spaces and minus signs.
fn as_text<'a>(bytes: &'a [u8], name: Name) -> Result<Cow<'a, str>> {
    let not_text = |_| format!("{} is not UTF-8: {}", name(), quote(bytes));
    let mut string = Cow::from(str::from_utf8(bytes).map_err(not_text)?);
    if !bytes.is_ascii() {
        for space in &SPACES {
            string = replaced(string, space, " ");
        }
        string = replaced(string, MINUS, "-");
    }
    Ok(string)
}

/// It makes a copy only if it must.
fn replaced<'a>(string: Cow<'a, str>, odd: &str, usual: &str) -> Cow<'a, str> {
    if string.contains(odd) { string.replace(odd, usual).into() } else { string }
}

fn missing(name: Name) -> String {
    format!("the input ends too soon: {} is missing", name())
}

/// The start of `bytes`, on one line and in quotes.
fn quote(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    let mut letters = text.chars().flat_map(char::escape_debug);
    let start: String = letters.by_ref().take(QUOTED).collect();
    let more = if letters.next().is_some() { "..." } else { "" };
    format!("\"{}\"{}", start, more)
}
