//! What a command line of `scripts/judge.sh` asks to be graded, and on which tests.
//!
//! `test_folder` reads the tests and says whose each is, `class` finds the pupils and their
//! attempts, and `belongs` says whose each of those is. The other modules serve those three.

mod belongs;
pub mod class;
pub mod folder;
pub mod kind;
pub mod names;
mod test_folder;

use self::belongs::Tasks;
use self::class::Class;
use self::folder::{lines, Skipped};
use self::test_folder::{plans, share, TestFolder};
use crate::options::Options;
use crate::plan::{Attempt, Plan};
use crate::settings::RunSettings;
use crate::tasks::Named;
use crate::text::{shell_word, show};
use crate::{cases, Fault, Result};
use std::collections::HashMap;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Work {
    /// Each plan has its task's share of them.
    settings: RunSettings,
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
    let mut work = Work { settings: RunSettings::read(options)?, ..Work::default() };
    let shared = work.settings.shared_tests.as_deref().map(TestFolder::read).transpose()?;
    let tasks = Tasks::of_run(options, shared.as_ref())?;
    work.check_plain_checker(&tasks.named)?;
    let test_folders = work.plan_named_tasks(&tasks, shared, root)?;
    if !options.has("--solution") {
        for plan in &mut work.plans {
            let source = plan.task.crate_folder(root)?.join("src/main.rs");
            plan.attempts.push(Attempt { source, task: Ok(plan.task.clone()), doubts: Vec::new() });
        }
    }
    for top in options.paths("--solution") {
        let class = Class::read(top, &tasks, &test_folders, &work.settings.checkers(), options)?;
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
    // With no task named, only the attempts have told how many there are.
    let graded = Named::distinct(work.plans.iter().map(|plan| plan.task.clone()));
    work.check_plain_checker(&graded).map(|()| work)
}

impl Work {
    /// Makes a plan for each named task, in their order. Returns the folders of `--tests`.
    fn plan_named_tasks(
        &mut self,
        tasks: &Tasks,
        mut shared: Option<TestFolder>,
        root: &Path,
    ) -> Result<Vec<TestFolder>> {
        let (mut owners, mut folders): (Vec<Named>, Vec<TestFolder>) = Default::default();
        for (task, top) in &self.settings.own_tests {
            owners.push(task.clone());
            folders.push(TestFolder::read(top)?);
        }
        let mut takers = tasks.named.clone();
        takers.retain(|task| !owners.contains(task));

        if let Some(shared) = &mut shared {
            for own in &folders {
                shared.leave_to(own, &takers);
            }
            self.add_tests(shared);
        }
        let shares = match &shared {
            Some(shared) if !takers.is_empty() => share::among(tasks, &takers, shared, self)?,
            _ => HashMap::new(),
        };
        for task in &tasks.named {
            if let Some(own) = owners.iter().position(|owner| owner == task) {
                plans::add_whole(task, &folders[own], self)?;
            } else if let Some(shared) = &shared {
                let tests = shares.get(&task.name).map_or(&[][..], Vec::as_slice);
                if let Err(mut fault) = plans::add(task, tests, shared, self) {
                    if tests.is_empty() && takers.len() == 1 && !shared.tests.is_empty() {
                        fault.details += &share::remedy_if_all_is_its(tasks, task, &shared.top);
                    }
                    return Err(fault.into());
                }
            } else {
                self.plan_for(task, root)?;
            }
        }
        folders.extend(shared);
        Ok(folders)
    }

    /// Notes what is no test in `folder`, and the files that no sheet may replace.
    fn add_tests(&mut self, folder: &TestFolder) {
        self.skipped_tests.extend_from_slice(&folder.strays);
        self.files.extend(folder.paths.iter().map(|path| folder.top.join(path)));
    }

    fn check_plain_checker(&self, tasks: &[Named]) -> Result<()> {
        let (Some(checker), [first, _, ..]) = (self.settings.plain_checker(), tasks) else {
            return Ok(());
        };
        Err(format!(
            "a plain --checker is for a run of one task: name the tasks, and say whose it is, as \
            in --checker {}={}",
            shell_word(&first.name),
            shell_word(checker)
        ))
    }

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
        plans::add_whole(task, &samples, self)?;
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
