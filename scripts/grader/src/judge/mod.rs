//! Hands a program one case, in the way that `--io` asks, and collects its answer.

pub mod checker;
mod complaint;
pub mod difference;
pub mod score;
pub mod tolerance;
pub mod verdict;

use self::checker::Checker;
use self::difference::by_lines;
use self::verdict::{decide, room_for, stopped_at};
use crate::basics::files::write;
use crate::basics::text::{clean, decode, is_empty_answer, shell_word, show};
use crate::build::languages;
use crate::find::names::TaskNames;
use crate::model::plan::{Data, Plan};
use crate::model::settings::{Comparison, Io};
use crate::model::tasks::Task;
use crate::model::verdict::Verdict;
use crate::run::{read_output, FinishedRun, Job, Runner, NOTHING};
use crate::Result;
use std::path::{Path, PathBuf};
use std::{fs, mem::take, str};

/// A disk that cannot take this many bytes more is full.
const ROOM: u64 = 1 << 16;

/// Where an answer was found.
#[derive(Clone, PartialEq)]
pub enum Channel {
    Stdout,
    /// `NAME.out`.
    File(String),
}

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
    pub checker: Option<&'a Checker<'a>>,
    pub is_the_only_task: bool,
    pub file_names: Vec<String>,
}

impl Contestant<'_> {
    pub fn grade(&self, data: &Data) -> Result<Grade> {
        self.grade_with(self.plan.settings.io(), data)
    }

    /// Where a strict mode has failed a case, tries it both ways. Says if that was the cause.
    pub fn wrong_channel(&self, data: &Data, strict: &Grade) -> Result<Option<String>> {
        let (io, names) = (self.plan.settings.io(), self.plan.task.names());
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

    fn grade_with(&self, io: Io, data @ Data { input, answer }: &Data) -> Result<Grade> {
        let folder = self.runner.fresh_folder()?;
        let (names, stdin): (Vec<&str>, PathBuf) = match io {
            Io::Auto => (self.plan.task.names(), self.runner.path("stdin")),
            Io::Stdio => (Vec::new(), self.runner.path("stdin")),
            Io::Files => (self.file_names.iter().map(String::as_str).collect(), NOTHING.into()),
        };
        if io != Io::Files {
            write(&stdin, input)?;
        }
        for name in &names {
            write(&folder.join(format!("{name}.in")), input)?;
        }
        let mut job = self.job.clone();
        job.limits.output = job.limits.output.max(room_for(answer));
        let (mut run, limits) = (self.runner.run(&job, &folder, &stdin)?, job.limits);

        let mut outputs: Vec<(Channel, Vec<u8>)> = Vec::new();
        for &name in &names {
            let file = read_output(&folder.join(format!("{name}.out")), limits);
            outputs.extend(file.map(|bytes| (Channel::File(name.into()), bytes)));
        }
        outputs.extend((io != Io::Files).then(|| (Channel::Stdout, take(&mut run.stdout))));
        let has_no_file = outputs.is_empty();
        // A file that was only opened is no answer, unless the right one is empty.
        let is_answer = |bytes: &[u8]| !bytes.is_empty() || is_empty_answer(answer);
        let (channel, output) = outputs.into_iter().find(|(_, bytes)| is_answer(bytes)).unzip();
        let output = output.unwrap_or_default();
        let difference = match run.status.success() {
            _ if has_no_file => Ok(Some(format!("got no {}.out", names[0]))),
            true => self.sure_difference(data, &output),
            false => Ok(by_lines(&clean(answer), &output)),
        };
        let (verdict, mut reason) = decide(&run, limits, &output, answer, difference)?;
        if ![Verdict::Ac, Verdict::Ole].contains(&verdict) {
            // On a full disk, a right answer is lost.
            self.runner.check_room(ROOM)?;
        }
        if [Verdict::Wa, Verdict::Re].contains(&verdict)
            && !matches!(channel, Some(Channel::File(_)))
        {
            reason += &files_left(&folder, &names, &run);
        }
        if verdict == Verdict::Re {
            if let Some(complaint) = complaint::of(&run, self.runner) {
                reason += &format!("; it said: {complaint}");
            }
        } else if [Verdict::Wa, Verdict::Tle].contains(&verdict) {
            if let Some(error) = complaint::of_a_thread(&run, self.runner) {
                reason += &format!("; a thread failed: {error}");
            }
        }
        Ok(Grade { verdict, reason, stopped_at: stopped_at(&run, limits), channel, run })
    }

    /// Why `output` is wrong, if it is. An error means that it differs, but may be right.
    fn sure_difference(&self, data: &Data, output: &[u8]) -> Result<Option<String>> {
        let Plan { task, settings, rules, .. } = self.plan;
        let difference = match (self.checker, settings.comparison) {
            (Some(checker), _) => checker.check(&data.input, output, &clean(&data.answer))?,
            (None, way) => way.unwrap_or(Comparison::Lines).difference(&data.answer, output),
        };
        let Some(difference) = difference else { return Ok(None) };
        // It may be the answer, if that was saved in another encoding, such as Windows-1253.
        let is_beyond_ascii = !output.is_ascii() && str::from_utf8(output).is_ok();
        if is_beyond_ascii && str::from_utf8(&decode(&data.answer)).is_err() {
            let doubt = "the test's answer is not UTF-8: save that file again as UTF-8";
            return Err(format!("{difference}; but {doubt}"));
        }
        // Another judge's rules may accept it, unless the user has chosen a way to compare.
        let (Some(rules), None, None) = (rules, settings.comparison, self.checker) else {
            return Ok(Some(difference));
        };
        let own = if self.is_the_only_task { String::new() } else { shell_word(&task.name) + "=" };
        Err(format!(
            "{difference}; but {} may allow that: add --checker {own}PATH, --tolerance {own}1e-6, \
            --relative-tolerance {own}1e-6, or --compare {own}lines or {own}tokens",
            show(rules)
        ))
    }
}

/// What a program's files are called under `Io::Files`: by the names that the command line and
/// `source` give `task`, or else by all of the task's.
pub fn file_names(task: &Task, source: &Path, is_named: bool) -> Vec<String> {
    let spellings = TaskNames::of_named(std::slice::from_ref(task));
    let mut chosen: Vec<&Task> = spellings.in_name(source.file_stem().unwrap_or_default());
    chosen.extend(is_named.then_some(task));
    let mut names: Vec<String> = task.names().into_iter().map(String::from).collect();
    names.retain(|name| chosen.is_empty() || chosen.iter().any(|by| by.name == *name));
    names
}

/// Names the first few files that a program has made in `folder`, where its answer may have gone.
fn files_left(folder: &Path, names: &[&str], run: &FinishedRun) -> String {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> = entries.map(|entry| entry.file_name().into()).collect();
    files.retain(|file| !names.iter().any(|name| *file == Path::new(&format!("{name}.in"))));
    // Python runs from a copy here, with a folder for each of its packages.
    files.retain(|file| languages::of(file).is_none() && !folder.join(file).is_dir());
    files.sort();
    let mut said = String::new();
    for file in files.iter().take(3) {
        said += &match folder.join(file).metadata().map(|details| details.len()) {
            Ok(0) if run.status.success() => format!("; {} is empty (was it closed?)", show(file)),
            Ok(0) => format!("; {} is empty", show(file)),
            _ => format!("; it wrote {}", show(file)),
        };
    }
    said
}
