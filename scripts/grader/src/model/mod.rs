//! A `plan` is the work on one of the `tasks`: its `settings`, its `cases` and its attempts. Each
//! case ends in a `verdict`, and what is in no plan is `skipped`.

pub mod cases;
pub mod plan;
pub mod settings;
pub mod skipped;
pub mod tasks;
pub mod verdict;
