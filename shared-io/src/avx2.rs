//! The vector decoder, for x86-64 processors with AVX2.
//!
//! Three short loops run over a chunk, and none branches on a token. The first checks every byte
//! and marks where tokens end. The second lines up each token's last eight bytes, its *word*. The
//! third turns eight words into numbers. Fused into one loop they are slower: its chain of
//! dependent instructions is too long for the processor to overlap.
//!
//! The intrinsics make these functions `unsafe`, and ask only for AVX2 and POPCNT, which `decoder`
//! checks. Memory is reached through slices, by way of `load` and `store`.

use super::*;
use std::arch::x86_64::{
	_mm256_and_si256 as and, _mm256_andnot_si256 as and_not, _mm256_broadcastsi128_si256 as twice,
	_mm256_cmpeq_epi8 as equal, _mm256_cmpgt_epi8 as greater, _mm256_or_si256 as or,
	_mm256_set1_epi32 as ints, _mm256_set1_epi8 as bytes, _mm256_shuffle_epi8 as shuffle,
	_mm256_xor_si256 as xor, *,
};

#[repr(C, align(32))]
struct State {
	/// At most four tokens end in eight bytes. For each bitmask of such ends, this is the shuffle
	/// that picks their words, last digit first, out of those bytes and the eight before them.
	shuffles: [[u64; 4]; 256],
	/// Each token's word, and the word before that.
	words: [[u64; SLOTS]; 2],
	/// Whether the last chunk had a word of eight digits, which may be only part of its token.
	long: bool,
}

/// The decoder, if this processor can run it.
pub fn decoder() -> Option<Decoder> {
	if !is_x86_feature_detected!("avx2") || !is_x86_feature_detected!("popcnt") {
		return None;
	}
	let mut state = State { shuffles: [[0; 4]; 256], words: [[0; SLOTS]; 2], long: false };
	for (ends, picks) in state.shuffles.iter_mut().enumerate() {
		for (word, end) in picks.iter_mut().zip((0..8).filter(|i| ends >> i & 1 == 1)) {
			*word = 0x0001_0203_0405_0607 + 0x0101_0101_0101_0101 * end;
		}
	}
	// SAFETY: the processor has both features.
	Some(Box::new(move |text, signed, out| unsafe { decode(&mut state, text, signed, out) }))
}

#[target_feature(enable = "avx2,popcnt")]
unsafe fn decode(state: &mut State, text: &[u8], signed: bool, out: &mut [i32]) -> Option<usize> {
	// A separator, and no other byte, finds itself here under its low four bits.
	let blanks = twice(load(b" \0\0\0\0\0\0\0\0\t\n\0\0\r\0\0"));
	let size = text.len() - 2 * PAD;
	// A bit for each byte, set at the separator after a token.
	let ends = &mut [[0; 4]; CHUNK / 32][..(size + 31) / 32];
	let mut worst = ints(0);
	for (ends, block) in ends.iter_mut().zip(text[PAD - 1..].windows(33).step_by(32)) {
		let (before, here) = (load(block), load(&block[1..]));
		let mut fine = equal(shuffle(blanks, here), here);
		let end = and(fine, greater(before, bytes(47)));
		*ends = _mm256_movemask_epi8(end).to_le_bytes();
		if signed {
			// Only after a separator may a sign stand, or a separator that ends no token.
			fine = or(end, and_not(greater(before, bytes(32)), or(fine, equal(here, bytes(45)))));
		}
		// Every other byte must be a digit: at most 9 here.
		worst = _mm256_max_epu8(worst, and_not(fine, xor(here, bytes(48))));
	}
	// The last block may reach past the chunk.
	let last = ends.last_mut()?;
	*last = (u32::from_le_bytes(*last) & !0 >> (31 - (size - 1) % 32)).to_le_bytes();
	if any(_mm256_subs_epu8(worst, bytes(9))) {
		return None;
	}
	// Long tokens come in crowds, so after a chunk with one the short way is not tried.
	if !state.long {
		let count = numbers(state, text, ends, 1, signed, out);
		if !state.long {
			return count;
		}
	}
	numbers(state, text, ends, 2, signed, out)
}

