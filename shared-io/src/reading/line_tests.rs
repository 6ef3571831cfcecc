//! `line`, against `str::lines` and `split_whitespace`.

use super::tests::Reads;
use super::token_tests::{READ, encodings, reader_of};
use crate::Reader;
use crate::testing::Random;
use std::io::{self, Cursor};

const MISSING: &str = "the input ends too soon: X is missing";

/// Reads all the lines, and one more.
fn check(reader: &mut Reader, text: &str) {
    let clean = text.replace('\u{a0}', " ").replace('\u{2212}', "-").replace('\u{1a}', "");
    for line in clean.lines() {
        assert_eq!(reader.line("X").as_deref(), Ok(line), "{:?}", text);
    }
    assert_eq!(reader.line("X"), Err(MISSING.into()), "{:?}", text);
}

fn plain(bytes: &[u8]) -> Reader {
    Reader::new(Cursor::new(bytes.to_vec()))
}

#[test]
fn lines_are_those_of_the_standard_library_in_any_encoding() {
    const PIECES: [&str; 12] = [
        " ",
        "   ",
        "\t",
        "\n",
        "\n",
        "\r\n",
        "\rx",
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
        for _ in 0..random.between(1..=8) {
            let count = random.pick(&[0, 0, 1, 1, 2, 16, 17, 150]);
            for i in 0..count {
                text += if i > 0 { random.pick(&[" ", " ", " ", "\t "]) } else { "" };
                let top = random.pick(&[9, 9, 123_456_789]);
                text += &random.between(0..=top).to_string();
            }
            text += random.pick(&["", "", " ", " \t ", " Άννα Π", "\t 12 x "]);
            text += random.pick(&["\n", "\r\n"]);
            counts.push(count);
        }
        let most = random.pick(&[1, 50, 4000, 4000]);
        let bytes = &encodings(&text)[random.between(0..=3) as usize];
        let reader = &mut reader_of(bytes, || random.between(1..=most) as usize);
        for (line, count) in text.lines().zip(counts) {
            let mut read = Vec::new();
            match random.between(0..=2) {
                0 => (0..count).for_each(|_| read.push(reader.token("X").unwrap())),
                1 => (0..count).for_each(|_| read.push(reader.number("X").unwrap() as i32)),
                _ => {
                    reader.values(count as u32, false, |batch| read.extend(batch)).unwrap()
                }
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
fn the_search_for_a_byte_order_mark_ends_with_the_first_buffer() {
    let text = format!("{}\u{feff}x", " ".repeat(2 * READ));
    check(&mut plain(text.as_bytes()), &text);
}

#[test]
fn a_typed_line_waits_for_nothing_past_its_end() {
    let typed = ["\n", "2\n", " α", "β \n", "7 \n", "x\r\n"];
    let reads: Vec<_> = typed.iter().map(|line| Ok(line.as_bytes().to_vec())).collect();
    let reader = &mut Reader::new(Reads(reads.into_iter()));
    assert_eq!(reader.line("X"), Ok("".into()));
    assert_eq!((reader.number("N"), reader.line("X")), (Ok(2), Ok(" αβ ".into())));
    assert_eq!((reader.number("N"), reader.line("X")), (Ok(7), Ok("x".into())));
}

#[test]
fn an_error_is_that_of_a_token_and_spoils_no_later_read() {
    let mut reader = plain(&[&b"a \xe1\r\n"[..], &b"5 ".repeat(40)].concat());
    assert_eq!(reader.line("X"), Err("X is not UTF-8: \"a \u{fffd}\"".into()));
    let mut read = Vec::<i32>::new();
    reader.values(40, false, |batch| read.extend(batch)).unwrap();
    assert_eq!(read, [5; 40]);

    let mut reader = plain(b"x\n\n7");
    assert!(reader.number("N").is_err());
    check(&mut reader, "\n7");

    let ([_, _, emoji, _], [_, _, _, cut]) = (encodings("a \u{1f366}\n"), encodings("a b"));
    for bytes in &[&emoji[..], &cut[..7]] {
        assert!(plain(bytes).line("X").unwrap_err().ends_with("save the input as UTF-8"));
    }

    let gone = Err(io::Error::new(io::ErrorKind::Other, "gone"));
    let reads = vec![Ok(b"12345".to_vec()), gone, Ok(b"6\n".to_vec())];
    let mut reader = Reader::new(Reads(reads.into_iter()));
    assert_eq!(reader.line("X"), Err("cannot read X: gone".into()));
    assert_eq!(reader.number("N"), Ok(123_456));
}
