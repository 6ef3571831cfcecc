//! What the grader and a warden say to each other. Times travel as microseconds.

use super::Limits;
use crate::Result;
use std::ffi::OsString;
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::ExitStatus;
use std::time::Duration;

/// What a warden is to run. It comes as the warden's arguments.
pub struct Order {
    /// The limit on output is the grader's own affair, and is not sent.
    pub limits: Limits,
    pub input: PathBuf,
    pub output: PathBuf,
    /// The program, and then its arguments.
    pub command: Vec<OsString>,
}

/// How the program ended, as `FinishedRun` explains. The warden prints it as one line.
pub struct Usage {
    pub status: ExitStatus,
    pub time: Duration,
    pub clock: Duration,
    pub idle: Duration,
    pub memory: u64,
    pub disk: u64,
}

impl Order {
    pub fn to_arguments(&self) -> Vec<OsString> {
        let Limits { time, memory, stack, disk, .. } = self.limits;
        let mut arguments: Vec<OsString> = Vec::new();
        for limit in [time.as_micros() as u64, memory, stack, disk] {
            arguments.push(limit.to_string().into());
        }
        arguments.push(self.input.clone().into());
        arguments.push(self.output.clone().into());
        arguments.extend_from_slice(&self.command);
        arguments
    }

    pub fn from_arguments(arguments: &[OsString]) -> Result<Order> {
        let [time, memory, stack, disk, input, output, program, rest @ ..] = arguments else {
            return Err("too few arguments".into());
        };
        let number = |text: &OsString| text.to_string_lossy().parse().map_err(|_| "bad limit");
        let limits = Limits {
            time: Duration::from_micros(number(time)?),
            memory: number(memory)?,
            stack: number(stack)?,
            disk: number(disk)?,
            ..Limits::LOOSE
        };
        let mut command: Vec<OsString> = vec![program.clone()];
        command.extend_from_slice(rest);
        Ok(Order { limits, input: input.into(), output: output.into(), command })
    }
}

impl Usage {
    pub fn to_line(&self) -> String {
        let Usage { status, time, clock, idle, memory, disk } = self;
        let [time, clock, idle] = [time, clock, idle].map(Duration::as_micros);
        format!("{} {time} {clock} {idle} {memory} {disk}", status.into_raw())
    }

    pub fn from_line(line: &str) -> Option<Usage> {
        let numbers: Vec<u64> = line.split_whitespace().flat_map(str::parse).collect();
        let [status, time, clock, idle, memory, disk] = numbers[..] else { return None };
        let [time, clock, idle] = [time, clock, idle].map(Duration::from_micros);
        Some(Usage { status: ExitStatus::from_raw(status as i32), time, clock, idle, memory, disk })
    }
}
