//! How an output is told from a wrong one. Nothing outside this file knows which way is in use.

use super::checker::Checker;
use super::difference::{by_lines, by_tokens};
use crate::build::Builder;
use crate::options::Options;
use crate::plan::Data;
use crate::text::{decode, show, with_unix_line_ends, without_lookalikes};
use crate::Result;
use std::path::PathBuf;

pub enum Comparison<'a> {
    /// With a file of another judge's rules, an output that differs may still be right.
    Lines {
        unread_rules: Option<PathBuf>,
    },
    Tokens {
        tolerance: Option<f64>,
    },
    Checker(Checker<'a>),
}

impl<'a> Comparison<'a> {
    /// The one that the command line asks for, if any.
    pub fn chosen(options: &Options, builder: Builder<'a>) -> Result<Option<Comparison<'a>>> {
        let is_known = |way: &String| way == "lines" || way == "tokens";
        let way = options.value("--compare", "lines or tokens", is_known)?;
        let is_sane = |tolerance: &f64| (0.0..f64::INFINITY).contains(tolerance);
        let tolerance = options.value("--tolerance", "a number such as 1e-6", is_sane)?;
        Ok(match (options.path("--checker"), way.as_deref()) {
            (Some(source), _) => Some(Comparison::Checker(Checker::build(source, builder)?)),
            (None, Some("lines")) => Some(Comparison::Lines { unread_rules: None }),
            (None, None) if tolerance.is_none() => None,
            (None, _) => Some(Comparison::Tokens { tolerance }),
        })
    }

    /// Why `output` is wrong, if it is. An error means that this cannot be told.
    pub fn difference(&self, data: &Data, output: &[u8]) -> Result<Option<String>> {
        let by_text = |answer: &[u8]| match self {
            _ if output == data.answer => None,
            Comparison::Tokens { tolerance } => by_tokens(answer, output, *tolerance),
            _ => by_lines(answer, output),
        };
        // An answer is cleaned and an output is not, so one that is like the saved answer passes too.
        let saved = with_unix_line_ends(decode(&data.answer));
        let answer = without_lookalikes(saved.as_ref().into());
        let difference = by_text(&answer).filter(|_| answer == saved || by_text(&saved).is_some());
        match (self, difference) {
            (Comparison::Checker(checker), difference) => {
                let is_as_saved = difference.is_none() && *answer != data.answer;
                checker.check(&data.input, if is_as_saved { &answer } else { output }, &answer)
            }
            (Comparison::Lines { unread_rules: Some(rules) }, Some(difference)) => Err(format!(
                "{difference}; but {} may allow that: add --checker PATH, --tolerance 1e-6, or \
                --compare lines or tokens",
                show(rules)
            )),
            (_, difference) => Ok(difference),
        }
    }
}
