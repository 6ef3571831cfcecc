//! The folder in which a program takes one case: where its input is put, and its answer found.

use crate::basics::files::write;
use crate::basics::text::{is_empty_answer, show};
use crate::build::languages;
use crate::model::settings::Io;
use crate::run::{read_output, FinishedRun, Limits, Runner, NOTHING};
use crate::Result;
use std::path::{Path, PathBuf};
use std::{fs, mem};

pub struct Desk<'a> {
    pub folder: PathBuf,
    /// The file that is the program's standard input.
    pub stdin: PathBuf,
    io: Io,
    /// The input is in `NAME.in` for each of these, and the answer may be in `NAME.out`.
    pub names: Vec<&'a str>,
}

/// Where an answer was found.
#[derive(Clone, PartialEq)]
pub enum Channel {
    Stdout,
    /// `NAME.out`.
    File(String),
}

pub enum Output {
    Found {
        channel: Channel,
        bytes: Vec<u8>,
    },
    /// It has written nothing, where the right answer is not empty.
    Empty,
    /// Only a file would count, and there is none.
    NoFile,
}

impl<'a> Desk<'a> {
    /// Makes a fresh folder, and puts `input` where `io` says.
    pub fn lay(runner: &Runner, io: Io, names: Vec<&'a str>, input: &[u8]) -> Result<Desk<'a>> {
        let folder = runner.fresh_folder()?;
        let mut stdin: PathBuf = NOTHING.into();
        if io != Io::Files {
            stdin = runner.path("stdin");
            write(&stdin, input)?;
        }
        for name in &names {
            write(&folder.join(format!("{name}.in")), input)?;
        }
        Ok(Desk { folder, stdin, io, names })
    }

    /// The program's answer. A file goes before standard output, which is taken out of `run`.
    pub fn collect(&self, run: &mut FinishedRun, limits: Limits, right_answer: &[u8]) -> Output {
        // A file that was only opened is no answer, unless the right one is empty.
        let is_answer = |bytes: &[u8]| !bytes.is_empty() || is_empty_answer(right_answer);
        let mut has_a_file = false;
        for &name in &self.names {
            let path = self.folder.join(format!("{name}.out"));
            let Some(bytes) = read_output(&path, limits) else { continue };
            if is_answer(&bytes) {
                return Output::Found { channel: Channel::File(name.into()), bytes };
            }
            has_a_file = true;
        }
        if self.io != Io::Files && is_answer(&run.stdout) {
            Output::Found { channel: Channel::Stdout, bytes: mem::take(&mut run.stdout) }
        } else if self.io == Io::Files && !has_a_file {
            Output::NoFile
        } else {
            Output::Empty
        }
    }

    /// Names the first few files that the program has made, where its answer may have gone.
    pub fn files_left(&self, run: &FinishedRun) -> String {
        let is_an_input =
            |file: &Path| self.names.iter().any(|name| file == Path::new(&format!("{name}.in")));
        let mut files: Vec<PathBuf> = Vec::new();
        for entry in fs::read_dir(&self.folder).into_iter().flatten().flatten() {
            let file = PathBuf::from(entry.file_name());
            // Python runs from a copy here, with a folder for each of its packages.
            let is_a_copy = languages::of(&file).is_some() || entry.path().is_dir();
            if !is_an_input(&file) && !is_a_copy {
                files.push(file);
            }
        }
        files.sort();
        let mut said = String::new();
        for file in files.iter().take(3) {
            said += &match self.folder.join(file).metadata().map(|details| details.len()) {
                Ok(0) if run.status.success() => {
                    format!("; {} is empty (was it closed?)", show(file))
                }
                Ok(0) => format!("; {} is empty", show(file)),
                _ => format!("; it wrote {}", show(file)),
            };
        }
        said
    }
}

impl Output {
    pub fn bytes(&self) -> &[u8] {
        match self {
            Output::Found { bytes, .. } => bytes,
            Output::Empty | Output::NoFile => &[],
        }
    }

    pub fn channel(&self) -> Option<Channel> {
        match self {
            Output::Found { channel, .. } => Some(channel.clone()),
            Output::Empty | Output::NoFile => None,
        }
    }
}
