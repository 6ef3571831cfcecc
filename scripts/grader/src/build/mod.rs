//! From a source file to a command, always afresh, and whatever lies beside the source.

pub mod java;
pub mod languages;
pub mod tools;

use self::languages::{Language, Renamed, IDLE_MAIN, READY, UNFIT};
use self::tools::{absolute, Fields, Tool};
use crate::basics::files::{cannot, read, write};
use crate::basics::text::{quote, say, shorten, show, BAR, REASON};
use crate::run::{FinishedRun, Job, Limits, Runner, MEGABYTE, NOTHING, WORK};
use crate::Result;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// What a runtime that limits its own heap may use beside that and the stack.
const RUNTIME_MEMORY: u64 = 512 * MEGABYTE;
/// No more of an idle interpreter counts against a script.
const INTERPRETER_MEMORY: u64 = 16 * MEGABYTE;
/// The largest stack that a runtime can be asked for.
const RUNTIME_STACK: u64 = 1024 * MEGABYTE;
/// What a compiler may need of the temporary disk.
const ROOM: u64 = 16 * MEGABYTE;
/// How many lines are shown from each end of what a compiler prints.
const MOST_LINES: usize = 100;

pub enum Built {
    /// How to run it, and the compiler's words, quoted.
    Program { job: Job, warnings: String },
    /// The compiler's words, and the first of its errors.
    Refused { words: String, cause: String },
}

#[derive(Clone, Copy)]
pub struct Builder<'a> {
    pub runner: &'a Runner,
    pub root: &'a Path,
    /// The symbols to define.
    pub defines: &'a [&'a str],
    /// More arguments for the compiler.
    pub flags: &'a str,
    /// The limits under which the program is to run.
    pub limits: Limits,
    /// Whether a script runs from a copy in the case's folder, away from the files beside it.
    pub copies_scripts: bool,
}

impl Builder<'_> {
    /// Builds `source` in the temporary folder `name`. A file in no known language is run as it is.
    pub fn build(&self, source: &Path, name: &str) -> Result<Built> {
        let (original, limits) = (absolute(source)?, self.limits);
        let Some(language) = languages::of(source) else {
            let job = Job { limits, ..Job::of(vec![original.into()]) };
            return Ok(Built::Program { job, warnings: String::new() });
        };
        let folder = self.runner.emptied(&format!("built/{name}"))?;
        // The true path of the source's folder may hold a colon, which would split a list.
        let (home, program) = (folder.join("source-folder"), folder.join("program"));
        link(&original.with_file_name(""), &home)?;
        let (file, main) = well_named(language, source, &folder)?;
        let case_folder = self.runner.path(WORK);
        let copy = case_folder.join(source.file_name().unwrap_or_default());
        let support = self.root.join("scripts/grader/support");
        let kilobytes = |bytes: u64| (bytes >> 10).to_string().into();
        let fields: &Fields = &[
            ("source", file.clone().into()),
            ("script", if self.copies_scripts { copy } else { original }.into()),
            ("case-folder", case_folder.into()),
            ("home", home.clone().into()),
            ("packages", packages(&main, &home, &folder)?),
            ("program", program.clone().into()),
            ("folder", folder.clone().into()),
            ("support", support.clone().into()),
            ("main", main.into()),
            ("memory", kilobytes(limits.memory)),
            ("stack", kilobytes(limits.stack.min(RUNTIME_STACK))),
        ];

        let run = self.compile(language, fields, &folder)?;
        let words = words_of(&run, MOST_LINES)
            .replace(&show(&file), &show(source))
            .replace(&format!("{}/", show(&home)), &show(&source.with_file_name("")));
        if !run.status.success() {
            let (tool, Limits { time, memory, .. }) = (language.build.name, Limits::LOOSE);
            let end = match run.was_stopped() {
                true => format!("was stopped; it may take {time:?} and {} MB", memory / MEGABYTE),
                false => format!("ended with {}", run.status),
            };
            let cause = match read(source)?[..] {
                [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => {
                    "it is saved as UTF-16; save it as UTF-8".into()
                }
                _ if run.was_stopped() || words.is_empty() => format!("{tool} {end}"),
                _ => shorten(first_error(&words), REASON),
            };
            return Ok(Built::Refused { words: format!("{tool} {end}{words}"), cause });
        }
        let mut job = Job { limits, ..Job::of(vec![program.into()]) };
        if let Some(runtime) = &language.run {
            let script = if self.copies_scripts { support.join(READY) } else { NOTHING.into() };
            let idle = [&[("script", script.into()), ("main", IDLE_MAIN.into())], fields].concat();
            let idle = runtime.job("", &idle, self.defines)?;
            let idle = self.runner.run(&idle, &folder, NOTHING.as_ref())?;
            if idle.status.code() == Some(UNFIT) {
                let words = quote(&idle.stderr, 1);
                let cause = words.rsplit(BAR).next().unwrap_or_default();
                return Err(format!("{} cannot run an attempt: {cause}", runtime.name));
            } else if !idle.status.success() {
                return Err(broken(runtime, &idle));
            }
            job = Job { limits, ..runtime.job("", fields, self.defines)? };
            job.limits.memory += match language.limits_its_heap {
                true => limits.stack + RUNTIME_MEMORY,
                false => idle.memory.saturating_sub(INTERPRETER_MEMORY),
            };
        }
        Ok(Built::Program { job, warnings: words })
    }

    /// The first of the language's tries that builds, or else the one that explains why none does.
    fn compile(&self, language: &Language, fields: &Fields, folder: &Path) -> Result<FinishedRun> {
        let mut failures: Vec<(&str, FinishedRun)> = Vec::new();
        for &(arguments, need) in language.tries {
            if language.build.would_overrule(arguments) {
                continue;
            }
            if let [(_, first)] = &failures[..] {
                show_early(first)?;
            }
            let run = self.run(&language.build, arguments, fields, folder)?;
            if run.status.success() {
                if !need.is_empty() {
                    say(format!("note: this needs {need}"))?;
                }
                return Ok(run);
            } else if run.was_stopped() {
                // Each further try would take as long.
                failures = vec![(arguments, run)];
                break;
            }
            failures.push((arguments, run));
        }
        let preferred = language.explaining_try.min(failures.len() - 1);
        failures.rotate_left(preferred);
        self.blame_the_source(language, failures, fields, folder)
    }

    /// The first of `failures` that is the source's fault: there is room, and an empty program
    /// builds with the same arguments. An old compiler refuses some of ours, whatever the source.
    fn blame_the_source(
        &self,
        language: &Language,
        failures: Vec<(&str, FinishedRun)>,
        fields: &Fields,
        folder: &Path,
    ) -> Result<FinishedRun> {
        self.runner.check_room(ROOM)?;
        let empty = folder.join("empty").with_extension(language.extensions[0]);
        write(&empty, language.empty)?;
        let fields = [&[("source", empty.into())], fields].concat();
        let mut refusals: Vec<FinishedRun> = Vec::new();
        for (arguments, failure) in failures {
            let run = self.run(&language.build, arguments, &fields, folder)?;
            if run.status.success() {
                return Ok(failure);
            }
            refusals.push(run);
        }
        Err(broken(&language.build, &refusals[0]))
    }

    fn run(&self, tool: &Tool, more: &str, fields: &Fields, folder: &Path) -> Result<FinishedRun> {
        let job = tool.job(&format!("{} {more}", self.flags), fields, self.defines)?;
        self.runner.run(&job, tool.place(folder), NOTHING.as_ref())
    }
}

