//! `--stress`: small random cases against brute force, and the shrinking of one that fails.

use crate::oracle::brute_force;
use crate::random::Random;
use crate::task::{Input, Task};
use crate::verdict::{Contestant, Grade, Verdict};
use crate::{cases, say, Result};
use std::path::Path;

/// Returns whether all `rounds` cases passed. The first that does not is saved in `folder`.
pub fn run(
    task: Task,
    contestant: &Contestant,
    rounds: usize,
    seed: u64,
    folder: &Path,
) -> Result<bool> {
    let answer = |input: &Input| format!("{}\n", brute_force(task, input));
    let failure = |input: &Input| -> Result<Option<Grade>> {
        let grade = contestant.grade(input.to_string().as_bytes(), answer(input).as_bytes())?;
        Ok(Some(grade).filter(|grade| grade.verdict != Verdict::Ac))
    };
    let (name, mut random) = (task.name(), Random(seed));
    say(format!("{name}: {rounds} random cases, --seed {seed}"))?;
    for round in 1..=rounds {
        let mut input = small_input(task, &mut random);
        let Some(mut grade) = failure(&input)? else { continue };
        say(format!("{name}: case {round} is {}; shrinking it", grade.verdict))?;
        'shrink: loop {
            for smaller in simpler(&input).into_iter().filter(|other| task.validate(other).is_ok())
            {
                if let Some(failed) = failure(&smaller)? {
                    (input, grade) = (smaller, failed);
                    continue 'shrink;
                }
            }
            break;
        }
        let (text, answer) = (input.to_string(), answer(&input));
        say(format!("input:\n{text}right answer: {answer}{grade}"))?;
        let saved = free_name(task, folder, &text);
        cases::save(folder, &saved, text.as_bytes(), answer.as_bytes())?;
        say(format!(
            "saved as {}.in and .out; rerun it with --tests",
            folder.join(saved).display()
        ))?;
        return Ok(false);
    }
    say(format!("{name}: {rounds}/{rounds} {}", Verdict::Ac))?;
    Ok(true)
}

/// A name under which `text` replaces no other counter-example.
fn free_name(task: Task, folder: &Path, text: &str) -> String {
    let free = |name: &String| {
        std::fs::read(folder.join(format!("{name}.in"))).map_or(true, |old| old == text.as_bytes())
    };
    (1..).map(|i: u64| format!("{}-stress-{i}", task.name())).find(free).unwrap_or_default()
}

/// An input within the statement. Most have tiny values, for ties, and a K that some run meets.
pub fn small_input(task: Task, random: &mut Random) -> Input {
    let bounds = task.bounds();
    loop {
        let longest = random.pick(&[4, 10, 10, 40]);
        let n = random.between(1..=longest) as usize;
        let largest = (bounds.sum / longest).min(*bounds.value.end());
        let top = random.pick(&[1, 2, 3, 3, 9, 9, 100, largest]);
        let values = random.values(n, (-top).max(*bounds.value.start())..=top);
        let start = random.between(0..=n as i64 - 1) as usize;
        let run = &values[start..=random.between(start as i64..=n as i64 - 1) as usize];
        let divisor = if task == Task::IceCream { run.len() as i64 } else { 1 };
        let k = run.iter().sum::<i64>() / divisor + random.pick(&[0, 0, 0, 0, -1, 1]);
        let input = Input { k: k.clamp(*bounds.k.start(), *bounds.k.end()), values };
        if task.validate(&input).is_ok() {
            return input;
        }
    }
}

/// Inputs one step simpler, boldest first. Each is shorter, or as long with a number nearer to
/// zero and none further, so shrinking ends. K moves with the values too, to keep a run's sum met.
fn simpler(input: &Input) -> Vec<Input> {
    let Input { k, values } = input;
    let mut found: Vec<Input> = Vec::new();
    let mut replace = |from: usize, to: usize, with: &[i64], k: i64| {
        found.push(Input { k, values: [&values[..from], with, &values[to..]].concat() });
    };
    for length in halvings(values.len() as i64).map(|length| length as usize) {
        for from in 0..=values.len() - length {
            let (to, sum) = (from + length, values[from..][..length].iter().sum::<i64>());
            replace(from, to, &[], *k);
            replace(from, to, &[], k - sum);
            if length > 1 {
                replace(from, to, &[sum], *k);
            }
        }
    }
    for divisor in halvings(*k).filter(|&divisor| divisor > 1) {
        let smaller = |value: &i64| value / divisor + (value % divisor).signum();
        replace(0, values.len(), &values.iter().map(smaller).collect::<Vec<i64>>(), smaller(k));
    }
    halvings(*k).for_each(|step| replace(0, 0, &[], k - step));
    for (i, &value) in values.iter().enumerate() {
        for step in halvings(value) {
            replace(i, i + 1, &[value - step], *k);
            replace(i, i + 1, &[value - step], k - step.abs());
        }
    }
    found.dedup();
    found
}

/// `from`, half of that, and so on, short of zero.
fn halvings(from: i64) -> impl Iterator<Item = i64> {
    std::iter::successors(Some(from), |step| Some(step / 2)).take_while(|&step| step != 0)
}
