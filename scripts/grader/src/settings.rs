//! What the command line sets for each task: its tests, its limits and its way to compare.
//!
//! A value is plain, or it is one task's own, as in `--time-limit big=5`. The task's own wins.

use crate::judge::tolerance::Tolerance;
use crate::options::Options;
use crate::run::{Limits, MEGABYTE};
use crate::tasks::Named;
use crate::text::{shell_word, show};
use crate::Result;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// These four are one setting.
const WAYS: [&str; 4] = ["--compare", "--tolerance", "--relative-tolerance", "--checker"];
const LIMITS: [&str; 2] = ["--time-limit", "--memory-limit"];
/// Enough for a long debugging log.
const DISK_LIMIT: u64 = 128 * MEGABYTE;

/// How one task is graded. What the command line has not set is `None`.
#[derive(Clone, Default)]
pub struct Settings {
    seconds: Option<f64>,
    megabytes: Option<f64>,
    pub way: Option<Way>,
}

/// A way to compare an output with its answer.
#[derive(Clone)]
pub enum Way {
    Lines,
    Tokens,
    Tolerance(Tolerance),
    Checker(PathBuf),
}

#[derive(Default)]
pub struct RunSettings {
    /// A plain `--tests`, which serves the tasks that have none of their own.
    pub shared_tests: Option<PathBuf>,
    pub own_tests: Vec<(Named, PathBuf)>,
    plain: Settings,
    own: Vec<(Named, Settings)>,
}

impl RunSettings {
    pub fn read(options: &Options) -> Result<RunSettings> {
        let names: Vec<&str> = [&["--tests"][..], &WAYS, &LIMITS].concat();
        let plain = options.only_for(None);
        for name in &names {
            for value in plain.paths(name) {
                check_for_an_unknown_task(name, value)?;
            }
        }
        let mut run = RunSettings {
            shared_tests: plain.path("--tests").map(PathBuf::from),
            plain: Settings::read(&plain)?,
            ..RunSettings::default()
        };
        for task in Named::distinct(options.tasks.clone()) {
            let own = options.only_for(Some(&task));
            for name in &names {
                if own.paths(name).len() > 1 {
                    return Err(format!("{name} is given twice for {}", task.name));
                } else if own.path(name) == Some("".as_ref()) {
                    return Err(format!("{name} needs a value after {}=", task.name));
                }
            }
            let in_task = |error: String| format!("for {}, {error}", task.name);
            run.own.push((task.clone(), Settings::read(&own).map_err(in_task)?));
            if let Some(tests) = own.path("--tests") {
                run.own_tests.push((task, tests.into()));
            }
        }
        Ok(run)
    }

    pub fn of(&self, task: &Named) -> Settings {
        let Some((_, own)) = self.own.iter().find(|(owner, _)| owner == task) else {
            return self.plain.clone();
        };
        Settings {
            seconds: own.seconds.or(self.plain.seconds),
            megabytes: own.megabytes.or(self.plain.megabytes),
            way: own.way.clone().or(self.plain.way.clone()),
        }
    }

    pub fn plain_checker(&self) -> Option<&Path> {
        self.plain.checker()
    }

    pub fn checkers(&self) -> Vec<&Path> {
        let own = self.own.iter().filter_map(|(_, settings)| settings.checker());
        own.chain(self.plain_checker()).collect()
    }
}

impl Settings {
    fn read(options: &Options) -> Result<Settings> {
        let amount = |name: &str| {
            let is_sane = |amount: &f64| *amount > 0.0 && *amount <= 1e6;
            options.value(name, "a number above 0 and up to 1000000", is_sane)
        };
        Ok(Settings {
            seconds: amount("--time-limit")?,
            megabytes: amount("--memory-limit")?,
            way: Way::read(options)?,
        })
    }

    pub fn limits(&self) -> Limits {
        let time = Duration::from_secs_f64(self.seconds.unwrap_or(1.0));
        let memory = (self.megabytes.unwrap_or(64.0) * MEGABYTE as f64) as u64;
        // Each new thread reserves as much as the stack's limit, so that cannot be vast.
        let stack = memory.clamp(Limits::LOOSE.stack, Limits::LOOSE.memory);
        Limits { time, memory, stack, disk: DISK_LIMIT, ..Limits::LOOSE }
    }

    fn checker(&self) -> Option<&Path> {
        match &self.way {
            Some(Way::Checker(source)) => Some(source),
            _ => None,
        }
    }

    /// The options that give these settings, as words for a shell.
    pub fn as_options(&self) -> Vec<String> {
        let mut options: Vec<String> = Vec::new();
        options.extend(self.seconds.map(|seconds| format!("--time-limit {seconds}")));
        options.extend(self.megabytes.map(|megabytes| format!("--memory-limit {megabytes}")));
        options.extend(self.way.as_ref().map(Way::as_option));
        options
    }
}

impl Way {
    fn read(options: &Options) -> Result<Option<Way>> {
        let given: Vec<&str> = WAYS.into_iter().filter(|name| options.has(name)).collect();
        if let [one, other, ..] = given[..] {
            return Err(format!("{one} does not go with {other}"));
        }
        if let Some(source) = options.path("--checker") {
            return Ok(Some(Way::Checker(source.into())));
        }
        let is_small = |tolerance: &f64| (0.0..1.0).contains(tolerance);
        let small = "a number from 0 to below 1, such as 1e-6";
        if let Some(most) = options.value("--tolerance", small, is_small)? {
            return Ok(Some(Way::Tolerance(Tolerance::Absolute(most))));
        } else if let Some(part) = options.value("--relative-tolerance", small, is_small)? {
            return Ok(Some(Way::Tolerance(Tolerance::Relative(part))));
        }
        let is_known = |word: &String| word == "lines" || word == "tokens";
        let word = options.value("--compare", "lines or tokens", is_known)?;
        Ok(word.map(|word| if word == "lines" { Way::Lines } else { Way::Tokens }))
    }

    fn as_option(&self) -> String {
        match self {
            Way::Lines => "--compare lines".into(),
            Way::Tokens => "--compare tokens".into(),
            Way::Tolerance(Tolerance::Absolute(most)) => format!("--tolerance {most:e}"),
            Way::Tolerance(Tolerance::Relative(part)) => format!("--relative-tolerance {part:e}"),
            Way::Checker(source) => format!("--checker {}", shell_word(source)),
        }
    }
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
