//! A folder of tests: its inputs, each with its answer, and the files that only look like tests.

use super::folder::{Listing, Skipped};
use super::kind::check_unpacked;
use super::layout;
use crate::text::{clean, show};
use crate::{cannot, read, Result};
use std::cell::OnceCell;
use std::collections::HashSet;
use std::fs::File;
use std::path::{Path, PathBuf};

pub struct TestFolder {
    pub top: PathBuf,
    /// Each input, by its path below `top`, with its answer or what is wrong with it.
    pub pairs: Vec<(PathBuf, Result<PathBuf>)>,
    pub strays: Vec<Skipped>,
    /// Every input and answer, whether or not it is graded.
    pub files: Vec<PathBuf>,
    /// Those and the folders above them. Few runs need them, and each costs system calls.
    real_paths: OnceCell<HashSet<PathBuf>>,
}

impl TestFolder {
    pub fn read(top: &Path) -> Result<TestFolder> {
        check_unpacked(top).map_err(cannot("use", top))?;
        let listing = Listing::of(top, check_unpacked)?;
        let paths: Vec<&Path> = listing.files.iter().map(|file| listing.inner(file)).collect();
        let (found, unpaired) = layout::scan(&paths);
        let (mut pairs, mut strays) = (Vec::new(), listing.skipped.clone());
        for (input, answer) in found {
            let answer = usable(&top.join(&input), answer.map(|answer| top.join(answer)));
            pairs.push((input, answer));
        }
        strays.extend(unpaired.into_iter().map(|(stray, why)| (top.join(stray), why)));
        let tests = paths.iter().filter(|path| layout::is_input_or_answer(path));
        let files = tests.map(|path| top.join(path)).collect();
        Ok(TestFolder { top: top.into(), pairs, strays, files, real_paths: OnceCell::new() })
    }

    pub fn inputs(&self) -> impl Iterator<Item = &Path> {
        self.pairs.iter().map(|(input, _)| input.as_path())
    }

    /// The inputs that are surely meant as tests, whatever their task.
    pub fn sure_inputs(&self) -> impl Iterator<Item = &Path> {
        let pairs = self.pairs.iter();
        let sure = pairs.filter(|(input, answer)| answer.is_ok() || is_dot_in(input, ""));
        sure.map(|(input, _)| input.as_path())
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

/// Whether `input` lies directly in `folder`, and is named like `x.in` or `X.IN7`.
pub fn is_dot_in(input: &Path, folder: &str) -> bool {
    let (input, folder) = (input.to_string_lossy().to_lowercase(), folder.to_lowercase());
    let unnumbered = input.trim_end_matches(|letter: char| letter.is_ascii_digit());
    Path::new(&input).parent() == Some(folder.as_ref()) && unnumbered.ends_with(".in")
}
