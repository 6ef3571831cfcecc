//! Commands of `scripts/judge.sh` for the user to paste into a shell.

use crate::basics::files::from_here;
use crate::basics::text::shell_word;
use crate::build::languages::{self, Language};
use crate::model::plan::Plan;
use crate::model::settings::Comparison;
use crate::model::settings::Settings;
use crate::model::settings::Tolerance::{Absolute, Relative};
use std::env;
use std::path::Path;

/// The script, as it is reached from the current folder.
pub fn script(root: &Path) -> String {
    shell_word(from_here(&root.join("scripts/judge.sh")))
}

/// Grades `source` again on the built-in suite, with the same tools and the settings of `plan`.
pub fn grade_again(root: &Path, plan: &Plan, source: &Path, is_the_users: bool) -> String {
    let mut words: Vec<String> = Vec::new();
    if let Some(Language { build, run, .. }) = languages::of(source) {
        let runtime = run.as_ref().map(|tool| tool.variable).filter(|&own| own != build.variable);
        for name in [Some(build.variable), build.flags, runtime].into_iter().flatten() {
            words.extend(env::var_os(name).map(|value| format!("{name}={}", shell_word(value))));
        }
    }
    words.extend([script(root), shell_word(&plan.task.name)]);
    if is_the_users {
        words.push(format!("--solution {}", shell_word(source)));
    }
    let Settings { io, seconds, megabytes, comparison, checker } = &plan.settings;
    words.extend(io.map(|io| format!("--io {io:?}").to_lowercase()));
    words.extend(seconds.map(|seconds| format!("--time-limit {seconds}")));
    words.extend(megabytes.map(|megabytes| format!("--memory-limit {megabytes}")));
    words.extend(comparison.map(|comparison| match comparison {
        Comparison::Lines => "--compare lines".into(),
        Comparison::Tokens(None) => "--compare tokens".into(),
        Comparison::Tokens(Some(Absolute(most))) => format!("--tolerance {most:e}"),
        Comparison::Tokens(Some(Relative(part))) => format!("--relative-tolerance {part:e}"),
    }));
    words.extend(checker.as_ref().map(|source| format!("--checker {}", shell_word(source))));
    words.join(" ")
}
