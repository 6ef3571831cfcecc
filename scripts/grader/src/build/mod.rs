//! From a source file to a command, always afresh, and whatever lies beside the source.
//!
//! `stage` gives the source a temporary folder, and `compile` tries it there in each way that its
//! row in `languages` lists. `tools` finds the compilers, and `words` reads what they print.

mod compile;
pub mod java;
pub mod languages;
mod stage;
pub mod tools;
mod words;

use self::languages::{Language, IDLE_MAIN, READY, UNFIT};
use self::stage::Stage;
use self::tools::{absolute, Tool};
use self::words::{broken, first_error, last_line, words_of, MOST_LINES};
use crate::basics::files::read;
use crate::basics::text::quote;
use crate::run::{FinishedRun, Job, Limits, Runner, MEGABYTE, NOTHING};
use crate::Result;
use std::path::{Path, PathBuf};

/// What a runtime that limits its own heap may use beside that and the stack.
const RUNTIME_MEMORY: u64 = 512 * MEGABYTE;
/// No more of an idle interpreter counts against a script.
const INTERPRETER_MEMORY: u64 = 16 * MEGABYTE;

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
        let Some(language) = languages::of(source) else {
            return Ok(Built::Program {
                job: self.job_of(absolute(source)?),
                warnings: String::new(),
            });
        };
        let stage = Stage::set(self, language, source, name)?;
        let run = compile::first_that_builds(self, language, &stage)?;
        let words = stage.with_the_users_paths(&words_of(&run, MOST_LINES), source);
        if !run.status.success() {
            return refusal(&language.build, source, &run, &words);
        }
        let job = match &language.run {
            Some(runtime) => self.job_in_runtime(runtime, language, &stage)?,
            None => self.job_of(stage.program),
        };
        Ok(Built::Program { job, warnings: words })
    }

    fn job_of(&self, program: PathBuf) -> Job {
        Job { limits: self.limits, ..Job::of(vec![program.into()]) }
    }

    /// The runtime gets memory for itself, beside the program's.
    fn job_in_runtime(&self, runtime: &Tool, language: &Language, stage: &Stage) -> Result<Job> {
        let idle = self.run_idle(runtime, stage)?;
        let mut limits = self.limits;
        if language.limits_its_heap {
            limits.memory += limits.stack + RUNTIME_MEMORY;
        } else {
            limits.memory += idle.memory.saturating_sub(INTERPRETER_MEMORY);
        }
        Ok(Job { limits, ..runtime.job("", &stage.fields, self.defines)? })
    }

    /// Starts `runtime` with nothing to do. If that fails, the fault is not the source's.
    fn run_idle(&self, runtime: &Tool, stage: &Stage) -> Result<FinishedRun> {
        let script = if self.copies_scripts { self.support().join(READY) } else { NOTHING.into() };
        let fields = stage.fields_with(&[("script", script.into()), ("main", IDLE_MAIN.into())]);
        let job = runtime.job("", &fields, self.defines)?;
        let idle = self.runner.run(&job, &stage.folder, NOTHING.as_ref())?;
        match idle.status.code() {
            Some(0) => Ok(idle),
            Some(UNFIT) => {
                let words = quote(&idle.stderr, 1);
                Err(format!("{} cannot run an attempt: {}", runtime.name, last_line(&words)))
            }
            _ => Err(broken(runtime, &idle)),
        }
    }

    fn support(&self) -> PathBuf {
        self.root.join("scripts/grader/support")
    }
}

/// What to say of the `run` in which `compiler` has refused `source`, with these `words`.
fn refusal(compiler: &Tool, source: &Path, run: &FinishedRun, words: &str) -> Result<Built> {
    let Limits { time, memory, .. } = Limits::LOOSE;
    let end = if run.was_stopped() {
        format!("{} was stopped; it may take {time:?} and {} MB", compiler.name, memory / MEGABYTE)
    } else {
        format!("{} ended with {}", compiler.name, run.status)
    };
    let cause = match read(source)?[..] {
        [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => "it is saved as UTF-16; save it as UTF-8".into(),
        _ if run.was_stopped() || words.is_empty() => end.clone(),
        _ => first_error(words),
    };
    Ok(Built::Refused { words: end + words, cause })
}
