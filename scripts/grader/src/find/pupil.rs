//! What one pupil has handed in, and why an attempt is missing.

use super::folder::Skipped;
use super::kind::Why;
use super::owner::Owner;
use crate::plan::{Claim, Doubt, Ungraded};
use crate::tasks::Named;
use crate::text::show;
use crate::Result;
use std::path::{Path, PathBuf};

/// A folder or a loose file at the top of a class.
pub struct Pupil {
    pub path: PathBuf,
    pub is_folder: bool,
    pub attempts: Vec<HandedIn>,
    pub unused: Vec<Unused>,
}

/// An attempt, with its task or why it has none.
#[derive(Clone)]
pub struct HandedIn {
    pub source: PathBuf,
    pub claim: Result<Claim>,
    pub doubt: Option<Doubt>,
}

/// A file or a folder that is no attempt.
pub struct Unused {
    pub path: PathBuf,
    pub why: Why,
    /// The task on the command line that its path is named after.
    named_after: Option<Named>,
}

/// Why a pupil has no attempt at a task.
pub enum Absence<'a> {
    /// One of these attempts may be it, but their task is not known.
    Unplaced(Vec<&'a Path>),
    /// This file may be it, but cannot be graded.
    Unusable(&'a Unused),
    /// There is none, unless an archive has not been unpacked after all.
    NotHandedIn { archive: Option<&'a Path> },
}

impl Unused {
    pub fn may_be_for(&self, task: &Named) -> bool {
        self.named_after.as_ref().map_or(true, |own| own == task)
    }

    fn is_a_source(&self) -> bool {
        matches!(self.why, Why::OtherTask | Why::ExtraEnding)
    }
}

impl Pupil {
    pub fn new(path: &Path, is_folder: bool) -> Pupil {
        Pupil { path: path.into(), is_folder, attempts: Vec::new(), unused: Vec::new() }
    }

    pub fn add_attempt(&mut self, source: &Path, owner: &Owner) {
        let (claim, doubt) = match owner.task_of(source, self.inner(source)) {
            Ok((claim, doubt)) => (Ok(claim), doubt),
            Err(cause) => (Err(cause), None),
        };
        self.attempts.push(HandedIn { source: source.into(), claim, doubt });
    }

    pub fn add_unused(&mut self, (path, why): &Skipped, owner: &Owner) {
        let named_after = owner.named_in(self.inner(path)).cloned();
        self.unused.push(Unused { path: path.clone(), why: why.clone(), named_after });
    }

    /// The part of `file` from the pupil's own name on.
    pub fn inner<'p>(&self, file: &'p Path) -> &'p Path {
        file.strip_prefix(self.path.with_file_name("")).unwrap_or(file)
    }

    /// What the pupil calls `file`: its path in their folder, or else its name.
    pub fn own_name_of<'p>(&self, file: &'p Path) -> &'p Path {
        let below = file.strip_prefix(&self.path).ok().filter(|_| file != self.path);
        below.unwrap_or(self.inner(file))
    }

    /// An archive with sources beside it has probably been unpacked, unless it bears the name of a
    /// task that is still missing. To ask for that again would mislead.
    pub fn mark_archives_beside_sources(&mut self, owner: &Owner) {
        for i in 0..self.unused.len() {
            let Unused { path, why: Why::Archive, .. } = &self.unused[i] else { continue };
            let unused_sources = self.unused.iter().filter(|file| file.is_a_source());
            let attempts = self.attempts.iter().map(|attempt| &attempt.source);
            let mut sources = attempts.chain(unused_sources.map(|file| &file.path));
            let is_beside_sources = sources.any(|file| file.starts_with(path.with_file_name("")));
            let own_task = owner.named_in(path.file_name().unwrap_or_default().as_ref());
            if is_beside_sources && own_task.map_or(true, |task| self.has_attempted(task)) {
                self.unused[i].why = Why::ArchiveBesideSources;
            }
        }
    }

    fn has_attempted(&self, task: &Named) -> bool {
        self.attempts.iter().any(|one| one.claim.as_ref().is_ok_and(|claim| claim.task == *task))
    }

    pub fn absence(&self, task: &Named) -> Option<Absence<'_>> {
        if self.has_attempted(task) {
            return None;
        }
        let unplaced = self.attempts.iter().filter(|attempt| attempt.claim.is_err());
        let unplaced: Vec<&Path> = unplaced.map(|attempt| attempt.source.as_path()).collect();
        if !unplaced.is_empty() {
            return Some(Absence::Unplaced(unplaced));
        }
        Some(self.likeliest(self.unused.iter().filter(|file| file.may_be_for(task))))
    }

    /// Which of `files` is most likely to be the missing attempt, if any can be.
    fn likeliest<'a>(&self, files: impl Iterator<Item = &'a Unused>) -> Absence<'a> {
        let (mut archive, mut litter): (Option<&Path>, Option<&Unused>) = (None, None);
        for file in files {
            match file.why {
                Why::ArchiveBesideSources => archive = archive.or(Some(&file.path)),
                // Beside another task's attempt, a stray file is not the missing one.
                Why::Litter | Why::ToolsOwn if !self.attempts.is_empty() => {}
                Why::Litter => litter = litter.or(Some(file)),
                _ => return Absence::Unusable(file),
            }
        }
        litter.map_or(Absence::NotHandedIn { archive }, Absence::Unusable)
    }

    /// The rows that the pupil has in the class's table, besides those of the attempts.
    pub fn rows(&self, owner: &Owner) -> Vec<Ungraded> {
        let row = |task: Option<Named>, cause: String| -> Ungraded {
            Ungraded { path: self.path.clone(), task, cause }
        };
        let mut rows: Vec<Ungraded> = Vec::new();
        if !self.is_folder {
            for Unused { path, why, .. } in &self.unused {
                let task = owner.named_task_of(path, self.inner(path));
                rows.push(row(task.map(|(task, _)| task.clone()), why.to_string()));
            }
        } else if owner.named.is_empty() && self.attempts.is_empty() {
            rows.push(row(None, self.cause(self.likeliest(self.unused.iter()), "")));
        } else {
            // A folder that bears a task's name is expected to hold only that task.
            let own = self.task_of_its_name(&owner.named);
            for task in own.map_or(&owner.named[..], std::slice::from_ref) {
                let Some(absence) = self.absence(task) else { continue };
                let for_task = match owner.named.len() {
                    1 => String::new(),
                    _ => format!(" for {}", task.name),
                };
                rows.push(row(Some(task.clone()), self.cause(absence, &for_task)));
            }
        }
        rows
    }

    pub fn task_of_its_name<'t>(&self, tasks: &'t [Named]) -> Option<&'t Named> {
        let name = self.path.file_name()?.to_string_lossy();
        tasks.iter().find(|task| self.is_folder && task.is_called(&name))
    }

    fn cause(&self, absence: Absence, for_task: &str) -> String {
        let name = |file: &Path| show(self.inner(file));
        match absence {
            Absence::Unplaced(files) => {
                let names: Vec<String> = files.into_iter().map(name).collect();
                format!("cannot tell whether {} is{for_task}", names.join(" or "))
            }
            Absence::Unusable(file) => format!("{}: {}", name(&file.path), file.why),
            Absence::NotHandedIn { archive } => {
                let unless = archive.map(|file| format!(", unless it is in {}", name(file)));
                format!("the folder holds no attempt{for_task}{}", unless.unwrap_or_default())
            }
        }
    }
}
