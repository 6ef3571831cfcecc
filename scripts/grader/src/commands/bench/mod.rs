//! `scripts/bench.sh`: `submissions` races those against their rivals, and `reading` the reader
//! against the standard library. `figures` makes a table of the times.

pub mod figures;
mod reading;
mod submissions;

use self::figures::Results;
use crate::basics::text::{excerpt, quote, say};
use crate::build::{Builder, Built};
use crate::cli::bench::CommandLine;
use crate::model::tasks::random::Random;
use crate::model::tasks::BILLION;
use crate::run::{system, Job, Limits, Runner, MEGABYTE};
use crate::Result;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const RIVALS: &str = "scripts/grader/rivals";

#[derive(Clone)]
struct Program {
    name: &'static str,
    command: Vec<OsString>,
}

/// What a program reads.
#[derive(Clone)]
struct Track {
    input: PathBuf,
    /// What the program must print, if that matters.
    answer: Option<usize>,
}

/// One program in a race.
struct Racer {
    program: Program,
    track: Track,
    results: Results,
}

struct Bench<'a> {
    root: &'a Path,
    runner: &'a Runner,
    command: CommandLine,
}

/// Returns whether all answers were right.
pub fn run(arguments: Vec<OsString>, root: &Path, runner: &Runner) -> Result<bool> {
    let bench = Bench { root, runner, command: CommandLine::read(arguments, root)? };
    let CommandLine { rounds, seed, with_the_reader, .. } = bench.command;
    let pages = if system::deny_huge_pages() { "off" } else { "as the system has them" };
    let method = format!("Medians of {rounds} rounds, seed {seed}, huge pages {pages}.");
    say(format!("{method} Times are in ms, memory in MB.\n"))?;
    if !bench.submissions()? {
        return Ok(false);
    }
    if with_the_reader {
        return bench.reader();
    }
    Ok(true)
}

impl Racer {
    fn new(program: &Program, track: &Track) -> Racer {
        Racer { program: program.clone(), track: track.clone(), results: Results::default() }
    }
}

impl Bench<'_> {
    fn build(&self, name: &'static str, source: &Path, flags: &str) -> Result<Program> {
        let Bench { runner, root, .. } = *self;
        let limits = Limits::LOOSE;
        let builder = Builder { runner, root, defines: &[], flags, limits, copies_scripts: true };
        match builder.build(source, name)? {
            Built::Program { job, .. } => Ok(Program { name, command: job.command }),
            Built::Refused { words, .. } => Err(format!("{name}: {words}")),
        }
    }

    /// Fills in the results of `racers`, and returns whether all answers were right. The order
    /// changes from round to round, since a program is slower after one that has emptied the caches.
    fn race(&self, title: &str, mut racers: Vec<&mut Racer>) -> Result<bool> {
        let folder = self.runner.fresh_folder()?;
        let mut random = Random(0);
        for _ in 0..self.command.rounds {
            racers.sort_by_cached_key(|_| random.between(0..=BILLION));
            for Racer { program, track, results } in &mut racers {
                let name = program.name;
                let run =
                    self.runner.run(&Job::of(program.command.clone()), &folder, &track.input)?;
                if !run.status.success() {
                    say(format!(
                        "{title}: {name} ended with {}{}",
                        run.status,
                        quote(&run.stderr, 5)
                    ))?;
                    return Ok(false);
                }
                let printed = excerpt(String::from_utf8_lossy(&run.stdout).trim().as_bytes());
                if let Some(answer) = track.answer.filter(|answer| answer.to_string() != printed) {
                    say(format!("{title}: {name} printed {printed}, not {answer}"))?;
                    return Ok(false);
                }
                results.times.push(1e3 * run.clock.as_secs_f64());
                results.memory = results.memory.max(run.memory as f64 / MEGABYTE as f64);
            }
        }
        Ok(true)
    }
}
