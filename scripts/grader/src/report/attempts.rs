//! A row for each attempt: on the screen, and in a file for a spreadsheet.

use super::cells::{line, name_of, number, text};
use super::{Row, Tally};
use crate::basics::text::{list, say, show};
use crate::find::class::pupil::{Absence, Pupil};
use crate::find::Work;
use crate::judge::score::whole;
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
    let mut add = |attempt: &Path, task: Option<&Task>, cause: &str| {
        let task = task.map_or(String::new(), |task| task.name.clone());
        rows.push(Row { attempt: attempt.into(), task, tally: Tally::not_graded(cause) });
    };
    for pupil in work.classes.iter().flat_map(|class| &class.pupils) {
        if pupil.is_folder {
            // A folder that bears a task's name is expected to hold only that task.
            let expected = pupil.task_of_its_name(named).map_or(named, slice::from_ref);
            for task in expected.iter().map(Some).chain(named.is_empty().then_some(None)) {
                if let Some(absence) = pupil.absence(task) {
                    let in_words = task.filter(|_| work.plans.len() > 1);
                    add(&pupil.path, task, &cause(pupil, absence, in_words));
                }
            }
        } else if let [file] = &pupil.unused[..] {
            let only = named.first().filter(|_| work.plans.len() == 1);
            add(&pupil.path, only.or(file.named_after.as_ref()), &file.why.to_string());
        }
    }
    for (attempt, cause) in &work.ungraded {
        add(attempt, None, cause);
    }
    rows
}

fn cause(pupil: &Pupil, absence: Absence, task: Option<&Task>) -> String {
    let for_task = task.map_or(String::new(), |task| format!(" for {}", task.name));
    let name = |file: &Path| show(pupil.inner(file));
    match absence {
        Absence::Unplaced(files) => {
            format!("cannot tell whether {} is{for_task}", list(&files, " or "))
        }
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
    for Row { attempt, task, tally } in rows {
        let task = Some(task).filter(|task| !task.is_empty());
        tasks.extend(task);
        let cells = [
            Some(show(attempt)),
            tally.passed().map(|(passed, total)| format!("{passed}/{total}")),
            tally.score().map(|(earned, possible)| format!("{}/{possible}", whole(earned))),
            tally.first_failure.clone(),
            tally.slowest.map(|time| format!("{:.3} s", time.as_secs_f64())),
            task.cloned(),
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

pub fn line_of(Row { attempt, task, tally }: &Row, separator: char) -> String {
    let ((passed, total), (earned, possible)) = (tally.passed().unzip(), tally.score().unzip());
    let cells = [
        text(&name_of(attempt)),
        text(task),
        number(passed),
        number(total),
        number(earned.map(whole)),
        text(tally.first_failure.as_deref().unwrap_or("")),
        number(tally.slowest.map(|time| time.as_millis())),
        number(possible),
    ];
    line(&cells, separator)
}
