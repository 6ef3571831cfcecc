/* USER: username
LANG: Rust
TASK: icecream */

// The task: print the length of the longest run of days that earns K a day or more, or 0.
//
// The idea: let sum[d] add up profit - K over the first d days, and let low[d] be the least of
// sum[0..=d]. A good run longer than `best` ends on day d exactly when sum[d] reaches the bar
// low[d - best - 1]. So each test either rules out a day or adds to `best`.
//
// The cost: O(N) time, and 0 to 8 bytes a day. Sums stay within N * 2^32, which fits an i64.

use shared_io::{run, Io, Ledger, Reader, Result};

/// How many days one test can rule out, or add to `best`.
const LEAP: usize = 16;

fn main() {
    run(&["icecream", "goodlong"], Io::Auto, solve);
}

fn solve(input: &mut Reader) -> Result<usize> {
    let (n, k) = (input.number("N")?, i64::from(input.number("K")?));
    let (mut ledger, mut best) = (Ledger::default(), 0);
    let signed = true;
    input.values(n, signed, |profits| {
        ledger.push(profits, k);
        best = search(ledger.sums(), ledger.count(), |day| ledger.low(day), best);
    })?;
    Ok(best)
}

/// The longer of `best` and the good runs that end on the days of `sums`, of which `day` is the
/// last. Late days go first, as a long run that ends there leaves nothing for the earlier ones.
fn search(mut sums: &[i64], mut day: usize, low: impl Fn(usize) -> i64, mut best: usize) -> usize {
    while day > best && !sums.is_empty() {
        let (sum, bar) = (sums[sums.len() - 1], low(day - best - 1));
        if sum >= bar {
            best += if day >= best + LEAP && sum >= low(day - best - LEAP) { LEAP } else { 1 };
        } else {
            // An earlier day's bar is no lower, so every day below this bar is ruled out.
            let ruled_out = last_days_below(sums, bar);
            sums = &sums[..sums.len() - ruled_out];
            day -= ruled_out;
        }
    }
    best
}

/// A count of the last `sums` that are below `bar`: whole leaps, if there are any.
fn last_days_below(sums: &[i64], bar: i64) -> usize {
    // The sign survives the ANDs only if every difference has it, and that needs no branch.
    let all_below = |leap: &&[i64]| leap.iter().fold(-1, |signs, sum| signs & (sum - bar)) < 0;
    match sums.rchunks_exact(LEAP).take_while(all_below).count() {
        0 => sums.iter().rev().take_while(|&&sum| sum < bar).count(),
        leaps => leaps * LEAP,
    }
}

// ---- BEGIN shared-io, copied by scripts/vendor.sh: edit it in shared-io/src
#[rustfmt::skip]
#[allow(unknown_lints, unused, unsafe_op_in_unsafe_fn)]
mod shared_io {
    //! A fast reader of integers that checks every byte, for judge submissions.

    #[cfg(target_arch = "x86_64")]
    mod avx2 {
        //! The decoder for x86-64 processors with AVX2.
        //!
        //! Three short loops run over a chunk, and none branches on a token. `mark` checks every
        //! byte and finds where tokens end. `gather` lines up each token's last eight bytes, its
        //! *word*. `convert` turns eight words into numbers. One fused loop would be slower: its
        //! chain of dependent instructions is too long for the processor to overlap.
        //!
        //! SAFETY: the intrinsics make these functions `unsafe`, and need only the features that
        //! `decoder` checks. Memory is reached through `load` and `store` alone.

        use super::reader::{Decoded, Decoder, CHUNK, SLOTS, VECTOR};
        use super::text::MARGIN;
        use std::arch::x86_64::{
            self as x86, __m256i as Vector, _mm256_and_si256 as and,
            _mm256_andnot_si256 as and_not, _mm256_broadcastsi128_si256 as twice,
            _mm256_cmpeq_epi8 as equal, _mm256_cmpgt_epi8 as greater, _mm256_or_si256 as or,
            _mm256_packs_epi32 as pack, _mm256_set1_epi32 as ints, _mm256_shuffle_epi8 as shuffle,
            _mm256_xor_si256 as xor,
        };
        use std::mem::{size_of, size_of_val};

