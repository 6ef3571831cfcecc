//! The user's program that judges an output, run as `CHECKER INPUT OUTPUT ANSWER`.
//!
//! It is trusted only on evidence: it must have refused a wrong output in a trial, and it must
//! accept the answer of each test that it judges.

use super::complaint::{self, as_a_reason, has_lost_a_thread, ran_out_of_memory, ErrorOutput};
use super::referee::Ruling;
use crate::basics::files::{cannot, write};
use crate::basics::text::{clean, show, tokens};
use crate::build::{Builder, Built};
use crate::find::kind::{check_named_program, ends_in};
use crate::model::plan::{Case, Plan};
use crate::run::{FinishedRun, Job, Limits, Runner, MEGABYTE, NOTHING};
use crate::Result;
use std::cell::RefCell;
use std::collections::HashSet;
use std::hash::BuildHasher;
use std::path::Path;
use std::time::Duration;

const LIMITS: Limits = Limits {
    time: Duration::from_secs(10),
    memory: 2048 * MEGABYTE,
    stack: 256 * MEGABYTE,
    ..Limits::LOOSE
};
/// The most tests in a trial.
const TRIED: usize = 3;
const CONVENTION: &str = "A checker is run as CHECKER INPUT OUTPUT ANSWER. It must read the file \
    OUTPUT, and exit with 1 or 2 to refuse it; to print WRONG is not enough.";

pub struct Checker<'a> {
    runner: &'a Runner,
    job: Job,
    /// The hashes of the tests whose own answer it has accepted.
    proven: RefCell<HashSet<u64>>,
}

