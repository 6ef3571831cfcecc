//! `token`, against `split_whitespace` and `parse`.

use crate::sources::{encodings, reader_of, reader_of_reads};
use crate::testing::{MAX, Random};
use crate::{READ, Reader, token::Tokens};
use std::io::{self, Cursor};
use std::{fmt::Debug, str::FromStr};

fn check<T: FromStr + PartialEq + Debug>(reader: &mut Reader, word: &str) {
    match word.parse::<T>() {
        Ok(value) => assert_eq!(reader.token("X"), Ok(value), "{:?}", word),
        Err(_) => assert_eq!(reader.token("X"), Ok(word.to_string())),
    }
}

fn error<T: FromStr + Debug>(bytes: &[u8]) -> String {
    Reader::new(Cursor::new(bytes.to_vec())).token::<T>("X").unwrap_err()
}

fn random_word(random: &mut Random) -> String {
    let alphabet =
        random.pick(&["ab", "λέξη", "09", "-.1e", "a🍦λ-7\u{fffd}", "\u{2020}\u{a1}"]);
    let letters: Vec<char> = alphabet.chars().collect();
    let longest = random.pick(&[1, 3, 12, 40, 200]);
    (0..random.between(1..=longest)).map(|_| random.pick(&letters)).collect()
}

#[test]
fn tokens_mix_with_numbers_in_any_order_and_encoding() {
    let mut random = Random(1);
    for _ in 0..400 {
        // Each step is a way to read, and how many tokens it takes.
        let (mut steps, mut text) = (Vec::new(), String::new());
        for _ in 0..random.between(1..=12) {
            let way = random.between(0..=8);
            let count = if way == 8 { random.pick(&[1, 20, 150]) } else { 1 };
            for _ in 0..count {
                let top = random.pick(&[9, 9999, MAX]);
                let number = random.between(0..=top).to_string();
                text +=
                    random.pick(&[" ", " ", " ", "\n", "\r\n", "\t ", "\u{a0}", "\u{202f}"]);
                text += &if way < 6 { random_word(&mut random) } else { number };
            }
            steps.push((way, count));
        }
        text += random.pick(&["", "\n"]);
        let text = random.pick(&[&text[..], text.trim_start()]);
        let most = random.pick(&[1, 50, 4000, 4000]);
        let bytes = &encodings(text)[random.between(0..=3) as usize];
        let reader = &mut reader_of(bytes, || random.between(1..=most) as usize);
        let mut words = text.split_whitespace();
        for (way, count) in steps {
            let own: Vec<&str> = words.by_ref().take(count).collect();
            match way {
                0 | 1 => check::<String>(reader, own[0]),
                2 => check::<char>(reader, own[0]),
                3 => check::<f64>(reader, own[0]),
                4 => check::<u64>(reader, own[0]),
                5 => check::<i128>(reader, own[0]),
                6 => assert_eq!(reader.number("X").ok(), own[0].parse().ok()),
                7 => assert_eq!(reader.integer("X").ok(), own[0].parse().ok()),
                _ => {
                    let mut read = Vec::new();
                    let take = |batch: &[i32]| read.extend(batch.iter().map(i32::to_string));
                    reader.values(count as u32, true, take).unwrap();
                    assert_eq!(read, own);
                }
            }
        }
        assert!(reader.token::<String>("X").unwrap_err().ends_with("X is missing"));
    }
}

#[test]
fn a_read_may_end_at_any_byte_of_a_token() {
    for length in (1..=3).chain(30..=40) {
        for letter in &["a", "λ", "€", "🍦"] {
            for ending in &["", "\u{1a}", " z", "\u{a0}z", "\u{202f}z", "\u{2212}z"] {
                let text = letter.repeat(length) + ending;
                let clean = text.replace('\u{1a}', "").replace('\u{2212}', "-");
                for bytes in &encodings(&text)[..3] {
                    for cut in 1..=bytes.len() {
                        let mut sizes = vec![READ, cut];
                        let reader = &mut reader_of(bytes, || sizes.pop().unwrap());
                        clean.split_whitespace().for_each(|w| check::<String>(reader, w));
                    }
                }
            }
        }
    }
}

#[test]
fn a_token_may_start_or_end_at_each_edge_of_the_buffer_and_fill_several() {
    for before in READ - 40..READ + 3 {
        for &length in &[1, 20, 36, READ - 1, 2 * READ] {
            let letter = if before % 8 == 0 { "λ" } else { "a" };
            let text = format!("{} {}b 7", "x".repeat(before), letter.repeat(length));
            let reader = &mut Reader::new(Cursor::new(text.clone()));
            text.split_whitespace().for_each(|word| check::<String>(reader, word));
        }
    }
}

