//! The words for what the user should check: what was done, and how to change that.

use crate::find::class::pupil::Pupil;
use crate::find::class::Class;
use crate::tasks::Named;
use crate::text::show;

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
