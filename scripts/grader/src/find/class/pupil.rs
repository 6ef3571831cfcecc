//! What one pupil has handed in, and why an attempt is missing.

use crate::find::assign::Assigner;
use crate::model::plan::{Attempt, Fit};
use crate::model::skipped::Why;
use crate::model::tasks::Task;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// A folder or a loose file at the top of a class.
#[derive(Default)]
pub struct Pupil {
    pub path: PathBuf,
    pub is_folder: bool,
    pub attempts: Vec<Attempt>,
    pub unused: Vec<Unused>,
}

/// A file or a folder that is no attempt.
pub struct Unused {
    pub path: PathBuf,
    pub why: Why,
    /// The task on the command line that its path is named after.
    pub named_after: Option<Task>,
}

/// Why a pupil has no attempt at a task. Both sheets take their reasons from here.
pub enum Absence<'a> {
    /// This file may be it, but cannot be graded.
    Unusable(&'a Unused),
    /// There is none, unless an archive has not been unpacked after all.
    NotHandedIn { archive: Option<&'a Path> },
}

impl Unused {
    pub fn may_be_for(&self, task: &Task) -> bool {
        self.named_after.as_ref().map_or(true, |own| own == task)
    }
}

impl Pupil {
    /// The part of `file` from the pupil's own name on.
    pub fn inner<'p>(&self, file: &'p Path) -> &'p Path {
        file.strip_prefix(self.path.with_file_name("")).unwrap_or(file)
    }

    pub fn task_of_its_name<'t>(&self, tasks: &'t [Task]) -> Option<&'t Task> {
        let name = self.path.file_name()?.to_string_lossy();
        tasks.iter().find(|task| self.is_folder && task.is_called(&name))
    }

    /// An archive with sources beside it has probably been unpacked, unless it bears the name of a
    /// task that is still missing. To ask for that again would mislead.
    pub fn mark_archives_beside_sources(&mut self, assigner: &Assigner) {
        let is_source = |file: &&Unused| matches!(file.why, Why::OtherTask(_) | Why::ExtraEnding);
        let sources = self.unused.iter().filter(is_source).map(|file| &file.path);
        let sources = sources.chain(self.attempts.iter().map(|attempt| &attempt.source));
        let with_sources: HashSet<PathBuf> =
            sources.flat_map(|source| source.ancestors()).map(PathBuf::from).collect();
        for i in 0..self.unused.len() {
            let Unused { path, why: Why::Archive, .. } = &self.unused[i] else { continue };
            let is_beside_sources = with_sources.contains(&path.with_file_name(""));
            let own_task = assigner.named_in(path.file_name().unwrap_or_default().as_ref());
            if is_beside_sources && own_task.map_or(true, |task| self.has_attempted(task)) {
                self.unused[i].why = Why::ArchiveBesideSources;
            }
        }
    }

    /// The attempts, and all else that may be a source or hold one.
    pub fn handed_in(&self) -> Vec<&Path> {
        let mut files: Vec<&Path> = Vec::new();
        for attempt in &self.attempts {
            files.push(&attempt.source);
        }
        for file in &self.unused {
            if !file.why.is_clutter() {
                files.push(&file.path);
            }
        }
        files
    }

    /// Whether the pupil tells tasks apart by name: a source is named after its task, or after
    /// another. One that is named after none may then be for any task.
    pub fn names_tasks(&self) -> bool {
        let is_anothers = |file: &Unused| matches!(file.why, Why::OtherTask(_));
        let is_named = |attempt: &Attempt| attempt.fit == Fit::Named;
        self.attempts.iter().any(is_named) || self.unused.iter().any(is_anothers)
    }

    fn has_attempted(&self, task: &Task) -> bool {
        self.attempts.iter().any(|attempt| attempt.task.as_ref() == Ok(task))
    }

    /// Why there is no attempt at `task`, or with no task none at all. It is `None` if there is one.
    pub fn absence(&self, task: Option<&Task>) -> Option<Absence<'_>> {
        if task.map_or(!self.attempts.is_empty(), |task| self.has_attempted(task)) {
            return None;
        }
        let mut archive: Option<&Path> = None;
        let mut litter: Option<&Unused> = None;
        for file in &self.unused {
            match file.why {
                _ if task.is_some_and(|task| !file.may_be_for(task)) => {}
                Why::ArchiveBesideSources => archive = archive.or(Some(&file.path)),
                // Beside another task's attempt, a stray file is not the missing one.
                _ if file.why.is_clutter() && !self.attempts.is_empty() => {}
                Why::Litter => litter = litter.or(Some(file)),
                _ => return Some(Absence::Unusable(file)),
            }
        }
        Some(litter.map_or(Absence::NotHandedIn { archive }, Absence::Unusable))
    }
}
