//! Which task a path is named after. A name counts as a whole word, and in any letter case.

use crate::tasks::Named;
use std::cmp::Reverse;
use std::ffi::OsStr;
use std::path::Path;

/// The one of `known` that `file` is named after, as in `kite.in7` or `my_kite2/a.cpp`. The last
/// part of the path counts first. A file's ending is no name: `anna.c` is not for a task `C`.
pub fn in_path(file: &Path, known: &[Named]) -> Option<Named> {
    file.with_extension("").iter().rev().find_map(|part| in_part(part, known))
}

/// As `in_path`, but only `path`, its folder and the folder above that count.
pub fn near(path: &Path, known: &[Named]) -> Option<Named> {
    let mut path = path.canonicalize().unwrap_or(path.into());
    if !path.is_dir() {
        path.set_extension("");
    }
    path.iter().rev().take(3).find_map(|part| in_part(part, known))
}

/// As `in_path`, but all that is in a task's subfolder is its own, whatever it is called.
pub fn of_test(input: &Path, known: &[Named]) -> Option<Named> {
    for folder in folders(input) {
        if let Some(task) = known.iter().find(|task| task.is_called(folder)) {
            return Some(task.clone());
        }
    }
    in_path(input, known)
}

/// Of the names in one part of a path, the earliest counts, and of those the longest.
pub fn in_part(part: &OsStr, known: &[Named]) -> Option<Named> {
    let part = part.to_string_lossy().to_lowercase();
    let found = known.iter().filter_map(|task| Some((start_of_word(&part, task)?, task)));
    let (_, task) = found.min_by_key(|(start, task)| (*start, Reverse(task.name.len())))?;
    Some(task.clone())
}

/// Where the name of `task` first stands in `text` with no letter on either side.
fn start_of_word(text: &str, task: &Named) -> Option<usize> {
    let name = task.name.to_lowercase();
    let mut starts = text.match_indices(&name).map(|(start, _)| start);
    starts.find(|&start| {
        !text[..start].ends_with(char::is_alphabetic)
            && !text[start + name.len()..].starts_with(char::is_alphabetic)
    })
}

/// The folders on the way to `file`, from the outside in.
pub fn folders(file: &Path) -> impl Iterator<Item = &str> {
    file.parent().into_iter().flatten().filter_map(OsStr::to_str)
}

/// The name and the number in `kite.in7`. In `kite.in`, the number is empty.
pub fn name_and_number(input: &Path) -> Option<(&str, &str)> {
    let file = input.file_name()?.to_str()?;
    let lower = file.to_ascii_lowercase();
    let (name, number) = lower.trim_end_matches(".txt").rsplit_once(".in")?;
    if !number.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some((&file[..name.len()], &file[name.len() + ".in".len()..][..number.len()]))
}

/// The task of an input that lies as in the PDP archive: `add/add.in1`.
pub fn in_archive(input: &Path) -> Option<Named> {
    let (name, number) = name_and_number(input)?;
    let task = Named::new(folders(input).last()?).ok()?;
    (task.is_called(name) && !number.is_empty()).then_some(task)
}
