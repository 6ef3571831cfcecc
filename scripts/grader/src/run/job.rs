//! What to run, under which limits, and how it went.

use super::system;
use std::ffi::OsString;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

pub const MEGABYTE: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub struct Limits {
    /// The most processor time.
    pub time: Duration,
    pub memory: u64,
    pub stack: u64,
    /// The most bytes in one file anywhere, and in all the files of the run's own folders.
    pub disk: u64,
    /// No more of an output is read.
    pub output: u64,
}

impl Limits {
    /// The limits for compilers and benchmarks, which need stopping only if they run wild.
    pub const LOOSE: Limits = Limits {
        time: Duration::from_secs(120),
        memory: 4096 * MEGABYTE,
        stack: 8 * MEGABYTE,
        disk: 1024 * MEGABYTE,
        output: MEGABYTE,
    };

    /// How long a program may sleep or wait. Waiting for a processor does not count.
    pub fn idle(self) -> Duration {
        2 * self.time + Duration::from_secs(1)
    }
}

/// What to run.
#[derive(Clone)]
pub struct Job {
    pub command: Vec<OsString>,
    /// The variables that it needs, beside those that every job gets.
    pub environment: Vec<(&'static str, OsString)>,
    pub limits: Limits,
}

impl Job {
    /// A job with loose limits.
    pub fn of(command: Vec<OsString>) -> Job {
        Job { command, environment: Vec::new(), limits: Limits::LOOSE }
    }
}

pub struct FinishedRun {
    pub status: ExitStatus,
    /// Processor time, with that of its children.
    pub time: Duration,
    pub clock: Duration,
    pub idle: Duration,
    /// Peak resident bytes.
    pub memory: u64,
    /// The most bytes that it had written at once.
    pub disk: u64,
    pub stdout: Vec<u8>,
    /// The middle of this is left out, if it is long.
    pub stderr: Vec<u8>,
}

impl FinishedRun {
    /// Whether it was killed, as it is for passing a limit.
    pub fn was_stopped(&self) -> bool {
        self.status.signal() == Some(system::SIGKILL)
    }
}
