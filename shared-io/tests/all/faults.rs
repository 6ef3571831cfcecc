//! The first refusal or failed read is the answer to every later call.

use crate::sources::{reader_of, reader_of_reads};
use crate::{BATCH, Reader, Result, token::Tokens};
use std::io::{self, Cursor, ErrorKind};

type Call = fn(&mut Reader) -> Result<()>;

/// Each of these takes at least one token or line.
const CALLS: [Call; 8] = [
    |input| input.value(1, 1, true).map(drop),
    |input| input.number("X").map(drop),
    |input| input.integer("X").map(drop),
    |input| input.values(40, true, |_| ()),
    |input| input.token::<i64>("X").map(drop),
    |input| input.tokens::<i64>(2, "X").map(drop),
    |input| input.line("X").map(drop),
    |input| input.raw_line("X").map(drop),
];

fn check_remembered(reader: &mut Reader, error: Result<()>) {
    assert!(error.is_err());
    for call in &CALLS {
        assert_eq!(call(reader), error);
    }
    assert_eq!(reader.values(0, true, |_| ()), error);
    assert_eq!(reader.values(99, true, |_| panic!("a value after an error")), error);
    assert_eq!(reader.tokens::<u8>(0, "X").map(drop), error);
    assert_eq!(reader.status, error);
}

#[test]
fn a_refusal_is_remembered() {
    let long = "42".repeat(20);
    // A line refuses only what is not UTF-8, and a raw line nothing.
    for &(bad, calls) in &[(&b"\xe1\xe2"[..], 7), (b"x", 6), (long.as_bytes(), 6)] {
        for call in &CALLS[..calls] {
            for cut in 1..=bad.len() {
                let rest = [&bad[cut..], b"\n", &b"7\n".repeat(200)].concat();
                let reads = vec![Ok([b"1\n", &bad[..cut]].concat()), Ok(rest)];
                let reader = &mut reader_of_reads(reads);
                assert_eq!(reader.number("N"), Ok(1));
                let error = call(reader);
                check_remembered(reader, error);
            }
        }
    }
}

#[test]
fn a_failed_read_is_remembered_and_not_tried_again() {
    for call in &CALLS {
        let gone = io::Error::new(ErrorKind::Other, "gone");
        let reads = vec![Ok(b"123".to_vec()), Err(gone), Ok(b"4\n5\n".to_vec())];
        let reader = &mut reader_of_reads(reads);
        let error = call(reader);
        assert!(error.as_ref().unwrap_err().ends_with(": gone"));
        check_remembered(reader, error);
    }
}

#[test]
fn running_out_between_calls_is_not_remembered() {
    let whole = "1\n".repeat(79) + "3";
    for text in &["", "\u{feff}", " \n", &whole, &format!("{}\r\n\u{1a}", whole)] {
        for call in &CALLS {
            let reader = &mut Reader::new(Cursor::new(text.to_string()));
            while call(reader).is_ok() {}
            let error = reader.number("B").unwrap_err();
            assert!(["too few numbers: B is missing", "empty input"].contains(&&*error));
            assert_eq!(reader.status, Ok(()));
        }
    }
}

#[test]
fn running_out_inside_a_record_is_remembered() {
    for &size in &[2, 3, 40, BATCH, BATCH + 1, 2 * BATCH] {
        for count in (1..5).chain(BATCH - 1..BATCH + 3).chain(2 * BATCH..2 * BATCH + 3) {
            for &by_tokens in &[true, false] {
                let reader = &mut Reader::new(Cursor::new("7 ".repeat(count)));
                let mut outcome = Ok(());
                while outcome.is_ok() {
                    outcome = match by_tokens {
                        true => reader.tokens::<u8>(size, "X").map(drop),
                        false => reader.values(size as u32, false, |_| ()),
                    };
                }
                let missing = format!("{} of {} is missing", count % size + 1, size);
                assert!(outcome.as_ref().unwrap_err().ends_with(&missing));
                match count % size {
                    0 => assert_eq!(reader.status, Ok(())),
                    _ => check_remembered(reader, outcome),
                }
            }
        }
    }
}

#[test]
fn half_a_character_of_utf_16_is_an_error_from_the_first_call() {
    let halves: [&[u8]; 5] =
        [b"7", b"\x3c\xd8", b"\x3c\xd87", b"\x3c\xd8\n\x007\0", b"\x66\xdf\n\0"];
    for half in &halves {
        let bytes = [b"\xff\xfe1\0\n\0", *half].concat();
        for call in &CALLS {
            for size in 1..=bytes.len() {
                let reader = &mut reader_of(&bytes, || size);
                let error = call(reader);
                assert!(error.as_ref().unwrap_err().ends_with("holds half a character"));
                check_remembered(reader, error);
            }
        }
    }
}
