//! Commands of `scripts/judge.sh` for the user to paste into a shell.

use crate::build::languages::{self, Language};
use crate::options::Options;
use crate::text::show;
use std::env;
use std::path::Path;

/// The options that change a verdict.
const CONDITIONS: [&str; 6] =
    ["--io", "--time-limit", "--memory-limit", "--compare", "--tolerance", "--checker"];

/// The script, as it is reached from the current folder.
pub fn script(root: &Path) -> String {
    let (script, here) = (root.join("scripts/judge.sh"), env::current_dir().unwrap_or_default());
    quoted(script.strip_prefix(here).unwrap_or(&script))
}

/// Grades `source` again, as `task` and with the same tools and limits, on the built-in suite.
pub fn grade_again(options: &Options, root: &Path, task: &str, source: &Path) -> String {
    let mut words: Vec<String> = Vec::new();
    if let Some(Language { build, run, .. }) = languages::of(source) {
        let runtime = run.as_ref().map(|tool| tool.variable).filter(|&own| own != build.variable);
        for name in [Some(build.variable), build.flags, runtime].into_iter().flatten() {
            words.extend(env::var_os(name).map(|value| format!("{name}={}", quoted(value))));
        }
    }
    words.extend([script(root), quoted(task)]);
    if options.has("--solution") {
        words.push(format!("--solution {}", quoted(source)));
    }
    for option in CONDITIONS {
        words.extend(options.path(option).map(|value| format!("{option} {}", quoted(value))));
    }
    words.join(" ")
}

pub fn quoted(word: impl AsRef<Path>) -> String {
    let word = show(word.as_ref());
    if !word.is_empty()
        && word.chars().all(|letter| letter.is_alphanumeric() || "/._-".contains(letter))
    {
        return word;
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}
