//! `number`, `integer` and `value`, which read a word at a time, against `str::parse`.

use crate::sources::reader_of_reads;
use crate::testing::{MAX, Random};
use crate::{Reader, Result};

/// Enough after a token for it to be read by words.
const PADDING: &[u8] = &[b' '; 40];

fn reader_of(pieces: &[&[u8]]) -> Reader {
    let pieces = pieces.iter().filter(|piece| !piece.is_empty());
    reader_of_reads(pieces.map(|piece| Ok(piece.to_vec())).collect())
}

/// The value of `token`, or the start of the complaint about it.
fn expected(token: &[u8], least: i64, most: i64) -> Result<i64> {
    let fault = match String::from_utf8_lossy(token).parse::<i128>() {
        _ if token.len() > 32 => "too long",
        Err(_) => "not an integer",
        Ok(value) if (least.into()..=most.into()).contains(&value) => {
            return Ok(value as i64);
        }
        Ok(value) if value < 0 && least == 0 => "negative",
        Ok(_) => "out of range",
    };
    Err(format!("X is {}", fault))
}

/// Reads `token` between two numbers, from a source that breaks `cut` bytes into it.
fn check(token: &[u8], separator: &[u8], cut: usize) {
    let rest = [token, separator, b"77", PADDING].concat();
    let first = [b"5", separator, &rest[..cut.min(rest.len())]].concat();
    for &(least, most) in &[(i64::MIN, i64::MAX), (0, MAX), (-MAX, MAX)] {
        let mut reader = reader_of(&[&first, &rest[cut.min(rest.len())..]]);
        assert_eq!(reader.integer("first"), Ok(5));
        let value = match least {
            0 => reader.number("X").map(i64::from),
            i64::MIN => reader.integer("X"),
            _ => reader.value(1, 1, true).map_err(|error| error.replace("value 1 of 1", "X")),
        };
        let value = value.map_err(|error| error.split(':').next().unwrap().to_string());
        assert_eq!(value, expected(token, least, most), "{:?} cut at {}", token, cut);
        if value.is_ok() {
            assert_eq!(reader.number("last"), Ok(77));
        }
    }
}

fn random_token(random: &mut Random, sign: &str, zeros: usize, length: usize) -> Vec<u8> {
    let mut token = (sign.to_string() + &"0".repeat(zeros)).into_bytes();
    token.extend((zeros..length).map(|_| b'0' + random.between(0..=9) as u8));
    token
}

#[test]
fn tokens_of_every_length_sign_and_count_of_leading_zeros() {
    let mut random = Random(1);
    for length in 1..=36 {
        for zeros in 0..=length {
            for sign in &["", "-", "+"] {
                let separator = random.pick(&[" ", "\n", "\r\n", "\t", " \n\n"]).as_bytes();
                check(&random_token(&mut random, sign, zeros, length), separator, 99);
            }
        }
    }
}

#[test]
fn the_limits_and_their_neighbours() {
    let mut limits = vec![0, 1 << 31, 1 << 32, 1 << 63, 1 << 64, 1 << 65];
    limits.extend((1..=22).map(|power| 10i128.pow(power)));
    for limit in limits {
        for size in limit - 2..=limit + 2 {
            for width in 0..=28 {
                check(format!("{:01$}", size, width).as_bytes(), b" ", 99);
                check(format!("{:01$}", -size, width).as_bytes(), b"\n", 99);
            }
        }
    }
}

#[test]
fn a_stray_byte_is_noticed_at_each_position() {
    let mut random = Random(2);
    let neighbours = b"/:-+\0\x0b\x0c\x1f!\x7f".iter().copied();
    for byte in neighbours.chain(128..=255) {
        for &length in &[1, 2, 6, 7, 8, 9, 14, 15, 16, 19, 24] {
            for sign in &["", "-", "+"] {
                let clean = random_token(&mut random, sign, length.max(9) - 9, length);
                for at in 0..clean.len() {
                    check(&[&clean[..at], &[byte], &clean[at + 1..]].concat(), b" ", 99);
                }
            }
        }
    }
}

#[test]
fn a_token_meets_the_end_of_the_buffer_at_each_offset() {
    let mut random = Random(3);
    for length in 1..=34 {
        for sign in &["", "-", "+"] {
            let token = random_token(&mut random, sign, length.max(9) - 9, length);
            (0..=length + 36).for_each(|cut| check(&token, b"\r\n", cut));
        }
    }
}

#[test]
fn clean_numbers_are_read_by_words() {
    let mut random = Random(4);
    for length in 1..=18 {
        for sign in &["", "-"] {
            let token = random_token(&mut random, sign, 0, length);
            let mut reader = reader_of(&[&[b"5\r\n", &token[..], PADDING].concat()]);
            assert_eq!(reader.integer("first"), Ok(5));
            let value = reader.plain_integer(true, i64::MAX);
            assert_eq!(value, expected(&token, i64::MIN, i64::MAX).ok());
        }
    }
}
