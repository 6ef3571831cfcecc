//! What a run has earned.

use super::compare::difference;
use crate::build::languages::says_out_of_memory;
use crate::run::{Limits, Run, MEGABYTE};
use std::os::unix::process::ExitStatusExt;

/// A loop that flushes each line may run out of time first. Past this much, it is a runaway too.
const FLOOD: u64 = MEGABYTE / 32;
/// The signal for a file that has reached its limit.
const SIGXFSZ: i32 = 25;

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
pub fn decide(run: &Run, limits: Limits, output: &[u8], answer: &[u8]) -> (Verdict, String) {
    let written = output.len() as u64;
    let (slow, asleep) = (run.time > limits.time, run.idle > limits.idle());
    let difference = difference(answer, output);
    let failed = !run.status.success() || difference.is_some();
    if written >= limits.output || (slow || asleep) && written > FLOOD.max(room_for(answer)) {
        (Verdict::Ole, format!("its answer ran to {} KB or more", written >> 10))
    } else if run.disk >= limits.disk || run.status.signal() == Some(SIGXFSZ) {
        (Verdict::Ole, format!("its files reached {} MB", limits.disk / MEGABYTE))
    } else if run.memory > limits.memory {
        (Verdict::Mle, format!("the limit is {:.1} MB", limits.memory as f64 / MEGABYTE as f64))
    } else if failed && says_out_of_memory(&run.stderr) {
        (Verdict::Mle, "it ran out of memory".into())
    } else if slow {
        (Verdict::Tle, format!("the limit is {} s", limits.time.as_secs_f64()))
    } else if asleep {
        (Verdict::Tle, format!("it slept or waited for over {} s", limits.idle().as_secs_f64()))
    } else if !run.status.success() {
        let mut reason = match run.status.code() {
            Some(code) => format!("exit code {code}"),
            None => run.status.to_string().replace(':', ""),
        };
        if difference.is_none() {
            reason += "; its answer was right, but it must exit with 0";
        }
        (Verdict::Re, reason)
    } else if let Some(difference) = difference {
        (Verdict::Wa, difference)
    } else {
        (Verdict::Ac, String::new())
    }
}
