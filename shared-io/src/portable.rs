//! The decoder for any processor, on eight bytes at once in a `u64`.
//!
//! A bitmask gives the starts of the tokens in 64 bytes, so no token waits for the one before it.

use super::*;
use std::convert::TryInto;

/// In plain text, this bit is set in digits alone.
const DIGIT: u64 = 0x1010_1010_1010_1010;

pub fn decode(text: &[u8], signed: bool, out: &mut [i32]) -> Option<usize> {
	let (size, mut faults, mut count) = (text.len() - 2 * PAD, 0, 0);
	// This loop has no branch and no early exit, so the compiler vectorises it.
	for (&before, &byte) in text[PAD - 1..].iter().zip(&text[PAD..][..size]) {
		let blank = (byte == b' ') | (byte == b'\t') | (byte == b'\n') | (byte == b'\r');
		let minus = signed & (byte == b'-') & (before <= b' ');
		faults |= !(byte.is_ascii_digit() | minus | blank & (before != b'-')) as u8;
	}
	for done in (0..size).step_by(64) {
		let block = &text[PAD - 1 + done..][..80];
		let word = |at: usize| u64::from_le_bytes(block[at..at + 8].try_into().unwrap());
		let mut starts = 0;
		for i in 0..8 {
			let firsts = word(8 * i + 1) & !word(8 * i) & DIGIT;
			// The product collects one bit of each byte in its top byte.
			starts |= (firsts >> 4).wrapping_mul(0x0102_0408_1020_4080) >> 56 << (8 * i);
		}
		starts &= !0 >> (done + 64).saturating_sub(size);
		while starts != 0 {
			let at = 1 + starts.trailing_zeros() as usize;
			starts &= starts - 1;
			let length = (!word(at) & DIGIT).trailing_zeros() & 120;
			// Neighbours join: eight digits, four pairs, two quads, one value.
			let mut value = word(at) << (64 - length) & 0x0f0f_0f0f_0f0f_0f0f;
			value = value.wrapping_mul(10 << 8 | 1) >> 8 & 0x00ff_00ff_00ff_00ff;
			value = value.wrapping_mul(100 << 16 | 1) >> 16 & 0x0000_ffff_0000_ffff;
			value = value.wrapping_mul(10_000 << 32 | 1) >> 32;
			if length == 64 {
				for i in (8..11).take_while(|i| block[at + i] > b' ') {
					value = 10 * value + u64::from(block[at + i] & 15);
					faults |= (i == 10 || value >= 1 << 31) as u8;
				}
			}
			out[count] = if block[at - 1] == b'-' { value.wrapping_neg() } else { value } as i32;
			count += 1;
		}
	}
	Some(count).filter(|_| faults == 0)
}
