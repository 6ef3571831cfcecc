//! A folder of tests: its cases, and the files that are not graded.

use super::folder::{with_left_out, LeftOut, Listing};
use super::kind::check_unpacked;
use super::layout::{self, RULE};
use super::owner::{Owner, OTHER_TASK};
use super::Work;
use crate::plan::{Case, Source};
use crate::tasks::Named;
use crate::text::{clean, show};
use crate::{cannot, read, Result};
use std::fs::File;
use std::path::{Path, PathBuf};

pub struct TestFolder {
    pub top: PathBuf,
    /// Each input, by its path below `top`, with its answer or what is wrong with it.
    pub inputs: Vec<(PathBuf, Result<PathBuf>)>,
    strays: Vec<LeftOut>,
    /// Every input and answer, whether or not it is graded.
    pub files: Vec<PathBuf>,
}

impl TestFolder {
    pub fn read(top: &Path) -> Result<TestFolder> {
        check_unpacked(top).map_err(cannot("use", top))?;
        let listing = Listing::of(top, check_unpacked)?;
        let paths: Vec<&Path> = listing.files.iter().map(|file| listing.inner(file)).collect();
        let (pairs, unpaired) = layout::scan(&paths);
        let (mut inputs, mut strays) = (Vec::new(), listing.left_out.clone());
        for (input, answer) in pairs {
            let answer = usable(&top.join(&input), answer.map(|answer| top.join(answer)));
            inputs.push((input, answer));
        }
        strays.extend(unpaired.into_iter().map(|(stray, why)| (top.join(stray), why)));
        let tests = paths.iter().filter(|path| layout::is_input_or_answer(path));
        let files = tests.map(|path| top.join(path)).collect();
        Ok(TestFolder { top: top.into(), inputs, strays, files })
    }

    /// The inputs that are surely meant as tests, whatever their task.
    pub fn meant(&self) -> impl Iterator<Item = &Path> {
        let inputs = self.inputs.iter();
        let meant = inputs.filter(|(input, answer)| answer.is_ok() || is_dot_in(input, ""));
        meant.map(|(input, _)| input.as_path())
    }

    /// The tests that are not named after another task. `work` learns of those that are not whole.
    pub fn cases(&self, task: &Named, work: &mut Work) -> Result<Vec<Case>> {
        let (tasks, mut own) = (std::slice::from_ref(task), self.inputs.clone());
        own.retain(|(input, _)| !work.owner.is_foreign(input, tasks));
        // The task's tests lie at the top, or else in a subfolder of its name.
        let holds_tests = |folder: &&str| own.iter().any(|(input, _)| is_dot_in(input, folder));
        let main_folder = [""].into_iter().chain(task.names()).find(holds_tests).unwrap_or("");
        let (mut tests, mut faults): (Vec<(&Path, &Path)>, Vec<String>) = Default::default();
        for (input, answer) in &own {
            match answer {
                Ok(answer) => tests.push((input, answer)),
                Err(fault) if is_dot_in(input, main_folder) => {
                    faults.push(format!("{} {fault}; {RULE}", show(&self.top.join(input))));
                }
                Err(_) => {}
            }
        }
        if tests.is_empty() {
            return Err(faults.pop().unwrap_or_else(|| self.no_tests(tasks, &work.owner)));
        }
        work.faults.extend(faults);
        work.incomplete.insert(task.name.clone(), own.len() - tests.len());
        Ok(self.numbered(&tests))
    }

    /// Says that there are none for the one of `tasks`, or none at all, and what there is instead.
    pub fn no_tests(&self, tasks: &[Named], owner: &Owner) -> String {
        let whose = tasks.first().map_or(String::new(), |task| format!(" for {}", task.name));
        let error = format!("no tests{whose} in {}: {RULE}", show(&self.top));
        with_left_out(error, &self.left_out(tasks, owner))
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
    pub fn left_out(&self, tasks: &[Named], owner: &Owner) -> Vec<LeftOut> {
        let mut left_out = self.strays.clone();
        for (input, answer) in &self.inputs {
            if let Err(fault) = answer {
                left_out.push((self.top.join(input), format!("it {fault}")));
            } else if owner.is_foreign(input, tasks) {
                left_out.push((self.top.join(input), OTHER_TASK.into()));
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
        || clean(read(&answer).unwrap_or_default()).iter().all(u8::is_ascii_whitespace)
    {
        Err(format!("has no answer: {} is empty or unreadable", show(&answer)))
    } else {
        Ok(answer)
    }
}

/// Whether `input` lies directly in `folder`, and is named like `x.in` or `x.in7`.
fn is_dot_in(input: &Path, folder: &str) -> bool {
    let name = input.to_string_lossy();
    let unnumbered = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    input.parent() == Some(folder.as_ref()) && unnumbered.ends_with(".in")
}
