//! `scripts/judge.sh`: what to grade, and the report.

use crate::cases::{self, Case};
use crate::options::Options;
use crate::runner::{Limits, Runner, MEGABYTE};
use crate::task::{Task, TASKS};
use crate::verdict::{tokens, Contestant, Verdict, OUTPUT_LIMIT};
use crate::{compile, say, stress, system, Result};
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
const CLASHES: [(&str, &str); 3] =
    [("--stress", "--tests"), ("--stress", "--cases"), ("--export", "--tests")];

/// Returns whether every case was accepted.
pub fn run(arguments: Vec<OsString>, root: &Path, runner: &Runner) -> Result<bool> {
    let options = Options::parse(arguments, &OPTIONS, &[])?;
    let (rounds, seed, limits) = (options.count("--stress")?, options.seed()?, limits(&options)?);
    let io =
        options.value("--io", "stdio or files", |io: &String| io == "stdio" || io == "files")?;
    if let Some((a, b)) = CLASHES.iter().find(|(a, b)| options.has(a) && options.has(b)) {
        return Err(format!("{a} does not go with {b}"));
    } else if rounds.is_none() && seed.is_some() {
        return Err("--seed goes with --stress; the built-in suite is fixed".into());
    } else if rounds.is_none() && options.has("--export") && options.has("--solution") {
        return Err("--export grades nothing, so it does not go with --solution".into());
    }
    // Every list is made first, so that a bad one stops the run before any verdict.
    let lists: Vec<(Task, &str, Vec<Case>)> = (choose_tasks(&options)?.into_iter())
        .map(|(task, name)| Ok((task, name, list_cases(task, &options, root)?)))
        .collect::<Result<_>>()?;

    let mut passed = true;
    for (task, name, cases) in lists {
        if let (Some(folder), None) = (options.path("--export"), rounds) {
            export(name, &cases, folder)?;
            continue;
        }
        let built = match options.path("--solution") {
            Some(attempt) => compile::build_attempt(runner, attempt)?,
            None => compile::build(runner, &task.submission(root), &[], name)?,
        };
        let files = (io.as_deref() == Some("files")).then_some(name);
        let contestant = built.map(|program| Contestant { runner, program, limits, files });
        passed &= match (contestant, rounds) {
            (Err(words), _) => say(format!("{words}\n{name}: {}", Verdict::Ce)).map(|()| false)?,
            (Ok(contestant), None) => {
                grade(task, name, &contestant, &cases, !options.has("--cases"))?
            }
            (Ok(contestant), Some(rounds)) => {
                let folder = options.path("--export").unwrap_or("counterexamples".as_ref());
                stress::run(task, &contestant, rounds, seed.unwrap_or_else(fresh_seed), folder)?
            }
        };
    }
    Ok(passed)
}

fn fresh_seed() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() as u64 % 1_000_000)
}

fn limits(options: &Options) -> Result<Limits> {
    let amount = |name: &str, default: f64| -> Result<f64> {
        let sane = |amount: &f64| *amount > 0.0 && *amount <= 1e6;
        Ok(options.value(name, "a number above 0 and up to 1000000", sane)?.unwrap_or(default))
    };
    Ok(Limits {
        time: Duration::from_secs_f64(amount("--time-limit", 1.0)?),
        memory: (amount("--memory-limit", 64.0)? * MEGABYTE as f64) as u64,
        file: OUTPUT_LIMIT,
    })
}

