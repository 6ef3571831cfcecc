/* USER: username
LANG: Rust
TASK: longsumk */

// Print the length of the longest run with sum exactly K, or 0.
//
// Two pointers walk the prefix sums. These never fall, so neither pointer retreats: no run that
// starts before `left` or ends before `right` beats `best`. O(N) time; memory for the window.

use shared_io::{run, table, Io, Reader, Result};

// How far the two kinds of skip go.
const LEAP: usize = 32;
const BLOCK: usize = 8;

fn main() {
	run(&["longsumk"], Io::Auto, solve);
}

fn solve(input: &mut Reader) -> Result<usize> {
	let (n, k) = (input.number("N")?, input.number("K")?);
	// Prefix sums modulo 2^32. The table's last zero is the empty prefix.
	let mut sums: Vec<u32> = table();
	let origin = sums.len() - 1;
	let mut state = [origin, origin, 0];
	input.values(n, false, |batch| {
		let [left, right, best] = state;
		let base = u64::from(sums[left]);
		let mut total = base + u64::from(sums[sums.len() - 1].wrapping_sub(sums[left]));
		sums.extend(batch.iter().map(|&value| {
			total += value as u32 as u64;
			total as u32
		}));
		// Drop the sums behind the window, once that is worth a copy.
		if left - origin > 2 * (sums.len() - left) {
			sums.drain(origin..left);
			state = [origin, origin + right - left, best];
		}
		state = search(&sums, k, state, total - base < 1 << 32);
	})?;
	Ok(search(&sums, k, state, false)[2])
}

/// `skip` needs sums that do not wrap, and leaves the last leap for later. Plain steps are
/// always exact: their window holds at most K and one more value.
fn search(sums: &[u32], k: u32, state: [usize; 3], skip: bool) -> [usize; 3] {
	let [mut left, mut right, mut best] = state;
	while right < sums.len() {
		if skip {
			// Only longer runs matter. Leap over starts where the shortest of them is above K.
			let first = right.max(left + best + 1);
			if first + LEAP >= sums.len() {
				break;
			}
			right = first;
			let (starts, ends) = (&sums[left..][..LEAP], &sums[right..][..LEAP]);
			let sum = |i: usize, j: usize| ends[j].wrapping_sub(starts[i]);
			let above = || (0..LEAP).fold(true, |all, i| all & (sum(i, i) > k));
			if left + best + 1 == right && above() {
				left += LEAP;
				right += LEAP;
				continue;
			} else if sum(0, LEAP - 1) < k {
				right += LEAP;
				continue;
			}
			// If no pair from two blocks is K apart, step by a block.
			let mut hit = false;
			for start in &starts[..BLOCK] {
				for &end in &ends[..BLOCK] {
					hit |= end == start.wrapping_add(k);
				}
			}
			if !hit {
				let shrink = usize::from(sum(BLOCK - 1, BLOCK - 1) > k);
				left += BLOCK * shrink;
				right = left.max(right + BLOCK * (1 - shrink));
				continue;
			}
		}
		// Plain two pointers, with no branch to mispredict.
		let stop = sums.len().min(right + BLOCK);
		while right < stop {
			let sum = sums[right].wrapping_sub(sums[left]);
			if sum == k {
				best = best.max(right - left);
			}
			// A start stays while its sum is K, since zeros may follow.
			let shrink = usize::from(sum > k);
			left += shrink;
			right += 1 - shrink;
		}
	}
	[left, right, best]
}