impl<'a> Checker<'a> {
    /// Builds `source`, and tries it on the first cases of `plan`.
    pub fn prepare(source: &Path, plan: &Plan, builder: Builder<'a>) -> Result<Checker<'a>> {
        check_named_program(source).map_err(cannot("use the checker", source))?;
        // Some checkers include <testlib.h> as if it were a system's header.
        let flags = if ends_in(source, &["cpp", "cc", "cxx"]) { "-idirafter{home}" } else { "" };
        let builder =
            Builder { defines: &[], flags, limits: LIMITS, copies_scripts: false, ..builder };
        let built = builder.build(source, &format!("checkers/{}", plan.task.name));
        let job = match built.map_err(cannot("build the checker", source))? {
            Built::Program { job, .. } => job,
            Built::Refused { words, .. } => return Err(cannot("build the checker", source)(words)),
        };
        let checker = Checker { runner: builder.runner, job, proven: RefCell::default() };
        let name = &plan.task.name;
        let unusable = |why: String| format!("cannot use {} for {name}: {why}", show(source));
        checker.see_it_refuse(&plan.cases).map_err(unusable)?;
        Ok(checker)
    }

    pub fn rule(&self, input: &[u8], output: &[u8], answer: &[u8]) -> Ruling {
        if let Err(fault) = self.prove(input, answer) {
            return Ruling::Unsure(fault);
        }
        match self.run(input, output, answer) {
            Ok(run) => self.ruling_in(&run),
            Err(fault) => Ruling::Unsure(fault),
        }
    }

    /// Sees it accept the test's own answer, unless it has already.
    fn prove(&self, input: &[u8], answer: &[u8]) -> Result<()> {
        if self.proven.borrow().contains(&self.hash(input, answer)) {
            return Ok(());
        }
        self.note_acceptance(input, answer, &self.run(input, answer, answer)?)
    }

    /// Runs the trial, which ends at the first refusal of a plainly wrong output, and a crash is none.
    fn see_it_refuse(&self, cases: &[Case]) -> Result<()> {
        let mut first_fault: Option<String> = None;
        for case in cases.iter().take(TRIED) {
            let name = &case.name;
            let data = case.load()?;
            let input = &data.input;
            let answer = &clean(&data.answer);
            let on_answer = self.run(input, answer, answer)?;
            match self.note_acceptance(input, answer, &on_answer) {
                Ok(()) if is_a_number(&on_answer.stdout) => {
                    return Err(format!(
                        "it prints only a number for the answer of {name}, so it follows CMS's \
                        convention, which has other arguments and a score for a verdict\n{CONVENTION}"
                    ))
                }
                Ok(()) => {}
                // Each further try would take as long.
                Err(fault) if on_answer.was_stopped() => {
                    return Err(format!("{fault} (case {name})"))
                }
                Err(fault) => first_fault = first_fault.or(Some(fault)),
            }
            for wrong in wrong_outputs(answer) {
                match self.ruling_in(&self.run(input, &wrong, answer)?) {
                    Ruling::Wrong(_) => return Ok(()),
                    Ruling::Right => {}
                    Ruling::Unsure(fault) => first_fault = first_fault.or(Some(fault)),
                }
            }
        }
        let fault = first_fault.map_or(String::new(), |fault| format!("; {fault}"));
        Err(format!(
            "on the first tests, it refused no wrong output: neither an empty one, nor a stray \
            word, nor other digits{fault}\n{CONVENTION}"
        ))
    }

    /// Remembers that the checker has accepted a test's own answer in `run`, or says that it has not.
    fn note_acceptance(&self, input: &[u8], answer: &[u8], run: &FinishedRun) -> Result<()> {
        match self.ruling_in(run) {
            Ruling::Right => {
                let test = self.hash(input, answer);
                self.proven.borrow_mut().insert(test);
                Ok(())
            }
            Ruling::Wrong(reason) => {
                Err(format!("the checker refuses the test's own answer: {reason}"))
            }
            Ruling::Unsure(fault) => Err(fault),
        }
    }

    fn hash(&self, input: &[u8], answer: &[u8]) -> u64 {
        self.proven.borrow().hasher().hash_one((input, answer))
    }

    fn run(&self, input: &[u8], output: &[u8], answer: &[u8]) -> Result<FinishedRun> {
        let folder = self.runner.emptied("check")?;
        let mut job = self.job.clone();
        for (name, contents) in [("input", input), ("output", output), ("answer", answer)] {
            write(&folder.join(name), contents)?;
            job.command.push(folder.join(name).into());
        }
        self.runner.run(&job, &folder, NOTHING.as_ref())
    }

    /// What the checker has made of an output in `run`.
    fn ruling_in(&self, run: &FinishedRun) -> Ruling {
        if run.was_stopped() {
            return Ruling::Unsure("the checker hung, or used too much time or memory".into());
        }
        if !run.status.success() || has_lost_a_thread(&run.stderr) {
            let said = ErrorOutput::new(&run.stderr, self.runner);
            if let Some(assertion) = said.failed_assertion() {
                return Ruling::Wrong(as_a_reason(assertion));
            } else if let Some(exception) = said.exception() {
                return Ruling::Unsure(format!("the checker crashed: {}", as_a_reason(exception)));
            }
        }
        let printed = [&run.stdout[..], &run.stderr].join(&b'\n');
        let first_line_with =
            |start: &str| complaint::first_line_with(start, &printed, self.runner);
        // With testlib, the exit code is then the score.
        if let Some(score) = first_line_with("partially correct") {
            return Ruling::Unsure(format!(
                "the checker gave a partial score, which cannot be used: {score}"
            ));
        }
        let first_line = first_line_with("").unwrap_or("the checker gave no reason".into());
        match run.status.code() {
            Some(0) => Ruling::Right,
            Some(1 | 2) if !ran_out_of_memory(&run.stderr, true) => Ruling::Wrong(first_line),
            _ => {
                let words = complaint::of(run, self.runner).unwrap_or(first_line);
                Ruling::Unsure(format!("the checker failed, with {}: {words}", run.status))
            }
        }
    }
}

/// Nothing, a stray word, and `answer` with other digits; but none that is the answer after all.
fn wrong_outputs(answer: &[u8]) -> Vec<Vec<u8>> {
    let mut other_digits: Vec<u8> = answer.into();
    for digit in other_digits.iter_mut().filter(|byte| byte.is_ascii_digit()) {
        *digit = if *digit == b'9' { b'0' } else { *digit + 1 };
    }
    let mut outputs = vec![Vec::new(), b"stray\n".into(), other_digits];
    outputs.retain(|output| !tokens(output).eq(tokens(answer)));
    outputs
}

fn is_a_number(printed: &[u8]) -> bool {
    String::from_utf8_lossy(printed).trim().parse::<f64>().is_ok_and(f64::is_finite)
}