        /// The bytes in a word, and also the numbers in a vector.
        const WORD: usize = 8;
        /// The first number that is too long for a word.
        const WORD_BASE: i32 = 100_000_000;
        /// The most that can stand before a word.
        const HIGHEST: i32 = std::i32::MAX / WORD_BASE;
        /// A separator, and no other byte, finds itself here under its low four bits.
        const SEPARATORS: &[u8; 16] = b" \0\0\0\0\0\0\0\0\t\n\0\0\r\0\0";
        /// The order 0, 2, 1, 3, which undoes what `pack` does to four pairs of numbers.
        const SWAP_MIDDLE: i32 = 0b11_01_10_00;

        struct State {
            /// At most four tokens end in eight bytes. For each mask of such ends, this shuffle
            /// picks their words, last digit first, from those bytes and the eight before them.
            shuffles: Vec<Vector>,
            /// Each token's word, and the word before that.
            words: [Vec<u64>; 2],
            /// Whether the last chunk had a word of eight digits, which may be part of its token.
            long: bool,
        }

        /// The decoder, if this processor can run it.
        pub fn decoder() -> Option<Decoder> {
            if !is_x86_feature_detected!("avx2") || !is_x86_feature_detected!("popcnt") {
                return None;
            }
            let shuffle = |mask: u8| {
                let mut picks = [[0u8; WORD]; 4];
                for (pick, end) in picks.iter_mut().zip((0..8).filter(|bit| mask >> bit & 1 == 1)) {
                    *pick = [end + 7, end + 6, end + 5, end + 4, end + 3, end + 2, end + 1, end];
                }
                // SAFETY: `load` checks the size.
                unsafe { load(&picks) }
            };
            let shuffles = (0..=std::u8::MAX).map(shuffle).collect();
            let mut state =
                State { shuffles, words: [vec![0; SLOTS], vec![0; SLOTS]], long: false };
            // SAFETY: the processor has both features.
            Some(Box::new(move |text, signed, out| unsafe { state.enter(text, signed, out) }))
        }

        impl State {
            /// Here the compiler may use AVX2. It makes a `decode` with signs and one without.
            #[target_feature(enable = "avx2,popcnt")]
            unsafe fn enter(&mut self, text: &[u8], signed: bool, out: &mut [i32]) -> Decoded {
                match signed {
                    true => self.decode(text, true, out),
                    false => self.decode(text, false, out),
                }
            }

            #[inline(always)]
            unsafe fn decode(&mut self, text: &[u8], signed: bool, out: &mut [i32]) -> Decoded {
                let ends = &mut [0; CHUNK / VECTOR][..(text.len() - MARGIN) / VECTOR];
                mark(text, signed, ends)?;
                let last = ends.iter().rposition(|&mask| mask != 0)?;
                let bytes = (last + 1) * VECTOR - ends[last].leading_zeros() as usize;
                // Long tokens come in crowds, so after a chunk with one the short way is not tried.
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
                    // Ends are never adjacent, so this holds. It spares the checks below.
                    assert!(count <= CHUNK / 2);
                    for (i, &mask) in mask.to_le_bytes().iter().enumerate() {
                        let picks = load(&shuffles[usize::from(mask)..]);
                        for (row, words) in words[..rows].iter_mut().enumerate() {
                            let bytes = twice(load(&text[WORD * (i + 1 - row)..]));
                            store(&mut words[count..], shuffle(bytes, picks));
                        }
                        count += mask.count_ones() as usize;
                    }
                }
                // Leftovers must not look like long tokens.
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
                        // Up to `HIGHEST` the sum is under 2^32, so its top bit shows an excess.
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
                Some(()).filter(|_| !any(faults))
            }
        }

