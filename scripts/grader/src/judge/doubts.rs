//! When an output that differs from its answer may still be right, and so gets no verdict.

use crate::plan::Plan;
use crate::text::{decode, shell_word, show};
use std::str;

/// What to say of any such output, if the tests of `plan` come with another judge's rules and the
/// user has chosen no way to compare.
pub fn unread_rules(plan: &Plan, is_the_only_task: bool) -> Option<String> {
    let rules = plan.rules.as_ref().filter(|_| plan.settings.comparison.is_none())?;
    let own = if is_the_only_task { String::new() } else { shell_word(&plan.task.name) + "=" };
    Some(format!(
        "{} may allow that: add --checker {own}PATH, --tolerance {own}1e-6, \
        --relative-tolerance {own}1e-6, or --compare {own}lines or {own}tokens",
        show(rules)
    ))
}

/// What to say of an `output` that may be its `answer` in another encoding, such as Windows-1253.
pub fn about_encoding(answer: &[u8], output: &[u8]) -> Option<&'static str> {
    let is_beyond_ascii = !output.is_ascii() && str::from_utf8(output).is_ok();
    let is_in_doubt = is_beyond_ascii && str::from_utf8(&decode(answer)).is_err();
    is_in_doubt.then_some("the test's answer is not UTF-8: save that file again as UTF-8")
}
