//! Runs commands under a warden, in a temporary folder that goes when the runner does.

use crate::{cannot, system, Result};
use std::ffi::OsStr;
use std::fs::{self, DirBuilder};
use std::io::{ErrorKind, Read};
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{self, Command, ExitStatus, Stdio};
use std::time::Duration;

pub const MEGABYTE: u64 = 1 << 20;
/// How much is kept of each end of standard error.
const KEPT: usize = 4096;

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory: u64,
    /// The most bytes in any one file, standard output included.
    pub file: u64,
}

impl Limits {
    /// For compilers and benchmarks, which need stopping only if they run wild.
    pub const LOOSE: Limits =
        Limits { time: Duration::from_secs(120), memory: 4096 * MEGABYTE, file: 1024 * MEGABYTE };
}

/// What a command gets on standard input.
#[derive(Clone, Copy)]
pub enum Feed<'a> {
    Nothing,
    File(&'a Path),
    Pipe(&'a Path),
}

pub struct Run {
    pub status: ExitStatus,
    pub time: Duration,
    /// Peak resident bytes.
    pub memory: u64,
    pub stdout: Vec<u8>,
    /// With the middle left out, if it is long.
    pub stderr: String,
}

pub struct Runner {
    warden: PathBuf,
    scratch: PathBuf,
}

impl Runner {
    /// `warden` is the grader's executable.
    pub fn new(warden: PathBuf) -> Result<Runner> {
        let temp = std::env::temp_dir();
        let temp = temp.canonicalize().map_err(cannot("use the temporary folder", &temp))?;
        let mut attempt = 0;
        loop {
            let scratch = temp.join(format!("pdp-grader-{}-{attempt}", process::id()));
            match DirBuilder::new().mode(0o700).create(&scratch) {
                Ok(()) => return Ok(Runner { warden, scratch }),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => attempt += 1,
                Err(error) => return Err(cannot("create", &scratch)(error)),
            }
        }
    }

    /// A place for a temporary file.
    pub fn path(&self, name: &str) -> PathBuf {
        self.scratch.join(name)
    }

    /// An empty folder for a command to run in. It replaces the one before.
    pub fn fresh_folder(&self) -> Result<PathBuf> {
        self.emptied("work")
    }

    fn emptied(&self, name: &str) -> Result<PathBuf> {
        let folder = self.path(name);
        remove(&folder);
        fs::create_dir(&folder).map_err(cannot("create", &folder))?;
        Ok(folder)
    }

    /// Runs `command` in `folder`. Nothing that it started is left when this returns.
    pub fn run(
        &self,
        command: &[&OsStr],
        folder: &Path,
        feed: Feed,
        limits: Limits,
    ) -> Result<Run> {
        let (kind, input) = match feed {
            Feed::Nothing => ("file", Path::new("/dev/null")),
            Feed::File(path) => ("file", path),
            Feed::Pipe(path) => ("pipe", path),
        };
        let (output, temp) = (self.path("stdout"), self.emptied("tmp")?);
        let mut warden = Command::new(&self.warden)
            .arg("warden")
            .args(
                [limits.time.as_micros() as u64, limits.memory, limits.file].map(|n| n.to_string()),
            )
            .args([kind.as_ref(), input, &output])
            .args(command)
            .current_dir(folder)
            .env("TMPDIR", temp)
            // A backtrace would push the cause of a panic out of sight.
            .env_remove("RUST_BACKTRACE")
            // Out of our group, it outlives a signal that kills all of that.
            .process_group(0)
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .map_err(cannot("start", &self.warden))?;
        system::forward_interrupts(Some(warden.id()));
        let stderr = warden.stderr.take().map(both_ends).unwrap_or_default();
        system::forward_interrupts(None);
        let report = warden.wait_with_output().map_err(cannot("wait for", &self.warden))?.stdout;
        if system::interrupt().is_some() {
            return Err("interrupted".into());
        }
        let report = String::from_utf8_lossy(&report);
        let numbers: Vec<u64> = report.split_whitespace().flat_map(str::parse).collect();
        let [status, micros, memory] = numbers[..] else {
            return Err(stderr.trim().trim_start_matches("warden: ").to_string());
        };
        let (status, time) = (ExitStatus::from_raw(status as i32), Duration::from_micros(micros));
        Ok(Run { status, time, memory, stdout: crate::read(&output)?, stderr })
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        remove(&self.scratch);
    }
}

/// Removes `path` and all below it, whatever modes a program has left there. It follows no link.
fn remove(path: &Path) {
    if path.symlink_metadata().is_ok_and(|details| details.is_dir()) {
        let _ = fs::set_permissions(path, fs::Permissions::from_mode(0o700));
        for entry in fs::read_dir(path).into_iter().flatten().flatten() {
            remove(&entry.path());
        }
        let _ = fs::remove_dir_all(path);
    } else {
        let _ = fs::remove_file(path);
    }
}

/// Drains `stream`, and returns its start and its end.
fn both_ends(mut stream: impl Read) -> String {
    let (mut kept, mut cut) = (Vec::new(), false);
    while let Ok(1..) = stream.by_ref().take(1 << 16).read_to_end(&mut kept) {
        if kept.len() > 2 * KEPT {
            kept.drain(KEPT..kept.len() - KEPT);
            cut = true;
        }
    }
    if cut {
        kept.splice(KEPT..KEPT, *b"\n...\n");
    }
    String::from_utf8_lossy(&kept).into_owned()
}
