//! Reads, writes and identifies files, with errors that name them.

use crate::basics::text::show;
use crate::Result;
use std::fmt::Display;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// Makes an error for `map_err`, which says what could not be done to `path`.
pub fn cannot<'a, E: Display>(verb: &'a str, path: &'a Path) -> impl Fn(E) -> String + 'a {
    move |error| format!("cannot {verb} {}: {error}", show(path))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).map_err(cannot("read", path))
}

/// Makes the file's folder too.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(cannot("create", folder))?;
    fs::write(path, contents).map_err(cannot("write", path))
}

/// Where `path` leads, or else `path` itself.
pub fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or(path.into())
}

/// Where `path` leads, or would lead once the file is made.
pub fn place(path: &Path) -> PathBuf {
    if let Ok(file) = path.canonicalize() {
        return file;
    }
    let folder = real(&Path::new(".").join(path).with_file_name(""));
    folder.join(path.file_name().unwrap_or_default())
}

/// The absolute `path`, as it is reached from the current folder if it lies below that.
pub fn from_here(path: &Path) -> &Path {
    path.strip_prefix(env::current_dir().unwrap_or_default()).unwrap_or(path)
}

/// What all the names and links of a file share.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Identity {
    device: u64,
    number: u64,
}

pub fn identity(path: &Path) -> Option<Identity> {
    let file = path.metadata().ok()?;
    Some(Identity { device: file.dev(), number: file.ino() })
}

/// What all the paths to a file share, even before it is made.
#[derive(PartialEq)]
pub enum Target {
    Existing(Identity),
    ToBeMade(PathBuf),
}

pub fn target(path: &Path) -> Target {
    match identity(path) {
        Some(file) => Target::Existing(file),
        None => Target::ToBeMade(place(path)),
    }
}
