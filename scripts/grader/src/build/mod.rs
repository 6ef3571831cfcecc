//! From a source file to a command, always afresh.

mod java;
pub mod languages;

use self::languages::{Call, Language, Memory};
use crate::run::{Limits, Runner, MEGABYTE, NOTHING};
use crate::text::{quote, show};
use crate::{cannot, read, say, write, Result};
use std::env;
use std::ffi::OsString;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

/// What a runtime that limits its own heap may use beside that and the stack.
const RUNTIME_MEMORY: u64 = 512 * MEGABYTE;
/// No more of an idle interpreter counts against a script.
const INTERPRETER_MEMORY: u64 = 16 * MEGABYTE;
/// The largest stack that a runtime can be asked for.
const RUNTIME_STACK: u64 = 1024 * MEGABYTE;

pub struct Program {
    pub command: Vec<OsString>,
    /// Those of its process.
    pub limits: Limits,
    /// The compiler's words, quoted.
    pub warnings: String,
}

/// The program, or the compiler's words.
pub type Built = std::result::Result<Program, String>;

/// How to build: the symbols to define, more arguments for the compiler, and the program's limits.
#[derive(Clone, Copy)]
pub struct Settings<'a> {
    pub defines: &'a [&'a str],
    pub flags: &'a [&'a str],
    pub limits: Limits,
}

pub fn is_executable(path: &Path) -> bool {
    path.metadata()
        .is_ok_and(|details| details.is_file() && details.permissions().mode() & 0o111 != 0)
}

/// Builds `source` in the temporary folder `name`. A file in no known language is run as it is.
pub fn build(runner: &Runner, source: &Path, name: &str, settings: Settings) -> Result<Built> {
    let original = absolute(source)?;
    let mut limits = settings.limits;
    let Some(language) = languages::of(source) else {
        return Ok(Ok(Program { command: vec![original.into()], limits, warnings: String::new() }));
    };
    let folder = runner.emptied(&format!("built/{name}"))?;
    let (file, main) = well_named(language, &original, &folder)?;
    let program = folder.join("program");
    let kilobytes = |bytes: u64| (bytes >> 10).to_string().into();
    let fields: [(&str, OsString); 7] = [
        ("source", file.clone().into()),
        ("home", original.parent().unwrap_or(&original).into()),
        ("program", program.clone().into()),
        ("folder", folder.into()),
        ("main", main.into()),
        ("memory", kilobytes(limits.memory)),
        ("stack", kilobytes(limits.stack.min(RUNTIME_STACK))),
    ];
    let compiler = command(&language.build, &fields, settings.defines)?;
    let start = |command: Vec<OsString>| {
        runner.run(&command, ".".as_ref(), NOTHING.as_ref(), Limits::LOOSE)
    };
    let compile = |more: &[&str]| {
        let more = settings.flags.iter().chain(more).map(OsString::from);
        start(compiler.iter().cloned().chain(more).collect())
    };
    let mut run = compile(&[])?;
    if let Some((arguments, note)) = language.second_try.filter(|_| !run.status.success()) {
        run = compile(arguments)?;
        if run.status.success() {
            say(format!("note: {note}"))?;
        }
    }
    let words = quote(&[run.stdout, run.stderr].concat(), 200).replace(&show(&file), &show(source));
    if !run.status.success() {
        return Ok(Err(format!("{} ended with {}{words}", language.build.tool, run.status)));
    }
    let command = match &language.run {
        Some(call) => command(call, &fields, settings.defines)?,
        None => vec![program.into()],
    };
    limits.memory += match language.memory {
        Memory::Process => 0,
        Memory::Heap => limits.stack + RUNTIME_MEMORY,
        Memory::Script => {
            let empty = |word: &OsString| if *word == file { NOTHING.into() } else { word.clone() };
            start(command.iter().map(empty).collect())?.memory.saturating_sub(INTERPRETER_MEMORY)
        }
    };
    Ok(Ok(Program { command, limits, warnings: words }))
}

/// `source`, or a copy in `folder` if a compiler could mind its name; and the name of its entry.
fn well_named(language: &Language, source: &Path, folder: &Path) -> Result<(PathBuf, String)> {
    let is_usual = |path: &str| language.extensions.iter().any(|usual| path.ends_with(usual));
    if language.names.is_none() && source.to_str().is_some_and(is_usual) {
        return Ok((source.into(), String::new()));
    }
    let bytes = read(source)?;
    let text = String::from_utf8_lossy(&bytes);
    let (name, main) = match language.names {
        Some(names) => names(&text),
        None => (format!("source.{}", language.extensions[0]), String::new()),
    };
    write(&folder.join(&name), text.trim_start_matches('\u{feff}'))?;
    Ok((folder.join(name), main))
}

/// The words of `call`, as `Language` describes them.
fn command(call: &Call, fields: &[(&str, OsString)], defines: &[&str]) -> Result<Vec<OsString>> {
    let mut words = match env::var_os(call.variable) {
        Some(path) if is_executable(path.as_ref()) => vec![path],
        _ => words_of(call.variable),
    };
    if words.is_empty() {
        words.push(call.tool.into());
    }
    let tool = Path::new(&words[0]);
    let missing = || {
        format!("cannot find {}: install {}, or set {}", show(tool), call.package, call.variable)
    };
    words[0] = absolute(&find(tool).ok_or_else(missing)?)?.into();
    for argument in call.arguments {
        if let Some(variable) = argument.strip_prefix('$') {
            words.extend(words_of(variable));
        } else if argument.contains("{define}") {
            words.extend(defines.iter().map(|symbol| argument.replace("{define}", symbol).into()));
        } else {
            let field =
                |part: &str, i: usize| fields.iter().find(|field| i % 2 == 1 && field.0 == part);
            let mut word = OsString::new();
            for (i, part) in argument.split(['{', '}']).enumerate() {
                word.push(field(part, i).map_or(part.as_ref(), |field| field.1.as_os_str()));
            }
            words.push(word);
        }
    }
    Ok(words)
}

/// The words of an environment variable, in which quotes hold spaces together.
fn words_of(variable: &str) -> Vec<OsString> {
    let (mut words, mut quote) = (vec![String::new()], None);
    for letter in env::var_os(variable).unwrap_or_default().to_string_lossy().chars() {
        match (letter, quote) {
            ('"' | '\'', None) => quote = Some(letter),
            _ if quote == Some(letter) => quote = None,
            (_, None) if letter.is_whitespace() => words.push(String::new()),
            _ => words.last_mut().into_iter().for_each(|word| word.push(letter)),
        }
    }
    words.into_iter().filter(|word| !word.is_empty()).map(OsString::from).collect()
}

/// Where a shell would find `tool`.
fn find(tool: &Path) -> Option<PathBuf> {
    if tool.components().count() > 1 {
        return is_executable(tool).then(|| tool.into());
    }
    env::split_paths(&env::var_os("PATH")?)
        .map(|folder| folder.join(tool))
        .find(|path| is_executable(path))
}

/// A program runs in a folder of its own, where a relative path would mislead.
fn absolute(path: &Path) -> Result<PathBuf> {
    Ok(env::current_dir().map_err(cannot("find", path))?.join(path))
}
