//! Words, decimals and any other token.

use super::super::super::{Reader, Result};
use super::super::text::{Name, Text};
use super::{as_text, bytes_at, missing, quote};
use std::{any::type_name, str::FromStr};

impl Reader {
    /// Reads one token of any length, as any type that `str::parse` can make: `String`,
    /// `char`, `f64`, or your own. An error calls it `name`.
    pub fn token<T: FromStr>(&mut self, name: &str) -> Result<T> {
        read_token(&mut self.text, &|| name.into())
    }

    /// Reads `count` tokens. An error calls the third of five `name 3 of 5`.
    pub fn tokens<T: FromStr>(&mut self, count: u32, name: &str) -> Result<Vec<T>> {
        self.text.status.clone()?;
        // The count may be false, so no room is reserved for it.
        let mut tokens = Vec::new();
        for done in 0..count {
            let name = || format!("{} {} of {}", name, done + 1, count);
            tokens.push(read_token(&mut self.text, &name)?);
        }
        Ok(tokens)
    }
}

fn read_token<T: FromStr>(text: &mut Text, name: Name) -> Result<T> {
    let place = text.token(name, std::usize::MAX)?;
    if place.start == place.end {
        return Err(missing(name));
    }
    let value = bytes_at(text, place, name).and_then(|token| parse(token, name));
    value.or_else(|error| text.refuse(error))
}

fn parse<T: FromStr>(token: &[u8], name: Name) -> Result<T> {
    let invalid =
        |_| format!("{} is not a valid {}: {}", name(), type_name::<T>(), quote(token));
    as_text(token, name)?.parse().map_err(invalid)
}
