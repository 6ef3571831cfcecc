//! What one `--solution` names: an attempt, or a class's folder of them.

use super::folder::{with_left_out, Listing};
use super::kind::{check_attempt, is_named_as_a_program, is_tools_own, LITTER};
use super::owner::OTHER_TASK;
use super::Work;
use crate::build::languages::choices;
use crate::text::show;
use crate::{cannot, Result};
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
/// The files that `work` has so far are the tests.
pub fn enrol(mut class: Listing, work: &mut Work) -> Result<Vec<PathBuf>> {
    let (given, mut attempts) = (&work.owner.given, Vec::new());
    for file in &class.files {
        if !given.is_empty() && work.owner.is_foreign(class.inner(file), given) {
            class.left_out.push((file.clone(), OTHER_TASK.into()));
        } else {
            attempts.push(file.clone());
        }
    }
    let tests: Vec<PathBuf> = work.files.iter().flat_map(|test| test.canonicalize()).collect();
    let before = work.ungraded.len();
    for pupil in &class.folders {
        let real = pupil.canonicalize().unwrap_or(pupil.clone());
        let holds_tests = tests.iter().any(|test| test.starts_with(&real));
        // A tool's folder belongs to an attempt beside it. With none, a pupil built in place.
        let serves = |attempt: &PathBuf| is_tools_own(pupil) && attempt.parent() == pupil.parent();
        if !holds_tests && !attempts.iter().any(|one| one.starts_with(pupil) || serves(one)) {
            work.ungraded.push((pupil.clone(), why_no_attempt(pupil, &class)));
        }
    }
    if attempts.is_empty() {
        let fault = with_left_out(format!("no attempts in {}", show(&class.top)), &class.left_out);
        if work.ungraded.len() == before {
            return Err(fault);
        }
        work.faults.push(fault);
    }
    work.left_out.extend(class.left_out);
    Ok(attempts)
}

/// Names the pupil's file that comes nearest to an attempt.
fn why_no_attempt(pupil: &Path, class: &Listing) -> String {
    let own = class.left_out.iter().filter(|(path, _)| path.starts_with(pupil));
    match own.min_by_key(|(_, why)| why == LITTER) {
        Some((path, why)) => format!("{}: {why}", show(class.inner(path))),
        None => "the folder holds no attempt".into(),
    }
}
