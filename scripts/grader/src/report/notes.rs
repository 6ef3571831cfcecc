//! The words for what was in doubt: what was done, and how to change that.

use crate::find::class::Class;
use crate::find::pupil::Pupil;
use crate::plan::Doubt;
use crate::tasks::Named;
use crate::text::show;
use std::path::Path;

/// The most files or folders that a note names, where all would be too many.
const MOST: usize = 4;

pub fn doubt(task: &Named, doubt: &Doubt) -> String {
    let name = &task.name;
    match doubt {
        Doubt::OtherHeader(other) => {
            format!("this is graded as {name}, but its header names {}", other.name)
        }
        Doubt::FolderAbove => {
            format!("this is graded as {name} only for the name of a folder above the class")
        }
        Doubt::TestsTaken(tests) => format!(
            "{name} is graded on {}; if any of that is another task's, name both tasks, or point \
            --tests at one task's folder",
            first_few(tests)
        ),
        Doubt::TestsLeft(tests) => format!(
            "{name} keeps to its own tests; for it to take {} too, name the task",
            first_few(tests)
        ),
    }
}

/// For a class whose top may hold something other than its pupils.
pub fn layout(class: &Class, tasks: &[Named]) -> Option<String> {
    const REMEDY: &str = "point --solution at the folder that holds the pupils";
    // A loose file that is no attempt may be the zip that the one folder came from.
    let mut likely: Vec<&Pupil> = class.pupils.iter().collect();
    likely.retain(|pupil| pupil.is_folder || !pupil.attempts.is_empty());
    let tasks_folder = likely.iter().find(|pupil| pupil.task_of_its_name(tasks).is_some());
    let (pupil, oddity) = match (tasks_folder, &likely[..]) {
        (Some(pupil), _) => (pupil, "is called after a task"),
        (None, [pupil]) if pupil.is_folder => (pupil, "is the only folder"),
        _ => return None,
    };
    Some(format!("{} {oddity}, and counts as one pupil; if it is not, {REMEDY}", show(&pupil.path)))
}

pub fn first_few(paths: &[impl AsRef<Path>]) -> String {
    let shown: Vec<String> = paths.iter().take(MOST).map(|path| show(path.as_ref())).collect();
    match paths.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}