/// Decodes the last `rows` words of each token. Inlining makes `rows` a constant.
#[inline(always)]
unsafe fn numbers(
	state: &mut State,
	text: &[u8],
	ends: &[[u8; 4]],
	rows: usize,
	signed: bool,
	out: &mut [i32],
) -> Option<usize> {
	let (words, mut count) = (&mut state.words, 0);
	for (ends, block) in ends.iter().zip(text[PAD - 16..].windows(48).step_by(32)) {
		// Ends are never adjacent, so this holds. It lets the compiler drop the checks below.
		assert!(count <= CHUNK / 2);
		for (i, &ends) in ends.iter().enumerate() {
			for row in 0..rows {
				let window = twice(load(&block[8 * (i + 1 - row)..]));
				store(
					&mut words[row][count..],
					shuffle(window, load(&state.shuffles[ends as usize])),
				);
			}
			count += ends.count_ones() as usize;
		}
	}
	// Leftovers must not look like long tokens.
	store(&mut words[0][count..], [0u64; 8]);

	let (mut long, mut faults) = (ints(0), ints(0));
	for (i, out) in out[..count + 7].chunks_exact_mut(8).enumerate() {
		let (mut value, full, mut minus) = convert(&words[0][8 * i..]);
		long = or(long, full);
		if rows == 2 {
			let (high, too_long, sign) = convert(&words[1][8 * i..]);
			value = _mm256_add_epi32(value, and(full, _mm256_mullo_epi32(high, ints(100_000_000))));
			minus = or(minus, and(full, sign));
			// Up to 21 hundred millions cannot wrap, so then the sign bit shows an excess.
			let too_big = or(_mm256_cmpgt_epi32(high, ints(21)), _mm256_srai_epi32(value, 31));
			faults = or(faults, and(full, or(too_long, too_big)));
		}
		if signed {
			value = _mm256_sub_epi32(xor(value, minus), minus);
		}
		// Packing swapped the two middle pairs of tokens.
		store(out, _mm256_permute4x64_epi64(value, 0xd8));
	}
	state.long = any(long);
	Some(count).filter(|_| !any(faults))
}

/// For eight words: their values, which are all digits, and which have a minus sign.
#[inline(always)]
unsafe fn convert(words: &[u64]) -> (__m256i, __m256i, __m256i) {
	let [mut quads, mut full, mut minus] = [[ints(0); 2]; 3];
	for i in 0..2 {
		let word = load(&words[4 * i..]);
		let gaps = greater(bytes(48), word);
		// The borrow runs through the token's own digits, and stops at the first gap.
		let own = _mm256_add_epi64(gaps, ints(-1));
		let digits = and(_mm256_subs_epu8(word, bytes(48)), own);
		let pairs = _mm256_maddubs_epi16(digits, ints(0x0a01_0a01));
		quads[i] = _mm256_madd_epi16(pairs, ints(100 << 16 | 1));
		full[i] = _mm256_cmpeq_epi64(gaps, ints(0));
		minus[i] = _mm256_cmpgt_epi64(and_not(own, equal(word, bytes(45))), ints(0));
	}
	let pack = _mm256_packs_epi32;
	let value = _mm256_madd_epi16(pack(quads[0], quads[1]), ints(10_000 << 16 | 1));
	(value, pack(full[0], full[1]), pack(minus[0], minus[1]))
}

#[inline(always)]
unsafe fn any(bits: __m256i) -> bool {
	_mm256_testz_si256(bits, bits) == 0
}

/// Sound for integers and vectors, where any bits are a valid value: the size is checked.
unsafe fn load<T, V>(from: &[T]) -> V {
	assert!(size_of_val(from) >= size_of::<V>());
	from.as_ptr().cast::<V>().read_unaligned()
}

/// Sound as `load` is.
unsafe fn store<T, V>(to: &mut [T], value: V) {
	assert!(size_of_val(to) >= size_of::<V>());
	to.as_mut_ptr().cast::<V>().write_unaligned(value)
}
