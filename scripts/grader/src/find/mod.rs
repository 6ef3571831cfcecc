//! What a command line of `scripts/judge.sh` asks to be graded, and on which tests.
//!
//! `run_tasks` chooses the tasks, `test_folder` reads the tests and says whose each is, `class`
//! finds the pupils and their attempts, `assign` says whose each of those is, and `planner` puts
//! the two together. They all use `folder` to list files, `kind` to tell what each is, and `names`
//! to find a task in a path.

mod assign;
pub mod class;
mod folder;
pub mod kind;
pub mod names;
mod planner;
mod run_tasks;
mod test_folder;

use self::assign::Assigner;
use self::class::Class;
use self::planner::Planner;
use self::test_folder::given::GivenTests;
use self::test_folder::TestFolder;
use crate::basics::text::shell_word;
use crate::cli::judge::CommandLine;
use crate::model::plan::Plan;
use crate::model::skipped::Skipped;
use crate::model::tasks::Task;
use crate::Result;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Work {
    pub plans: Vec<Plan>,
    /// There is a class for each `--solution`.
    pub classes: Vec<Class>,
    pub unplanned: Vec<Unplanned>,
    /// What looks like a test, but is no case of any plan.
    pub skipped_tests: Vec<Skipped>,
    /// What ends the run with an error, once all else is graded.
    pub faults: Vec<String>,
    /// The attempts and the tests that were found, and the tests' folders.
    pub files: Vec<PathBuf>,
}

/// An attempt that has no task, or no tests.
pub struct Unplanned {
    pub source: PathBuf,
    pub error: String,
}

/// All is found at once, so that a bad folder stops the run before any verdict.
pub fn work(command: &CommandLine, root: &Path) -> Result<Work> {
    let shared = match &command.shared_tests {
        Some(top) => Some(TestFolder::read(top)?),
        None => None,
    };
    let tasks = run_tasks::choose(command, shared.as_ref())?;
    check_plain_checker(command, &tasks)?;
    let tests = GivenTests::read(command, &tasks, shared)?;
    let sharing = tests.sharing(&tasks, command);

    let mut planner = Planner { command, root, work: Work::default() };
    planner.plan_each(&tasks, &tests, sharing.as_ref())?;
    let assigner = Assigner::new(&tasks, sharing.as_ref());
    for top in &command.solutions {
        planner.add_class(Class::read(top, &assigner, &tests, command)?)?;
    }
    if command.solutions.is_empty() {
        planner.add_our_submissions()?;
    }
    if let Some(selection) = &command.cases {
        planner.select_cases(selection, &tasks)?;
    }

    // With no task named, only the attempts have told how many there are.
    let graded = Task::distinct(planner.work.plans.iter().map(|plan| plan.task.clone()));
    check_plain_checker(command, &graded)?;
    Ok(planner.work)
}

fn check_plain_checker(command: &CommandLine, tasks: &[Task]) -> Result<()> {
    let (Some(checker), [first, _, ..]) = (command.plain_settings.checker(), tasks) else {
        return Ok(());
    };
    Err(format!(
        "a plain --checker is for a run of one task: name the tasks, and say whose it is, as in \
        --checker {}={}",
        shell_word(&first.name),
        shell_word(checker)
    ))
}
