//! The files of `--csv` and `--marks`, and what they may replace.

use super::class::{Row, Spreadsheet};
use super::{cells, marks, notes};
use crate::find::folder::identity;
use crate::find::kind::{check_attempt, ends_in};
use crate::find::Work;
use crate::options::Options;
use crate::tasks::Named;
use crate::{cannot, read, say, store, Result};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub struct Sheets<'a> {
    csv: Option<Spreadsheet<'a>>,
    marks: Option<&'a Path>,
    separator: char,
    tasks: &'a [Named],
}

impl<'a> Sheets<'a> {
    /// If either file is refused, neither has been touched.
    pub fn open(options: &'a Options, separator: char, work: &Work) -> Result<Sheets<'a>> {
        let (csv, marks) = (options.path("--csv"), options.path("--marks"));
        if let Some(marks) = marks {
            if csv.is_some_and(|csv| is_same_file(csv, marks)) {
                return Err("--csv and --marks need a file each".into());
            }
            check_replaceable(marks, &to_keep(marks, work))?;
            store::check_writable(marks)?;
        }
        let create = |path| Spreadsheet::create(path, separator, &to_keep(path, work));
        Ok(Sheets { csv: csv.map(create).transpose()?, marks, separator, tasks: &options.tasks })
    }

    pub fn add(&mut self, row: &Row) -> Result<()> {
        self.csv.as_mut().map_or(Ok(()), |csv| csv.add(row))
    }

    /// Marks are final, so only a run that has reached its end writes them.
    pub fn finish(self, work: &Work, rows: &[Row]) -> Result<()> {
        let Some(path) = self.marks else { return Ok(()) };
        store::replace(path, marks::contents(work, rows, self.separator).as_bytes())?;
        for note in work.classes.iter().filter_map(|class| notes::layout(class, self.tasks)) {
            say(format!("note: {note}"))?;
        }
        Ok(())
    }
}

/// The files and folders that a sheet at `path` must leave alone: the tests, and all that was
/// handed in. An earlier sheet was not, and nor was a loose `.csv`.
fn to_keep(path: &Path, work: &Work) -> Vec<PathBuf> {
    let mut kept = work.files.clone();
    if is_a_sheet(path) {
        return kept;
    }
    for class in &work.classes {
        kept.extend(class.pupils.iter().map(|pupil| pupil.path.clone()));
        for (file, _) in &class.skipped {
            if file.parent() != Some(&class.top) || !ends_in(file, &["csv"]) {
                kept.push(file.clone());
            }
        }
    }
    kept
}

/// Whether it opens with the first heading of either sheet.
fn is_a_sheet(path: &Path) -> bool {
    // A pipe might never end.
    let bytes = if path.is_file() { read(path).unwrap_or_default() } else { Vec::new() };
    let Some(rest) = bytes.strip_prefix(cells::START.as_bytes()) else { return false };
    let first_cell = rest.split(|byte| b",;".contains(byte)).next();
    matches!(first_cell, Some(b"attempt" | b"pupil"))
}

/// Refuses to replace a program, or a file that is or lies in one of `kept`, by whatever name.
pub fn check_replaceable(path: &Path, kept: &[PathBuf]) -> Result<()> {
    let Some(old) = path.canonicalize().ok().filter(|old| old.is_file()) else { return Ok(()) };
    let around: HashSet<(u64, u64)> = old.ancestors().filter_map(identity).collect();
    let is_kept = kept.iter().filter_map(|file| identity(file)).any(|file| around.contains(&file));
    if is_kept || check_attempt(&old).is_ok() {
        return Err(cannot("write", path)("it is an attempt or a test, or was handed in"));
    }
    Ok(())
}

/// Whether the two paths lead to one file, which need not exist yet.
fn is_same_file(one: &Path, other: &Path) -> bool {
    let place = |path: &Path| identity(&Path::new(".").join(path).with_file_name(""));
    match (identity(one), identity(other)) {
        (None, None) => place(one) == place(other) && one.file_name() == other.file_name(),
        (one, other) => one == other,
    }
}
