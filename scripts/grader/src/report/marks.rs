//! The sheet of `--marks`: one row for each pupil, with all that the teacher should check.

use super::cells::{line, name_of, number, plain_text, START};
use super::class::Row;
use super::notes::{self, Note};
use crate::find::folder::natural_key;
use crate::find::kind::Why;
use crate::find::pupil::{Absence, HandedIn, Pupil, Unused};
use crate::find::Work;
use crate::plan::{Attempt, Plan};
use std::collections::HashMap;
use std::path::Path;

/// An attempt's path and the name of its task, which is empty if it has none.
type Key<'a> = (&'a Path, &'a str);

struct Results<'a> {
    /// With tasks named, there is one for each, in the order of the command line.
    plans: &'a [Plan],
    attempts: HashMap<Key<'a>, &'a Attempt>,
    rows: HashMap<Key<'a>, &'a Row>,
}

/// The whole file, for a run whose tasks are named and whose attempts have given `rows`.
pub fn contents(work: &Work, rows: &[Row], separator: char) -> String {
    let text = |text: &str| plain_text(text, separator);
    let mut headings: Vec<String> = vec!["pupil".into()];
    headings.extend(work.plans.iter().map(|plan| text(&plan.claim.task.name)));
    headings.extend(["total".into(), "notes".into()]);
    let mut contents = START.to_string() + &line(&headings, separator);

    let results = Results::new(work, rows);
    for (name, pupil) in pupils(work) {
        let (marks, notes) = results.of(pupil);
        let total = marks.iter().flatten().copied().reduce(|sum, mark| sum + mark);
        let mut cells = vec![text(&name_of(name))];
        cells.extend(marks.into_iter().chain([total]).map(number));
        cells.push(text(&notes::for_pupil(pupil, &notes)));
        contents += &line(&cells, separator);
    }
    contents
}

/// In the order of their names. Two classes may each have an Anna, so there a name is a path.
fn pupils(work: &Work) -> Vec<(&Path, &Pupil)> {
    let mut pupils: Vec<(&Path, &Pupil)> = Vec::new();
    for pupil in work.classes.iter().flat_map(|class| &class.pupils) {
        let name = if work.classes.len() == 1 { pupil.inner(&pupil.path) } else { &pupil.path };
        pupils.push((name, pupil));
    }
    pupils.sort_by_cached_key(|&(name, _)| (natural_key(&name.to_string_lossy()), name));
    pupils.dedup_by_key(|(name, _)| *name);
    pupils
}

impl<'a> Results<'a> {
    fn new(work: &'a Work, rows: &'a [Row]) -> Results<'a> {
        let mut attempts: HashMap<Key, &Attempt> = HashMap::new();
        for plan in &work.plans {
            for attempt in &plan.attempts {
                attempts.insert((&attempt.source, &plan.claim.task.name), attempt);
            }
        }
        let rows = rows.iter().map(|row| ((&*row.attempt, &*row.task), row)).collect();
        Results { plans: &work.plans, attempts, rows }
    }

    /// The pupil's mark in each task, and what there is to check.
    fn of(&self, pupil: &'a Pupil) -> (Vec<Option<usize>>, Vec<Note<'a>>) {
        let mut notes: Vec<Note> = Vec::new();
        let mut marks: Vec<Option<usize>> = Vec::new();
        for plan in self.plans {
            marks.push(self.mark(pupil, plan, &mut notes));
        }
        for handed_in in &pupil.attempts {
            self.check_attempt(handed_in, &mut notes);
        }
        for file in &pupil.unused {
            if self.may_hide_a_mark(file, &marks) {
                notes.push(Note::Unused(&file.path, &file.why));
            }
        }
        (marks, notes)
    }

    /// That of the best attempt. Of equal ones, the first counts.
    fn mark(&self, pupil: &'a Pupil, plan: &'a Plan, notes: &mut Vec<Note<'a>>) -> Option<usize> {
        let task = &plan.claim.task;
        let (mut best, mut graded): (Option<(usize, &Path)>, usize) = (None, 0);
        for HandedIn { source, .. } in &pupil.attempts {
            let row = self.rows.get(&(source, &task.name));
            let Some(mark) = row.and_then(|row| row.tally.percent()) else { continue };
            graded += 1;
            if best.map_or(true, |(highest, _)| mark > highest) {
                best = Some((mark, source));
            }
        }
        let Some((mark, source)) = best else {
            // Any other absence has a file to blame, which gets a note of its own.
            if let Some(Absence::NotHandedIn { .. }) = pupil.absence(task) {
                notes.push(Note::NoAttempt(task));
            }
            return None;
        };
        if graded > 1 {
            notes.push(Note::BestOf(task, source, graded));
        }
        notes.extend(plan.doubts.iter().map(|doubt| Note::AboutTests(task, doubt)));
        if !plan.incomplete.is_empty() {
            notes.push(Note::Incomplete(task, &plan.incomplete));
        }
        Some(mark)
    }

    /// An attempt that did not count is checked too, as it may have been meant for another task.
    fn check_attempt(&self, handed_in: &'a HandedIn, notes: &mut Vec<Note<'a>>) {
        let source = handed_in.source.as_path();
        let task = handed_in.claim.as_ref().ok().map(|claim| &claim.task);
        let key: Key = (source, task.map_or("", |task| &task.name));
        if let Some(failure) = self.rows.get(&key).and_then(|row| row.tally.why_not_graded()) {
            notes.push(Note::NotGraded(source, failure));
        }
        if let (Some(task), Some(attempt)) = (task, self.attempts.get(&key)) {
            notes.extend(attempt.doubts.iter().map(|one| Note::AboutAttempt(task, source, one)));
        }
    }

    /// A source always may. An archive cannot improve on full marks, and any other file matters
    /// only where a mark is missing.
    fn may_hide_a_mark(&self, file: &Unused, marks: &[Option<usize>]) -> bool {
        let tasks = self.plans.iter().map(|plan| &plan.claim.task);
        let mut its_marks = tasks.zip(marks).filter(|(task, _)| file.may_be_for(task));
        match file.why {
            Why::Litter | Why::ToolsOwn => its_marks.any(|(_, mark)| mark.is_none()),
            Why::Archive | Why::ArchiveBesideSources => {
                its_marks.any(|(_, mark)| *mark != Some(100))
            }
            _ => true,
        }
    }
}
