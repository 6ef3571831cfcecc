//! Whole lines.

use super::strings::{as_text, bytes_before, mark_below, missing, not_text, span};
use super::{Reader, Result, is_blank};

impl Reader {
    /// Reads a line of any length, without its LF, CRLF or CR. After a number or a token,
    /// that is the rest of its line, or the next line if only blanks are left. An error
    /// calls it `name`.
    pub fn line(&mut self, name: &str) -> Result<String> {
        let bytes = read_line(self, name)?;
        match as_text(bytes) {
            Some(line) => Ok(line.into()),
            None => {
                let error = not_text(&name, bytes) + "; raw_line reads any bytes";
                self.refuse(error)
            }
        }
    }

    /// As `line`, but the bytes need not be UTF-8, and none is replaced.
    pub fn raw_line(&mut self, name: &str) -> Result<Vec<u8>> {
        read_line(self, name).map(Vec::from)
    }
}

fn read_line<'a>(input: &'a mut Reader, name: &str) -> Result<&'a [u8]> {
    input.status.as_ref()?;
    // Every call stops just past one separator, so that tells where in a line it is.
    let is_mid_line = last_read(input).map_or(false, |byte| !is_line_end(byte));
    let mut length = rest_of_line(input, name)?;
    if is_mid_line && is_all_blanks(&input.unread()[..length]) {
        take_line(input, length);
        length = rest_of_line(input, name)?;
    }
    Ok(take_line(input, length))
}

fn last_read(input: &Reader) -> Option<u8> {
    input.buffer[..input.at].last().copied()
}

/// Waits for the next CR or LF, and returns how many unread bytes lie before it.
fn rest_of_line(input: &mut Reader, name: &str) -> Result<usize> {
    if last_read(input) == Some(b'\r') {
        finish_line_end(input)?;
    }
    let length = span(input, bytes_before_line_end)?;
    if input.unread().is_empty() { Err(missing(&name)) } else { Ok(length) }
}

/// Reads `length` bytes, and the CR or LF after them. The last line may have none.
fn take_line(input: &mut Reader, length: usize) -> &[u8] {
    let start = input.at;
    input.at = input.buffer.len().min(start + length + 1);
    &input.buffer[start..start + length]
}

/// After a CR, an LF and any more CRs before it are part of the same line end. That is
/// settled only now, as the call that read the CR must not wait for more input.
fn finish_line_end(input: &mut Reader) -> Result<()> {
    let returns = |bytes: &[u8]| bytes.iter().take_while(|&&byte| byte == b'\r').count();
    let count = span(input, returns)?;
    if input.unread().get(count) == Some(&b'\n') {
        input.at += count + 1;
    } else {
        // Each ends an empty line. As LFs, they are not searched again.
        for byte in &mut input.buffer[input.at..input.at + count] {
            *byte = b'\n';
        }
    }
    Ok(())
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
    as_text(bytes).map_or(false, |rest| rest.bytes().all(is_blank))
}
