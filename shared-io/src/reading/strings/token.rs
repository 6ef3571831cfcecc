//! Words, decimals and any other token.

use super::super::super::{Reader, Result};
use super::super::text::{Name, Text, is_blank};
use super::{as_text, bytes_before, mark_below, missing, quote};
use std::{any::type_name, convert::TryInto, str, str::FromStr};

impl Reader {
    /// Reads one token of any length, as any type that `str::parse` can make: `String`,
    /// `char`, `f64`, or your own. An error calls it `name`.
    #[inline]
    pub fn token<T: FromStr>(&mut self, name: &str) -> Result<T> {
        read_token(&mut self.text, &|| name.into())
    }
}

/// It lets `tokens` take a count of any integer type. A method of `Reader` itself could
/// do that only from rustc 1.63 on, and still be called as `tokens::<i64>`.
pub trait Tokens<Count> {
    /// Reads `count` tokens. An error calls the third of five `name 3 of 5`.
    fn tokens<T: FromStr>(&mut self, count: Count, name: &str) -> Result<Vec<T>>;
}

impl<Count: TryInto<usize>> Tokens<Count> for Reader {
    fn tokens<T: FromStr>(&mut self, count: Count, name: &str) -> Result<Vec<T>> {
        self.text.status()?;
        let count: usize = match count.try_into() {
            Ok(count) => count,
            Err(_) => self.text.refuse(format!("the count of {} is out of range", name))?,
        };
        // The count may be false, so no room is reserved for it.
        let mut tokens = Vec::new();
        for done in 0..count {
            let name = move || format!("{} {} of {}", name, done + 1, count);
            match read_token(&mut self.text, &name) {
                Ok(token) => tokens.push(token),
                // The input may end before a list, but not inside one.
                Err(error) if done > 0 => return self.text.refuse(error),
                Err(error) => return Err(error),
            }
        }
        Ok(tokens)
    }
}

/// The usual token is plain ASCII, and its blank has come. That one is parsed in place.
#[inline(always)]
fn read_token<T: FromStr>(text: &mut Text, name: Name) -> Result<T> {
    let unread = text.skip_blanks();
    // A byte beyond ASCII has its top bit set already.
    let length = bytes_before(unread, |word| word | mark_below(b'!', word));
    if unread.get(length).map_or(false, is_blank) {
        // SAFETY: none of these bytes has its top bit set, and ASCII is UTF-8.
        let token = unsafe { str::from_utf8_unchecked(&unread[..length]) };
        if let Ok(value) = token.parse() {
            text.advance(length + 1);
            return Ok(value);
        }
    }
    read_any_token(text, name)
}

#[cold]
fn read_any_token<T: FromStr>(text: &mut Text, name: Name) -> Result<T> {
    let token = text.token(name, std::usize::MAX)?;
    if token.is_empty() {
        return Err(missing(name));
    }
    parse(token, name).or_else(|error| text.refuse(error))
}

fn parse<T: FromStr>(token: &[u8], name: Name) -> Result<T> {
    let invalid =
        |_| format!("{} is not a valid {}: {}", name(), type_name::<T>(), quote(token));
    as_text(token, name)?.parse().map_err(invalid)
}
