//! A fast reader of integers that checks every byte, for judge submissions.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod ledger;
mod page;
mod reader;
mod streams;
#[cfg(test)]
mod tests;
mod text;
mod window;

pub use self::ledger::Ledger;
pub use self::reader::{Reader, BATCH};
pub use self::streams::{run, Io};
pub use self::window::{Step, Window};

/// An error is one line for the user.
pub type Result<T> = std::result::Result<T, String>;

/// A vector that holds one zero: the first of some prefix sums.
pub fn table<T: Clone + From<u8>>() -> Vec<T> {
    vec![T::from(0)]
}
