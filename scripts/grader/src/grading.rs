//! `scripts/judge.sh`: checks the options, and takes each program through its cases.

use crate::build::{Builder, Built};
use crate::find::cases::{Case, Source};
use crate::find::{self, Plan, Work};
use crate::judge::score::score;
use crate::judge::verdict::Verdict;
use crate::judge::{Contestant, Io};
use crate::options::Options;
use crate::report::class::{print_table, Row, Spreadsheet};
use crate::report::{commands, explain, Tally};
use crate::run::{system, Limits, Runner, MEGABYTE};
use crate::tasks::Named;
use crate::text::show;
use crate::{say, stress, write, Result};
use std::ffi::OsString;
use std::path::Path;
use std::time::{Duration, SystemTime};

const OPTIONS: &str =
    "--tests --solution --io --cases --time-limit --memory-limit --stress --seed --export --csv";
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
    let options = &Options::parse(arguments, OPTIONS, "--pdp-names")?;
    let io = options.value("--io", "auto, stdio or files", |_| true)?.unwrap_or(Io::Auto);
    let seed = options.seed()?.unwrap_or_else(fresh_seed);
    let stress = options.count("--stress")?.map(|rounds| (rounds, seed));
    let judge = Judge { options, root, runner, io, limits: limits(options)?, stress };
    let export = options.path("--export").filter(|_| stress.is_none());
    if let Some((a, b)) = CLASHES.iter().find(|(a, b)| options.has(a) && options.has(b)) {
        return Err(format!("{a} does not go with {b}"));
    } else if let Some((a, b)) = NEEDS.iter().find(|(a, b)| options.has(a) && !options.has(b)) {
        return Err(format!("{a} goes with {b}"));
    }
    if let Some(other) = ["--solution", "--csv"].iter().find(|b| export.is_some() && options.has(b))
    {
        return Err(format!("--export grades nothing, so it does not go with {other}"));
    }
    let work = find::work(options, root)?;
    let csv =
        options.path("--csv").map(|path| Spreadsheet::create(path, &work.files)).transpose()?;
    for option in ["--tests", "--cases"].iter().filter(|option| options.paths(option).len() > 1) {
        say(format!("note: only the last {option} counts"))?;
    }
    work.left_out.report()?;
    match export {
        Some(folder) => {
            work.plans.iter().try_for_each(|plan| judge.export(plan, folder)).map(|()| true)
        }
        None => judge.grade_all(&work, csv),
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
    Ok(Limits { time, memory, stack, disk: DISK_LIMIT, ..Limits::LOOSE })
}

impl Judge<'_> {
    fn export(&self, plan: &Plan, folder: &Path) -> Result<()> {
        let name = &plan.task.name;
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

    /// An attempt that cannot be graded, for want of its compiler say, does not stop the others.
    fn grade_all(&self, work: &Work, mut csv: Option<Spreadsheet>) -> Result<bool> {
        let solutions = self.options.paths("--solution");
        let is_class = solutions.len() > 1 || solutions.iter().any(|path| path.is_dir());
        let (mut rows, mut errors): (Vec<Row>, Vec<String>) = Default::default();
        let mut record = |attempt: &Path, task: &str, outcome: Result<Tally>| {
            let tally = outcome.unwrap_or_else(|why| {
                errors.push(format!("{} was not graded: {why}", show(attempt)));
                Tally::stopped(0, &format!("not graded: {}", why.lines().next().unwrap_or("")))
            });
            let row = Row { attempt: attempt.into(), task: task.into(), tally };
            let added = csv.as_mut().map_or(Ok(()), |csv| csv.add(&row));
            rows.push(row);
            added
        };
        for plan in &work.plans {
            for program in &plan.programs {
                if is_class {
                    say(format!("== {}", show(program)))?;
                }
                let outcome = self.grade(plan, program);
                if system::interrupt().is_some() {
                    return Ok(false);
                }
                record(program, &plan.task.name, outcome)?;
                say("")?;
            }
        }
        for (attempt, why) in &work.unplaced {
            record(attempt, "", Err(why.clone()))?;
        }
        if is_class {
            print_table(&rows)?;
        }
        if !errors.is_empty() {
            return Err(errors.join("\n"));
        }
        Ok(rows.iter().all(|row| row.tally.first_failure.is_none()))
    }

    fn total(&self, plan: &Plan) -> usize {
        self.stress.map_or(plan.cases.len(), |(rounds, _)| rounds)
    }

    fn grade(&self, plan: &Plan, source: &Path) -> Result<Tally> {
        let (task, name) = (&plan.task, &plan.task.name);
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
            Some(stress) => {
                let again = commands::grade_again(self.options, root, name, source);
                stress::run(&contestant, stress, saved, &again)?
            }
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
    fn file_names(&self, plan: &Plan, source: &Path) -> Vec<String> {
        let own = source.file_name().and_then(|name| Named::in_path(name.as_ref(), &[]));
        let mut names: Vec<&str> = Vec::new();
        names.extend(own.iter().filter(|own| own.is_same_task(&plan.task)).map(|own| &*own.name));
        names.extend(self.options.tasks.first().map(|_| &*plan.task.name));
        names.dedup();
        if names.is_empty() {
            names = plan.task.names();
        }
        names.into_iter().map(String::from).collect()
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
        let (script, name, number) = (commands::script(self.root), &plan.task.name, case.number);
        format!("to save it, run\n    {script} {name} --cases {number} --export {SAVED}")
    }

    /// Scores a whole list of cases, if the task has subtasks.
    fn score(&self, plan: &Plan, tally: &mut Tally) -> Result<()> {
        let groups = plan.task.built_in.map_or(&[][..], |task| task.groups);
        if !groups.is_empty() && self.stress.is_none() && !self.options.has("--cases") {
            tally.subtasks = score(groups, &plan.cases, &tally.verdicts)?;
        }
        Ok(())
    }
}
