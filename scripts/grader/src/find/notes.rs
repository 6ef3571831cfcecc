//! Where it is in doubt whose a test or an attempt is: what was done, and how to change that.

use super::names;
use super::share::Share;
use crate::tasks::Named;
use crate::text::show;
use std::collections::HashSet;
use std::path::Path;

/// The most files or folders that a note names.
const MOST: usize = 4;

pub fn other_header(task: &Named, header: Option<&Named>) -> Option<String> {
    let (name, other) = (&task.name, &header.filter(|&header| header != task)?.name);
    Some(format!("note: this is graded as {name}, but its header names {other}"))
}

/// For a task that takes only its `place`, and not all of `share`.
pub fn kept_to_place(task: &Named, share: &Share, place: &[&Path]) -> Option<String> {
    let (name, rest) = (&task.name, outline(share, place)?);
    Some(format!("note: {name} keeps to its own tests; for it to take {rest} too, name the task"))
}

/// For a task whose `share` has tests that are not surely its own. Where no test is, as with `1.in`
/// and `2.in`, there is no cause for doubt unless the folder `may_hold_several` tasks' tests.
pub fn graded_in_doubt(
    task: &Named,
    share: &Share,
    place: &[&Path],
    may_hold_several: bool,
) -> Option<String> {
    let mut sure = place.to_vec();
    if sure.is_empty() {
        let spellings: Vec<Named> = task.names().into_iter().flat_map(Named::new).collect();
        sure.extend(share.taken.iter().filter(|input| names::in_path(input, &spellings).is_some()));
    }
    if sure.is_empty() && !may_hold_several {
        return None;
    }
    let (name, rest) = (&task.name, outline(share, &sure)?);
    Some(format!(
        "note: {name} is graded on {rest}; if any of that is another task's, name both tasks, \
        or point --tests at one task's folder"
    ))
}

/// Names the tests of `share` that are not `sure`, by their folders where it can.
fn outline(share: &Share, sure: &[&Path]) -> Option<String> {
    let holding_sure: HashSet<&Path> = sure.iter().flat_map(|input| input.ancestors()).collect();
    let is_apart = |path: &&Path| *path != Path::new("") && !holding_sure.contains(path);
    let mut parts: Vec<String> = Vec::new();
    for (input, _) in share.whole_pairs() {
        if let Some(widest) = input.ancestors().take_while(is_apart).last() {
            parts.push(show(&share.tests.top.join(widest)));
        }
    }
    parts.dedup();
    match parts.len() {
        0 => None,
        1..=MOST => Some(parts.join(", ")),
        count => Some(format!("{} and {} more", parts[..MOST].join(", "), count - MOST)),
    }
}
