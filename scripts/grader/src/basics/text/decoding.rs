//! Reads the bytes of a file as a judge's tests have them, however it was saved.

use std::borrow::Cow;

/// What web pages have in place of a space, and of a minus.
pub const SPACES: [char; 3] = ['\u{a0}', '\u{2007}', '\u{202f}'];
pub const MINUS: char = '\u{2212}';

/// `bytes` as a judge's tests have them, however they were saved.
pub fn clean(bytes: &[u8]) -> Cow<'_, [u8]> {
    without_lookalikes(with_unix_line_ends(decode(bytes)))
}

/// `bytes` without what Windows tools add: UTF-16, a byte order mark and a final Ctrl-Z.
pub fn decode(bytes: &[u8]) -> Cow<'_, [u8]> {
    let from_utf16 = |units: &[u8], join: fn([u8; 2]) -> u16| {
        let units = units.chunks(2).map(|pair| pair.try_into().map_or(0xfffd, join));
        decode(String::from_utf16_lossy(&units.collect::<Vec<u16>>()).as_bytes()).to_vec().into()
    };
    let end = bytes.iter().rposition(|&byte| byte != 0x1a).map_or(0, |last| last + 1);
    match bytes {
        [0xff, 0xfe, units @ ..] => from_utf16(units, u16::from_le_bytes),
        [0xfe, 0xff, units @ ..] => from_utf16(units, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, ..] => bytes[3..end].into(),
        _ => bytes[..end].into(),
    }
}

pub fn without_lookalikes(bytes: Cow<[u8]>) -> Cow<[u8]> {
    match std::str::from_utf8(&bytes) {
        Ok(text) if !text.is_ascii() => {
            text.replace(SPACES, " ").replace(MINUS, "-").into_bytes().into()
        }
        _ => bytes,
    }
}

/// `bytes` with an LF for each line end. A CR alone is one, but CRs before an LF are part of that.
pub fn with_unix_line_ends(bytes: Cow<[u8]>) -> Cow<[u8]> {
    if !bytes.contains(&b'\r') {
        return bytes;
    }
    let mut plain = vec![0; bytes.len()];
    let mut end = 0;
    let mut returns = 0;
    for &byte in bytes.iter() {
        end -= if byte == b'\n' { returns } else { 0 };
        returns = if byte == b'\r' { returns + 1 } else { 0 };
        plain[end] = if byte == b'\r' { b'\n' } else { byte };
        end += 1;
    }
    plain.truncate(end);
    plain.into()
}

pub fn is_empty_answer(saved: &[u8]) -> bool {
    tokens(&clean(saved)).next().is_none()
}

pub fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}
