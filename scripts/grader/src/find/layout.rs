//! Which files of a folder are tests. One rule serves every layout: an input and its answer have
//! the same path, but for the words that say which is which.

use crate::build::languages;
use crate::find::folder::{self, LeftOut};
use crate::tasks::{Named, Task};
use crate::text::show;
use crate::Result;
use std::collections::HashMap;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

pub const RULE: &str =
    "expected pairs such as x.in and x.out, x.in1 and x.out1, or input1.txt and output1.txt";

/// An answer goes before an output, which beside one is likely to be some program's.
#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
enum Role {
    Input,
    Answer,
    Output,
}

const WORDS: [(&str, Role); 9] = [
    ("in", Role::Input),
    ("input", Role::Input),
    ("inputs", Role::Input),
    ("ans", Role::Answer),
    ("answer", Role::Answer),
    ("answers", Role::Answer),
    ("out", Role::Output),
    ("output", Role::Output),
    ("outputs", Role::Output),
];

/// A file that looks like part of a test.
pub struct TestFile {
    /// From the top of the folder.
    pub path: PathBuf,
    /// The task that it is named after.
    pub task: Option<&'static Task>,
    pub finding: Finding,
}

pub enum Finding {
    /// It is an input, and this is its answer.
    Test(PathBuf),
    /// It is half a test, so grading cannot go on.
    Broken(String),
    LeftOut(&'static str),
}

/// A path's folder and file name, in lower case and with the role's words blanked out.
type Key = (Vec<Vec<u8>>, Vec<u8>);

pub fn scan(top: &Path, left_out: &mut LeftOut) -> Result<Vec<TestFile>> {
    let files = folder::files(top, left_out)?;
    let mut sets: HashMap<Key, Vec<(Role, &PathBuf)>> = HashMap::new();
    for path in &files {
        if let Some((role, key)) = classify(path) {
            sets.entry(key).or_default().push((role, path));
        }
    }
    let inputs =
        |key: &Key| sets[key].iter().filter(|file| file.0 == Role::Input).map(|file| file.1);
    let answer_to = |input: &Path, key: &Key| {
        let answers = sets[key].iter().filter(|file| file.0 != Role::Input);
        answers.min_by_key(|(role, path)| (distance(input, path), *role)).map(|file| file.1)
    };
    let finding = |path: &PathBuf| {
        let Some((role, key)) = classify(path) else {
            return looks_like_a_test(path)
                .then_some(Finding::LeftOut("its name is not that of an input or an answer"));
        };
        let broken = |lack: &str| {
            Finding::Broken(format!("{} has no {lack} file: {RULE}", show(&top.join(path))))
        };
        let beside_inputs = || {
            key.0.is_empty()
                || sets.keys().any(|other| other.0 == key.0 && inputs(other).next().is_some())
        };
        Some(match (role, answer_to(path, &key)) {
            (Role::Input, Some(answer)) => Finding::Test(answer.clone()),
            (Role::Input, None) if is_surely_a_test(path) => broken("answer"),
            (Role::Input, None) => Finding::LeftOut("it has no answer file"),
            _ if inputs(&key).any(|input| answer_to(input, &key) == Some(path)) => return None,
            _ if inputs(&key).next().is_some() => {
                Finding::LeftOut("its input has another answer file")
            }
            _ if is_surely_a_test(path) && beside_inputs() => broken("input"),
            _ => Finding::LeftOut("it has no input file"),
        })
    };
    let entry = |path: &PathBuf| {
        Some(TestFile {
            path: path.clone(),
            task: Named::in_path(path).map(|named| named.task),
            finding: finding(path)?,
        })
    };
    Ok(files.iter().filter_map(entry).collect())
}

fn role_of(word: &[u8]) -> Option<Role> {
    WORDS.iter().find(|(known, _)| word.eq_ignore_ascii_case(known.as_bytes())).map(|word| word.1)
}

/// The role is the last word of the file's name, before any `.txt`. Failing that, a numbered file
/// takes it from its folder.
fn classify(path: &Path) -> Option<(Role, Key)> {
    let mut folders: Vec<Vec<u8>> =
        path.iter().map(|part| part.as_bytes().to_ascii_lowercase()).collect();
    let mut name = folders.pop()?;
    while name.ends_with(b".txt") {
        name.truncate(name.len() - ".txt".len());
    }
    let end = name.iter().rposition(u8::is_ascii_alphabetic).map_or(0, |i| i + 1);
    let start =
        name[..end].iter().rposition(|byte| !byte.is_ascii_alphabetic()).map_or(0, |i| i + 1);
    let own = role_of(&name[start..end]);
    let numbered = name.iter().any(u8::is_ascii_digit) && !name.contains(&b'.');
    let role = own.or(folders.iter().rev().find_map(|part| role_of(part)).filter(|_| numbered))?;
    if own.is_some() {
        name.splice(start..end, *b"/");
    }
    folders.iter_mut().filter(|part| role_of(part).is_some()).for_each(Vec::clear);
    Some((role, (folders, name)))
}

/// In how many words two paths differ. It picks among answers that differ only in letter case,
/// in a `.txt` or in their folder.
fn distance(one: &Path, other: &Path) -> usize {
    let same = words(one).zip(words(other)).filter(|(one, other)| one == other).count();
    words(one).count().max(words(other).count()) - same
}

fn words(path: &Path) -> impl Iterator<Item = &[u8]> {
    path.as_os_str().as_bytes().split(|byte| !byte.is_ascii_alphabetic())
}

fn is_numbered(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_bytes().iter().any(u8::is_ascii_digit))
}

fn looks_like_a_test(path: &Path) -> bool {
    let mut words = words(path.file_name().unwrap_or_default().as_ref());
    languages::of(path).is_none()
        && (is_numbered(path) || words.any(|word| role_of(word).is_some()))
}

/// Whether it is numbered or has a role for its extension, and is not what a compiler or a
/// solution leaves behind.
fn is_surely_a_test(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let left_behind =
        name.strip_suffix(".out").is_some_and(|stem| stem == "a" || Named::exactly(stem).is_some());
    !left_behind
        && (is_numbered(path) || path.extension().and_then(|end| role_of(end.as_bytes())).is_some())
}
