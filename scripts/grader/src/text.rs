//! Bytes as text: read however they were saved, and shown so that they cannot steer a terminal.

use std::os::unix::ffi::OsStrExt;
use std::path::Path;

/// The most that `quote` shows of a line.
pub const QUOTED_BYTES: usize = 500;

/// `bytes` without what Windows tools and web pages add: UTF-16, a byte order mark, a final
/// Ctrl-Z, no-break spaces and the typographic minus.
pub fn plain(bytes: Vec<u8>) -> Vec<u8> {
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

/// The words of an output or an answer.
pub fn tokens(bytes: &[u8]) -> Vec<String> {
    let bytes = plain(bytes.to_vec());
    String::from_utf8_lossy(&bytes).split_ascii_whitespace().map(String::from).collect()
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

/// The first tokens of an output, on one line.
pub fn excerpt(tokens: &[String]) -> String {
    let line = tokens.join(" ");
    match line.char_indices().nth(40) {
        _ if tokens.is_empty() => "nothing".into(),
        Some((cut, _)) => escape(&line.as_bytes()[..cut]) + "...",
        None => escape(line.as_bytes()),
    }
}

/// The last `most` lines of `bytes` that are not empty, each on a new line behind a bar. Only the
/// end of a long line is kept.
pub fn quote(bytes: &[u8], most: usize) -> String {
    let lines: Vec<&[u8]> =
        bytes.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_empty()).collect();
    let quoted = lines[lines.len().saturating_sub(most)..].iter().map(|line| {
        let cut = line.len().saturating_sub(QUOTED_BYTES);
        format!("\n    | {}{}", if cut > 0 { "..." } else { "" }, escape(&line[cut..]))
    });
    quoted.collect()
}
