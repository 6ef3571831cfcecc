//! The input's bytes as UTF-8 with no byte order mark, however they were saved.

use super::text::is_blank;
use std::io::{self, ErrorKind, Read};

/// The most bytes in one read: few system calls, and the text stays in the cache.
pub const READ: usize = 1 << 16;
/// The byte order marks of UTF-8, and of UTF-16 with its low or its high byte first.
const UTF8: &[u8] = b"\xef\xbb\xbf";
const LOW_FIRST: &[u8] = b"\xff\xfe";
const HIGH_FIRST: &[u8] = b"\xfe\xff";
const MARKS: [&[u8]; 3] = [UTF8, LOW_FIRST, HIGH_FIRST];

pub struct Source {
    bytes: Box<dyn Read>,
    /// Whether nothing but blanks has come so far, so that a mark may yet.
    is_opening: bool,
    /// The mark that has come, or else that of UTF-8.
    encoding: &'static [u8],
    /// The start of a mark or of a character, whose rest is in the next read.
    waiting: Vec<u8>,
    /// Whether the UTF-16 has held half a character. The text before that is still given.
    is_broken: bool,
}

impl Source {
    pub fn new(bytes: Box<dyn Read>) -> Source {
        let waiting = Vec::new();
        Source { bytes, is_opening: true, encoding: UTF8, waiting, is_broken: false }
    }

    /// Reads once, and puts what has come in place of `text[start..]`, which is reused so
    /// that it need not be zeroed. Returns whether the input has ended.
    pub fn read_into(&mut self, text: &mut Vec<u8>, start: usize) -> io::Result<bool> {
        let fresh = start + self.waiting.len();
        text.resize(fresh + READ, 0);
        text[start..fresh].copy_from_slice(&self.waiting);
        self.waiting.clear();
        let count = if self.is_broken { 0 } else { self.read(&mut text[fresh..])? };
        text.truncate(fresh + count);
        let ended = count == 0;
        let waits_in_vain = ended && self.encoding != UTF8 && fresh > start;
        if self.is_broken || waits_in_vain {
            let fault = "the input is UTF-16, and holds half a character";
            return Err(io::Error::new(ErrorKind::InvalidData, fault));
        }
        self.decode_utf16(text, start);
        self.take_marks(text, start, ended);
        Ok(ended)
    }

    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        loop {
            match self.bytes.read(room) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                outcome => return outcome,
            }
        }
    }

    /// Obeys and drops the marks from `at` on. A tool may add one before another.
    fn take_marks(&mut self, text: &mut Vec<u8>, mut at: usize, ended: bool) {
        while self.is_opening {
            at += text[at..].iter().take_while(|byte| is_blank(byte)).count();
            let rest = &text[at..];
            let may_become_one = MARKS.iter().any(|mark| mark.starts_with(rest));
            if rest.starts_with(UTF8) {
                text.drain(at..at + UTF8.len());
            } else if let Some(mark) = MARKS.iter().find(|mark| rest.starts_with(mark)) {
                // Decoding turns this mark into UTF-8's, which the next round drops.
                self.encoding = mark;
                self.decode_utf16(text, at);
            } else if may_become_one && !ended {
                self.waiting.extend(text.drain(at..));
                return;
            } else {
                self.is_opening = false;
            }
        }
    }

    /// If the input is UTF-16, turns `text` from `start` on into UTF-8.
    fn decode_utf16(&mut self, text: &mut Vec<u8>, start: usize) {
        if self.encoding == UTF8 {
            return;
        }
        let is_high_first = self.encoding == HIGH_FIRST;
        let unit_of = |pair: &[u8]| match is_high_first {
            true => u16::from_be_bytes([pair[0], pair[1]]),
            false => u16::from_le_bytes([pair[0], pair[1]]),
        };
        let mut units: Vec<u16> = text[start..].chunks_exact(2).map(unit_of).collect();
        // Such a unit is the first of a character's two.
        if let Some(0xd800..=0xdbff) = units.last() {
            units.pop();
        }
        self.waiting = text.split_off(start + 2 * units.len());
        let mut letters = String::with_capacity(units.len());
        for letter in std::char::decode_utf16(units) {
            match letter {
                Ok(letter) => letters.push(letter),
                Err(_) => {
                    self.is_broken = true;
                    break;
                }
            }
        }
        text.truncate(start);
        text.extend_from_slice(letters.as_bytes());
    }
}
