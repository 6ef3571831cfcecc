//! What a command line of `scripts/judge.sh` asks to be graded, and on which cases.
//!
//! `kind` says what a file is, `layout` pairs the tests, `class` finds the pupils, and `owner` says
//! whose task each attempt and each test is.

mod cases;
pub mod class;
mod clues;
pub mod folder;
mod header;
pub mod kind;
mod layout;
mod names;
pub mod owner;
mod places;
pub mod pupil;
mod share;
mod test_folder;

use self::class::Class;
use self::folder::{lines, Listing, Skipped};
use self::names::Known;
use self::owner::Owner;
use self::pupil::HandedIn;
use self::share::Share;
use self::test_folder::TestFolder;
use crate::options::Options;
use crate::plan::{Attempt, Case, Claim, Doubt, Plan, Source, Ungraded};
use crate::tasks::{choices, Named};
use crate::text::show;
use crate::{Fault, Result};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

#[derive(Default)]
pub struct Work {
    pub plans: Vec<Plan>,
    /// One for each `--solution`.
    pub classes: Vec<Class>,
    pub ungraded: Vec<Ungraded>,
    /// What looks like a test, but is no case of any plan.
    pub skipped_tests: Vec<Skipped>,
    /// What ends the run with an error, once all else is graded.
    pub faults: Vec<String>,
    /// The attempts and the tests that were found.
    pub files: Vec<PathBuf>,
}

/// All is found at once, so that a bad folder stops the run before any verdict.
pub fn work(options: &Options, root: &Path) -> Result<Work> {
    let tests = options.path("--tests").map(TestFolder::read).transpose()?;
    let solutions = options.paths("--solution").into_iter();
    let listings: Vec<Listing> = solutions.map(class::read).collect::<Result<_>>()?;
    let (mut owner, mut work) = (Owner::new(&options.tasks, tests.as_ref()), Work::default());
    if let Some(tests) = &tests {
        if owner.named.is_empty() && tests.sure_inputs().next().is_none() {
            return Err(Share::all(tests).no_tests("").into());
        }
        work.files = tests.files.clone();
    }
    let mut attempts: Vec<HandedIn> = Vec::new();
    if listings.is_empty() {
        owner.side_by_side = submitted(options, &owner)?;
        for task in &owner.side_by_side {
            let source = task.crate_folder(root)?.join("src/main.rs");
            attempts.push(HandedIn { source, claim: Ok(Claim::given(task)), doubt: None });
        }
    }
    for listing in listings {
        let class = class::enrol(listing, &owner, &outputs(options));
        attempts.extend_from_slice(&class.attempts);
        work.add_class(class, &owner)?;
    }
    // A named task must have tests, whoever has attempted it.
    for task in &owner.named {
        work.plan_for(&Claim::given(task), &owner, root)?;
    }
    for HandedIn { source, claim, doubt } in attempts {
        work.files.push(source.clone());
        let claim = claim.map_err(Fault::from);
        match claim.and_then(|claim| work.plan_for(&claim, &owner, root)) {
            Ok(plan) => plan.attempts.push(attempt(source, doubt, &plan.claim.task, &owner)),
            Err(fault) => work.give_up_on(source, fault),
        }
    }
    work.name_each_skipped_test_once();
    match options.path("--cases") {
        Some(selection) if !work.plans.is_empty() => {
            let must_all_match = !owner.named.is_empty() || !options.has("--solution");
            work.select(&selection.to_string_lossy(), must_all_match)?;
        }
        _ => {}
    }
    Ok(work)
}

/// The files that the run writes. The shell may have sent what it prints to one, too.
fn outputs(options: &Options) -> Vec<&Path> {
    let sheets = [options.path("--csv"), options.path("--marks")].into_iter().flatten();
    sheets.chain(["/dev/stdout", "/dev/stderr"].map(Path::new)).collect()
}

/// The tasks whose own submissions to grade.
fn submitted(options: &Options, owner: &Owner) -> Result<Vec<Named>> {
    let tasks = if options.tasks.is_empty() { owner.clues.tested() } else { options.tasks.clone() };
    if tasks.is_empty() {
        return Err(format!("cannot tell which task the tests are for: name one of {}", choices()));
    }
    Ok(tasks)
}

