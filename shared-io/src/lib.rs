//! For judge submissions: a fast reader of the input, and stores for sums.

mod reading;
mod sums;
#[cfg(test)]
mod testing;

pub use self::reading::strings::line;
pub use self::reading::strings::token;
pub use self::reading::values;
pub use self::reading::{Io, Reader, run};
pub use self::sums::ledger::{Ledger, Lows};
pub use self::sums::window::{Step, Window};

/// How many numbers are handed over at once.
pub const BATCH: usize = 1024;

/// An error is one line for the user.
pub type Result<T> = std::result::Result<T, String>;
