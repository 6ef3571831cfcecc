//! Whole lines.

use super::super::super::{Reader, Result};
use super::super::text::{MARGIN, Text, is_blank};
use super::{OVERLAP, as_str, missing, unreadable};
use std::{io, ops::Range};

impl Reader {
    /// Reads a line of any length, without its LF or CRLF. After a number or a token, that
    /// is the rest of its line, or the next line if only blanks are left. An error calls
    /// it `name`.
    pub fn line(&mut self, name: &str) -> Result<String> {
        let text = &mut self.text;
        // Every call stops just past one separator, so the last byte read tells.
        let is_mid_line = text.begun && text.buffer[text.at - 1] != b'\n';
        let mut place = read_line(text).map_err(|error| unreadable(name, error))?;
        if is_mid_line && text.buffer[place.clone()].iter().all(is_blank) {
            place = read_line(text).map_err(|error| unreadable(name, error))?;
        }
        let line = &text.buffer[place];
        if line.is_empty() {
            return Err(missing(name));
        }
        let ending =
            usize::from(line.ends_with(b"\n")) + usize::from(line.ends_with(b"\r\n"));
        as_str(&line[..line.len() - ending], text, name).map(String::from)
    }
}

/// Reads past the next LF or to the end, and returns where in the buffer those bytes are.
fn read_line(text: &mut Text) -> io::Result<Range<usize>> {
    // So many bytes of the line are clean and hold no LF. No byte is searched over and over.
    let mut searched = 0;
    loop {
        let (start, rest) = (text.at, &text.buffer[text.at + searched..]);
        let line_feed = rest.iter().position(|&byte| byte == b'\n');
        let rest = &rest[..line_feed.map_or(rest.len(), |place| place + 1)];
        let end = start + searched + rest.len();
        // In looking for a byte order mark, `clean` and `refill` skip the opening blanks.
        // A line keeps them, so `at` is put back.
        if text.raw < end && !rest.is_ascii() {
            text.clean();
            text.at = start;
        } else if line_feed.is_some() || text.ended {
            text.at = end;
            text.begun = true;
            return Ok(start..end);
        } else {
            searched = (end - start).saturating_sub(OVERLAP);
            text.begun |= searched > 0;
            text.refill()?;
            text.at = MARGIN;
        }
    }
}
