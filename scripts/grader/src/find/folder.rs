//! Lists the files in and below a folder.

use crate::tasks::Named;
use crate::text::show;
use crate::{cannot, say, Result};
use std::fs;
use std::path::{Path, PathBuf};

pub const OTHER_TASK: &str = "it is named after another task";
const ARCHIVES: [&str; 8] = ["zip", "tar", "gz", "tgz", "bz2", "xz", "7z", "rar"];
const UNPACK: &str = "it is an archive; unpack it first";

/// Files that are not graded, and why not.
#[derive(Clone, Default)]
pub struct LeftOut(Vec<(PathBuf, String)>);

impl LeftOut {
    pub fn add(&mut self, path: PathBuf, why: &str) {
        self.0.push((path, why.into()));
    }

    pub fn append(&mut self, more: LeftOut) {
        self.0.extend(more.0);
    }

    /// A line for each file.
    pub fn lines(&self) -> String {
        self.0.iter().map(|(path, why)| format!("\nnot graded: {}: {why}", show(path))).collect()
    }

    pub fn report(&self) -> Result<()> {
        self.lines().lines().skip(1).try_for_each(say)
    }
}

pub fn refuse_archive(path: &Path) -> Result<()> {
    if is_archive(path) && path.is_file() {
        return Err(cannot("use", path)(UNPACK));
    }
    Ok(())
}

/// The paths from `folder` to its files, in natural order, with a folder's own files before those
/// of its subfolders. Hidden files and READMEs are passed over.
pub fn files(folder: &Path, left_out: &mut LeftOut) -> Result<Vec<PathBuf>> {
    refuse_archive(folder)?;
    let mut files = Vec::new();
    visit(folder, Path::new(""), &mut files, left_out)?;
    Ok(files)
}

fn visit(top: &Path, inner: &Path, files: &mut Vec<PathBuf>, left_out: &mut LeftOut) -> Result<()> {
    let folder: PathBuf = top.iter().chain(inner).collect();
    let entries = fs::read_dir(&folder)
        .and_then(|entries| entries.map(|entry| Ok(entry?.file_name())).collect());
    let mut names: Vec<_> = entries.map_err(cannot("read the folder", &folder))?;
    names.sort_by_cached_key(|name| {
        (folder.join(name).is_dir(), natural_key(&name.to_string_lossy()), name.clone())
    });
    let is_open = |path: &Path| {
        inner.ancestors().any(|open| top.join(open).canonicalize().ok() == path.canonicalize().ok())
    };
    for name in names {
        let (path, lower) = (folder.join(&name), name.to_string_lossy().to_lowercase());
        if lower.starts_with('.') || ["readme", "readme.md", "readme.txt"].contains(&&*lower) {
            continue;
        } else if !path.is_dir() && is_archive(&path) {
            left_out.add(path, UNPACK);
        } else if !path.is_dir() {
            files.push(inner.join(name));
        } else if is_open(&path) {
            left_out.add(path, "it links to a folder that holds it");
        } else if visit(top, &inner.join(name), files, left_out).is_err() {
            left_out.add(path, "the folder cannot be read");
        }
    }
    Ok(())
}

fn is_archive(path: &Path) -> bool {
    path.extension().is_some_and(|end| ARCHIVES.iter().any(|kind| end.eq_ignore_ascii_case(kind)))
}

/// `name` in lower case with each number padded to one width, so that 2 sorts before 10.
fn natural_key(name: &str) -> String {
    let pad = |piece: &str| {
        let digits = piece.trim_end_matches(|letter: char| !letter.is_ascii_digit());
        let width = if digits.is_empty() { 0 } else { 24 };
        format!("{digits:0>width$}{}", piece[digits.len()..].to_lowercase())
    };
    name.split_inclusive(|letter: char| !letter.is_ascii_digit()).map(pad).collect()
}

/// The built-in task that `path`, its folder or the folder above that is named after.
pub fn named_after(path: &Path) -> Option<Named> {
    let path = path.canonicalize().unwrap_or(path.into());
    path.iter().rev().take(3).find_map(|part| Named::in_path(part.as_ref(), &[]))
}
