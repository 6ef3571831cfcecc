//! Writes files among the user's own: whole or not at all, and with no file of theirs lost.

use crate::plan::Data;
use crate::text::show;
use crate::{cannot, say, Result};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process;

/// A file that is written under a hidden name, and goes unless it is put in its place.
struct Draft<'a> {
    hidden: PathBuf,
    place: &'a Path,
}

/// Both files are written before either gets its name, so a disk that fills leaves no half test.
pub fn save_test(input: &Path, answer: &Path, data: &Data) -> Result<()> {
    let folder = input.with_file_name("");
    fs::create_dir_all(&folder).map_err(cannot("create", &folder))?;
    let mut drafts: Vec<Draft> = Vec::new();
    for (place, contents) in [(answer, &data.answer), (input, &data.input)] {
        if !fs::read(place).is_ok_and(|old| old == *contents) {
            drafts.push(Draft::write(place, drafts.len(), contents)?);
        }
    }
    let mut copies: Vec<(&Path, PathBuf)> = Vec::new();
    for draft in &drafts {
        if draft.place.is_file() {
            copies.push((draft.place, keep_a_copy(draft.place)?));
        }
        draft.put_in_place()?;
    }
    // Printing can fail, so it waits until the test is whole.
    for (place, copy) in copies {
        say(format!("note: {} differed, and is kept as {}", show(place), show(&copy)))?;
    }
    Ok(())
}

/// Fails now if `replace` would later, and changes nothing.
pub fn check_writable(path: &Path) -> Result<()> {
    if path.is_dir() || path.is_file() {
        File::options().append(true).open(path).map_err(cannot("write", path))?;
    }
    match ordinary_file(path) {
        Some(file) => Draft::write(&file, 0, b"").map(drop),
        None => Ok(()),
    }
}

/// An older file stays until the new one is whole, and hands on its permissions.
pub fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    let Some(file) = ordinary_file(path) else {
        return fs::write(path, contents).map_err(cannot("write", path));
    };
    let draft = Draft::write(&file, 0, contents)?;
    if let Ok(old) = file.metadata() {
        // A memory stick has none to set.
        let _ = fs::set_permissions(&draft.hidden, old.permissions());
    }
    draft.put_in_place()
}

/// The file that `path` leads to, or would be. A device, a pipe or a link must not be renamed over.
fn ordinary_file(path: &Path) -> Option<PathBuf> {
    if path.symlink_metadata().is_err() {
        return Some(path.into());
    }
    path.canonicalize().ok().filter(|file| file.is_file())
}

/// Renames `path` to `NAME.bak`, or else to `NAME.2.bak` and so on.
fn keep_a_copy(path: &Path) -> Result<PathBuf> {
    let ending = path.extension().unwrap_or_default().to_string_lossy();
    let (mut copy, mut count) = (path.with_extension(format!("{ending}.bak")), 1);
    while copy.symlink_metadata().is_ok() {
        count += 1;
        copy = path.with_extension(format!("{ending}.{count}.bak"));
    }
    fs::rename(path, &copy).map_err(cannot("keep a copy of", path))?;
    Ok(copy)
}

impl<'a> Draft<'a> {
    /// Drafts that exist at one time need different `number`s.
    fn write(place: &'a Path, number: usize, contents: &[u8]) -> Result<Draft<'a>> {
        let hidden = place.with_file_name(format!(".draft-{}-{number}", process::id()));
        let draft = Draft { hidden, place };
        fs::write(&draft.hidden, contents).map_err(cannot("write", place))?;
        Ok(draft)
    }

    fn put_in_place(&self) -> Result<()> {
        fs::rename(&self.hidden, self.place).map_err(cannot("write", self.place))
    }
}

impl Drop for Draft<'_> {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.hidden);
    }
}