// ---- BEGIN shared-io, copied by scripts/vendor.sh
#[rustfmt::skip]
#[allow(unknown_lints, unused, unsafe_op_in_unsafe_fn)]
mod shared_io {
pub use self::{streams::*, table::*};
use std::io::{self, ErrorKind, Read, Write};
use std::mem::*;

pub type Result<T> = std::result::Result<T, String>;

const READ: usize = 1 << 16;
const CHUNK: usize = 2048;
const SLOTS: usize = CHUNK / 2 + 40;
const PAD: usize = 80;

type Decoder = Box<dyn FnMut(&[u8], bool, &mut [i32]) -> Option<usize>>;

pub struct Reader {
	source: Box<dyn Read>,
	decode: Decoder,
	buffer: Vec<u8>,
	at: usize,
	end: usize,
	ended: bool,
	first: bool,
	utf16: Option<fn([u8; 2]) -> u16>,
}

macro_rules! c_function {
	($new:expr, $($item:tt)*) => { unsafe extern "C" { $($item)* } };
	(_, $($item:tt)*) => { extern "C" { $($item)* } };
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
use super::*;
use std::arch::x86_64::{
	_mm256_and_si256 as and, _mm256_andnot_si256 as and_not, _mm256_broadcastsi128_si256 as twice,
	_mm256_cmpeq_epi8 as equal, _mm256_cmpgt_epi8 as greater, _mm256_or_si256 as or,
	_mm256_set1_epi32 as ints, _mm256_set1_epi8 as bytes, _mm256_shuffle_epi8 as shuffle,
	_mm256_xor_si256 as xor, *,
};

#[repr(C, align(32))]
struct State {
	shuffles: [[u64; 4]; 256],
	words: [[u64; SLOTS]; 2],
	long: bool,
}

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
	Some(Box::new(move |text, signed, out| unsafe { decode(&mut state, text, signed, out) }))
}

#[target_feature(enable = "avx2,popcnt")]
unsafe fn decode(state: &mut State, text: &[u8], signed: bool, out: &mut [i32]) -> Option<usize> {
	let blanks = twice(load(b" \0\0\0\0\0\0\0\0\t\n\0\0\r\0\0"));
	let size = text.len() - 2 * PAD;
	let ends = &mut [[0; 4]; CHUNK / 32][..(size + 31) / 32];
	let mut worst = ints(0);
	for (ends, block) in ends.iter_mut().zip(text[PAD - 1..].windows(33).step_by(32)) {
		let (before, here) = (load(block), load(&block[1..]));
		let mut fine = equal(shuffle(blanks, here), here);
		let end = and(fine, greater(before, bytes(47)));
		*ends = _mm256_movemask_epi8(end).to_le_bytes();
		if signed {
			fine = or(end, and_not(greater(before, bytes(32)), or(fine, equal(here, bytes(45)))));
		}
		worst = _mm256_max_epu8(worst, and_not(fine, xor(here, bytes(48))));
	}
	let last = ends.last_mut()?;
	*last = (u32::from_le_bytes(*last) & !0 >> (31 - (size - 1) % 32)).to_le_bytes();
	if any(_mm256_subs_epu8(worst, bytes(9))) {
		return None;
	}
	if !state.long {
		let count = numbers(state, text, ends, 1, signed, out);
		if !state.long {
			return count;
		}
	}
	numbers(state, text, ends, 2, signed, out)
}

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
	store(&mut words[0][count..], [0u64; 8]);

	let (mut long, mut faults) = (ints(0), ints(0));
	for (i, out) in out[..count + 7].chunks_exact_mut(8).enumerate() {
		let (mut value, full, mut minus) = convert(&words[0][8 * i..]);
		long = or(long, full);
		if rows == 2 {
			let (high, too_long, sign) = convert(&words[1][8 * i..]);
			value = _mm256_add_epi32(value, and(full, _mm256_mullo_epi32(high, ints(100_000_000))));
			minus = or(minus, and(full, sign));
			let too_big = or(_mm256_cmpgt_epi32(high, ints(21)), _mm256_srai_epi32(value, 31));
			faults = or(faults, and(full, or(too_long, too_big)));
		}
		if signed {
			value = _mm256_sub_epi32(xor(value, minus), minus);
		}
		store(out, _mm256_permute4x64_epi64(value, 0xd8));
	}
	state.long = any(long);
	Some(count).filter(|_| !any(faults))
}

