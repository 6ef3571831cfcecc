//! `scripts/judge.sh`: takes each attempt through the five steps.

use super::{export, stress};
use crate::basics::text::{say, show};
use crate::build::{Builder, Built};
use crate::cli::judge::{CommandLine, SAVED};
use crate::find;
use crate::judge::checker::Checker;
use crate::judge::score::score;
use crate::judge::{file_names, Contestant};
use crate::model::plan::{Case, Plan, Source};
use crate::model::verdict::Verdict;
use crate::report::{commands, count_incomplete, explain, Report, Tally};
use crate::run::Runner;
use crate::Result;
use std::ffi::OsString;
use std::path::Path;

/// Grades the attempts of one plan.
struct Grader<'a> {
    command: &'a CommandLine,
    plan: &'a Plan,
    checker: Option<Checker<'a>>,
    builder: Builder<'a>,
    is_the_only_task: bool,
}

/// Returns whether every case was accepted.
pub fn run(arguments: Vec<OsString>, root: &Path, runner: &Runner) -> Result<bool> {
    let command = &CommandLine::read(arguments, root)?;
    let work = &find::work(command, root)?;
    // A checker that cannot be used must stop the run before any sheet is touched.
    let mut graders: Vec<Grader> = Vec::new();
    for plan in work.plans.iter().filter(|_| command.export.is_none()) {
        let (defines, limits) = (plan.settings.io().defines(), plan.settings.limits());
        let builder = Builder { runner, root, defines, flags: "", limits, copies_scripts: true };
        let source = plan.settings.checker.as_ref();
        let checker = source.map(|source| Checker::prepare(source, plan, builder)).transpose()?;
        let is_the_only_task = work.plans.len() == 1;
        graders.push(Grader { command, plan, checker, builder, is_the_only_task });
    }
    let mut report = Report::open(command, work)?;
    if let Some(folder) = &command.export {
        export::export(&work.plans, folder, command.pdp_names)?;
    }
    for grader in &graders {
        for attempt in &grader.plan.attempts {
            report.announce(attempt)?;
            // An attempt that cannot be graded, for want of its compiler say, stops no other.
            let built = grader.builder.build(&attempt.source, "attempt");
            let tally = built.and_then(|built| grader.run_and_judge(built, &attempt.source));
            report.add(attempt, &grader.plan.task, tally)?;
        }
    }
    report.finish()
}

impl Grader<'_> {
    fn run_and_judge(&self, built: Built, source: &Path) -> Result<Tally> {
        let Grader { command, plan, builder, is_the_only_task, .. } = *self;
        let (task, stress) = (&plan.task, command.stress.as_ref());
        let incomplete = count_incomplete(plan.incomplete.len());
        let incomplete = incomplete.map_or(String::new(), |count| format!("; {count}"));
        let (job, warnings) = match built {
            Built::Program { job, warnings } => (job, warnings),
            Built::Refused { words, cause } => {
                say(format!("{words}\n{}: {}{incomplete}", task.name, Verdict::Ce))?;
                let total = stress.map_or(plan.cases.len(), |stress| stress.rounds);
                return self.scored(Tally::not_built(total, cause));
            }
        };
        let file_names = file_names(task, source, !command.tasks.is_empty());
        let (runner, checker) = (builder.runner, self.checker.as_ref());
        let contestant = Contestant { runner, job, plan, checker, is_the_only_task, file_names };
        let tally = match stress {
            Some(stress) => {
                let is_the_users = !command.solutions.is_empty();
                let again = commands::grade_again(builder.root, plan, source, is_the_users);
                stress::run(&contestant, task.generator(builder.root)?, stress, &again)?
            }
            None => self.scored(self.take_cases(&contestant)?)?,
        };
        if tally.first_failure.is_some() && !warnings.is_empty() {
            say(format!("the compiler's warnings:{warnings}"))?;
        }
        if stress.is_none() {
            tally.print_score()?;
            say(tally.summary(&task.name) + &incomplete)?;
        }
        Ok(tally)
    }

    /// Prints each verdict, and explains the first failure and the first crash.
    fn take_cases(&self, contestant: &Contestant) -> Result<Tally> {
        let cases = &self.plan.cases;
        let width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
        let (mut tally, mut note) = (Tally::of(cases.len()), None);
        for case in cases {
            let data = case.load()?;
            let grade =
                contestant.grade(&data).map_err(|cause| format!("{cause} (case {})", case.name))?;
            say(format!("{:width$}  {grade}", case.name))?;
            let is_first_failure = grade.verdict != Verdict::Ac && tally.first_failure.is_none();
            let is_first_crash = grade.verdict == Verdict::Re && tally.count(Verdict::Re) == 0;
            if is_first_failure || is_first_crash {
                explain(&grade, &data.input, &self.how_to_get_input(case))?;
            }
            if is_first_failure {
                note = contestant.wrong_channel(&data, &grade)?;
            }
            tally.add(&case.name, &grade);
        }
        note.map(say).transpose()?;
        Ok(tally)
    }

    fn how_to_get_input(&self, case: &Case) -> String {
        if let Source::Files { input, .. } = &case.source {
            return format!("it is {}", show(input));
        }
        let (script, name) = (commands::script(self.builder.root), &self.plan.task.name);
        format!("to save it, run\n    {script} {name} --cases {} --export {SAVED}", case.number)
    }

    /// Adds the points, if all the task's cases were taken.
    fn scored(&self, mut tally: Tally) -> Result<Tally> {
        if self.command.stress.is_none() && self.command.cases.is_none() {
            tally.subtasks = score(self.plan, &tally.verdicts)?;
        }
        Ok(tally)
    }
}
