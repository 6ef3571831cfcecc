//! The command line of `scripts/judge.sh`, read in three steps: `parse`, `check` and `resolve`.
//!
//! A value is plain, or it is one task's own, as in `--time-limit big=5`. The task's own wins.

use super::options::{self, Given, Known, Options, Split, Takes};
use super::settings::read_settings;
use crate::basics::text::show;
use crate::model::settings::{Io, Settings};
use crate::model::tasks::Task;
use crate::run::fresh_number;
use crate::Result;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const OPTIONS: &[Known] = &[
    Known { name: "--solution", takes: Takes::Value },
    Known { name: "--tests", takes: Takes::PathOfATask },
    Known { name: "--marks", takes: Takes::Value },
    Known { name: "--csv", takes: Takes::Value },
    Known { name: "--separator", takes: Takes::Value },
    Known { name: "--io", takes: Takes::Value },
    Known { name: "--compare", takes: Takes::ValueOfATask },
    Known { name: "--tolerance", takes: Takes::ValueOfATask },
    Known { name: "--relative-tolerance", takes: Takes::ValueOfATask },
    Known { name: "--checker", takes: Takes::PathOfATask },
    Known { name: "--cases", takes: Takes::Value },
    Known { name: "--time-limit", takes: Takes::ValueOfATask },
    Known { name: "--memory-limit", takes: Takes::ValueOfATask },
    Known { name: "--stress", takes: Takes::Value },
    Known { name: "--seed", takes: Takes::Value },
    Known { name: "--export", takes: Takes::Value },
    Known { name: "--pdp-names", takes: Takes::Nothing },
];

/// How an option stands to some others.
struct Rule {
    option: &'static str,
    others: &'static [&'static str],
}

/// The option goes with none of the others.
const CLASHES: [Rule; 2] = [
    Rule { option: "--stress", others: &["--tests", "--cases", "--pdp-names", "--marks"] },
    Rule { option: "--export", others: &["--tests", "--solution", "--csv", "--marks"] },
];
/// The option needs one of the others.
const NEEDS: [Rule; 4] = [
    Rule { option: "--seed", others: &["--stress"] },
    Rule { option: "--pdp-names", others: &["--export"] },
    Rule { option: "--separator", others: &["--csv", "--marks"] },
    Rule { option: "--marks", others: &["--solution"] },
];
/// These look as if they could be repeated, but only the last counts.
const SEEM_REPEATABLE: [&str; 2] = ["--tests", "--cases"];
/// What may stand between a sheet's cells. LibreOffice splits a line at both, whichever it uses.
pub const SEPARATORS: [char; 2] = [',', ';'];
/// Where failing inputs are saved.
pub const SAVED: &str = "counterexamples";

pub struct CommandLine {
    pub mode: Mode,
    /// The named tasks, which may be none.
    pub tasks: Vec<Task>,
    /// What holds for each of those.
    pub of_tasks: Vec<OfTask>,
    pub plain_settings: Settings,
    /// A plain `--tests`, which the tasks share that have none of their own.
    pub shared_tests: Option<PathBuf>,
    pub solutions: Vec<PathBuf>,
    pub cases: Option<String>,
    pub sheets: SheetFiles,
    /// Those of `SEEM_REPEATABLE` that were repeated.
    pub repeated: Vec<&'static str>,
}

pub enum Mode {
    Grade,
    Stress(Stress),
    Export(Export),
}

pub struct Stress {
    pub rounds: usize,
    pub seed: u64,
    /// Where a failure is saved.
    pub folder: PathBuf,
}

pub struct Export {
    pub folder: PathBuf,
    pub pdp_names: bool,
}

pub struct OfTask {
    pub task: Task,
    pub settings: Settings,
    /// The folder of its `--tests TASK=DIR`.
    pub tests: Option<PathBuf>,
}

pub struct SheetFiles {
    pub csv: Option<PathBuf>,
    pub marks: Option<PathBuf>,
    pub separator: char,
}

/// The tasks and the options, with the values that hold for the whole run.
struct Parsed {
    tasks: Vec<Task>,
    options: Options,
    io: Option<Io>,
    mode: Mode,
    sheets: SheetFiles,
}

impl CommandLine {
    pub fn read(arguments: Vec<OsString>, root: &Path) -> Result<CommandLine> {
        let parsed = parse(arguments)?;
        check(&parsed, root)?;
        resolve(parsed)
    }

    pub fn settings_of(&self, task: &Task) -> &Settings {
        match self.of_tasks.iter().find(|named| named.task == *task) {
            Some(named) => &named.settings,
            None => &self.plain_settings,
        }
    }

    pub fn checkers(&self) -> Vec<&Path> {
        let mut checkers: Vec<&Path> = Vec::from_iter(self.plain_settings.checker());
        for named in &self.of_tasks {
            checkers.extend(named.settings.checker());
        }
        checkers
    }
}

