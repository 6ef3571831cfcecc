//! Lists the files in and below a folder.

use super::kind::is_hidden;
use crate::text::show;
use crate::{cannot, Result};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

/// A file or a folder that is not graded, and why not.
pub type LeftOut = (PathBuf, String);

pub fn line((path, why): &LeftOut) -> String {
    format!("not graded: {}: {why}", show(path))
}

/// `error`, and below it the files that may have been meant.
pub fn with_left_out(error: String, left_out: &[LeftOut]) -> String {
    left_out.iter().fold(error, |lines, file| lines + "\n" + &line(file))
}

#[derive(Default)]
pub struct Listing {
    pub top: PathBuf,
    /// In natural order, with a folder's own files before those of its subfolders.
    pub files: Vec<PathBuf>,
    /// The folders directly inside `top`.
    pub folders: Vec<PathBuf>,
    pub left_out: Vec<LeftOut>,
}

impl Listing {
    /// All below `top` that is not hidden. What fails `check` is left out.
    pub fn of(top: &Path, check: fn(&Path) -> Result<()>) -> Result<Listing> {
        let mut listing = Listing { top: top.into(), ..Listing::default() };
        listing.visit(top, check).map(|()| listing)
    }

    /// The part of `path` below `top`.
    pub fn inner<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.top).unwrap_or(path)
    }

    fn visit(&mut self, folder: &Path, check: fn(&Path) -> Result<()>) -> Result<()> {
        let mut above = folder.ancestors().skip(1).take(self.inner(folder).iter().count());
        if above.any(|open| open.canonicalize().ok() == folder.canonicalize().ok()) {
            return Err("it links to a folder that holds it".into());
        }
        let entries = fs::read_dir(folder)
            .and_then(|entries| entries.map(|entry| Ok(entry?.file_name())).collect());
        let mut names: Vec<OsString> = entries.map_err(cannot("read the folder", folder))?;
        names.sort_by_cached_key(|name| {
            (folder.join(name).is_dir(), natural_key(&name.to_string_lossy()), name.clone())
        });
        for name in names.iter().filter(|name| !is_hidden(name)) {
            let path = folder.join(name);
            if path.is_dir() && folder == self.top {
                self.folders.push(path.clone());
            }
            let outcome = match check(&path) {
                Ok(()) if path.is_dir() => self.visit(&path, check),
                checked => checked.map(|()| self.files.push(path.clone())),
            };
            self.left_out.extend(outcome.err().map(|why| (path, why)));
        }
        Ok(())
    }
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
