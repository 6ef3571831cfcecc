//! One task's share of a folder of tests: its cases, and the files that it does not take.

use super::cases;
use super::folder::{lines, Skipped};
use super::kind::Why;
use super::layout::RULE;
use super::names::Known;
use super::places::{common_folder, Area};
use super::test_folder::{is_dot_in, TestFolder};
use crate::plan::{Case, Claim, Doubt, Plan, Source};
use crate::tasks::Named;
use crate::text::show;
use crate::{Fault, Result};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

type Pair = (PathBuf, Result<PathBuf>);

pub struct Share<'a> {
    tests: &'a TestFolder,
    /// For each of the folder's pairs, why the task does not take it.
    refusals: Vec<Option<Why>>,
    pub doubts: Vec<Doubt>,
}

impl<'a> Share<'a> {
    /// All of `tests`, but for those that are named after another of the `known` tasks.
    pub fn of(task: &Named, tests: &'a TestFolder, known: &Known) -> Share<'a> {
        let mut share = Share::all(tests);
        let is_for_another = |input: &Path| known.of_test(input).is_some_and(|other| other != task);
        share.leave_out(Why::OtherTask, is_for_another);
        share
    }

    pub fn all(tests: &'a TestFolder) -> Share<'a> {
        Share { tests, refusals: vec![None; tests.pairs.len()], doubts: Vec::new() }
    }

    /// Gives up the inputs that `is_left` picks, and returns those that could have been graded.
    pub fn leave_out(&mut self, why: Why, is_left: impl Fn(&Path) -> bool) -> Vec<&'a Path> {
        let mut left: Vec<&Path> = Vec::new();
        for ((input, answer), refusal) in self.tests.pairs.iter().zip(&mut self.refusals) {
            if refusal.is_none() && is_left(input) {
                *refusal = Some(why.clone());
                left.extend(answer.is_ok().then_some(input.as_path()));
            }
        }
        left
    }

    fn taken(&self) -> impl Iterator<Item = &'a Pair> + '_ {
        let pairs = self.tests.pairs.iter().zip(&self.refusals);
        pairs.filter(|(_, refusal)| refusal.is_none()).map(|(pair, _)| pair)
    }

    pub fn inputs(&self) -> Vec<&'a Path> {
        self.taken().map(|(input, _)| input.as_path()).collect()
    }

    /// The inputs that it can grade, and their answers.
    pub fn complete(&self) -> (Vec<&'a Path>, Vec<&'a Path>) {
        let (mut inputs, mut answers): (Vec<&Path>, Vec<&Path>) = Default::default();
        for (input, answer) in self.taken() {
            if let Ok(answer) = answer {
                inputs.push(input);
                answers.push(answer);
            }
        }
        (inputs, answers)
    }

    /// Raises `doubt` about those of `inputs` that are not `sure`, by their folders where it can.
    pub fn raise(&mut self, doubt: fn(Vec<PathBuf>) -> Doubt, inputs: &[&Path], sure: &Area) {
        let mut parts: Vec<&Path> = inputs.iter().flat_map(|one| sure.widest_apart(one)).collect();
        parts.dedup();
        if !parts.is_empty() {
            self.doubts.push(doubt(parts.iter().map(|part| self.tests.top.join(part)).collect()));
        }
    }

    /// A plan with at least one case, and no attempt yet. An incomplete input adds to `faults` if
    /// it lies among the task's tests: at the top, or else in a subfolder of the task's name.
    pub fn plan(&self, claim: &Claim, faults: &mut Vec<String>) -> Result<Plan, Fault> {
        let holds_tests = |folder: &&str| self.taken().any(|(input, _)| is_dot_in(input, folder));
        let main_folder = [""].into_iter().chain(claim.task.names()).find(holds_tests);
        let (mut incomplete, mut own_faults) = (Vec::new(), Vec::new());
        for (input, answer) in self.taken() {
            let Err(fault) = answer else { continue };
            let path = self.tests.top.join(input);
            if main_folder.is_some_and(|folder| is_dot_in(input, folder)) {
                own_faults.push(format!("{} {fault}; {RULE}", show(&path)));
            }
            incomplete.push(path);
        }
        let (inputs, answers) = self.complete();
        if inputs.is_empty() {
            return Err(match own_faults.pop() {
                Some(fault) => fault.into(),
                None => self.no_tests(&format!(" for {}", claim.task.name)),
            });
        }
        // Two tasks may share one input.
        let earlier: HashSet<&String> = faults.iter().collect();
        own_faults.retain(|fault| !earlier.contains(fault));
        faults.extend(own_faults);
        let (cases, doubts) = (self.numbered(&inputs, &answers), self.doubts.clone());
        Ok(Plan { claim: claim.clone(), attempts: Vec::new(), cases, incomplete, doubts })
    }

    /// Says that there are none, and what there is instead.
    pub fn no_tests(&self, for_whom: &str) -> Fault {
        let cause = format!("no tests{for_whom} in {}: {RULE}", show(&self.tests.top));
        Fault { cause, details: lines(&self.skipped()) }
    }

    /// What looks like a test, but is not among its cases.
    pub fn skipped(&self) -> Vec<Skipped> {
        let mut skipped = self.tests.strays.clone();
        for ((input, answer), refusal) in self.tests.pairs.iter().zip(&self.refusals) {
            let why = match (answer, refusal) {
                (Err(fault), _) => Why::Other(format!("it {fault}")),
                (Ok(_), Some(why)) => why.clone(),
                (Ok(_), None) => continue,
            };
            skipped.push((self.tests.top.join(input), why));
        }
        skipped
    }

    /// Names each test by its path below the folder that holds them all.
    fn numbered(&self, inputs: &[&Path], answers: &[&Path]) -> Vec<Case> {
        let common = common_folder(inputs);
        let mut cases = Vec::new();
        for ((&input, &answer), number) in inputs.iter().zip(answers).zip(cases::numbers(inputs)) {
            let name = show(input.strip_prefix(common).unwrap_or(input));
            let source = Source::Files { input: self.tests.top.join(input), answer: answer.into() };
            cases.push(Case::new(name.strip_suffix(".in").unwrap_or(&name), number, source));
        }
        cases
    }
}