/// The further tries can take many seconds, so a user who is watching sees the first error now.
fn show_early(failure: &FinishedRun) -> Result<()> {
    let words = words_of(failure, MOST_LINES);
    if words.is_empty() || !io::stdout().is_terminal() {
        return Ok(());
    }
    say(format!("note: {}; trying other ways to build it", shorten(first_error(&words), REASON)))
}

/// What a tool has printed, quoted, with at `most` so many lines from each end.
fn words_of(run: &FinishedRun, most: usize) -> String {
    quote(&[&run.stdout[..], &run.stderr].concat(), most)
}

/// In a compiler's quoted `words`, what follows the first `error:` or the like; or the last line.
fn first_error(words: &str) -> &str {
    // The compiler shows the source, which may hold any word, indented or behind a bar.
    let is_message = |line: &&str| !line.starts_with(' ') && !line.contains(" | ");
    for line in words.split(BAR).filter(is_message) {
        let lower = line.to_ascii_lowercase();
        if let Some(start) = lower.find("undefined reference") {
            return &line[start..];
        }
        let mark = ["error: ", "error[", "fatal: "].iter().find_map(|mark| lower.find(mark));
        if let Some((_, error)) = mark.and_then(|start| line[start..].split_once(": ")) {
            return error;
        }
    }
    words.rsplit(BAR).next().unwrap_or_default()
}

/// The error for a `failure` that only a stub, or a broken `tool`, can have.
fn broken(tool: &Tool, failure: &FinishedRun) -> String {
    format!("{} fails whatever the source: {}{}", tool.name, tool.remedy(), words_of(failure, 5))
}

/// `source`, or a copy in `folder` if its name or its place could mislead a compiler; and `{main}`.
fn well_named(language: &Language, source: &Path, folder: &Path) -> Result<(PathBuf, String)> {
    let is_usual = |path: &str| language.extensions.iter().any(|usual| path.ends_with(usual));
    let (text, main) = (read(source)?, String::new());
    let copy = match language.rename {
        Some(rename) => rename(text),
        None if source.to_str().is_some_and(is_usual) => return Ok((absolute(source)?, main)),
        // No module can have this name.
        None => Renamed { file: format!("the-attempt.{}", language.extensions[0]), main, text },
    };
    write(&folder.join(&copy.file), copy.text)?;
    Ok((folder.join(copy.file), copy.main))
}

/// `{packages}`. The source's folder stands for the package of `main`, whatever its own name. The
/// other packages are below it, or where a project would have them.
fn packages(main: &str, home: &Path, folder: &Path) -> Result<OsString> {
    let Some((package, _)) = main.rsplit_once('.') else { return Ok(home.into()) };
    let (own, project) = (folder.join("own-package"), "../".repeat(package.split('.').count()));
    link(home, &own.join(package.replace('.', "/")))?;
    env::join_paths([own, home.into(), home.join(project)]).map_err(cannot("use", folder))
}

fn link(target: &Path, path: &Path) -> Result<()> {
    let made = fs::create_dir_all(path.with_file_name("")).and_then(|()| symlink(target, path));
    made.map_err(cannot("create", path))
}