/// The tasks that were named, or else those that the solution or the tests are named after.
fn choose_tasks(options: &Options) -> Result<Vec<(Task, &'static str)>> {
    let (solution, tests) = (options.path("--solution"), options.path("--tests"));
    let named_after = |path: &Path| {
        let path = path.canonicalize().unwrap_or(path.into());
        path.iter().rev().take(3).find_map(|part| Task::mentioned_in(&part.to_string_lossy()))
    };
    let mut tasks = options.tasks.clone();
    if tasks.is_empty() {
        let found: Vec<Task> = match (solution.map(named_after), tests) {
            (Some(Some(task)), _) => vec![task],
            (_, Some(folder)) => match cases::tasks_in(folder)? {
                inside if inside.is_empty() => named_after(folder).into_iter().collect(),
                inside => inside,
            },
            (Some(None), None) => Vec::new(),
            (None, None) => TASKS.into(),
        };
        tasks = found.into_iter().map(|task| (task, task.name())).collect();
    }
    match tasks.len() {
        0 => Err("cannot tell which task this is: name longsumk, kite or icecream".into()),
        2.. if solution.is_some() => Err("--solution solves one task: name it".into()),
        _ => Ok(tasks),
    }
}

fn list_cases(task: Task, options: &Options, root: &Path) -> Result<Vec<Case>> {
    let all = match options.path("--tests") {
        Some(folder) => cases::in_folder(task, folder)?,
        None => cases::built_in(task, root)?,
    };
    match options.path("--cases") {
        Some(selection) => cases::select(all, &selection.to_string_lossy()),
        None => Ok(all),
    }
}

fn export(name: &str, cases: &[Case], folder: &Path) -> Result<()> {
    for case in cases.iter().take_while(|_| system::interrupt().is_none()) {
        let (input, answer) = case.load()?;
        cases::save(folder, &case.name, &input, &answer)?;
    }
    say(format!("{name}: {} cases written to {}", cases.len(), folder.display()))
}

/// A case's N and K if they can be read, and its verdict.
type Outcome = (Option<[i64; 2]>, Verdict);

fn grade(
    task: Task,
    name: &str,
    contestant: &Contestant,
    cases: &[Case],
    whole: bool,
) -> Result<bool> {
    let width = cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
    let mut outcomes: Vec<Outcome> = Vec::new();
    for case in cases {
        let (input, answer) = case.load()?;
        let grade = contestant.grade(&input, &answer)?;
        say(format!("{:width$}  {grade}", case.name))?;
        let header = tokens(&input[..input.len().min(256)]);
        let header: Vec<i64> = header.iter().take(2).flat_map(|token| token.parse()).collect();
        outcomes.push((header.try_into().ok(), grade.verdict));
    }
    if task == Task::IceCream && whole {
        score(&outcomes)?;
    }
    let count = |verdict: Verdict| outcomes.iter().filter(|outcome| outcome.1 == verdict).count();
    let mut summary = format!("{name}: {}/{} {}", count(Verdict::Ac), cases.len(), Verdict::Ac);
    for verdict in [Verdict::Wa, Verdict::Re, Verdict::Tle, Verdict::Mle, Verdict::Ole] {
        if count(verdict) > 0 {
            summary += &format!(", {} {verdict}", count(verdict));
        }
    }
    say(summary + "\n")?;
    Ok(count(Verdict::Ac) == cases.len())
}

/// Reports the subtasks of icecream. A case counts in each that it fits, and a subtask earns its
/// points if all its cases pass.
fn score(outcomes: &[Outcome]) -> Result<()> {
    const GROUPS: [(&str, u32); 3] =
        [("N <= 30,000", 60), ("N > 10,000 and K = 1", 20), ("the rest", 20)];
    let fits = |header: Option<[i64; 2]>| {
        let small = header.is_some_and(|[n, _]| n <= 30_000);
        let one_child = header.is_some_and(|[n, k]| n > 10_000 && k == 1);
        [small, one_child, !small && !one_child]
    };
    let (mut earned, mut possible) = (0, 0);
    for (i, (group, points)) in GROUPS.into_iter().enumerate() {
        let members = outcomes.iter().filter(|outcome| fits(outcome.0)[i]);
        let passed = members.clone().filter(|outcome| outcome.1 == Verdict::Ac).count();
        let total = members.count();
        if total > 0 {
            let won = if passed == total { points } else { 0 };
            say(format!("  group {group:21} {passed}/{total} passed, {won}/{points} points"))?;
            (earned, possible) = (earned + won, possible + points);
        }
    }
    say(format!("  score {earned}/{possible}"))
}
