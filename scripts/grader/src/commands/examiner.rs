//! Takes each attempt of a run from its source to its row.

use crate::build::{Builder, Built};
use crate::cli::judge::CommandLine;
use crate::find::Work;
use crate::judge::contestant::{file_names, Contestant};
use crate::judge::referee::Referee;
use crate::judge::tally::Tally;
use crate::model::plan::Plan;
use crate::report::Report;
use crate::run::{Job, Runner};
use crate::Result;
use std::path::Path;

/// What the attempts of one plan share.
pub struct Examiner<'a> {
    pub command: &'a CommandLine,
    pub plan: &'a Plan,
    pub root: &'a Path,
    builder: Builder<'a>,
    referee: Referee<'a>,
}

/// Has `examine` make a tally of each attempt's source. Returns whether every case was accepted.
pub fn examine_each(
    command: &CommandLine,
    work: &Work,
    root: &Path,
    runner: &Runner,
    examine: impl Fn(&Examiner, &Path) -> Result<Tally>,
) -> Result<bool> {
    // A checker that cannot be used must stop the run before any sheet is touched.
    let mut examiners: Vec<Examiner> = Vec::new();
    for plan in &work.plans {
        let defines = plan.settings.io().defines();
        let limits = plan.settings.limits();
        let builder = Builder { runner, root, defines, flags: "", limits, copies_scripts: true };
        let is_the_only_task = work.plans.len() == 1;
        let referee = Referee::prepare(plan, builder, is_the_only_task)?;
        examiners.push(Examiner { command, plan, root, builder, referee });
    }
    let mut report = Report::open(command, work)?;
    let mut have_all_passed = true;
    for examiner in &examiners {
        for attempt in &examiner.plan.attempts {
            report.announce(attempt, &examiner.plan.task)?;
            // An attempt that cannot be graded, for want of its compiler say, stops no other.
            let tally = examine(examiner, &attempt.source);
            have_all_passed &= matches!(tally, Ok(Tally { first_failure: None, .. }));
            report.add(attempt, &examiner.plan.task, tally)?;
        }
    }
    report.finish()?;
    Ok(have_all_passed)
}

impl Examiner<'_> {
    pub fn build(&self, source: &Path) -> Result<Built> {
        self.builder.build(source, "attempt")
    }

    /// The program that `job` runs, which was built from `source`.
    pub fn contestant(&self, job: Job, source: &Path) -> Contestant<'_> {
        let is_named = !self.command.tasks.is_empty();
        Contestant {
            runner: self.builder.runner,
            job,
            plan: self.plan,
            referee: &self.referee,
            file_names: file_names(&self.plan.task, source, is_named),
        }
    }
}
