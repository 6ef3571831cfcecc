//! `scripts/judge.sh`: checks the options, and takes each program through its cases.

use crate::build::{Builder, Built};
use crate::find::cases::{Case, Source};
use crate::find::folder::LeftOut;
use crate::find::{self, Plan};
use crate::judge::score::score;
use crate::judge::verdict::Verdict;
use crate::judge::{Contestant, Io};
use crate::options::Options;
use crate::report::{class_table, explain, Tally};
use crate::run::system;
use crate::run::{Limits, Runner, MEGABYTE};
use crate::tasks::Named;
use crate::text::show;
use crate::{say, stress, write, Result};
use std::ffi::OsString;
use std::path::Path;
use std::time::{Duration, SystemTime};

const OPTIONS: [&str; 9] = [
    "--tests",
    "--solution",
    "--io",
    "--cases",
    "--time-limit",
    "--memory-limit",
    "--stress",
    "--seed",
    "--export",
];
const CLASHES: [(&str, &str); 4] = [
    ("--stress", "--tests"),
    ("--stress", "--cases"),
    ("--export", "--tests"),
    ("--stress", "--pdp-names"),
];
const NEEDS: [(&str, &str); 2] = [("--seed", "--stress"), ("--pdp-names", "--export")];
/// Where failing inputs are saved.
const SAVED: &str = "counterexamples";
/// Enough for a long debugging log.
const DISK_LIMIT: u64 = 128 * MEGABYTE;

struct Judge<'a> {
    options: &'a Options,
    root: &'a Path,
    runner: &'a Runner,
    io: Io,
    limits: Limits,
    /// The rounds and the seed of `--stress`.
    stress: Option<(usize, u64)>,
}

/// Returns whether every case was accepted.
pub fn run(arguments: Vec<OsString>, root: &Path, runner: &Runner) -> Result<bool> {
    let options = &Options::parse(arguments, &OPTIONS, &["--pdp-names"])?;
    let io = options.value("--io", "auto, stdio or files", |_| true)?.unwrap_or(Io::Auto);
    let seed = options.seed()?.unwrap_or_else(fresh_seed);
    let stress = options.count("--stress")?.map(|rounds| (rounds, seed));
    let judge = Judge { options, root, runner, io, limits: limits(options)?, stress };
    let export = options.path("--export").filter(|_| stress.is_none());
    if let Some((a, b)) = CLASHES.iter().find(|(a, b)| options.has(a) && options.has(b)) {
        return Err(format!("{a} does not go with {b}"));
    } else if let Some((a, b)) = NEEDS.iter().find(|(a, b)| options.has(a) && !options.has(b)) {
        return Err(format!("{a} goes with {b}"));
    } else if export.is_some() && options.has("--solution") {
        return Err("--export grades nothing, so it does not go with --solution".into());
    }
    let mut left_out = LeftOut::default();
    let plans = find::plans(options, root, &mut left_out)?;
    for option in ["--tests", "--cases"].iter().filter(|option| options.paths(option).len() > 1) {
        say(format!("note: only the last {option} counts"))?;
    }
    left_out.report()?;
    match export {
        Some(folder) => plans.iter().try_for_each(|plan| judge.export(plan, folder)).map(|()| true),
        None => judge.grade_all(&plans),
    }
}

fn fresh_seed() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() as u64 % 1_000_000)
}

fn limits(options: &Options) -> Result<Limits> {
    let amount = |name: &str, default: f64| -> Result<f64> {
        let sane = |amount: &f64| *amount > 0.0 && *amount <= 1e6;
        Ok(options.value(name, "a number above 0 and up to 1000000", sane)?.unwrap_or(default))
    };
    let time = Duration::from_secs_f64(amount("--time-limit", 1.0)?);
    let memory = (amount("--memory-limit", 64.0)? * MEGABYTE as f64) as u64;
    // Each new thread reserves as much as the stack's limit, so that cannot be vast.
    let stack = memory.clamp(Limits::LOOSE.stack, Limits::LOOSE.memory);
    Ok(Limits { time, memory, stack, disk: DISK_LIMIT })
}

