//! From a program's run on a case to a pupil's mark.
//!
//! A `contestant` takes one case at a `desk`. The `referee` rules on its output, by a `checker`, or
//! by looking for a `difference` beyond the `tolerance`. `decision` weighs that against the limits,
//! and `complaint` adds the program's own words. An attempt's verdicts make its `tally` and its
//! `score`, and a pupil's attempts make a `mark`.

mod checker;
mod complaint;
pub mod contestant;
mod decision;
pub mod desk;
mod difference;
pub mod mark;
pub mod referee;
pub mod score;
pub mod tally;
mod tolerance;
