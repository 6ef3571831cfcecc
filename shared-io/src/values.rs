//! Many numbers: a chunk at a time where the text allows, else one at a time.

#[cfg(target_arch = "x86_64")]
use super::avx2;
use super::batch::{BATCH, CHUNK, Decoder, MARGIN, SLOTS, VECTOR};
use super::{Reader, Result};
use std::cell::Cell;

/// Fewer numbers than this may not fill a vector, so the decoder is of no use.
const FEW: usize = VECTOR / 2;

/// A batch and a decoder. They are slow to make, so one call leaves them for the next.
type Tools = (Vec<i32>, Option<Decoder>);
thread_local!(static SPARE_TOOLS: Cell<Option<Tools>> = Cell::new(None));

impl Reader {
    /// Reads `count` numbers of at most 2^31 - 1 in size, negative only if `signed`.
    /// `take` gets them in order, exactly `BATCH` at a time except for the last ones.
    #[inline]
    pub fn values(&mut self, count: u32, signed: bool, take: impl FnMut(&[i32])) -> Result<()> {
        let list = List { count: count as usize, signed };
        if list.count < FEW {
            return list.read(self, &mut [0; FEW], &mut None, take);
        }
        let (mut batch, mut decoder) = SPARE_TOOLS.with(Cell::take).unwrap_or_else(new_tools);
        let outcome = list.read(self, &mut batch, &mut decoder, take);
        SPARE_TOOLS.with(|spare| spare.set(Some((batch, decoder))));
        outcome
    }
}

pub fn new_tools() -> Tools {
    #[cfg_attr(not(target_arch = "x86_64"), allow(unused_mut))]
    let mut decoder = None;
    #[cfg(target_arch = "x86_64")]
    avx2::install(&mut decoder);
    (vec![0; BATCH + SLOTS], decoder)
}

/// The numbers that one call asks for.
#[derive(Clone, Copy)]
pub struct List {
    pub count: usize,
    pub signed: bool,
}

impl List {
    #[inline(always)]
    pub fn read(
        self,
        input: &mut Reader,
        batch: &mut [i32],
        decoder: &mut Option<Decoder>,
        mut take: impl FnMut(&[i32]),
    ) -> Result<()> {
        // So many values have been handed over, and so many more wait in the batch.
        let (mut taken, mut held) = (0, 0);
        // After an error no text is left, so reading any value returns that error again.
        let mut outcome = if self.count == 0 { input.status.clone() } else { Ok(()) };
        while taken + held < self.count && outcome.is_ok() {
            let left = self.count - taken - held;
            let at_hand = if input.at < MARGIN { 0 } else { input.unread().len() };
            // A number takes two bytes or more, so the chunk holds no surplus number.
            let size = at_hand.min(2 * left.min(CHUNK / 2)) / VECTOR * VECTOR;
            if let Some(found) = self.decode(input, size, decoder, &mut batch[held..]) {
                held += found;
            } else {
                // Read until past the refused chunk, so that it is not offered again.
                let end = held + (size / 2).max(1);
                outcome = self.read_singly(input, taken, &mut batch[..end], &mut held);
            }
            if held >= BATCH {
                take(&batch[..BATCH]);
                batch.copy_within(BATCH..held, 0);
                taken += BATCH;
                held -= BATCH;
            }
        }
        batch[..held].chunks(BATCH).for_each(take);
        match outcome {
            // The input may end before the values, but not among them.
            Err(error) if taken + held > 0 => input.refuse(error),
            outcome => outcome,
        }
    }

    /// Puts the numbers of the next `size` bytes in `room`, and counts them, unless in doubt.
    #[inline(always)]
    fn decode(
        self,
        input: &mut Reader,
        size: usize,
        decoder: &mut Option<Decoder>,
        room: &mut [i32],
    ) -> Option<usize> {
        let decode = decoder.as_mut().filter(|_| size > 0)?;
        let chunk = &mut input.buffer[input.at - MARGIN..input.at + size];
        // The decoder looks back, and what was read last may be a word.
        chunk[..MARGIN].copy_from_slice(&[b' '; MARGIN]);
        let (found, bytes) = decode(chunk, self.signed, room)?;
        input.at += bytes;
        Some(found)
    }

    /// Fills `batch` after its `held` values, which follow the `taken` ones.
    #[inline(always)]
    fn read_singly(
        self,
        input: &mut Reader,
        taken: usize,
        batch: &mut [i32],
        held: &mut usize,
    ) -> Result<()> {
        for slot in &mut batch[*held..] {
            *slot = input.value(taken + *held + 1, self.count, self.signed)? as i32;
            *held += 1;
        }
        Ok(())
    }
}