impl SheetFiles {
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.csv.iter().chain(&self.marks).map(PathBuf::as_path)
    }
}

fn parse(arguments: Vec<OsString>) -> Result<Parsed> {
    let Split { tasks, options } = options::split(arguments, OPTIONS)?;
    let io = match options.word("--io").as_deref() {
        None => None,
        Some("auto") => Some(Io::Auto),
        Some("stdio") => Some(Io::Stdio),
        Some("files") => Some(Io::Files),
        Some(other) => return Err(format!("--io takes auto, stdio or files, not '{other}'")),
    };
    let seed = options.seed()?.unwrap_or_else(fresh_number);
    let mode = match (options.count("--stress")?, options.path("--export")) {
        (None, None) => Mode::Grade,
        (None, Some(folder)) => {
            Mode::Export(Export { folder, pdp_names: options.has("--pdp-names") })
        }
        (Some(rounds), folder) => {
            Mode::Stress(Stress { rounds, seed, folder: folder.unwrap_or(SAVED.into()) })
        }
    };
    let is_separator = |mark: &char| SEPARATORS.contains(mark);
    let sheets = SheetFiles {
        csv: options.path("--csv"),
        marks: options.path("--marks"),
        separator: options.parsed("--separator", "',' or ';'", is_separator)?.unwrap_or(','),
    };
    Ok(Parsed { tasks, options, io, mode, sheets })
}

/// Refuses options that do not go with each other, or with the tasks.
fn check(parsed: &Parsed, root: &Path) -> Result<()> {
    let Parsed { tasks, options, mode, .. } = parsed;
    // With `--stress`, `--export` only says where to save.
    let has = |name: &str| match name {
        "--export" => matches!(mode, Mode::Export(_)),
        _ => options.has(name),
    };
    for Rule { option, others } in CLASHES {
        for other in others {
            if has(option) && has(other) {
                return Err(format!("{option} does not go with {other}"));
            }
        }
    }
    for Rule { option, others } in NEEDS {
        if has(option) && !others.iter().any(|other| has(other)) {
            return Err(format!("{option} goes with {}", others.join(" or ")));
        }
    }
    if has("--marks") && tasks.is_empty() {
        return Err("--marks has a column for each task: name the tasks".into());
    }
    if has("--stress") || has("--export") {
        for task in tasks {
            task.generator(root)?;
        }
    }
    for given in options.plain(tasks).of_a_tasks_kind() {
        check_for_an_unknown_task(given)?;
    }
    Ok(())
}

/// A plain value may have the form `WORD=VALUE` only if it is the path of something. This is
/// checked even where another value wins, or a misspelt task would lose its setting in silence.
fn check_for_an_unknown_task(given: &Given) -> Result<()> {
    let Known { name, takes } = given.known;
    let value = Path::new(&given.value);
    let shown = show(value);
    let Some((word, _)) = shown.split_once('=') else { return Ok(()) };
    let cause = format!("{name} {shown}: '{word}' is not one of the tasks on the command line");
    if *takes != Takes::PathOfATask {
        Err(cause)
    } else if value.exists() || word.contains('/') {
        Ok(())
    } else {
        Err(cause + ", and the whole is no file or folder")
    }
}

/// Settles which values hold for each task.
fn resolve(parsed: Parsed) -> Result<CommandLine> {
    let Parsed { tasks, options, io, mode, sheets } = parsed;
    let plain = options.plain(&tasks);
    let plain_settings = read_settings(&plain, Settings { io, ..Settings::default() })?;
    let mut of_tasks: Vec<OfTask> = Vec::new();
    for task in &tasks {
        of_tasks.push(resolve_task(task, &options.own(task), &plain_settings)?);
    }
    Ok(CommandLine {
        mode,
        tasks,
        of_tasks,
        plain_settings,
        shared_tests: plain.path("--tests"),
        solutions: options.all("--solution").into_iter().map(PathBuf::from).collect(),
        cases: options.last("--cases").map(|cases| cases.to_string_lossy().into()),
        sheets,
        repeated: SEEM_REPEATABLE.into_iter().filter(|name| plain.is_repeated(name)).collect(),
    })
}

fn resolve_task(task: &Task, own: &Options, plain: &Settings) -> Result<OfTask> {
    for Given { known, value } in own.of_a_tasks_kind() {
        if own.is_repeated(known.name) {
            return Err(format!("{} is given twice for {}", known.name, task.name));
        } else if value.is_empty() {
            return Err(format!("{} needs a value after {}=", known.name, task.name));
        }
    }
    let in_task = |error: String| format!("for {}, {error}", task.name);
    let settings = read_settings(own, plain.clone()).map_err(in_task)?;
    Ok(OfTask { task: task.clone(), settings, tests: own.path("--tests") })
}
