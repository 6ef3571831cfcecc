//! A fresh copy of the grader that starts one program, watches it, and ends all that it started.
//!
//! It is a process of its own for two reasons. A program's peak memory is at least what its parent
//! held at the fork, and the grader holds whole tests. And it cleans up if the grader is killed.

use crate::{cannot, system, Result};
use std::ffi::OsString;
use std::fs::{self, File};
use std::os::unix::process::{parent_id, ExitStatusExt};
use std::path::Path;
use std::process::{self, Command, Stdio};
use std::sync::mpsc::{channel, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// A runaway allocation gains some tens of megabytes between two looks.
const PAUSE: Duration = Duration::from_millis(20);

/// Takes the time limit in microseconds, the memory and file limits in bytes, `pipe` or `file`,
/// the input, the output and the command. Prints the wait status, microseconds and peak bytes.
/// The program inherits standard error.
pub fn serve(arguments: &[OsString]) -> Result<()> {
    let [micros, memory, file, feed, input, output, program, rest @ ..] = arguments else {
        return Err("too few arguments".into());
    };
    let number = |text: &OsString| text.to_string_lossy().parse().map_err(|_| "bad limit");
    let (time, memory) = (Duration::from_micros(number(micros)?), number(memory)?);
    let (input, output, program) = (Path::new(input), Path::new(output), Path::new(program));
    let open = || File::open(input).map_err(cannot("read", input));
    let mut command = Command::new(program);
    command.args(rest).stdin(if feed == "pipe" { Stdio::piped() } else { open()?.into() });
    command.stdout(File::create(output).map_err(cannot("create", output))?);
    system::confine(&mut command, number(file)?);
    system::adopt_orphans();

    let (grader, mut source, start) = (parent_id(), open()?, Instant::now());
    let mut child = command.spawn().map_err(cannot("start", program))?;
    let (pid, (running, finished)) = (child.id(), channel::<()>());
    if let Some(mut pipe) = child.stdin.take() {
        thread::spawn(move || std::io::copy(&mut source, &mut pipe));
    }
    let watcher = thread::spawn(move || watch(pid, grader, start + time, memory, finished));
    let ended = system::wait(pid);
    let elapsed = start.elapsed();
    drop(running);
    let seen = watcher.join().unwrap_or(0);
    system::bury_orphans();
    let (status, peak) = ended.map_err(cannot("wait for", program))?;
    // The samples count shared pages once for each process, so they only explain a kill.
    let peak = if seen > memory { peak.max(seen) } else { peak };
    crate::say(format_args!("{} {} {peak}", status.into_raw(), elapsed.as_micros()))
}

/// Waits for the program's end or a reason to end it, then kills its family. Returns the last
/// sample of the family's resident bytes.
fn watch(pid: u32, grader: u32, deadline: Instant, memory: u64, finished: Receiver<()>) -> u64 {
    let mut seen = 0;
    while finished.recv_timeout(PAUSE) == Err(RecvTimeoutError::Timeout) {
        seen = family(pid).iter().map(|process| process.resident).sum();
        let abandoned = system::interrupt().is_some() || parent_id() != grader;
        if abandoned || seen > memory || Instant::now() > deadline {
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
        left.iter().for_each(|process| system::kill_process(process.pid));
        thread::sleep(Duration::from_millis(1));
    }
    seen
}

struct Process {
    pid: u32,
    parent: u32,
    group: u32,
    resident: u64,
}

/// The living processes that are in the group of `leader`, or descend from this one.
fn family(leader: u32) -> Vec<Process> {
    let mut others = if cfg!(target_os = "linux") { from_proc() } else { from_ps() };
    let mut family: Vec<Process> = Vec::new();
    while let Some(i) = others.iter().position(|other| {
        other.group == leader
            || other.parent == process::id()
            || family.iter().any(|member| member.pid == other.parent)
    }) {
        family.push(others.swap_remove(i));
    }
    family
}

fn from_proc() -> Vec<Process> {
    let describe = |entry: fs::DirEntry| {
        let pid = entry.file_name().to_str()?.parse().ok()?;
        let stat = fs::read(entry.path().join("stat")).ok()?;
        // The name, in brackets, may hold any byte.
        let stat = String::from_utf8_lossy(&stat);
        let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
        let [state, parent, group, ..] = fields[..] else { return None };
        let resident = fields.get(21)?.parse::<u64>().ok()? * system::page_bytes();
        let process =
            Process { pid, parent: parent.parse().ok()?, group: group.parse().ok()?, resident };
        (state != "Z").then_some(process)
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(describe).collect()
}

fn from_ps() -> Vec<Process> {
    let mut command = Command::new("ps");
    command.args(["-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid=", "-o", "rss="]);
    let Ok(ps) = command.stdout(Stdio::piped()).spawn() else { return Vec::new() };
    let own = ps.id();
    let table = ps.wait_with_output().map(|output| output.stdout).unwrap_or_default();
    let describe = |line: &str| {
        let fields: Vec<u32> = line.split_whitespace().flat_map(str::parse).collect();
        // A dead process has no resident memory.
        let [pid, parent, group, kib @ 1..=u32::MAX] = fields[..] else { return None };
        (pid != own).then_some(Process { pid, parent, group, resident: u64::from(kib) << 10 })
    };
    String::from_utf8_lossy(&table).lines().filter_map(describe).collect()
}

/// A Mac always has `ps`. A Linux that lacks it does not need it.
#[test]
fn ps_finds_this_process() {
    if Command::new("ps").output().is_err() {
        return eprintln!("skipped: ps is not installed");
    }
    let this = from_ps().into_iter().find(|found| found.pid == process::id()).unwrap();
    assert_eq!(this.parent, parent_id());
    assert!((100 << 10..1 << 30).contains(&this.resident));
}
