//! Which tasks a folder of tests has a place for.

use super::names;
use super::test_folder::TestFolder;
use crate::tasks::Named;
use std::path::Path;

/// Those of `inputs` that are in the place of `task`: the subfolder that bears its name, or the
/// whole folder if that does, or else `TASK.in1` and so on. None are, if it has no place.
pub fn of<'a>(task: &Named, tests: &TestFolder, inputs: &[&'a Path]) -> Vec<&'a Path> {
    let (mut in_subfolder, mut by_name, mut has_numbers) = (Vec::new(), Vec::new(), false);
    for &input in inputs {
        if names::folders(input).any(|folder| task.is_called(folder)) {
            in_subfolder.push(input);
        }
        match names::name_and_number(input) {
            Some((name, number)) if task.is_called(name) => {
                by_name.push(input);
                // A lone `max.in` is only a test that happens to be called so.
                has_numbers |= !number.is_empty();
            }
            _ => {}
        }
    }
    if !in_subfolder.is_empty() {
        in_subfolder
    } else if whole(tests).is_some_and(|whole| task.is_called(&whole.name)) {
        inputs.into()
    } else if has_numbers {
        by_name
    } else {
        Vec::new()
    }
}

/// Every name that has a place inside the folder.
pub fn all(tests: &TestFolder) -> Vec<Named> {
    let mut places: Vec<Named> = Vec::new();
    for input in tests.inputs() {
        places.extend(names::folders(input).flat_map(Named::new));
        match names::name_and_number(input) {
            Some((name, number)) if !number.is_empty() => places.extend(Named::new(name)),
            _ => {}
        }
    }
    Named::distinct(places)
}

/// The name whose place is the whole folder.
pub fn whole(tests: &TestFolder) -> Option<Named> {
    Named::new(tests.top.canonicalize().ok()?.file_name()?.to_str()?).ok()
}

/// Those of `known` that a test is named after.
pub fn anywhere(tests: &TestFolder, known: &[Named]) -> Vec<Named> {
    let found: Vec<Named> = tests.meant().flat_map(|input| names::of_test(input, known)).collect();
    by_first_name(known, &found)
}

/// Those of `known` that an input or a subfolder at the top is named after.
pub fn at_top(tests: &TestFolder, known: &[Named]) -> Vec<Named> {
    let mut found: Vec<Named> = Vec::new();
    for input in tests.inputs() {
        let without_ending = input.with_extension("");
        found.extend(without_ending.iter().next().and_then(|part| names::in_part(part, known)));
    }
    by_first_name(known, &found)
}

fn by_first_name(known: &[Named], found: &[Named]) -> Vec<Named> {
    Named::distinct(known.iter().filter(|task| found.contains(task)).cloned())
}
