//! Writes files among the user's own: whole or not at all, and with no file of theirs lost.

use crate::basics::files::{cannot, identity};
use crate::basics::text::{say, show};
use crate::Result;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, stderr, stdout, Write};
use std::os::fd::AsFd;
use std::path::{Path, PathBuf};
use std::process;

/// A file that is written under a hidden name, and goes unless it is put in its place.
struct Draft<'a> {
    hidden: PathBuf,
    place: &'a Path,
}

/// All `files` are written before any gets its name, so a disk that fills leaves no half test. An
/// older file that differs hands on its permissions, and is kept as a copy.
pub fn save(files: &[(&Path, &[u8])]) -> Result<()> {
    let mut drafts: Vec<Draft> = Vec::new();
    for &(place, contents) in files {
        if !fs::read(place).is_ok_and(|old| old == contents) {
            drafts.push(Draft::write(place, drafts.len(), contents)?);
        }
    }
    let mut notes: Vec<String> = Vec::new();
    for draft in &drafts {
        notes.extend(draft.put_in_place()?);
    }
    // Printing can fail, so it waits until the test is whole.
    for note in notes {
        say(note)?;
    }
    Ok(())
}

/// Fails now if `replace` would later, and changes nothing.
pub fn check_writable(path: &Path) -> Result<()> {
    if stream(path).is_none() && (path.is_dir() || path.is_file()) {
        File::options().append(true).open(path).map_err(cannot("write", path))?;
    }
    if let Some(file) = ordinary_file(path) {
        Draft::write(&file, 0, b"")?;
    }
    Ok(())
}

/// Opens `path` to be written from its start, or a stream from where it stands.
pub fn open(path: &Path) -> Result<File> {
    stream(path).unwrap_or_else(|| File::create(path)).map_err(cannot("write", path))
}

/// Gives `path` these `contents`, as `save` does unless it is a stream or a device.
pub fn replace(path: &Path, contents: &[u8]) -> Result<()> {
    match ordinary_file(path) {
        Some(file) => save(&[(&file, contents)]),
        None => open(path)?.write_all(contents).map_err(cannot("write", path)),
    }
}

/// What the shell has opened for this run, if `path` leads there. It may be a log, to be added to.
pub fn stream(path: &Path) -> Option<io::Result<File>> {
    let wanted = identity(path)?;
    for (name, own) in [("/dev/stdout", stdout().as_fd()), ("/dev/stderr", stderr().as_fd())] {
        if identity(name.as_ref()) == Some(wanted) {
            return Some(own.try_clone_to_owned().map(File::from));
        }
    }
    let is_descriptor = path.starts_with("/dev/fd") || path.starts_with("/proc");
    if is_descriptor && path.is_file() {
        return Some(File::options().append(true).open(path));
    }
    None
}

/// The file that `path` leads to, or would be. A device, a pipe or a link must not be renamed over.
pub fn ordinary_file(path: &Path) -> Option<PathBuf> {
    let file = if path.is_symlink() { path.canonicalize().ok()? } else { path.into() };
    let is_special = stream(path).is_some() || (file.exists() && !file.is_file());
    if is_special {
        return None;
    }
    Some(file)
}

/// Renames `path` to `NAME.bak`, or else to `NAME.2.bak` and so on. Returns a note that says so.
fn keep_a_copy(path: &Path) -> Result<String> {
    let name =
        |ending: String| PathBuf::from([path.as_os_str(), ending.as_ref()].join(OsStr::new(".")));
    let mut copy = name("bak".into());
    let mut count = 1;
    while copy.symlink_metadata().is_ok() {
        count += 1;
        copy = name(format!("{count}.bak"));
    }
    fs::rename(path, &copy).map_err(cannot("keep a copy of", path))?;
    Ok(format!("note: {} differed, and is kept as {}", show(path), show(&copy)))
}

/// `path` itself, and each file of which it may be a kept copy: `a.2.bak` is one of `a.2` or of `a`.
pub fn with_originals(path: &Path) -> Vec<PathBuf> {
    let mut files: Vec<PathBuf> = vec![path.into()];
    if path.extension() == Some("bak".as_ref()) {
        let original = path.with_extension("");
        let count = original.extension().and_then(OsStr::to_str).unwrap_or_default();
        if count.parse::<u32>().is_ok() {
            files.push(original.with_extension(""));
        }
        files.push(original);
    }
    files
}

impl<'a> Draft<'a> {
    /// Drafts that exist at one time need different `number`s.
    fn write(place: &'a Path, number: usize, contents: &[u8]) -> Result<Draft<'a>> {
        let hidden = place.with_file_name(format!(".draft-{}-{number}", process::id()));
        let draft = Draft { hidden, place };
        fs::write(&draft.hidden, contents).map_err(cannot("write", place))?;
        Ok(draft)
    }

    /// A file that was there is kept unless it is empty, and a note about it is returned.
    fn put_in_place(&self) -> Result<Option<String>> {
        let mut note: Option<String> = None;
        if let Some(old) = self.place.metadata().ok().filter(fs::Metadata::is_file) {
            // A memory stick has no permissions to set.
            let _ = fs::set_permissions(&self.hidden, old.permissions());
            if old.len() > 0 {
                note = Some(keep_a_copy(self.place)?);
            }
        }
        fs::rename(&self.hidden, self.place).map_err(cannot("write", self.place))?;
        Ok(note)
    }
}

impl Drop for Draft<'_> {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.hidden);
    }
}
