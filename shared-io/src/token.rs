//! Words, decimals and any other token.

use super::strings::{as_text, bytes_before, mark_below, missing, not_text, quote};
use super::{Reader, Result, is_blank};
use std::{any::type_name, convert::TryInto, fmt::Display, str, str::FromStr};

impl Reader {
    /// Reads one token of any length, as any type that `str::parse` can make: `String`,
    /// `char`, `f64`, or your own. An error calls it `name`.
    #[inline]
    pub fn token<T: FromStr>(&mut self, name: &str) -> Result<T> {
        match plain_token(self) {
            Some(token) => Ok(token),
            None => any_token(self, &name),
        }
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
        self.status.clone()?;
        let count: usize = match count.try_into() {
            Ok(count) => count,
            Err(_) => return self.refuse(format!("the count of {} is out of range", name)),
        };
        // The count may be false, so no room is reserved for it.
        let mut tokens = Vec::new();
        for done in 0..count {
            if let Some(token) = plain_token(self) {
                tokens.push(token);
                continue;
            }
            match any_token(self, &format_args!("{} {} of {}", name, done + 1, count)) {
                Ok(token) => tokens.push(token),
                // The input may end before a list, but not inside one.
                Err(error) if done > 0 => return self.refuse(error),
                Err(error) => return Err(error),
            }
        }
        Ok(tokens)
    }
}

/// The usual token is plain ASCII, and its blank has come. That one is parsed in place.
#[inline(always)]
fn plain_token<T: FromStr>(input: &mut Reader) -> Option<T> {
    while is_blank(*input.buffer.get(input.at)?) {
        input.at += 1;
    }
    let unread = input.unread();
    // A byte beyond ASCII has its top bit set already.
    let length = bytes_before(unread, |word| word | mark_below(b'!', word));
    if !is_blank(*unread.get(length)?) {
        return None;
    }
    // SAFETY: none of these bytes has its top bit set, and ASCII is UTF-8.
    let value = unsafe { str::from_utf8_unchecked(&unread[..length]) }.parse().ok()?;
    input.at += length + 1;
    Some(value)
}

#[cold]
fn any_token<T: FromStr>(input: &mut Reader, name: &dyn Display) -> Result<T> {
    let any_length = !0;
    let token = input.cut_token(any_length)?;
    if token.is_empty() {
        return Err(missing(name));
    }
    parse(token, name).or_else(|error| input.refuse(error))
}

fn parse<T: FromStr>(token: &[u8], name: &dyn Display) -> Result<T> {
    let text = as_text(token).ok_or_else(|| not_text(name, token))?;
    let invalid = |_| format!("{} is not a valid {}: {}", name, type_name::<T>(), quote(token));
    text.parse().map_err(invalid)
}
