//! Lists of cases: from the built-in suite or a folder, numbered, and chosen by `--cases`.

use crate::find::folder::LeftOut;
use crate::find::layout::{self, Finding, TestFile};
use crate::tasks::input::Input;
use crate::tasks::{Recipe, Task};
use crate::text::{escape, plain, show, tokens};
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
    pub fn load(&self) -> Result<Cow<'_, Data>> {
        match &self.source {
            Source::Files { input, answer } => {
                // Reading a pipe might never end.
                if input.exists() && !input.is_file() {
                    return Err(format!("{} is not a file", show(input)));
                }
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

/// The crate's samples, then the generated cases. Names are `TASK-NUMBER-WHAT`.
pub fn built_in(task: &'static Task, root: &Path) -> Result<Vec<Case>> {
    let folder = root.join(task.name()).join("samples");
    let samples = in_folder(task, &folder, &layout::scan(&folder, &mut LeftOut::default())?)?;
    let samples = samples.into_iter().map(|case| ("sample", case.source));
    let made = task.recipes.iter().map(|&recipe| (recipe.0, Source::Made(task, recipe)));
    let case = |((what, source), number): ((&str, Source), u64)| {
        let name = format!("{}-{number:02}-{what}", task.name());
        Case { name, number, source, made: OnceCell::new() }
    };
    Ok(samples.chain(made).zip(1..).map(case).collect())
}

/// The tests among the `entries` of `top` that are not named after another task.
pub fn in_folder(task: &Task, top: &Path, entries: &[TestFile]) -> Result<Vec<Case>> {
    let mut tests: Vec<(&Path, PathBuf)> = Vec::new();
    for entry in entries.iter().filter(|entry| entry.task.unwrap_or(task) == task) {
        match &entry.finding {
            Finding::Test(answer) => tests.push((&entry.path, top.join(answer))),
            Finding::Broken(why) => return Err(why.clone()),
            Finding::LeftOut(_) => {}
        }
    }
    let inputs: Vec<&Path> = tests.iter().map(|test| test.0).collect();
    let holds_all = |folder: &&Path| inputs.iter().all(|input| input.starts_with(folder));
    let common = inputs.first().and_then(|first| first.ancestors().skip(1).find(holds_all));
    let mut cases = Vec::new();
    for ((input, answer), number) in tests.into_iter().zip(numbers(&inputs)) {
        if !answer.is_file() || tokens(&read(&answer)?).is_empty() {
            return Err(format!("the answer file {} is empty or unreadable", show(&answer)));
        }
        let name = show(input.strip_prefix(common.unwrap_or(top)).unwrap_or(input));
        let name = name.strip_suffix(".in").unwrap_or(&name).to_string();
        let source = Source::Files { input: top.join(input), answer };
        cases.push(Case { name, number, source, made: OnceCell::new() });
    }
    Ok(cases)
}

/// Each folder's tests, which stand together in `inputs`, are numbered apart: by the first number
/// in their names, or else the last, if that tells them all apart; otherwise by position.
fn numbers(mut inputs: &[&Path]) -> Vec<u64> {
    let numbers_in = |input: &Path| -> Vec<u64> {
        let name = input.file_name().unwrap_or_default().to_string_lossy();
        name.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse).collect()
    };
    let mut all = Vec::new();
    while let Some(first) = inputs.first() {
        let count = inputs.iter().take_while(|input| input.parent() == first.parent()).count();
        let (folder, rest) = inputs.split_at(count);
        let from_names = [<[u64]>::first, <[u64]>::last]
            .iter()
            .filter_map(|pick| {
                folder.iter().map(|input| pick(&numbers_in(input)).copied()).collect()
            })
            .find(|numbers: &Vec<u64>| numbers.iter().collect::<HashSet<_>>().len() == count);
        all.extend(from_names.unwrap_or_else(|| (1..=count as u64).collect()));
        inputs = rest;
    }
    all
}

/// Keeps the cases that `selection` lists by number, by range, or by the end of the name. Each part
/// must match a case of some list, and each list must keep a case.
pub fn select(lists: &mut [Vec<Case>], selection: &str) -> Result<()> {
    let parts: Vec<&str> = selection.split(',').map(str::trim).collect();
    let unmatched =
        |part: &str| Err(format!("--cases: '{}' matches no case", escape(part.as_bytes())));
    if let Some(part) =
        parts.iter().find(|part| !lists.iter().flatten().any(|case| case.matches(part)))
    {
        return unmatched(part);
    }
    for cases in lists {
        cases.retain(|case| parts.iter().any(|part| case.matches(part)));
        if cases.is_empty() {
            return unmatched(selection)
                .map_err(|error| error + " of one of the tasks; name the others");
        }
    }
    Ok(())
}
