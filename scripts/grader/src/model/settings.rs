//! How one task is graded: its I/O, its limits and its way to compare.

use crate::run::{Limits, MEGABYTE};
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Enough for a long debugging log.
const DISK_LIMIT: u64 = 128 * MEGABYTE;

/// What the command line has not set is `None`.
#[derive(Clone, Default)]
pub struct Settings {
    pub io: Option<Io>,
    pub seconds: Option<f64>,
    pub megabytes: Option<f64>,
    pub judging: Option<Judging>,
}

/// How a right output is told from a wrong one.
#[derive(Clone)]
pub enum Judging {
    Compare(Comparison),
    /// By the program that has this source.
    Checker(PathBuf),
}

/// `judge::difference` carries it out.
#[derive(Clone, Copy)]
pub enum Comparison {
    Lines,
    Tokens(Option<Tolerance>),
}

#[derive(Clone, Copy)]
pub enum Tolerance {
    /// The largest difference.
    Absolute(f64),
    /// The same, or that part of the answer if it is more.
    Relative(f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Io {
    Auto,
    Stdio,
    Files,
}

impl Io {
    /// Sources test `CONTEST` to turn the task's files on, and `ONLINE_JUDGE` to turn files off.
    pub fn defines(self) -> &'static [&'static str] {
        match self {
            Io::Auto => &["CONTEST", "ONLINE_JUDGE"],
            Io::Stdio => &["ONLINE_JUDGE"],
            Io::Files => &["CONTEST"],
        }
    }
}

impl Settings {
    pub fn io(&self) -> Io {
        self.io.unwrap_or(Io::Auto)
    }

    pub fn checker(&self) -> Option<&Path> {
        match &self.judging {
            Some(Judging::Checker(source)) => Some(source),
            _ => None,
        }
    }

    pub fn limits(&self) -> Limits {
        let time = Duration::from_secs_f64(self.seconds.unwrap_or(1.0));
        let memory = (self.megabytes.unwrap_or(64.0) * MEGABYTE as f64) as u64;
        // Each new thread reserves as much as the stack's limit, so that cannot be vast.
        let stack = memory.clamp(Limits::LOOSE.stack, Limits::LOOSE.memory);
        Limits { time, memory, stack, disk: DISK_LIMIT, ..Limits::LOOSE }
    }
}
