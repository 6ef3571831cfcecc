//! The decoder for x86-64 processors with AVX2.
//!
//! Three short loops run over a chunk, and none branches on a token. `mark` checks
//! every byte and finds where tokens end. `gather` lines up each token's last eight
//! bytes, its *word*. `convert` turns eight words into numbers. One fused loop would be
//! slower: its chain of dependent instructions is too long to overlap with the next.
//!
//! SAFETY: the intrinsics make these functions `unsafe`, and need only the features
//! that `install` checks. Memory is reached through `load` and `store` alone.
#![allow(unknown_lints, unsafe_op_in_unsafe_fn)]

use super::I32_MAX;
use super::batch::{CHUNK, Decoded, Decoder, MARGIN, SLOTS, VECTOR};
use std::arch::x86_64::{
    self as x86, __m256i as Vector, _mm256_and_si256 as and, _mm256_andnot_si256 as and_not,
    _mm256_broadcastsi128_si256 as twice, _mm256_cmpeq_epi8 as equal,
    _mm256_cmpgt_epi8 as greater, _mm256_or_si256 as or, _mm256_packs_epi32 as pack,
    _mm256_set1_epi8 as bytes, _mm256_set1_epi32 as ints, _mm256_shuffle_epi8 as shuffle,
    _mm256_xor_si256 as xor,
};
use std::mem::{size_of, size_of_val};

/// The bytes in a word, and also the numbers in a vector.
const WORD: usize = 8;
/// The first number that is too long for a word.
const WORD_BASE: i32 = 100_000_000;
/// The largest number that the digits before a token's last eight may form.
const HIGHEST: i32 = I32_MAX as i32 / WORD_BASE;
const ZERO: i8 = b'0' as i8;
/// A byte is a separator exactly when it equals the entry for its low four bits.
const SEPARATORS: &[u8; 16] = b" \0\0\0\0\0\0\0\0\t\n\0\0\r\0\0";
/// The order 0, 2, 1, 3, which undoes what `pack` does to four pairs of numbers.
const SWAP_MIDDLE: i32 = 0b11_01_10_00;

struct State {
    /// At most four tokens end in eight bytes. For each mask of such ends, a shuffle
    /// picks their words, last digit first, from those bytes and the eight before.
    shuffles: Vec<Vector>,
    /// Each token's word, and the word before that.
    words: [Vec<u64>; 2],
    /// Whether the last chunk had a word of eight digits, whose token may be longer.
    long: bool,
}

/// Sets `decoder`, if this processor can run it.
pub fn install(decoder: &mut Option<Decoder>) {
    if !is_x86_feature_detected!("avx2") || !is_x86_feature_detected!("popcnt") {
        return;
    }
    let shuffle = |mask: u8| {
        let mut picks = [[0u8; WORD]; 4];
        for (pick, end) in picks.iter_mut().zip((0..8).filter(|bit| mask >> bit & 1 == 1)) {
            *pick = [end + 7, end + 6, end + 5, end + 4, end + 3, end + 2, end + 1, end];
        }
        // SAFETY: `load` checks the size.
        unsafe { load(&picks) }
    };
    let shuffles = (0..=255).map(shuffle).collect();
    let mut state = State { shuffles, words: [vec![0; SLOTS], vec![0; SLOTS]], long: false };
    // SAFETY: the processor has both features.
    *decoder =
        Some(Box::new(move |text, signed, out| unsafe { state.enter(text, signed, out) }));
}

impl State {
    /// Lets the compiler use AVX2, and make one `decode` with signs and one without.
    #[target_feature(enable = "avx2,popcnt")]
    unsafe fn enter(&mut self, text: &[u8], signed: bool, out: &mut [i32]) -> Decoded {
        if signed { self.decode(text, true, out) } else { self.decode(text, false, out) }
    }

    #[inline(always)]
    unsafe fn decode(&mut self, text: &[u8], signed: bool, out: &mut [i32]) -> Decoded {
        let ends = &mut [0; CHUNK / VECTOR][..(text.len() - MARGIN) / VECTOR];
        mark(text, signed, ends)?;
        let last = ends.iter().rposition(|&mask| mask != 0)?;
        let bytes = (last + 1) * VECTOR - ends[last].leading_zeros() as usize;
        // One word a token is faster. It is tried unless the last chunk needed two.
        if !self.long {
            let count = self.gather(text, ends, 1);
            self.convert(1, signed, &mut out[..count + WORD - 1])?;
            if !self.long {
                return Some((count, bytes));
            }
        }
        let count = self.gather(text, ends, 2);
        self.convert(2, signed, &mut out[..count + WORD - 1])?;
        Some((count, bytes))
    }

    /// Fills `rows` rows of `words`, and counts the tokens. Inlining fixes `rows`.
    #[inline(always)]
    unsafe fn gather(&mut self, text: &[u8], ends: &[u32], rows: usize) -> usize {
        let [low, high] = &mut self.words;
        let mut words = [&mut low[..SLOTS], &mut high[..SLOTS]];
        let (shuffles, mut count) = (&self.shuffles[..1 << WORD], 0);
        for (mask, text) in ends.iter().zip(text.windows(MARGIN + VECTOR).step_by(VECTOR)) {
            // True, as ends are never adjacent. It lets the bounds checks below go.
            assert!(count <= CHUNK / 2);
            for (i, &mask) in mask.to_le_bytes().iter().enumerate() {
                let picks = load(&shuffles[usize::from(mask)..]);
                for (row, words) in words[..rows].iter_mut().enumerate() {
                    let both = twice(load(&text[WORD * (i + 1 - row)..]));
                    store(&mut words[count..], shuffle(both, picks));
                }
                count += mask.count_ones() as usize;
            }
        }
        // Clear the words after the last, or old ones could pass for long tokens.
        store(&mut words[0][count..], [0u64; WORD]);
        count
    }

