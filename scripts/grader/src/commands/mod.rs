//! One module for each thing that the user can ask for.

pub mod bench;
mod export;
pub mod grade;
pub mod stress;
