//! A checked, fast reader of integers for judge submissions. README.md is the manual.
//!
//! `scripts/vendor.sh` copies this crate into each submission, so it must build with rustc 1.41,
//! in every edition, and as a module: name its items through `self` and `super`, never `crate`.

pub use self::{streams::*, table::*};
use std::io::{self, ErrorKind, Read, Write};
use std::mem::*;

/// An error is one line for the user.
pub type Result<T> = std::result::Result<T, String>;

/// The most bytes in one read: enough to make system calls rare, few enough to stay in the cache.
const READ: usize = 1 << 16;
/// The most text that is decoded at once; with its words and values it fits the first-level cache.
const CHUNK: usize = 2048;
/// The most tokens in a chunk, and room for vectors after them.
const SLOTS: usize = CHUNK / 2 + 40;
/// How far a decoder may look before a chunk, and after it.
const PAD: usize = 80;

/// Takes `(text, signed, out)`, where `text` is `PAD` spaces, a chunk, and `PAD` more bytes. The
/// chunk is whole tokens and a final separator. If it is *plain* (separators, and numbers in range
/// with no `+` and no pile of leading zeros), a decoder puts the values in `out` and returns their
/// count. On any doubt it returns `None`, and the slow path decides.
type Decoder = Box<dyn FnMut(&[u8], bool, &mut [i32]) -> Option<usize>>;

/// Reads integers of at most 2^31 - 1 in size. It never waits for input that it does not need.
pub struct Reader {
	source: Box<dyn Read>,
	decode: Decoder,
	/// `PAD` spaces, the bytes of one read, and room for a decoder to look past them.
	buffer: Vec<u8>,
	/// `buffer[at..end]` is unread.
	at: usize,
	end: usize,
	/// A terminal reports its end only once, so that is remembered.
	ended: bool,
	/// Whether no token has been read yet.
	first: bool,
	/// How to join two bytes, once a byte order mark has announced UTF-16.
	utf16: Option<fn([u8; 2]) -> u16>,
}

// Edition 2024 demands `unsafe extern`, which old compilers reject. Only there is `_` an `expr`.
macro_rules! c_function {
	($new:expr, $($item:tt)*) => { unsafe extern "C" { $($item)* } };
	(_, $($item:tt)*) => { extern "C" { $($item)* } };
}

#[cfg(target_arch = "x86_64")]
mod avx2;
mod numbers;
mod portable;
mod streams;
mod table;
#[cfg(test)]
mod tests;
mod text;