    /// Fills `out` from `rows` rows of `words`, unless a number is too large.
    #[inline(always)]
    unsafe fn convert(&mut self, rows: usize, signed: bool, out: &mut [i32]) -> Option<()> {
        let (mut long, mut faults) = (ints(0), ints(0));
        let words = self.words[0].chunks_exact(WORD).zip(self.words[1].chunks_exact(WORD));
        for (out, (low, high)) in out.chunks_exact_mut(WORD).zip(words) {
            let Digits { mut value, full, mut minus } = digits(low);
            long = or(long, full);
            if rows == 2 {
                let high = digits(high);
                let more = x86::_mm256_mullo_epi32(high.value, ints(WORD_BASE));
                value = x86::_mm256_add_epi32(value, and(full, more));
                minus = or(minus, and(full, high.minus));
                // Up to `HIGHEST` the sum is under 2^32, so overflow makes it negative.
                let too_high = x86::_mm256_cmpgt_epi32(high.value, ints(HIGHEST));
                let too_large = or(too_high, x86::_mm256_cmpgt_epi32(ints(0), value));
                faults = or(faults, and(full, or(high.full, too_large)));
            }
            if signed {
                let positive = x86::_mm256_cmpeq_epi32(minus, ints(0));
                value = x86::_mm256_sub_epi32(positive, xor(value, positive));
            }
            store(out, x86::_mm256_permute4x64_epi64(value, SWAP_MIDDLE));
        }
        self.long = any(long);
        if any(faults) { None } else { Some(()) }
    }
}

/// Sets a bit of `ends` at the separator after each token. Odd text gives `None`.
#[inline(always)]
unsafe fn mark(text: &[u8], signed: bool, ends: &mut [u32]) -> Option<()> {
    let mut worst = ints(0);
    let pairs = text[MARGIN - 1..].windows(VECTOR + 1).step_by(VECTOR);
    for (mask, pair) in ends.iter_mut().zip(pairs) {
        let (before, here) = (load(pair), load(&pair[1..]));
        let mut excused = equal(shuffle(twice(load(SEPARATORS)), here), here);
        let end = and(excused, greater(before, bytes(ZERO - 1)));
        *mask = x86::_mm256_movemask_epi8(end) as u32;
        if signed {
            // A sign, or a separator that ends no token, must follow a separator.
            let opener = or(excused, equal(here, bytes(b'-' as i8)));
            excused = or(end, and_not(greater(before, bytes(b' ' as i8)), opener));
        }
        // Every other byte must be a digit.
        worst = x86::_mm256_max_epu8(worst, and_not(excused, xor(here, bytes(ZERO))));
    }
    if any(x86::_mm256_subs_epu8(worst, bytes(9))) { None } else { Some(()) }
}

/// What eight words hold.
struct Digits {
    value: Vector,
    /// All ones for a word of eight digits.
    full: Vector,
    /// Not zero for a word with a minus sign.
    minus: Vector,
}

#[inline(always)]
unsafe fn digits(words: &[u64]) -> Digits {
    let [mut quads, mut full, mut minus] = [[ints(0); 2]; 3];
    for half in 0..2 {
        let word = load(&words[half * WORD / 2..]);
        let gaps = greater(bytes(ZERO), word);
        // Subtracting 1 sets the bytes before the first gap: the token's own digits.
        let own = x86::_mm256_add_epi64(gaps, ints(-1));
        let digits = and(x86::_mm256_subs_epu8(word, bytes(ZERO)), own);
        // Digits join into pairs, pairs into fours, and at last fours into eights.
        let pairs = x86::_mm256_maddubs_epi16(digits, x86::_mm256_set1_epi16(10 << 8 | 1));
        quads[half] = x86::_mm256_madd_epi16(pairs, ints(100 << 16 | 1));
        full[half] = x86::_mm256_cmpeq_epi64(gaps, ints(0));
        minus[half] = and_not(own, equal(word, bytes(b'-' as i8)));
    }
    let value = x86::_mm256_madd_epi16(pack(quads[0], quads[1]), ints(10_000 << 16 | 1));
    Digits { value, full: pack(full[0], full[1]), minus: pack(minus[0], minus[1]) }
}

#[inline(always)]
unsafe fn any(bits: Vector) -> bool {
    x86::_mm256_testz_si256(bits, bits) == 0
}

unsafe fn load<T, V>(from: &[T]) -> V {
    assert!(size_of_val(from) >= size_of::<V>());
    // SAFETY: the size is checked, and any bits are a valid integer or vector.
    from.as_ptr().cast::<V>().read_unaligned()
}

unsafe fn store<T, V>(to: &mut [T], value: V) {
    assert!(size_of_val(to) >= size_of::<V>());
    // SAFETY: as in `load`.
    to.as_mut_ptr().cast::<V>().write_unaligned(value)
}
