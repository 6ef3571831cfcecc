//! The sizes on which `values`, its decoder and the stores agree.

/// How many numbers are handed over at once.
pub const BATCH: usize = 1024;
/// The most text that is decoded at once; with its numbers it fits the fastest cache.
pub const CHUNK: usize = 2048;
/// A chunk is whole vectors of this many bytes.
pub const VECTOR: usize = 32;
/// The most numbers in a chunk, and room for a vector after them.
pub const SLOTS: usize = CHUNK / 2 + VECTOR;
/// How far a decoder looks back before a chunk.
pub const MARGIN: usize = 16;

/// Takes `MARGIN` spaces and a chunk of text, whether signs are allowed, and room to fill.
pub type Decoder = Box<dyn FnMut(&[u8], bool, &mut [i32]) -> Decoded>;
/// How many numbers and how many bytes were read, or `None` on any doubt.
pub type Decoded = Option<(usize, usize)>;
