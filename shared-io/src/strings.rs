//! What `token` and `line` share: a quick search, from bytes to a string, and errors.

use super::{MINUS, Reader, Result, SPACES};
use std::{borrow::Cow, convert::TryInto, fmt::Display, str};

/// The most characters that an error shows of the input.
const QUOTED: usize = 40;

/// A word of eight bytes that are each 1.
const ONES: u64 = 0x0101_0101_0101_0101;

/// Counts the bytes before the first whose top bit `mark` sets. That is given eight bytes
/// at a time, as a word, so the count may stop short in the last seven.
#[inline(always)]
pub fn bytes_before(bytes: &[u8], mark: impl Fn(u64) -> u64) -> usize {
    let mut count = 0;
    for eight in bytes.chunks_exact(8) {
        let marks = mark(u64::from_le_bytes(eight.try_into().unwrap())) & (0x80 * ONES);
        if marks != 0 {
            return count + marks.trailing_zeros() as usize / 8;
        }
        count += 8;
    }
    count
}

/// Sets the top bit of the first byte of `word` that is below `limit`, and of none before.
#[inline(always)]
pub fn mark_below(limit: u8, word: u64) -> u64 {
    word.wrapping_sub(u64::from(limit) * ONES) & !word
}

/// How many unread bytes in a row `count_wanted` takes. It waits for one that is not
/// wanted, or for the end of the input, and leaves them all unread.
#[inline]
pub fn span(input: &mut Reader, count_wanted: impl Fn(&[u8]) -> usize) -> Result<usize> {
    let mut length = 0;
    loop {
        length += count_wanted(&input.unread()[length..]);
        if length < input.unread().len() || input.ended {
            return Ok(length);
        }
        input.read_more()?;
        // That may have dropped a final Ctrl-Z.
        length = length.min(input.unread().len());
    }
}

/// `bytes` as a string with plain spaces and minus signs, if they are UTF-8.
#[inline]
pub fn as_text(bytes: &[u8]) -> Option<Cow<'_, str>> {
    if bytes.is_ascii() {
        // SAFETY: ASCII is UTF-8.
        return Some(unsafe { str::from_utf8_unchecked(bytes) }.into());
    }
    let mut string = Cow::from(str::from_utf8(bytes).ok()?);
    for space in &SPACES {
        string = replaced(string, space, " ");
    }
    Some(replaced(string, MINUS, "-"))
}

/// It makes a copy only if it must.
fn replaced<'a>(string: Cow<'a, str>, odd: &str, usual: &str) -> Cow<'a, str> {
    if string.contains(odd) { string.replace(odd, usual).into() } else { string }
}

pub fn missing(name: &dyn Display) -> String {
    format!("the input ends too soon: {} is missing", name)
}

pub fn not_text(name: &dyn Display, bytes: &[u8]) -> String {
    format!("{} is not UTF-8: {}", name, quote(bytes))
}

/// The start of `bytes`, on one line and in quotes.
pub fn quote(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    let mut letters = text.chars().flat_map(char::escape_debug);
    let start: String = letters.by_ref().take(QUOTED).collect();
    let more = if letters.next().is_some() { "..." } else { "" };
    format!("\"{}\"{}", start, more)
}
