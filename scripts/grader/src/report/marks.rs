//! The sheet of `--marks`: one row for each pupil, with a reason beside every lost mark.

use super::cells::{line, name_of, number, plain_text, START};
use super::{count_incomplete, Row};
use crate::basics::text::{list, natural_key, show};
use crate::find::class::pupil::{Absence, Pupil, Unused};
use crate::find::{names::TaskNames, Work};
use crate::model::plan::{Attempt, Plan};
use crate::model::skipped::Why;
use std::collections::{HashMap, HashSet};
use std::{path::Path, slice};

/// The headings before the tasks', and after them.
pub const FIRST: &str = "pupil";
pub const LAST: [&str; 2] = ["total", "notes"];
/// The most different things that a cell says of the files of one task, or of none.
const MOST_SENTENCES: usize = 10;

/// The whole file, for a run whose tasks are named and whose attempts have given `rows`.
pub fn contents(work: &Work, rows: &[Row], separator: char) -> String {
    let mut headings: Vec<String> = vec![FIRST.into()];
    headings.extend(work.plans.iter().map(|plan| plain_text(&plan.task.name)));
    headings.extend(LAST.map(String::from));
    let mut contents = START.to_string() + &line(&headings, separator);

    let rows: HashMap<(&Path, &str), &Row> =
        rows.iter().map(|row| ((&*row.attempt, &*row.task), row)).collect();
    for (name, pupil) in pupils(work) {
        let needs_a_name = work.plans.len() == 1 && pupil.names_tasks();
        let mut record = Record { pupil, needs_a_name, rows: Vec::new(), notes: Vec::new() };
        for attempt in &pupil.attempts {
            let task = attempt.task.as_ref().map_or("", |task| &task.name);
            record.rows.extend(rows.get(&(&attempt.source, task)));
        }
        let marks: Vec<Option<usize>> = work.plans.iter().map(|plan| record.mark(plan)).collect();
        record.check_files(&work.plans, &marks);
        let total = marks.iter().flatten().copied().reduce(|sum, mark| sum + mark);
        let mut cells = vec![plain_text(&name_of(name))];
        cells.extend(marks.into_iter().chain([total]).map(number));
        cells.push(plain_text(&record.notes.join(" | ")));
        contents += &line(&cells, separator);
    }
    contents
}

/// The pupils, in the order of their names. With several classes, a name is a path, as each may
/// have an Anna.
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

/// One pupil's attempts, and the notes so far.
struct Record<'a> {
    pupil: &'a Pupil,
    /// Whether a source that is not named after the task may have been meant for another.
    needs_a_name: bool,
    rows: Vec<&'a Row>,
    notes: Vec<String>,
}

