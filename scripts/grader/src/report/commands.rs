//! Commands of `scripts/judge.sh` for the user to paste into a shell.

use crate::build::languages::{self, Language};
use crate::command_line::CommandLine;
use crate::files::from_here;
use crate::plan::Plan;
use crate::text::shell_word;
use std::env;
use std::path::Path;

/// The script, as it is reached from the current folder.
pub fn script(root: &Path) -> String {
    shell_word(from_here(&root.join("scripts/judge.sh")))
}

/// Grades `source` again on the built-in suite, with the same tools and the settings of `plan`.
pub fn grade_again(command: &CommandLine, root: &Path, plan: &Plan, source: &Path) -> String {
    let mut words: Vec<String> = Vec::new();
    if let Some(Language { build, run, .. }) = languages::of(source) {
        let runtime = run.as_ref().map(|tool| tool.variable).filter(|&own| own != build.variable);
        for name in [Some(build.variable), build.flags, runtime].into_iter().flatten() {
            words.extend(env::var_os(name).map(|value| format!("{name}={}", shell_word(value))));
        }
    }
    words.extend([script(root), shell_word(&plan.task.name)]);
    if !command.solutions.is_empty() {
        words.push(format!("--solution {}", shell_word(source)));
    }
    words.extend(plan.settings.as_options());
    words.join(" ")
}
