//! Numbers from text: a chunk at a time where the text allows, else one at a time.

use super::super::{BATCH, Result};
use super::decoder::{CHUNK, Decoder, SLOTS, VECTOR};
use super::text::{CUT, MARGIN, Text, is_blank};
use std::{ascii, convert::TryInto, io::Read, ops::Range, str};

const LONGEST_TOKEN: usize = 32;
const LONGEST_QUOTE: usize = 40;
const LARGEST: i64 = std::i32::MAX as i64;
const POWERS: [i64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];

/// Reads the input. It never waits for input that it does not need.
pub struct Reader {
    pub(super) text: Text,
    pub(super) decoder: Option<Decoder>,
    batch: Vec<i32>,
    /// How many numbers wait in `batch` for `values` to hand them over.
    held: usize,
}

impl Reader {
    /// A reader of `source`, which needs no buffering of its own.
    pub fn new(source: impl Read + 'static) -> Reader {
        let (text, decoder) = (Text::new(Box::new(source)), None::<Decoder>);
        #[cfg(target_arch = "x86_64")]
        let decoder = decoder.or_else(super::avx2::decoder);
        Reader { text, decoder, batch: vec![0; BATCH + SLOTS], held: 0 }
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

    /// Reads `count` numbers of at most 2^31 - 1 in size, negative only if `signed`.
    /// `take` gets them in order, exactly `BATCH` at a time except for the last ones.
    #[inline]
    pub fn values(
        &mut self,
        count: u32,
        signed: bool,
        mut take: impl FnMut(&[i32]),
    ) -> Result<()> {
        let min = if signed { -LARGEST } else { 0 };
        let (count, mut taken, mut outcome) = (count as usize, 0, Ok(()));
        self.held = 0;
        while taken + self.held < count && outcome.is_ok() {
            let done = taken + self.held;
            let unread = self.text.buffer.len() - self.text.at;
            // A number takes two bytes or more, so the chunk holds no surplus number.
            let size = unread.min(2 * (count - done).min(CHUNK / 2)) / VECTOR * VECTOR;
            if size == 0 || self.decode_chunk(size, signed).is_none() {
                // Read until past the refused chunk, so that it is not offered again.
                outcome = self.read_singly(done..done + (size / 2).max(1), count, min);
            }
            if self.held >= BATCH {
                take(&self.batch[..BATCH]);
                self.batch.copy_within(BATCH..self.held, 0);
                taken += BATCH;
                self.held -= BATCH;
            }
        }
        self.batch[..self.held].chunks(BATCH).for_each(take);
        outcome
    }

    /// Adds the numbers in the next `size` bytes to the batch, unless there is any doubt.
    fn decode_chunk(&mut self, size: usize, signed: bool) -> Option<()> {
        let decode = self.decoder.as_mut()?;
        let chunk = &mut self.text.buffer[self.text.at - MARGIN..self.text.at + size];
        // The decoder looks back, and what was read last may be a word or a refused token.
        chunk[..MARGIN].copy_from_slice(&[b' '; MARGIN]);
        let (found, bytes) = decode(chunk, signed, &mut self.batch[self.held..])?;
        self.text.at += bytes;
        self.held += found;
        Some(())
    }

    /// Adds the values at `places`, out of `count`, to the batch, one at a time.
    #[inline(always)]
    fn read_singly(&mut self, places: Range<usize>, count: usize, min: i64) -> Result<()> {
        for place in places {
            let name = move || format!("value {} of {}", place + 1, count);
            self.batch[self.held] = next(&mut self.text, name, min, LARGEST)? as i32;
            self.held += 1;
        }
        Ok(())
    }
}

/// Reads one number. `min` is 0, or else `-max` or less; `max` is over 10^7.
#[inline(always)]
fn next(text: &mut Text, name: impl Fn() -> String, min: i64, max: i64) -> Result<i64> {
    parse(text, min < 0, max).map_or_else(|| examine(text, name, min, max), Ok)
}

/// Reads a number and one separator. It stops before a token that it doubts, such as a
/// lone sign, and before one that is too near the end of the buffer.
#[inline(always)]
pub fn parse(text: &mut Text, signed: bool, max: i64) -> Option<i64> {
    let mut token = text.buffer.get(text.at..text.at + LONGEST_TOKEN)?;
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
    text.at += end + 1;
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

/// Reads any token as a number. All complaints about the input come from here.
#[cold]
fn examine(text: &mut Text, name: impl Fn() -> String, min: i64, max: i64) -> Result<i64> {
    let first = !text.begun;
    let token = text.token().map_err(|e| format!("cannot read {}: {}", name(), e))?;
    let fault = match str::from_utf8(token).unwrap_or("").parse::<i128>() {
        _ if token.is_empty() && first => Err("empty input")?,
        _ if token.is_empty() => Err(format!("too few numbers: {} is missing", name()))?,
        _ if token.len() > LONGEST_TOKEN => "too long",
        Err(_) => "not an integer",
        Ok(value) if value < 0 && min == 0 => "negative",
        Ok(value) if value < min.into() || value > max.into() => "out of range",
        Ok(value) => return Ok(value as i64),
    };
    let escaped = token.iter().take(CUT).flat_map(|&byte| ascii::escape_default(byte));
    let quote: String = escaped.take(LONGEST_QUOTE).map(char::from).collect();
    Err(format!("{} is {}: \"{}\"", name(), fault, quote))
}