impl<'a> Record<'a> {
    /// The mark of the best attempt. Of equal ones, a named one counts, or else the first.
    fn mark(&mut self, plan: &Plan) -> Option<usize> {
        let name = &plan.task.name;
        // Any other absence has a file to blame, which gets a note of its own.
        if let Some(Absence::NotHandedIn { .. }) = self.pupil.absence(Some(&plan.task)) {
            self.notes.push(format!("{name}: no attempt"));
        }
        let rows: Vec<&Row> = self.rows.iter().copied().filter(|row| row.task == *name).collect();
        let mut sure: HashSet<&Path> = HashSet::new();
        for attempt in &self.pupil.attempts {
            if attempt.is_named || !self.needs_a_name {
                sure.insert(&attempt.source);
            }
        }
        let is_sure = |row: &Row| sure.contains(&*row.attempt);
        let best = rows.iter().rev().max_by_key(|row| (row.tally.percent(), is_sure(row)))?;
        let mark = best.tally.percent()?;
        // An attempt that was not graded may be the better one.
        if mark < 100 && rows.iter().any(|row| row.tally.percent().is_none()) {
            return None;
        }
        // Another task's solution may pass some cases by chance.
        if mark < 100 && !is_sure(best) {
            let file = show(self.own_name_of(&best.attempt));
            self.notes.push(format!(
                "{name}: no mark, as {file} did best, with {mark}, but may be for another task; \
                name it after its task, or remove it"
            ));
            let mut earnings: Vec<(&Path, String)> = Vec::new();
            for row in &rows {
                let (earned, failure) =
                    (row.tally.percent()?, row.tally.failure().unwrap_or_default());
                earnings.push((&row.attempt, format!("earned {earned}, {failure}")));
            }
            self.note_files(&format!("{name}: "), earnings);
            return None;
        }
        // A file that does not bear the task's name may have been meant for another.
        let path = self.pupil.inner(&best.attempt).with_extension("");
        let names = TaskNames::of_named(slice::from_ref(&plan.task));
        let may_be_anothers = self.pupil.is_folder && !names.is_in(&plan.task, &path);
        if mark == 0 && rows.len() > 1 || rows.len() == 1 && may_be_anothers {
            let failures =
                rows.iter().filter_map(|row| Some((&*row.attempt, row.tally.failure()?)));
            self.note_files(&format!("{name}: "), failures.collect());
        } else {
            if rows.len() > 1 {
                let (file, count) = (show(self.own_name_of(&best.attempt)), rows.len());
                self.notes.push(format!("{name}: {file} counted, as the best of {count} attempts"));
            }
            self.notes.extend(best.tally.failure().map(|failure| format!("{name}: {failure}")));
        }
        if let Some(count) = count_incomplete(plan.incomplete.len()) {
            let inputs = Vec::from_iter(plan.incomplete.iter().map(|(input, _)| input));
            let cause = "for want of an answer or an input";
            self.notes.push(format!("{name}: {count}, {cause}: {}", list(&inputs, ", ")));
        }
        Some(mark)
    }

    /// An attempt that did not count is checked too, as it may have been meant for another task.
    fn check_files(&mut self, plans: &[Plan], marks: &[Option<usize>]) {
        let mut remarks: Vec<(&Path, String)> = Vec::new();
        for row in self.rows.iter().filter(|row| row.tally.percent().is_none()) {
            remarks.extend(row.tally.failure().map(|failure| (&*row.attempt, failure)));
        }
        for Attempt { source, doubts, .. } in &self.pupil.attempts {
            remarks.extend(doubts.iter().map(|doubt| (&**source, doubt.clone())));
        }
        for file in self.pupil.unused.iter().filter(|file| may_hide_a_mark(file, plans, marks)) {
            remarks.push((&file.path, file.why.to_string()));
        }
        self.note_files("", remarks);
    }

    /// Files of which the same is said are named together.
    fn note_files(&mut self, opening: &str, remarks: Vec<(&'a Path, String)>) {
        let (mut sentences, mut more): (Vec<(Vec<&Path>, String)>, usize) = Default::default();
        for (file, words) in remarks {
            let file = self.own_name_of(file);
            match sentences.iter().position(|(_, earlier)| *earlier == words) {
                Some(earlier) => sentences[earlier].0.push(file),
                None if sentences.len() < MOST_SENTENCES => sentences.push((vec![file], words)),
                None => more += 1,
            }
        }
        for (files, words) in sentences {
            self.notes.push(format!("{opening}{}: {words}", list(&files, ", ")));
        }
        self.notes.extend((more > 0).then(|| format!("{opening}and {more} more")));
    }

    /// What the pupil calls `file`: its path in their folder, or else its name.
    fn own_name_of<'p>(&self, file: &'p Path) -> &'p Path {
        let below = file.strip_prefix(&self.pupil.path).ok().filter(|_| file != self.pupil.path);
        below.unwrap_or(self.pupil.inner(file))
    }
}

/// Whether `file`, which was not graded, might have earned the pupil a better mark, and so needs a
/// note. A source always gets one, and so does a link that leads out. An archive gets one unless
/// the marks are full, and any other file only if a mark is missing.
fn may_hide_a_mark(file: &Unused, plans: &[Plan], marks: &[Option<usize>]) -> bool {
    let mut its_marks = plans.iter().zip(marks).filter(|(plan, _)| file.may_be_for(&plan.task));
    match file.why {
        _ if file.why.is_clutter() => its_marks.any(|(_, mark)| mark.is_none()),
        Why::Archive | Why::ArchiveBesideSources => its_marks.any(|(_, mark)| *mark != Some(100)),
        _ => true,
    }
}
