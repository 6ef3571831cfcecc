//! `scripts/bench.sh`: the submissions against their rivals, and the reader against the standard
//! library.

pub mod figures;
mod reading;

use self::figures::{Results, Table};
use crate::basics::files::write;
use crate::basics::text::{excerpt, quote, say};
use crate::build::{Builder, Built};
use crate::cli::options;
use crate::model::tasks::input::Input;
use crate::model::tasks::random::Random;
use crate::model::tasks::{BuiltIn, Workload, BILLION, BUILT_IN};
use crate::run::{system, Job, Limits, Runner, MEGABYTE};
use crate::Result;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const RIVALS: &str = "scripts/grader/rivals";

/// One program in a race: its name, its command, its input, and what it must print if that matters.
struct Racer(&'static str, Vec<OsString>, PathBuf, Option<usize>);

struct Bench<'a> {
    root: &'a Path,
    runner: &'a Runner,
    rounds: usize,
    seed: u64,
    ten_times: bool,
}

/// Returns whether all answers were right.
pub fn run(arguments: Vec<OsString>, root: &Path, runner: &Runner) -> Result<bool> {
    let (named, options) = options::split(arguments, "--rounds --seed", "--ten-times")?;
    for task in &named {
        task.generator(root)?;
    }
    let (rounds, seed) = (options.count("--rounds")?.unwrap_or(21), options.seed()?.unwrap_or(1));
    let bench = Bench { root, runner, rounds, seed, ten_times: options.has("--ten-times") };
    let pages = if system::deny_huge_pages() { "off" } else { "as the system has them" };
    say(format!("Medians of {rounds} rounds, seed {seed}, huge pages {pages}. Times are in ms, memory in MB.\n"))?;
    let whole = named.is_empty();
    let tasks = BUILT_IN.into_iter().filter(|task| whole || named.contains(&task.task()));
    Ok(bench.submissions(tasks)? && (!whole || bench.reader()?))
}

impl Bench<'_> {
    fn submissions(&self, tasks: impl Iterator<Item = &'static BuiltIn>) -> Result<bool> {
        say(Table::heading(self.ten_times))?;
        let floor = self.build("floor", &self.root.join(RIVALS).join("floor.rs"), "")?;
        let mut table = Table::default();
        for task in tasks {
            let solvers = self.solvers(task)?;
            for workload in task.workloads {
                let (input, answer) = self.prepare(task, workload, 1)?;
                let mut racers = Vec::new();
                for (name, command) in solvers.clone() {
                    racers.push(Racer(name, command, input.clone(), Some(answer)));
                }
                racers.push(Racer("floor", floor.clone(), input, None));
                if self.ten_times {
                    let (long, answer) = self.prepare(task, workload, 10)?;
                    for (name, command) in &solvers[..2] {
                        racers.push(Racer(name, command.clone(), long.clone(), Some(answer)));
                    }
                }
                let name = format!("{}-{}", task.name(), workload.0);
                let Some(results) = self.race(&name, &racers)? else { return Ok(false) };
                say(table.row(&name, &results))?;
            }
        }
        say(table.totals()).map(|()| true)
    }

    /// Writes an input of `times` the statement's N, and returns its path and its answer.
    fn prepare(&self, task: &BuiltIn, shape: &Workload, times: usize) -> Result<(PathBuf, usize)> {
        let Workload(_, k, make) = *shape;
        let input = Input { k, values: make(&mut Random(self.seed), times * task.bounds.n) };
        let path = self.runner.path(&format!("input-{times}"));
        write(&path, input.to_string())?;
        Ok((path, (task.oracle)(&input)))
    }

    fn solvers(&self, task: &BuiltIn) -> Result<[(&'static str, Vec<OsString>); 4]> {
        let baseline = self.root.join(RIVALS).join("baseline.cpp");
        let define = format!("-D{}", task.name().to_uppercase());
        // A Mac has neither static programs nor that flag of mmap.
        let system = if cfg!(target_os = "linux") { "-static" } else { "-DMAP_POPULATE=0" };
        let native = if cfg!(target_arch = "x86_64") { "-march=native" } else { "" };
        let tuned = format!("{define} {system} -DTUNED {native}");
        let folder = self.root.join(task.name());
        Ok([
            ("fast", self.build("fast", &folder.join("examples/fast.rs"), "")?),
            ("small", self.build("small", &folder.join("src/main.rs"), "")?),
            ("tuned", self.build("tuned", &baseline, &tuned)?),
            ("scanf", self.build("scanf", &baseline, &format!("{define} {system}"))?),
        ])
    }

    fn build(&self, name: &str, source: &Path, flags: &str) -> Result<Vec<OsString>> {
        let (runner, root, limits) = (self.runner, self.root, Limits::LOOSE);
        let builder = Builder { runner, root, defines: &[], flags, limits, copies_scripts: true };
        match builder.build(source, name)? {
            Built::Program { job, .. } => Ok(job.command),
            Built::Refused { words, .. } => Err(format!("{name}: {words}")),
        }
    }

    /// The results of each racer, or `None` after a wrong answer. The order changes from round to
    /// round, since a program is slower after one that has emptied the caches.
    fn race(&self, title: &str, racers: &[Racer]) -> Result<Option<Vec<Results>>> {
        let (folder, mut random) = (self.runner.fresh_folder()?, Random(0));
        let mut results = vec![Results::default(); racers.len()];
        let mut order: Vec<usize> = (0..racers.len()).collect();
        for _ in 0..self.rounds {
            order.sort_by_cached_key(|_| random.between(0..=BILLION));
            for &i in &order {
                let Racer(name, command, input, answer) = &racers[i];
                let run = self.runner.run(&Job::of(command.clone()), &folder, input)?;
                let printed = excerpt(String::from_utf8_lossy(&run.stdout).trim().as_bytes());
                if !run.status.success() {
                    let (status, words) = (run.status, quote(&run.stderr, 5));
                    say(format!("{title}: {name} ended with {status}{words}"))?;
                    return Ok(None);
                } else if let Some(answer) = answer.filter(|answer| answer.to_string() != printed) {
                    say(format!("{title}: {name} printed {printed}, not {answer}"))?;
                    return Ok(None);
                }
                results[i].times.push(1e3 * run.clock.as_secs_f64());
                results[i].memory = results[i].memory.max(run.memory as f64 / MEGABYTE as f64);
            }
        }
        Ok(Some(results))
    }
}
