//! What one `--solution` names: an attempt, or a class's folder of them.

pub mod pupil;

use self::pupil::{Pupil, Unused};
use super::assign::Assigner;
use super::folder::Listing;
use super::kind::{check_attempt, check_named_program, ends_in, is_hidden};
use super::test_folder::given::GivenTests;
use super::test_folder::TestFolder;
use crate::basics::files::{cannot, identity, real, target, Target};
use crate::basics::store::with_originals;
use crate::basics::text::show;
use crate::cli::judge::CommandLine;
use crate::model::plan::Attempt;
use crate::model::skipped::{Skipped, Why};
use crate::model::tasks::Task;
use crate::Result;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Class {
    pub top: PathBuf,
    /// The loose files come first, and then the folders.
    pub pupils: Vec<Pupil>,
    /// All the attempts that were found, whether or not they are a pupil's.
    pub attempts: Vec<Attempt>,
    /// What lies among the attempts, but is none.
    pub skipped: Vec<Skipped>,
}

impl Class {
    /// Finds the pupils, and the task of each attempt.
    pub fn read(
        top: &Path,
        assigner: &Assigner,
        tests: &GivenTests,
        command: &CommandLine,
    ) -> Result<Class> {
        let mut listing = list(top)?;
        for checker in command.checkers().into_iter().filter_map(identity) {
            listing.files.retain(|file| identity(file) != Some(checker));
        }
        for file in std::mem::take(&mut listing.files) {
            match assigner.reason_to_pass_over(listing.inner(&file)) {
                Some(why) => listing.skipped.push(Skipped { path: file, why }),
                None => listing.files.push(file),
            }
        }
        // The shell may have sent the run's printing to a file.
        let printed = ["/dev/stdout", "/dev/stderr"].map(Path::new);
        let outputs: Vec<Target> = command.sheets.paths().chain(printed).map(target).collect();
        let mut class = Class { top: top.into(), ..Class::default() };
        for mut entry in entries(&listing, assigner) {
            entry.mark_archives_beside_sources(assigner);
            class.attempts.extend_from_slice(&entry.attempts);
            for Unused { path, why, .. } in &entry.unused {
                class.skipped.push(Skipped { path: path.clone(), why: why.clone() });
            }
            let is_tests = tests.all().any(|folder| is_the_tests(&entry, folder));
            if !is_tests && !is_an_output(&entry, &outputs) {
                class.pupils.push(entry);
            }
        }
        Ok(class)
    }

    /// What to say if the top may hold something other than the pupils.
    pub fn doubt_about_its_layout(&self, tasks: &[Task]) -> Option<String> {
        const REMEDY: &str = "point --solution at the folder that holds the pupils";
        // A loose file that is no attempt may be the zip that the one folder came from.
        let mut likely: Vec<&Pupil> = self.pupils.iter().collect();
        likely.retain(|pupil| pupil.is_folder || !pupil.attempts.is_empty());
        let tasks_folder = likely.iter().find(|pupil| pupil.task_of_its_name(tasks).is_some());
        let (pupil, oddity) = match (tasks_folder, &likely[..]) {
            (Some(pupil), _) => (pupil, "is called after a task"),
            (None, [pupil]) if pupil.is_folder => (pupil, "is the only folder"),
            _ => return None,
        };
        let folder = show(&pupil.path);
        Some(format!("{folder} {oddity}, and counts as one pupil; if it is not, {REMEDY}"))
    }
}

/// Lists `top`, with the attempts as the listing's files.
fn list(top: &Path) -> Result<Listing> {
    if top.metadata().map_err(cannot("read", top))?.is_dir() {
        return Listing::of(top, &|path| {
            check_link(top, path)?;
            check_attempt(path)
        });
    }
    check_named_program(top).map_err(cannot("grade", top))?;
    Ok(Listing::of_file(top))
}

/// The file or folder directly inside `top` that is `path`, or holds it.
fn entry_of(top: &Path, path: &Path) -> PathBuf {
    let name = path.strip_prefix(top).ok().and_then(|inner| inner.iter().next());
    name.map_or(top.into(), |name| top.join(name))
}

/// A pupil's link could lead to somebody else's program. One at the top is the teacher's.
fn check_link(top: &Path, path: &Path) -> Result<(), Why> {
    let is_link = path.is_symlink() && path.exists();
    if is_link && !real(path).starts_with(real(&entry_of(top, path))) {
        let why = "it is a link that leads out of the pupil's folder, and is not followed";
        return Err(Why::Other(why.into()));
    }
    Ok(())
}

/// Each file and folder at the top, with all that it holds.
fn entries(listing: &Listing, assigner: &Assigner) -> Vec<Pupil> {
    let top = &listing.top;
    let folders = HashSet::<&PathBuf>::from_iter(&listing.folders);
    let files = listing.files.iter().chain(listing.skipped.iter().map(|file| &file.path));
    let loose = files.filter(|file| entry_of(top, file) == **file && !folders.contains(file));
    let mut entries: Vec<Pupil> = Vec::new();
    let mut index: HashMap<&PathBuf, usize> = HashMap::new();
    for path in loose.chain(&listing.folders) {
        index.insert(path, entries.len());
        let is_folder = folders.contains(path);
        entries.push(Pupil { path: path.clone(), is_folder, ..Pupil::default() });
    }
    for file in &listing.files {
        let entry = &mut entries[index[&entry_of(top, file)]];
        entry.attempts.extend(assigner.attempts(file, entry.inner(file)));
    }
    for Skipped { path, why } in listing.skipped.iter().cloned() {
        let entry = &mut entries[index[&entry_of(top, &path)]];
        let named_after = assigner.named_in(entry.inner(&path)).cloned();
        entry.unused.push(Unused { path, why, named_after });
    }
    entries
}

/// Whoever has handed in a source is a pupil, even with tests beside it. But the folder that the user
/// has named as the tests is no pupil's, though it may hold a generator.
fn is_the_tests(entry: &Pupil, tests: &TestFolder) -> bool {
    let top = &tests.real_top;
    let own = real(&entry.path);
    let handed_in = entry.handed_in();
    if top.starts_with(&own) {
        return handed_in.iter().all(|file| real(&file.with_file_name("")).starts_with(top));
    }
    handed_in.is_empty() && own.strip_prefix(top).is_ok_and(|inner| tests.paths.contains(inner))
}

/// Whether a run has written it, or has kept it in place of a file that it wrote. Any loose `.csv`
/// is taken for a sheet.
fn is_an_output(entry: &Pupil, outputs: &[Target]) -> bool {
    if entry.is_folder || !entry.attempts.is_empty() {
        return false;
    }
    for file in with_originals(&entry.path) {
        let is_a_hidden_name = is_hidden(file.file_name().unwrap_or_default());
        if outputs.contains(&target(&file)) || is_a_hidden_name || ends_in(&file, &["csv"]) {
            return true;
        }
    }
    false
}
