//! `--stress`: random cases against brute force.

pub mod inputs;
pub mod shrink;

use self::inputs::{longest, random_input};
use self::shrink::{shrink, End, Shrunk};
use super::examiner::Examiner;
use crate::basics::text::{say, shell_word, show};
use crate::build::Built;
use crate::cli::judge::Stress;
use crate::judge::contestant::{Contestant, Grade};
use crate::judge::tally::Tally;
use crate::model::plan::Data;
use crate::model::tasks::input::Input;
use crate::model::tasks::random::Random;
use crate::model::tasks::BuiltIn;
use crate::model::verdict::Verdict;
use crate::report::{commands, screen};
use crate::Result;
use std::path::{Path, PathBuf};

pub(super) fn attempt(examiner: &Examiner, source: &Path, stress: &Stress) -> Result<Tally> {
    let Examiner { command, plan, root, .. } = *examiner;
    match examiner.build(source)? {
        Built::Refused { words, cause } => {
            screen::print_refusal(plan, &words)?;
            Ok(Tally::not_built(stress.rounds, cause))
        }
        Built::Program { job, warnings } => {
            let is_the_users = !command.solutions.is_empty();
            let again = commands::grade_again(root, plan, source, is_the_users);
            let contestant = examiner.contestant(job, source);
            let tally = hunt(&contestant, plan.task.generator(root)?, stress, &again)?;
            screen::print_warnings(&tally, &warnings)?;
            Ok(tally)
        }
    }
}

/// Stops at the first case that fails, shrinks it, and saves it. The command `again` grades the same
/// program on the suite.
fn hunt(contestant: &Contestant, task: &BuiltIn, stress: &Stress, again: &str) -> Result<Tally> {
    let Stress { rounds, seed, ref folder } = *stress;
    let mut random = Random(seed);
    let mut tally = Tally::of(rounds);
    let mut largest = 0;
    let name = task.name();
    say(format!("{name}: {rounds} random cases, --seed {seed}"))?;
    for round in 1..=rounds {
        let input = random_input(task, longest(round, rounds, &mut random), &mut random);
        largest = largest.max(input.values.len());
        let data = Data::of(&input, task.brute_force);
        let first = contestant.grade(&data)?;
        tally.add(&format!("case {round}"), &first);
        if first.verdict == Verdict::Ac {
            continue;
        }
        say(format!("{name}: case {round} is {}", screen::letters(first.verdict)))?;
        // Any input would fail such a program, so none is a counter-example.
        if let Some(note) = contestant.wrong_channel(&data, &first)? {
            say(note)?;
            return Ok(tally);
        }
        let saved = shrink_and_save(contestant, task, input, first, folder)?;
        let case = shell_word(saved.file_stem().unwrap_or_default());
        let tests = shell_word(folder);
        say(format!("to rerun it:\n    {again} --tests {name}={tests} --cases {case}"))?;
        return Ok(tally);
    }
    say(screen::summary(name, &tally))?;
    let bound = task.bounds.n;
    say(format!("These inputs had N up to {largest}, but the statement allows {bound}."))?;
    say(format!("Run the suite too, which has full-size ones:\n    {again}"))?;
    Ok(tally)
}

/// Shrinks `input`, which has earned the failing `grade`, and returns where it is saved.
fn shrink_and_save(
    contestant: &Contestant,
    task: &BuiltIn,
    input: Input,
    mut grade: Grade,
    folder: &Path,
) -> Result<PathBuf> {
    let Shrunk { input, end } = shrink(input, |smaller| {
        if task.validate(smaller).is_err() {
            return Ok(None);
        }
        let tried = contestant.grade(&Data::of(smaller, task.brute_force))?;
        let verdict = tried.verdict;
        if verdict != Verdict::Ac {
            grade = tried;
        }
        Ok(Some(verdict))
    })?;
    let end = match end {
        End::NoStepLeft => "no single step keeps it failing",
        End::RunsUsedUp => "its runs were used up",
    };
    let data = Data::of(&input, task.brute_force);
    say(format!("shrunk until {end}:\n{}", screen::line_of(&grade)))?;
    screen::explain(&grade, &data.input, "see the saved file")?;
    let path = free_path(task, folder, &data.input);
    data.save_as(&path, &path.with_extension("out"))?;
    let answer = String::from_utf8_lossy(&data.answer);
    say(format!("  right answer: {answer}saved as {} and .out", show(&path)))?;
    Ok(path)
}

/// A path at which `text` replaces no other counter-example.
fn free_path(task: &BuiltIn, folder: &Path, text: &[u8]) -> PathBuf {
    let mut number: u64 = 1;
    loop {
        let path = folder.join(format!("{}-stress-{number}.in", task.name()));
        match std::fs::read(&path) {
            Ok(older) if older != text => number += 1,
            _ => return path,
        }
    }
}
