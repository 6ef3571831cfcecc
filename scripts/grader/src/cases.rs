//! Lists of cases: from the built-in suite or a folder, in order, and chosen by `--cases`.

use crate::suite::{recipes, Recipe};
use crate::task::{Task, TASKS};
use crate::{cannot, oracle, read, verdict, write, Result};
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

const LAYOUTS: &str = "expected x.in with x.out or x.ans, or x.in1 with x.out1";

pub struct Case {
    pub name: String,
    source: Source,
}

enum Source {
    Files { input: PathBuf, answer: PathBuf },
    Made(Task, Recipe),
}

impl Case {
    /// The input file and the answer file.
    pub fn load(&self) -> Result<(Vec<u8>, Vec<u8>)> {
        match &self.source {
            Source::Files { input, answer } => Ok((read(input)?, read(answer)?)),
            Source::Made(task, recipe) => {
                let input = recipe.make();
                task.validate(&input).map_err(|error| format!("{}: {error}", self.name))?;
                let answer = oracle::answer(*task, &input);
                Ok((input.to_string().into(), format!("{answer}\n").into()))
            }
        }
    }
}

/// Writes `NAME.in` and `NAME.out`, which `in_folder` reads.
pub fn save(folder: &Path, name: &str, input: &[u8], answer: &[u8]) -> Result<()> {
    fs::create_dir_all(folder).map_err(cannot("create", folder))?;
    write(&folder.join(format!("{name}.out")), answer)?;
    write(&folder.join(format!("{name}.in")), input)
}

/// The crate's samples, then the generated cases. Names are `TASK-NUMBER-WHAT`.
pub fn built_in(task: Task, root: &Path) -> Result<Vec<Case>> {
    let samples = in_folder(task, &root.join(task.name()).join("samples"))?;
    let samples = samples.into_iter().map(|case| ("sample", case.source));
    let made = recipes(task).iter().map(|&recipe| (recipe.0, Source::Made(task, recipe)));
    let case = |((what, source), number): ((&str, Source), u32)| Case {
        name: format!("{}-{number:02}-{what}", task.name()),
        source,
    };
    Ok(samples.chain(made).zip(1..).map(case).collect())
}

/// The names in `folder`, in natural order, without hidden ones.
fn listing(folder: &Path) -> Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder).map_err(cannot("read the folder", folder))? {
        let name = entry.map_err(cannot("read the folder", folder))?.file_name();
        names.push(name.to_string_lossy().into_owned());
    }
    names.retain(|name| !name.starts_with('.'));
    names.sort_by_cached_key(|name| (natural_key(name), name.clone()));
    Ok(names)
}

/// `name` with each number padded to one width, so that 2 sorts before 10.
fn natural_key(name: &str) -> String {
    let pad = |piece: &str| {
        let digits = piece.trim_end_matches(|letter: char| !letter.is_ascii_digit());
        let width = if digits.is_empty() { 0 } else { 24 };
        format!("{digits:0>width$}{}", &piece[digits.len()..])
    };
    name.split_inclusive(|letter: char| !letter.is_ascii_digit()).map(pad).collect()
}

/// For an input such as `x.in` or `x.in7`: the parts before and after `.in`.
fn split_input(name: &str) -> Option<(&str, &str)> {
    name.rsplit_once(".in").filter(|(_, number)| number.bytes().all(|byte| byte.is_ascii_digit()))
}

/// The tasks that the inputs or subfolders of `folder` are named after. If there is none, it must
/// at least hold tests.
pub fn tasks_in(folder: &Path) -> Result<Vec<Task>> {
    let names = listing(folder)?;
    let mentions = |task: Task, name: &str| match split_input(name) {
        Some(_) => Task::mentioned_in(name) == Some(task),
        None => task.names().contains(&name) && folder.join(name).is_dir(),
    };
    let tasks: Vec<Task> =
        TASKS.into_iter().filter(|&task| names.iter().any(|name| mentions(task, name))).collect();
    if tasks.is_empty() && pairs(folder, names)?.is_empty() {
        return Err(format!("no tests in {}: {LAYOUTS}", folder.display()));
    }
    Ok(tasks)
}

/// The inputs of `folder` that are not named after another task. If it has none, those of its
/// subfolder for `task`.
pub fn in_folder(task: Task, folder: &Path) -> Result<Vec<Case>> {
    let mut names = listing(folder)?;
    names.retain(|name| Task::mentioned_in(name).unwrap_or(task) == task);
    let cases = pairs(folder, names)?;
    if !cases.is_empty() {
        return Ok(cases);
    }
    match task.names().iter().map(|name| folder.join(name)).find(|path| path.is_dir()) {
        Some(subfolder) => in_folder(task, &subfolder),
        None => Err(format!("no tests for {} in {}: {LAYOUTS}", task.name(), folder.display())),
    }
}

/// Each input among `names`, with its answer file.
fn pairs(folder: &Path, names: Vec<String>) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for name in names {
        let Some((stem, number)) = split_input(&name) else { continue };
        // Where both exist, x.out is likely to be some program's output.
        let answers = ["ans", "out"].map(|kind| folder.join(format!("{stem}.{kind}{number}")));
        let input = folder.join(&name);
        let answer = answers.into_iter().find(|path| path.is_file()).ok_or_else(|| {
            let expected = format!("{stem}.out{number} or {stem}.ans{number}");
            format!("{} has no answer file: expected {expected}", input.display())
        })?;
        if verdict::tokens(&read(&answer)?).is_empty() {
            return Err(format!("the answer file {} is empty", answer.display()));
        }
        let name = if number.is_empty() { stem.to_string() } else { name.clone() };
        cases.push(Case { name, source: Source::Files { input, answer } });
    }
    Ok(cases)
}

/// A case's number is the first in its name, or failing that the last, if that tells all the
/// cases apart. Otherwise it is its position.
fn numbers(cases: &[Case]) -> Vec<u64> {
    let numbers_in = |case: &Case| -> Vec<u64> {
        case.name.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse).collect()
    };
    [<[u64]>::first, <[u64]>::last]
        .iter()
        .filter_map(|pick| cases.iter().map(|case| pick(&numbers_in(case)).copied()).collect())
        .find(|numbers: &Vec<u64>| numbers.iter().collect::<HashSet<_>>().len() == cases.len())
        .unwrap_or_else(|| (1..=cases.len() as u64).collect())
}

/// Keeps the cases that `selection` lists by number, by range, or by the end of the name.
pub fn select(cases: Vec<Case>, selection: &str) -> Result<Vec<Case>> {
    let numbers = numbers(&cases);
    let lists = |item: &str, case: &Case, number: u64| {
        let (from, to) = item.split_once('-').unwrap_or((item, item));
        match (from.parse(), to.parse()) {
            (Ok(from), Ok(to)) => (from..=to).contains(&number),
            _ => !item.is_empty() && case.name.ends_with(item),
        }
    };
    let chosen: Vec<Case> = (cases.into_iter().zip(numbers))
        .filter(|(case, number)| selection.split(',').any(|item| lists(item.trim(), case, *number)))
        .map(|(case, _)| case)
        .collect();
    if chosen.is_empty() {
        return Err(format!("--cases {selection} matches no case"));
    }
    Ok(chosen)
}
