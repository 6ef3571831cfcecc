//! When an output that differs from its answer may still be right, and so gets no verdict.

use crate::plan::Plan;
use crate::text::{shell_word, show};

/// What to say of any such output, if the tests of `plan` come with another judge's rules and the
/// user has chosen no way to compare.
pub fn unread_rules(plan: &Plan, is_the_only_task: bool) -> Option<String> {
    let rules = plan.rules.as_ref().filter(|_| plan.settings.way.is_none())?;
    let own = if is_the_only_task { String::new() } else { shell_word(&plan.task.name) + "=" };
    Some(format!(
        "{} may allow that: add --checker {own}PATH, --tolerance {own}1e-6, or --compare \
        {own}lines or {own}tokens",
        show(rules)
    ))
}
