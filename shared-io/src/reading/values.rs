//! Many numbers: a chunk at a time where the text allows, else one at a time.

#[cfg(target_arch = "x86_64")]
mod avx2;

use super::super::{BATCH, Result};
use super::{Reader, reader::LARGEST, reader::next};
use std::ops::Range;

/// The most text that is decoded at once; with its numbers it fits the fastest cache.
pub(super) const CHUNK: usize = 2048;
/// A chunk is whole vectors of this many bytes.
const VECTOR: usize = 32;
/// The most numbers in a chunk, and room for a vector after them.
const SLOTS: usize = CHUNK / 2 + VECTOR;

impl Reader {
    /// Reads `count` numbers of at most 2^31 - 1 in size, negative only if `signed`.
    /// `take` gets them in order, exactly `BATCH` at a time except for the last ones.
    #[inline]
    pub fn values(
        &mut self,
        count: u32,
        signed: bool,
        mut take: impl FnMut(&[i32]),
    ) -> Result<()> {
        if self.batch.is_empty() {
            self.batch = vec![0; BATCH + SLOTS];
            #[cfg(target_arch = "x86_64")]
            avx2::install(&mut self.decoder);
        }
        // So many values have been handed over, and so many more wait in the batch.
        let (count, mut taken, mut held) = (count as usize, 0, 0);
        // After an error no text is left, so reading any value returns that error again.
        let mut outcome = if count == 0 { self.text.status() } else { Ok(()) };
        while taken + held < count && outcome.is_ok() {
            let (done, unread) = (taken + held, self.text.unread().len());
            // A number takes two bytes or more, so the chunk holds no surplus number.
            let size = unread.min(2 * (count - done).min(CHUNK / 2)) / VECTOR * VECTOR;
            if size == 0 || self.decode_chunk(size, signed, &mut held).is_none() {
                // Read until past the refused chunk, so that it is not offered again.
                let places = done..done + (size / 2).max(1);
                outcome = self.read_singly(places, count, signed, &mut held);
            }
            if held >= BATCH {
                take(&self.batch[..BATCH]);
                self.batch.copy_within(BATCH..held, 0);
                taken += BATCH;
                held -= BATCH;
            }
        }
        self.batch[..held].chunks(BATCH).for_each(take);
        match outcome {
            // The input may end before the values, but not among them.
            Err(error) if taken + held > 0 => self.text.refuse(error),
            outcome => outcome,
        }
    }

    /// Adds the numbers in the next `size` bytes to the `held` ones, unless in any doubt.
    fn decode_chunk(&mut self, size: usize, signed: bool, held: &mut usize) -> Option<()> {
        let decode = self.decoder.as_mut()?;
        // The decoder looks back, and what was read last may be a word.
        let chunk = self.text.chunk_with_margin(size);
        let (found, bytes) = decode(chunk, signed, &mut self.batch[*held..])?;
        self.text.advance(bytes);
        *held += found;
        Some(())
    }

    /// Adds the values at `places`, of `count` in all, to the `held` ones.
    #[inline(always)]
    fn read_singly(
        &mut self,
        places: Range<usize>,
        count: usize,
        signed: bool,
        held: &mut usize,
    ) -> Result<()> {
        let min = if signed { -LARGEST } else { 0 };
        for place in places {
            let name = move || format!("value {} of {}", place + 1, count);
            self.batch[*held] = next(&mut self.text, name, min, LARGEST)? as i32;
            *held += 1;
        }
        Ok(())
    }
}
