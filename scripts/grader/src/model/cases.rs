//! A plan's cases: their names and numbers, and the choice among them by `--cases`.

use super::plan::{Case, Plan, Source};
use crate::basics::text::{escape, show};
use crate::Result;
use std::cell::OnceCell;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// The two files of a test.
pub struct Pair<'a> {
    /// This path starts below the folder of tests.
    pub input: &'a Path,
    pub answer: PathBuf,
}

/// Makes a case of each of the `pairs` in the folder `top`. A case's name is the path of its input,
/// less the folders that all the inputs share.
pub fn of_files(top: &Path, pairs: &[Pair]) -> Vec<Case> {
    let inputs: Vec<&Path> = pairs.iter().map(|pair| pair.input).collect();
    let Some(first) = inputs.first() else { return Vec::new() };
    let holds_all = |folder: &&Path| inputs.iter().all(|input| input.starts_with(folder));
    let common = first.ancestors().skip(1).find(holds_all).unwrap_or("".as_ref());
    let mut cases = Vec::new();
    for (Pair { input, answer }, number) in pairs.iter().zip(numbers(&inputs)) {
        let name = show(input.strip_prefix(common).unwrap_or(input));
        let source = Source::Files { input: top.join(input), answer: answer.into() };
        cases.push(Case { name: name.strip_suffix(".in").unwrap_or(&name).into(), number, source });
    }
    cases
}

/// Adds a built-in task's own cases to its samples, and names them all `TASK-NUMBER-WHAT`.
pub fn add_generated(plan: &mut Plan) {
    let Some(task) = plan.task.built_in else { return };
    let samples = std::mem::take(&mut plan.cases);
    let mut add = |what: &str, source: Source| {
        let number = plan.cases.len() as u64 + 1;
        let name = format!("{}-{number:02}-{what}", task.name());
        plan.cases.push(Case { name, number, source });
    };
    for sample in samples {
        add("sample", sample.source);
    }
    for recipe in task.recipes {
        add(recipe.name, Source::Made { task, recipe, data: OnceCell::new() });
    }
}

/// The number of each of `inputs`. Each folder is numbered on its own, so the inputs of one folder
/// must be next to each other in the list.
fn numbers(mut inputs: &[&Path]) -> Vec<u64> {
    let mut all = Vec::new();
    while let Some(first) = inputs.first() {
        let next_folder = inputs.iter().position(|input| input.parent() != first.parent());
        let (own, rest) = inputs.split_at(next_folder.unwrap_or(inputs.len()));
        all.extend(numbers_in_one_folder(own));
        inputs = rest;
    }
    all
}

/// The first number in each name, or else the last, if that tells all apart; otherwise positions.
fn numbers_in_one_folder(inputs: &[&Path]) -> Vec<u64> {
    let mut firsts: Vec<u64> = Vec::new();
    let mut lasts: Vec<u64> = Vec::new();
    for input in inputs {
        let name = input.file_name().unwrap_or_default().to_string_lossy();
        let numbers: Vec<u64> =
            name.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse).collect();
        firsts.extend(numbers.first());
        lasts.extend(numbers.last());
    }
    for numbers in [firsts, lasts] {
        if numbers.iter().collect::<HashSet<&u64>>().len() == inputs.len() {
            return numbers;
        }
    }
    (1..=inputs.len() as u64).collect()
}

/// Keeps the cases that `selection` lists by number, by range, or by the end of the name. Each part
/// must match a case of some plan, but a plan may be left with none.
pub fn select(plans: &mut [Plan], selection: &str) -> Result<()> {
    let parts: Vec<&str> = selection.split(',').map(str::trim).collect();
    for part in &parts {
        if !plans.iter().flat_map(|plan| &plan.cases).any(|case| matches(case, part)) {
            return Err(no_match_for(part));
        }
    }
    for plan in plans {
        plan.cases.retain(|case| parts.iter().any(|part| matches(case, part)));
    }
    Ok(())
}

pub fn no_match_for(selection: &str) -> String {
    format!("--cases: '{}' matches no case", escape(selection.as_bytes()))
}

fn matches(case: &Case, part: &str) -> bool {
    let (from, to) = part.split_once('-').unwrap_or((part, part));
    match (from.parse(), to.parse()) {
        (Ok(from), Ok(to)) => (from..=to).contains(&case.number),
        _ => !part.is_empty() && case.name.ends_with(part),
    }
}
