//! The helpers that the tests here share with those of the tasks.

#[rustfmt::skip] // The tasks format it, at their width.
#[path = "../testing/mod.rs"]
mod shared;

pub use self::shared::{MAX, Random};
