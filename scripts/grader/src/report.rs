//! What the judge prints.

use crate::contestant::{Grade, Way};
use crate::runner::MEGABYTE;
use crate::tasks::Task;
use crate::text::{quote, tokens, QUOTED_BYTES};
use crate::verdict::Verdict;
use crate::{say, Result};
use std::io::IsTerminal;
use std::time::Duration;
use std::{env, fmt};

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let plain = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        if plain || !std::io::stdout().is_terminal() {
            return out.pad(&letters(*self));
        }
        out.write_str(if *self == Verdict::Ac { "\x1b[32m" } else { "\x1b[1;31m" })?;
        out.pad(&letters(*self))?;
        out.write_str("\x1b[0m")
    }
}

fn letters(verdict: Verdict) -> String {
    format!("{verdict:?}").to_uppercase()
}

/// The verdict, the processor time, the peak memory and the reason.
impl fmt::Display for Grade {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (seconds, megabytes) =
            (self.run.time.as_secs_f64(), self.run.memory as f64 / MEGABYTE as f64);
        let line =
            format!("{:3} {seconds:7.3} s {megabytes:6.1} MB  {}", self.verdict, self.reason);
        out.write_str(line.trim_end())
    }
}

/// Shows what a failure left on standard error, and its input if that is small or else `elsewhere`.
pub fn explain(grade: &Grade, input: &[u8], elsewhere: &str) -> Result<()> {
    if input.len() <= QUOTED_BYTES {
        say(format!("  input:{}", quote(input, usize::MAX)))?;
    } else {
        say(format!("  the input has {} bytes; {elsewhere}", input.len()))?;
    }
    match quote(&grade.run.stderr, 10) {
        end if end.is_empty() => Ok(()),
        end => say(format!("  the end of standard error:{end}")),
    }
}

/// How one attempt has fared.
#[derive(Default)]
pub struct Tally {
    /// How many cases it was to take.
    pub total: usize,
    verdicts: Vec<Verdict>,
    ways: Vec<Way>,
    slowest: Option<Duration>,
    pub first_failure: Option<String>,
    /// The points earned, and those possible.
    score: Option<(u32, u32)>,
}

impl Tally {
    pub fn of(total: usize) -> Tally {
        Tally { total, ..Tally::default() }
    }

    /// For an attempt that ran no case.
    pub fn stopped(total: usize, why: &str) -> Tally {
        Tally { first_failure: Some(why.into()), ..Tally::of(total) }
    }

    pub fn add(&mut self, case: &str, grade: &Grade) {
        self.verdicts.push(grade.verdict);
        self.ways.extend(grade.way.filter(|way| !self.ways.contains(way)));
        self.slowest = self.slowest.max(Some(grade.run.time));
        if grade.verdict != Verdict::Ac {
            self.first_failure.get_or_insert(format!("{} on {case}", letters(grade.verdict)));
        }
    }

    fn count(&self, verdict: Verdict) -> usize {
        self.verdicts.iter().filter(|&&other| other == verdict).count()
    }

    /// Scores the subtasks, given each case's `header`, and returns a line for each. A case counts
    /// in every subtask that it fits, and a subtask earns its points if all its cases pass.
    pub fn score(&mut self, task: &Task, headers: &[[i64; 2]]) -> Vec<String> {
        let mut lines = Vec::new();
        for group in task.groups {
            let members =
                (0..headers.len()).filter(|&i| (group.holds)(headers[i][0], headers[i][1]));
            let passed =
                members.clone().filter(|&i| self.verdicts.get(i) == Some(&Verdict::Ac)).count();
            let (name, points, total) = (group.name, group.points, members.count());
            if total > 0 {
                let won = if passed == total { points } else { 0 };
                let (earned, possible) = self.score.unwrap_or_default();
                self.score = Some((earned + won, possible + points));
                lines.push(format!(
                    "  group {name:21} {passed}/{total} passed, {won}/{points} points"
                ));
            }
        }
        lines.extend(self.score.map(|(earned, possible)| format!("  score {earned}/{possible}")));
        lines
    }

    pub fn summary(&self, name: &str) -> String {
        let mut line =
            format!("{name}: {}/{} {}", self.count(Verdict::Ac), self.total, Verdict::Ac);
        for verdict in [Verdict::Wa, Verdict::Re, Verdict::Tle, Verdict::Mle, Verdict::Ole] {
            if self.count(verdict) > 0 {
                line += &format!(", {} {verdict}", self.count(verdict));
            }
        }
        let ways = self.ways.iter().map(|way| match way {
            Way::Stdout => "on standard output".into(),
            Way::File(name) => format!("in {name}.out"),
        });
        match &ways.collect::<Vec<String>>()[..] {
            [] => line + " (no answer)",
            [way] => format!("{line} (answered {way})"),
            ways => {
                format!("{line} (answered {}, but a real judge takes only one)", ways.join(" and "))
            }
        }
    }
}

/// An input's N and K. One that cannot be read counts as very large.
pub fn header(input: &[u8]) -> [i64; 2] {
    let tokens = tokens(&input[..input.len().min(256)]);
    [0, 1].map(|i| tokens.get(i).and_then(|token| token.parse().ok()).unwrap_or(i64::MAX))
}

/// Prints a row for each attempt.
pub fn class_table(tallies: &[(String, Tally)]) -> Result<()> {
    let mut rows =
        vec![["attempt", "passed", "score", "first failure", "slowest"].map(String::from)];
    for (name, tally) in tallies {
        let cells = [
            Some(name.clone()),
            Some(format!("{}/{}", tally.count(Verdict::Ac), tally.total)),
            tally.score.map(|(earned, possible)| format!("{earned}/{possible}")),
            tally.first_failure.clone(),
            tally.slowest.map(|time| format!("{:.3} s", time.as_secs_f64())),
        ];
        rows.push(cells.map(|cell| cell.unwrap_or("-".into())));
    }
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    for row in &rows {
        let cells: Vec<String> =
            row.iter().enumerate().map(|(i, cell)| format!("{cell:0$}", width(i))).collect();
        say(cells.join("  ").trim_end())?;
    }
    Ok(())
}
