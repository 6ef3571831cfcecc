//! Decodes, compares, quotes and prints text.

mod decoding;
mod shell;
mod spelling;
mod terminal;

pub use self::{decoding::*, shell::*, spelling::*, terminal::*};
