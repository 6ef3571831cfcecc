//! `options` splits a command line by a table of options. `judge` and `bench` read those of their
//! scripts, and `settings` reads the options that each task may have for itself.

pub mod bench;
pub mod judge;
mod options;
mod settings;
