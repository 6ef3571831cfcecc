//! Bytes as text: read however they were saved, and shown so that they cannot steer a terminal.

use std::borrow::Cow;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

/// The most that `quote` shows of a line.
pub const QUOTED_BYTES: usize = 500;
/// What `quote` puts before each line.
pub const BAR: &str = "\n    | ";
/// The most letters that are kept of another program's reason for a verdict.
pub const REASON: usize = 100;
/// The most files that a sentence names.
const MOST_FILES: usize = 4;

/// What web pages have in place of a space, and of a minus.
const SPACES: [char; 3] = ['\u{a0}', '\u{2007}', '\u{202f}'];
const MINUS: char = '\u{2212}';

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
    let (mut plain, mut end, mut returns) = (vec![0; bytes.len()], 0, 0);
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

/// The first few of `paths`, and how many more there are.
pub fn list(paths: &[impl AsRef<Path>], joint: &str) -> String {
    let shown: Vec<String> =
        paths.iter().take(MOST_FILES).map(|path| show(path.as_ref())).collect();
    match paths.len() - shown.len() {
        0 => shown.join(joint),
        more => format!("{} and {more} more", shown.join(joint)),
    }
}

/// `word` as the user can paste it into a shell.
pub fn shell_word(word: impl AsRef<Path>) -> String {
    let word = show(word.as_ref());
    if !word.is_empty()
        && word.chars().all(|letter| letter.is_alphanumeric() || "/._-".contains(letter))
    {
        return word;
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}

/// The start of `text` on one line, with what only looks like a space, a minus or nothing spelt out.
pub fn excerpt(text: &[u8]) -> String {
    let mut shown = String::new();
    for letter in escape(&text[..text.len().min(QUOTED_BYTES)]).chars() {
        let deceives = matches!(letter, '\u{2000}'..='\u{2015}' | '\u{feff}' | MINUS);
        match deceives || SPACES.contains(&letter) {
            true => shown.extend(letter.escape_unicode()),
            false => shown.push(letter),
        }
    }
    shorten(if text.is_empty() { "nothing" } else { &shown }, 70)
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

/// What all the ways to type `name` share: lower case, with no Greek accent and no final sigma.
/// Greek capitals carry no accent, and a Mac may store one as a character after its vowel.
pub fn fold(name: &str) -> String {
    let mut folded = String::new();
    for letter in name.to_lowercase().chars() {
        folded.push(match letter {
            'ά' => 'α',
            'έ' => 'ε',
            'ή' => 'η',
            'ί' | 'ϊ' | 'ΐ' => 'ι',
            'ό' => 'ο',
            'ύ' | 'ϋ' | 'ΰ' => 'υ',
            'ώ' => 'ω',
            'ς' => 'σ',
            '\u{301}' | '\u{308}' if folded.ends_with(is_greek) => continue,
            other => other,
        });
    }
    folded
}

pub fn is_greek(letter: char) -> bool {
    matches!(letter, 'Ά'..='ώ' | 'ἀ'..='ῼ') && letter.is_alphabetic()
}

/// `name` folded, with each number padded to one width, so that 2 sorts before 10.
pub fn natural_key(name: &str) -> String {
    let pad = |piece: &str| {
        let digits = piece.trim_end_matches(|letter: char| !letter.is_ascii_digit());
        let width = if digits.is_empty() { 0 } else { 24 };
        format!("{digits:0>width$}{}", &piece[digits.len()..])
    };
    fold(name).split_inclusive(|letter: char| !letter.is_ascii_digit()).map(pad).collect()
}
