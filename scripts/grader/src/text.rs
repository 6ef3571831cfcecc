//! Bytes as text: read however they were saved, and shown so that they cannot steer a terminal.

use std::os::unix::ffi::OsStrExt;
use std::path::Path;

/// The most that `quote` shows of a line.
pub const QUOTED_BYTES: usize = 500;
/// What `quote` puts before each line.
pub const BAR: &str = "\n    | ";
/// The most letters that are kept of another program's reason for a verdict.
pub const REASON: usize = 100;

/// `bytes` without what Windows tools and web pages add: UTF-16, a byte order mark, a final
/// Ctrl-Z, no-break spaces and the typographic minus.
pub fn clean(bytes: Vec<u8>) -> Vec<u8> {
    let utf16 = |units: &[u8], join: fn([u8; 2]) -> u16| {
        let units = units.chunks(2).map(|pair| pair.try_into().map_or(0xfffd, join));
        String::from_utf16_lossy(&units.collect::<Vec<u16>>()).into_bytes()
    };
    let mut bytes = match &bytes[..] {
        [0xff, 0xfe, units @ ..] => utf16(units, u16::from_le_bytes),
        [0xfe, 0xff, units @ ..] => utf16(units, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] => rest.to_vec(),
        _ => bytes,
    };
    while bytes.ends_with(b"\x1a") {
        bytes.pop();
    }
    match std::str::from_utf8(&bytes) {
        Ok(text) if !text.is_ascii() => {
            text.replace(['\u{a0}', '\u{2007}', '\u{202f}'], " ").replace('\u{2212}', "-").into()
        }
        _ => bytes,
    }
}

/// `bytes` with the line ends that a judge's tests have: LF, with no CR before it.
pub fn with_unix_line_ends(bytes: Vec<u8>) -> Vec<u8> {
    if !bytes.contains(&b'\r') {
        return bytes;
    }
    let mut plain: Vec<u8> = Vec::with_capacity(bytes.len());
    for byte in bytes {
        // A file that was converted twice has two.
        while byte == b'\n' && plain.ends_with(b"\r") {
            plain.pop();
        }
        plain.push(byte);
    }
    plain
}

pub fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

/// If `text` opens with the first of a pair of `marks`, what the pair encloses and what follows.
/// Between two marks that are alike, as in a string, a backslash escapes the next letter.
pub fn enclosed<'a>(text: &'a str, marks: &[(&str, &str)]) -> Option<(&'a str, &'a str)> {
    let (opening, closing) = marks.iter().find(|(opening, _)| text.starts_with(opening))?;
    let mut letters = text[opening.len()..].chars();
    while !letters.as_str().is_empty() && !letters.as_str().starts_with(closing) {
        if letters.next() == Some('\\') && opening == closing {
            letters.next();
        }
    }
    let rest = letters.as_str();
    Some((&text[opening.len()..text.len() - rest.len()], rest.strip_prefix(closing).unwrap_or("")))
}

/// `bytes` with control characters, and what is not UTF-8, spelt out.
pub fn escape(mut bytes: &[u8]) -> String {
    let mut shown = String::new();
    while !bytes.is_empty() {
        let valid = std::str::from_utf8(bytes).map_or_else(|error| error.valid_up_to(), str::len);
        for letter in String::from_utf8_lossy(&bytes[..valid]).chars() {
            let moves_text = matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
            if letter.is_control() || moves_text {
                shown.extend(letter.escape_default());
            } else {
                shown.push(letter);
            }
        }
        shown.extend(bytes.get(valid).map(|byte| format!("\\x{byte:02x}")));
        bytes = bytes.get(valid + 1..).unwrap_or_default();
    }
    shown
}

pub fn show(path: &Path) -> String {
    escape(path.as_os_str().as_bytes())
}

/// The start of `text`, on one line.
pub fn excerpt(text: &[u8]) -> String {
    match text {
        [] => "nothing".into(),
        _ => shorten(&escape(&text[..text.len().min(QUOTED_BYTES)]), 40),
    }
}

/// The first `most` letters of `text`.
pub fn shorten(text: &str, most: usize) -> String {
    text.char_indices().nth(most).map_or(text.into(), |(cut, _)| format!("{}...", &text[..cut]))
}

/// The lines of `bytes` that are not empty, each on a new line behind a bar. Of many, only the
/// first and the last `most` are kept. Only the end of a long line is kept.
pub fn quote(bytes: &[u8], most: usize) -> String {
    let mut lines: Vec<&[u8]> =
        bytes.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_empty()).collect();
    if lines.len() > 2 * most {
        lines.splice(most..lines.len() - most, [&b"..."[..]]);
    }
    let mut quoted = String::new();
    for line in lines {
        let cut = line.len().saturating_sub(QUOTED_BYTES);
        quoted += &format!("{BAR}{}{}", if cut > 0 { "..." } else { "" }, escape(&line[cut..]));
    }
    quoted
}
