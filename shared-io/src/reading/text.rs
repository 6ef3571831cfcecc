//! The input buffer, which holds UTF-8 however the input was saved, and its first fault.

use super::super::Result;
use std::{io::ErrorKind, io::Read, ops::Range};

/// The most bytes in one read: few system calls, and the text stays in the cache.
const READ: usize = 1 << 16;
/// The spaces that open the buffer, so that a decoder can always look this far back.
pub const MARGIN: usize = 16;
/// Old editors end a file with it.
const CTRL_Z: u8 = 0x1a;
/// What web pages put in place of a space, and of a minus sign.
pub const SPACES: [&str; 3] = ["\u{a0}", "\u{2007}", "\u{202f}"];
pub const MINUS: &str = "\u{2212}";

/// What an error calls the thing that is being read. It is put into words only then.
pub type Name<'a> = &'a dyn Fn() -> String;

pub struct Text {
    source: Box<dyn Read>,
    pub buffer: Vec<u8>,
    /// The first unread byte.
    pub at: usize,
    /// The first refusal or failed read. Every later call returns it.
    pub status: Result<()>,
    /// A terminal reports its end only once, so that is remembered.
    pub ended: bool,
    /// Whether anything has been read. The buffer starts empty, so no fast path is first.
    pub begun: bool,
    /// Once a byte order mark has announced UTF-16, where the low and high bytes are.
    pub utf16: Option<[usize; 2]>,
    /// A byte of UTF-16 that waits for its partner.
    half: Vec<u8>,
}

impl Text {
    pub fn new(source: Box<dyn Read>) -> Text {
        let mut buffer = Vec::with_capacity(4 * MARGIN + READ);
        buffer.resize(MARGIN, b' ');
        let (at, status, ended, begun) = (MARGIN, Ok(()), false, false);
        Text { source, buffer, at, status, ended, begun, utf16: None, half: Vec::new() }
    }

    /// Remembers `error`. What is unread is dropped, so the fast paths need not check.
    pub fn refuse<T>(&mut self, error: String) -> Result<T> {
        self.buffer.truncate(self.at);
        self.status = Err(error.clone());
        Err(error)
    }

    /// Reads the blanks at hand, and returns what is unread.
    pub fn skip_blanks(&mut self) -> &[u8] {
        while self.buffer.get(self.at).map_or(false, is_blank) {
            self.at += 1;
        }
        &self.buffer[self.at..]
    }

    /// Reads a token and one separator, and returns where in the buffer the token is. It
    /// is empty at the end of the input, and may be cut short once it has `most` bytes.
    pub fn token(&mut self, name: Name, most: usize) -> Result<Range<usize>> {
        self.status.clone()?;
        let mut size = 0;
        loop {
            let (start, unread) = (self.at, &self.buffer[self.at..]);
            size += unread[size..].iter().take_while(|b| b.is_ascii_graphic()).count();
            match separator(&unread[size..]) {
                0 if size < most.min(unread.len()) => size += 1,
                0 if size < most && !self.ended => size = self.refill(name, size)?,
                gap if gap > 0 && size == 0 => self.at += gap,
                gap => {
                    self.at += size + gap;
                    self.begun = true;
                    return Ok(start..start + size);
                }
            }
        }
    }

    /// Drops all but the `unread` bytes, and reads the source once. Returns how many of
    /// those need no second look: the last two may be part of a character.
    pub fn refill(&mut self, name: Name, unread: usize) -> Result<usize> {
        // A line that takes many reads is moved only once.
        if self.at > MARGIN {
            self.buffer.copy_within(self.at.., MARGIN);
        }
        self.at = MARGIN;
        self.buffer.resize(MARGIN + unread + READ, 0);
        let count = self.source.read(&mut self.buffer[MARGIN + unread..]);
        self.buffer.truncate(MARGIN + unread + count.as_ref().unwrap_or(&0));
        match count {
            Ok(count) => self.ended = count == 0,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => self.refuse(format!("cannot read {}: {}", name(), error))?,
        }
        self.decode(MARGIN + unread);
        if self.ended && !self.half.is_empty() {
            self.buffer.extend("\u{fffd}".bytes());
        } else if self.ended && self.buffer.ends_with(&[CTRL_Z]) {
            self.buffer.pop();
        }
        Ok(unread.saturating_sub(2))
    }

    /// Turns the bytes from `fresh` on into UTF-8, and drops an opening byte order mark.
    fn decode(&mut self, fresh: usize) {
        let start = self.buffer.iter().take(READ).take_while(|byte| is_blank(byte)).count();
        let is_opening = !self.begun && fresh <= start + 2;
        let (utf16, fresh) = match (self.utf16, self.buffer.get(start..start + 2)) {
            (None, Some([0xff, 0xfe])) if is_opening => (Some([0, 1]), start),
            (None, Some([0xfe, 0xff])) if is_opening => (Some([1, 0]), start),
            _ => (self.utf16, fresh),
        };
        if let Some([low, high]) = utf16 {
            self.utf16 = utf16;
            self.half.extend(self.buffer.drain(fresh..));
            for pair in self.half.chunks_exact(2) {
                let unit = u32::from(pair[high]) << 8 | u32::from(pair[low]);
                let letter = std::char::from_u32(unit).unwrap_or('\u{fffd}');
                self.buffer.extend(letter.encode_utf8(&mut [0; 4]).bytes());
            }
            self.half.drain(..self.half.len() / 2 * 2);
        }
        while is_opening && self.buffer.get(start..start + 3) == Some(b"\xef\xbb\xbf") {
            self.buffer.drain(start..start + 3);
        }
    }
}

pub fn is_blank(&byte: &u8) -> bool {
    byte == b' ' || byte == b'\n' || byte == b'\r' || byte == b'\t'
}

/// The length of the separator that `bytes` start with, or 0.
fn separator(bytes: &[u8]) -> usize {
    match bytes.first() {
        Some(byte) if byte.is_ascii() => is_blank(byte).into(),
        _ => SPACES.iter().find(|s| bytes.starts_with(s.as_bytes())).map_or(0, |s| s.len()),
    }
}
