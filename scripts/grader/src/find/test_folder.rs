//! A folder of tests: which are a task's, and which files are not graded.

use super::cases::{Case, Source};
use super::folder::{self, LeftOut, OTHER_TASK};
use super::layout::{self, Finding, RULE};
use crate::tasks::{Named, Task, TASKS};
use crate::text::{plain, show};
use crate::{read, Result};
use std::fs::File;
use std::path::{Path, PathBuf};

pub struct TestFolder {
    top: PathBuf,
    /// Each input, with its answer or what is wrong with it. Paths start below `top`.
    inputs: Vec<(PathBuf, Result<PathBuf>)>,
    strays: LeftOut,
    /// Every input and answer, whether or not it is graded.
    pub files: Vec<PathBuf>,
}

impl TestFolder {
    pub fn read(top: &Path) -> Result<TestFolder> {
        let (mut inputs, mut strays, mut files) = (Vec::new(), LeftOut::default(), Vec::new());
        for (inner, finding) in layout::scan(&folder::files(top, &mut strays)?) {
            let path = top.join(&inner);
            if !matches!(finding, Finding::Unclear) {
                files.push(path.clone());
            }
            match finding {
                Finding::Input(answer) => {
                    let answer = answer.map(|answer| top.join(answer));
                    files.extend(answer.clone());
                    inputs.push((inner, usable(&path, answer)));
                }
                Finding::UnusedAnswer => strays.add(path, "it is not the answer of any input"),
                Finding::ForValidators => strays.add(path, "it tests a validator, not a solution"),
                Finding::Unclear => {
                    strays.add(path, "its name is not that of an input or an answer")
                }
            }
        }
        Ok(TestFolder { top: top.into(), inputs, strays, files })
    }

    /// The built-in tasks that the tests are named after, or else the one that the folder is.
    pub fn tasks(&self) -> Result<Vec<Named>> {
        let mut named: Vec<Option<Named>> = Vec::new();
        for (input, answer) in &self.inputs {
            if answer.is_ok() || is_plain_input(input) && input.parent() == Some("".as_ref()) {
                named.push(Named::in_path(input, &[]));
            }
        }
        if named.is_empty() {
            return Err(format!(
                "no tests in {}: {RULE}{}",
                show(&self.top),
                self.left_out(&[]).lines()
            ));
        }
        let mut tasks: Vec<Named> = TASKS.map(Task::named).into();
        tasks.retain(|task| named.iter().flatten().any(|found| found.is_same_task(task)));
        if tasks.is_empty() {
            tasks.extend(folder::named_after(&self.top));
        }
        Ok(tasks)
    }

    /// The task that the inputs and subfolders at the top are named after, if they agree.
    pub fn main_task(&self) -> Option<Named> {
        let mut named: Vec<Named> = Vec::new();
        for (input, _) in &self.inputs {
            named.extend(Named::in_path(input.iter().next()?.as_ref(), &[]));
        }
        let task = named.pop()?;
        named.iter().all(|other| other.is_same_task(&task)).then_some(task)
    }

    /// The tests that are not named after another task, built-in or `given`.
    pub fn cases(&self, task: &Named, given: &[Named]) -> Result<Vec<Case>> {
        let known = [given, std::slice::from_ref(task)].concat();
        let is_own = |input: &Path| {
            Named::in_path(input, &known).map_or(true, |named| named.is_same_task(task))
        };
        let own: Vec<&(PathBuf, Result<PathBuf>)> =
            self.inputs.iter().filter(|(input, _)| is_own(input)).collect();
        // Only a plainly named input in the task's main folder is sure to be meant as a test.
        let mut plain = own.iter().filter(|(input, _)| is_plain_input(input));
        let main_folder = plain.find_map(|(input, _)| {
            input.parent().filter(|parent| {
                *parent == Path::new("")
                    || task.names().iter().any(|name| *parent == Path::new(name))
            })
        });

        let mut tests: Vec<(&Path, &Path)> = Vec::new();
        for (input, answer) in own {
            match answer {
                Ok(answer) => tests.push((input, answer)),
                Err(fault) if is_plain_input(input) && input.parent() == main_folder => {
                    return Err(format!("{} {fault}; {RULE}", show(&self.top.join(input))));
                }
                Err(_) => {}
            }
        }
        if tests.is_empty() {
            let (top, left_out) = (show(&self.top), self.left_out(&known).lines());
            return Err(format!("no tests for {} in {top}: {RULE}{left_out}", task.name));
        }
        Ok(self.numbered(&tests))
    }

    /// Names each test by its path below the folder that holds them all.
    fn numbered(&self, tests: &[(&Path, &Path)]) -> Vec<Case> {
        let inputs: Vec<&Path> = tests.iter().map(|&(input, _)| input).collect();
        let holds_all = |folder: &&Path| inputs.iter().all(|input| input.starts_with(folder));
        let common = inputs[0].ancestors().skip(1).find(holds_all).unwrap_or("".as_ref());
        let mut cases = Vec::new();
        for (&(input, answer), number) in tests.iter().zip(super::cases::numbers(&inputs)) {
            let name = show(input.strip_prefix(common).unwrap_or(input));
            let source = Source::Files { input: self.top.join(input), answer: answer.into() };
            cases.push(Case::new(name.strip_suffix(".in").unwrap_or(&name), number, source));
        }
        cases
    }

    /// What looks like a test but is not graded, when `tasks` are.
    pub fn left_out(&self, tasks: &[Named]) -> LeftOut {
        let mut left_out = self.strays.clone();
        let is_graded = |named: Named| tasks.iter().any(|task| task.is_same_task(&named));
        for (input, answer) in &self.inputs {
            if let Err(fault) = answer {
                left_out.add(self.top.join(input), &format!("it {fault}"));
            } else if !Named::in_path(input, tasks).map_or(true, is_graded) {
                left_out.add(self.top.join(input), OTHER_TASK);
            }
        }
        left_out
    }
}

/// The answer, if the pair can be graded. Only true files are opened, as a pipe might never end.
fn usable(input: &Path, answer: Option<PathBuf>) -> Result<PathBuf> {
    let answer = answer.ok_or("has no answer file")?;
    if !input.is_file() || File::open(input).is_err() {
        Err("is not a file that can be read".into())
    } else if !answer.is_file()
        || plain(read(&answer).unwrap_or_default()).iter().all(u8::is_ascii_whitespace)
    {
        Err(format!("has no answer: {} is empty or unreadable", show(&answer)))
    } else {
        Ok(answer)
    }
}

/// Whether it is named like `x.in` or `x.in7`.
fn is_plain_input(path: &Path) -> bool {
    path.to_string_lossy().trim_end_matches(|letter: char| letter.is_ascii_digit()).ends_with(".in")
}
