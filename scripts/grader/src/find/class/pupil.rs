//! What one pupil has handed in, and why an attempt is missing.

use crate::find::assign::Assigner;
use crate::find::folder::Skipped;
use crate::find::kind::Why;
use crate::plan::Attempt;
use crate::tasks::Task;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// A folder or a loose file at the top of a class.
#[derive(Default)]
pub struct Pupil {
    pub path: PathBuf,
    pub is_folder: bool,
    pub attempts: Vec<Attempt>,
    pub unused: Vec<Unused>,
    /// Each named task that has no attempt, and why. Both sheets take their reasons from here.
    /// With no task named, a pupil who has no attempt at all has one entry, with no task.
    pub missing: Vec<(Option<Task>, Absence)>,
}

/// A file or a folder that is no attempt.
#[derive(Clone)]
pub struct Unused {
    pub path: PathBuf,
    pub why: Why,
    /// The task on the command line that its path is named after.
    pub named_after: Option<Task>,
}

/// Why a pupil has no attempt at a task.
pub enum Absence {
    /// One of these attempts may be it, but their task is not known.
    Unplaced(Vec<PathBuf>),
    /// This file may be it, but cannot be graded.
    Unusable(Unused),
    /// There is none, unless an archive has not been unpacked after all.
    NotHandedIn { archive: Option<PathBuf> },
}

impl Unused {
    pub fn may_be_for(&self, task: &Task) -> bool {
        self.named_after.as_ref().map_or(true, |own| own == task)
    }
}

impl Pupil {
    pub fn add_unused(&mut self, (path, why): &Skipped, assigner: &Assigner) {
        let named_after = assigner.named_in(self.inner(path)).cloned();
        self.unused.push(Unused { path: path.clone(), why: why.clone(), named_after });
    }

    /// The part of `file` from the pupil's own name on.
    pub fn inner<'p>(&self, file: &'p Path) -> &'p Path {
        file.strip_prefix(self.path.with_file_name("")).unwrap_or(file)
    }

    pub fn task_of_its_name<'t>(&self, tasks: &'t [Task]) -> Option<&'t Task> {
        let name = self.path.file_name()?.to_string_lossy();
        tasks.iter().find(|task| self.is_folder && task.is_called(&name))
    }

    /// Fills `missing`, once all the pupil's files have been added.
    pub fn find_what_is_missing(&mut self, assigner: &Assigner) {
        self.mark_archives_beside_sources(assigner);
        if assigner.tasks.is_empty() && self.attempts.is_empty() {
            self.missing.push((None, self.absence(None)));
        }
        for task in assigner.tasks {
            if !self.has_attempted(task) {
                self.missing.push((Some(task.clone()), self.absence(Some(task))));
            }
        }
    }

    /// An archive with sources beside it has probably been unpacked, unless it bears the name of a
    /// task that is still missing. To ask for that again would mislead.
    fn mark_archives_beside_sources(&mut self, assigner: &Assigner) {
        let is_source = |file: &&Unused| matches!(file.why, Why::OtherTask | Why::ExtraEnding);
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

    fn has_attempted(&self, task: &Task) -> bool {
        self.attempts.iter().any(|attempt| attempt.task.as_ref() == Ok(task))
    }

    /// What is most likely to be the missing attempt, if anything can be.
    fn absence(&self, task: Option<&Task>) -> Absence {
        let unplaced = self.attempts.iter().filter(|attempt| attempt.task.is_err());
        let unplaced: Vec<PathBuf> = unplaced.map(|attempt| attempt.source.clone()).collect();
        if !unplaced.is_empty() {
            return Absence::Unplaced(unplaced);
        }
        let (mut archive, mut litter): (Option<PathBuf>, Option<&Unused>) = (None, None);
        for file in &self.unused {
            match file.why {
                _ if task.is_some_and(|task| !file.may_be_for(task)) => {}
                Why::ArchiveBesideSources => archive = archive.or(Some(file.path.clone())),
                // Beside another task's attempt, a stray file is not the missing one.
                Why::Litter | Why::ToolsOwn | Why::Repeats if !self.attempts.is_empty() => {}
                Why::Litter => litter = litter.or(Some(file)),
                _ => return Absence::Unusable(file.clone()),
            }
        }
        litter.cloned().map_or(Absence::NotHandedIn { archive }, Absence::Unusable)
    }
}
