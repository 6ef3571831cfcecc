//! The files of `--csv` and `--marks`, and what they may replace.

use super::cells::{line, START};
use super::{attempts, marks};
use crate::basics::files::{cannot, identity, place, read, target, Identity};
use crate::basics::store;
use crate::basics::text::say;
use crate::cli::judge::{SheetFiles, SEPARATORS};
use crate::find::kind::{check_attempt, ends_in};
use crate::find::Work;
use crate::judge::tally::Row;
use crate::model::skipped::Skipped;
use crate::model::tasks::Task;
use crate::Result;
use std::collections::HashSet;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

pub struct Sheets<'a> {
    files: &'a SheetFiles,
    /// Rows are added as they come, so an interrupted run keeps them.
    csv: Option<OpenFile<'a>>,
}

struct OpenFile<'a> {
    path: &'a Path,
    file: File,
}

impl<'a> Sheets<'a> {
    /// If either file is refused, neither has been touched.
    pub fn open(files: &'a SheetFiles, work: &Work) -> Result<Sheets<'a>> {
        if let (Some(csv), Some(marks)) = (&files.csv, &files.marks) {
            if target(csv) == target(marks) {
                return Err("--csv and --marks need a file each".into());
            }
        }
        for path in files.paths() {
            check_replaceable(path, work)?;
        }
        if let Some(marks) = &files.marks {
            store::check_writable(marks)?;
        }
        let mut sheets = Sheets { files, csv: None };
        if let Some(path) = &files.csv {
            // To empty a file keeps a copy. An earlier sheet gets none, as its times always differ.
            if headings_of(path) != attempts::HEADINGS && store::ordinary_file(path).is_some() {
                store::replace(path, b"")?;
            }
            sheets.csv = Some(OpenFile { path, file: store::open(path)? });
        }
        let headings = line(&attempts::HEADINGS.map(String::from), files.separator);
        sheets.add_to_csv(&format!("{START}{headings}"))?;
        Ok(sheets)
    }

    pub fn add(&mut self, row: &Row) -> Result<()> {
        self.add_to_csv(&attempts::line_of(row, self.files.separator))
    }

    fn add_to_csv(&mut self, line: &str) -> Result<()> {
        let Some(OpenFile { path, file }) = &mut self.csv else { return Ok(()) };
        file.write_all(line.as_bytes()).map_err(cannot("write", path))
    }

    /// Marks are final, so only a run that has reached its end writes them.
    pub fn finish(self, work: &Work, tasks: &[Task], rows: &[Row]) -> Result<()> {
        let Some(path) = &self.files.marks else { return Ok(()) };
        let contents = marks::contents(work, rows, self.files.separator);
        store::replace(path, contents.as_bytes())?;
        for note in work.classes.iter().filter_map(|class| class.doubt_about_its_layout(tasks)) {
            say(format!("note: {note}"))?;
        }
        Ok(())
    }
}

/// The cells of the file's first line, if it opens as our sheets do.
fn headings_of(path: &Path) -> Vec<String> {
    // A pipe might never end.
    let bytes = if path.is_file() { read(path).unwrap_or_default() } else { Vec::new() };
    let text = String::from_utf8_lossy(&bytes);
    let first_line = text.strip_prefix(START).and_then(|rest| rest.lines().next());
    first_line.unwrap_or_default().split(SEPARATORS).map(String::from).collect()
}

/// Whether it has just the headings of either sheet.
fn is_a_sheet(path: &Path) -> bool {
    let cells = headings_of(path);
    cells == attempts::HEADINGS
        || (cells[0] == marks::FIRST && cells.ends_with(&marks::LAST.map(String::from)))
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
        for Skipped { path: file, .. } in &class.skipped {
            let is_loose = file.parent() == Some(&class.top);
            let is_the_teachers = is_loose && (is_sheet || ends_in(file, &["csv"]));
            if !file.is_dir() && !is_the_teachers {
                kept.push(file);
            }
        }
    }
    let file = place(path);
    let around: HashSet<Identity> = file.ancestors().filter_map(identity).collect();
    let is_kept = kept.iter().filter_map(|one| identity(one)).any(|one| around.contains(&one));
    if is_kept || (file.is_file() && check_attempt(&file).is_ok()) {
        let why = "it is an attempt or a test, or lies with what was handed in";
        return Err(cannot("write", path)(why));
    }
    Ok(())
}
