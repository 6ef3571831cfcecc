//! Makes the plans: each task's cases, and the attempts that are to take them.

use super::class::Class;
use super::test_folder::given::GivenTests;
use super::test_folder::layout::RULE;
use super::test_folder::plans::{self, Planned};
use super::test_folder::share::{Shares, Sharing};
use super::test_folder::{Test, TestFolder};
use super::{Unplanned, Work};
use crate::basics::files::from_here;
use crate::basics::text::show;
use crate::cli::judge::CommandLine;
use crate::model::cases;
use crate::model::plan::{Attempt, Fit, Plan};
use crate::model::skipped::lines;
use crate::model::tasks::Task;
use crate::Result;
use std::path::{Path, PathBuf};

pub struct Planner<'a> {
    pub command: &'a CommandLine,
    pub root: &'a Path,
    pub work: Work,
}

impl Planner<'_> {
    /// Makes a plan for each of `tasks`, in their order.
    pub fn plan_each(
        &mut self,
        tasks: &[Task],
        given: &GivenTests,
        sharing: Option<&Sharing>,
    ) -> Result<()> {
        let mut shares = Shares::default();
        if let Some(sharing) = sharing {
            self.note_files(sharing.folder);
            shares = sharing.shares()?;
            self.work.skipped_tests.append(&mut shares.left_out);
        }
        for task in tasks {
            if let Some(folder) = given.own_folder_of(task) {
                self.add_whole_plan(task, folder)?;
            } else if let Some(sharing) = sharing {
                let tests = shares.by_task.remove(&task.name).unwrap_or_default();
                self.add_share(task, &tests, sharing)?;
            } else {
                self.plan_for(task)?;
            }
        }
        Ok(())
    }

    /// A class with no attempt is an error, but the rows of its pupils come first.
    pub fn add_class(&mut self, class: Class) -> Result<()> {
        for attempt in &class.attempts {
            self.work.files.push(attempt.source.clone());
            match attempt.task.clone().and_then(|task| self.plan_for(&task)) {
                Ok(plan) => plan.attempts.push(attempt.clone()),
                Err(error) => self.give_up_on(attempt.source.clone(), error),
            }
        }
        if class.attempts.is_empty() {
            let fault = format!("no attempts in {}{}", show(&class.top), lines(&class.skipped));
            if class.pupils.is_empty() {
                return Err(fault);
            }
            self.work.faults.push(fault);
        }
        self.work.classes.push(class);
        Ok(())
    }

    pub fn add_our_submissions(&mut self) -> Result<()> {
        for plan in &mut self.work.plans {
            let source = plan.task.crate_folder(self.root)?.join("src/main.rs");
            let task = Ok(plan.task.clone());
            plan.attempts.push(Attempt { source, task, fit: Fit::Named, doubts: Vec::new() });
        }
        Ok(())
    }

    /// Keeps the cases of `selection`. Each of the run's `tasks` must be left with one.
    pub fn select_cases(&mut self, selection: &str, tasks: &[Task]) -> Result<()> {
        if self.work.plans.is_empty() {
            return Ok(());
        }
        cases::select(&mut self.work.plans, selection)?;
        for plan in std::mem::take(&mut self.work.plans) {
            if !plan.cases.is_empty() {
                self.work.plans.push(plan);
                continue;
            }
            let error = format!("{} of {}", cases::no_match_for(selection), plan.task.name);
            if !tasks.is_empty() {
                return Err(format!("{error}; name the other tasks"));
            }
            // A task that only some pupil's attempt names must not stop the others.
            for attempt in plan.attempts {
                self.give_up_on(attempt.source, error.clone());
            }
        }
        Ok(())
    }

    /// The plan for `task`, which is made of its crate's samples if there is none yet. Attempts
    /// share one only if they spell the task alike, so that the first decides nothing for the others.
    fn plan_for(&mut self, task: &Task) -> Result<&mut Plan> {
        if let Some(place) = self.work.plans.iter().position(|plan| plan.task.name == task.name) {
            return Ok(&mut self.work.plans[place]);
        }
        let samples = task.crate_folder(self.root)?.join("samples");
        if let Ok(false) = samples.try_exists() {
            return Err(format!(
                "no tests for {}: put tests such as 1.in and 1.out in {}, or name a folder of them \
                with --tests",
                task.name,
                show(from_here(&samples))
            ));
        }
        let plan = self.add_whole_plan(task, &TestFolder::read(&samples)?)?;
        cases::add_generated(plan);
        Ok(plan)
    }

    /// Adds a plan with all of `folder`, whatever the names in it.
    fn add_whole_plan(&mut self, task: &Task, folder: &TestFolder) -> Result<&mut Plan> {
        self.note_files(folder);
        self.work.skipped_tests.extend_from_slice(&folder.strays);
        self.add_plan(task, &Vec::from_iter(&folder.tests), folder)
    }

    /// Adds a plan with the `tests` that are the task's share of a plain `--tests`.
    fn add_share(&mut self, task: &Task, tests: &[&Test], sharing: &Sharing) -> Result<()> {
        let Err(mut error) = self.add_plan(task, tests, sharing.folder) else { return Ok(()) };
        if tests.is_empty() && sharing.sharers.len() == 1 && !sharing.folder.tests.is_empty() {
            error += &sharing.advise_on_no_tests(task);
        }
        Err(error)
    }

    /// A plan with no case is an error.
    fn add_plan(&mut self, task: &Task, tests: &[&Test], folder: &TestFolder) -> Result<&mut Plan> {
        let settings = self.command.settings_of(task);
        let Planned { plan, mut faults } = plans::of(task, settings, tests, folder);
        self.work.skipped_tests.extend_from_slice(&plan.incomplete);
        if plan.cases.is_empty() {
            let no_tests = format!("no tests for {} in {}: {RULE}", task.name, show(&folder.top));
            return Err(faults.pop().unwrap_or(no_tests + &lines(&self.work.skipped_tests)));
        }
        self.work.faults.extend(faults);
        let place = self.work.plans.len();
        self.work.plans.push(plan);
        Ok(&mut self.work.plans[place])
    }

    /// Notes the files of `folder` that no sheet may replace.
    fn note_files(&mut self, folder: &TestFolder) {
        self.work.files.extend(folder.paths.iter().map(|path| folder.top.join(path)));
    }

    fn give_up_on(&mut self, source: PathBuf, error: String) {
        self.work.faults.push(format!("{} was not graded: {error}", show(&source)));
        self.work.unplanned.push(Unplanned { source, error });
    }
}
