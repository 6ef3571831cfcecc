//! Memory for a solver's one large array.
//!
//! Touching fresh memory costs a page fault for every 4 KiB, which can take longer than reading the
//! numbers that fill it. Linux gives 2 MiB for one fault, if asked and if the range is aligned.

use super::*;

/// A vector of integers that holds one or more zeros, with room for 8 MiB after them that is cheap
/// to fill. Beyond that it grows like any other. The zeros are untouched padding: they end 64 KiB
/// before a huge page, so an array that stays small never pays for one.
pub fn table<T: Clone + From<u8>>() -> Vec<T> {
	let mut table = vec![T::from(0); (10 << 20) / size_of::<T>()];
	let start = table.as_ptr() as usize;
	table.truncate(!(start + (64 << 10)) % (2 << 20) / size_of::<T>());
	// Written before the advice, this keeps the 2 MiB around it in small pages.
	table.push(T::from(0));
	// The advice covers the whole mapping, last page too, and so holds after the vector grows.
	// SAFETY: MADV_HUGEPAGE (14) changes no contents, and a refusal does no harm.
	#[cfg(target_os = "linux")]
	unsafe {
		c_function! { _, fn madvise(start: usize, size: usize, advice: i32) -> i32; }
		madvise(start & !4095, (10 << 20) + 1, 14);
	}
	table
}
