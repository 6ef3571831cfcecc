//! One task's share of a folder of tests: its cases, and the files that it does not take.

use super::folder::{lines, Skipped};
use super::kind::Why;
use super::layout::RULE;
use super::test_folder::{is_dot_in, TestFolder};
use super::{cases, names};
use crate::plan::{Case, Claim, Plan, Source};
use crate::tasks::Named;
use crate::text::show;
use crate::{Fault, Result};
use std::path::Path;

/// The inputs that are in neither list are outside the task's place.
pub struct Share<'a> {
    pub tests: &'a TestFolder,
    pub taken: Vec<&'a Path>,
    /// Those that are named after another task.
    pub anothers: Vec<&'a Path>,
}

impl<'a> Share<'a> {
    /// All of `tests`, but for those that are named after another of the `known` tasks.
    pub fn of(task: &Named, tests: &'a TestFolder, known: &[Named]) -> Share<'a> {
        let mut share = Share::empty(tests);
        for input in tests.inputs() {
            match names::of_test(input, known) {
                Some(other) if other != *task => share.anothers.push(input),
                _ => share.taken.push(input),
            }
        }
        share
    }

    pub fn empty(tests: &'a TestFolder) -> Share<'a> {
        Share { tests, taken: Vec::new(), anothers: Vec::new() }
    }

    /// The inputs that it can grade, each with its answer.
    pub fn whole_pairs(&self) -> Vec<(&'a Path, &'a Path)> {
        let mut whole = Vec::new();
        for (input, answer) in &self.tests.pairs {
            match answer {
                Ok(answer) if self.takes(input) => whole.push((input.as_path(), answer.as_path())),
                _ => {}
            }
        }
        whole
    }

    /// A plan with at least one case, and no attempt yet. An incomplete input adds to `faults` if
    /// it lies among the task's tests: at the top, or else in a subfolder of the task's name.
    pub fn plan(&self, claim: &Claim, faults: &mut Vec<String>) -> Result<Plan, Fault> {
        let holds_tests = |folder: &&str| self.taken.iter().any(|input| is_dot_in(input, folder));
        let main_folder = [""].into_iter().chain(claim.task.names()).find(holds_tests);
        let (mut incomplete, mut own_faults) = (Vec::new(), Vec::new());
        for (input, answer) in self.tests.pairs.iter().filter(|(input, _)| self.takes(input)) {
            let (Err(fault), path) = (answer, self.tests.top.join(input)) else { continue };
            if main_folder.is_some_and(|folder| is_dot_in(input, folder)) {
                own_faults.push(format!("{} {fault}; {RULE}", show(&path)));
            }
            incomplete.push(path);
        }
        let whole = self.whole_pairs();
        if whole.is_empty() {
            return Err(match own_faults.pop() {
                Some(fault) => fault.into(),
                None => self.no_tests(&format!(" for {}", claim.task.name)),
            });
        }
        // Two tasks may share one input.
        own_faults.retain(|fault| !faults.contains(fault));
        faults.extend(own_faults);
        let cases = self.numbered(&whole);
        Ok(Plan { claim: claim.clone(), attempts: Vec::new(), cases, incomplete })
    }

    /// Says that there are none, and what there is instead.
    pub fn no_tests(&self, for_whom: &str) -> Fault {
        let cause = format!("no tests{for_whom} in {}: {RULE}", show(&self.tests.top));
        Fault { cause, details: lines(&self.skipped()) }
    }

    /// What looks like a test, but is not among its cases.
    pub fn skipped(&self) -> Vec<Skipped> {
        let mut skipped = self.tests.strays.clone();
        for (input, answer) in &self.tests.pairs {
            let why = match answer {
                Err(fault) => Why::Other(format!("it {fault}")),
                Ok(_) if self.takes(input) => continue,
                Ok(_) if self.anothers.contains(&input.as_path()) => Why::OtherTask,
                Ok(_) => Why::OutsidePlace,
            };
            skipped.push((self.tests.top.join(input), why));
        }
        skipped
    }

    fn takes(&self, input: &Path) -> bool {
        self.taken.contains(&input)
    }

    /// Names each test by its path below the folder that holds them all.
    fn numbered(&self, pairs: &[(&Path, &Path)]) -> Vec<Case> {
        let inputs: Vec<&Path> = pairs.iter().map(|&(input, _)| input).collect();
        let holds_all = |folder: &&Path| inputs.iter().all(|input| input.starts_with(folder));
        let common = inputs[0].ancestors().skip(1).find(holds_all).unwrap_or("".as_ref());
        let mut cases = Vec::new();
        for (&(input, answer), number) in pairs.iter().zip(cases::numbers(&inputs)) {
            let name = show(input.strip_prefix(common).unwrap_or(input));
            let source = Source::Files { input: self.tests.top.join(input), answer: answer.into() };
            cases.push(Case::new(name.strip_suffix(".in").unwrap_or(&name), number, source));
        }
        cases
    }
}
