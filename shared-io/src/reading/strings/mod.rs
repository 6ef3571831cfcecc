//! What `token` and `line` share: from bytes to a string, and the errors on the way.
//! A program gets a copy of each only if it calls it.

pub mod line;
pub mod token;

use super::super::Result;
use super::text::{MINUS, Name, SPACES};
use std::{borrow::Cow, convert::TryInto, str};

/// The most characters that an error shows of the input.
const QUOTED: usize = 40;

/// The start of `bytes`, as far as it is ASCII from `lowest` up. It looks at eight bytes
/// at a time, so it may stop short in the last seven.
#[inline(always)]
fn plain_start(bytes: &[u8], lowest: u8) -> &str {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let mut length = 0;
    for eight in bytes.chunks_exact(8) {
        let word = u64::from_le_bytes(eight.try_into().unwrap());
        // A byte beyond ASCII has its top bit set, and one below `lowest` gets it here.
        let lowered = word.wrapping_sub(u64::from(lowest) * EACH_BYTE);
        let others = (word | lowered) & (0x80 * EACH_BYTE);
        if others != 0 {
            length += others.trailing_zeros() as usize / 8;
            break;
        }
        length += 8;
    }
    // SAFETY: none of these bytes has its top bit set, and ASCII is UTF-8.
    unsafe { str::from_utf8_unchecked(&bytes[..length]) }
}

/// `bytes` as a string, with plain spaces and minus signs.
fn as_text<'a>(bytes: &'a [u8], name: Name) -> Result<Cow<'a, str>> {
    if bytes.is_ascii() {
        // SAFETY: ASCII is UTF-8.
        return Ok(unsafe { str::from_utf8_unchecked(bytes) }.into());
    }
    let not_text = |_| format!("{} is not UTF-8: {}", name(), quote(bytes));
    let mut string = Cow::from(str::from_utf8(bytes).map_err(not_text)?);
    for space in &SPACES {
        string = replaced(string, space, " ");
    }
    Ok(replaced(string, MINUS, "-"))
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
