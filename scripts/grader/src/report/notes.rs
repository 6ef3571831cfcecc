//! The notes beside a pupil's marks: the reason for each one that is lost, and what to check.

use super::wording::{count_incomplete, not_graded, with_its_reason};
use crate::basics::text::{list, show};
use crate::find::class::pupil::{Absence, Pupil, Unused};
use crate::find::names::TaskNames;
use crate::judge::mark::{Best, Entry, Mark, Record, Standing, FULL};
use crate::judge::tally::Outcome;
use crate::model::skipped::Why;
use std::path::Path;

/// The most different things that a cell says of the files of one task, or of none.
const MOST_SENTENCES: usize = 10;

/// What is said of a file.
struct Remark<'a> {
    file: &'a Path,
    words: String,
}

/// What is said of several files alike.
struct Sentence<'a> {
    files: Vec<&'a Path>,
    words: String,
}

/// The notes on each task, and then those on the pupil's files.
pub fn on(record: &Record) -> Vec<String> {
    let mut notes: Vec<String> = Vec::new();
    for standing in &record.standings {
        for note in on_a_task(record.pupil, standing) {
            notes.push(format!("{}: {note}", standing.plan.task.name));
        }
    }
    notes.extend(on_the_files(record));
    notes
}

fn on_a_task(pupil: &Pupil, standing: &Standing) -> Vec<String> {
    match &standing.mark {
        // Any other absence has a file to blame, which gets a note of its own.
        Mark::NoAttempt => match pupil.absence(Some(&standing.plan.task)) {
            Some(Absence::NotHandedIn { .. }) => vec!["no attempt".into()],
            _ => Vec::new(),
        },
        // So does an attempt that was not graded.
        Mark::NotGraded => Vec::new(),
        Mark::InDoubt(best) => on_a_doubt(pupil, standing, best),
        Mark::Given(best) => {
            let mut notes = on_a_mark(pupil, standing, best);
            notes.extend(on_incomplete_tests(standing));
            notes
        }
    }
}

fn on_a_mark(pupil: &Pupil, standing: &Standing, best: &Best) -> Vec<String> {
    let count = standing.entries.len();
    let have_all_failed = count > 1 && best.tally.percent() == 0;
    // A file that does not bear the task's name may have been meant for another.
    let is_named = TaskNames::is_named_after(&standing.plan.task, pupil.inner(best.source));
    let may_be_anothers = count == 1 && pupil.is_folder && !is_named;
    if have_all_failed || may_be_anothers {
        let mut failures: Vec<Remark> = Vec::new();
        for entry in &standing.entries {
            if let Some(words) = failure_of(entry) {
                failures.push(Remark { file: &entry.attempt.source, words });
            }
        }
        return sentences(pupil, failures);
    }
    let mut notes: Vec<String> = Vec::new();
    if count > 1 {
        let file = show(own_name(pupil, best.source));
        notes.push(format!("{file} counted, as the best of {count} attempts"));
    }
    if let Some(failure) = &best.tally.first_failure {
        notes.push(with_its_reason(failure));
    }
    notes
}

fn on_a_doubt(pupil: &Pupil, standing: &Standing, best: &Best) -> Vec<String> {
    let mut notes: Vec<String> = vec![format!(
        "no mark, as {} did best, with {}, but may be for another task; name it after its task, or \
        remove it",
        show(own_name(pupil, best.source)),
        best.tally.percent()
    )];
    let mut earnings: Vec<Remark> = Vec::new();
    for entry in &standing.entries {
        let Some(tally) = entry.row.outcome.tally() else { continue };
        let words =
            format!("earned {}, {}", tally.percent(), failure_of(entry).unwrap_or_default());
        earnings.push(Remark { file: &entry.attempt.source, words });
    }
    notes.extend(sentences(pupil, earnings));
    notes
}

fn failure_of(entry: &Entry) -> Option<String> {
    Some(with_its_reason(entry.row.outcome.tally()?.first_failure.as_ref()?))
}

fn on_incomplete_tests(standing: &Standing) -> Option<String> {
    let inputs: Vec<&Path> = standing.plan.incomplete.iter().map(|test| &*test.path).collect();
    let count = count_incomplete(inputs.len())?;
    Some(format!("{count}, for want of an answer or an input: {}", list(&inputs, ", ")))
}

/// An attempt that did not count is checked too, as it may have been meant for another task.
fn on_the_files(record: &Record) -> Vec<String> {
    let mut remarks: Vec<Remark> = Vec::new();
    for Entry { attempt, row } in &record.entries {
        if let Outcome::NotGraded { cause } = &row.outcome {
            remarks.push(Remark { file: &attempt.source, words: not_graded(attempt, cause) });
        }
    }
    for attempt in &record.pupil.attempts {
        for doubt in &attempt.doubts {
            remarks.push(Remark { file: &attempt.source, words: doubt.clone() });
        }
    }
    for file in &record.pupil.unused {
        if may_hide_a_mark(file, &record.standings) {
            remarks.push(Remark { file: &file.path, words: file.why.to_string() });
        }
    }
    sentences(record.pupil, remarks)
}

/// Whether `file`, which was not graded, might have earned the pupil a better mark, and so needs a
/// note. A source always gets one, and so does a link that leads out. An archive gets one unless
/// the marks are full, and any other file only if a mark is missing.
fn may_hide_a_mark(file: &Unused, standings: &[Standing]) -> bool {
    let mut marks: Vec<Option<usize>> = Vec::new();
    for standing in standings {
        if file.may_be_for(&standing.plan.task) {
            marks.push(standing.mark.percent());
        }
    }
    match file.why {
        _ if file.why.is_clutter() => marks.contains(&None),
        Why::Archive | Why::ArchiveBesideSources => marks.iter().any(|&mark| mark != Some(FULL)),
        _ => true,
    }
}

/// Files of which the same is said are named together.
fn sentences(pupil: &Pupil, remarks: Vec<Remark>) -> Vec<String> {
    let mut sentences: Vec<Sentence> = Vec::new();
    let mut more: usize = 0;
    for Remark { file, words } in remarks {
        let file = own_name(pupil, file);
        match sentences.iter().position(|earlier| earlier.words == words) {
            Some(earlier) => sentences[earlier].files.push(file),
            None if sentences.len() == MOST_SENTENCES => more += 1,
            None => sentences.push(Sentence { files: vec![file], words }),
        }
    }
    let mut notes: Vec<String> = Vec::new();
    for Sentence { files, words } in sentences {
        notes.push(format!("{}: {words}", list(&files, ", ")));
    }
    if more > 0 {
        notes.push(format!("and {more} more"));
    }
    notes
}

/// What the pupil calls `file`: its path in their folder, or else its name.
fn own_name<'p>(pupil: &Pupil, file: &'p Path) -> &'p Path {
    match file.strip_prefix(&pupil.path) {
        Ok(below) if file != pupil.path => below,
        _ => pupil.inner(file),
    }
}
