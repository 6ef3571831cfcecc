//! Grades an attempt on the cases of its plan.

use super::examiner::Examiner;
use crate::basics::text::{judge_script, say, show};
use crate::build::Built;
use crate::cli::judge::SAVED;
use crate::judge::contestant::Contestant;
use crate::judge::score::score;
use crate::judge::tally::Tally;
use crate::model::plan::{Case, Source};
use crate::model::verdict::Verdict;
use crate::report::screen;
use crate::Result;
use std::path::Path;

pub fn attempt(examiner: &Examiner, source: &Path) -> Result<Tally> {
    let plan = examiner.plan;
    match examiner.build(source)? {
        Built::Refused { words, cause } => {
            screen::print_refusal(plan, &words)?;
            scored(examiner, Tally::not_built(plan.cases.len(), cause))
        }
        Built::Program { job, warnings } => {
            let tally = take_cases(examiner, &examiner.contestant(job, source))?;
            let tally = scored(examiner, tally)?;
            screen::print_warnings(&tally, &warnings)?;
            screen::print_totals(plan, &tally)?;
            Ok(tally)
        }
    }
}

/// Prints each verdict, and explains the first failure and the first crash.
fn take_cases(examiner: &Examiner, contestant: &Contestant) -> Result<Tally> {
    let cases = &examiner.plan.cases;
    let width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
    let mut tally = Tally::of(cases.len());
    let mut note: Option<String> = None;
    for case in cases {
        let data = case.load()?;
        let grade =
            contestant.grade(&data).map_err(|cause| format!("{cause} (case {})", case.name))?;
        say(format!("{:width$}  {}", case.name, screen::line_of(&grade)))?;
        let is_first_failure = grade.verdict != Verdict::Ac && tally.first_failure.is_none();
        let is_first_crash = grade.verdict == Verdict::Re && tally.count(Verdict::Re) == 0;
        if is_first_failure || is_first_crash {
            screen::explain(&grade, &data.input, &how_to_get_input(examiner, case))?;
        }
        if is_first_failure {
            note = contestant.wrong_channel(&data, &grade)?;
        }
        tally.add(&case.name, &grade);
    }
    if let Some(note) = note {
        say(note)?;
    }
    Ok(tally)
}

fn how_to_get_input(examiner: &Examiner, case: &Case) -> String {
    if let Source::Files { input, .. } = &case.source {
        return format!("it is {}", show(input));
    }
    let script = judge_script(examiner.root);
    let task = &examiner.plan.task.name;
    format!("to save it, run\n    {script} {task} --cases {} --export {SAVED}", case.number)
}

/// Adds the points, if all the task's cases were taken.
fn scored(examiner: &Examiner, mut tally: Tally) -> Result<Tally> {
    if examiner.command.cases.is_none() {
        tally.subtasks = score(examiner.plan, &tally.verdicts)?;
    }
    Ok(tally)
}
