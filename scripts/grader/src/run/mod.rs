//! Runs commands under a warden, in a temporary folder that goes when the runner does.

mod job;
mod message;
pub mod processes;
pub mod system;
pub mod warden;

pub use self::job::{FinishedRun, Job, Limits, MEGABYTE};

use self::message::{Order, Usage};
use crate::basics::files::cannot;
use crate::basics::text::show;
use crate::Result;
use std::fs::{self, DirBuilder, File};
use std::io::Read;
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};
use std::time::SystemTime;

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
        let temp = self.emptied("run/tmp")?;
        let output = self.path("run/stdout");
        remove(&output);
        let command = job.command.clone();
        let order = Order { limits: job.limits, input: input.into(), output, command };
        let mut warden = Command::new(&self.warden);
        warden.arg("warden").args(order.to_arguments()).current_dir(folder);
        set_environment(&mut warden, job, &temp);
        // Out of our group, it outlives a signal that kills all of that.
        warden.process_group(0).stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut warden = warden.spawn().map_err(cannot("start", &self.warden))?;

        system::forward_interrupts(Some(warden.id()));
        let stderr = warden.stderr.take().map(both_ends).unwrap_or_default();
        system::forward_interrupts(None);
        let report = warden.wait_with_output().map_err(cannot("wait for", &self.warden))?.stdout;
        system::go_on()?;

        let Some(usage) = Usage::from_line(&String::from_utf8_lossy(&report)) else {
            return Err(String::from_utf8_lossy(&stderr).trim().into());
        };
        let Usage { status, time, clock, idle, memory, disk } = usage;
        let stdout = read_output(&order.output, job.limits).unwrap_or_default();
        Ok(FinishedRun { status, time, clock, idle, memory, disk, stdout, stderr })
    }
}

/// Gives `job` the same surroundings on every machine.
fn set_environment(warden: &mut Command, job: &Job, temp: &Path) {
    for (variable, _) in std::env::vars_os() {
        let name = variable.to_string_lossy();
        if UNSET.contains(&&*name) || (name.starts_with("PYTHON") && name != "PYTHON") {
            warden.env_remove(&variable);
        }
    }
    warden.env("TMPDIR", temp).env("LC_ALL", LOCALE).env("LANG", LOCALE);
    // Or PyPy's use of memory would grow with the processor's cache.
    warden.env("PYPY_GC_NURSERY", "4MB");
    // Or the order of a set of strings, and so a mark, would change from run to run.
    warden.env("PYTHONHASHSEED", "0");
    warden.envs(job.environment.clone());
}

/// A number that differs from run to run, and is short enough to type.
pub fn fresh_number() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_micros() as u64 % 1_000_000)
}

/// The start of a file that a program has left. A pipe or a device might never end, and is not read.
pub fn read_output(path: &Path, limits: Limits) -> Option<Vec<u8>> {
    if !path.is_file() {
        return None;
    }
    let mut bytes: Vec<u8> = Vec::new();
    File::open(path).ok()?.take(limits.output).read_to_end(&mut bytes).ok()?;
    Some(bytes)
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
    let mut kept: Vec<u8> = Vec::new();
    let mut cut = false;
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
