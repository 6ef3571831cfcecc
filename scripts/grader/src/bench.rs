//! `scripts/bench.sh`: the submissions against their rivals, in turn, on full-size inputs.

use crate::options::Options;
use crate::random::Random;
use crate::runner::{Feed, Limits, Run, Runner};
use crate::suite::evens;
use crate::task::{Input, Task, BILLION, TASKS};
use crate::verdict::{ending, megabytes, tokens};
use crate::{compile, oracle, read, say, write, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// A task, a name, K, and how to make N values.
struct Workload(Task, &'static str, i64, fn(&mut Random, usize) -> Vec<i64>);

const WORKLOADS: [Workload; 11] = [
    Workload(Task::LongSumK, "prices", 2_098_196, |r, n| r.values(n, 0..=999)),
    Workload(Task::LongSumK, "free-days", 5000, Random::mostly_zeros),
    Workload(Task::LongSumK, "wide-window", 450_000_001, |r, n| r.values(n, 0..=1990)),
    Workload(Task::LongSumK, "no-solution", 1_234_567, evens),
    Workload(Task::Kite, "uniform", 1_234_567, |r, n| r.values(n, 1..=1990)),
    Workload(Task::Kite, "mixed-lengths", 40_000, Random::mixed_lengths),
    Workload(Task::Kite, "wide-window", 900_000_001, |r, n| r.values(n, 1..=1990)),
    Workload(Task::Kite, "no-solution", 1_234_567, evens),
    Workload(Task::IceCream, "walk", 1, |r, n| r.values(n, -1000..=1000)),
    Workload(Task::IceCream, "falling", 331, |r, n| r.values(n, -1000..=1000)),
    Workload(Task::IceCream, "swings", 1000, |r, n| r.swings(n, BILLION / 2)),
];

/// The submission's test for AVX2. With `false` in its place, the portable path runs.
const DETECTION: &str = r#"is_x86_feature_detected!("avx2")"#;

/// One column of the race.
struct Entry<'a> {
    name: &'static str,
    program: &'a Path,
    feed: Feed<'a>,
    /// What it must print, unless it is the floor.
    answer: Option<usize>,
}

/// Returns whether all answers were right.
pub fn run(arguments: Vec<OsString>, root: &Path, runner: &Runner) -> Result<bool> {
    let options = Options::parse(arguments, &["--rounds", "--seed"], &["--ten-times"])?;
    let (rounds, seed) = (options.count("--rounds")?.unwrap_or(21), options.seed()?.unwrap_or(1));
    let chosen =
        |task: &Task| options.tasks.is_empty() || options.tasks.iter().any(|t| t.0 == *task);
    let (file, long_file) = (runner.path("input"), runner.path("long-input"));
    say(format!("Medians of {rounds} rounds, seed {seed}. Times are in ms, memory in MB.\n"))?;
    say(format!(
		"{:21}    ours   tuned   scanf   floor  memory  tuned/ours  ours/floor  tuned/portable  piped/floor{}",
		"input",
		if options.has("--ten-times") { "  10N/N" } else { "" }
	))?;
    let mut ratios: Vec<[f64; 4]> = Vec::new();
    for task in TASKS.into_iter().filter(chosen) {
        let [ours, portable, tuned, scanf, floor] = build(task, root, runner)?;
        for Workload(_, name, k, make) in WORKLOADS.iter().filter(|workload| workload.0 == task) {
            let name = format!("{}-{name}", task.name());
            let prepare = |path: &Path, times: usize| {
                let input =
                    Input { k: *k, values: make(&mut Random(seed), times * task.bounds().n) };
                write(path, input.to_string()).map(|()| Some(oracle::answer(task, &input)))
            };
            let (answer, feed) = (prepare(&file, 1)?, Feed::File(&file));
            let mut entries = vec![
                Entry { name: "ours", program: &ours, feed, answer },
                Entry { name: "tuned", program: &tuned, feed, answer },
                Entry { name: "scanf", program: &scanf, feed, answer },
                Entry { name: "floor", program: &floor, feed, answer: None },
                Entry { name: "portable", program: &portable, feed, answer },
                Entry { name: "piped", program: &ours, feed: Feed::Pipe(&file), answer },
                Entry {
                    name: "piped floor",
                    program: &floor,
                    feed: Feed::Pipe(&file),
                    answer: None,
                },
            ];
            if options.has("--ten-times") {
                let (answer, feed) = (prepare(&long_file, 10)?, Feed::File(&long_file));
                entries.push(Entry { name: "ten times", program: &ours, feed, answer });
            }
            let Some(runs) = race(runner, &name, &entries, rounds)? else { return Ok(false) };
            ratios.push(report(&name, &runs)?);
        }
    }
    let column = |i: usize| ratios.iter().map(move |row| row[i]);
    let mean = |i: usize| (column(i).map(f64::ln).sum::<f64>() / ratios.len() as f64).exp();
    say(format!("{:61}{}", "geometric mean", ratio_cells([0, 1, 2, 3].map(mean))))?;
    let (least, most) = (|i| column(i).fold(f64::MAX, f64::min), |i| column(i).fold(0.0, f64::max));
    say(format!("{:61}{}", "worst", ratio_cells([least(0), most(1), least(2), most(3)])))?;
    Ok(true)
}

/// Ours, ours without AVX2, the tuned C++, the scanf C++ and the floor.
fn build(task: Task, root: &Path, runner: &Runner) -> Result<[PathBuf; 5]> {
    let build = |name: &str, source: &Path, flags: &[&str]| {
        compile::build(runner, source, flags, name)?.map_err(|words| format!("{name}:\n{words}"))
    };
    let (ours, portable) = (task.submission(root), runner.path("portable.rs"));
    let source = String::from_utf8_lossy(&read(&ours)?).into_owned();
    if !source.contains(DETECTION) {
        return Err(format!("cannot turn AVX2 off: {} lacks {DETECTION}", ours.display()));
    }
    write(&portable, source.replace(DETECTION, "false"))?;

    let rivals = root.join("scripts/grader/rivals");
    let define = format!("-D{}", task.name().to_uppercase());
    // A Mac has neither static programs nor that flag of mmap.
    let system = if cfg!(target_os = "linux") { "-static" } else { "-DMAP_POPULATE=0" };
    let mut tuned = vec![&define, system, "-DTUNED"];
    tuned.extend(cfg!(target_arch = "x86_64").then_some("-march=native"));
    Ok([
        build("ours", &ours, &[])?,
        build("portable", &portable, &[])?,
        build("tuned", &rivals.join("baseline.cpp"), &tuned)?,
        build("scanf", &rivals.join("baseline.cpp"), &[&define, system])?,
        build("floor", &rivals.join("floor.rs"), &[])?,
    ])
}

/// The runs of each entry, or `None` after a wrong answer. The order changes from round to round,
/// since a program is slower after one that has emptied the caches.
fn race(
    runner: &Runner,
    input: &str,
    entries: &[Entry],
    rounds: usize,
) -> Result<Option<Vec<Vec<Run>>>> {
    let (folder, mut random) = (runner.fresh_folder()?, Random(0));
    let mut runs: Vec<Vec<Run>> = entries.iter().map(|_| Vec::new()).collect();
    let mut order: Vec<usize> = (0..entries.len()).collect();
    for _ in 0..rounds {
        order.sort_by_cached_key(|_| random.between(0..=BILLION));
        for &i in &order {
            let Entry { name, program, feed, answer } = entries[i];
            let run = runner.run(&[program.as_ref()], &folder, feed, Limits::LOOSE)?;
            let printed = tokens(&run.stdout).join(" ");
            if !run.status.success() {
                return say(format!("{input}: {name} failed: {}", ending(&run))).map(|()| None);
            } else if let Some(answer) = answer.filter(|answer| answer.to_string() != printed) {
                return say(format!("{input}: {name} printed {printed}, not {answer}"))
                    .map(|()| None);
            }
            runs[i].push(run);
        }
    }
    Ok(Some(runs))
}

/// Prints an input's row, and returns its four ratios.
fn report(input: &str, runs: &[Vec<Run>]) -> Result<[f64; 4]> {
    let [ours, tuned, scanf, floor, portable, piped, piped_floor, long @ ..] = runs else {
        return Err("a column is missing".into());
    };
    let ratio = |slow: &[Run], fast: &[Run]| {
        median(slow.iter().zip(fast).map(|(a, b)| a.time.as_secs_f64() / b.time.as_secs_f64()))
    };
    let mut row = format!("{input:21}");
    for runs in [ours, tuned, scanf, floor] {
        row += &format!("{:8.2}", median(runs.iter().map(|run| 1e3 * run.time.as_secs_f64())));
    }
    let ratios =
        [ratio(tuned, ours), ratio(ours, floor), ratio(tuned, portable), ratio(piped, piped_floor)];
    let memory = megabytes(ours.iter().map(|run| run.memory).max().unwrap_or(0));
    row += &format!("{memory:8.1}{}", ratio_cells(ratios));
    row.extend(long.iter().map(|long| format!("{:7.1}", ratio(long, ours))));
    say(row).map(|()| ratios)
}

fn ratio_cells([a, b, c, d]: [f64; 4]) -> String {
    format!("{a:12.2}{b:12.2}{c:16.2}{d:13.2}")
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}
