//! What the reader asks of a decoder, which reads many numbers at once.

/// The most text that is decoded at once; with its numbers it fits the fastest cache.
pub const CHUNK: usize = 2048;
/// A chunk is whole vectors of this many bytes.
pub const VECTOR: usize = 32;
/// The most numbers in a chunk, and room for a vector after them.
pub const SLOTS: usize = CHUNK / 2 + VECTOR;

/// Takes `MARGIN` spaces and then a chunk; whether minus signs are allowed;
/// and `SLOTS` places for the chunk's numbers.
pub type Decoder = Box<dyn FnMut(&[u8], bool, &mut [i32]) -> Decoded>;
/// How many numbers and how many bytes were read, or `None` on any doubt.
pub type Decoded = Option<(usize, usize)>;
