//! Words, decimals and any other token.

use super::super::super::{Reader, Result};
use super::super::text::{CUT, Text, is_blank};
use super::{OVERLAP, as_str, missing, quote, unreadable};
use std::{any::type_name, io, ops::Range, str::FromStr};

impl Reader {
    /// Reads one token of any length, as any type that `str::parse` can make: `String`,
    /// `char`, `f64`, or your own. An error calls it `name`.
    pub fn token<T: FromStr>(&mut self, name: &str) -> Result<T> {
        let (text, mut long) = (&mut self.text, Vec::new());
        let last_piece = read_pieces(text, &mut long).map_err(|e| unreadable(name, e))?;
        // Most tokens are one piece, and need no copy.
        let mut token = &text.buffer[last_piece];
        if !long.is_empty() {
            long.extend_from_slice(token);
            token = &long;
        }
        if token.is_empty() {
            return Err(missing(name));
        }
        as_str(token, text, name)?.parse().map_err(|_| {
            format!("{} is not a valid {}: {}", name, type_name::<T>(), quote(token))
        })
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
