//! A folder of tests. `layout` pairs its files, and `share` makes each task's plan of them.

pub mod layout;
pub mod share;

use super::folder::{Listing, Skipped};
use super::kind::check_unpacked;
use crate::text::{is_empty_answer, show};
use crate::{cannot, read, real, Result};
use std::collections::HashSet;
use std::fs::File;
use std::path::{Path, PathBuf};

/// Its paths start below `top`, but for those of the `strays` and the answers.
pub struct TestFolder {
    pub top: PathBuf,
    /// Where `top` leads.
    pub real_top: PathBuf,
    pub tests: Vec<Test>,
    /// What only looks like a test.
    pub strays: Vec<Skipped>,
    /// The folders directly inside `top`.
    pub subfolders: Vec<PathBuf>,
    /// Every input and answer, whether or not it is graded, and the folders that hold them.
    pub paths: HashSet<PathBuf>,
}

pub struct Test {
    pub input: PathBuf,
    /// Or what is wrong with the test.
    answer: Result<PathBuf>,
}

impl TestFolder {
    pub fn read(top: &Path) -> Result<TestFolder> {
        check_unpacked(top).map_err(cannot("use", top))?;
        let listing = Listing::of(top, &check_unpacked)?;
        let files: Vec<&Path> = listing.files.iter().map(|file| listing.inner(file)).collect();
        let (found, unpaired) = layout::scan(&files);
        let (mut tests, mut strays) = (Vec::new(), listing.skipped.clone());
        for (input, answer) in found {
            let answer = readable(&top.join(&input), answer.map(|answer| top.join(answer)));
            tests.push(Test { input, answer });
        }
        strays.extend(unpaired.into_iter().map(|(stray, why)| (top.join(stray), why)));
        let files = files.into_iter().filter(|file| layout::is_input_or_answer(file));
        let paths = files.flat_map(Path::ancestors).map(PathBuf::from).collect();
        let subfolders = listing.folders.iter().map(|path| listing.inner(path).into()).collect();
        Ok(TestFolder { top: top.into(), real_top: real(top), tests, strays, subfolders, paths })
    }

    pub fn sure_inputs(&self) -> impl Iterator<Item = &Path> {
        self.tests.iter().filter(|test| test.is_sure()).map(|test| test.input.as_path())
    }
}

impl Test {
    /// Whether it is surely meant as a test, whatever its task.
    fn is_sure(&self) -> bool {
        self.answer.is_ok() || self.is_dot_in("")
    }

    /// Whether it lies directly in `folder`, and is named like `x.in` or `X.IN7`.
    fn is_dot_in(&self, folder: &str) -> bool {
        let (input, folder) = (self.input.to_string_lossy().to_lowercase(), folder.to_lowercase());
        let unnumbered = input.trim_end_matches(|letter: char| letter.is_ascii_digit());
        Path::new(&input).parent() == Some(folder.as_ref()) && unnumbered.ends_with(".in")
    }

    /// Its answer, or why it cannot be graded.
    fn answer(&self, may_be_empty: bool) -> Result<PathBuf> {
        let answer = self.answer.clone()?;
        if !may_be_empty && is_empty_answer(&read(&answer)?) {
            return Err(format!("has no answer: {} is empty", show(&answer)));
        }
        Ok(answer)
    }
}

/// The answer, if both files can be read. Only true files are opened, as a pipe might never end.
fn readable(input: &Path, answer: Option<PathBuf>) -> Result<PathBuf> {
    let answer = answer.ok_or("has no answer file")?;
    for file in [input, &answer] {
        if !file.is_file() || File::open(file).is_err() {
            return Err(format!("cannot be used: {} is not a file that can be read", show(file)));
        }
    }
    Ok(answer)
}
