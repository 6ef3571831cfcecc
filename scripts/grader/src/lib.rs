//! The work behind `scripts/judge.sh` and `scripts/bench.sh`. The scripts are the interface, and
//! `scripts/README.md` is their manual; these modules are public only for the tests.
//!
//! `grading` reads the `command_line`, and then takes five steps:
//!
//! 1. `find` the tests and the attempts, and the task of each;
//! 2. `build` each attempt with its language's tools;
//! 3. `run` it on each case, under limits;
//! 4. `judge` each answer, and score them;
//! 5. `report` the verdicts.
//!
//! `plan` holds what passes between them, with a task's `settings` and `cases`. `stress` hunts for a
//! failing input, `store` saves the user's files, `bench` races the submissions, and `tasks` knows
//! the three built-in tasks. `files`, `options` and `text` serve all.

pub mod bench;
pub mod build;
pub mod cases;
pub mod command_line;
pub mod files;
pub mod find;
pub mod grading;
pub mod judge;
pub mod options;
pub mod plan;
pub mod report;
pub mod run;
pub mod settings;
pub mod store;
pub mod stress;
pub mod tasks;
pub mod text;

/// An error tells the user why the work cannot go on. Its first line is the cause, and any others
/// hold details and advice.
pub type Result<T, E = String> = std::result::Result<T, E>;
