//! The input buffer, and the slow path that cuts any text into tokens a byte at a time.

use super::*;

impl Reader {
	/// A reader of `source`, which needs no buffering of its own.
	pub fn new(source: impl Read + 'static) -> Reader {
		let decode: Decoder = Box::new(portable::decode);
		#[cfg(target_arch = "x86_64")]
		let decode = avx2::decoder().unwrap_or(decode);
		let (source, buffer) = (Box::new(source), vec![0; READ + 2 * PAD]);
		Reader { source, decode, buffer, at: 0, end: 0, ended: false, first: true, utf16: None }
	}

	/// Whether the input has ended. Reads from the source only if no byte is at hand.
	pub(super) fn is_over(&mut self) -> io::Result<bool> {
		while self.at == self.end && !self.ended {
			self.end = match self.source.read(&mut self.buffer[PAD..][..READ]) {
				Err(e) if e.kind() == ErrorKind::Interrupted => continue,
				count => PAD + count?,
			};
			self.at = PAD;
			self.ended = self.end == PAD;
			// A decoder may check past its chunk, and digits can follow any plain text.
			self.buffer[self.end..][..PAD].copy_from_slice(&[b'0'; PAD]);
		}
		Ok(self.ended)
	}

	/// The next byte. At the end of the input it is one that completes no valid UTF-16 token.
	fn byte(&mut self) -> io::Result<u8> {
		if self.is_over()? {
			return Ok(0xff);
		}
		self.at += 1;
		Ok(self.buffer[self.at - 1])
	}

	/// Reads a token, as UTF-8, and one separator after it. It is empty at the end of the input.
	/// An overlong one is cut a little past 32 bytes, as two more may start a no-break space.
	/// Only the `first` may follow a byte order mark.
	pub(super) fn token(&mut self, first: bool) -> io::Result<Vec<u8>> {
		let mut token = Vec::new();
		while token.len() < 35 && !self.is_over()? {
			let byte = self.byte()?;
			if let Some(join) = self.utf16 {
				token.extend(String::from_utf16_lossy(&[join([byte, self.byte()?])]).bytes());
			} else {
				token.push(byte);
			}
			// What web pages put in place of a minus sign or a space.
			for (odd, plain) in ["\u{2212}", "\u{a0}", "\u{2007}", "\u{202f}"].iter().zip(b"-   ") {
				if token.ends_with(odd.as_bytes()) {
					token.splice(token.len() - odd.len().., Some(*plain));
				}
			}
			let last = token[token.len() - 1];
			if b" \t\n\r".contains(&last) || last == 0x1a && self.is_over()? {
				token.pop();
				if !token.is_empty() {
					break;
				}
			} else if first {
				self.utf16 = match token[..] {
					[0xef, 0xbb, 0xbf] => self.utf16,
					[0xff, 0xfe] => Some(u16::from_le_bytes),
					[0xfe, 0xff] => Some(u16::from_be_bytes),
					_ => continue,
				};
				token.clear();
			}
		}
		Ok(token)
	}
}
