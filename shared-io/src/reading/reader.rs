//! The reader, and single numbers: a word of text at a time where the text allows.

use super::super::Result;
use super::text::{MINUS, Text, is_blank};
use std::{ascii, convert::TryInto, io::Read, str};

const LONGEST_TOKEN: usize = 32;
/// A longer token is cut here, in reading it and in quoting it.
const CUT: usize = 40;
pub const LARGEST: i64 = std::i32::MAX as i64;
const POWERS: [i64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];

/// Takes `MARGIN` spaces and a chunk of text, whether signs are allowed, and room to fill.
pub type Decoder = Box<dyn FnMut(&[u8], bool, &mut [i32]) -> Decoded>;
/// How many numbers and how many bytes were read, or `None` on any doubt.
pub type Decoded = Option<(usize, usize)>;

/// Reads the input. It never waits for input that it does not need.
pub struct Reader {
    pub(super) text: Text,
    /// `values` makes these two on its first call.
    pub(super) batch: Vec<i32>,
    pub(super) decoder: Option<Decoder>,
}

impl Reader {
    /// A reader that owns `source`, which needs no buffering of its own.
    pub fn new(source: impl Read + 'static) -> Reader {
        Reader { text: Text::new(Box::new(source)), batch: Vec::new(), decoder: None }
    }

    /// Reads one number from 0 to 2^31 - 1. An error calls it `name`.
    #[inline]
    pub fn number(&mut self, name: &str) -> Result<u32> {
        Ok(next(&mut self.text, move || name.into(), 0, LARGEST)? as u32)
    }

    /// Reads any one `i64`. An error calls it `name`.
    #[inline]
    pub fn integer(&mut self, name: &str) -> Result<i64> {
        next(&mut self.text, move || name.into(), std::i64::MIN, std::i64::MAX)
    }
}

/// Reads one number. `min` is 0, or else `-max` or less; `max` is over 10^7.
#[inline(always)]
pub fn next(text: &mut Text, name: impl Fn() -> String, min: i64, max: i64) -> Result<i64> {
    parse(text, min < 0, max).map_or_else(|| examine(text, name, min, max), Ok)
}

/// Reads a number and one separator. It stops before a token that it doubts, such as a
/// lone sign, and before one that is too near the end of the buffer.
#[inline(always)]
pub fn parse(text: &mut Text, signed: bool, max: i64) -> Option<i64> {
    let mut token = text.unread().get(..LONGEST_TOKEN)?;
    if is_blank(&token[0]) {
        token = text.skip_blanks().get(..LONGEST_TOKEN)?;
    }
    let has_minus = signed && token[0] == b'-';
    let (mut size, mut end) = leading_digits(token, has_minus)?;
    while !is_blank(&token[end]) {
        // A plus sign is rare, so it waits for this second look.
        let has_plus = end == 0 && token[end] == b'+';
        let (more, count) = leading_digits(&token[end..], has_plus)?;
        size = size.checked_mul(POWERS[count])?.checked_add(more)?;
        if count == usize::from(has_plus) || size > max {
            return None;
        }
        end += count;
    }
    if signed && end == usize::from(has_minus) {
        return None;
    }
    text.advance(end + 1);
    Some(if has_minus { -size } else { size })
}

/// The value and the count of the first digits, up to seven. A sign counts as a 0.
#[inline(always)]
fn leading_digits(text: &[u8], has_sign: bool) -> Option<(i64, usize)> {
    let word = u64::from_le_bytes(text.get(..8)?.try_into().ok()?) ^ 0x3030_3030_3030_3030;
    let word = if has_sign { word & !0xff } else { word };
    // Digits are now 0 to 9. Any other byte has its top bit set, or gets it from + 0x76.
    let others = (word | word.wrapping_add(0x7676_7676_7676_7676)) & 0x8080_8080_8080_8080;
    let first_other = (others | 1 << 63).trailing_zeros();
    // Shift out all from the first such byte on. Join digits in pairs, then in fours.
    let digits = word << (63 - first_other) << 8;
    let pairs = digits.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
    let fours = pairs.wrapping_mul(100 << 16 | 1) >> 16;
    Some(((10_000 * (fours & 0xffff) + (fours >> 32)) as i64, first_other as usize / 8))
}

/// Reads any token as a number, or says why it is not one from `min` to `max`.
#[cold]
fn examine(text: &mut Text, name: impl Fn() -> String, min: i64, max: i64) -> Result<i64> {
    let first = !text.has_begun();
    let token = text.token(&name, CUT)?;
    let word = str::from_utf8(token).unwrap_or("");
    let fault = match word.parse::<i128>().or_else(|_| word.replace(MINUS, "-").parse()) {
        _ if token.is_empty() && first => Err("empty input")?,
        _ if token.is_empty() => Err(format!("too few numbers: {} is missing", name()))?,
        _ if token.len() >= CUT || word.chars().count() > LONGEST_TOKEN => "too long",
        Err(_) => "not an integer",
        Ok(value) if value < 0 && min == 0 => "negative",
        Ok(value) if value < min.into() || value > max.into() => "out of range",
        Ok(value) => return Ok(value as i64),
    };
    let escaped = token.iter().flat_map(|&byte| ascii::escape_default(byte));
    let quote: String = escaped.take(CUT).map(char::from).collect();
    text.refuse(format!("{} is {}: \"{}\"", name(), fault, quote))
}
