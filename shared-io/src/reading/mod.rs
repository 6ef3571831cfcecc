//! From a judge's input to numbers and words.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod decoder;
mod reader;
#[cfg(test)]
mod single_tests;
mod streams;
#[cfg(test)]
mod tests;
mod text;
pub mod token;
#[cfg(test)]
mod token_tests;

pub use self::reader::Reader;
pub use self::streams::{Io, run};
