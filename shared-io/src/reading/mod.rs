//! From a judge's input to numbers, words and lines.

#[cfg(test)]
mod fault_tests;
#[cfg(test)]
mod line_tests;
mod reader;
#[cfg(test)]
mod single_tests;
mod source;
mod streams;
pub mod strings;
#[cfg(test)]
mod tests;
mod text;
#[cfg(test)]
mod token_tests;
pub mod values;

pub use self::reader::Reader;
pub use self::streams::{Io, run};