/// Its files bear the names that the command line and its own give `task`, or else all the task's.
fn attempt(source: PathBuf, doubt: Option<Doubt>, task: &Named, owner: &Owner) -> Attempt {
    let mut chosen: Vec<&Named> = owner.known.in_name(source.file_stem().unwrap_or_default());
    if !owner.named.is_empty() {
        chosen.push(task);
    }
    let mut file_names: Vec<String> = task.names().into_iter().map(String::from).collect();
    let is_chosen = |name: &String| chosen.iter().any(|by| by.name == *name);
    if file_names.iter().any(is_chosen) {
        file_names.retain(is_chosen);
    }
    let other_header = header::task_in(&source).filter(|header| header != task);
    let doubts = doubt.into_iter().chain(other_header.map(Doubt::OtherHeader)).collect();
    Attempt { source, file_names, doubts }
}

impl Work {
    /// A class with no attempt is an error, but the rows of its pupils come first.
    fn add_class(&mut self, class: Class, owner: &Owner) -> Result<()> {
        let rows: Vec<Ungraded> = class.pupils.iter().flat_map(|pupil| pupil.rows(owner)).collect();
        if class.attempts.is_empty() {
            let fault = format!("no attempts in {}{}", show(&class.top), lines(&class.skipped));
            if rows.is_empty() {
                return Err(fault);
            }
            self.faults.push(fault);
        }
        self.ungraded.extend(rows);
        self.classes.push(class);
        Ok(())
    }

    /// Finds or makes the plan for `claim`. Attempts share one only if they spell the task alike,
    /// so that the first to come decides nothing for the others.
    fn plan_for(&mut self, claim: &Claim, owner: &Owner, root: &Path) -> Result<&mut Plan, Fault> {
        let index = self.plans.iter().position(|plan| plan.claim == *claim);
        let index = index.unwrap_or(self.plans.len());
        if index == self.plans.len() {
            let plan = match owner.tests {
                Some(tests) => {
                    let share = owner.share(tests, claim);
                    let plan = share.plan(claim, &mut self.faults)?;
                    // A test that no plan takes is among those that the first one leaves.
                    if self.plans.is_empty() {
                        self.skipped_tests = share.skipped();
                    }
                    plan
                }
                None => self.suite_for(claim, root)?,
            };
            self.plans.push(plan);
        }
        Ok(&mut self.plans[index])
    }

    /// The samples of the task's crate. A built-in task adds its generated cases, and names them
    /// all `TASK-NUMBER-WHAT`.
    fn suite_for(&mut self, claim: &Claim, root: &Path) -> Result<Plan, Fault> {
        let samples = TestFolder::read(&claim.task.crate_folder(root)?.join("samples"))?;
        let known = Known::of_run(std::slice::from_ref(&claim.task));
        let share = Share::of(&claim.task, &samples, &known);
        let mut plan = share.plan(claim, &mut self.faults)?;
        self.skipped_tests.extend(share.skipped());
        self.files.extend(samples.files);
        let Some(task) = claim.task.built_in else { return Ok(plan) };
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
        self.ungraded.push(Ungraded { path: attempt, task: None, cause: fault.cause });
    }

    /// A plan lists all that it does not take, the other plans' cases too.
    fn name_each_skipped_test_once(&mut self) {
        let mut seen: HashSet<PathBuf> = HashSet::new();
        for case in self.plans.iter().flat_map(|plan| &plan.cases) {
            if let Source::Files { input, .. } = &case.source {
                seen.insert(input.clone());
            }
        }
        self.skipped_tests.retain(|(path, _)| seen.insert(path.clone()));
    }

    /// Applies `--cases`. A task that only some pupil's attempt names must not stop the others.
    fn select(&mut self, selection: &str, must_all_match: bool) -> Result<()> {
        cases::select(&mut self.plans, selection)?;
        for plan in std::mem::take(&mut self.plans) {
            let unmatched = format!("{} of {}", cases::unmatched(selection), plan.claim.task.name);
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

/// The built-in suite of `task`, or the samples of its crate.
pub fn suite(task: &Named, root: &Path, work: &mut Work) -> Result<Vec<Case>> {
    Ok(work.suite_for(&Claim::given(task), root)?.cases)
}
