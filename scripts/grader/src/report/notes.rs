//! The words for what the user should check: what was done, and how to change that.

use crate::find::class::Class;
use crate::find::kind::Why;
use crate::find::pupil::Pupil;
use crate::plan::Doubt;
use crate::tasks::Named;
use crate::text::show;
use std::path::{Path, PathBuf};

/// The most files or folders that a note names, where all would be too many.
const MOST: usize = 4;

/// Something to check in a pupil's row of marks.
pub enum Note<'a> {
    NoAttempt(&'a Named),
    /// The attempt that counted, and how many were graded.
    BestOf(&'a Named, &'a Path, usize),
    AboutTests(&'a Named, &'a Doubt),
    /// The inputs that cannot be graded.
    Incomplete(&'a Named, &'a [PathBuf]),
    AboutAttempt(&'a Named, &'a Path, &'a Doubt),
    NotGraded(&'a Path, &'a str),
    Unused(&'a Path, &'a Why),
}

/// Files of which the same is said are named together.
pub fn for_pupil(pupil: &Pupil, notes: &[Note]) -> String {
    let mut sentences: Vec<(&Note, Vec<&Path>, String)> = Vec::new();
    for note in notes {
        let (file, words) = words(pupil, note);
        let file = file.map(|file| pupil.own_name_of(file));
        match sentences.iter_mut().find(|(_, _, earlier)| *earlier == words) {
            Some((_, files, _)) => files.extend(file),
            None => sentences.push((note, file.into_iter().collect(), words)),
        }
    }
    let mut cell: Vec<String> = Vec::new();
    for (note, files, words) in sentences {
        cell.push(match note {
            _ if files.is_empty() => words,
            // An editor's project has any number of stray files, but each source must be named.
            Note::Unused(_, Why::Litter) => format!("{}: {words}", list(&files, MOST)),
            _ => format!("{}: {words}", list(&files, files.len())),
        });
    }
    cell.join(" | ")
}

/// The file that `note` is about, if any, and what it says.
fn words<'a>(pupil: &Pupil, note: &Note<'a>) -> (Option<&'a Path>, String) {
    match *note {
        Note::NoAttempt(task) => (None, format!("{}: no attempt", task.name)),
        Note::BestOf(task, best, count) => {
            let best = show(pupil.own_name_of(best));
            (None, format!("{}: {best} counted, as the best of {count} attempts", task.name))
        }
        Note::AboutTests(task, fact) => (None, doubt(task, fact)),
        Note::Incomplete(task, inputs) => {
            let (count, inputs) = (tests_left_out(inputs.len()), list(inputs, MOST));
            (None, format!("{}: {count}, for want of an answer or an input: {inputs}", task.name))
        }
        Note::AboutAttempt(task, file, fact) => (Some(file), doubt(task, fact)),
        Note::NotGraded(file, why) => (Some(file), why.into()),
        Note::Unused(file, why) => (Some(file), why.to_string()),
    }
}

pub fn tests_left_out(count: usize) -> String {
    format!("{count} {} left out", if count == 1 { "test" } else { "tests" })
}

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
            list(tests, MOST)
        ),
        Doubt::TestsLeft(tests) => format!(
            "{name} keeps to its own tests; for it to take {} too, name the task",
            list(tests, MOST)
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

fn list(paths: &[impl AsRef<Path>], most: usize) -> String {
    let shown: Vec<String> = paths.iter().take(most).map(|path| show(path.as_ref())).collect();
    match paths.len() - shown.len() {
        0 => shown.join(", "),
        more => format!("{} and {more} more", shown.join(", ")),
    }
}
