//! Commands of `scripts/judge.sh` for the user to paste into a shell.

use crate::basics::text::{judge_script, shell_word};
use crate::build::languages::{self, Language};
use crate::model::plan::Plan;
use crate::model::settings::Tolerance::{Absolute, Relative};
use crate::model::settings::{Comparison, Judging, Settings};
use std::env;
use std::path::Path;

/// Grades `source` again on the built-in suite, with the same tools and the settings of `plan`.
pub fn grade_again(root: &Path, plan: &Plan, source: &Path, is_the_users: bool) -> String {
    let mut words: Vec<String> = Vec::new();
    for name in languages::of(source).map(variables_of).unwrap_or_default() {
        if let Some(value) = env::var_os(name) {
            words.push(format!("{name}={}", shell_word(value)));
        }
    }
    words.extend([judge_script(root), shell_word(&plan.task.name)]);
    if is_the_users {
        words.push(format!("--solution {}", shell_word(source)));
    }
    let Settings { io, seconds, megabytes, judging } = &plan.settings;
    words.extend(io.map(|io| format!("--io {io:?}").to_lowercase()));
    words.extend(seconds.map(|seconds| format!("--time-limit {seconds}")));
    words.extend(megabytes.map(|megabytes| format!("--memory-limit {megabytes}")));
    words.extend(judging.as_ref().map(option_for));
    words.join(" ")
}

/// The environment variables that choose the tools of `language`.
fn variables_of(language: &Language) -> Vec<&'static str> {
    let mut variables: Vec<&str> = vec![language.build.variable];
    variables.extend(language.build.flags);
    if let Some(runtime) = &language.run {
        if !variables.contains(&runtime.variable) {
            variables.push(runtime.variable);
        }
    }
    variables
}

fn option_for(judging: &Judging) -> String {
    match judging {
        Judging::Checker(source) => format!("--checker {}", shell_word(source)),
        Judging::Compare(Comparison::Lines) => "--compare lines".into(),
        Judging::Compare(Comparison::Tokens(tolerance)) => match tolerance {
            None => "--compare tokens".into(),
            Some(Absolute(most)) => format!("--tolerance {most:e}"),
            Some(Relative(part)) => format!("--relative-tolerance {part:e}"),
        },
    }
}
