//! What one `--solution` names: an attempt, or a class's folder of them.

use super::folder::{identity, real, Listing, Skipped};
use super::kind::{check_attempt, ends_in, is_named_as_a_program, is_tools_own, Why};
use super::owner::Owner;
use super::pupil::{HandedIn, Pupil};
use crate::build::languages::choices;
use crate::text::show;
use crate::{cannot, Result};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

pub struct Class {
    pub top: PathBuf,
    /// First the loose files, and then the folders.
    pub pupils: Vec<Pupil>,
    /// All that were found, whether or not they are a pupil's.
    pub attempts: Vec<HandedIn>,
    /// What lies among the attempts, but is none.
    pub skipped: Vec<Skipped>,
}

/// The listing's files are the attempts.
pub fn read(top: &Path) -> Result<Listing> {
    if top.metadata().map_err(cannot("read", top))?.is_dir() {
        return Listing::of(top, check_attempt);
    }
    match check_attempt(top) {
        Err(why) if !is_named_as_a_program(top) => {
            Err(format!("cannot grade {}: {why}; a source ends in {}", show(top), choices()))
        }
        _ => Ok(Listing { top: top.into(), files: vec![top.into()], ..Listing::default() }),
    }
}

/// Finds the pupils, and the task of each attempt. `outputs` are the files that this run writes.
pub fn enrol(mut listing: Listing, owner: &Owner, outputs: &[&Path]) -> Class {
    skip_other_tasks(&mut listing, owner);
    let has_loose_attempts = listing.files.iter().any(|file| listing.entry_of(file) == *file);
    let entries = entries(&listing, owner);
    let mut class =
        Class { top: listing.top, pupils: Vec::new(), attempts: Vec::new(), skipped: Vec::new() };
    for mut entry in entries {
        entry.mark_archives_beside_sources(owner);
        class.attempts.extend_from_slice(&entry.attempts);
        class.skipped.extend(entry.unused.iter().map(|file| (file.path.clone(), file.why.clone())));
        // A tool's folder belongs to an attempt beside it. With none, it is all that a pupil sent.
        let serves_an_attempt = has_loose_attempts && is_tools_own(&entry.path);
        if !serves_an_attempt && !is_the_tests(&entry, owner) && !is_an_output(&entry, outputs) {
            class.pupils.push(entry);
        }
    }
    class
}

/// With one task named, an attempt is for that task unless its path names another.
fn skip_other_tasks(listing: &mut Listing, owner: &Owner) {
    let [task] = &owner.named[..] else { return };
    let known = owner.known_beside(task);
    for file in std::mem::take(&mut listing.files) {
        match known.of_attempt(&listing.inner(&file).with_extension(""), &known.tasks) {
            Some(other) if other != task => listing.skipped.push((file, Why::OtherTask)),
            _ => listing.files.push(file),
        }
    }
}

/// Each file and folder at the top, with all that it holds.
fn entries(listing: &Listing, owner: &Owner) -> Vec<Pupil> {
    let folders: HashSet<&PathBuf> = listing.folders.iter().collect();
    let files = listing.files.iter().chain(listing.skipped.iter().map(|(file, _)| file));
    let loose = files.filter(|file| listing.entry_of(file) == **file && !folders.contains(file));
    let (mut entries, mut index): (Vec<Pupil>, HashMap<&PathBuf, usize>) = Default::default();
    for path in loose.chain(&listing.folders) {
        index.insert(path, entries.len());
        entries.push(Pupil::new(path, folders.contains(path)));
    }
    for file in &listing.files {
        entries[index[&listing.entry_of(file)]].add_attempt(file, owner);
    }
    for skipped in &listing.skipped {
        entries[index[&listing.entry_of(&skipped.0)]].add_unused(skipped, owner);
    }
    entries
}

/// A source among the tests, a generator say, does not make their folder a pupil.
fn is_the_tests(entry: &Pupil, owner: &Owner) -> bool {
    let Some(tests) = owner.tests else { return false };
    if entry.attempts.is_empty() {
        return tests.is_or_holds_a_test(&entry.path);
    }
    let top = real(&tests.top);
    top.starts_with(real(&entry.path))
        && entry.attempts.iter().all(|attempt| real(&attempt.source).starts_with(&top))
}

/// Any loose `.csv` is taken for a sheet of marks, of this run or an earlier one.
fn is_an_output(entry: &Pupil, outputs: &[&Path]) -> bool {
    if entry.is_folder || !entry.attempts.is_empty() {
        return false;
    }
    let own = identity(&entry.path);
    ends_in(&entry.path, &["csv"]) || own.is_some() && outputs.iter().any(|to| identity(to) == own)
}
