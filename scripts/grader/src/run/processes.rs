//! What a running program and its descendants are doing now.

use super::system;
use std::fs;
use std::process::{self, Command, Stdio};
use std::time::Duration;

/// The unit of time in `/proc`.
const TICK: Duration = Duration::from_millis(10);

pub struct Process {
    pub pid: u32,
    pub parent: u32,
    pub group: u32,
    pub resident: u64,
    /// Processor time, with that of the children that it has waited for.
    pub time: Duration,
    /// That of its first thread.
    pub state: State,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    /// It has a processor, or waits for one.
    Runnable,
    Waiting,
    Ended,
}

impl State {
    /// `letters` are those of `ps`, or of `/proc`.
    fn of(letters: &str) -> State {
        match letters.chars().next() {
            Some('R') => State::Runnable,
            Some('Z') => State::Ended,
            _ => State::Waiting,
        }
    }
}

impl Process {
    /// Whether any of its threads has a processor, or waits for one.
    pub fn is_busy(&self) -> bool {
        let is_runnable = |thread: &Process| thread.state == State::Runnable;
        is_runnable(self) || threads_of(self.pid).iter().any(is_runnable)
    }
}

/// The living processes that are in the group of `leader`, or descend from this one.
pub fn family(leader: u32) -> Vec<Process> {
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

/// The living processes.
fn from_proc() -> Vec<Process> {
    let mut living = Vec::new();
    for mut process in described_in("/proc") {
        if process.state == State::Ended {
            // Perhaps only its first thread has. Then the others hold its memory.
            let Some(thread) = threads_of(process.pid).pop() else { continue };
            process.resident = thread.resident;
        }
        living.push(process);
    }
    living
}

/// The living threads of a process.
fn threads_of(pid: u32) -> Vec<Process> {
    let mut threads = described_in(&format!("/proc/{pid}/task"));
    threads.retain(|thread| thread.state != State::Ended);
    threads
}

/// The processes or threads in a folder of `/proc`.
fn described_in(folder: &str) -> Vec<Process> {
    let describe = |entry: fs::DirEntry| {
        let pid = entry.file_name().to_str()?.parse().ok()?;
        let stat = fs::read(entry.path().join("stat")).ok()?;
        // The name, in brackets, may hold any byte. The fields are numbered as in proc(5).
        let stat = String::from_utf8_lossy(&stat);
        let (_, after_the_name) = stat.rsplit_once(") ")?;
        let fields: Vec<&str> = after_the_name.split(' ').collect();
        let field = |number: usize| fields.get(number - 3)?.parse::<u32>().ok();
        Some(Process {
            pid,
            parent: field(4)?,
            group: field(5)?,
            resident: u64::from(field(24)?) * system::page_bytes(),
            time: TICK * (14..=17).map(field).sum::<Option<u32>>()?,
            state: State::of(fields[0]),
        })
    };
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(describe).collect()
}

/// All processes, where there is no `/proc`.
pub fn from_ps() -> Vec<Process> {
    // On a Mac, another `ps`, such as Nix's, may not be allowed to read memory and time.
    let mut command = Command::new("/bin/ps");
    let columns = ["pid=", "ppid=", "pgid=", "rss=", "time=", "state="];
    command.arg("-A").args(columns.iter().flat_map(|column| ["-o", column]));
    let Ok(ps) = command.stdout(Stdio::piped()).spawn() else { return Vec::new() };
    let own = ps.id();
    let table = ps.wait_with_output().map(|output| output.stdout).unwrap_or_default();
    let table = String::from_utf8_lossy(&table);
    table.lines().filter_map(from_row).filter(|found| found.pid != own).collect()
}

/// The process in a row of `ps`, if it is living.
pub fn from_row(row: &str) -> Option<Process> {
    let fields: Vec<&str> = row.split_whitespace().collect();
    let [pid, parent, group, kib, time, state] = fields[..] else { return None };
    let mut seconds: f64 = 0.0;
    for part in time.split(':').flat_map(str::parse::<f64>) {
        seconds = 60.0 * seconds + part;
    }
    let state = State::of(state);
    if state == State::Ended {
        return None;
    }
    Some(Process {
        pid: pid.parse().ok()?,
        parent: parent.parse().ok()?,
        group: group.parse().ok()?,
        resident: kib.parse::<u64>().ok()? << 10,
        time: Duration::from_secs_f64(seconds),
        state,
    })
}
