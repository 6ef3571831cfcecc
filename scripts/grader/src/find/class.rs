//! What one `--solution` names: an attempt, or a class's folder of them.

use super::folder::{lines, Listing, Skipped};
use super::kind::{check_attempt, is_named_as_a_program, is_tools_own, Why};
use super::owner::Owner;
use super::{names, Work};
use crate::build::languages::choices;
use crate::plan::Ungraded;
use crate::tasks::Named;
use crate::text::show;
use crate::{cannot, Fault, Result};
use std::path::{Path, PathBuf};

/// The listing's files are the attempts, and its folders the pupils.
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

/// Returns the attempts to grade, and accounts in `work` for everyone and everything else.
pub fn enrol(mut class: Listing, owner: &Owner, work: &mut Work) -> Result<Vec<PathBuf>> {
    if let [task] = &owner.named[..] {
        let known = owner.known_beside(task);
        for file in std::mem::take(&mut class.files) {
            match names::in_path(class.inner(&file), &known) {
                Some(other) if other != *task => class.skipped.push((file, Why::OtherTask)),
                _ => class.files.push(file),
            }
        }
    }
    let mut absent = loose_files(&class, owner);
    for pupil in pupils(&class, owner) {
        absent.extend(missing_attempts(pupil, &class, owner));
    }
    if class.files.is_empty() {
        let cause = format!("no attempts in {}", show(&class.top));
        let fault = Fault { cause, details: lines(&class.skipped) }.to_string();
        if absent.is_empty() {
            return Err(fault);
        }
        work.faults.push(fault);
    }
    work.ungraded.extend(absent);
    work.skipped.extend(class.skipped);
    Ok(class.files)
}

/// A row for each file at the top that was handed in, but cannot be graded.
fn loose_files(class: &Listing, owner: &Owner) -> Vec<Ungraded> {
    let mut rows = Vec::new();
    for (file, why) in &class.skipped {
        let is_handed_in = matches!(why, Why::Archive | Why::ExtraEnding | Why::OtherTask);
        if is_handed_in && class.inner(file).iter().count() == 1 {
            let task = owner.named_task_of(file);
            rows.push(Ungraded { path: file.clone(), task, cause: why.to_string() });
        }
    }
    rows
}

/// The class's folders, but for those that hold the tests or belong to a tool.
fn pupils<'a>(class: &'a Listing, owner: &Owner) -> Vec<&'a PathBuf> {
    let tests = owner.tests.iter().flat_map(|tests| &tests.files);
    let tests: Vec<PathBuf> = tests.flat_map(|test| test.canonicalize()).collect();
    let mut pupils = Vec::new();
    for folder in &class.folders {
        let real = folder.canonicalize().unwrap_or(folder.clone());
        let holds_tests = tests.iter().any(|test| test.starts_with(&real));
        let holds_attempts = class.files.iter().any(|file| file.starts_with(folder));
        // A tool's folder belongs to an attempt beside it. With none, it is all that a pupil sent.
        let is_beside = |attempt: &PathBuf| attempt.parent() == folder.parent();
        let serves_an_attempt = is_tools_own(folder) && class.files.iter().any(is_beside);
        if holds_attempts || !holds_tests && !serves_an_attempt {
            pupils.push(folder);
        }
    }
    pupils
}

/// A row for each named task that `pupil` has no attempt for; with none named, one if there is no
/// attempt at all. A folder that bears a task's name is expected to hold only that task.
fn missing_attempts(pupil: &Path, class: &Listing, owner: &Owner) -> Vec<Ungraded> {
    let folder = pupil.file_name().unwrap_or_default().to_string_lossy();
    let mut expected: Vec<Option<Named>> = owner.named.iter().cloned().map(Some).collect();
    if let Some(task) = owner.named.iter().find(|task| task.is_called(&folder)) {
        expected = vec![Some(task.clone())];
    } else if expected.is_empty() {
        expected.push(None);
    }
    let attempts = class.files.iter().filter(|file| file.starts_with(pupil));
    let handed_in: Vec<Option<Named>> = attempts.map(|file| owner.named_task_of(file)).collect();
    let mut rows = Vec::new();
    for task in expected.into_iter().filter(|task| !handed_in.contains(task)) {
        let mut files: Vec<&Skipped> = Vec::new();
        for skipped @ (file, why) in &class.skipped {
            let may_be_for_it = [&None, &task].contains(&&owner.named_task_of(file));
            // Beside another task's attempt, a stray file is not the missing one.
            let is_stray = !handed_in.is_empty() && matches!(why, Why::Litter | Why::ToolsOwn);
            if file.starts_with(pupil) && may_be_for_it && !is_stray {
                files.push(skipped);
            }
        }
        let nearest = files.into_iter().min_by_key(|(_, why)| matches!(why, Why::Litter));
        let cause = match (nearest, &task) {
            (Some((file, why)), _) => format!("{}: {why}", show(class.inner(file))),
            (None, Some(task)) if owner.named.len() > 1 => {
                format!("the folder holds no attempt for {}", task.name)
            }
            (None, _) => "the folder holds no attempt".into(),
        };
        rows.push(Ungraded { path: pupil.into(), task, cause });
    }
    rows
}
