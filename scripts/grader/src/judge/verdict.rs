//! What a run has earned.

use crate::build::languages::ran_out_of_memory;
use crate::run::system::{signal_name, SIGXFSZ};
use crate::run::{Limits, Run, MEGABYTE};
use crate::Result;
use std::os::unix::process::ExitStatusExt;

/// A loop that flushes each line may run out of time first. Past this much, it is a runaway too.
const FLOOD: u64 = MEGABYTE / 32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Ac,
    Wa,
    Re,
    Tle,
    Mle,
    Ole,
    Ce,
}

/// How long a right output may be, with generous spacing.
pub fn room_for(answer: &[u8]) -> u64 {
    4 * answer.len() as u64
}

/// The verdict and its reason. A broken limit explains a crash, and a crash explains wrong output.
/// So a `difference` that could not be told matters only if all else is well.
pub fn decide(
    run: &Run,
    limits: Limits,
    output: &[u8],
    answer: &[u8],
    difference: Result<Option<String>>,
) -> Result<(Verdict, String)> {
    let written = output.len() as u64;
    let (slow, asleep) = (run.time > limits.time, run.idle > limits.idle());
    let is_right = difference == Ok(None);
    let failed = !run.status.success() || !is_right;
    let stopped = run.was_stopped();
    let crashed = !run.status.success() && !stopped;
    let megabytes = |bytes: u64| format!("{:.1} MB", bytes as f64 / MEGABYTE as f64);
    // What a stopped program had used is not what it needs.
    let over = |used: String, limit: String| match stopped {
        true => format!("stopped at {used}; the limit is {limit}"),
        false => format!("the limit is {limit}"),
    };
    Ok(if written >= limits.output || (slow || asleep) && written > FLOOD.max(room_for(answer)) {
        (Verdict::Ole, format!("its answer ran to {} KB or more", written >> 10))
    } else if run.disk >= limits.disk || run.status.signal() == Some(SIGXFSZ) {
        (Verdict::Ole, format!("its files reached {} MB", limits.disk / MEGABYTE))
    } else if run.memory > limits.memory {
        (Verdict::Mle, over(megabytes(run.memory), megabytes(limits.memory)))
    } else if failed && ran_out_of_memory(&run.stderr, crashed) {
        (Verdict::Mle, "it ran out of memory".into())
    } else if slow {
        let (used, limit) = (run.time.as_secs_f64(), limits.time.as_secs_f64());
        (Verdict::Tle, over(format!("{used:.3} s"), format!("{limit} s")))
    } else if asleep {
        (Verdict::Tle, format!("it slept or waited for over {} s", limits.idle().as_secs_f64()))
    } else if !run.status.success() {
        let mut reason = match run.status.signal() {
            Some(signal) => format!("signal {signal} ({})", signal_name(signal)),
            None => format!("exit code {}", run.status.code().unwrap_or_default()),
        };
        if is_right {
            reason += "; its answer was right, but it must exit with 0";
        }
        (Verdict::Re, reason)
    } else if let Some(difference) = difference? {
        (Verdict::Wa, difference)
    } else {
        (Verdict::Ac, String::new())
    })
}
