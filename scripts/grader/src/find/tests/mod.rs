//! A folder of tests. `layout` pairs its files, `share` makes each task's plan of them, and `cases`
//! names and selects a plan's cases.

pub mod cases;
pub mod layout;
pub mod share;

use super::folder::{lines, Listing, Skipped};
use super::kind::{check_unpacked, Why};
use super::names::Known;
use crate::tasks::{choices, Named};
use crate::text::{clean, show};
use crate::{cannot, read, Result};
use std::cell::OnceCell;
use std::collections::HashSet;
use std::fs::File;
use std::path::{Path, PathBuf};

pub struct TestFolder {
    pub top: PathBuf,
    tests: Vec<Test>,
    /// What looks like a test, but cannot be graded.
    strays: Vec<Skipped>,
    subfolders: Vec<PathBuf>,
    /// Every input and answer, whether or not it is graded.
    pub files: Vec<PathBuf>,
    /// Those and the folders above them. Few runs need them, and each costs system calls.
    real_paths: OnceCell<HashSet<PathBuf>>,
}

struct Test {
    /// Its path below the folder of tests.
    input: PathBuf,
    /// Its whole path, or what is wrong with the test.
    answer: Result<PathBuf>,
}

impl TestFolder {
    pub fn read(top: &Path) -> Result<TestFolder> {
        check_unpacked(top).map_err(cannot("use", top))?;
        let listing = Listing::of(top, &check_unpacked)?;
        let paths: Vec<&Path> = listing.files.iter().map(|file| listing.inner(file)).collect();
        let (found, unpaired) = layout::scan(&paths);
        let (mut tests, mut strays) = (Vec::new(), listing.skipped.clone());
        for (input, answer) in found {
            let answer = usable(&top.join(&input), answer.map(|answer| top.join(answer)));
            if let Err(fault) = &answer {
                strays.push((top.join(&input), Why::Other(format!("it {fault}"))));
            }
            tests.push(Test { input, answer });
        }
        strays.extend(unpaired.into_iter().map(|(stray, why)| (top.join(stray), why)));
        let files = paths.iter().filter(|path| layout::is_input_or_answer(path));
        let files = files.map(|path| top.join(path)).collect();
        let (subfolders, real_paths) = (listing.folders, OnceCell::new());
        Ok(TestFolder { top: top.into(), tests, strays, subfolders, files, real_paths })
    }

    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        self.tests.iter().map(|test| test.input.as_path())
    }

    /// The inputs that are surely meant as tests.
    pub fn sure_inputs(&self) -> impl Iterator<Item = &Path> {
        self.tests.iter().filter(|test| test.is_meant()).map(|test| test.input.as_path())
    }

    /// The names of the folders at the top.
    pub fn subfolders(&self) -> impl Iterator<Item = &Path> {
        self.subfolders.iter().filter_map(|folder| folder.file_name()).map(Path::new)
    }

    /// The built-in tasks that the tests are named after, or else the one that their folder is.
    pub fn built_in_tasks(&self) -> Result<Vec<Named>> {
        if self.sure_inputs().next().is_none() {
            return Err(format!(
                "no tests in {}: {}{}",
                show(&self.top),
                layout::RULE,
                lines(&self.strays)
            ));
        }
        let known = Known::of_run(&[], &[]);
        let found: Vec<&Named> =
            self.sure_inputs().filter_map(|input| known.of_test(input)).collect();
        let tasks =
            Named::distinct(known.tasks.iter().filter(|task| found.contains(task)).cloned());
        match known.near(&self.top) {
            _ if !tasks.is_empty() => Ok(tasks),
            Some(task) => Ok(vec![task]),
            None => {
                Err(format!("cannot tell which task the tests are for: name one of {}", choices()))
            }
        }
    }

    /// Whether `path` is one of the `files` or holds one, wherever the links lead.
    pub fn is_or_holds_a_test(&self, path: &Path) -> bool {
        let real_paths = self.real_paths.get_or_init(|| {
            let mut paths: HashSet<PathBuf> = HashSet::new();
            for file in self.files.iter().flat_map(|file| file.canonicalize()) {
                paths.extend(file.ancestors().map(PathBuf::from));
            }
            paths
        });
        path.canonicalize().is_ok_and(|path| real_paths.contains(&path))
    }
}

impl Test {
    /// Whether it is surely meant as a test, whatever its task.
    fn is_meant(&self) -> bool {
        self.answer.is_ok() || self.is_dot_in("")
    }

    /// Whether it lies directly in `folder`, and is named like `x.in` or `X.IN7`.
    fn is_dot_in(&self, folder: &str) -> bool {
        let (input, folder) = (self.input.to_string_lossy().to_lowercase(), folder.to_lowercase());
        let unnumbered = input.trim_end_matches(|letter: char| letter.is_ascii_digit());
        Path::new(&input).parent() == Some(folder.as_ref()) && unnumbered.ends_with(".in")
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
