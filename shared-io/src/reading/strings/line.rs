//! Whole lines.

use super::super::super::{Reader, Result};
use super::super::text::{Name, Text, is_blank};
use super::{as_text, bytes_at, missing};
use std::ops::Range;

impl Reader {
    /// Reads a line of any length, without its LF, CRLF or CR. After a number or a token,
    /// that is the rest of its line, or the next line if only blanks are left. An error
    /// calls it `name`.
    pub fn line(&mut self, name: &str) -> Result<String> {
        let name = &|| name.into();
        let line = as_text(read_line(&mut self.text, name)?, name).map(String::from);
        line.or_else(|error| self.text.refuse(error))
    }

    /// As `line`, but the bytes need not be UTF-8, and none is replaced.
    pub fn raw_line(&mut self, name: &str) -> Result<Vec<u8>> {
        read_line(&mut self.text, &|| name.into()).map(Vec::from)
    }
}

impl Text {
    /// How many unread bytes in a row are `wanted`. It waits for one that is not, or for
    /// the end of the input, and leaves them all unread.
    fn span(&mut self, name: Name, wanted: impl Fn(u8) -> bool) -> Result<usize> {
        self.status.clone()?;
        let mut length = 0;
        loop {
            let rest = &self.buffer[self.at + length..];
            length += rest.iter().take_while(|&&byte| wanted(byte)).count();
            if self.at + length < self.buffer.len() || self.ended {
                return Ok(length);
            }
            length = self.refill(name, length)?;
        }
    }
}

fn read_line<'a>(text: &'a mut Text, name: Name) -> Result<&'a [u8]> {
    let is_mid_line = text.begun && !is_line_end(last_read(text));
    let mut place = rest_of_line(text, name)?;
    if is_mid_line && is_all_blanks(&text.buffer[place.clone()]) {
        place = rest_of_line(text, name)?;
    }
    if let Err(error) = bytes_at(text, place.clone(), name) {
        return text.refuse(error);
    }
    Ok(&text.buffer[place])
}

/// Reads past the next CR or LF, and returns where in the buffer the bytes before it are.
fn rest_of_line(text: &mut Text, name: Name) -> Result<Range<usize>> {
    if last_read(text) == b'\r' {
        finish_line_end(text, name)?;
    }
    let length = text.span(name, |byte| !is_line_end(byte))?;
    let start = text.at;
    if start == text.buffer.len() {
        return Err(missing(name));
    }
    text.at = text.buffer.len().min(start + length + 1);
    text.begun = true;
    Ok(start..start + length)
}

/// After a CR, an LF and any more CRs before it are part of the same line end. That is
/// settled only now, as the call that read the CR must not wait for more input.
fn finish_line_end(text: &mut Text, name: Name) -> Result<()> {
    let count = text.span(name, |byte| byte == b'\r')?;
    if text.buffer.get(text.at + count) == Some(&b'\n') {
        text.at += count + 1;
    } else {
        // Each ends an empty line. As LFs, they are not searched again.
        for byte in &mut text.buffer[text.at..text.at + count] {
            *byte = b'\n';
        }
    }
    Ok(())
}

/// Every call stops just past one separator, so this tells where in a line the text is.
fn last_read(text: &Text) -> u8 {
    text.buffer[text.at - 1]
}

fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

fn is_all_blanks(bytes: &[u8]) -> bool {
    as_text(bytes, &String::new).map_or(false, |rest| rest.as_bytes().iter().all(is_blank))
}
