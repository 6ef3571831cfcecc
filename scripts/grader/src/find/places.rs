//! Which names have a place in a folder of tests. A place is a subfolder, the folder itself, or the
//! files `NAME.in1` and so on.

use super::names::{folders, Known};
use super::test_folder::TestFolder;
use crate::tasks::Named;
use std::collections::HashSet;
use std::path::Path;

#[derive(Default)]
pub struct Places {
    /// Every name that has a place inside the folder.
    pub inside: Known,
    /// The name of the folder itself.
    outer: Option<Named>,
    /// The tasks that lie as in the PDP archive: `add/add.in1`.
    pub archived: Vec<Named>,
    /// In lower case, each NAME of a `NAME.in1`. A lone `max.in` only happens to be called so.
    numbered: HashSet<String>,
}

/// Some inputs.
pub struct Area<'a> {
    /// They, and each folder that holds any.
    paths: HashSet<&'a Path>,
    common_folder: &'a Path,
}

impl Places {
    pub fn new(tests: &TestFolder) -> Places {
        let (mut inside, mut numbered): (Vec<Named>, HashSet<String>) = Default::default();
        for input in tests.inputs() {
            inside.extend(place_folders(input).flat_map(Named::new));
            if let Some((name, true)) = name_and_has_number(input) {
                inside.extend(Named::new(name));
                numbered.insert(name.to_lowercase());
            }
        }
        let top = tests.top.canonicalize().unwrap_or_default();
        Places {
            inside: Known::new(Named::distinct(inside)),
            outer: top.file_name().and_then(|name| Named::new(name.to_str()?).ok()),
            archived: Named::distinct(tests.sure_inputs().filter_map(in_archive)),
            numbered,
        }
    }

    /// The name that has a place, as the tests spell it.
    pub fn called(&self, name: &str) -> Option<Named> {
        let outer = self.outer.as_ref().filter(|outer| outer.is_called(name));
        self.inside.called(name).or(outer).cloned()
    }

    pub fn is_the_folder_of(&self, task: &Named) -> bool {
        self.outer.as_ref().is_some_and(|outer| task.is_called(&outer.name))
    }

    /// Those of `inputs` that are in the place of `task`: the subfolder that bears its name, or the
    /// whole folder if that does, or else `TASK.in1` and so on. None are, if it has no place.
    pub fn of<'a>(&self, task: &Named, inputs: &[&'a Path]) -> Area<'a> {
        let (mut in_subfolder, mut by_name, mut has_numbers) = (Vec::new(), Vec::new(), false);
        let spellings = Known::new(task.spellings());
        for &input in inputs {
            if place_folders(input).any(|folder| spellings.called(folder).is_some()) {
                in_subfolder.push(input);
            }
            match name_and_has_number(input) {
                Some((name, has_number)) if spellings.called(name).is_some() => {
                    by_name.push(input);
                    has_numbers |= has_number;
                }
                _ => {}
            }
        }
        if !in_subfolder.is_empty() {
            Area::of(&in_subfolder)
        } else if self.is_the_folder_of(task) {
            Area::of(inputs)
        } else {
            Area::of(if has_numbers { &by_name } else { &[] })
        }
    }

    /// Whether `input` lies in a place other than `own`. A folder around all of `own` is none.
    pub fn is_in_another(&self, input: &Path, own: &Area) -> bool {
        let around_own = own.common_folder.ancestors().find(|folder| input.starts_with(folder));
        let apart = input.strip_prefix(around_own.unwrap_or("".as_ref())).unwrap_or(input);
        let is_numbered = |(name, _): (&str, bool)| self.numbered.contains(&name.to_lowercase());
        let has_a_place = place_folders(apart).next().is_some()
            || name_and_has_number(input).is_some_and(is_numbered);
        has_a_place && !own.paths.contains(input)
    }
}

impl<'a> Area<'a> {
    pub fn of(inputs: &[&'a Path]) -> Area<'a> {
        let paths = inputs.iter().flat_map(|input| input.ancestors()).collect();
        Area { paths, common_folder: common_folder(inputs) }
    }

    pub fn is_empty(&self) -> bool {
        self.paths.is_empty()
    }

    /// For an input outside the area, the outermost of its folders that is too, or else itself.
    pub fn widest_apart<'p>(&self, input: &'p Path) -> Option<&'p Path> {
        let is_apart = |path: &&Path| !path.as_os_str().is_empty() && !self.paths.contains(path);
        input.ancestors().take_while(is_apart).last()
    }
}

/// The innermost folder that holds all of `inputs`.
pub fn common_folder<'a>(inputs: &[&'a Path]) -> &'a Path {
    let holds_all = |folder: &&Path| inputs.iter().all(|input| input.starts_with(folder));
    let mut candidates = inputs.iter().take(1).flat_map(|first| first.ancestors().skip(1));
    candidates.find(holds_all).unwrap_or("".as_ref())
}

/// Kattis divides one task's tests between these two folders.
fn is_kattis_group(name: &str) -> bool {
    name.eq_ignore_ascii_case("sample") || name.eq_ignore_ascii_case("secret")
}

fn place_folders(input: &Path) -> impl Iterator<Item = &str> {
    folders(input).filter(|folder| !is_kattis_group(folder))
}

/// The name in `kite.in7` or `kite.in`, and whether a number follows.
fn name_and_has_number(input: &Path) -> Option<(&str, bool)> {
    let file = input.file_name()?.to_str()?;
    let lower = file.to_ascii_lowercase();
    let (name, number) = lower.trim_end_matches(".txt").rsplit_once(".in")?;
    let repeats_its_group = is_kattis_group(name) && folders(input).any(is_kattis_group);
    if repeats_its_group || !number.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some((&file[..name.len()], !number.is_empty()))
}

fn in_archive(input: &Path) -> Option<Named> {
    let (name, has_number) = name_and_has_number(input)?;
    let task = Named::new(folders(input).last()?).ok()?;
    (task.is_called(name) && has_number).then_some(task)
}
