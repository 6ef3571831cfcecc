//! Both decoders, and the slow path, against a plain parser.

use super::*;

const MAX: i64 = i32::MAX as i64;

struct Random(u64);

impl Random {
	fn below(&mut self, bound: usize) -> usize {
		self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
		(self.0 >> 32) as usize % bound
	}

	/// `count` plain tokens of up to `digits` digits.
	fn text(&mut self, count: usize, digits: usize, signed: bool) -> Vec<u8> {
		let mut text = String::new();
		for _ in 0..count {
			let bound = 10u64.pow(1 + self.below(digits) as u32).min(1 << 31);
			text += if signed && self.below(2) == 0 { "-" } else { "" };
			text += &self.below(bound as usize).to_string();
			text += [" ", " ", " ", " ", "\n", "\r\n", "\t", "   "][self.below(8)];
		}
		text.into_bytes()
	}
}

/// A source whose reads give these results in turn. One more read than that is a failure.
struct Reads(std::vec::IntoIter<io::Result<Vec<u8>>>);

impl Read for Reads {
	fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
		let bytes = self.0.next().expect("a read that would block")?;
		buffer[..bytes.len()].copy_from_slice(&bytes);
		Ok(bytes.len())
	}
}

/// Every decoder that this processor can run.
fn decoders() -> Vec<Decoder> {
	#[cfg(target_arch = "x86_64")]
	let vector = avx2::decoder();
	#[cfg(not(target_arch = "x86_64"))]
	let vector = None;
	Some(Box::new(portable::decode) as Decoder).into_iter().chain(vector).collect()
}

/// Reads `count` values from `pieces`, a read each, and checks that all paths give one result.
fn read(pieces: &[&[u8]], count: usize, signed: bool) -> Result<Vec<i32>> {
	let slow: Decoder = Box::new(|_, _, _| None);
	let mut results = decoders().into_iter().chain(Some(slow)).map(|decode| {
		let pieces = pieces.iter().filter(|piece| !piece.is_empty()).map(|piece| piece.to_vec());
		let reads: Vec<_> = pieces.chain(Some(vec![])).map(Ok).collect();
		let mut reader = Reader { decode, ..Reader::new(Reads(reads.into_iter())) };
		let mut values = Vec::new();
		// As with a header, the first number fills the buffer.
		reader.is_over().unwrap();
		reader.values(count as u32, signed, |batch| values.extend(batch)).map(|_| values)
	});
	let first = results.next().unwrap();
	for other in results {
		assert_eq!(first, other, "{:?}", String::from_utf8_lossy(&pieces.concat()));
	}
	first
}

/// The plain parser, for ASCII text: `None` if one of the first `count` tokens is bad or missing.
fn parse(text: &[u8], count: usize, signed: bool) -> Option<Vec<i32>> {
	let mut tokens = text.split(|byte| b" \t\r\n".contains(byte)).filter(|token| !token.is_empty());
	let range = if signed { -MAX..=MAX } else { 0..=MAX };
	let value = |token: &[u8]| std::str::from_utf8(token).ok()?.parse::<i64>().ok();
	(0..count)
		.map(|_| {
			tokens.next().filter(|t| t.len() <= 32).and_then(value).filter(|v| range.contains(v))
		})
		.map(|value| value.map(|value| value as i32))
		.collect()
}

#[test]
#[cfg(target_arch = "x86_64")]
fn the_vector_decoder_is_there_when_the_processor_has_avx2() {
	assert_eq!(avx2::decoder().is_some(), is_x86_feature_detected!("avx2"));
}

#[test]
fn plain_chunks_never_need_the_slow_path() {
	let mut random = Random(1);
	for mut decode in decoders() {
		for round in 0..3000 {
			let (count, signed) = (1 + random.below(140), round % 2 == 0);
			let chunk = random.text(count, 1 + round % 11 % 10, signed);
			let text = [&[b' '; PAD], &chunk[..], &[b'0'; PAD]].concat();
			let mut out = [0; SLOTS];
			assert_eq!(decode(&text, signed, &mut out), Some(count));
			assert_eq!(Some(out[..count].to_vec()), parse(&chunk, count, signed));
		}
	}
}

#[test]
fn long_inputs_agree_with_the_plain_parser_at_any_read_size() {
	let mut random = Random(2);
	for &digits in &[1, 4, 8, 10] {
		for &signed in &[false, true] {
			let text = random.text(30_000, digits, signed);
			for &size in &[1, 7, 64, CHUNK - 1, CHUNK, CHUNK + 1, READ] {
				let pieces: Vec<_> = text.chunks(size).collect();
				assert_eq!(read(&pieces, 30_000, signed).ok(), parse(&text, 30_000, signed));
			}
		}
	}
}

#[test]
fn the_densest_chunks_fit() {
	for lead in &["", " "] {
		let text = lead.to_string() + &"7 ".repeat(3 * CHUNK);
		assert_eq!(read(&[text.as_bytes()], 3 * CHUNK, false), Ok(vec![7; 3 * CHUNK]));
	}
}

