//! What a command line of `scripts/judge.sh` asks to be graded, and on which tests.
//!
//! `run_tasks` chooses the tasks, `test_folder` reads the tests and says whose each is, `class`
//! finds the pupils and their attempts, and `assign` says whose each of those is.

mod assign;
pub mod class;
pub mod folder;
pub mod kind;
pub mod names;
mod run_tasks;
mod test_folder;

use self::assign::Assigner;
use self::class::Class;
use self::test_folder::share::{self, Shares, Sharing};
use self::test_folder::{layout::RULE, plans, Test, TestFolder};
use crate::basics::files::from_here;
use crate::basics::text::{shell_word, show};
use crate::cli::judge::CommandLine;
use crate::model::cases;
use crate::model::plan::{Attempt, Plan};
use crate::model::skipped::{lines, Skipped};
use crate::model::tasks::Task;
use crate::Result;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Work {
    pub plans: Vec<Plan>,
    /// There is a class for each `--solution`.
    pub classes: Vec<Class>,
    /// The attempts that have no task or no tests, each with its error.
    pub ungraded: Vec<(PathBuf, String)>,
    /// What looks like a test, but is no case of any plan.
    pub skipped_tests: Vec<Skipped>,
    /// What ends the run with an error, once all else is graded.
    pub faults: Vec<String>,
    /// The attempts and the tests that were found, and the tests' folders.
    pub files: Vec<PathBuf>,
}

struct Search<'a> {
    command: &'a CommandLine,
    root: &'a Path,
    work: Work,
}

/// All is found at once, so that a bad folder stops the run before any verdict.
pub fn work(command: &CommandLine, root: &Path) -> Result<Work> {
    let shared = command.shared_tests.as_deref().map(TestFolder::read).transpose()?;
    let tasks = run_tasks::choose(command, shared.as_ref())?;
    check_plain_checker(command, &tasks)?;
    let assigner = Assigner::new(&tasks, shared.as_ref());
    let mut search = Search { command, root, work: Work::default() };
    let test_folders = search.plan_each(&tasks, shared)?;
    let (checkers, sheets) = (command.checkers(), &command.sheets);
    for top in &command.solutions {
        search.add_class(Class::read(top, &assigner, &test_folders, &checkers, sheets)?)?;
    }
    let mut work = search.work;
    for plan in work.plans.iter_mut().filter(|_| command.solutions.is_empty()) {
        let source = plan.task.crate_folder(root)?.join("src/main.rs");
        let task = Ok(plan.task.clone());
        plan.attempts.push(Attempt { source, task, is_named: true, doubts: Vec::new() });
    }
    if let Some(selection) = command.cases.as_ref().filter(|_| !work.plans.is_empty()) {
        for (plan, unmatched) in cases::select(&mut work.plans, selection)? {
            // A task that only some pupil's attempt names must not stop the others.
            if !tasks.is_empty() {
                return Err(format!("{unmatched}; name the other tasks"));
            }
            for attempt in plan.attempts {
                work.give_up_on(attempt.source, unmatched.clone());
            }
        }
    }
    // With no task named, only the attempts have told how many there are.
    let graded = Task::distinct(work.plans.iter().map(|plan| plan.task.clone()));
    check_plain_checker(command, &graded).map(|()| work)
}

fn check_plain_checker(command: &CommandLine, tasks: &[Task]) -> Result<()> {
    let (Some(checker), [first, _, ..]) = (&command.plain_settings.checker, tasks) else {
        return Ok(());
    };
    let (task, checker) = (shell_word(&first.name), shell_word(checker));
    Err(format!(
        "a plain --checker is for a run of one task: name the tasks, and say whose it is, as in \
        --checker {task}={checker}"
    ))
}

impl Work {
    /// Notes the files of `folder` that no sheet may replace.
    fn note_files(&mut self, folder: &TestFolder) {
        self.files.extend(folder.paths.iter().map(|path| folder.top.join(path)));
    }

    fn give_up_on(&mut self, attempt: PathBuf, error: String) {
        self.faults.push(format!("{} was not graded: {error}", show(&attempt)));
        self.ungraded.push((attempt, error));
    }
}

