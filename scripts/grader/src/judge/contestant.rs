//! Hands a program one case, in the way that `--io` asks, and grades its answer.

use super::complaint;
use super::decision::{decide, stopped_at, Decision, Room};
use super::desk::{Channel, Desk, Output};
use super::difference::by_lines;
use super::referee::{Referee, Ruling};
use crate::basics::text::clean;
use crate::find::names::TaskNames;
use crate::model::plan::{Data, Plan};
use crate::model::settings::Io;
use crate::model::tasks::Task;
use crate::model::verdict::Verdict;
use crate::run::{FinishedRun, Job, Runner};
use crate::Result;
use std::path::Path;

/// A disk that cannot take this many bytes more is full.
const DISK_ROOM: u64 = 1 << 16;

pub struct Grade {
    pub verdict: Verdict,
    /// Why it is not AC.
    pub reason: String,
    /// The time or the memory at which it was stopped, if it was.
    pub stopped_at: Option<String>,
    /// Where the answer was, if there was one.
    pub channel: Option<Channel>,
    pub run: FinishedRun,
}

pub struct Contestant<'a> {
    pub runner: &'a Runner,
    pub job: Job,
    pub plan: &'a Plan,
    pub referee: &'a Referee<'a>,
    /// What its files are called under `Io::Files`.
    pub file_names: Vec<String>,
}

impl Contestant<'_> {
    pub fn grade(&self, data: &Data) -> Result<Grade> {
        self.grade_with(self.plan.settings.io(), data)
    }

    /// Where a strict mode has failed a case, tries it both ways. Says if that was the cause.
    pub fn wrong_channel(&self, data: &Data, strict: &Grade) -> Result<Option<String>> {
        let io = self.plan.settings.io();
        let names = self.plan.task.names();
        if io == Io::Auto {
            return Ok(None);
        }
        // A doubt about this extra run must not take back the verdict.
        let Ok(both) = self.grade_with(Io::Auto, data) else { return Ok(None) };
        let cured =
            both.verdict == Verdict::Ac && [Verdict::Wa, Verdict::Re].contains(&strict.verdict);
        let cause = match (both.channel, io) {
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
            _ if cured => {
                format!("reads {}.in, but answers on standard output", names.join(".in or "))
            }
            _ => return Ok(None),
        };
        Ok(Some(format!("note: this program {cause}")))
    }

    fn grade_with(&self, io: Io, data: &Data) -> Result<Grade> {
        let desk = Desk::lay(self.runner, io, self.names_under(io), &data.input)?;
        let mut job = self.job.clone();
        let room = Room::for_a_test(&data.answer, self.plan.settings.checker().is_some());
        job.limits.output = room.most;
        let mut run = self.runner.run(&job, &desk.folder, &desk.stdin)?;
        let output = desk.collect(&mut run, job.limits, &data.answer);

        let is_cut_off = output.bytes().len() as u64 >= room.most;
        let ruling = match output {
            Output::NoFile => Ruling::Wrong(format!("got no {}.out", desk.names[0])),
            _ if run.status.success() && !is_cut_off => self.referee.rule(data, output.bytes()),
            // The run has failed whatever its output, so the referee is spared.
            _ => Ruling::by(by_lines(&clean(&data.answer), output.bytes())),
        };
        let Decision { verdict, reason } = decide(&run, job.limits, output.bytes(), &room, ruling)?;
        if ![Verdict::Ac, Verdict::Ole].contains(&verdict) {
            // On a full disk, a right answer is lost.
            self.runner.check_room(DISK_ROOM)?;
        }

        let channel = output.channel();
        let reason = reason + &self.hints(verdict, &desk, channel.as_ref(), &run);
        Ok(Grade { verdict, reason, stopped_at: stopped_at(&run, job.limits), channel, run })
    }

    fn names_under(&self, io: Io) -> Vec<&str> {
        match io {
            Io::Auto => self.plan.task.names(),
            Io::Stdio => Vec::new(),
            Io::Files => self.file_names.iter().map(String::as_str).collect(),
        }
    }

    /// What else may explain `verdict`: the program's stray files, and its own words.
    fn hints(
        &self,
        verdict: Verdict,
        desk: &Desk,
        channel: Option<&Channel>,
        run: &FinishedRun,
    ) -> String {
        let mut hints = String::new();
        let is_in_its_file = matches!(channel, Some(Channel::File(_)));
        if [Verdict::Wa, Verdict::Re].contains(&verdict) && !is_in_its_file {
            hints += &desk.files_left(run);
        }
        if verdict == Verdict::Re {
            if let Some(complaint) = complaint::of(run, self.runner) {
                hints += &format!("; it said: {complaint}");
            }
        } else if [Verdict::Wa, Verdict::Tle].contains(&verdict) {
            if let Some(error) = complaint::of_a_thread(run, self.runner) {
                hints += &format!("; a thread failed: {error}");
            }
        }
        hints
    }
}

/// What a program's files are called under `Io::Files`: by the names that the command line and
/// `source` give `task`, or else by all of the task's.
pub fn file_names(task: &Task, source: &Path, is_named: bool) -> Vec<String> {
    let spellings = TaskNames::of_named(std::slice::from_ref(task));
    let mut chosen: Vec<&Task> = spellings.in_name(source.file_stem().unwrap_or_default());
    if is_named {
        chosen.push(task);
    }
    let mut names: Vec<String> = task.names().into_iter().map(String::from).collect();
    names.retain(|name| chosen.is_empty() || chosen.iter().any(|by| by.name == *name));
    names
}
