//! A fresh copy of the grader that starts one program, watches it, and ends all that it started.
//!
//! It is a process of its own for two reasons. A program's peak memory is at least what its parent
//! held at the fork, and the grader holds whole tests. And it cleans up if the grader is killed.

use super::message::{Order, Usage};
use super::processes::{family, Process};
use super::{system, Limits};
use crate::basics::files::cannot;
use crate::basics::text::say;
use crate::Result;
use std::ffi::OsString;
use std::fs::{self, File};
use std::os::unix::process::parent_id;
use std::path::Path;
use std::process::Command;
use std::sync::mpsc::{channel, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// A runaway allocation gains some tens of megabytes between two looks.
const PAUSE: Duration = Duration::from_millis(20);
/// Even an empty file takes room on a disk.
const FILE_COST: u64 = 4096;

/// What the program's family had used at the last look.
#[derive(Default)]
struct Sample {
    time: Duration,
    idle: Duration,
    memory: u64,
    disk: u64,
}

/// Carries out the `Order` in `arguments`, and prints its `Usage`. What the program adds to the
/// output's folder counts as its use of the disk. It inherits standard error.
pub fn serve(arguments: &[OsString]) -> Result<()> {
    let Order { limits, input, output, command: words } = Order::from_arguments(arguments)?;
    let program = Path::new(&words[0]);
    let mut command = Command::new(program);
    command.args(&words[1..]).stdin(File::open(&input).map_err(cannot("read", &input))?);
    command.stdout(File::create(&output).map_err(cannot("create", &output))?);
    system::confine(&mut command, limits.stack, limits.disk);
    system::adopt_orphans();
    let folder = output.parent().unwrap_or(&output).to_owned();
    let given = size(&folder);
    let written = move || size(&folder).saturating_sub(given);

    let grader = parent_id();
    let start = Instant::now();
    let pid = command.spawn().map_err(cannot("start", program))?.id();
    let (running, finished) = channel::<()>();
    let watcher = thread::spawn(move || watch(pid, grader, limits, written, finished));
    let ended = system::wait(pid);
    let clock = start.elapsed();
    drop(running);
    let seen = watcher.join().unwrap_or_default();
    let ended = ended.map_err(cannot("wait for", program))?;
    let time = ended.time + system::collect_dead_children();
    // Samples are coarse, and count shared pages once for each process: they only explain a kill.
    let time = if seen.time > limits.time { time.max(seen.time) } else { time };
    let memory =
        if seen.memory > limits.memory { ended.memory.max(seen.memory) } else { ended.memory };
    let usage =
        Usage { status: ended.status, time, clock, idle: seen.idle, memory, disk: seen.disk };
    say(usage.to_line())
}

/// Waits for the program's end or a reason to end it, then kills its family.
fn watch(
    pid: u32,
    grader: u32,
    limits: Limits,
    written: impl Fn() -> u64,
    finished: Receiver<()>,
) -> Sample {
    let mut seen = Sample::default();
    while finished.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout) {
        let family = family(pid);
        seen = Sample {
            time: family.iter().map(|process| process.time).sum(),
            idle: seen.idle + PAUSE * u32::from(!family.iter().any(Process::is_busy)),
            memory: family.iter().map(|process| process.resident).sum(),
            disk: written(),
        };
        let abandoned = system::interrupt().is_some() || parent_id() != grader;
        let late = seen.time > limits.time || seen.idle > limits.idle();
        if abandoned || late || seen.memory > limits.memory || seen.disk >= limits.disk {
            system::kill_process(pid);
            break;
        }
    }
    system::kill_group(pid);
    // Those that left the group may fork while they are killed, so look again.
    for _ in 0..1000 {
        let left = family(pid);
        if left.is_empty() {
            break;
        }
        for process in left {
            system::kill_process(process.pid);
        }
        thread::sleep(Duration::from_millis(1));
    }
    Sample { disk: seen.disk.max(written()), ..seen }
}

/// The bytes in and below `path`. It follows no link.
fn size(path: &Path) -> u64 {
    let Ok(details) = path.symlink_metadata() else { return 0 };
    if !details.is_dir() {
        return FILE_COST + details.len();
    }
    let entries = fs::read_dir(path).into_iter().flatten().flatten();
    FILE_COST + entries.map(|entry| size(&entry.path())).sum::<u64>()
}
