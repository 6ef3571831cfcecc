//! What a run has earned.

use crate::build::languages::says_out_of_memory;
use crate::run::{Limits, Run, MEGABYTE, OUTPUT_LIMIT};
use crate::text::{excerpt, tokens};
use std::os::unix::process::ExitStatusExt;

/// A loop that flushes each line may run out of time first. Past this much, it is a runaway too.
const FLOOD: u64 = OUTPUT_LIMIT / 32;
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

/// The verdict and its reason. `output` is what the program answered, or the name of the file that
/// it failed to write. A broken limit explains a crash, and a crash explains wrong output.
pub fn decide(
    run: &Run,
    limits: Limits,
    output: Result<&[u8], &str>,
    answer: &[u8],
) -> (Verdict, String) {
    let written = output.map_or(0, <[u8]>::len) as u64;
    let (slow, asleep) = (run.time > limits.time, run.idle > limits.idle());
    let (expected, actual) = (tokens(answer), tokens(output.unwrap_or_default()));
    let failed = !run.status.success() || expected != actual;
    if written >= OUTPUT_LIMIT || (slow || asleep) && written > FLOOD {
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
    } else if let Some(code @ 1..) = run.status.code() {
        (Verdict::Re, format!("exit code {code}"))
    } else if !run.status.success() {
        (Verdict::Re, run.status.to_string().replace(':', ""))
    } else if failed {
        let got = output.map_or_else(|file| format!("no {file}"), |_| excerpt(&actual));
        (Verdict::Wa, format!("expected {}, got {got}", excerpt(&expected)))
    } else {
        (Verdict::Ac, String::new())
    }
}
