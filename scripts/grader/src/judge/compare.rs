//! The ways to tell a right output from a wrong one, behind one function.

use super::checker::Checker;
use super::difference::{by_lines, by_tokens};
use super::tolerance::Tolerance;
use crate::build::Builder;
use crate::plan::{Data, Plan};
use crate::text::{clean, decode, with_unix_line_ends, without_lookalikes};
use crate::Result;

/// `C` stands for a checker: at first the path of its source, and then the program.
#[derive(Clone)]
pub enum Comparison<C> {
    Lines,
    Tokens(Option<Tolerance>),
    Checker(C),
}

pub type ReadyComparison<'a> = Comparison<Checker<'a>>;

impl<'a> ReadyComparison<'a> {
    /// The comparison that the settings of `plan` ask for. A checker is built and tried now.
    pub fn of(plan: &Plan, builder: Builder<'a>) -> Result<ReadyComparison<'a>> {
        Ok(match &plan.settings.comparison {
            None | Some(Comparison::Lines) => Comparison::Lines,
            Some(Comparison::Tokens(tolerance)) => Comparison::Tokens(*tolerance),
            Some(Comparison::Checker(source)) => {
                Comparison::Checker(Checker::prepare(source, plan, builder)?)
            }
        })
    }

    /// Why `output` is wrong, if it is. An error means that this cannot be told.
    pub fn difference(&self, data: &Data, output: &[u8]) -> Result<Option<String>> {
        match self {
            Comparison::Lines => Ok(from_answer(&data.answer, output, by_lines)),
            Comparison::Tokens(tolerance) => {
                let compare = |answer: &[u8], output: &[u8]| by_tokens(answer, output, *tolerance);
                Ok(from_answer(&data.answer, output, compare))
            }
            Comparison::Checker(checker) => {
                checker.check(&data.input, output, &clean(&data.answer))
            }
        }
    }
}

/// How `output` differs from the answer that the file `saved` holds. An answer is cleaned and an
/// output is not, so an output may also have the oddities that the answer was saved with.
fn from_answer(
    saved: &[u8],
    output: &[u8],
    compare: impl Fn(&[u8], &[u8]) -> Option<String>,
) -> Option<String> {
    if output == saved {
        return None;
    }
    let as_typed = with_unix_line_ends(decode(saved));
    let cleaned = without_lookalikes(as_typed.as_ref().into());
    let difference = compare(&cleaned, output)?;
    let is_as_typed = cleaned != as_typed && compare(&as_typed, output).is_none();
    (!is_as_typed).then_some(difference)
}
