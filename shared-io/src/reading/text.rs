//! The input buffer, and the one step that turns odd text into clean bytes.

use std::io::{self, ErrorKind, Read};

/// The most bytes in one read: few system calls, and the text stays in the cache.
const READ: usize = 1 << 16;
/// The spaces that open the buffer, so that a decoder can always look this far back.
pub const MARGIN: usize = 16;
/// A token is cut here: past the longest, plus two bytes of a no-break space.
pub const CUT: usize = 35;
/// Old editors end a file with it.
const CTRL_Z: u8 = 0x1a;
/// What web pages put in place of a space or a minus sign.
const LOOKALIKES: [(&str, u8); 4] =
    [("\u{a0}", b' '), ("\u{2007}", b' '), ("\u{202f}", b' '), ("\u{2212}", b'-')];

pub struct Text {
    source: Box<dyn Read>,
    pub buffer: Vec<u8>,
    /// The first unread byte.
    pub at: usize,
    /// The first byte that `clean` has not seen.
    pub raw: usize,
    /// A terminal reports its end only once, so that is remembered.
    pub ended: bool,
    /// Whether anything has been read. The buffer starts empty, so no fast path is first.
    pub begun: bool,
    /// How to join two bytes, once a byte order mark has announced UTF-16.
    pub utf16: Option<fn([u8; 2]) -> u16>,
    /// A byte of UTF-16 that waits for its partner; after the end, one that had none.
    pub half: Option<u8>,
}

impl Text {
    pub fn new(source: Box<dyn Read>) -> Text {
        let mut buffer = Vec::with_capacity(MARGIN + CUT + READ);
        buffer.resize(MARGIN, b' ');
        let (at, raw, ended, begun) = (MARGIN, MARGIN, false, false);
        Text { source, buffer, at, raw, ended, begun, utf16: None, half: None }
    }

    /// Reads the separators at hand, and returns what is unread.
    pub fn skip_blanks(&mut self) -> &[u8] {
        while self.buffer.get(self.at).map_or(false, is_blank) {
            self.at += 1;
        }
        &self.buffer[self.at..]
    }

    /// Reads a token and one separator. The token is empty at the end of the input.
    pub fn token(&mut self) -> io::Result<&[u8]> {
        loop {
            let length = self.skip_blanks().iter().take_while(|b| !is_blank(b)).count();
            let (start, end) = (self.at, self.at + length);
            if self.raw < end && !self.buffer[start..end].is_ascii() {
                self.clean();
            } else if end < self.buffer.len() || length >= CUT || self.ended {
                self.at = self.buffer.len().min(end + 1);
                self.begun = true;
                return Ok(&self.buffer[start..end]);
            } else {
                self.refill()?;
            }
        }
    }

    /// Drops the bytes that have been read, and reads the source once.
    pub fn refill(&mut self) -> io::Result<()> {
        self.raw = MARGIN + self.buffer.len() - self.at;
        // A line that takes many reads is moved only once.
        if self.at > MARGIN {
            self.buffer.copy_within(self.at.., MARGIN);
        }
        self.at = MARGIN;
        self.buffer.resize(self.raw + READ, 0);
        let count = self.source.read(&mut self.buffer[self.raw..]);
        self.buffer.truncate(self.raw + count.as_ref().unwrap_or(&0));
        match count {
            Err(error) if error.kind() == ErrorKind::Interrupted => return self.refill(),
            count => self.ended = count? == 0,
        }
        if self.ended && self.half.is_some() {
            // The input ends in half a character. Make that no digit, and leave a half.
            self.buffer.extend(&[0xff, 0xff]);
        } else if self.ended && self.buffer.ends_with(&[CTRL_Z]) {
            self.buffer.pop();
            self.raw -= 1;
        }
        if self.utf16.is_some() {
            self.clean();
        }
        Ok(())
    }

    /// Rewrites the raw bytes as UTF-8, with no byte order mark and no lookalikes.
    pub fn clean(&mut self) {
        for byte in self.buffer.split_off(self.raw.max(self.at)) {
            match (self.utf16, self.half.take()) {
                (None, _) => self.push(byte),
                (Some(_), None) => self.half = Some(byte),
                (Some(join), Some(half)) => {
                    let letter = std::char::from_u32(join([half, byte]).into());
                    let letter = letter.unwrap_or(std::char::REPLACEMENT_CHARACTER);
                    letter.encode_utf8(&mut [0; 4]).bytes().for_each(|b| self.push(b));
                }
            }
        }
        self.raw = self.buffer.len();
    }

    /// Appends a byte, and replaces the odd character that it may complete.
    #[inline]
    fn push(&mut self, byte: u8) {
        self.buffer.push(byte);
        if byte.is_ascii() {
            return;
        }
        for &(odd, usual) in &LOOKALIKES {
            if self.buffer[self.at..].ends_with(odd.as_bytes()) {
                self.buffer.truncate(self.buffer.len() - odd.len());
                return self.buffer.push(usual);
            }
        }
        if !self.begun {
            self.utf16 = match self.skip_blanks() {
                [0xef, 0xbb, 0xbf] => self.utf16,
                [0xff, 0xfe] => Some(u16::from_le_bytes),
                [0xfe, 0xff] => Some(u16::from_be_bytes),
                _ => return,
            };
            self.buffer.truncate(self.at);
        }
    }
}

pub fn is_blank(&byte: &u8) -> bool {
    byte == b' ' || byte == b'\n' || byte == b'\r' || byte == b'\t'
}