#[test]
fn edge_tokens_are_read_or_refused_at_every_offset() {
	let zeros = |count: usize, rest: &str| "0".repeat(count) + rest;
	let tokens = "0 -0 +5 99999999 -99999999 100000000 -100000001 2147483647 -2147483647 \
		2147483648 -2147483648 2199999999 2200000000 4294967296 4294967297 4300000000 10000000000 \
		10000000000000001 18446744073709551617 - + -- --1 -+1 1- 2-3 12345678-9 x 2a 2.5 1,2 / :";
	let padded =
		[zeros(7, "1"), zeros(15, "1"), zeros(31, "1"), zeros(32, "1"), zeros(7, "2147483648")];
	for token in tokens.split(' ').chain(padded.iter().map(|token| &token[..])) {
		for offset in (0..70).chain(CHUNK - 40..CHUNK + 3) {
			let text = format!("{}{}{} 3 ", "1 ".repeat(offset / 2), " ".repeat(offset % 2), token);
			for &signed in &[false, true] {
				let (text, count) = (text.as_bytes(), offset / 2 + 2);
				assert_eq!(
					read(&[text], count, signed).ok(),
					parse(text, count, signed),
					"{}",
					token
				);
			}
		}
	}
}

#[test]
fn every_byte_is_checked_in_every_place() {
	let clean = b"1 22 333 4444 55555 666666 7777777 88888888 999999999 1000000000 1 2 \n";
	for at in 0..clean.len() - 1 {
		for byte in 0..=255 {
			let mut text = *clean;
			text[at] = byte;
			for &signed in &[false, true] {
				assert_eq!(read(&[&text], 11, signed).ok(), parse(&text, 11, signed), "{:?}", text);
			}
		}
	}
}

#[test]
fn odd_text_reads_the_same_split_at_every_offset() {
	let odd = "\u{feff}\r\n12\u{a0}345 6\t\u{2212}78\u{202f}9 +10\r0011\n\n\u{2007}-2147483647\x1a";
	let utf16 =
		|order: fn(u16) -> [u8; 2]| odd.encode_utf16().flat_map(|u| order(u).to_vec()).collect();
	let plain = b"12 345 6 -78 9 10 11 -2147483647".to_vec();
	let texts: [Vec<u8>; 4] = [plain, odd.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
	for text in &texts {
		for i in 0..=text.len() {
			for j in i..=text.len().min(i + 12) {
				let values = read(&[&text[..i], &text[i..j], &text[j..]], 8, true);
				assert_eq!(values, Ok(vec![12, 345, 6, -78, 9, 10, 11, -2147483647]));
			}
		}
	}
}

#[test]
fn a_decoder_starts_cleanly_after_a_no_break_space() {
	for space in &["\u{a0}", "\u{202f}"] {
		let mut reader = Reader::new(io::Cursor::new(format!("9{}1 2 ", space)));
		let mut values = vec![reader.number("N").unwrap() as i32];
		reader.values(2, true, |batch| values.extend(batch)).unwrap();
		assert_eq!(values, [9, 1, 2]);
	}
}

#[test]
fn broken_encodings_are_refused() {
	let texts: [&[u8]; 7] = [
		b"1 \xef\xbb\xbf2 ",
		b"1 2\xc2",
		b"1\xa02 ",
		b"1 2\x1a ",
		b"\xff\xfe1\0 \x002",
		b"\xff\xfe1\0 \0\0\xd8 \0",
		b"\xff\xfe1\0 \x002 2 ",
	];
	for text in &texts {
		assert!(read(&[text], 2, false).unwrap_err().contains("is not an integer"), "{:?}", text);
	}
}

#[test]
fn a_full_length_token_may_end_with_a_no_break_space() {
	let text = format!("{:032}\u{202f}1", 5);
	assert_eq!(read(&[text.as_bytes()], 2, false), Ok(vec![5, 1]));
}

#[test]
fn calls_follow_one_another_and_read_no_further_than_they_must() {
	let reads =
		vec![Ok(b"1 2 3 ".to_vec()), Err(ErrorKind::Interrupted.into()), Ok(b"4 5\n".to_vec())];
	let mut reader = Reader::new(Reads(reads.into_iter()));
	let mut values = vec![reader.number("N").unwrap() as i32];
	reader.values(1, false, |batch| values.extend(batch)).unwrap();
	values.push(reader.number("M").unwrap() as i32);
	reader.values(2, false, |batch| values.extend(batch)).unwrap();
	assert_eq!(values, [1, 2, 3, 4, 5]);
}

#[test]
fn a_read_error_names_the_number() {
	let reads = vec![Ok(b"1 2".to_vec()), Err(io::Error::new(ErrorKind::Other, "bad disk"))];
	let result = Reader::new(Reads(reads.into_iter())).values(3, false, |_| ());
	assert_eq!(result, Err("cannot read value 2 of 3: bad disk".into()));
}

#[test]
fn a_table_is_zeros_that_end_just_before_a_huge_page() {
	let table: Vec<i64> = table();
	assert!(!table.is_empty() && table.iter().all(|&zero| zero == 0));
	assert!(8 * (table.capacity() - table.len()) >= 8 << 20);
	assert_eq!((table.as_ptr() as usize + 8 * table.len() + (64 << 10)) % (2 << 20), 0);
}
