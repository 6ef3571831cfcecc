//! Writes a test among the user's own: whole or not at all, and with no file of theirs lost.

use crate::plan::Data;
use crate::text::show;
use crate::{cannot, say, Result};
use std::path::{Path, PathBuf};
use std::{fs, process};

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
            let hidden = folder.join(format!(".draft-{}-{}", process::id(), drafts.len()));
            let draft = Draft { hidden, place };
            fs::write(&draft.hidden, contents).map_err(cannot("write", place))?;
            drafts.push(draft);
        }
    }
    for Draft { hidden, place } in &drafts {
        if place.is_file() {
            keep_a_copy(place)?;
        }
        fs::rename(hidden, place).map_err(cannot("write", place))?;
    }
    Ok(())
}

/// Renames `path` to `NAME.bak`, or else to `NAME.2.bak` and so on.
fn keep_a_copy(path: &Path) -> Result<()> {
    let ending = path.extension().unwrap_or_default().to_string_lossy();
    let (mut copy, mut count) = (path.with_extension(format!("{ending}.bak")), 1);
    while copy.symlink_metadata().is_ok() {
        count += 1;
        copy = path.with_extension(format!("{ending}.{count}.bak"));
    }
    fs::rename(path, &copy).map_err(cannot("keep a copy of", path))?;
    say(format!("note: {} differed, and is kept as {}", show(path), show(&copy)))
}

impl Drop for Draft<'_> {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.hidden);
    }
}