impl Judge<'_> {
    fn export(&self, plan: &Plan, folder: &Path) -> Result<()> {
        let name = plan.named.name;
        for case in plan.cases.iter().take_while(|_| system::interrupt().is_none()) {
            let data = case.load()?;
            for (kind, bytes) in [("out", &data.answer), ("in", &data.input)] {
                let file = match self.options.has("--pdp-names") {
                    true => format!("{name}.{kind}{}", case.number),
                    false => format!("{}.{kind}", case.name),
                };
                write(&folder.join(file), bytes)?;
            }
        }
        say(format!("{name}: {} cases written to {}", plan.cases.len(), show(folder)))
    }

    fn grade_all(&self, plans: &[Plan]) -> Result<bool> {
        let solutions = self.options.paths("--solution");
        let is_class = solutions.len() > 1 || solutions.iter().any(|path| path.is_dir());
        let (mut tallies, mut errors) = (Vec::new(), Vec::new());
        for plan in plans {
            for program in &plan.programs {
                if is_class {
                    say(format!("== {}", show(program)))?;
                }
                let tally = match self.grade(plan, program) {
                    // The others are still graded if this one's compiler is missing, say.
                    Err(error) if is_class && system::interrupt().is_none() => {
                        errors.push(format!("{} was not graded: {error}", show(program)));
                        Tally::stopped(self.total(plan), "not graded")
                    }
                    outcome => outcome?,
                };
                tallies.push((show(program), tally));
                say("")?;
            }
        }
        if is_class {
            class_table(&tallies)?;
        }
        if !errors.is_empty() {
            return Err(errors.join("\n"));
        }
        Ok(tallies.iter().all(|(_, tally)| tally.first_failure.is_none()))
    }

    fn total(&self, plan: &Plan) -> usize {
        self.stress.map_or(plan.cases.len(), |(rounds, _)| rounds)
    }

    fn grade(&self, plan: &Plan, source: &Path) -> Result<Tally> {
        let Named { task, name } = plan.named;
        let Judge { runner, root, limits, .. } = *self;
        let builder = Builder { runner, root, defines: self.io.defines(), flags: "", limits };
        let program = match builder.build(source, "attempt")? {
            Built::Program(program) => program,
            Built::Refused(words) => {
                say(format!("{words}\n{name}: {}", Verdict::Ce))?;
                let mut tally = Tally::stopped(self.total(plan), "CE");
                return self.score(plan, &mut tally).map(|_| tally);
            }
        };
        let file_names = self.file_names(plan, source);
        let contestant = Contestant { runner: self.runner, program, task, io: self.io, file_names };
        let saved = self.options.path("--export").unwrap_or(SAVED.as_ref());
        let mut tally = match self.stress {
            Some((rounds, seed)) => stress::run(&contestant, rounds, seed, saved)?,
            None => self.take_cases(plan, &contestant)?,
        };
        if tally.first_failure.is_some() && !contestant.program.warnings.is_empty() {
            say(format!("the compiler's warnings:{}", contestant.program.warnings))?;
        }
        if self.stress.is_none() {
            self.score(plan, &mut tally)?;
            tally.print_score()?;
            say(tally.summary(name))?;
        }
        Ok(tally)
    }

    /// The names that the command line and the source's file give the task, or else all of them.
    fn file_names(&self, plan: &Plan, source: &Path) -> Vec<&'static str> {
        let own = source.file_name().and_then(|name| Named::in_path(name.as_ref()));
        let given = self.options.tasks.first().map(|_| plan.named);
        let said = own.into_iter().chain(given).filter(|named| named.task == plan.named.task);
        let mut names: Vec<&str> = said.map(|named| named.name).collect();
        names.dedup();
        if names.is_empty() {
            names.extend(plan.named.task.names);
        }
        names
    }

    fn take_cases(&self, plan: &Plan, contestant: &Contestant) -> Result<Tally> {
        let width = plan.cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
        let (mut tally, mut note) = (Tally::of(plan.cases.len()), None);
        for case in &plan.cases {
            let data = case.load()?;
            let grade = contestant.grade(&data)?;
            say(format!("{:width$}  {grade}", case.name))?;
            if grade.verdict != Verdict::Ac && tally.first_failure.is_none() {
                explain(&grade, &data.input, &self.how_to_get_input(plan, case))?;
                note = contestant.wrong_channel(&data, &grade)?;
            }
            tally.add(&case.name, &grade);
        }
        note.map_or(Ok(()), say).map(|()| tally)
    }

    /// How the user can get at the input of `case`.
    fn how_to_get_input(&self, plan: &Plan, case: &Case) -> String {
        if let Source::Files { input, .. } = &case.source {
            return format!("it is {}", show(input));
        }
        let (script, here) =
            (self.root.join("scripts/judge.sh"), std::env::current_dir().unwrap_or_default());
        let mut script = show(script.strip_prefix(here).unwrap_or(&script));
        if !script.chars().all(|letter| letter.is_alphanumeric() || "/._-".contains(letter)) {
            script = format!("'{}'", script.replace('\'', r"'\''"));
        }
        format!(
            "to save it, run\n    {script} {} --cases {} --export {SAVED}",
            plan.named.name, case.number
        )
    }

    /// Scores a whole list of cases, if the task has subtasks.
    fn score(&self, plan: &Plan, tally: &mut Tally) -> Result<()> {
        let groups = plan.named.task.groups;
        if !groups.is_empty() && self.stress.is_none() && !self.options.has("--cases") {
            tally.subtasks = score(groups, &plan.cases, &tally.verdicts)?;
        }
        Ok(())
    }
}