        /// Sets a bit of `ends` at the separator after each token, unless the text is not plain.
        #[inline(always)]
        unsafe fn mark(text: &[u8], signed: bool, ends: &mut [u32]) -> Option<()> {
            let mut worst = ints(0);
            let pairs = text[MARGIN - 1..].windows(VECTOR + 1).step_by(VECTOR);
            for (mask, pair) in ends.iter_mut().zip(pairs) {
                let (before, here) = (load(pair), load(&pair[1..]));
                let mut excused = equal(shuffle(twice(load(SEPARATORS)), here), here);
                let end = and(excused, greater(before, bytes(b'0' - 1)));
                *mask = x86::_mm256_movemask_epi8(end) as u32;
                if signed {
                    // A sign, or a separator that ends no token, must follow a separator.
                    let opener = or(excused, equal(here, bytes(b'-')));
                    excused = or(end, and_not(greater(before, bytes(b' ')), opener));
                }
                // Every other byte must be a digit.
                worst = x86::_mm256_max_epu8(worst, and_not(excused, xor(here, bytes(b'0'))));
            }
            Some(()).filter(|_| !any(x86::_mm256_subs_epu8(worst, bytes(9))))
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
                let gaps = greater(bytes(b'0'), word);
                // The borrow runs through the token's own digits, and stops at the first gap.
                let own = x86::_mm256_add_epi64(gaps, ints(-1));
                let digits = and(x86::_mm256_subs_epu8(word, bytes(b'0')), own);
                // Neighbours join, weighted 1 and 10, then 1 and 100, and at last 1 and 10,000.
                let pairs = x86::_mm256_maddubs_epi16(digits, x86::_mm256_set1_epi16(10 << 8 | 1));
                quads[half] = x86::_mm256_madd_epi16(pairs, ints(100 << 16 | 1));
                full[half] = x86::_mm256_cmpeq_epi64(gaps, ints(0));
                minus[half] = and_not(own, equal(word, bytes(b'-')));
            }
            let value = x86::_mm256_madd_epi16(pack(quads[0], quads[1]), ints(10_000 << 16 | 1));
            Digits { value, full: pack(full[0], full[1]), minus: pack(minus[0], minus[1]) }
        }

        #[inline(always)]
        unsafe fn bytes(byte: u8) -> Vector {
            x86::_mm256_set1_epi8(byte as i8)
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
    }
    mod ledger {
        //! The prefix sums of a stream of values, and the least of them so far.

        /// The values in a `Block`. It divides `BATCH`.
        const BLOCK: usize = 64;
        /// Room for this many blocks spares copies as the ledger grows; unused, it costs nothing.
        const RESERVED: usize = 1 << 13;

        /// The lows before each of some values, kept small because fresh memory is slow.
        pub(super) enum Block {
            Flat(i64),
            /// Lows less than 2^16 apart: the first, and the row with the last 16 bits of each.
            Gentle(i64, u32),
            Steep(Box<[i64; BLOCK]>),
        }

        /// Keeps the sums of the newest batch, and the lows of all.
        pub struct Ledger {
            count: usize,
            sums: Vec<i64>,
            low: i64,
            pub(super) blocks: Vec<Block>,
            rows: Vec<[u16; BLOCK]>,
        }

        impl Default for Ledger {
            fn default() -> Ledger {
                let (blocks, rows) = (Vec::with_capacity(RESERVED), Vec::with_capacity(RESERVED));
                Ledger { count: 0, sums: Vec::new(), low: 0, blocks, rows }
            }
        }

        impl Ledger {
            /// Adds the next batch of `Reader::values`, with `fee` taken off each value.
            pub fn push(&mut self, values: &[i32], fee: i64) {
                assert!(self.count % BLOCK == 0, "only the last batch may be short");
                let (mut sum, mut low) = (*self.sums.last().unwrap_or(&0), self.low);
                self.sums.resize(values.len(), 0);
                for (values, sums) in values.chunks(BLOCK).zip(self.sums.chunks_mut(BLOCK)) {
                    let (first, mut row) = (low, [0; BLOCK]);
                    for ((&value, slot), bits) in values.iter().zip(&mut *sums).zip(&mut row[..]) {
                        *bits = low as u16;
                        sum += i64::from(value) - fee;
                        *slot = sum;
                        low = low.min(sum);
                    }
                    self.blocks.push(if low == first {
                        Block::Flat(first)
                    } else if first - low < 1 << 16 {
                        self.rows.push(row);
                        Block::Gentle(first, self.rows.len() as u32 - 1)
                    } else {
                        let mut lows = Box::new([first; BLOCK]);
                        (1..sums.len()).for_each(|i| lows[i] = lows[i - 1].min(sums[i - 1]));
                        Block::Steep(lows)
                    });
                }
                self.low = low;
                self.count += values.len();
            }

            /// How many values there have been.
            pub fn count(&self) -> usize {
                self.count
            }

            /// The sum of all values up to each one of the newest batch.
            pub fn sums(&self) -> &[i64] {
                &self.sums
            }

            /// The least sum of the first `length` values or fewer. `length` is below `count`.
            pub fn low(&self, length: usize) -> i64 {
                match self.blocks[length / BLOCK] {
                    Block::Flat(first) => first,
                    Block::Gentle(first, row) => {
                        let bits = self.rows[row as usize][length % BLOCK];
                        first - i64::from((first as u16).wrapping_sub(bits))
                    }
                    Block::Steep(ref lows) => lows[length % BLOCK],
                }
            }
        }
    }
    mod page {
        //! A batch of rising sums, which can wait in half the room.

        use std::mem::take;

        /// How many sums are packed beside one whole sum.
        const ROW: usize = 32;

        /// One of the two fields is empty.
        pub struct Page {
            pub sums: Vec<u32>,
            /// For each row: its first sum, and the last 16 bits of each.
            pub packed: Vec<(u32, [u16; ROW])>,
        }

        impl Page {
            /// Packs a full page and gives up its vector, unless a row rises by 2^16 or more.
            pub fn pack(&mut self) -> Option<Vec<u32>> {
                let rows = self.sums.chunks_exact(ROW);
                if rows.clone().any(|row| row[ROW - 1].wrapping_sub(row[0]) >= 1 << 16) {
                    return None;
                }
                let pack = |row: &[u32]| {
                    let mut bits = [0; ROW];
                    (0..ROW).for_each(|i| bits[i] = row[i] as u16);
                    (row[0], bits)
                };
                self.packed = rows.map(pack).collect();
                Some(take(&mut self.sums))
            }

            /// Unpacks the page into `sums`.
            pub fn unpack(&mut self, mut sums: Vec<u32>) {
                sums.resize(ROW * self.packed.len(), 0);
                for (row, (first, bits)) in sums.chunks_exact_mut(ROW).zip(take(&mut self.packed)) {
                    for (sum, bits) in row.iter_mut().zip(&bits) {
                        *sum = first.wrapping_add(bits.wrapping_sub(first as u16).into());
                    }
                }
                self.sums = sums;
            }
        }
    }
    mod reader {
        //! Numbers from text: a chunk at a time where the text allows, else one at a time.

        use super::text::{is_blank, Text, CUT, MARGIN};
        use super::Result;
        use std::{ascii, fmt::Display, io::Read, ops::RangeInclusive, str};

        /// How many numbers `values` hands over at once.
        pub const BATCH: usize = 1024;
        /// The most text that is decoded at once; with its numbers it fits the fastest cache.
        pub const CHUNK: usize = 2048;
        /// A chunk is whole vectors of this many bytes.
        pub const VECTOR: usize = 32;
        /// The most numbers in a chunk, and room for a vector after them.
        pub const SLOTS: usize = CHUNK / 2 + VECTOR;
        /// This many digits always fit a `u64`.
        const SAFE_DIGITS: usize = 19;
        const LONGEST_TOKEN: usize = 32;
        const LONGEST_QUOTE: usize = 40;
        const LARGEST: i64 = std::i32::MAX as i64;

        /// Takes `MARGIN` bytes that end in a separator and then a chunk; whether minus signs are
        /// allowed; and `SLOTS` places for the chunk's numbers.
        pub type Decoder = Box<dyn FnMut(&[u8], bool, &mut [i32]) -> Decoded>;
        /// How many numbers and how many bytes were read, or `None` on any doubt.
        pub type Decoded = Option<(usize, usize)>;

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

            /// Reads `count` numbers of at most 2^31 - 1 in size, and negative only if `signed`.
            /// `take` gets them in order, and exactly `BATCH` at a time except for the last ones.
            pub fn values(
                &mut self,
                count: u32,
                signed: bool,
                mut take: impl FnMut(&[i32]),
            ) -> Result<()> {
                let least = if signed { -LARGEST } else { 0 };
                let (mut taken, mut held, mut outcome) = (0, 0, Ok(()));
                while taken + held < count as usize && outcome.is_ok() {
                    // A number takes two bytes or more, so the chunk holds none that is not wanted.
                    let most = 2 * (count as usize - taken - held).min(CHUNK / 2);
                    let size = most.min(self.text.buffer.len() - self.text.at) / VECTOR * VECTOR;
                    if let Some(found) = self.decode(size, signed, held) {
                        held += found;
                    } else {
                        // This many numbers get past the chunk, so that it is not tried again.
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

            /// Offers `size` bytes to the decoder, and counts the numbers that it adds to `held`.
            fn decode(&mut self, size: usize, signed: bool, held: usize) -> Option<usize> {
                let text = &mut self.text;
                // The first token is left to `next`, which must know that it is the first.
                let decoder = self.decoder.as_mut().filter(|_| size > 0 && text.tokens > 0)?;
                let chunk = &text.buffer[text.at - MARGIN..text.at + size];
                let (found, bytes) = decoder(chunk, signed, &mut self.batch[held..])?;
                text.at += bytes;
                Some(found)
            }

            /// Reads one number, in a single pass if it is whole and plain and within `range`.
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
    }
    mod streams {
        //! Where the input comes from and where the answer goes.

        use super::{Reader, Result};
        use std::io::{self, ErrorKind, Write};
        use std::{fmt::Display, fs::File, process};

        /// How a submission talks to its judge.
        #[derive(Clone, Copy, PartialEq)]
        pub enum Io {
            /// `Files` if `NAME.in` exists and standard input is a terminal or empty, else `Stdio`.
            Auto,
            /// The standard streams; no file is touched.
            Stdio,
            /// `NAME.in` and `NAME.out`; standard input is not touched.
            Files,
        }

        /// Runs `solve` on the input and writes its answer, or reports its error and exits with 1.
        /// `names` holds the task's names, at least one, in the order that their files are tried.
        pub fn run<T: Display>(names: &[&str], mode: Io, solve: fn(&mut Reader) -> Result<T>) {
            // Unlike `eprintln!`, this cannot panic.
            let say = |line: &str| writeln!(io::stderr(), "{}: {}", names[0], line).unwrap_or(());
            let outcome = open(names, mode).and_then(|(mut input, path)| {
                let mut answer = solve(&mut input)?.to_string();
                if !answer.ends_with('\n') {
                    answer.push('\n');
                }
                let write = |out: &mut dyn Write| {
                    let written = out.write_all(answer.as_bytes()).and(out.flush());
                    written.map_err(|error| format!("cannot write the answer: {}", error))
                };
                match path.map(|path| (File::create(&path), path)) {
                    None => write(&mut io::stdout())?,
                    Some((Ok(mut file), path)) => {
                        write(&mut file)?;
                        if mode == Io::Auto {
                            say(&format!("the answer is in {}", path));
                        }
                    }
                    Some((Err(error), path)) => {
                        write(&mut io::stdout())?;
                        say(&format!("cannot create {}: {}; used standard output", path, error));
                    }
                }
                if input.text.buffer[input.text.at..].iter().any(u8::is_ascii_digit) {
                    say("warning: ignored the surplus numbers");
                }
                Ok(())
            });
            if let Err(error) = outcome {
                say(&error);
                process::exit(1);
            }
        }

        /// The input, and the name of the answer's file if the input is a file too.
        fn open(names: &[&str], mode: Io) -> Result<(Reader, Option<String>)> {
            let mut stdin = Reader::new(io::stdin());
            for name in names.iter().filter(|_| mode != Io::Stdio) {
                let file = match File::open(format!("{}.in", name)) {
                    Err(error) if error.kind() == ErrorKind::NotFound => continue,
                    file => file.map_err(|error| format!("cannot read {}.in: {}", name, error)),
                };
                // If standard input cannot be read, the solver's first read reports that.
                if mode == Io::Files
                    || is_terminal()
                    || stdin.text.refill().is_ok() && stdin.text.ended
                {
                    return Ok((Reader::new(file?), Some(format!("{}.out", name))));
                }
                break;
            }
            match mode {
                Io::Files => Err(format!("cannot find {}.in", names[0])),
                _ => Ok((stdin, None)),
            }
        }

        /// Whether standard input is a terminal. `std::io::IsTerminal` needs rustc 1.70.
        fn is_terminal() -> bool {
            // Edition 2024 needs `unsafe extern`, which old compilers reject. Only there is `_` an `expr`.
            macro_rules! declare {
                ($new:expr, $($item:tt)*) => { unsafe extern "C" { $($item)* } };
                (_, $($item:tt)*) => { extern "C" { $($item)* } };
            }
            declare! { _, #[cfg_attr(windows, link_name = "_isatty")] fn isatty(fd: i32) -> i32; }
            // SAFETY: isatty takes any integer, and touches no memory of ours.
            unsafe { isatty(0) != 0 }
        }
    }
    mod text {
        //! The input buffer, and the one step that turns odd text into plain bytes.

        use std::char;
        use std::io::{self, ErrorKind, Read};

        /// The most bytes in one read: system calls are rare, and the text stays in the cache.
        const READ: usize = 1 << 16;
        /// The spaces that open the buffer, so that a decoder can always look this far back.
        pub const MARGIN: usize = 16;
        /// This much of a token shows that it is too long, even if a no-break space has begun.
        pub const CUT: usize = 35;
        /// Old editors end a file with it.
        const CTRL_Z: u8 = 0x1a;
        /// What web pages put in place of a space or a minus sign.
        const LOOKALIKES: [(&str, u8); 4] =
            [("\u{a0}", b' '), ("\u{2007}", b' '), ("\u{202f}", b' '), ("\u{2212}", b'-')];

        pub struct Text {
            source: Box<dyn Read>,
            pub buffer: Vec<u8>,
            /// The first unread byte.
            pub at: usize,
            /// The first byte that `clean` has not seen.
            raw: usize,
            /// A terminal reports its end only once, so that is remembered.
            pub ended: bool,
            /// How many tokens have been read one at a time.
            pub tokens: u64,
            /// How to join two bytes, once a byte order mark has announced UTF-16.
            utf16: Option<fn([u8; 2]) -> u16>,
            /// A byte of UTF-16 that waits for its partner.
            half: Option<u8>,
        }

        impl Text {
            pub fn new(source: Box<dyn Read>) -> Text {
                let mut buffer = Vec::with_capacity(MARGIN + CUT + READ);
                buffer.resize(MARGIN, b' ');
                let (at, raw) = (MARGIN, MARGIN);
                Text { source, buffer, at, raw, ended: false, tokens: 0, utf16: None, half: None }
            }

            /// Reads the separators at hand, and returns what is unread.
            pub fn skip_blanks(&mut self) -> &[u8] {
                while self.buffer.get(self.at).map_or(false, is_blank) {
                    self.at += 1;
                }
                &self.buffer[self.at..]
            }

            /// Reads a token and one separator. The token is empty at the end of the input.
            pub fn token(&mut self) -> io::Result<&[u8]> {
                loop {
                    let length = self.skip_blanks().iter().take_while(|b| !is_blank(b)).count();
                    let (start, end) = (self.at, self.at + length);
                    if self.raw < end && !self.buffer[start..end].is_ascii() {
                        self.clean();
                    } else if end < self.buffer.len() || length >= CUT || self.ended {
                        self.at = self.buffer.len().min(end + 1);
                        self.tokens += 1;
                        return Ok(&self.buffer[start..end]);
                    } else {
                        self.refill()?;
                    }
                }
            }

            /// Drops the bytes that have been read, and reads the source once.
            pub fn refill(&mut self) -> io::Result<()> {
                self.raw = MARGIN + self.buffer.len() - self.at;
                self.buffer.copy_within(self.at.., MARGIN);
                self.at = MARGIN;
                self.buffer.resize(self.raw + READ, 0);
                let count = self.source.read(&mut self.buffer[self.raw..]);
                self.buffer.truncate(self.raw + count.as_ref().unwrap_or(&0));
                match count {
                    Err(error) if error.kind() == ErrorKind::Interrupted => return self.refill(),
                    count => self.ended = count? == 0,
                }
                if self.ended && self.half.is_some() {
                    // With this for a partner, half a character cannot pass for a digit.
                    self.buffer.push(0xff);
                } else if self.ended && self.buffer.ends_with(&[CTRL_Z]) {
                    self.buffer.pop();
                    self.raw -= 1;
                }
                if self.utf16.is_some() {
                    self.clean();
                }
                Ok(())
            }

            /// Rewrites the raw bytes as UTF-8, with no byte order mark and no lookalikes.
            fn clean(&mut self) {
                for byte in self.buffer.split_off(self.raw.max(self.at)) {
                    match (self.utf16, self.half.take()) {
                        (None, _) => self.push(byte),
                        (Some(_), None) => self.half = Some(byte),
                        (Some(join), Some(half)) => {
                            let letter = char::from_u32(join([half, byte]).into());
                            let letter = letter.unwrap_or(char::REPLACEMENT_CHARACTER);
                            letter.encode_utf8(&mut [0; 4]).bytes().for_each(|b| self.push(b));
                        }
                    }
                }
                self.raw = self.buffer.len();
            }

            /// Appends a byte, and replaces the odd character that it may complete.
            #[inline]
            fn push(&mut self, byte: u8) {
                self.buffer.push(byte);
                if byte.is_ascii() {
                    return;
                }
                for &(odd, plain) in &LOOKALIKES {
                    if self.buffer[self.at..].ends_with(odd.as_bytes()) {
                        self.buffer.truncate(self.buffer.len() - odd.len());
                        return self.buffer.push(plain);
                    }
                }
                if self.tokens == 0 {
                    self.utf16 = match self.skip_blanks() {
                        [0xef, 0xbb, 0xbf] => self.utf16,
                        [0xff, 0xfe] => Some(u16::from_le_bytes),
                        [0xfe, 0xff] => Some(u16::from_be_bytes),
                        _ => return,
                    };
                    self.buffer.truncate(self.at);
                }
            }
        }

        pub fn is_blank(&byte: &u8) -> bool {
            byte == b' ' || byte == b'\n' || byte == b'\r' || byte == b'\t'
        }
    }
    mod window {
        //! Two pointers over the prefix sums of a stream of values, none of them negative.

        use super::{page::Page, BATCH};
        use std::collections::VecDeque;

        /// How many runs a leap passes over.
        const LEAP: usize = 32;
        /// How many starts are tried against as many ends at once, and how far a walk goes.
        const BLOCK: usize = 8;
        /// Past this many pages, fresh memory costs more time than packing does.
        const MOST_UNPACKED: usize = 16;

        /// How a walk goes on: by taking in the next value, or by letting the first one go.
        pub enum Step {
            Grow = 0,
            Shrink = 1,
        }

        /// The run between two prefix sums, `left` and `right`, neither of which ever retreats.
        ///
        /// Sums are kept modulo 2^32, so a run's sum is exact only while it is below that. It is:
        /// a walk adds a value below 2^31 only to a sum below 2^31, and the faster moves go on
        /// only while all the values from `left` on add up to less than 2^31.
        pub struct Window {
            /// Indices count from the oldest page that is kept. The newest is never packed.
            pub(super) pages: VecDeque<Page>,
            /// Used again, as they are in the cache.
            spare: Vec<Vec<u32>>,
            count: usize,
            left: usize,
            right: usize,
            may_skip: bool,
            /// The work that was not slid over: single steps, and blocks of misses.
            pub steps: usize,
        }

        impl Default for Window {
            /// An empty window. The last sum of its first page is that of no values.
            fn default() -> Window {
                let pages = vec![Page { sums: vec![0; BATCH], packed: Vec::new() }].into();
                let (left, right) = (BATCH - 1, BATCH);
                Window {
                    pages,
                    spare: Vec::new(),
                    count: BATCH,
                    left,
                    right,
                    may_skip: true,
                    steps: 0,
                }
            }
        }

        impl Window {
            /// Adds the next batch of `Reader::values`, once `is_ready` has turned false.
            pub fn push(&mut self, values: &[i32]) {
                assert!(self.right == self.count && self.count % BATCH == 0, "a batch out of turn");
                let last = self.pages[self.pages.len() - 1].sums[BATCH - 1];
                let first = *self.ahead().0.first().unwrap_or(&last);
                let passed = self.pages.drain(..self.left / BATCH).next();
                self.spare.extend(passed.map(|page| page.sums));
                let dropped = self.left / BATCH * BATCH;
                self.left -= dropped;
                self.right -= dropped;
                self.count = self.count - dropped + values.len();
                if let Some(newest) = self.pages.iter_mut().skip(MOST_UNPACKED).next_back() {
                    self.spare.extend(newest.pack());
                }

                let mut total = u64::from(first) + u64::from(last.wrapping_sub(first));
                let mut sums = self.spare.pop().unwrap_or_default();
                sums.resize(values.len(), 0);
                for (sum, &value) in sums.iter_mut().zip(values) {
                    total += u64::from(value as u32);
                    *sum = total as u32;
                }
                self.pages.push_back(Page { sums, packed: Vec::new() });
                self.may_skip = total - u64::from(first) < 1 << 31;
            }

            /// Whether the values have come as far as the window's end.
            pub fn is_ready(&self) -> bool {
                self.right < self.count
            }

            /// How many values the window holds.
            pub fn length(&self) -> usize {
                self.right - self.left
            }

            /// Lets values go until at most `length` are left.
            pub fn shrink_to(&mut self, length: usize) {
                self.left = self.left.max(self.right.saturating_sub(length));
            }

            /// Takes values in until it holds `length`. It may stop sooner.
            pub fn grow_to(&mut self, length: usize) {
                if self.may_skip {
                    self.right = self.right.max(self.count.min(self.left + length));
                }
            }

            /// Moves both pointers on while the window's sum is `hopeless`. It may stop sooner.
            /// A sum between two hopeless ones must be hopeless too.
            pub fn slide_while(&mut self, hopeless: impl Fn(u32) -> bool) {
                let can_leap = |&(starts, ends): &(&[u32], &[u32])| {
                    let sum = |start: usize, end: usize| ends[end].wrapping_sub(starts[start]);
                    // All these runs hold the inner one, if there is one, and lie in the outer one.
                    let (inner, outer) =
                        ((sum(LEAP - 1, 0) as i32).max(0) as u32, sum(0, LEAP - 1));
                    hopeless(outer) && hopeless(inner)
                        || (0..LEAP).fold(true, |all, i| all & hopeless(sum(i, i)))
                };
                while self.may_skip && self.is_ready() {
                    let (starts, ends) = self.ahead();
                    let room = starts.len().min(ends.len());
                    let leaps = starts.chunks_exact(LEAP).zip(ends.chunks_exact(LEAP));
                    let mut moved = LEAP * leaps.take_while(can_leap).count();
                    while moved < room && hopeless(ends[moved].wrapping_sub(starts[moved])) {
                        moved += 1;
                    }
                    self.left += moved;
                    self.right += moved;
                    if moved < room {
                        break;
                    }
                }
            }

            /// Passes over some runs whose sum is not `k`, and says whether it could.
            pub fn skip_misses(&mut self, k: u32) -> bool {
                if !self.may_skip {
                    return false;
                }
                let length = self.length();
                let (starts, ends) = self.ahead();
                let too_near = |ends: &&[u32]| ends[LEAP - 1].wrapping_sub(starts[0]) < k;
                let (mut i, mut j) =
                    (0, LEAP * ends.chunks_exact(LEAP).take_while(too_near).count());
                // Each round rules out a block of starts or of ends. Soon a slide may do better.
                while i + j < 4 * LEAP && i + BLOCK <= starts.len() && j + BLOCK <= ends.len() {
                    let (starts, ends) = (&starts[i..i + BLOCK], &ends[j..j + BLOCK]);
                    let mut hit = false;
                    for start in starts {
                        for &end in ends {
                            hit |= end == start.wrapping_add(k);
                        }
                    }
                    if hit {
                        break;
                    }
                    let shrink = usize::from(ends[BLOCK - 1].wrapping_sub(starts[BLOCK - 1]) > k);
                    i += BLOCK * shrink;
                    j = (j + BLOCK * (1 - shrink)).max(i.saturating_sub(length));
                }
                self.left += i;
                self.right += j;
                self.steps += (i + j) / BLOCK;
                i + j > 0
            }

            /// Takes a few single steps, each chosen by `decide` from the window's sum and length.
            /// It must not grow a sum of 2^31 or more, nor shrink an empty window.
            pub fn walk(&mut self, mut decide: impl FnMut(u32, usize) -> Step) {
                let length = self.length();
                let (starts, ends) = self.ahead();
                let (mut i, mut j) = (0, 0);
                while i < starts.len() && j < ends.len().min(BLOCK) {
                    // The choice is a coin toss, so it is added in, not branched on.
                    let shrink = decide(ends[j].wrapping_sub(starts[i]), length + j - i) as usize;
                    i += shrink;
                    j += 1 - shrink;
                }
                self.left += i;
                self.right += j;
                self.steps += i + j;
            }

            /// The sums from `left` and from `right`, each to the end of its page.
            #[inline(always)]
            fn ahead(&mut self) -> (&[u32], &[u32]) {
                if let Some(page) =
                    self.pages.get_mut(self.left / BATCH).filter(|p| p.sums.is_empty())
                {
                    page.unpack(self.spare.pop().unwrap_or_default());
                }
                let pages = &self.pages;
                let from =
                    |at: usize| pages.get(at / BATCH).map_or(&[][..], |p| &p.sums[at % BATCH..]);
                (from(self.left), from(self.right))
            }
        }
    }

    pub use self::ledger::Ledger;
    pub use self::reader::{Reader, BATCH};
    pub use self::streams::{run, Io};
    pub use self::window::{Step, Window};

    /// An error is one line for the user.
    pub type Result<T> = std::result::Result<T, String>;

    /// A vector that holds one zero: the first of some prefix sums.
    pub fn table<T: Clone + From<u8>>() -> Vec<T> {
        vec![T::from(0)]
    }
}
// ---- END shared-io
