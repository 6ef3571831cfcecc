//! From a source file to a command, always afresh, and whatever lies beside the source.

mod java;
pub mod languages;
pub mod tools;

use self::languages::{Language, Memory, Renamed};
use self::tools::{absolute, Fields, Tool};
use crate::run::{Limits, Run, Runner, MEGABYTE, NOTHING};
use crate::text::{quote, show};
use crate::{cannot, read, say, write, Result};
use std::ffi::OsString;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

/// What a runtime that limits its own heap may use beside that and the stack.
const RUNTIME_MEMORY: u64 = 512 * MEGABYTE;
/// No more of an idle interpreter counts against a script.
const INTERPRETER_MEMORY: u64 = 16 * MEGABYTE;
/// The largest stack that a runtime can be asked for.
const RUNTIME_STACK: u64 = 1024 * MEGABYTE;
/// A link to the source's folder. That folder's own path may hold a colon, which splits a list.
const HOME: &str = "source-folder";

pub struct Program {
    pub command: Vec<OsString>,
    /// Those of its process.
    pub limits: Limits,
    /// The compiler's words, quoted.
    pub warnings: String,
}

pub enum Built {
    Program(Program),
    /// The compiler's words.
    Refused(String),
}

pub struct Builder<'a> {
    pub runner: &'a Runner,
    pub root: &'a Path,
    /// The symbols to define.
    pub defines: &'a [&'a str],
    /// More arguments for the compiler.
    pub flags: &'a str,
    /// Those of the program.
    pub limits: Limits,
}

impl Builder<'_> {
    /// Builds `source` in the temporary folder `name`. A file in no known language is run as it is.
    pub fn build(&self, source: &Path, name: &str) -> Result<Built> {
        let (original, mut limits) = (absolute(source)?, self.limits);
        let Some(language) = languages::of(source) else {
            let command = vec![original.into()];
            return Ok(Built::Program(Program { command, limits, warnings: String::new() }));
        };
        let folder = self.runner.emptied(&format!("built/{name}"))?;
        let (home, program) = (folder.join(HOME), folder.join("program"));
        symlink(original.with_file_name(""), &home).map_err(cannot("create", &home))?;
        let (file, main) = well_named(language, &original, &folder)?;
        let kilobytes = |bytes: u64| (bytes >> 10).to_string().into();
        let fields: &Fields = &[
            ("source", file.clone().into()),
            ("home", home.clone().into()),
            ("program", program.clone().into()),
            ("folder", folder.clone().into()),
            ("support", self.root.join("scripts/grader/support").into()),
            ("main", main.into()),
            ("memory", kilobytes(limits.memory)),
            ("stack", kilobytes(limits.stack.min(RUNTIME_STACK))),
        ];

        let run = self.compile(language, fields, &folder)?;
        let words = quote(&[run.stdout, run.stderr].concat(), 100)
            .replace(&show(&file), &show(source))
            .replace(&format!("{}/", show(&home)), &show(&source.with_file_name("")));
        if !run.status.success() {
            self.check(&language.build, &folder)?;
            let tool = language.build.name;
            return Ok(Built::Refused(format!("{tool} ended with {}{words}", run.status)));
        }
        let mut command = vec![program.into()];
        if let Some(runtime) = &language.run {
            // An interpreter that has just checked the source has shown that it works.
            if runtime.variable != language.build.variable {
                self.check(runtime, &folder)?;
            }
            command = runtime.command("", fields, self.defines)?;
        }
        limits.memory += match language.memory {
            Memory::Process => 0,
            Memory::Heap => limits.stack + RUNTIME_MEMORY,
            Memory::Script => {
                let mut idle = command.clone();
                idle.iter_mut()
                    .filter(|word| **word == file)
                    .for_each(|word| *word = NOTHING.into());
                self.start(&idle, &folder, &[])?.memory.saturating_sub(INTERPRETER_MEMORY)
            }
        };
        Ok(Built::Program(Program { command, limits, warnings: words }))
    }

    /// The first of the language's tries that builds, or else the one that explains why none does.
    fn compile(&self, language: &Language, fields: &Fields, folder: &Path) -> Result<Run> {
        let (compiler, home) = (&language.build, folder.join(HOME));
        let environment: Vec<(&str, &Path)> =
            language.helper_paths.iter().map(|&variable| (variable, &*home)).collect();
        let place = compiler.place(folder);
        let start = |arguments: &str| {
            let command =
                compiler.command(&format!("{} {arguments}", self.flags), fields, self.defines)?;
            self.start(&command, place, &environment)
        };
        if compiler.is_given_a_dialect() {
            return start("");
        }
        let mut failures = Vec::new();
        for (arguments, note) in language.tries {
            let run = start(arguments)?;
            if run.status.success() {
                note.iter().try_for_each(|note| say(format!("note: {note}")))?;
                return Ok(run);
            }
            failures.push(run);
        }
        Ok(failures.swap_remove(language.explaining_try))
    }

    /// A tool that cannot even give its version is only a stub, and no fault of the attempt's.
    fn check(&self, tool: &Tool, folder: &Path) -> Result<()> {
        let mut command = tool.program()?;
        command.push(tool.version.into());
        let run = self.start(&command, tool.place(folder), &[])?;
        if run.status.success() {
            return Ok(());
        }
        Err(format!("{} does not work: {}{}", tool.name, tool.remedy(), quote(&run.stderr, 5)))
    }

    fn start(
        &self,
        command: &[OsString],
        folder: &Path,
        environment: &[(&str, &Path)],
    ) -> Result<Run> {
        self.runner.run(command, environment, folder, NOTHING.as_ref(), Limits::LOOSE)
    }
}

/// `source`, or a copy in `folder` if its name or its place could mislead a compiler; and `{main}`.
fn well_named(language: &Language, source: &Path, folder: &Path) -> Result<(PathBuf, String)> {
    let is_usual = |path: &str| language.extensions.iter().any(|usual| path.ends_with(usual));
    let copy = match language.rename {
        Some(rename) => rename(read(source)?),
        None if source.to_str().is_some_and(is_usual) => return Ok((source.into(), String::new())),
        None => Renamed::plainly(read(source)?, language.extensions[0]),
    };
    write(&folder.join(&copy.file), copy.text)?;
    Ok((folder.join(copy.file), copy.main))
}
