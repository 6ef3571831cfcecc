//! The reader, with its decoder and without, against a simple parser.

use crate::batch::{CHUNK, MARGIN};
use crate::sources::{reader_of_pieces, reader_of_reads};
use crate::testing::{MAX, Random};
use crate::values::{List, new_tools};
use crate::{BATCH, Reader, Result};
use std::io::{self, Cursor, ErrorKind};
use std::{cell::Cell, rc::Rc};

/// The decoder leaves the last few numbers alone. With this many after it, it sees a token.
const TAIL: usize = 70;

/// `count` clean tokens of up to `digits` digits.
fn clean_text(random: &mut Random, count: usize, digits: i64, signed: bool) -> Vec<u8> {
    let mut text = String::new();
    for _ in 0..count {
        let top = (10i64.pow(random.between(1..=digits) as u32) - 1).min(MAX);
        text += if signed { random.pick(&["-", ""]) } else { "" };
        text += &random.between(0..=top).to_string();
        text += random.pick(&[" ", " ", " ", " ", "\n", "\r\n", "\t", "   "]);
    }
    text.into_bytes()
}

/// Reads `count` values from `pieces`, a read each. The decoder must change nothing.
fn read(pieces: &[&[u8]], count: usize, signed: bool) -> Result<Vec<i32>> {
    let result = |scalar: bool| {
        let mut reader = reader_of_pieces(pieces);
        let (mut batch, mut chosen) = new_tools();
        if scalar {
            chosen = None;
        }
        let mut values = Vec::new();
        let outcome =
            List { count, signed }.read(&mut reader, &mut batch, &mut chosen, |batch| {
                assert!(values.len() % BATCH == 0 && (1..=BATCH).contains(&batch.len()));
                values.extend(batch);
            });
        outcome.map(|_| values)
    };
    let scalar = result(true);
    assert_eq!(scalar, result(false), "{:?}", String::from_utf8_lossy(&pieces.concat()));
    scalar
}

/// The simple parser, for ASCII text: `None` if one of the first `count` tokens is bad or missing.
fn parse(text: &[u8], count: usize, signed: bool) -> Option<Vec<i32>> {
    let mut tokens =
        text.split(|byte| b" \t\r\n".contains(byte)).filter(|token| !token.is_empty());
    let range = if signed { -MAX..=MAX } else { 0..=MAX };
    let value = |token: &[u8]| std::str::from_utf8(token).ok()?.parse::<i64>().ok();
    (0..count)
        .map(|_| {
            tokens
                .next()
                .filter(|t| t.len() <= 32)
                .and_then(value)
                .filter(|v| range.contains(v))
        })
        .map(|value| value.map(|value| value as i32))
        .collect()
}

#[test]
#[cfg(target_arch = "x86_64")]
fn with_avx2_most_tokens_go_to_the_decoder() {
    use std::io::Write;
    if !is_x86_feature_detected!("avx2") {
        // The harness would hide `eprintln!`.
        return writeln!(io::stderr(), "skipped: this processor has no AVX2").unwrap_or(());
    }
    let mut random = Random(1);
    for digits in 1..=10 {
        for &signed in &[false, true] {
            let text =
                String::from_utf8(clean_text(&mut random, 20_000, digits, signed)).unwrap();
            let marked = format!("\u{feff}{}", text);
            let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            for text in &[utf16, marked.into_bytes(), text.into_bytes()] {
                let mut reader = Reader::new(Cursor::new(text.clone()));
                let (mut batch, mut chosen) = new_tools();
                let (mut decoder, decoded) = (chosen.take(), Rc::new(Cell::new(0)));
                let counter = decoded.clone();
                chosen = Some(Box::new(move |chunk, signed, out| {
                    let (found, bytes) = decoder.as_mut()?(chunk, signed, out)?;
                    counter.set(counter.get() + found);
                    Some((found, bytes))
                }));
                List { count: 20_000, signed }
                    .read(&mut reader, &mut batch, &mut chosen, |_| ())
                    .unwrap();
                assert!(decoded.get() > 15_000, "only {}", decoded.get());
            }
        }
    }
}

#[test]
fn no_byte_is_offered_to_the_decoder_over_and_over() {
    for &(token, count) in &[("+5 ", 60_000), ("5 ", 2), ("5 ", 20), ("12345 ", 600)] {
        let (text, offered) = (token.repeat(60_000), Rc::new(Cell::new(0)));
        let mut reader = Reader::new(Cursor::new(text.clone()));
        let (mut batch, mut chosen) = new_tools();
        let (mut decoder, counter) = (chosen.take(), offered.clone());
        chosen = Some(Box::new(move |chunk, signed, out| {
            counter.set(counter.get() + chunk.len());
            decoder.as_mut()?(chunk, signed, out)
        }));
        for _ in 0..60_000 / count {
            List { count, signed: false }
                .read(&mut reader, &mut batch, &mut chosen, |_| ())
                .unwrap();
        }
        assert!(offered.get() <= 2 * text.len(), "{:?} by {}", token, count);
    }
}

