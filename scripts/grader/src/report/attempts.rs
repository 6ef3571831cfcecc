//! A row for each attempt: on the screen, and in a file for a spreadsheet.

use super::cells::{line, name_of, number, text};
use super::wording::first_failure;
use crate::basics::text::{say, show};
use crate::find::class::pupil::{Absence, Pupil};
use crate::find::{Unplanned, Work};
use crate::judge::score::whole;
use crate::judge::tally::{Outcome, Row, Tally};
use crate::model::tasks::Task;
use crate::Result;
use std::collections::HashSet;
use std::{path::Path, slice};

/// Times are whole numbers, as a Greek Excel reads a decimal point as a separator of thousands.
pub const HEADINGS: [&str; 8] =
    ["attempt", "task", "passed", "cases", "score", "first failure", "slowest (ms)", "top score"];

/// The rows of what no plan holds: the pupils' missing attempts, and those with no task or tests.
pub fn ungraded_rows(work: &Work, named: &[Task]) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    let has_several_tasks = work.plans.len() > 1;
    for pupil in work.classes.iter().flat_map(|class| &class.pupils) {
        if pupil.is_folder {
            for task in expected_of(pupil, named) {
                let Some(absence) = pupil.absence(task) else { continue };
                let task_to_name = if has_several_tasks { task } else { None };
                rows.push(ungraded(&pupil.path, task, &cause(pupil, absence, task_to_name)));
            }
        } else if let [file] = &pupil.unused[..] {
            let task = match named {
                [only] => Some(only),
                _ => file.named_after.as_ref(),
            };
            rows.push(ungraded(&pupil.path, task, &file.why.to_string()));
        }
    }
    for Unplanned { source, error } in &work.unplanned {
        rows.push(ungraded(source, None, error));
    }
    rows
}

/// The tasks at which `pupil` should have an attempt. With none named, `None` stands for any.
fn expected_of<'t>(pupil: &Pupil, named: &'t [Task]) -> Vec<Option<&'t Task>> {
    if named.is_empty() {
        return vec![None];
    }
    // A folder that bears a task's name is expected to hold only that task.
    let expected = pupil.task_of_its_name(named).map_or(named, slice::from_ref);
    expected.iter().map(Some).collect()
}

fn ungraded(attempt: &Path, task: Option<&Task>, cause: &str) -> Row {
    let task = task.map(|task| task.name.clone());
    Row { attempt: attempt.into(), task, outcome: Outcome::not_graded(cause) }
}

fn cause(pupil: &Pupil, absence: Absence, task: Option<&Task>) -> String {
    let for_task = task.map_or(String::new(), |task| format!(" for {}", task.name));
    let name = |file: &Path| show(pupil.inner(file));
    match absence {
        Absence::Unusable(file) => format!("{}: {}", name(&file.path), file.why),
        Absence::NotHandedIn { archive } => {
            let unless = archive.map(|file| format!(", unless it is in {}", name(file)));
            format!("the folder holds no attempt{for_task}{}", unless.unwrap_or_default())
        }
    }
}

/// The task has a column only if there are several.
pub fn print_table(rows: &[Row]) -> Result<()> {
    let headings = ["attempt", "passed", "score", "first failure", "slowest", "task"];
    let mut lines = vec![headings.map(String::from)];
    let mut tasks: HashSet<&String> = HashSet::new();
    for Row { attempt, task, outcome } in rows {
        tasks.extend(task);
        let tally = outcome.tally();
        let score = tally.and_then(Tally::score);
        let slowest = tally.and_then(|tally| tally.slowest);
        let cells = [
            Some(show(attempt)),
            tally.map(|tally| format!("{}/{}", tally.passed(), tally.total)),
            score.map(|score| format!("{}/{}", whole(score.earned), score.possible)),
            first_failure(outcome),
            slowest.map(|time| format!("{:.3} s", time.as_secs_f64())),
            task.clone(),
        ];
        lines.push(cells.map(|cell| cell.unwrap_or("-".into())));
    }
    let columns = if tasks.len() > 1 { headings.len() } else { headings.len() - 1 };
    let width = |column: usize| lines.iter().map(|line| line[column].chars().count()).max();
    let widths: Vec<usize> = (0..columns).flat_map(width).collect();
    for line in &lines {
        let cells: Vec<String> =
            line.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}")).collect();
        say(cells.join("  ").trim_end())?;
    }
    Ok(())
}

/// The line of the sheet for `row`.
pub fn line_of(row: &Row, separator: char) -> String {
    let tally = row.outcome.tally();
    let score = tally.and_then(Tally::score);
    let slowest = tally.and_then(|tally| tally.slowest);
    let cells = [
        text(&name_of(&row.attempt)),
        text(row.task.as_deref().unwrap_or_default()),
        number(tally.map(Tally::passed)),
        number(tally.map(|tally| tally.total)),
        number(score.map(|score| whole(score.earned))),
        text(&first_failure(&row.outcome).unwrap_or_default()),
        number(slowest.map(|time| time.as_millis())),
        number(score.map(|score| score.possible)),
    ];
    line(&cells, separator)
}
