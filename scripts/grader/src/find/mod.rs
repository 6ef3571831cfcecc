//! What a command line of `scripts/judge.sh` asks to be graded, and on which cases.
//!
//! `tests` reads a folder of tests, `class` finds the pupils and their attempts, and `belongs` says
//! whose task each test and each attempt is. The other modules serve those three.

pub mod belongs;
pub mod class;
pub mod folder;
mod header;
pub mod kind;
mod names;
mod tests;

use self::belongs::Tasks;
use self::class::{pupil::HandedIn, Class};
use self::folder::{lines, Skipped};
use self::tests::{cases, share::Shares, TestFolder};
use crate::options::Options;
use crate::plan::{Attempt, Case, Doubt, Plan, Source};
use crate::tasks::{Named, Task, TASKS};
use crate::text::show;
use crate::{Fault, Result};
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
    /// The attempts and the tests that were found.
    pub files: Vec<PathBuf>,
}

/// All is found at once, so that a bad folder stops the run before any verdict.
pub fn work(options: &Options, root: &Path) -> Result<Work> {
    let (is_named, has_solution) = (!options.tasks.is_empty(), options.has("--solution"));
    let tests = options.path("--tests").map(TestFolder::read).transpose()?;
    let tasks = Tasks::new(&tasks_of(options, tests.as_ref())?, tests.as_ref());
    let shares = tests.as_ref().map(|tests| Shares::of(tests, &tasks, is_named)).transpose()?;
    let mut work = Work::default();
    work.files.extend(tests.iter().flat_map(|tests| tests.files.clone()));
    work.skipped_tests.extend(shares.iter().flat_map(|shares| shares.skipped.clone()));

    let mut attempts: Vec<HandedIn> = Vec::new();
    for top in options.paths("--solution") {
        let class = Class::read(top, &tasks, tests.as_ref(), options)?;
        attempts.extend_from_slice(&class.attempts);
        work.add_class(class)?;
    }
    for task in &tasks.named {
        if !has_solution {
            let source = task.crate_folder(root)?.join("src/main.rs");
            attempts.push(HandedIn { source, task: Ok(task.clone()), doubt: None });
        }
        // A named task must have tests, whoever has attempted it.
        if is_named {
            work.plan_for(task, shares.as_ref(), root)?;
        }
    }
    for HandedIn { source, task, doubt } in attempts {
        work.files.push(source.clone());
        let task = task.map_err(Fault::from);
        match task.and_then(|task| work.plan_for(&task, shares.as_ref(), root)) {
            Ok(plan) => plan.attempts.push(attempt(source, doubt, &plan.task, is_named)),
            Err(fault) => work.give_up_on(source, fault),
        }
    }
    if let Some(selection) = options.path("--cases").filter(|_| !work.plans.is_empty()) {
        work.select(&selection.to_string_lossy(), is_named || !has_solution)?;
    }
    Ok(work)
}

/// The tasks to grade, or none if each attempt is to say its own.
fn tasks_of(options: &Options, tests: Option<&TestFolder>) -> Result<Vec<Named>> {
    match (tests, options.has("--solution")) {
        _ if !options.tasks.is_empty() => Ok(options.tasks.clone()),
        (None, false) => Ok(TASKS.map(Task::named).into()),
        (None, true) => Ok(Vec::new()),
        (Some(tests), false) => tests.built_in_tasks(),
        (Some(tests), true) => Err(format!(
            "cannot tell which task the tests in {} are for: name the tasks before --tests",
            show(&tests.top)
        )),
    }
}

/// Its files bear the names that the command line and its own give `task`, or else all the task's.
fn attempt(source: PathBuf, doubt: Option<Doubt>, task: &Named, is_named: bool) -> Attempt {
    let spellings = names::Known::new(task.spellings());
    let mut chosen: Vec<&Named> = spellings.in_name(source.file_stem().unwrap_or_default());
    chosen.extend(is_named.then_some(task));
    let mut file_names: Vec<String> = task.names().into_iter().map(String::from).collect();
    file_names.retain(|name| chosen.is_empty() || chosen.iter().any(|by| by.name == *name));
    let other_header = header::task_in(&source).filter(|header| header != task);
    let doubts = doubt.into_iter().chain(other_header.map(Doubt::OtherHeader)).collect();
    Attempt { source, file_names, doubts }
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

    /// Finds or makes the plan for `task`. Attempts share one only if they spell the task alike, so
    /// that the first to come decides nothing for the others.
    fn plan_for(
        &mut self,
        task: &Named,
        shares: Option<&Shares>,
        root: &Path,
    ) -> Result<&mut Plan, Fault> {
        let index = self.plans.iter().position(|plan| plan.task.name == task.name);
        let index = index.unwrap_or(self.plans.len());
        if index == self.plans.len() {
            let plan = match shares {
                Some(shares) => shares.plan(task, &mut self.faults)?,
                None => self.suite_for(task, root)?,
            };
            self.plans.push(plan);
        }
        Ok(&mut self.plans[index])
    }

    /// The samples of the task's crate. A built-in task adds its generated cases, and names them
    /// all `TASK-NUMBER-WHAT`.
    pub fn suite_for(&mut self, task: &Named, root: &Path) -> Result<Plan, Fault> {
        let samples = TestFolder::read(&task.crate_folder(root)?.join("samples"))?;
        let tasks = Tasks::new(std::slice::from_ref(task), None);
        let shares = Shares::of(&samples, &tasks, false)?;
        let mut plan = shares.plan(task, &mut self.faults)?;
        self.skipped_tests.extend(shares.skipped);
        self.files.extend(samples.files);
        let Some(task) = task.built_in else { return Ok(plan) };
        let samples = std::mem::take(&mut plan.cases).into_iter();
        let samples = samples.map(|case| ("sample", case.source));
        let made = task.recipes.iter().map(|&recipe| (recipe.0, Source::Made(task, recipe)));
        for ((what, source), number) in samples.chain(made).zip(1..) {
            let name = format!("{}-{number:02}-{what}", task.name());
            plan.cases.push(Case::new(&name, number, source));
        }
        Ok(plan)
    }

    fn give_up_on(&mut self, attempt: PathBuf, fault: Fault) {
        self.faults.push(format!("{} was not graded: {fault}", show(&attempt)));
        self.ungraded.push((attempt, fault.cause));
    }

    /// Applies `--cases`. A task that only some pupil's attempt names must not stop the others.
    fn select(&mut self, selection: &str, must_all_match: bool) -> Result<()> {
        cases::select(&mut self.plans, selection)?;
        for plan in std::mem::take(&mut self.plans) {
            let unmatched = format!("{} of {}", cases::unmatched(selection), plan.task.name);
            if !plan.cases.is_empty() {
                self.plans.push(plan);
            } else if must_all_match {
                return Err(format!("{unmatched}; name the other tasks"));
            } else {
                for attempt in plan.attempts {
                    self.give_up_on(attempt.source, unmatched.clone().into());
                }
            }
        }
        Ok(())
    }
}
