//! Inputs that arrive in awkward pieces.

use crate::{READ, Reader};
use std::collections::VecDeque;
use std::io::{self, Read};

/// A source whose reads give these results in turn. One more read than that is a failure.
struct Reads(VecDeque<io::Result<Vec<u8>>>);

impl Read for Reads {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut bytes = self.0.pop_front().expect("a read that would block")?;
        if bytes.len() > buffer.len() {
            self.0.push_front(Ok(bytes.split_off(buffer.len())));
        }
        buffer[..bytes.len()].copy_from_slice(&bytes);
        Ok(bytes.len())
    }
}

pub fn reader_of_reads(reads: Vec<io::Result<Vec<u8>>>) -> Reader {
    Reader::new(Reads(reads.into()))
}

/// It gives each of `pieces` that is not empty, and then ends.
pub fn reader_of_pieces(pieces: &[&[u8]]) -> Reader {
    let mut reads: Vec<Vec<u8>> = pieces.iter().map(|piece| piece.to_vec()).collect();
    reads.retain(|read| !read.is_empty());
    // A terminal reports its end only once, but no byte order mark comes from one.
    let is_marked = reads.first().map_or(false, |first| [0xef, 0xfe, 0xff].contains(&first[0]));
    reads.extend(vec![Vec::new(); if is_marked { 3 } else { 1 }]);
    reader_of_reads(reads.into_iter().map(Ok).collect())
}

/// It gives `bytes` in reads of the sizes that `size` chooses, and then ends.
pub fn reader_of(mut bytes: &[u8], mut size: impl FnMut() -> usize) -> Reader {
    let mut pieces = Vec::new();
    while !bytes.is_empty() {
        let (piece, rest) = bytes.split_at(size().min(bytes.len()).min(READ));
        pieces.push(piece);
        bytes = rest;
    }
    reader_of_pieces(&pieces)
}

/// `text` as UTF-8, with a byte order mark, and as both kinds of UTF-16.
pub fn encodings(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{feff}{}", text);
    let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
    [text.into(), marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
}
