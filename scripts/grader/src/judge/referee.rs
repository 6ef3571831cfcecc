//! Whether an output is right, by the task's way to judge.

use super::checker::Checker;
use super::difference::is_right_with_points;
use crate::basics::text::{clean, decode, shell_word, show};
use crate::build::Builder;
use crate::model::plan::{Data, Plan};
use crate::model::settings::{Comparison, Judging};
use crate::Result;
use std::str;

#[derive(PartialEq)]
pub enum Ruling {
    Right,
    /// The words say how.
    Wrong(String),
    /// It may be right. The words say why that cannot be told.
    Unsure(String),
}

pub enum Referee<'a> {
    Checker(Checker<'a>),
    Comparison(Comparison),
    /// The user has chosen no way, and the tests come with another judge's rules. An output whose
    /// lines differ may yet be right, and `doubt` says so.
    UnreadRules {
        doubt: String,
    },
}

impl Ruling {
    /// The ruling on an output that has this `difference` from the answer, or none.
    pub fn by(difference: Option<String>) -> Ruling {
        match difference {
            Some(difference) => Ruling::Wrong(difference),
            None => Ruling::Right,
        }
    }
}

impl<'a> Referee<'a> {
    /// A checker that cannot be used is an error.
    pub fn prepare(
        plan: &Plan,
        builder: Builder<'a>,
        is_the_only_task: bool,
    ) -> Result<Referee<'a>> {
        Ok(match (&plan.settings.judging, &plan.rules) {
            (Some(Judging::Checker(source)), _) => {
                Referee::Checker(Checker::prepare(source, plan, builder)?)
            }
            (Some(Judging::Compare(way)), _) => Referee::Comparison(*way),
            (None, None) => Referee::Comparison(Comparison::Lines),
            (None, Some(rules)) => {
                let own = if is_the_only_task {
                    String::new()
                } else {
                    shell_word(&plan.task.name) + "="
                };
                let doubt = format!(
                    "{} may allow that: add --checker {own}PATH, --tolerance {own}1e-6, \
                    --relative-tolerance {own}1e-6, or --compare {own}lines or {own}tokens",
                    show(rules)
                );
                Referee::UnreadRules { doubt }
            }
        })
    }

    pub fn rule(&self, data: &Data, output: &[u8]) -> Ruling {
        let ruling = match self {
            Referee::Checker(checker) => checker.rule(&data.input, output, &clean(&data.answer)),
            Referee::Comparison(way) => Ruling::by(way.difference(&data.answer, output)),
            Referee::UnreadRules { .. } => {
                Ruling::by(Comparison::Lines.difference(&data.answer, output))
            }
        };
        let Ruling::Wrong(difference) = &ruling else { return ruling };
        match self.doubt(&data.answer, output) {
            Some(doubt) => Ruling::Unsure(format!("{difference}; but {doubt}")),
            None => ruling,
        }
    }

    /// Why an `output` that seems wrong may be right.
    fn doubt(&self, answer: &[u8], output: &[u8]) -> Option<&str> {
        // It may be the answer, if that was saved in another encoding, such as Windows-1253.
        let is_beyond_ascii = !output.is_ascii() && str::from_utf8(output).is_ok();
        if is_beyond_ascii && str::from_utf8(&decode(answer)).is_err() {
            return Some("the test's answer is not UTF-8: save that file again as UTF-8");
        }
        match self {
            Referee::UnreadRules { doubt } => Some(doubt),
            Referee::Comparison(Comparison::Tokens(Some(tolerance)))
                if is_right_with_points(answer, output, *tolerance) =>
            {
                Some("the test's answer has a decimal comma: write a point for each in that file")
            }
            _ => None,
        }
    }
}
