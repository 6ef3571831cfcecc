//! Numbers from text: a chunk at a time where the text is plain, else a token at a time.

use super::*;
use std::{ascii::escape_default, fmt::Display};

impl Reader {
	/// Reads one number in `0..=2^31 - 1`. An error calls it `name`.
	pub fn number(&mut self, name: &str) -> Result<u32> {
		Ok(self.next(&name, false)? as u32)
	}

	/// Reads `count` numbers, and hands them to `take` in order, in batches
	/// of any length. A negative one is an error unless `signed`. When an error returns, some
	/// batches may have been handed over.
	pub fn values(&mut self, count: u32, signed: bool, mut take: impl FnMut(&[i32])) -> Result<()> {
		let (count, mut done, mut batch) = (count as usize, 0, [0; SLOTS]);
		while done < count {
			let mut unread = self.buffer[self.at..self.end].iter().take(CHUNK);
			let size = unread.rposition(|&byte| byte <= b' ').map_or(0, |i| i + 1);
			let mut found = None;
			if size > 0 && self.utf16.is_none() {
				let text = &mut self.buffer[self.at - PAD..self.at + size + PAD];
				text[..PAD].copy_from_slice(&[b' '; PAD]);
				// Numbers past the last one stay unread.
				found = (self.decode)(text, signed, &mut batch).filter(|&n| n <= count - done);
			}
			// The slow path takes as many numbers as the chunk could hold, so as to get past it.
			let length = found.unwrap_or(1 + size / 2).min(count - done);
			if found.is_some() {
				self.at += size;
			} else {
				for (value, i) in batch[..length].iter_mut().zip(done + 1..) {
					*value = self.next(&format_args!("value {} of {}", i, count), signed)?;
				}
			}
			take(&batch[..length]);
			done += length;
		}
		Ok(())
	}

	/// The slow path, and the only source of complaints about the input.
	fn next(&mut self, name: &dyn Display, signed: bool) -> Result<i32> {
		let first = replace(&mut self.first, false);
		let token = self.token(first).map_err(|e| format!("cannot read {}: {}", name, e))?;
		let fault = match String::from_utf8_lossy(&token).parse::<i128>() {
			_ if token.is_empty() && first => return Err("empty input".into()),
			_ if token.is_empty() => return Err(format!("too few numbers: {} is missing", name)),
			_ if token.len() > 32 => "too long",
			Err(_) => "not an integer",
			Ok(value) if value < 0 && !signed => "negative",
			Ok(value) if value.abs() >= 1 << 31 => "out of range",
			Ok(value) => return Ok(value as i32),
		};
		let shown = token.into_iter().flat_map(escape_default).map(char::from).take(40);
		Err(format!("{} is {}: \"{}\"", name, fault, shown.collect::<String>()))
	}
}
