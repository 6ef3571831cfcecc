//! What a run has earned.

use super::complaint::{as_a_reason, ran_out_of_memory};
use super::referee::Ruling;
use crate::basics::text::tokens;
use crate::model::verdict::Verdict;
use crate::run::system::SIGXFSZ;
use crate::run::{FinishedRun, Limits, MEGABYTE};
use crate::Result;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

/// How long an output may be.
pub struct Room {
    /// One of this many bytes is a runaway's.
    pub most: u64,
    /// A loop that flushes each line may run out of time first. It is a runaway from here on.
    if_late: u64,
    /// What is then surely true of it.
    reason_if_late: &'static str,
}

const TOO_LONG: &str = "its answer is far too long";

impl Room {
    /// A right output is as long as `answer`, with generous spacing. Under a checker it may be any
    /// other, and far longer.
    pub fn for_a_test(answer: &[u8], has_a_checker: bool) -> Room {
        let spaced = 4 * answer.len() as u64;
        let (usual, reason_if_late) = if has_a_checker {
            (64 * MEGABYTE, "time ran out, and its answer was far longer than the test's")
        } else {
            (MEGABYTE, TOO_LONG)
        };
        Room { most: spaced.max(usual), if_late: spaced.max(usual / 32), reason_if_late }
    }
}

pub struct Decision {
    pub verdict: Verdict,
    /// It holds no measurement, so that the same attempts always give the same sheet of marks.
    pub reason: String,
}

/// A broken limit explains a crash, and a crash explains wrong output. So an unsure `ruling` is an
/// error only if all else is well.
pub fn decide(
    run: &FinishedRun,
    limits: Limits,
    output: &[u8],
    room: &Room,
    ruling: Ruling,
) -> Result<Decision> {
    let earns = |verdict: Verdict, reason: String| Ok(Decision { verdict, reason });
    let slow = run.time > limits.time;
    let asleep = run.idle > limits.idle();
    let is_right = ruling == Ruling::Right;
    let failed = !run.status.success() || !is_right;
    let crashed = !run.status.success() && !run.was_stopped();
    let length = output.len() as u64;
    if length >= room.most {
        earns(Verdict::Ole, TOO_LONG.into())
    } else if (slow || asleep) && failed && length >= room.if_late {
        earns(Verdict::Ole, room.reason_if_late.into())
    } else if run.disk >= limits.disk || run.status.signal() == Some(SIGXFSZ) {
        earns(Verdict::Ole, format!("its files reached {} MB", limits.disk / MEGABYTE))
    } else if run.memory > limits.memory {
        earns(Verdict::Mle, format!("the limit is {}", megabytes(limits.memory)))
    } else if failed && ran_out_of_memory(&run.stderr, crashed) {
        earns(Verdict::Mle, "it ran out of memory".into())
    } else if slow {
        earns(Verdict::Tle, format!("the limit is {} s", limits.time.as_secs_f64()))
    } else if asleep {
        earns(
            Verdict::Tle,
            format!("it slept or waited for over {} s", limits.idle().as_secs_f64()),
        )
    } else if !run.status.success() {
        let mut reason = how_it_ended(run.status);
        // A crash before any output only happens to match an empty answer.
        if is_right && tokens(output).next().is_some() {
            reason += "; its answer was right, but it must exit with 0";
        }
        earns(Verdict::Re, reason)
    } else {
        match ruling {
            Ruling::Right => earns(Verdict::Ac, String::new()),
            Ruling::Wrong(difference) => earns(Verdict::Wa, difference),
            Ruling::Unsure(doubt) => Err(doubt),
        }
    }
}

fn how_it_ended(status: ExitStatus) -> String {
    match status.signal() {
        // The standard library knows its name, as in `signal: 8 (SIGFPE)`.
        Some(signal) => as_a_reason(&ExitStatus::from_raw(signal).to_string().replace(':', "")),
        None => format!("exit code {}", status.code().unwrap_or_default()),
    }
}

/// What a program had used when it was stopped for its memory or its time. It may need much more.
pub fn stopped_at(run: &FinishedRun, limits: Limits) -> Option<String> {
    if !run.was_stopped() {
        None
    } else if run.memory > limits.memory {
        Some(megabytes(run.memory))
    } else if run.time > limits.time {
        Some(format!("{:.3} s", run.time.as_secs_f64()))
    } else {
        None
    }
}

fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / MEGABYTE as f64)
}
