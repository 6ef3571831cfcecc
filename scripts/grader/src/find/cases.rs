//! A case, its number, and choosing cases by `--cases`.

use super::Plan;
use crate::tasks::input::Input;
use crate::tasks::{Recipe, Task};
use crate::text::{escape, plain};
use crate::{read, Result};
use std::borrow::Cow;
use std::cell::OnceCell;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub struct Case {
    /// As it is shown.
    pub name: String,
    pub number: u64,
    pub source: Source,
    /// A class of attempts shares what has been generated.
    made: OnceCell<Data>,
}

pub enum Source {
    Files { input: PathBuf, answer: PathBuf },
    Made(&'static Task, Recipe),
}

#[derive(Clone)]
pub struct Data {
    pub input: Vec<u8>,
    pub answer: Vec<u8>,
}

impl Data {
    /// The two files of `input`, whose answer `solve` gives.
    pub fn of(input: &Input, solve: fn(&Input) -> usize) -> Data {
        Data { input: input.to_string().into(), answer: format!("{}\n", solve(input)).into() }
    }
}

impl Case {
    pub fn new(name: &str, number: u64, source: Source) -> Case {
        Case { name: name.into(), number, source, made: OnceCell::new() }
    }

    pub fn load(&self) -> Result<Cow<'_, Data>> {
        match &self.source {
            Source::Files { input, answer } => {
                Ok(Cow::Owned(Data { input: plain(read(input)?), answer: read(answer)? }))
            }
            Source::Made(task, recipe) => {
                Ok(Cow::Borrowed(self.made.get_or_init(|| Data::of(&recipe.make(), task.oracle))))
            }
        }
    }

    fn matches(&self, part: &str) -> bool {
        let (from, to) = part.split_once('-').unwrap_or((part, part));
        match (from.parse(), to.parse()) {
            (Ok(from), Ok(to)) => (from..=to).contains(&self.number),
            _ => !part.is_empty() && self.name.ends_with(part),
        }
    }
}

/// The number of each of `inputs`, in which a folder's stand together and are numbered apart.
pub fn numbers(mut inputs: &[&Path]) -> Vec<u64> {
    let mut all = Vec::new();
    while let Some(first) = inputs.first() {
        let count = inputs.iter().take_while(|input| input.parent() == first.parent()).count();
        all.extend(numbers_in_one_folder(&inputs[..count]));
        inputs = &inputs[count..];
    }
    all
}

/// The first number in each name, or else the last, if that tells all apart; otherwise positions.
fn numbers_in_one_folder(inputs: &[&Path]) -> Vec<u64> {
    let (mut firsts, mut lasts): (Vec<u64>, Vec<u64>) = Default::default();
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
/// must match a case of some plan, and each plan must keep a case.
pub fn select(plans: &mut [Plan], selection: &str) -> Result<()> {
    let parts: Vec<&str> = selection.split(',').map(str::trim).collect();
    let unmatched = |part: &str| format!("--cases: '{}' matches no case", escape(part.as_bytes()));
    for part in &parts {
        if !plans.iter().flat_map(|plan| &plan.cases).any(|case| case.matches(part)) {
            return Err(unmatched(part));
        }
    }
    for Plan { task, cases, .. } in plans {
        cases.retain(|case| parts.iter().any(|part| case.matches(part)));
        if cases.is_empty() {
            return Err(format!("{} of {}; name the other tasks", unmatched(selection), task.name));
        }
    }
    Ok(())
}
