//! Textbook solutions of the three tasks, each with one plausible mistake.
//! `TASK` and `MISTAKE` in the environment choose them.

use std::io::Read;

fn main() {
    let (task, mistake) = (std::env::var("TASK").unwrap(), std::env::var("MISTAKE").unwrap());
    let is = |name: &str| mistake == name;
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let mut values: Vec<i64> =
        text.split_ascii_whitespace().map(|token| token.parse().unwrap()).collect();
    let k = values.drain(..2).nth(1).unwrap();
    match &*mistake {
        "misses-first" => drop(values.remove(0)),
        "misses-last" => drop(values.pop()),
        "misses-first-when-large" if values.len() > 100_000 => drop(values.remove(0)),
        "misses-last-when-large" if values.len() > 100_000 => drop(values.pop()),
        "drops-zeros" => values.retain(|&value| value != 0),
        "drops-signs" => values.iter_mut().for_each(|value| *value = value.abs()),
        "16-bit-values" => values.iter_mut().for_each(|value| *value = *value as i16 as i64),
        "small-array" => assert!(values.len() <= 400_000),
        "array-of-100" => assert!(values.len() <= 100),
        "no-billion" => assert!(!values.contains(&1_000_000_000)),
        _ => {}
    }
    let shift = if task == "icecream" { k } else { 0 };
    let mut sums = vec![0];
    for value in &values {
        let sum = sums[sums.len() - 1] + value - shift;
        sums.push(if is("float-sums") { sum as f32 as i64 } else { sum });
    }
    if is("sums-up-to-a-billion") {
        sums.retain(|&sum| sum <= 1_000_000_000);
    }
    if is("table-by-sum") {
        std::hint::black_box(vec![1u8; sums[values.len()] as usize]);
    }

    let rounded = |sum: i64| if is("float-comparison") { sum as f32 as i64 } else { sum };
    let mut lengths = Vec::new();
    if is("quadratic") {
        for end in 1..sums.len() {
            let fits = |start: &usize| match &*task {
                "icecream" => sums[end] >= sums[*start],
                _ => sums[end] - sums[*start] == k,
            };
            lengths.extend((0..end).filter(fits).map(|start| end - start).take(1));
        }
    } else if task == "icecream" && is("sliding-window") {
        let mut start = 0;
        for end in 1..sums.len() {
            start = if sums[end] < sums[start] { end } else { start };
            lengths.push(end - start);
        }
    } else if task == "icecream" {
        let mut low = vec![0];
        for end in 1..sums.len() {
            let is_lower = sums[end] + (is("a-step-of-one-is-none") as i64) < low[end - 1];
            low.push(if is_lower { sums[end] } else { low[end - 1] });
            let bar = |low: i64| rounded(low) + is("strictly-more") as i64;
            let start = low.partition_point(|&low| bar(low) > rounded(sums[end]));
            lengths.push(end.saturating_sub(start));
        }
    } else {
        let mut start = 0;
        for end in 1..sums.len() {
            let (before, most) = (start, rounded(k) + is("a-step-of-one-is-none") as i64);
            while start < end && rounded(sums[end] - sums[start]) > most {
                start += 1;
            }
            while is("trims-leading-zeros") && start < end && values[start] == 0 {
                start += 1;
            }
            if is("skips-what-shrinks-to-one") && before < start && end - start == 1 {
                continue;
            }
            if rounded(sums[end] - sums[start]) == rounded(k) || is("at-most-k") {
                lengths.push(end - start);
            }
        }
    }
    if is("never-the-whole-array") {
        lengths.retain(|&length| length < values.len());
    }
    if is("better-by-one-is-no-better") {
        lengths.dedup_by(|later, best| match &*task {
            "kite" => *later + 1 >= *best,
            _ => *later <= *best + 1,
        });
    }
    let best = match &*mistake {
        "first-found" => lengths.first(),
        "last-found" => lengths.last(),
        "zero-budget-is-nothing" if k == 0 => None,
        _ if (task == "kite") != is("wrong-extreme") => lengths.iter().min(),
        _ => lengths.iter().max(),
    };
    match best {
        None if is("minus-one-for-none") => println!("-1"),
        Some(&best) if is("16-bit-answer") => println!("{}", best as u16),
        _ => println!("{}", best.unwrap_or(&0)),
    }
}