#[test]
fn numbers_after_a_greek_word_are_read_rightly() {
    for gap in 0..16 {
        let text = format!("λέξη{} {}", " ".repeat(gap), "7 123456789 ".repeat(50));
        let (mut reader, mut read) = (Reader::new(Cursor::new(text)), Vec::<i32>::new());
        check::<String>(&mut reader, "λέξη");
        reader.values(100, false, |batch| read.extend(batch)).unwrap();
        assert_eq!(read, [7, 123_456_789].repeat(50));
    }
}

#[test]
fn a_typed_token_waits_for_nothing_past_its_separator() {
    let long = "λ".repeat(60);
    let lines = vec!["2.5\n".to_string(), long.clone(), "\n".into(), "x\r".into()];
    let reads: Vec<_> = lines.into_iter().map(|line| Ok(line.into_bytes())).collect();
    let reader = &mut reader_of_reads(reads);
    assert_eq!(reader.token("X"), Ok(2.5));
    assert_eq!(reader.token("X"), Ok(long));
    assert_eq!(reader.token("X"), Ok('x'));
}

#[test]
fn an_error_is_one_short_line_with_the_name() {
    assert_eq!(error::<String>(b""), "the input ends too soon: X is missing");
    assert_eq!(error::<f64>(b"2,5"), "X is not a valid f64: \"2,5\"");
    assert_eq!(error::<char>("αβ".as_bytes()), "X is not a valid char: \"αβ\"");
    assert_eq!(error::<u8>(b"\x1b\x0b"), r#"X is not a valid u8: "\u{1b}\u{b}""#);
    assert_eq!(error::<String>(b"a\xe1b"), "X is not UTF-8: \"a\u{fffd}b\"");
    let start = "λ".repeat(40);
    assert!(error::<u8>(start.as_bytes()).ends_with(&format!(": \"{}\"", start)));
    assert!(error::<u8>(start.repeat(9999).as_bytes()).ends_with(&format!("\"{}\"...", start)));

    let broken = vec![Ok(vec![b'a'; 99]), Err(io::Error::new(io::ErrorKind::Other, "gone"))];
    let outcome = reader_of_reads(broken).token::<String>("X");
    assert_eq!(outcome, Err("cannot read the input: gone".into()));
}

#[test]
fn every_byte_is_seen_in_every_place_of_a_token() {
    for at in 0..20 {
        for byte in 0..=255 {
            let mut word = [b'a'; 20];
            word[at] = byte;
            let text = [b"1 ", &word[..], &[b' '; 9]].concat();
            let reader = &mut Reader::new(Cursor::new(text));
            assert_eq!(reader.number("N"), Ok(1));
            let mut pieces = word.split(|byte| b" \t\r\n".contains(byte));
            let first = pieces.find(|piece| !piece.is_empty()).unwrap().to_vec();
            assert_eq!(reader.token::<String>("X").ok(), String::from_utf8(first).ok());
        }
    }
}

#[test]
fn tokens_are_counted_and_an_error_gives_the_place() {
    let reader = |text: &'static str| Reader::new(Cursor::new(text));
    let mut input = reader("3\n18446744073709551615 0\n7 x");
    let n = input.number("N").unwrap();
    assert_eq!(input.tokens::<u64>(n, "A"), Ok(vec![u64::MAX, 0, 7]));
    assert_eq!(input.tokens::<u64>(0, "A"), Ok(vec![]));
    assert_eq!(input.tokens(1, "A"), Ok(vec!['x']));
    assert_eq!(reader("1 2 3").tokens::<u8>(2usize, "A"), Ok(vec![1, 2]));
    let negative = "the count of A is out of range";
    assert_eq!(reader("1").tokens::<u8>(-1i64, "A"), Err(negative.into()));
    let invalid = "A 3 of 5 is not a valid u64: \"x\"";
    assert_eq!(reader("1 2 x 4 5").tokens::<u64>(5, "A"), Err(invalid.into()));
    // Room for so many would be 2^36 bytes.
    let missing = "the input ends too soon: A 2 of 4294967295 is missing";
    assert_eq!(reader("1").tokens::<u128>(u32::MAX, "A"), Err(missing.into()));
}

#[test]
fn a_byte_order_mark_out_of_place_never_cuts_or_joins_a_word() {
    let mut random = Random(3);
    for _ in 0..5000 {
        let pieces = (0..6).map(|_| random.pick(&["\u{feff}", "\u{a0}", " ", "word"]));
        let text: String = pieces.collect();
        let bytes = &encodings(&text)[random.between(0..=3) as usize];
        let reader = &mut reader_of(bytes, || random.between(1..=12) as usize);
        let mut words = Vec::new();
        while let Ok(word) = reader.token::<String>("X") {
            words.push(word.replace('\u{feff}', ""));
        }
        words.retain(|word| !word.is_empty());
        let unmarked = text.replace('\u{feff}', "");
        assert_eq!(words, unmarked.split_whitespace().collect::<Vec<_>>(), "{:?}", text);
    }
}
