//! The `TASK:` line of the contest's header.

use super::Task;
use crate::basics::files::read;
use crate::basics::text::{clean, fold};
use crate::build::languages::{self, enclosed};
use std::path::Path;

/// The first task that a comment of `source` names. Code is not searched, as it has `task: int`.
pub fn task_in(source: &Path) -> Option<Task> {
    // A pipe might never end.
    if !source.is_file() {
        return None;
    }
    let marks = languages::of(source)?.comments;
    let text = String::from_utf8_lossy(&clean(&read(source).ok()?)).into_owned();
    let mut rest = text.chars();
    loop {
        let Some((comment, after)) = enclosed(rest.as_str(), marks) else {
            rest.next()?;
            continue;
        };
        if let Some(task) = comment.lines().find_map(task_in_line) {
            return Some(task);
        }
        rest = after.chars();
    }
}

/// A line of the header holds only its fields and the marks of a comment.
fn task_in_line(line: &str) -> Option<Task> {
    let is_mark = |letter: char| letter.is_whitespace() || "(){}/*#".contains(letter);
    let (before, name) = line.rsplit_once(':')?;
    let before = before.trim_matches(is_mark).to_ascii_uppercase();
    let follows_a_field = before.starts_with("USER:") || before.starts_with("LANG:");
    let name = name.trim_matches(is_mark);
    let is_word =
        fold(name).chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter));
    let is_the_field = before == "TASK" || (follows_a_field && before.ends_with("TASK"));
    if !is_word || !is_the_field {
        return None;
    }
    Task::new(name).ok()
}