impl Search<'_> {
    /// Makes a plan for each of `tasks`, in their order. Returns the folders of `--tests`.
    fn plan_each(
        &mut self,
        tasks: &[Task],
        mut shared: Option<TestFolder>,
    ) -> Result<Vec<TestFolder>> {
        let own_tests = &self.command.own_tests;
        let (mut sharers, mut folders) = (tasks.to_vec(), Vec::new());
        for (task, top) in own_tests {
            sharers.retain(|other| other != task);
            folders.push(TestFolder::read(top)?);
        }
        let sharing =
            Sharing { tasks, are_named: !self.command.tasks.is_empty(), sharers: &sharers };
        if let Some(shared) = &mut shared {
            folders.iter().for_each(|own| shared.leave_to(own, &sharers));
            self.work.note_files(shared);
        }
        let (mut shares, left_out): (Shares, Vec<Skipped>) = match &shared {
            Some(shared) if !sharers.is_empty() => share::among(sharing, shared)?,
            Some(shared) => (Shares::new(), shared.strays.clone()),
            None => Default::default(),
        };
        self.work.skipped_tests.extend(left_out);
        for task in tasks {
            if let Some(own) = own_tests.iter().position(|(owner, _)| owner == task) {
                self.add_whole_plan(task, &folders[own])?;
            } else if let Some(shared) = &shared {
                let tests = shares.remove(&task.name).unwrap_or_default();
                if let Err(mut error) = self.add_plan(task, &tests, shared) {
                    if tests.is_empty() && sharers.len() == 1 && !shared.tests.is_empty() {
                        error += &share::advise_the_whole_folder(sharing, task, &shared.top);
                    }
                    return Err(error);
                }
            } else {
                self.plan_for(task)?;
            }
        }
        folders.extend(shared);
        Ok(folders)
    }

    /// Adds a plan with all of `folder`, whatever the names in it.
    fn add_whole_plan(&mut self, task: &Task, folder: &TestFolder) -> Result<()> {
        self.work.note_files(folder);
        self.work.skipped_tests.extend_from_slice(&folder.strays);
        self.add_plan(task, &Vec::from_iter(&folder.tests), folder)
    }

    /// A plan with no case is an error.
    fn add_plan(&mut self, task: &Task, tests: &[&Test], folder: &TestFolder) -> Result<()> {
        let (plan, mut faults) = plans::of(task, self.command.settings_of(task), tests, folder);
        self.work.skipped_tests.extend_from_slice(&plan.incomplete);
        if plan.cases.is_empty() {
            let no_tests = format!("no tests for {} in {}: {RULE}", task.name, show(&folder.top));
            return Err(faults.pop().unwrap_or(no_tests + &lines(&self.work.skipped_tests)));
        }
        self.work.faults.extend(faults);
        self.work.plans.push(plan);
        Ok(())
    }

    /// The plan for `task`, which is made of its crate's samples if there is none yet. Attempts
    /// share one only if they spell the task alike, so that the first decides nothing for the others.
    fn plan_for(&mut self, task: &Task) -> Result<&mut Plan> {
        let place = self.work.plans.iter().take_while(|plan| plan.task.name != task.name).count();
        if place == self.work.plans.len() {
            let samples = task.crate_folder(self.root)?.join("samples");
            if let Ok(false) = samples.try_exists() {
                return Err(format!(
                    "no tests for {}: put tests such as 1.in and 1.out in {}, or name a folder of \
                    them with --tests",
                    task.name,
                    show(from_here(&samples))
                ));
            }
            self.add_whole_plan(task, &TestFolder::read(&samples)?)?;
            cases::add_generated(&mut self.work.plans[place]);
        }
        Ok(&mut self.work.plans[place])
    }

    /// A class with no attempt is an error, but the rows of its pupils come first.
    fn add_class(&mut self, class: Class) -> Result<()> {
        for attempt in &class.attempts {
            self.work.files.push(attempt.source.clone());
            match attempt.task.clone().and_then(|task| self.plan_for(&task)) {
                Ok(plan) => plan.attempts.push(attempt.clone()),
                Err(error) => self.work.give_up_on(attempt.source.clone(), error),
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
}
