//! What a command line of `scripts/judge.sh` asks to be graded, and on which cases.

pub mod attempts;
pub mod cases;
pub mod folder;
mod layout;
mod test_folder;

use self::cases::{Case, Source};
use self::folder::{named_after, LeftOut};
use self::test_folder::TestFolder;
use crate::options::Options;
use crate::tasks::{self, Named, Task, TASKS};
use crate::Result;
use std::path::{Path, PathBuf};

/// The work on one task.
pub struct Plan {
    pub task: Named,
    /// The user's, or else the submission in the task's crate.
    pub programs: Vec<PathBuf>,
    pub cases: Vec<Case>,
}

#[derive(Default)]
pub struct Work {
    pub plans: Vec<Plan>,
    /// The attempts that have no task or no tests, each with the reason.
    pub unplaced: Vec<(PathBuf, String)>,
    pub left_out: LeftOut,
    /// The attempts and the tests that were found.
    pub files: Vec<PathBuf>,
}

struct Finder<'a> {
    options: &'a Options,
    root: &'a Path,
    /// That of `--tests`.
    folder: Option<TestFolder>,
    work: Work,
}

/// All is found at once, so that a bad folder stops the run before any verdict.
pub fn work(options: &Options, root: &Path) -> Result<Work> {
    let folder = options.path("--tests").map(TestFolder::read).transpose()?;
    let mut finder = Finder { options, root, folder, work: Work::default() };
    let solutions = options.paths("--solution");
    if solutions.is_empty() {
        finder.plan_submissions()?;
    } else {
        finder.plan_attempts(&solutions)?;
    }
    let Finder { folder, mut work, .. } = finder;
    if let Some(folder) = folder {
        let tasks: Vec<Named> = work.plans.iter().map(|plan| plan.task.clone()).collect();
        work.left_out.append(folder.left_out(&tasks));
        work.files.extend(folder.files);
    }
    if let Some(selection) = options.path("--cases").filter(|_| !work.plans.is_empty()) {
        cases::select(&mut work.plans, &selection.to_string_lossy())?;
    }
    Ok(work)
}

impl Finder<'_> {
    /// Those on the command line, or else those of the tests, or else all the built-in ones.
    fn tasks(&self) -> Result<Vec<Named>> {
        match &self.folder {
            _ if !self.options.tasks.is_empty() => Ok(self.options.tasks.clone()),
            Some(folder) => folder.tasks(),
            None => Ok(TASKS.map(Task::named).into()),
        }
    }

    fn plan_submissions(&mut self) -> Result<()> {
        let tasks = self.tasks()?;
        if tasks.is_empty() {
            return Err(format!(
                "cannot tell which task the tests are for: name one of {}",
                tasks::choices()
            ));
        }
        for task in tasks {
            let submission = task.crate_folder(self.root)?.join("src/main.rs");
            self.work.files.push(submission.clone());
            self.add_plan(task, submission)?;
        }
        Ok(())
    }

    fn plan_attempts(&mut self, solutions: &[&Path]) -> Result<()> {
        let (given, tasks) = (&self.options.tasks, self.tasks()?);
        if given.len() > 1 {
            return Err("--solution solves one task: name only that".into());
        }
        for attempt in attempts::list(solutions, given, &mut self.work.left_out)? {
            self.work.files.push(attempt.clone());
            match self.place(&attempt, &tasks) {
                Ok(()) => {}
                Err(why) if given.is_empty() => self.work.unplaced.push((attempt, why)),
                Err(why) => return Err(why),
            }
        }
        Ok(())
    }

    /// Gives `attempt` its task, from the first of these that names one: the command line, its
    /// path, all the tests, its header, and the top of the tests' folder.
    fn place(&mut self, attempt: &Path, tasks: &[Named]) -> Result<()> {
        let task = (self.options.tasks.first().cloned())
            .or_else(|| named_after(attempt))
            .or_else(|| tasks.first().filter(|_| tasks.len() == 1).cloned())
            .or_else(|| attempts::task_in_header(attempt))
            .or_else(|| self.folder.as_ref()?.main_task())
            .ok_or("cannot tell which task it is for: name one, or add a TASK: header")?;
        match self.work.plans.iter_mut().find(|plan| plan.task.is_same_task(&task)) {
            Some(plan) => plan.programs.push(attempt.into()),
            None => self.add_plan(task, attempt.into())?,
        }
        Ok(())
    }

    fn add_plan(&mut self, task: Named, program: PathBuf) -> Result<()> {
        if self.options.has("--stress") || self.options.has("--export") {
            task.generator()?;
        }
        let cases = match &self.folder {
            Some(folder) => folder.cases(&task, &self.options.tasks)?,
            None => suite(&task, self.root, &mut self.work)?,
        };
        self.work.plans.push(Plan { task, programs: vec![program], cases });
        Ok(())
    }
}

/// The samples of the task's crate. A built-in task adds its generated cases, and names them all
/// `TASK-NUMBER-WHAT`.
pub fn suite(task: &Named, root: &Path, work: &mut Work) -> Result<Vec<Case>> {
    let folder = TestFolder::read(&task.crate_folder(root)?.join("samples"))?;
    let samples = folder.cases(task, &[])?;
    work.left_out.append(folder.left_out(std::slice::from_ref(task)));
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
