//! The command line of `scripts/judge.sh`, read and checked once.
//!
//! A value is plain, or it is one task's own, as in `--time-limit big=5`. The task's own wins.

use super::options::{self, is_among, split_at_equals, Options};
use crate::basics::text::show;
use crate::model::settings::{Comparison, Io, Settings, Tolerance};
use crate::model::tasks::Task;
use crate::run::fresh_number;
use crate::Result;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// These four are one setting.
const COMPARISONS: &str = "--compare --tolerance --relative-tolerance --checker";
/// The other options that a task may have for itself.
const OF_A_TASK: &str = "--tests --time-limit --memory-limit";
const OF_THE_RUN: &str =
    "--solution --io --cases --stress --seed --export --csv --marks --separator";
/// An option, and those with which it does not go.
const CLASHES: [(&str, &str); 2] = [
    ("--stress", "--tests --cases --pdp-names --marks"),
    ("--export", "--tests --solution --csv --marks"),
];
/// An option, and those of which it needs one.
const NEEDS: [(&str, &str); 4] = [
    ("--seed", "--stress"),
    ("--pdp-names", "--export"),
    ("--separator", "--csv or --marks"),
    ("--marks", "--solution"),
];
/// LibreOffice splits a line at both, whichever the file uses.
pub const SEPARATORS: [char; 2] = [',', ';'];
/// Where failing inputs are saved.
pub const SAVED: &str = "counterexamples";

pub struct CommandLine {
    /// The named tasks, which may be none.
    pub tasks: Vec<Task>,
    pub solutions: Vec<PathBuf>,
    /// A plain `--tests`, which the tasks share that have none of their own.
    pub shared_tests: Option<PathBuf>,
    pub own_tests: Vec<(Task, PathBuf)>,
    pub cases: Option<String>,
    pub plain_settings: Settings,
    /// The settings of each of `tasks`.
    settings: Vec<Settings>,
    pub stress: Option<Stress>,
    /// Where to write the cases, instead of grading.
    pub export: Option<PathBuf>,
    pub pdp_names: bool,
    pub sheets: SheetFiles,
    /// The options that look as if they could be repeated, and were.
    pub repeated: Vec<&'static str>,
}

pub struct Stress {
    pub rounds: usize,
    pub seed: u64,
    /// Where a failure is saved.
    pub folder: PathBuf,
}

pub struct SheetFiles {
    pub csv: Option<PathBuf>,
    pub marks: Option<PathBuf>,
    pub separator: char,
}

impl SheetFiles {
    pub fn paths(&self) -> impl Iterator<Item = &Path> {
        self.csv.iter().chain(&self.marks).map(PathBuf::as_path)
    }
}

impl CommandLine {
    pub fn read(arguments: Vec<OsString>, root: &Path) -> Result<CommandLine> {
        let of_a_task = format!("{OF_A_TASK} {COMPARISONS}");
        let valued = format!("{of_a_task} {OF_THE_RUN}");
        let (tasks, options) = options::split(arguments, &valued, "--pdp-names")?;
        let io = match options.path("--io").map(|word| show(&word)).as_deref() {
            None => None,
            Some("auto") => Some(Io::Auto),
            Some("stdio") => Some(Io::Stdio),
            Some("files") => Some(Io::Files),
            Some(other) => return Err(format!("--io takes auto, stdio or files, not '{other}'")),
        };
        let (mut export, mut stress) = (options.path("--export"), None);
        let seed = options.seed()?.unwrap_or_else(fresh_number);
        if let Some(rounds) = options.count("--stress")? {
            stress = Some(Stress { rounds, seed, folder: export.take().unwrap_or(SAVED.into()) });
        }
        let is_separator = |mark: &char| SEPARATORS.contains(mark);
        let separator = options.value("--separator", "',' or ';'", is_separator)?.unwrap_or(',');
        check_company(&options, export.is_some())?;
        if options.has("--marks") && tasks.is_empty() {
            return Err("--marks has a column for each task: name the tasks".into());
        }
        for task in tasks.iter().filter(|_| stress.is_some() || export.is_some()) {
            task.generator(root)?;
        }

        let plain = options_of(None, &tasks, &options);
        for (name, value) in plain.0.iter().filter(|(name, _)| is_among(&of_a_task, name)) {
            check_for_an_unknown_task(name, value.as_ref())?;
        }
        let plain_settings = read_settings(&plain, Settings { io, ..Settings::default() })?;
        let (mut settings, mut own_tests) = (Vec::new(), Vec::new());
        for task in &tasks {
            let own = options_of(Some(task), &tasks, &options);
            for (name, value) in own.0.iter().filter(|(name, _)| is_among(&of_a_task, name)) {
                if own.paths(name).len() > 1 {
                    return Err(format!("{name} is given twice for {}", task.name));
                } else if value.is_empty() {
                    return Err(format!("{name} needs a value after {}=", task.name));
                }
            }
            let in_task = |error: String| format!("for {}, {error}", task.name);
            settings.push(read_settings(&own, plain_settings.clone()).map_err(in_task)?);
            own_tests.extend(own.path("--tests").map(|folder| (task.clone(), folder)));
        }
        let mut repeated = vec!["--tests", "--cases"];
        repeated.retain(|name| plain.paths(name).len() > 1);
        Ok(CommandLine {
            tasks,
            solutions: options.paths("--solution"),
            shared_tests: plain.path("--tests"),
            own_tests,
            cases: options.path("--cases").map(|cases| cases.to_string_lossy().into()),
            plain_settings,
            settings,
            stress,
            export,
            pdp_names: options.has("--pdp-names"),
            sheets: SheetFiles {
                csv: options.path("--csv"),
                marks: options.path("--marks"),
                separator,
            },
            repeated,
        })
    }

