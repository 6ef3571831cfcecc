//! Whole lines.

use super::super::super::{Reader, Result};
use super::super::text::{Name, Text, is_blank};
use super::{as_text, bytes_before, mark_below, missing};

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

fn read_line<'a>(text: &'a mut Text, name: Name) -> Result<&'a [u8]> {
    text.status()?;
    let is_mid_line = text.has_begun() && !is_line_end(text.last_read());
    let mut length = rest_of_line(text, name)?;
    if is_mid_line && is_all_blanks(&text.unread()[..length]) {
        take_line(text, length);
        length = rest_of_line(text, name)?;
    }
    Ok(take_line(text, length))
}

/// Waits for the next CR or LF, and returns how many unread bytes lie before it.
fn rest_of_line(text: &mut Text, name: Name) -> Result<usize> {
    if text.last_read() == b'\r' {
        finish_line_end(text, name)?;
    }
    let length = span(text, name, bytes_before_line_end)?;
    if text.unread().is_empty() { Err(missing(name)) } else { Ok(length) }
}

/// Reads `length` bytes, and the CR or LF after them. The last line may have none.
fn take_line(text: &mut Text, length: usize) -> &[u8] {
    let has_an_end = length < text.unread().len();
    text.take(length, has_an_end.into())
}

/// After a CR, an LF and any more CRs before it are part of the same line end. That is
/// settled only now, as the call that read the CR must not wait for more input.
fn finish_line_end(text: &mut Text, name: Name) -> Result<()> {
    let returns = |bytes: &[u8]| bytes.iter().take_while(|&&byte| byte == b'\r').count();
    let count = span(text, name, returns)?;
    if text.unread().get(count) == Some(&b'\n') {
        text.advance(count + 1);
    } else {
        // Each ends an empty line. As LFs, they are not searched again.
        text.turn_into_line_feeds(count);
    }
    Ok(())
}

/// How many unread bytes in a row `count_wanted` takes. It waits for one that is not
/// wanted, or for the end of the input, and leaves them all unread.
fn span(text: &mut Text, name: Name, count_wanted: fn(&[u8]) -> usize) -> Result<usize> {
    let mut length = 0;
    loop {
        length += count_wanted(&text.unread()[length..]);
        if length < text.unread().len() || !text.read_more(name)? {
            return Ok(length);
        }
        // That may have dropped a final Ctrl-Z.
        length = length.min(text.unread().len());
    }
}

fn bytes_before_line_end(bytes: &[u8]) -> usize {
    // The first control character is nearly always the line's end.
    let plain = bytes_before(bytes, |word| mark_below(b' ', word));
    plain + bytes[plain..].iter().take_while(|&&byte| !is_line_end(byte)).count()
}

fn is_line_end(byte: u8) -> bool {
    byte == b'\n' || byte == b'\r'
}

fn is_all_blanks(bytes: &[u8]) -> bool {
    as_text(bytes, &String::new).map_or(false, |rest| rest.as_bytes().iter().all(is_blank))
}
