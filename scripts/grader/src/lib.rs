//! The work behind `scripts/judge.sh` and `scripts/bench.sh`. The scripts are the interface, and
//! `scripts/README.md` is their manual; these modules are public only for the tests.
//!
//! Each folder imports only from those before it in this list.

/// Text, files, and saving among the user's own.
pub mod basics;

/// Runs a program under limits.
pub mod run;

/// Makes a program of a source, in any of the languages.
pub mod build;

/// What the later folders pass around: tasks, settings, cases, plans and verdicts.
pub mod model;

/// Reads a command line, once, into the model.
pub mod cli;

/// Finds the tests and the class, and the task of each test and attempt.
pub mod find;

/// Gives a case its verdict, an attempt its score, and a pupil a mark.
pub mod judge;

/// Puts those into words, on the screen and in the sheets.
pub mod report;

/// What the user can ask for: to grade, stress, export or bench.
pub mod commands;

/// An error tells the user why the work cannot go on. Its first line is the cause, and any others
/// hold details and advice.
pub type Result<T, E = String> = std::result::Result<T, E>;
