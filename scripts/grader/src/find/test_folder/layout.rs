//! Which files of a folder are tests. One rule serves every layout: an input and its answer have
//! the same path, but for the words that say which is which.

use crate::build::languages;
use crate::find::kind::ends_in;
use crate::find::names::is_kattis_group;
use crate::model::skipped::{Skipped, Why};
use std::collections::{HashMap, HashSet};
use std::ops::Range;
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

/// The endings of files that are no tests, whatever else their names say.
#[rustfmt::skip]
const NOT_TESTS: &[&str] = &[
    // Copies and documents.
    "bak", "orig", "old", "md", "tex", "html", "pdf", "csv", "h",
    // What Kattis keeps beside a test.
    "statement", "download", "desc", "hint", "yaml", "interaction",
    // Pictures.
    "png", "jpg", "jpeg", "gif", "svg", "bmp", "webp",
];

/// What an input and its answer share: their path in lower case, with the role's words blanked out.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    folders: Vec<Vec<u8>>,
    name: Vec<u8>,
}

/// What its path says of an input or an answer.
struct Part {
    role: Role,
    key: Key,
}

struct Answer<'a> {
    path: &'a Path,
    role: Role,
}

pub struct Found {
    pub input: PathBuf,
    pub answer: Option<PathBuf>,
}

#[derive(Default)]
pub struct Scan {
    pub inputs: Vec<Found>,
    /// What else looks like a test.
    pub strays: Vec<Skipped>,
}

/// Finds the inputs among `paths`, and the answer of each.
pub fn scan(paths: &[&Path]) -> Scan {
    let parts: Vec<Option<Part>> = paths.iter().map(|path| classify(path)).collect();
    let mut answers: HashMap<&Key, Vec<Answer>> = HashMap::new();
    for (path, part) in paths.iter().zip(&parts) {
        if let Some(Part { role: role @ (Role::Answer | Role::Output), key }) = part {
            answers.entry(key).or_default().push(Answer { path, role: *role });
        }
    }
    let mut scan = Scan::default();
    let mut used: HashSet<&Path> = HashSet::new();
    for (path, part) in paths.iter().zip(&parts) {
        let why = match part {
            None if looks_like_a_test(path) => "its name is not that of an input or an answer",
            None => continue,
            Some(_) if is_for_tools(path) => "it tests a validator or a checker, not a solution",
            Some(Part { role: Role::Input, key }) => {
                let answer = answers.get(key).and_then(|answers| nearest(path, answers));
                used.extend(answer);
                scan.inputs.push(Found { input: path.into(), answer: answer.map(PathBuf::from) });
                continue;
            }
            Some(_) => "it is not the answer of any input",
        };
        scan.strays.push(Skipped { path: path.into(), why: Why::Other(why.into()) });
    }
    scan.strays.retain(|stray| !used.contains(stray.path.as_path()));
    scan
}

pub fn is_input_or_answer(path: &Path) -> bool {
    classify(path).is_some()
}

fn is_role(word: &str) -> bool {
    role_of(word.as_bytes()).is_some()
}

fn role_of(word: &[u8]) -> Option<Role> {
    match &word.to_ascii_lowercase()[..] {
        b"in" | b"input" | b"inputs" => Some(Role::Input),
        b"ans" | b"answer" | b"answers" => Some(Role::Answer),
        b"out" | b"output" | b"outputs" => Some(Role::Output),
        _ => None,
    }
}

fn classify(path: &Path) -> Option<Part> {
    if languages::of(path).is_some() || ends_in(path, NOT_TESTS) {
        return None;
    }
    let mut folders: Vec<Vec<u8>> =
        path.iter().map(|part| part.as_bytes().to_ascii_lowercase()).collect();
    let mut name = folders.pop()?;
    while name.ends_with(b".txt") {
        name.truncate(name.len() - ".txt".len());
    }
    // A numbered file may take its role from its folder, as in `out/1`.
    let is_numbered = name.iter().any(u8::is_ascii_digit) && !name.contains(&b'.');
    let by_folder =
        if is_numbered { folders.iter().rev().find_map(|part| role_of(part)) } else { None };
    for folder in &mut folders {
        if role_of(folder).is_some() {
            folder.clear();
        }
    }

    if let Some(RoleWord { role, place }) = last_role_in(&name) {
        let is_last_word = !name[place.end..].iter().any(u8::is_ascii_alphabetic);
        let role = if is_last_word { role } else { by_folder.unwrap_or(role) };
        name.splice(place, *b"/");
        return Some(Part { role, key: Key { folders, name } });
    }
    // Polygon's tests are `01` and `01.a`.
    let number = name.strip_suffix(b".a").unwrap_or(&name);
    let role = match by_folder {
        Some(role) => role,
        None if !number.iter().all(u8::is_ascii_digit) => return None,
        None if number == name => Role::Input,
        None => Role::Answer,
    };
    Some(Part { role, key: Key { folders, name: number.to_vec() } })
}

/// A word that gives a role, and where it stands in a name.
struct RoleWord {
    role: Role,
    place: Range<usize>,
}

fn last_role_in(name: &[u8]) -> Option<RoleWord> {
    let mut last: Option<RoleWord> = None;
    let mut start = 0;
    for word in words(name) {
        if let Some(role) = role_of(word) {
            last = Some(RoleWord { role, place: start..start + word.len() });
        }
        start += word.len() + 1;
    }
    last
}

/// Of answers that differ only in their role, letter case, `.txt` or folder, the one whose path
/// differs from that of `input` in the fewest words.
fn nearest<'a>(input: &Path, answers: &[Answer<'a>]) -> Option<&'a Path> {
    let own: Vec<&[u8]> = words(input.as_os_str().as_bytes()).collect();
    let distance = |answer: &Path| {
        let other: Vec<&[u8]> = words(answer.as_os_str().as_bytes()).collect();
        (0..own.len().max(other.len())).filter(|&i| own.get(i) != other.get(i)).count()
    };
    Some(answers.iter().min_by_key(|answer| (distance(answer.path), answer.role))?.path)
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|byte| !byte.is_ascii_alphabetic())
}

/// Whether it is in a folder such as Kattis's `invalid_input`, or Polygon's `checker-tests`.
fn is_for_tools(path: &Path) -> bool {
    const OTHERS: [&str; 3] = ["valid_output", "checker-tests", "validator-tests"];
    let folders = path.with_file_name("").to_string_lossy().to_lowercase();
    let is_invalid = |name: &str| name.strip_prefix("invalid_").is_some_and(is_role);
    folders.split('/').any(|name| is_invalid(name) || OTHERS.contains(&name))
}

/// Whether `folder` is the top, or one in which a layout keeps the tests of a single task.
pub fn holds_a_layout(folder: &Path) -> bool {
    for part in folder {
        let name = part.to_string_lossy().to_ascii_lowercase();
        if is_kattis_group(part) {
            // A group may be divided further, under any names.
            return true;
        } else if !is_role(&name) && !["data", "test", "tests"].contains(&&*name) {
            return false;
        }
    }
    true
}

fn looks_like_a_test(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().as_bytes();
    languages::of(path).is_none()
        && (name.iter().any(u8::is_ascii_digit) || last_role_in(name).is_some())
}
