//! The input buffer, and the first error in reading it.

use super::super::Result;
use super::source::{READ, Source};
use std::io::Read;

/// The spaces that open the buffer, so that a decoder can always look this far back.
pub const MARGIN: usize = 16;
/// Room for the start of a token that one read has cut, so that the buffer need not grow.
const CARRIED: usize = 48;
/// Old editors end a file with it.
const CTRL_Z: u8 = 0x1a;
/// What web pages put in place of a space, and of a minus sign.
pub const SPACES: [&str; 3] = ["\u{a0}", "\u{2007}", "\u{202f}"];
pub const MINUS: &str = "\u{2212}";

/// What an error calls the thing that is being read. It is put into words only then.
pub type Name<'a> = &'a dyn Fn() -> String;

pub struct Text {
    source: Source,
    buffer: Vec<u8>,
    /// The first unread byte.
    at: usize,
    /// The first refusal or failed read. Every later call returns it.
    status: Result<()>,
    /// A terminal reports its end only once, so that is remembered.
    ended: bool,
    begun: bool,
}

impl Text {
    pub fn new(bytes: Box<dyn Read>) -> Text {
        let mut buffer = Vec::with_capacity(MARGIN + CARRIED + READ);
        buffer.resize(MARGIN, b' ');
        let source = Source::new(bytes);
        Text { source, buffer, at: MARGIN, status: Ok(()), ended: false, begun: false }
    }

    pub fn status(&self) -> Result<()> {
        self.status.clone()
    }

    /// Remembers `error`. What is unread is dropped, so the fast paths need not check.
    pub fn refuse<T>(&mut self, error: String) -> Result<T> {
        self.buffer.truncate(self.at);
        self.status = Err(error.clone());
        Err(error)
    }

    /// Whether any call has asked for input yet.
    pub fn has_begun(&self) -> bool {
        self.begun
    }

    #[inline(always)]
    pub fn unread(&self) -> &[u8] {
        &self.buffer[self.at..]
    }

    /// Takes `count` unread bytes as read.
    #[inline(always)]
    pub fn advance(&mut self, count: usize) {
        self.at += count;
    }

    /// Reads `length` bytes, which it returns, and then the `gap` after them.
    #[inline(always)]
    pub fn take(&mut self, length: usize, gap: usize) -> &[u8] {
        let start = self.at;
        self.advance(length + gap);
        &self.buffer[start..start + length]
    }

    /// Every call stops just past one separator, so this tells where in a line it is.
    pub fn last_read(&self) -> u8 {
        self.buffer[self.at - 1]
    }

    /// Reads the blanks at hand, and returns what is unread.
    #[inline]
    pub fn skip_blanks(&mut self) -> &[u8] {
        while self.buffer.get(self.at).map_or(false, is_blank) {
            self.advance(1);
        }
        self.unread()
    }

    /// `MARGIN` spaces, in place of what was read last, and the next `size` bytes.
    pub fn chunk_with_margin(&mut self, size: usize) -> &[u8] {
        let chunk = &mut self.buffer[self.at - MARGIN..self.at + size];
        chunk[..MARGIN].copy_from_slice(&[b' '; MARGIN]);
        chunk
    }

    /// Makes an LF of each of the next `count` bytes.
    pub fn turn_into_line_feeds(&mut self, count: usize) {
        for byte in &mut self.buffer[self.at..self.at + count] {
            *byte = b'\n';
        }
    }

    /// Reads a token and one separator. The token is empty at the end of the input, and
    /// may be cut short once it has `most` bytes.
    pub fn token(&mut self, name: Name, most: usize) -> Result<&[u8]> {
        self.status()?;
        let mut length = 0;
        loop {
            length += bytes_before_separator(&self.unread()[length..]);
            let gap = separator(&self.unread()[length..]);
            let is_whole = gap > 0 || self.ended;
            if length == 0 && gap > 0 {
                // The token has not started yet.
                self.advance(gap);
            } else if is_whole || length >= most {
                return Ok(self.take(length, gap));
            } else {
                self.read_more(name)?;
                // Its last two bytes may turn out to be the start of a no-break space.
                length = length.saturating_sub(2);
            }
        }
    }

    /// Adds one read to what is unread. Returns false if the input had ended already.
    pub fn read_more(&mut self, name: Name) -> Result<bool> {
        if self.ended {
            return Ok(false);
        }
        let kept = self.unread().len();
        // A line that takes many reads is moved only once.
        if self.at > MARGIN {
            self.buffer.copy_within(self.at.., MARGIN);
        }
        self.at = MARGIN;
        self.begun = true;
        match self.source.read_into(&mut self.buffer, MARGIN + kept) {
            Ok(ended) => self.ended = ended,
            Err(error) => return self.refuse(format!("cannot read {}: {}", name(), error)),
        }
        if self.ended && self.buffer.ends_with(&[CTRL_Z]) {
            self.buffer.pop();
        }
        Ok(true)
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

fn bytes_before_separator(bytes: &[u8]) -> usize {
    let mut count = bytes.iter().take_while(|byte| byte.is_ascii_graphic()).count();
    while count < bytes.len() && separator(&bytes[count..]) == 0 {
        count += 1;
    }
    count
}
