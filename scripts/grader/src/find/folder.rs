//! Lists the files in and below a folder.

use super::kind::{is_hidden, Why};
use crate::text::show;
use crate::{cannot, Result};
use std::ffi::OsString;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

/// A file or a folder that is not graded, and why not.
pub type Skipped = (PathBuf, Why);
/// Says why a path is to be skipped, if it is.
type Check = fn(&Path) -> Result<(), Why>;

pub fn line((path, why): &Skipped) -> String {
    format!("not graded: {}: {why}", show(path))
}

/// A new line for each, to go below an error.
pub fn lines(skipped: &[Skipped]) -> String {
    skipped.iter().map(|file| format!("\n{}", line(file))).collect::<Vec<String>>().concat()
}

/// Where `path` leads, or else `path` itself.
pub fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or(path.into())
}

/// It is the same for every name and link of one file.
pub fn identity(path: &Path) -> Option<(u64, u64)> {
    path.metadata().ok().map(|file| (file.dev(), file.ino()))
}

#[derive(Default)]
pub struct Listing {
    pub top: PathBuf,
    /// In natural order, with a folder's own files before those of its subfolders.
    pub files: Vec<PathBuf>,
    /// The folders directly inside `top`.
    pub folders: Vec<PathBuf>,
    pub skipped: Vec<Skipped>,
}

impl Listing {
    /// All below `top` that is not hidden. What fails `check` is skipped.
    pub fn of(top: &Path, check: Check) -> Result<Listing> {
        let mut listing = Listing { top: top.into(), ..Listing::default() };
        listing.visit(top, check).map(|()| listing)
    }

    /// The part of `path` below `top`.
    pub fn inner<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.top).unwrap_or(path)
    }

    /// The file or folder directly inside `top` that is `path`, or holds it.
    pub fn entry_of(&self, path: &Path) -> PathBuf {
        self.inner(path).iter().next().map_or(self.top.clone(), |name| self.top.join(name))
    }

    fn visit(&mut self, folder: &Path, check: Check) -> Result<()> {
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
                Ok(()) if path.is_dir() => self.visit(&path, check).map_err(Why::Other),
                checked => checked.map(|()| self.files.push(path.clone())),
            };
            self.skipped.extend(outcome.err().map(|why| (path, why)));
        }
        Ok(())
    }
}

/// `name` in lower case with each number padded to one width, so that 2 sorts before 10.
pub fn natural_key(name: &str) -> String {
    let pad = |piece: &str| {
        let digits = piece.trim_end_matches(|letter: char| !letter.is_ascii_digit());
        let width = if digits.is_empty() { 0 } else { 24 };
        format!("{digits:0>width$}{}", piece[digits.len()..].to_lowercase())
    };
    name.split_inclusive(|letter: char| !letter.is_ascii_digit()).map(pad).collect()
}
