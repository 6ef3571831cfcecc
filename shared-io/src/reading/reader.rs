//! Numbers from text: a chunk at a time where the text allows, else one at a time.

use super::super::{Result, BATCH};
use super::decoder::{Decoder, CHUNK, SLOTS, VECTOR};
use super::text::{is_blank, Text, CUT, MARGIN};
use std::{ascii, fmt::Display, io::Read, ops::RangeInclusive, str};

/// This many digits always fit a `u64`.
const SAFE_DIGITS: usize = 19;
const LONGEST_TOKEN: usize = 32;
const LONGEST_QUOTE: usize = 40;
const LARGEST: i64 = std::i32::MAX as i64;

/// Reads integers. It never waits for input that it does not need.
pub struct Reader {
    pub(super) text: Text,
    pub(super) decoder: Option<Decoder>,
    batch: Vec<i32>,
}

impl Reader {
    /// A reader of `source`, which needs no buffering of its own.
    pub fn new(source: impl Read + 'static) -> Reader {
        #[cfg(target_arch = "x86_64")]
        let decoder = super::avx2::decoder();
        #[cfg(not(target_arch = "x86_64"))]
        let decoder = None;
        Reader { text: Text::new(Box::new(source)), decoder, batch: vec![0; BATCH + SLOTS] }
    }

    /// Reads one number from 0 to 2^31 - 1. An error calls it `name`.
    pub fn number(&mut self, name: &str) -> Result<u32> {
        Ok(self.next(&name, 0..=LARGEST)? as u32)
    }

    /// Reads any one `i64`. An error calls it `name`.
    pub fn integer(&mut self, name: &str) -> Result<i64> {
        self.next(&name, std::i64::MIN..=std::i64::MAX)
    }

    /// Reads `count` numbers of at most 2^31 - 1 in size, negative only if `signed`.
    /// `take` gets them in order, exactly `BATCH` at a time except for the last ones.
    pub fn values(
        &mut self,
        count: u32,
        signed: bool,
        mut take: impl FnMut(&[i32]),
    ) -> Result<()> {
        let least = if signed { -LARGEST } else { 0 };
        let (mut taken, mut held, mut outcome) = (0, 0, Ok(()));
        while taken + held < count as usize && outcome.is_ok() {
            // A number takes two bytes or more, so the chunk holds no surplus number.
            let most = 2 * (count as usize - taken - held).min(CHUNK / 2);
            let size = most.min(self.text.buffer.len() - self.text.at) / VECTOR * VECTOR;
            if let Some(found) = self.decode(size, signed, held) {
                held += found;
            } else {
                // Read singly until past the refused chunk, so it is not offered again.
                outcome = (0..(size / 2).max(1)).try_for_each(|_| {
                    let value = self.next(
                        &format_args!("value {} of {}", taken + held + 1, count),
                        least..=LARGEST,
                    )?;
                    self.batch[held] = value as i32;
                    held += 1;
                    Ok(())
                });
            }
            if held >= BATCH {
                take(&self.batch[..BATCH]);
                self.batch.copy_within(BATCH..held, 0);
                taken += BATCH;
                held -= BATCH;
            }
        }
        self.batch[..held].chunks(BATCH).for_each(take);
        outcome
    }

    /// Offers `size` bytes to the decoder, and counts the numbers put after `held`.
    fn decode(&mut self, size: usize, signed: bool, held: usize) -> Option<usize> {
        let text = &mut self.text;
        // The first token is left to `next`, as a byte order mark may open it.
        let decoder = self.decoder.as_mut().filter(|_| size > 0 && text.tokens > 0)?;
        let chunk = &text.buffer[text.at - MARGIN..text.at + size];
        let (found, bytes) = decoder(chunk, signed, &mut self.batch[held..])?;
        text.at += bytes;
        Some(found)
    }

    /// Reads one number, in a single pass if it is whole, plain and within `range`.
    #[inline(always)]
    fn next(&mut self, name: &dyn Display, range: RangeInclusive<i64>) -> Result<i64> {
        let range = i128::from(*range.start())..=i128::from(*range.end());
        let text = &mut self.text;
        let unread = text.skip_blanks();
        let start = usize::from(unread.starts_with(b"-") || unread.starts_with(b"+"));
        let (mut size, mut end): (u64, usize) = (0, start);
        while end < unread.len().min(start + SAFE_DIGITS) && unread[end].is_ascii_digit() {
            size = 10 * size + u64::from(unread[end] - b'0');
            end += 1;
        }
        let value = if unread.starts_with(b"-") { -i128::from(size) } else { size.into() };
        if end > start && unread.get(end).map_or(false, is_blank) && range.contains(&value)
        {
            text.at += end + 1;
            text.tokens += 1;
            return Ok(value as i64);
        }
        self.examine(name, range)
    }

    /// Reads any token as a number. All complaints about the input come from here.
    fn examine(&mut self, name: &dyn Display, range: RangeInclusive<i128>) -> Result<i64> {
        let first = self.text.tokens == 0;
        let token =
            self.text.token().map_err(|e| format!("cannot read {}: {}", name, e))?;
        let fault = match str::from_utf8(token).unwrap_or("").parse::<i128>() {
            _ if token.is_empty() && first => return Err("empty input".into()),
            _ if token.is_empty() => {
                return Err(format!("too few numbers: {} is missing", name))
            }
            _ if token.len() > LONGEST_TOKEN => "too long",
            Err(_) => "not an integer",
            Ok(value) if range.contains(&value) => return Ok(value as i64),
            Ok(value) if value < 0 && *range.start() == 0 => "negative",
            Ok(_) => "out of range",
        };
        let escaped = token.iter().take(CUT).flat_map(|&byte| ascii::escape_default(byte));
        let quote: String = escaped.take(LONGEST_QUOTE).map(char::from).collect();
        Err(format!("{} is {}: \"{}\"", name, fault, quote))
    }
}
