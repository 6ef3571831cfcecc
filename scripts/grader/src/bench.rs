//! `scripts/bench.sh`: the submissions against their rivals, and the reader against the standard
//! library.

use crate::build::{Builder, Built};
use crate::options::Options;
use crate::run::system;
use crate::run::{Limits, Run, Runner, MEGABYTE};
use crate::tasks::input::Input;
use crate::tasks::random::Random;
use crate::tasks::{Task, Workload, BILLION, TASKS};
use crate::text::{excerpt, quote, tokens};
use crate::{say, write, Result};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const RIVALS: &str = "scripts/grader/rivals";

/// One program in a race.
struct Racer {
    name: &'static str,
    command: Vec<OsString>,
    input: PathBuf,
    /// What it must print, unless it is the floor.
    answer: Option<String>,
}

struct Bench<'a> {
    root: &'a Path,
    runner: &'a Runner,
    rounds: usize,
    seed: u64,
    ten_times: bool,
}

/// Returns whether all answers were right.
pub fn run(arguments: Vec<OsString>, root: &Path, runner: &Runner) -> Result<bool> {
    let options = Options::parse(arguments, &["--rounds", "--seed"], &["--ten-times"])?;
    let (rounds, seed) = (options.count("--rounds")?.unwrap_or(21), options.seed()?.unwrap_or(1));
    let bench = Bench { root, runner, rounds, seed, ten_times: options.has("--ten-times") };
    let pages = if system::deny_huge_pages() { "off" } else { "as the system has them" };
    say(format!("Medians of {rounds} rounds, seed {seed}, huge pages {pages}. Times are in ms, memory in MB.\n"))?;
    let whole = options.tasks.is_empty();
    let tasks = TASKS
        .into_iter()
        .filter(|&task| whole || options.tasks.iter().any(|named| named.task == task));
    Ok(bench.submissions(tasks)? && (!whole || bench.reader()?))
}

