//! The files of `--csv` and `--marks`, and what they may replace.

use super::cells::{SEPARATORS, START};
use super::{attempts, marks, notes, Row};
use crate::find::kind::{check_attempt, ends_in};
use crate::find::Work;
use crate::options::Options;
use crate::tasks::Named;
use crate::{cannot, identity, read, real, say, store, Result};
use std::collections::HashSet;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

pub struct Sheets<'a> {
    /// Rows are added as they come, so an interrupted run keeps them.
    csv: Option<(&'a Path, File)>,
    marks: Option<&'a Path>,
    separator: char,
    tasks: &'a [Named],
}

impl<'a> Sheets<'a> {
    /// If either file is refused, neither has been touched.
    pub fn open(options: &'a Options, separator: char, work: &Work) -> Result<Sheets<'a>> {
        let (csv, marks) = (options.path("--csv"), options.path("--marks"));
        if csv.zip(marks).is_some_and(|(csv, marks)| is_same_file(csv, marks)) {
            return Err("--csv and --marks need a file each".into());
        }
        for path in [csv, marks].into_iter().flatten() {
            check_replaceable(path, work)?;
        }
        marks.map(store::check_writable).transpose()?;
        let mut sheets = Sheets { csv: None, marks, separator, tasks: &options.tasks };
        if let Some(path) = csv {
            sheets.csv = Some((path, store::create(path, !is_ours(path))?));
        }
        sheets.add_to_csv(&attempts::headings(separator)).map(|()| sheets)
    }

    pub fn add(&mut self, row: &Row) -> Result<()> {
        self.add_to_csv(&attempts::line_of(row, self.separator))
    }

    fn add_to_csv(&mut self, line: &str) -> Result<()> {
        let Some((path, file)) = &mut self.csv else { return Ok(()) };
        file.write_all(line.as_bytes()).map_err(cannot("write", path))
    }

    /// Marks are final, so only a run that has reached its end writes them.
    pub fn finish(self, work: &Work, rows: &[Row]) -> Result<()> {
        let Some(path) = self.marks else { return Ok(()) };
        let contents = marks::contents(work, rows, self.separator);
        store::replace(path, contents.as_bytes(), !is_ours(path))?;
        for note in work.classes.iter().filter_map(|class| notes::layout(class, self.tasks)) {
            say(format!("note: {note}"))?;
        }
        Ok(())
    }
}

/// Whether nothing is lost if it is written over.
fn is_ours(path: &Path) -> bool {
    path.metadata().is_ok_and(|file| file.len() == 0) || is_a_sheet(path)
}

/// Whether it has just the headings of either sheet.
fn is_a_sheet(path: &Path) -> bool {
    // A pipe might never end.
    let bytes = if path.is_file() { read(path).unwrap_or_default() } else { Vec::new() };
    let text = String::from_utf8_lossy(&bytes);
    let first_line = text.strip_prefix(START).and_then(|rest| rest.lines().next());
    let cells: Vec<&str> = first_line.unwrap_or_default().split(SEPARATORS).collect();
    cells == attempts::HEADINGS || cells[0] == marks::FIRST && cells.ends_with(&marks::LAST)
}

/// Refuses a program, a test, what was handed in and any place in a pupil's folder, by whatever name
/// or link. A loose `.csv` was not handed in, and nor was a loose sheet of ours.
fn check_replaceable(path: &Path, work: &Work) -> Result<()> {
    if store::stream(path).is_some() || path.is_dir() {
        return Ok(());
    }
    let is_sheet = is_a_sheet(path);
    let mut kept: Vec<&PathBuf> = work.files.iter().filter(|file| !file.is_dir()).collect();
    for class in &work.classes {
        let pupils = class.pupils.iter().filter(|pupil| pupil.is_folder || !is_sheet);
        kept.extend(pupils.map(|pupil| &pupil.path));
        for (file, _) in &class.skipped {
            let is_loose = file.parent() == Some(&class.top);
            if !(file.is_dir() || is_loose && (is_sheet || ends_in(file, &["csv"]))) {
                kept.push(file);
            }
        }
    }
    let file = place_of(path);
    let around: HashSet<(u64, u64)> = file.ancestors().filter_map(identity).collect();
    let is_kept = kept.iter().filter_map(|one| identity(one)).any(|one| around.contains(&one));
    if is_kept || file.is_file() && check_attempt(&file).is_ok() {
        let why = "it is an attempt or a test, or lies with what was handed in";
        return Err(cannot("write", path)(why));
    }
    Ok(())
}

/// Whether the two paths lead to one file, which need not exist yet.
fn is_same_file(one: &Path, other: &Path) -> bool {
    place_of(one) == place_of(other)
        || identity(one).is_some_and(|one| identity(other) == Some(one))
}

/// Where `path` leads, or where a new file of that name would be.
fn place_of(path: &Path) -> PathBuf {
    let folder = real(&Path::new(".").join(path).with_file_name(""));
    path.canonicalize().unwrap_or(folder.join(path.file_name().unwrap_or_default()))
}
