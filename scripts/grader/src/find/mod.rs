//! What a command line of `scripts/judge.sh` asks to be graded, and on which cases.
//!
//! `kind` says what a file is, `layout` pairs the tests, and only `owner` says whose task each is.

mod cases;
mod class;
pub mod folder;
mod header;
pub mod kind;
mod layout;
pub mod owner;
mod test_folder;

use self::folder::{LeftOut, Listing};
use self::owner::Owner;
use self::test_folder::TestFolder;
use crate::options::Options;
use crate::plan::{Case, Plan, Source};
use crate::tasks::Named;
use crate::text::show;
use crate::Result;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

const NO_TASK: &str = "cannot tell which task it is for: name one, or add a TASK: header";

#[derive(Default)]
pub struct Work {
    pub plans: Vec<Plan>,
    pub owner: Owner,
    /// The attempts that have no task or no tests, and the pupils who have no attempt.
    pub ungraded: Vec<LeftOut>,
    pub left_out: Vec<LeftOut>,
    /// By a task's name, how many of its tests have an input but cannot be graded.
    pub incomplete: HashMap<String, usize>,
    /// What ends the run with an error, once all else is graded.
    pub faults: Vec<String>,
    /// The attempts and the tests that were found.
    pub files: Vec<PathBuf>,
}

/// All is found at once, so that a bad folder stops the run before any verdict.
pub fn work(options: &Options, root: &Path) -> Result<Work> {
    let (given, solutions) = (&options.tasks, options.paths("--solution"));
    let tests = options.path("--tests").map(TestFolder::read).transpose()?;
    if given.len() > 1 && !solutions.is_empty() {
        return Err("--solution solves one task: name only that".into());
    }
    let classes: Vec<Listing> = solutions.into_iter().map(class::read).collect::<Result<_>>()?;
    let files: Vec<PathBuf> = classes.iter().flat_map(|class| class.files.clone()).collect();
    let mut work = Work { owner: Owner::new(given, tests.as_ref(), &files), ..Work::default() };
    if let Some(tests) = &tests {
        if given.is_empty() && tests.meant().next().is_none() {
            return Err(tests.no_tests(&[], &work.owner));
        }
        work.files = tests.files.clone();
    }

    let mut programs: Vec<(PathBuf, Option<Named>)> = Vec::new();
    if classes.is_empty() {
        for task in work.owner.tasks()? {
            programs.push((task.crate_folder(root)?.join("src/main.rs"), Some(task.clone())));
        }
    }
    for class in classes {
        for attempt in class::enrol(class, &mut work)? {
            programs.push((attempt.clone(), work.owner.task_of(&attempt)));
        }
    }
    for (program, task) in programs {
        work.files.push(program.clone());
        let task = task.ok_or(NO_TASK.into());
        match task.and_then(|task| plan_for(task, tests.as_ref(), root, &mut work)) {
            Ok(index) => work.plans[index].programs.push(program),
            Err(why) if !given.is_empty() => return Err(why),
            Err(why) => {
                work.faults.push(format!("{} was not graded: {why}", show(&program)));
                work.ungraded.push((program, why));
            }
        }
    }
    if let Some(tests) = tests {
        let tasks: Vec<Named> = work.plans.iter().map(|plan| plan.task.clone()).collect();
        work.left_out.extend(tests.left_out(&tasks, &work.owner));
    }
    if let Some(selection) = options.path("--cases").filter(|_| !work.plans.is_empty()) {
        cases::select(&mut work.plans, &selection.to_string_lossy())?;
    }
    Ok(work)
}

/// Finds or makes the plan for `task`. A task that is given by two names has a plan for each.
fn plan_for(task: Named, tests: Option<&TestFolder>, root: &Path, to: &mut Work) -> Result<usize> {
    let same = to.plans.iter().position(|plan| plan.task.names() == task.names());
    if let Some(index) = same.filter(|_| to.owner.given.len() < 2) {
        return Ok(index);
    }
    let cases = match tests {
        Some(tests) => tests.cases(&task, to)?,
        None => suite(&task, root, to)?,
    };
    to.plans.push(Plan { task, programs: Vec::new(), cases });
    Ok(to.plans.len() - 1)
}

/// The samples of the task's crate. A built-in task adds its generated cases, and names them all
/// `TASK-NUMBER-WHAT`.
pub fn suite(task: &Named, root: &Path, work: &mut Work) -> Result<Vec<Case>> {
    let folder = TestFolder::read(&task.crate_folder(root)?.join("samples"))?;
    let samples = folder.cases(task, work)?;
    work.left_out.extend(folder.left_out(std::slice::from_ref(task), &work.owner));
    work.files.extend(folder.files);
    let Some(task) = task.built_in else { return Ok(samples) };
    let samples = samples.into_iter().map(|case| ("sample", case.source));
    let made = task.recipes.iter().map(|&recipe| (recipe.0, Source::Made(task, recipe)));
    let mut cases = Vec::new();
    for ((what, source), number) in samples.chain(made).zip(1..) {
        cases.push(Case::new(&format!("{}-{number:02}-{what}", task.name()), number, source));
    }
    Ok(cases)
}