impl Bench<'_> {
    fn submissions(&self, tasks: impl Iterator<Item = &'static Task>) -> Result<bool> {
        let columns = "    ours   plain   tuned   scanf   floor  memory  tuned/ours  ours/floor";
        say(format!("{:21}{columns}{}", "input", if self.ten_times { "  10N/N" } else { "" }))?;
        let floor = self.build("floor", &self.root.join(RIVALS).join("floor.rs"), "")?;
        let (mut over_tuned, mut of_floor): (Vec<f64>, Vec<f64>) = Default::default();
        for task in tasks {
            let solvers = self.solvers(task)?;
            for Workload(name, k, make) in task.workloads {
                let prepare = |times: usize| {
                    let input = Input {
                        k: *k,
                        values: make(&mut Random(self.seed), times * task.bounds.n),
                    };
                    let path = self.runner.path(&format!("input-{times}"));
                    write(&path, input.to_string())
                        .map(|()| (path, Some((task.oracle)(&input).to_string())))
                };
                let (input, answer) = prepare(1)?;
                let racer = |(name, command): (&'static str, Vec<OsString>)| Racer {
                    name,
                    command,
                    input: input.clone(),
                    answer: answer.clone(),
                };
                let mut racers: Vec<Racer> = solvers.clone().map(racer).into();
                racers.push(Racer { answer: None, ..racer(("floor", floor.clone())) });
                if self.ten_times {
                    let (input, answer) = prepare(10)?;
                    racers.push(Racer { input, answer, ..racer(solvers[0].clone()) });
                }
                let name = format!("{}-{name}", task.name());
                let Some(runs) = self.race(&name, &racers)? else { return Ok(false) };
                let [ours, plain, tuned, scanf, floor, long @ ..] = &runs[..] else {
                    unreachable!("a racer is missing")
                };
                let (lead, lag) = (ratio(tuned, ours), ratio(ours, floor));
                let mut row = format!("{name:21}");
                row.extend(
                    [ours, plain, tuned, scanf, floor]
                        .map(|runs| format!("{:8.2}", milliseconds(runs))),
                );
                let memory =
                    ours.iter().map(|run| run.memory).max().unwrap_or(0) as f64 / MEGABYTE as f64;
                row += &format!("{memory:8.1}{lead:12.2}{lag:12.2}");
                row.extend(long.iter().map(|long| format!("{:7.1}", ratio(long, ours))));
                say(row)?;
                over_tuned.push(lead);
                of_floor.push(lag);
            }
        }
        let mean =
            |all: &[f64]| (all.iter().map(|one| one.ln()).sum::<f64>() / all.len() as f64).exp();
        say(format!("{:69}{:12.2}{:12.2}", "geometric mean", mean(&over_tuned), mean(&of_floor)))?;
        let (least, most) = (
            over_tuned.into_iter().fold(f64::MAX, f64::min),
            of_floor.into_iter().fold(0.0, f64::max),
        );
        say(format!("{:69}{least:12.2}{most:12.2}", "worst")).map(|()| true)
    }

    fn solvers(&self, task: &Task) -> Result<[(&'static str, Vec<OsString>); 4]> {
        let baseline = self.root.join(RIVALS).join("baseline.cpp");
        let define = format!("-D{}", task.name().to_uppercase());
        // A Mac has neither static programs nor that flag of mmap.
        let system = if cfg!(target_os = "linux") { "-static" } else { "-DMAP_POPULATE=0" };
        let native = if cfg!(target_arch = "x86_64") { "-march=native" } else { "" };
        let tuned = format!("{define} {system} -DTUNED {native}");
        let named = |name: &'static str, source: &Path, flags: &str| {
            self.build(name, source, flags).map(|command| (name, command))
        };
        Ok([
            named("ours", &task.submission(self.root), "")?,
            named("plain", &self.root.join(task.name()).join("examples/plain.rs"), "")?,
            named("tuned", &baseline, &tuned)?,
            named("scanf", &baseline, &format!("{define} {system}"))?,
        ])
    }

    /// Times each way to read two million numbers.
    fn reader(&self) -> Result<bool> {
        let program = self.build("reading", &self.root.join(RIVALS).join("reading.rs"), "")?;
        let values = Random(self.seed).values(2_000_000, 1..=1990);
        let words: Vec<String> = values.iter().map(i64::to_string).collect();
        let text = format!("{}\n{}\n", values.len(), words.join(" "));
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let ways: [(&str, &str, Vec<u8>); 8] = [
            ("the standard library", "std", text.clone().into()),
            ("values(N)", "values", text.clone().into()),
            ("each by number()", "number", text.clone().into()),
            ("each by integer()", "integer", text.clone().into()),
            ("by values(2)", "pairs", text.clone().into()),
            ("values(N), written as +5", "values", text.replace(' ', " +").into()),
            ("values(N), in UTF-16", "values", utf16),
            ("values(N), no-break spaces", "values", text.replace(' ', "\u{a0}").into()),
        ];
        let mut racers = Vec::new();
        for (i, (name, way, bytes)) in ways.into_iter().enumerate() {
            let input = self.runner.path(&format!("reading-{i}"));
            write(&input, bytes)?;
            let command = [&program[..], &[way.into()]].concat();
            racers.push(Racer {
                name,
                command,
                input,
                answer: Some(values.iter().sum::<i64>().to_string()),
            });
        }
        let Some(runs) = self.race("reading", &racers)? else { return Ok(false) };
        say(format!("\n{:29}    time  of the first", "2,000,000 numbers"))?;
        for (racer, own) in racers.iter().zip(&runs) {
            say(format!(
                "{:29}{:8.2}{:14.2}",
                racer.name,
                milliseconds(own),
                ratio(own, &runs[0])
            ))?;
        }
        Ok(true)
    }

    fn build(&self, name: &str, source: &Path, flags: &str) -> Result<Vec<OsString>> {
        let Bench { runner, root, .. } = *self;
        let builder = Builder { runner, root, defines: &[], flags, limits: Limits::LOOSE };
        match builder.build(source, name)? {
            Built::Program(program) => Ok(program.command),
            Built::Refused(words) => Err(format!("{name}: {words}")),
        }
    }

    /// The runs of each racer, or `None` after a wrong answer. The order changes from round to
    /// round, since a program is slower after one that has emptied the caches.
    fn race(&self, title: &str, racers: &[Racer]) -> Result<Option<Vec<Vec<Run>>>> {
        let (folder, mut random) = (self.runner.fresh_folder()?, Random(0));
        let mut runs: Vec<Vec<Run>> = racers.iter().map(|_| Vec::new()).collect();
        let mut order: Vec<usize> = (0..racers.len()).collect();
        for _ in 0..self.rounds {
            order.sort_by_cached_key(|_| random.between(0..=BILLION));
            for &i in &order {
                let Racer { name, command, input, answer } = &racers[i];
                let run = self.runner.run(command, &[], &folder, input, Limits::LOOSE)?;
                let printed = excerpt(&tokens(&run.stdout));
                if !run.status.success() {
                    return say(format!(
                        "{title}: {name} ended with {}{}",
                        run.status,
                        quote(&run.stderr, 5)
                    ))
                    .map(|()| None);
                } else if let Some(answer) = answer.as_ref().filter(|&answer| *answer != printed) {
                    return say(format!("{title}: {name} printed {printed}, not {answer}"))
                        .map(|()| None);
                }
                runs[i].push(run);
            }
        }
        Ok(Some(runs))
    }
}

fn milliseconds(runs: &[Run]) -> f64 {
    median(runs.iter().map(|run| 1e3 * run.clock.as_secs_f64()))
}

/// The median of the ratios within a round.
fn ratio(slow: &[Run], fast: &[Run]) -> f64 {
    median(slow.iter().zip(fast).map(|(a, b)| a.clock.as_secs_f64() / b.clock.as_secs_f64()))
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}
