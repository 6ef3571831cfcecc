//! `options` splits a command line by a table of options, and `judge` reads that of its script.

pub mod judge;
pub mod options;
