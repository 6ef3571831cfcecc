//! A row for each attempt: on the screen, and in a file for a spreadsheet.

use super::Tally;
use crate::find::kind::check_attempt;
use crate::text::show;
use crate::{cannot, say, Result};
use std::collections::HashSet;
use std::fs::File;
use std::io::Write;
use std::os::unix::fs::MetadataExt;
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
    separator: String,
}

impl<'a> Spreadsheet<'a> {
    /// It replaces no program, and none of the `kept` files, by whatever name or link.
    pub fn create(path: &'a Path, separator: char, kept: &[PathBuf]) -> Result<Spreadsheet<'a>> {
        let identity = |path: &Path| path.metadata().ok().map(|file| (file.dev(), file.ino()));
        if let Ok(old) = path.canonicalize() {
            let own = identity(&old);
            if old.is_file() && check_attempt(&old).is_ok()
                || kept.iter().any(|file| identity(file) == own)
            {
                return Err(cannot("write", path)("it is an attempt or a test"));
            }
        }
        let mut file = File::create(path).map_err(cannot("write", path))?;
        let separator = separator.to_string();
        // Excel takes a file for UTF-8 only if it opens with a byte order mark.
        write!(file, "\u{feff}{}\r\n", HEADINGS.join(&separator)).map_err(cannot("write", path))?;
        Ok(Spreadsheet { path, file, separator })
    }

    pub fn add(&mut self, Row { attempt, task, tally }: &Row) -> Result<()> {
        let ((passed, total), (earned, possible)) = (tally.passed().unzip(), tally.score().unzip());
        let cells = [
            text(&attempt.to_str().map_or(show(attempt), String::from)),
            text(task),
            number(passed),
            number(total),
            number(earned),
            text(tally.first_failure.as_deref().unwrap_or("")),
            number(tally.slowest.map(|time| time.as_millis())),
            number(possible),
        ];
        let line = cells.join(&self.separator) + "\r\n";
        self.file.write_all(line.as_bytes()).map_err(cannot("write", self.path))
    }
}

fn number(value: Option<impl ToString>) -> String {
    value.map_or(String::new(), |value| value.to_string())
}

/// One cell, which a spreadsheet does not take for a formula.
fn text(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    format!("\"{}{}\"", if is_formula { "'" } else { "" }, text.replace('"', "\"\""))
}
