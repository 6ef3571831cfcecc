//! `--stress`: random cases against brute force.

pub mod shrink;

use crate::basics::text::{say, shell_word, show};
use crate::cli::judge::Stress;
use crate::commands::stress::shrink::shrink;
use crate::judge::{Contestant, Grade};
use crate::model::plan::Data;
use crate::model::tasks::input::Input;
use crate::model::tasks::random::Random;
use crate::model::tasks::BuiltIn;
use crate::model::verdict::Verdict;
use crate::report::{explain, Tally};
use crate::Result;
use std::path::{Path, PathBuf};

/// The most values in an early case, and in a late one. Brute force can manage that many.
const SHORT: usize = 40;
const LONG: usize = 4000;
/// By this round, or the last if that comes sooner, cases have reached their full length.
const GROWN: usize = 200;

/// Stops at the first case that fails, shrinks it, and saves it. The command `again` grades the same
/// program on the suite.
pub fn run(contestant: &Contestant, task: &BuiltIn, stress: &Stress, again: &str) -> Result<Tally> {
    let Stress { rounds, seed, ref folder } = *stress;
    let (mut random, mut tally, mut largest) = (Random(seed), Tally::of(rounds), 0);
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
        say(format!("{name}: case {round} is {}", first.verdict))?;
        // Any input would fail such a program, so none is a counter-example.
        if let Some(note) = contestant.wrong_channel(&data, &first)? {
            return say(note).map(|()| tally);
        }
        let saved = shrink_and_save(contestant, task, input, first, folder)?;
        let case = shell_word(saved.file_stem().unwrap_or_default());
        let tests = shell_word(folder);
        say(format!("to rerun it:\n    {again} --tests {name}={tests} --cases {case}"))?;
        return Ok(tally);
    }
    say(tally.summary(name))?;
    let bound = task.bounds.n;
    say(format!("These inputs had N up to {largest}, but the statement allows {bound}."))?;
    say(format!("Run the suite too, which has full-size ones:\n    {again}")).map(|()| tally)
}

/// Shrinks `input`, which has earned the failing `grade`, and returns where it is saved.
fn shrink_and_save(
    contestant: &Contestant,
    task: &BuiltIn,
    input: Input,
    mut grade: Grade,
    folder: &Path,
) -> Result<PathBuf> {
    let (input, finished) = shrink(input, |smaller| {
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
    let end = if finished { "no single step keeps it failing" } else { "its runs were used up" };
    let data = Data::of(&input, task.brute_force);
    say(format!("shrunk until {end}:\n{grade}"))?;
    explain(&grade, &data.input, "see the saved file")?;
    let path = free_path(task, folder, &data.input);
    data.save_as(&path, &path.with_extension("out"))?;
    let answer = String::from_utf8_lossy(&data.answer);
    say(format!("  right answer: {answer}saved as {} and .out", show(&path))).map(|()| path)
}

/// Most cases stay short, as those find most bugs. From halfway to `GROWN`, every other one grows.
fn longest(round: usize, rounds: usize, random: &mut Random) -> usize {
    let half = rounds.min(GROWN) / 2;
    if round > half && round % 2 == 0 {
        (LONG * (round - half) / half.max(1)).clamp(SHORT, LONG)
    } else {
        random.pick(&[4, 10, 10, SHORT])
    }
}

/// A path at which `text` replaces no other counter-example.
fn free_path(task: &BuiltIn, folder: &Path, text: &[u8]) -> PathBuf {
    let path = |i: u64| folder.join(format!("{}-stress-{i}.in", task.name()));
    let free = |path: &PathBuf| std::fs::read(path).map_or(true, |old| old == text);
    (1..).map(path).find(free).unwrap_or_default()
}

/// An input within the statement. Most have tiny values, for ties, and a K that some run meets;
/// some have the statement's extremes.
pub fn random_input(task: &BuiltIn, longest: usize, random: &mut Random) -> Input {
    let bounds = &task.bounds;
    let (least, most) = (*bounds.value.start(), *bounds.value.end());
    let n = random.between(1..=longest as i64);
    let top = random.pick(&[1, 2, 3, 3, 9, 9, 100, bounds.sum / n, most]).min(most);
    let extremes = random.pick(&[0, 0, 0, 1, n / 2]);
    let (mut sum, mut lowest, mut highest, mut values) = (0, 0, 0, Vec::new());
    for left in (0..n).rev() {
        let wish = if random.between(1..=n) <= extremes {
            random.pick(&[least, most, most - 1])
        } else {
            random.between((-top).max(least)..=top)
        };
        // No run's sum may pass the bound, and the values to come need room too.
        let ceiling = lowest + bounds.sum - left * least.max(0);
        let value = wish.clamp(highest - bounds.sum - sum, ceiling - sum);
        sum += value;
        (lowest, highest) = (lowest.min(sum), highest.max(sum));
        values.push(value);
    }
    let start = random.between(0..=n - 1);
    let run = &values[start as usize..=random.between(start..=n - 1) as usize];
    let met = (task.k_met_by)(run);
    let (least, most) = (*bounds.k.start(), *bounds.k.end());
    let k = random.pick(&[met, met, met, met, met, met, met - 1, met + 1, least, most]);
    Input { k: k.clamp(least, most), values }
}
