//! What a command line of `scripts/judge.sh` asks to be graded, and on which tests.
//!
//! `test_folder` reads a folder of tests, `class` finds the pupils and their attempts, and `belongs` says
//! whose task each test and each attempt is. The other modules serve those three.

mod belongs;
pub mod class;
pub mod folder;
pub mod kind;
pub mod names;
mod test_folder;

use self::belongs::Tasks;
use self::class::Class;
use self::folder::{lines, Skipped};
use self::test_folder::{share, TestFolder};
use crate::options::Options;
use crate::plan::{Attempt, Plan};
use crate::tasks::Named;
use crate::text::show;
use crate::{cases, Fault, Result};
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Work {
    pub plans: Vec<Plan>,
    /// One for each `--solution`.
    pub classes: Vec<Class>,
    /// The attempts that have no task or no tests, each with the cause.
    pub ungraded: Vec<(PathBuf, String)>,
    /// What looks like a test, but is no case of any plan.
    pub skipped_tests: Vec<Skipped>,
    /// What ends the run with an error, once all else is graded.
    pub faults: Vec<String>,
    /// The attempts and the tests that were found, and the tests' folders.
    pub files: Vec<PathBuf>,
}

/// All is found at once, so that a bad folder stops the run before any verdict.
pub fn work(options: &Options, root: &Path) -> Result<Work> {
    let tests = options.path("--tests").map(TestFolder::read).transpose()?;
    let (tasks, mut work) = (Tasks::of_run(options, tests.as_ref())?, Work::default());
    match &tests {
        Some(tests) => share::among(&tasks, !options.tasks.is_empty(), tests, &mut work)?,
        None => tasks.named.iter().try_for_each(|task| work.plan_for(task, root).map(drop))?,
    }
    if !options.has("--solution") {
        for plan in &mut work.plans {
            let source = plan.task.crate_folder(root)?.join("src/main.rs");
            plan.attempts.push(Attempt { source, task: Ok(plan.task.clone()), doubts: Vec::new() });
        }
    }
    for top in options.paths("--solution") {
        let class = Class::read(top, &tasks, tests.as_ref(), options)?;
        for attempt in &class.attempts {
            work.files.push(attempt.source.clone());
            let task = attempt.task.clone().map_err(Fault::from);
            match task.and_then(|task| work.plan_for(&task, root)) {
                Ok(plan) => plan.attempts.push(attempt.clone()),
                Err(fault) => work.give_up_on(&attempt.source, fault),
            }
        }
        work.add_class(class)?;
    }
    if let Some(selection) = options.path("--cases").filter(|_| !work.plans.is_empty()) {
        work.select(&selection.to_string_lossy(), !tasks.named.is_empty())?;
    }
    Ok(work)
}

impl Work {
    /// A class with no attempt is an error, but the rows of its pupils come first.
    fn add_class(&mut self, class: Class) -> Result<()> {
        if class.attempts.is_empty() {
            let fault = format!("no attempts in {}{}", show(&class.top), lines(&class.skipped));
            if class.pupils.is_empty() {
                return Err(fault);
            }
            self.faults.push(fault);
        }
        self.classes.push(class);
        Ok(())
    }

    /// The plan for `task`, which is made of its crate's samples if there is none yet. Attempts
    /// share one only if they spell the task alike, so that the first decides nothing for the others.
    pub fn plan_for(&mut self, task: &Named, root: &Path) -> Result<&mut Plan, Fault> {
        if let Some(i) = self.plans.iter().position(|plan| plan.task.name == task.name) {
            return Ok(&mut self.plans[i]);
        }
        let samples = TestFolder::read(&task.crate_folder(root)?.join("samples"))?;
        let new = self.plans.len();
        share::among(&Tasks::new(vec![task.clone()], None), false, &samples, self)?;
        cases::add_generated(&mut self.plans[new]);
        Ok(&mut self.plans[new])
    }

    fn give_up_on(&mut self, attempt: &Path, fault: Fault) {
        self.faults.push(format!("{} was not graded: {fault}", show(attempt)));
        self.ungraded.push((attempt.into(), fault.cause));
    }

    /// Applies `--cases`. A task that only some pupil's attempt names must not stop the others.
    fn select(&mut self, selection: &str, must_all_match: bool) -> Result<()> {
        for (plan, unmatched) in cases::select(&mut self.plans, selection)? {
            if must_all_match {
                return Err(format!("{unmatched}; name the other tasks"));
            }
            for Attempt { source, .. } in &plan.attempts {
                self.give_up_on(source, unmatched.clone().into());
            }
        }
        Ok(())
    }
}
