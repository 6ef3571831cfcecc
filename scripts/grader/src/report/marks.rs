//! The sheet of `--marks`: one row for each pupil, with a reason beside every lost mark.

use super::cells::{line, name_of, number, plain_text, START};
use super::notes;
use crate::basics::text::natural_key;
use crate::find::class::pupil::Pupil;
use crate::find::Work;
use crate::judge::mark::{records, Record};
use crate::judge::tally::Row;
use std::path::Path;

/// The headings before the tasks', and after them.
pub const FIRST: &str = "pupil";
pub const LAST: [&str; 2] = ["total", "notes"];

/// The whole file, for a run whose tasks are named and whose attempts have given `rows`.
pub fn contents(work: &Work, rows: &[Row], separator: char) -> String {
    let mut headings: Vec<String> = vec![FIRST.into()];
    headings.extend(work.plans.iter().map(|plan| plain_text(&plan.task.name)));
    headings.extend(LAST.map(String::from));
    let mut contents = START.to_string() + &line(&headings, separator);

    for record in in_order(work, records(work, rows)) {
        let mut cells = vec![plain_text(&name_of(name(work, record.pupil)))];
        for standing in &record.standings {
            cells.push(number(standing.mark.percent()));
        }
        cells.push(number(record.total()));
        cells.push(plain_text(&notes::on(&record).join(" | ")));
        contents += &line(&cells, separator);
    }
    contents
}

/// Each pupil's record once, in the order of their names.
fn in_order<'a>(work: &Work, mut records: Vec<Record<'a>>) -> Vec<Record<'a>> {
    records.sort_by_cached_key(|record| {
        let name = name(work, record.pupil);
        (natural_key(&name.to_string_lossy()), name)
    });
    records.dedup_by_key(|record| name(work, record.pupil));
    records
}

/// With several classes, a name is a path, as each may have an Anna.
fn name<'p>(work: &Work, pupil: &'p Pupil) -> &'p Path {
    if work.classes.len() > 1 {
        return &pupil.path;
    }
    pupil.inner(&pupil.path)
}