#[inline(always)]
unsafe fn convert(words: &[u64]) -> (__m256i, __m256i, __m256i) {
	let [mut quads, mut full, mut minus] = [[ints(0); 2]; 3];
	for i in 0..2 {
		let word = load(&words[4 * i..]);
		let gaps = greater(bytes(48), word);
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

unsafe fn load<T, V>(from: &[T]) -> V {
	assert!(size_of_val(from) >= size_of::<V>());
	from.as_ptr().cast::<V>().read_unaligned()
}

unsafe fn store<T, V>(to: &mut [T], value: V) {
	assert!(size_of_val(to) >= size_of::<V>());
	to.as_mut_ptr().cast::<V>().write_unaligned(value)
}
}
mod numbers {
use super::*;
use std::{ascii::escape_default, fmt::Display};

impl Reader {
	pub fn number(&mut self, name: &str) -> Result<u32> {
		Ok(self.next(&name, false)? as u32)
	}

	pub fn values(&mut self, count: u32, signed: bool, mut take: impl FnMut(&[i32])) -> Result<()> {
		let (count, mut done, mut batch) = (count as usize, 0, [0; SLOTS]);
		while done < count {
			let mut unread = self.buffer[self.at..self.end].iter().take(CHUNK);
			let size = unread.rposition(|&byte| byte <= b' ').map_or(0, |i| i + 1);
			let mut found = None;
			if size > 0 && self.utf16.is_none() {
				let text = &mut self.buffer[self.at - PAD..self.at + size + PAD];
				text[..PAD].copy_from_slice(&[b' '; PAD]);
				found = (self.decode)(text, signed, &mut batch).filter(|&n| n <= count - done);
			}
			let length = found.unwrap_or(1 + size / 2).min(count - done);
			if found.is_some() {
				self.at += size;
			} else {
				for (value, i) in batch[..length].iter_mut().zip(done + 1..) {
					*value = self.next(&format_args!("value {} of {}", i, count), signed)?;
				}
			}
			take(&batch[..length]);
			done += length;
		}
		Ok(())
	}

	fn next(&mut self, name: &dyn Display, signed: bool) -> Result<i32> {
		let first = replace(&mut self.first, false);
		let token = self.token(first).map_err(|e| format!("cannot read {}: {}", name, e))?;
		let fault = match String::from_utf8_lossy(&token).parse::<i128>() {
			_ if token.is_empty() && first => return Err("empty input".into()),
			_ if token.is_empty() => return Err(format!("too few numbers: {} is missing", name)),
			_ if token.len() > 32 => "too long",
			Err(_) => "not an integer",
			Ok(value) if value < 0 && !signed => "negative",
			Ok(value) if value.abs() >= 1 << 31 => "out of range",
			Ok(value) => return Ok(value as i32),
		};
		let shown = token.into_iter().flat_map(escape_default).map(char::from).take(40);
		Err(format!("{} is {}: \"{}\"", name, fault, shown.collect::<String>()))
	}
}
}
mod portable {
use super::*;
use std::convert::TryInto;

const DIGIT: u64 = 0x1010_1010_1010_1010;

pub fn decode(text: &[u8], signed: bool, out: &mut [i32]) -> Option<usize> {
	let (size, mut faults, mut count) = (text.len() - 2 * PAD, 0, 0);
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
			starts |= (firsts >> 4).wrapping_mul(0x0102_0408_1020_4080) >> 56 << (8 * i);
		}
		starts &= !0 >> (done + 64).saturating_sub(size);
		while starts != 0 {
			let at = 1 + starts.trailing_zeros() as usize;
			starts &= starts - 1;
			let length = (!word(at) & DIGIT).trailing_zeros() & 120;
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
}
mod streams {
use super::*;
use std::{fs::File, process::exit};

#[derive(Clone, Copy, PartialEq)]
pub enum Io {
	Auto,
	Stdio,
	Files,
}

pub fn run(names: &[&str], mode: Io, solve: fn(&mut Reader) -> Result<usize>) {
	let say = |line: &str| writeln!(io::stderr(), "{}: {}", names[0], line).unwrap_or(());
	let outcome = open(names, mode).and_then(|(mut input, path)| {
		let line = format!("{}\n", solve(&mut input)?);
		let mut out: Box<dyn Write> = match path.map(File::create) {
			Some(Ok(file)) => Box::new(file),
			_ => Box::new(io::stdout()),
		};
		let written = out.write_all(line.as_bytes()).and(out.flush());
		written.map_err(|e| format!("cannot write the answer: {}", e))?;
		if input.buffer[input.at..input.end].iter().any(u8::is_ascii_digit) {
			say("warning: ignored the surplus numbers");
		}
		Ok(())
	});
	if let Err(error) = outcome {
		say(&error);
		exit(1);
	}
}

fn open(names: &[&str], mode: Io) -> Result<(Reader, Option<String>)> {
	c_function! { _, #[cfg_attr(windows, link_name = "_isatty")] fn isatty(fd: i32) -> i32; }
	let mut input = Reader::new(io::stdin());
	for name in names.iter().filter(|_| mode != Io::Stdio) {
		let file = File::open(format!("{}.in", name));
		let found = file.as_ref().err().map(|e| e.kind()) != Some(ErrorKind::NotFound);
		let idle = || mode == Io::Files || unsafe { isatty(0) } != 0;
		if found && (idle() || input.is_over().unwrap_or(false)) {
			let file = file.map_err(|e| format!("cannot read {}.in: {}", name, e))?;
			return Ok((Reader::new(file), Some(format!("{}.out", name))));
		}
	}
	match mode {
		Io::Files => Err(format!("cannot find {}.in", names[0])),
		_ => Ok((input, None)),
	}
}
}
mod table {
use super::*;

pub fn table<T: Clone + From<u8>>() -> Vec<T> {
	let mut table = vec![T::from(0); (10 << 20) / size_of::<T>()];
	let start = table.as_ptr() as usize;
	table.truncate(!(start + (64 << 10)) % (2 << 20) / size_of::<T>());
	table.push(T::from(0));
	#[cfg(target_os = "linux")]
	unsafe {
		c_function! { _, fn madvise(start: usize, size: usize, advice: i32) -> i32; }
		madvise(start & !4095, (10 << 20) + 1, 14);
	}
	table
}
}
mod text {
use super::*;

impl Reader {
	pub fn new(source: impl Read + 'static) -> Reader {
		let decode: Decoder = Box::new(portable::decode);
		#[cfg(target_arch = "x86_64")]
		let decode = avx2::decoder().unwrap_or(decode);
		let (source, buffer) = (Box::new(source), vec![0; READ + 2 * PAD]);
		Reader { source, decode, buffer, at: 0, end: 0, ended: false, first: true, utf16: None }
	}

	pub(super) fn is_over(&mut self) -> io::Result<bool> {
		while self.at == self.end && !self.ended {
			self.end = match self.source.read(&mut self.buffer[PAD..][..READ]) {
				Err(e) if e.kind() == ErrorKind::Interrupted => continue,
				count => PAD + count?,
			};
			self.at = PAD;
			self.ended = self.end == PAD;
			self.buffer[self.end..][..PAD].copy_from_slice(&[b'0'; PAD]);
		}
		Ok(self.ended)
	}

	fn byte(&mut self) -> io::Result<u8> {
		if self.is_over()? {
			return Ok(0xff);
		}
		self.at += 1;
		Ok(self.buffer[self.at - 1])
	}

	pub(super) fn token(&mut self, first: bool) -> io::Result<Vec<u8>> {
		let mut token = Vec::new();
		while token.len() < 35 && !self.is_over()? {
			let byte = self.byte()?;
			if let Some(join) = self.utf16 {
				token.extend(String::from_utf16_lossy(&[join([byte, self.byte()?])]).bytes());
			} else {
				token.push(byte);
			}
			for (odd, plain) in ["\u{2212}", "\u{a0}", "\u{2007}", "\u{202f}"].iter().zip(b"-   ") {
				if token.ends_with(odd.as_bytes()) {
					token.splice(token.len() - odd.len().., Some(*plain));
				}
			}
			let last = token[token.len() - 1];
			if b" \t\n\r".contains(&last) || last == 0x1a && self.is_over()? {
				token.pop();
				if !token.is_empty() {
					break;
				}
			} else if first {
				self.utf16 = match token[..] {
					[0xef, 0xbb, 0xbf] => self.utf16,
					[0xff, 0xfe] => Some(u16::from_le_bytes),
					[0xfe, 0xff] => Some(u16::from_be_bytes),
					_ => continue,
				};
				token.clear();
			}
		}
		Ok(token)
	}
}
}
}
// ---- END shared-io
