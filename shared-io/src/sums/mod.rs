//! Stores for the prefix sums of the numbers.

pub mod ledger;
pub mod table;
#[cfg(test)]
mod tests;
pub mod window;