#[test]
fn long_inputs_agree_with_the_simple_parser_at_any_read_size() {
    let mut random = Random(2);
    for &digits in &[1, 4, 8, 10] {
        for &signed in &[false, true] {
            let text = clean_text(&mut random, 30_000, digits, signed);
            for &size in &[1, 7, 64, CHUNK - 1, CHUNK, CHUNK + 1, 1 << 16] {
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
        for offset in (0..MARGIN + 70).chain(CHUNK - 40..CHUNK + MARGIN + 3) {
            let (before, after) = ("1 ".repeat(offset / 2), " 3".repeat(TAIL));
            let text = format!("{}{}{}{} ", before, " ".repeat(offset % 2), token, after);
            for &signed in &[false, true] {
                let (text, count) = (text.as_bytes(), offset / 2 + 1 + TAIL);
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
            // The decoder starts only after a margin.
            let lead = b"0 ".repeat(MARGIN / 2);
            let mut text = [&lead, &clean[..], &b"3 ".repeat(TAIL)].concat();
            text[MARGIN + at] = byte;
            for &signed in &[false, true] {
                assert_eq!(
                    read(&[&text], TAIL, signed).ok(),
                    parse(&text, TAIL, signed),
                    "{:?}",
                    text
                );
            }
        }
    }
}

#[test]
fn odd_text_reads_the_same_split_at_every_offset() {
    let odd =
        "\u{feff}\r\n12\u{a0}345 6\t\u{2212}78\u{202f}9 +10\r0011\n\n\u{2007}-2147483647\x1a";
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        odd.encode_utf16().flat_map(|u| order(u).to_vec()).collect()
    };
    let clean = b"12 345 6 -78 9 10 11 -2147483647".to_vec();
    let texts: [Vec<u8>; 4] =
        [clean, odd.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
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
fn broken_encodings_are_refused() {
    let texts: [&[u8]; 6] = [
        b" \xef\xbb\xbf1 2 ",
        b"1 \xef\xbb\xbf2 ",
        b"1 2\xc2",
        b"1\xa02 ",
        b"1 2\x1a ",
        b"\xff\xfe1\0 \x002 2 ",
    ];
    for text in &texts {
        assert!(
            read(&[text], 2, false).unwrap_err().contains("is not an integer"),
            "{:?}",
            text
        );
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
    let mut reader = reader_of_reads(reads);
    let mut values = vec![reader.number("N").unwrap() as i32];
    reader.values(1, false, |batch| values.extend(batch)).unwrap();
    values.push(reader.number("M").unwrap() as i32);
    reader.values(2, false, |batch| values.extend(batch)).unwrap();
    assert_eq!(values, [1, 2, 3, 4, 5]);
}

#[test]
fn values_may_be_called_from_within_values() {
    let (mut outer, mut sum) = (Reader::new(Cursor::new("7 ".repeat(3000))), 0);
    let take = |sevens: &[i32]| {
        let mut inner = Reader::new(Cursor::new("1 ".repeat(100)));
        inner.values(100, false, |ones| assert_eq!(ones, [1; 100])).unwrap();
        sum += sevens.iter().sum::<i32>();
    };
    assert_eq!((outer.values(3000, false, take), sum), (Ok(()), 21_000));
}

#[test]
fn a_read_error_is_reported() {
    let reads = vec![Ok(b"1 2".to_vec()), Err(io::Error::new(ErrorKind::Other, "bad disk"))];
    let result = reader_of_reads(reads).values(3, false, |_| ());
    assert_eq!(result, Err("cannot read the input: bad disk".into()));
}

#[test]
fn the_numbers_before_an_error_are_handed_over() {
    let mut values: Vec<i32> = Vec::new();
    let mut reader = Reader::new(Cursor::new("7 ".repeat(1500)));
    let result = reader.values(2000, false, |batch| values.extend(batch));
    assert_eq!(result, Err("too few numbers: value 1501 of 2000 is missing".into()));
    assert_eq!(values, vec![7; 1500]);
}

#[test]
fn an_integer_is_any_i64_and_no_more() {
    for end in &["", "\n"] {
        let read = |token: &str| {
            let mut reader = Reader::new(Cursor::new(format!("0 {}{}", token, end)));
            reader.integer("first").and_then(|_| reader.integer("X"))
        };
        for &value in &[i64::MIN, i64::MIN + 1, -1, 0, 1 << 32, i64::MAX] {
            assert_eq!(read(&value.to_string()), Ok(value));
            assert_eq!(read(&format!("{:+030}", value)), Ok(value));
        }
        let beyond = "9223372036854775808 -9223372036854775809 9999999999999999999 \
            18446744073709551617 99999999999999999999999999999999";
        for token in beyond.split(' ') {
            assert_eq!(read(token), Err(format!("X is out of range: \"{}\"", token)));
        }
        assert_eq!(read("1e9"), Err("X is not an integer: \"1e9\"".into()));
    }
}
