//! `line` and `raw_line`, against a simple splitter and `split_whitespace`.

use crate::sources::{encodings, reader_of, reader_of_reads};
use crate::testing::Random;
use crate::{READ, Reader};
use std::io::Cursor;

const MISSING: &str = "the input ends too soon: X is missing";

/// An LF ends a line, with any CRs just before it, and so does every other CR.
fn lines(text: &str) -> Vec<&str> {
    let mut lines = Vec::new();
    for piece in text.split_inclusive('\n') {
        match piece.strip_suffix('\n') {
            Some(piece) => lines.extend(piece.trim_end_matches('\r').split('\r')),
            None => lines.extend(piece.split_terminator('\r')),
        }
    }
    lines
}

/// Reads all the lines, and one more.
fn check(reader: &mut Reader, text: &str) {
    let clean = text.replace('\u{a0}', " ").replace('\u{2212}', "-").replace('\u{1a}', "");
    for line in lines(&clean) {
        assert_eq!(reader.line("X").as_deref(), Ok(line), "{:?}", text);
    }
    assert_eq!(reader.line("X"), Err(MISSING.into()), "{:?}", text);
}

fn plain(bytes: &[u8]) -> Reader {
    Reader::new(Cursor::new(bytes.to_vec()))
}

#[test]
fn lines_end_in_lf_crlf_or_cr_in_any_encoding() {
    const PIECES: [&str; 14] = [
        "🍦",
        "plain text, eight bytes at a time",
        " ",
        "   ",
        "\t",
        "\n",
        "\n",
        "\r\n",
        "\r",
        "#.",
        "λέξη",
        "\u{a0}",
        "\u{2212}7",
        "\u{a0a}",
    ];
    let mut random = Random(3);
    for _ in 0..3000 {
        let count = random.pick(&[0, 1, 2, 4, 30]);
        let mut text: String = (0..count).map(|_| random.pick(&PIECES)).collect();
        text += random.pick(&["", "", "\u{1a}"]);
        let most = random.pick(&[1, 3, 9, 4000]);
        for bytes in &encodings(&text) {
            check(&mut reader_of(bytes, || random.between(1..=most) as usize), &text);
        }
    }
}

#[test]
fn after_a_number_comes_the_rest_of_its_line_or_else_the_next() {
    for &(text, line) in &[
        ("5 Anna P", "Anna P"),
        ("5  Anna \r\n", " Anna "),
        ("5\u{a0}Άννα", "Άννα"),
        ("5 \r\n  x", "  x"),
        ("5\r\n\r\nx", ""),
        ("5\n \nx", " "),
        ("5\rx\r", "x"),
        ("5 \r\rx", ""),
        ("5\r\r\nx", "x"),
        ("5\u{a0}\u{a0}\nx", "x"),
        ("5\t \n \nx", " "),
    ] {
        let mut reader = plain(text.as_bytes());
        assert_eq!((reader.number("N"), reader.line("X")), (Ok(5), Ok(line.into())));
    }
    for text in &["5", "5\n", "5 ", "5 \r\n"] {
        let mut reader = plain(text.as_bytes());
        assert_eq!((reader.number("N"), reader.line("X")), (Ok(5), Err(MISSING.into())));
    }
}

#[test]
fn lines_mix_with_every_other_call() {
    let mut random = Random(4);
    for _ in 0..600 {
        // Each line opens with so many numbers, and then may hold more.
        let (mut counts, mut text) = (Vec::new(), String::new());
        let ending = random.pick(&["\n", "\r\n", "\r", "\r\r\n"]);
        for _ in 0..random.between(1..=8) {
            let count = random.pick(&[0, 0, 1, 1, 2, 16, 17, 150]);
            for i in 0..count {
                text += if i > 0 { random.pick(&[" ", " ", " ", "\t "]) } else { "" };
                let top = random.pick(&[9, 9, 123_456_789]);
                text += &random.between(0..=top).to_string();
            }
            text += random.pick(&["", "", " ", " \t ", " Άννα Π", "\t 12 x "]);
            text += ending;
            counts.push(count);
        }
        let most = random.pick(&[1, 50, 4000, 4000]);
        let bytes = &encodings(&text)[random.between(0..=3) as usize];
        let reader = &mut reader_of(bytes, || random.between(1..=most) as usize);
        for (line, count) in lines(&text).into_iter().zip(counts) {
            let mut read = Vec::new();
            match random.between(0..=2) {
                0 => (0..count).for_each(|_| read.push(reader.token("X").unwrap())),
                1 => (0..count).for_each(|_| read.push(reader.number("X").unwrap() as i32)),
                _ => reader.values(count as u32, false, |batch| read.extend(batch)).unwrap(),
            }
            let mut rest = line;
            assert_eq!(read.len(), count);
            for (number, word) in read.iter().zip(line.split_whitespace()) {
                assert_eq!(number.to_string(), word);
                rest = rest.trim_start().get(word.len() + 1..).unwrap_or("");
            }
            if count == 0 || !rest.trim().is_empty() {
                assert_eq!(reader.line("X").as_deref(), Ok(rest), "{:?}", text);
            }
        }
        assert_eq!(reader.line("X"), Err(MISSING.into()));
    }
}

