//! Runs commands under a warden, in a temporary folder that goes when the runner does.

pub mod processes;
pub mod system;
pub mod warden;

use crate::basics::files::cannot;
use crate::basics::text::show;
use crate::Result;
use std::ffi::OsString;
use std::fs::{self, DirBuilder, File};
use std::io::Read;
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{self, Command, ExitStatus, Stdio};
use std::time::{Duration, SystemTime};

pub const MEGABYTE: u64 = 1 << 20;
/// The path of an empty input.
pub const NOTHING: &str = "/dev/null";
/// Where a program runs. The two folders above it stand for those above a Python source.
pub const WORK: &str = "run/above/work";
/// How much is kept of each end of standard error.
const KEPT: usize = 4096;
/// UTF-8 with a decimal point, under the name that the system has without installing any.
const LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };
/// These would change a runtime's limits or language, or push the cause of a crash out of sight.
/// So would Python's own, whose names all begin alike.
const UNSET: [&str; 8] = [
    "FORCE_COLOR",
    "LANGUAGE",
    "_JAVA_OPTIONS",
    "JAVA_TOOL_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "JDK_JAVAC_OPTIONS",
    "RUST_MIN_STACK",
    "RUST_BACKTRACE",
];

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

pub struct Runner {
    warden: PathBuf,
    scratch: PathBuf,
}

impl Runner {
    /// `warden` is the grader's executable.
    pub fn new(warden: PathBuf) -> Result<Runner> {
        let temp = std::env::temp_dir();
        let temp = temp.canonicalize().map_err(cannot("use the temporary folder", &temp))?;
        let scratch = temp.join(format!("pdp-grader-{}-{}", process::id(), fresh_number()));
        DirBuilder::new().mode(0o700).create(&scratch).map_err(cannot("create", &scratch))?;
        Ok(Runner { warden, scratch })
    }

    /// A place for a temporary file.
    pub fn path(&self, name: &str) -> PathBuf {
        self.scratch.join(name)
    }

    /// An empty folder for a command to run in. It replaces the one before, with the folders above
    /// it, where a Python helper that lies above its attempt is copied.
    pub fn fresh_folder(&self) -> Result<PathBuf> {
        remove(&self.path("run"));
        self.emptied(WORK)
    }

    /// An empty temporary folder. It replaces the one before of that name.
    pub fn emptied(&self, name: &str) -> Result<PathBuf> {
        let folder = self.path(name);
        remove(&folder);
        fs::create_dir_all(&folder).map_err(cannot("create", &folder))?;
        Ok(folder)
    }

    /// `text` without the temporary folders in its paths, as those differ from run to run.
    pub fn without_temporary_paths(&self, text: &str) -> String {
        let scratch = show(&self.scratch);
        text.replace(&format!("{scratch}/{WORK}/"), "").replace(&format!("{scratch}/"), "")
    }

    /// Fails unless the temporary disk can take `bytes` more.
    pub fn check_room(&self, bytes: u64) -> Result<()> {
        let probe = self.path("room");
        let written = fs::write(&probe, vec![0; bytes as usize]);
        remove(&probe);
        written.map_err(|error| format!("the temporary disk is full (set TMPDIR): {error}"))
    }

    /// Runs `job` in `folder`, on the file `input`. Nothing that it started is left after.
    pub fn run(&self, job: &Job, folder: &Path, input: &Path) -> Result<FinishedRun> {
        let (output, temp) = (self.path("run/stdout"), self.emptied("run/tmp")?);
        remove(&output);
        let Limits { time, memory, stack, disk, .. } = job.limits;
        let mut warden = Command::new(&self.warden);
        for (variable, _) in std::env::vars_os() {
            let name = variable.to_string_lossy();
            if UNSET.contains(&&*name) || name.starts_with("PYTHON") && name != "PYTHON" {
                warden.env_remove(&variable);
            }
        }
        let mut warden = warden
            .arg("warden")
            .args([time.as_micros() as u64, memory, stack, disk].map(|limit| limit.to_string()))
            .args([input, &output])
            .args(&job.command)
            .current_dir(folder)
            .env("TMPDIR", temp)
            .envs(["LC_ALL", "LANG"].map(|variable| (variable, LOCALE)))
            // Or PyPy's use of memory would grow with the processor's cache.
            .env("PYPY_GC_NURSERY", "4MB")
            // Or the order of a set of strings, and so a mark, would change from run to run.
            .env("PYTHONHASHSEED", "0")
            .envs(job.environment.clone())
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
        system::go_on()?;
        let report = String::from_utf8_lossy(&report);
        let numbers: Vec<u64> = report.split_whitespace().flat_map(str::parse).collect();
        let [status, time, clock, idle, memory, disk] = numbers[..] else {
            return Err(String::from_utf8_lossy(&stderr).trim().into());
        };
        let [time, clock, idle] = [time, clock, idle].map(Duration::from_micros);
        let status = ExitStatus::from_raw(status as i32);
        let stdout = read_output(&output, job.limits).unwrap_or_default();
        Ok(FinishedRun { status, time, clock, idle, memory, disk, stdout, stderr })
    }
}

/// A number that differs from run to run, and is short enough to type.
pub fn fresh_number() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() as u64 % 1_000_000)
}

/// The start of a file that a program has left. A pipe or a device might never end, and is not read.
pub fn read_output(path: &Path, limits: Limits) -> Option<Vec<u8>> {
    let (file, mut bytes) = (path.is_file().then(|| File::open(path))?.ok()?, Vec::new());
    file.take(limits.output).read_to_end(&mut bytes).ok().map(|_| bytes)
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
fn both_ends(mut stream: impl Read) -> Vec<u8> {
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
    kept
}
