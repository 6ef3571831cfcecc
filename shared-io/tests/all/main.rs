//! The library's sources are part of this program, so that the tests can see inside them.
// Only the library must suit an old compiler.
#![allow(clippy::incompatible_msrv)]

include!("../../src/lib.rs");

mod faults;
mod lines;
mod many;
mod singles;
mod sources;
mod sums;
#[rustfmt::skip] // The tasks format it, at their width.
#[path = "../../testing/mod.rs"]
mod testing;
mod tokens;
