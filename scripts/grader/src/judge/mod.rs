//! Hands a program one case, in the way that `--io` asks, and collects its answer.

pub mod score;
pub mod verdict;

use crate::build::Program;
use crate::find::cases::Data;
use crate::judge::verdict::{decide, Verdict};
use crate::run::{read_output, Run, Runner, NOTHING};
use crate::tasks::Task;
use crate::{write, Result};
use std::path::PathBuf;
use std::str::FromStr;

#[derive(Clone, Copy, PartialEq)]
pub enum Io {
    Auto,
    Stdio,
    Files,
}

impl FromStr for Io {
    type Err = ();

    fn from_str(word: &str) -> std::result::Result<Io, ()> {
        match word {
            "auto" => Ok(Io::Auto),
            "stdio" => Ok(Io::Stdio),
            "files" => Ok(Io::Files),
            _ => Err(()),
        }
    }
}

impl Io {
    /// Sources test `CONTEST` to turn the task's files on, and `ONLINE_JUDGE` to turn files off.
    pub fn defines(self) -> &'static [&'static str] {
        match self {
            Io::Auto => &["CONTEST", "ONLINE_JUDGE"],
            Io::Stdio => &["ONLINE_JUDGE"],
            Io::Files => &["CONTEST"],
        }
    }
}

/// Where an answer was found.
#[derive(Clone, Copy, PartialEq)]
pub enum Channel {
    Stdout,
    /// `NAME.out`.
    File(&'static str),
}

pub struct Grade {
    pub verdict: Verdict,
    /// Why it is not AC.
    pub reason: String,
    /// `None` if there was no answer.
    pub channel: Option<Channel>,
    pub run: Run,
}

pub struct Contestant<'a> {
    pub runner: &'a Runner,
    pub program: Program,
    pub task: &'static Task,
    pub io: Io,
    /// What the files are called under `Io::Files`.
    pub file_names: Vec<&'static str>,
}

impl Contestant<'_> {
    pub fn grade(&self, data: &Data) -> Result<Grade> {
        self.grade_with(self.io, data)
    }

    /// Where a strict mode has failed a case, tries it both ways. Says if that was the cause.
    pub fn wrong_channel(&self, data: &Data, strict: &Grade) -> Result<Option<String>> {
        if self.io == Io::Auto {
            return Ok(None);
        }
        let both = self.grade_with(Io::Auto, data)?;
        let cured =
            both.verdict == Verdict::Ac && [Verdict::Wa, Verdict::Re].contains(&strict.verdict);
        let cause = match (both.channel, self.io) {
            _ if !cured && strict.channel.is_some() => return Ok(None),
            (Some(Channel::Stdout), Io::Files) => {
                "answers on standard output; try --io stdio".into()
            }
            (Some(Channel::File(name)), Io::Stdio) => {
                format!("answers in {name}.out; try --io files")
            }
            (Some(Channel::File(name)), _) if !self.file_names.contains(&name) => {
                format!("answers in {name}.out; name the task {name}")
            }
            (_, Io::Files) if cured => "reads standard input, but answers in a file".into(),
            _ if cured => format!(
                "reads {}.in, but answers on standard output",
                self.task.names.join(".in or ")
            ),
            _ => return Ok(None),
        };
        Ok(Some(format!("note: this program {cause}")))
    }

    fn grade_with(&self, io: Io, Data { input, answer }: &Data) -> Result<Grade> {
        let folder = self.runner.fresh_folder()?;
        let (names, stdin): (&[&'static str], PathBuf) = match io {
            Io::Auto => (self.task.names, self.runner.path("stdin")),
            Io::Stdio => (&[], self.runner.path("stdin")),
            Io::Files => (&self.file_names, NOTHING.into()),
        };
        if io != Io::Files {
            write(&stdin, input)?;
        }
        for name in names {
            write(&folder.join(format!("{name}.in")), input)?;
        }
        let Program { command, limits, .. } = &self.program;
        let run = self.runner.run(command, &[], &folder, &stdin, *limits)?;

        let file = |&name: &&'static str| {
            Some((Channel::File(name), read_output(&folder.join(format!("{name}.out")))?))
        };
        let mut outputs: Vec<(Channel, Vec<u8>)> = names.iter().filter_map(file).collect();
        outputs.extend((io != Io::Files).then(|| (Channel::Stdout, run.stdout.clone())));
        // A file that was only opened is no answer.
        let found = outputs.iter().find(|(_, bytes)| !bytes.is_empty());
        let absent = format!("{}.out", self.file_names[0]);
        let output = found.or(outputs.first()).map(|(_, bytes)| &bytes[..]).ok_or(&*absent);
        let (verdict, reason) = decide(&run, *limits, output, answer);
        Ok(Grade { verdict, reason, channel: found.map(|&(channel, _)| channel), run })
    }
}
