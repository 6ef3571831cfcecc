//! A row for each attempt: on the screen, and in a file for a spreadsheet.

use super::cells::{line, name_of, number, text, START};
use super::sheets::check_replaceable;
use super::Tally;
use crate::text::show;
use crate::{cannot, say, Result};
use std::collections::HashSet;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

/// Times are whole numbers, as a Greek Excel reads a decimal point as a separator of thousands.
const HEADINGS: [&str; 8] =
    ["attempt", "task", "passed", "cases", "score", "first failure", "slowest (ms)", "top score"];

pub struct Row {
    pub attempt: PathBuf,
    /// It is empty if the task is not known.
    pub task: String,
    pub tally: Tally,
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
            tally.score().map(|(earned, possible)| format!("{earned}/{possible}")),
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

/// The file of `--csv`. Rows are added as they come, so an interrupted run keeps its marks.
pub struct Spreadsheet<'a> {
    path: &'a Path,
    file: File,
    separator: char,
}

impl<'a> Spreadsheet<'a> {
    /// It replaces no program, and none of the `kept` files, by whatever name or link.
    pub fn create(path: &'a Path, separator: char, kept: &[PathBuf]) -> Result<Spreadsheet<'a>> {
        check_replaceable(path, kept)?;
        let mut file = File::create(path).map_err(cannot("write", path))?;
        let headings = line(&HEADINGS.map(String::from), separator);
        write!(file, "{START}{headings}").map_err(cannot("write", path))?;
        Ok(Spreadsheet { path, file, separator })
    }

    pub fn add(&mut self, Row { attempt, task, tally }: &Row) -> Result<()> {
        let ((passed, total), (earned, possible)) = (tally.passed().unzip(), tally.score().unzip());
        let cells = [
            text(&name_of(attempt)),
            text(task),
            number(passed),
            number(total),
            number(earned),
            text(tally.first_failure.as_deref().unwrap_or("")),
            number(tally.slowest.map(|time| time.as_millis())),
            number(possible),
        ];
        self.file
            .write_all(line(&cells, self.separator).as_bytes())
            .map_err(cannot("write", self.path))
    }
}
