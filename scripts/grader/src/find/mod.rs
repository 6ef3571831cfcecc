//! What a command line of `scripts/judge.sh` asks to be graded, and on which cases.

pub mod attempts;
pub mod cases;
pub mod folder;
pub mod layout;

use crate::find::cases::Case;
use crate::find::folder::{named_after, LeftOut, OTHER_TASK};
use crate::find::layout::{Finding, TestFile, RULE};
use crate::options::Options;
use crate::tasks::{self, Named, Task, TASKS};
use crate::text::show;
use crate::Result;
use std::path::{Path, PathBuf};

/// The work on one task.
pub struct Plan {
    pub named: Named,
    /// The user's, or else our submission.
    pub programs: Vec<PathBuf>,
    pub cases: Vec<Case>,
}

/// All lists are made at once, so that a bad one stops the run before any verdict.
pub fn plans(options: &Options, root: &Path, left_out: &mut LeftOut) -> Result<Vec<Plan>> {
    let tests = options.path("--tests");
    let entries = tests.map_or(Ok(Vec::new()), |folder| layout::scan(folder, left_out))?;
    let mut plans = assign(options, root, &entries, left_out)?;
    let is_planned = |task: &Task| plans.iter().any(|plan| plan.named.task == task);
    for TestFile { path, task, finding } in &entries {
        let path = tests.unwrap_or(root).join(path);
        match finding {
            Finding::LeftOut(why) => left_out.add(path, why),
            _ if !task.map_or(true, is_planned) => left_out.add(path, OTHER_TASK),
            _ => {}
        }
    }
    let mut lists: Vec<Vec<Case>> = Vec::new();
    for Plan { named: Named { task, name }, .. } in &plans {
        lists.push(match tests {
            None => cases::built_in(task, root)?,
            Some(folder) => match cases::in_folder(task, folder, &entries)? {
                none if none.is_empty() => {
                    return Err(format!(
                        "no tests for {name} in {}: {RULE}{}",
                        show(folder),
                        left_out.lines()
                    ))
                }
                cases => cases,
            },
        });
    }
    if let Some(selection) = options.path("--cases") {
        cases::select(&mut lists, &selection.to_string_lossy())?;
    }
    plans.iter_mut().zip(lists).for_each(|(plan, cases)| plan.cases = cases);
    Ok(plans)
}

/// Gives each program its task: the one on the command line, or else the one that it is named
/// after, or else that of the tests.
fn assign(
    options: &Options,
    root: &Path,
    entries: &[TestFile],
    left_out: &mut LeftOut,
) -> Result<Vec<Plan>> {
    let plan =
        |named: Named, program: PathBuf| Plan { named, programs: vec![program], cases: Vec::new() };
    let (given, tests) = (&options.tasks, options.path("--tests"));
    let attempts = attempts::list(
        &options.paths("--solution"),
        given.first().map(|named| named.task),
        left_out,
    )?;
    let unknown = |what: &Path| {
        format!("cannot tell which task {} is for: name one of {}", show(what), tasks::choices())
    };
    let unnamed = match tests {
        _ if !given.is_empty() => given.clone(),
        Some(folder) => tasks_of(folder, entries, left_out)?,
        None => TASKS.map(Task::named).into(),
    };
    if attempts.is_empty() {
        let plans: Vec<Plan> =
            unnamed.into_iter().map(|named| plan(named, named.task.submission(root))).collect();
        return if plans.is_empty() { Err(unknown(tests.unwrap_or(root))) } else { Ok(plans) };
    } else if given.len() > 1 {
        return Err("--solution solves one task: name it".into());
    }
    let mut plans: Vec<Plan> = Vec::new();
    for attempt in attempts {
        let named = match (named_after(&attempt).filter(|_| given.is_empty()), &unnamed[..]) {
            (Some(named), _) | (None, &[named]) => named,
            _ => return Err(unknown(&attempt)),
        };
        match plans.iter_mut().find(|plan| plan.named.task == named.task) {
            Some(plan) => plan.programs.push(attempt),
            None => plans.push(plan(named, attempt)),
        }
    }
    Ok(plans)
}

/// The tasks that the tests of `folder` are named after, or else the one that it is.
fn tasks_of(folder: &Path, entries: &[TestFile], left_out: &LeftOut) -> Result<Vec<Named>> {
    let tests = entries.iter().filter(|entry| !matches!(entry.finding, Finding::LeftOut(_)));
    if tests.clone().next().is_none() {
        return Err(format!("no tests in {}: {RULE}{}", show(folder), left_out.lines()));
    }
    let inside =
        TASKS.into_iter().filter(|&task| tests.clone().any(|test| test.task == Some(task)));
    let inside: Vec<Named> = inside.map(Task::named).collect();
    Ok(if inside.is_empty() { named_after(folder).into_iter().collect() } else { inside })
}