#[test]
fn a_line_may_end_at_each_edge_of_the_buffer_and_fill_several() {
    for before in READ - 8..READ + 3 {
        for ending in &["\n", "\r\n", "\u{a0}\r\n", "λ\n\n"] {
            let next =
                format!("  {}\r\nz", "λ ".repeat(if before % 4 == 0 { READ } else { 1 }));
            let text = format!("{}{}{}", " ".repeat(before), ending, next);
            check(&mut plain(text.as_bytes()), &text);

            let text =
                format!("{}7 {}{}", " ".repeat(before - 2), ending.replace('λ', ""), next);
            let mut reader = plain(text.as_bytes());
            assert_eq!(reader.number("N"), Ok(7));
            check(&mut reader, text.split_once('\n').unwrap().1);
        }
    }
}

#[test]
fn only_a_mark_at_the_very_start_is_dropped_however_the_reads_fall() {
    for text in &["\u{feff}x", " \n\u{feff}x", "x\u{feff}"] {
        for bytes in &encodings(text)[1..] {
            for size in 1..=bytes.len() {
                check(&mut reader_of(bytes, || size), text);
            }
        }
    }
}

#[test]
fn a_typed_line_waits_for_nothing_past_its_end() {
    let typed = ["\n", "2\n", " α", "β \n", "7 \n", "x\r", "\ny\r"];
    let reads: Vec<_> = typed.iter().map(|line| Ok(line.as_bytes().to_vec())).collect();
    let reader = &mut reader_of_reads(reads);
    assert_eq!(reader.line("X"), Ok("".into()));
    assert_eq!((reader.number("N"), reader.line("X")), (Ok(2), Ok(" αβ ".into())));
    assert_eq!((reader.number("N"), reader.line("X")), (Ok(7), Ok("x".into())));
    assert_eq!(reader.line("X"), Ok("y".into()));
}

#[test]
fn bytes_that_are_not_text_are_refused_with_the_call_that_takes_them() {
    assert_eq!(
        plain(b"a \xe1\r\n").line("X"),
        Err("X is not UTF-8: \"a \u{fffd}\"; raw_line reads any bytes".into())
    );
}

#[test]
fn a_long_run_of_crs_is_as_many_empty_lines() {
    let text = "\r".repeat(5 * READ) + "x";
    let mut reader = plain(text.as_bytes());
    assert!((0..5 * READ).all(|_| reader.line("X") == Ok(String::new())));
    assert_eq!(reader.line("X"), Ok("x".into()));
}

#[test]
fn a_raw_line_keeps_its_bytes_whatever_was_read_before() {
    let pieces: [&[u8]; 7] =
        [b"a", b" ", b"\xc2\xa0", b"\xe2\x88\x92", b"\xe1", b"\xfe\xff", b"\xef\xbb\xbf"];
    let mut random = Random(5);
    for _ in 0..2000 {
        let (mut text, mut steps) =
            (random.pick(&["", "\u{feff}"]).as_bytes().to_vec(), Vec::new());
        let ending = random.pick(&["\n", "\r\n", "\r"]);
        for _ in 0..random.between(1..=5) {
            let opening = random.pick(&["", "", "7 ", "\u{2212}7\u{a0}", "λ ", "λ\u{a0}\n"]);
            let mut line = b"!".to_vec();
            (0..random.between(0..=6)).for_each(|_| line.extend(random.pick(&pieces)));
            text.extend([opening.as_bytes(), &line, ending.as_bytes()].concat());
            steps.push((opening, line));
        }
        let most = random.pick(&[1, 5, 4000]);
        let reader = &mut reader_of(&text, || random.between(1..=most) as usize);
        for (opening, line) in steps {
            match opening {
                "" => {}
                "λ " => assert_eq!(reader.token("X"), Ok('λ')),
                "λ\u{a0}\n" => assert_eq!(reader.line("X"), Ok("λ ".into())),
                _ => assert_eq!(reader.integer("X").map(i64::abs), Ok(7)),
            }
            assert_eq!(reader.raw_line("X"), Ok(line), "{:?}", text);
        }
        assert_eq!(reader.raw_line("X"), Err(MISSING.into()));
    }
    for bytes in &encodings("λ\u{a0}\r\n\u{1a}") {
        assert_eq!(plain(bytes).raw_line("X"), Ok("λ\u{a0}".into()));
    }
}
