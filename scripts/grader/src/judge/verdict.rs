//! What a run has earned.

use super::complaint::{as_a_reason, ran_out_of_memory};
use crate::basics::text::tokens;
use crate::model::verdict::Verdict;
use crate::run::system::SIGXFSZ;
use crate::run::{FinishedRun, Limits, MEGABYTE};
use crate::Result;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

/// A loop that flushes each line may run out of time first. Past this much, it is a runaway too.
const FLOOD: u64 = MEGABYTE / 32;

/// How long a right output may be, with generous spacing.
pub fn room_for(answer: &[u8]) -> u64 {
    4 * answer.len() as u64
}

/// The verdict and its reason. A broken limit explains a crash, and a crash explains wrong output.
/// So a `difference` that could not be told matters only if all else is well.
///
/// A reason holds no measurement, so that the same attempts always give the same sheet of marks.
pub fn decide(
    run: &FinishedRun,
    limits: Limits,
    output: &[u8],
    answer: &[u8],
    difference: Result<Option<String>>,
) -> Result<(Verdict, String)> {
    let written = output.len() as u64;
    let (slow, asleep) = (run.time > limits.time, run.idle > limits.idle());
    let is_right = difference == Ok(None);
    let failed = !run.status.success() || !is_right;
    let crashed = !run.status.success() && !run.was_stopped();
    let flood = if slow || asleep { FLOOD.max(room_for(answer)) } else { limits.output };
    Ok(if written >= flood {
        (Verdict::Ole, "its answer is far too long".into())
    } else if run.disk >= limits.disk || run.status.signal() == Some(SIGXFSZ) {
        (Verdict::Ole, format!("its files reached {} MB", limits.disk / MEGABYTE))
    } else if run.memory > limits.memory {
        (Verdict::Mle, format!("the limit is {}", megabytes(limits.memory)))
    } else if failed && ran_out_of_memory(&run.stderr, crashed) {
        (Verdict::Mle, "it ran out of memory".into())
    } else if slow {
        (Verdict::Tle, format!("the limit is {} s", limits.time.as_secs_f64()))
    } else if asleep {
        (Verdict::Tle, format!("it slept or waited for over {} s", limits.idle().as_secs_f64()))
    } else if !run.status.success() {
        let mut reason = match run.status.signal() {
            // The standard library knows its name, as in `signal: 8 (SIGFPE)`.
            Some(signal) => as_a_reason(&ExitStatus::from_raw(signal).to_string().replace(':', "")),
            None => format!("exit code {}", run.status.code().unwrap_or_default()),
        };
        // A crash before any output only happens to match an empty answer.
        if is_right && tokens(output).next().is_some() {
            reason += "; its answer was right, but it must exit with 0";
        }
        (Verdict::Re, reason)
    } else if let Some(difference) = difference? {
        (Verdict::Wa, difference)
    } else {
        (Verdict::Ac, String::new())
    })
}

/// What a program had used when it was stopped for its memory or its time. It may need much more.
pub fn stopped_at(run: &FinishedRun, limits: Limits) -> Option<String> {
    if !run.was_stopped() {
        None
    } else if run.memory > limits.memory {
        Some(megabytes(run.memory))
    } else {
        (run.time > limits.time).then(|| format!("{:.3} s", run.time.as_secs_f64()))
    }
}

fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / MEGABYTE as f64)
}