    pub fn settings_of(&self, task: &Task) -> &Settings {
        let place = self.tasks.iter().position(|named| named == task);
        place.map_or(&self.plain_settings, |place| &self.settings[place])
    }

    pub fn checkers(&self) -> Vec<&PathBuf> {
        self.settings.iter().chain([&self.plain_settings]).flat_map(|own| &own.checker).collect()
    }
}

/// Applies `CLASHES` and `NEEDS`. With `--stress`, `--export` only says where to save.
fn check_company(options: &Options, exports: bool) -> Result<()> {
    let has = |name: &str| if name == "--export" { exports } else { options.has(name) };
    for (name, others) in CLASHES {
        if let Some(other) = others.split(' ').find(|other| has(name) && has(other)) {
            return Err(format!("{name} does not go with {other}"));
        }
    }
    for (name, needed) in NEEDS {
        if has(name) && !needed.split(" or ").any(has) {
            return Err(format!("{name} goes with {needed}"));
        }
    }
    Ok(())
}

/// The options whose value is `TASK=VALUE` for `owner`, each with only the VALUE. For `None`, the
/// plain ones, whose value opens with none of the `tasks`.
fn options_of(owner: Option<&Task>, tasks: &[Task], options: &Options) -> Options {
    let mut own = Options::default();
    for (name, value) in &options.0 {
        let (word, rest) = split_at_equals(value);
        let task = tasks.iter().find(|task| rest.is_some() && task.is_called(&word));
        if task == owner {
            own.0.push((name.clone(), task.and(rest).unwrap_or(value.clone())));
        }
    }
    own
}

/// `settings`, with what `options` set in place of their own.
fn read_settings(options: &Options, mut settings: Settings) -> Result<Settings> {
    let is_sane = |amount: &f64| *amount > 0.0 && *amount <= 1e6;
    let amount = |name: &str| options.value(name, "a number above 0 and up to 1000000", is_sane);
    settings.seconds = amount("--time-limit")?.or(settings.seconds);
    settings.megabytes = amount("--memory-limit")?.or(settings.megabytes);
    let given: Vec<&str> = COMPARISONS.split(' ').filter(|name| options.has(name)).collect();
    if let [one, other, ..] = given[..] {
        return Err(format!("{one} does not go with {other}"));
    } else if !given.is_empty() {
        settings.comparison = read_comparison(options)?;
        settings.checker = options.path("--checker");
    }
    Ok(settings)
}

fn read_comparison(options: &Options) -> Result<Option<Comparison>> {
    let is_small = |tolerance: &f64| (0.0..1.0).contains(tolerance);
    let small =
        |name: &str| options.value(name, "a number from 0 to below 1, such as 1e-6", is_small);
    let absolute = small("--tolerance")?.map(Tolerance::Absolute);
    let tolerance = absolute.or(small("--relative-tolerance")?.map(Tolerance::Relative));
    let is_known = |word: &String| word == "lines" || word == "tokens";
    Ok(match options.value("--compare", "lines or tokens", is_known)?.as_deref() {
        Some("lines") => Some(Comparison::Lines),
        None if tolerance.is_none() => None,
        _ => Some(Comparison::Tokens(tolerance)),
    })
}

/// A plain `value` may have the form `WORD=VALUE` only if it is the path of something. This is
/// checked even where another value wins, or a misspelt task would lose its setting in silence.
fn check_for_an_unknown_task(name: &str, value: &Path) -> Result<()> {
    let shown = show(value);
    let Some((word, _)) = shown.split_once('=') else { return Ok(()) };
    let cause = format!("{name} {shown}: '{word}' is not one of the tasks on the command line");
    if name != "--tests" && name != "--checker" {
        Err(cause)
    } else if value.exists() || word.contains('/') {
        Ok(())
    } else {
        Err(cause + ", and the whole is no file or folder")
    }
}
