//! The calls on processes that the standard library lacks, for Linux and macOS.
//! All the grader's `unsafe` code is here.

use std::ffi::{c_int, c_long};
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
use std::time::Duration;

const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGQUIT: c_int = 3;
pub const SIGABRT: c_int = 6;
pub const SIGKILL: c_int = 9;
const SIGTERM: c_int = 15;
/// A file has reached its limit.
pub const SIGXFSZ: c_int = 25;
const SIG_IGN: usize = 1;
const RLIMIT_FSIZE: c_int = 1;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;
const WNOHANG: c_int = 1;
const ANY_CHILD: c_int = -1;
const PR_SET_CHILD_SUBREAPER: c_int = 36;
const PR_SET_THP_DISABLE: c_int = 41;

/// `struct rusage`.
#[derive(Default)]
#[repr(C)]
struct Usage {
    /// User time and system time, in seconds and microseconds. A Mac pads the latter.
    times: [[c_long; 2]; 2],
    peak: c_long,
    counters: [c_long; 13],
}

/// How a process ended, and what it and the children that it waited for used.
pub struct Ended {
    pub status: ExitStatus,
    pub time: Duration,
    /// Peak resident bytes.
    pub memory: u64,
}

extern "C" {
    fn kill(pid: c_int, signal: c_int) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
    fn getrlimit(resource: c_int, limits: *mut [u64; 2]) -> c_int;
    fn setrlimit(resource: c_int, limits: *const [u64; 2]) -> c_int;
    fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut Usage) -> c_int;
    fn getpagesize() -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
}

const _: () = assert!(usize::BITS == 64, "the C types above are those of a 64-bit system");

/// The signal that has asked this process to stop, or 0.
static INTERRUPT: AtomicI32 = AtomicI32::new(0);
/// The process that interrupts are passed on to, or 0.
static FORWARD_TO: AtomicI32 = AtomicI32::new(0);

fn send(pid: c_int, signal: c_int) {
    // SAFETY: kill touches no memory, and a signal handler may call it.
    unsafe { kill(pid, signal) };
}

/// Makes Ctrl-C and its kin a request to stop, so that the grader can clean up first. A limit on
/// the size of files becomes an error too.
pub fn catch_interrupts() {
    extern "C" fn note(signal: c_int) {
        INTERRUPT.store(signal, SeqCst);
        if let pid @ 1.. = FORWARD_TO.load(SeqCst) {
            send(pid, signal);
        }
    }
    extern "C" fn let_the_write_fail(_: c_int) {}
    // SAFETY: the handler has the right type, and does nothing.
    unsafe { signal(SIGXFSZ, let_the_write_fail as extern "C" fn(c_int) as usize) };
    // SAFETY: to ignore a signal runs no code of ours.
    let under_nohup = unsafe { signal(SIGHUP, SIG_IGN) } == SIG_IGN;
    let mut interrupts: Vec<c_int> = vec![SIGINT, SIGQUIT, SIGTERM];
    if !under_nohup {
        interrupts.push(SIGHUP);
    }
    for number in interrupts {
        // SAFETY: the handler has the right type, and uses only atomics and kill.
        unsafe { signal(number, note as extern "C" fn(c_int) as usize) };
    }
}

/// The signal that has asked this process to stop.
pub fn interrupt() -> Option<i32> {
    match INTERRUPT.load(SeqCst) {
        0 => None,
        signal => Some(signal),
    }
}

/// Fails once this process has been asked to stop.
pub fn go_on() -> crate::Result<()> {
    if interrupt().is_some() {
        return Err("interrupted".into());
    }
    Ok(())
}

/// Passes interrupts on to the process `pid`, one that has already come too.
pub fn forward_interrupts(pid: Option<u32>) {
    FORWARD_TO.store(pid.unwrap_or(0) as c_int, SeqCst);
    if let (Some(pid), Some(signal)) = (pid, interrupt()) {
        send(pid as c_int, signal);
    }
}

/// Turns on one of Linux's switches for this process, and says whether it could.
fn switch_on(_option: c_int) -> bool {
    // SAFETY: both of our options take integers only, and touch no memory.
    #[cfg(target_os = "linux")]
    return unsafe { prctl(_option, 1 as c_long, 0 as c_long, 0 as c_long, 0 as c_long) } == 0;
    #[cfg(not(target_os = "linux"))]
    return false;
}

/// On Linux, makes this process the parent of its orphaned descendants, so that none can hide.
pub fn adopt_orphans() {
    switch_on(PR_SET_CHILD_SUBREAPER);
}

/// Denies transparent huge pages to all that this process starts, and says whether it could.
pub fn deny_huge_pages() -> bool {
    switch_on(PR_SET_THP_DISABLE)
}

/// Gives `command` its own process group, no core dump, and limits on its stack and on each file,
/// as far as this process's own limits allow.
///
/// The hook also makes the start a true fork. After a vfork, the program's peak memory would be
/// at least this process's.
pub fn confine(command: &mut Command, stack_bytes: u64, file_bytes: u64) {
    let wanted = [(RLIMIT_CORE, 0), (RLIMIT_STACK, stack_bytes), (RLIMIT_FSIZE, file_bytes)];
    let limit = move || {
        for (resource, bytes) in wanted {
            let mut limits = [u64::MAX; 2];
            // SAFETY: the pointer is to a live `struct rlimit`.
            unsafe { getrlimit(resource, &mut limits) };
            let [_, most] = limits;
            // A program may raise its own stack; its memory is limited all the same.
            let hard = if resource == RLIMIT_STACK { most } else { bytes.min(most) };
            // SAFETY: as above.
            unsafe { setrlimit(resource, &[bytes.min(most), hard]) };
        }
        Ok(())
    };
    // SAFETY: the hook neither allocates nor locks, so it may run between fork and exec.
    unsafe { command.process_group(0).pre_exec(limit) };
}

/// Waits for the child `pid`.
pub fn wait(pid: u32) -> io::Result<Ended> {
    loop {
        match reap(pid as c_int, 0).ok_or_else(io::Error::last_os_error) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
            outcome => return outcome,
        }
    }
}

/// Removes this process's dead children from the process table, and adds up their time.
pub fn collect_dead_children() -> Duration {
    std::iter::from_fn(|| reap(ANY_CHILD, WNOHANG)).map(|ended| ended.time).sum()
}

fn reap(pid: c_int, options: c_int) -> Option<Ended> {
    let mut status: c_int = 0;
    let mut usage = Usage::default();
    // SAFETY: both pointers are to live values of the sizes that wait4 fills.
    if unsafe { wait4(pid, &mut status, options, &mut usage) } <= 0 {
        return None;
    }
    let times =
        usage.times.map(|[seconds, micros]| Duration::new(seconds as u64, 1000 * micros as u32));
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    let status = ExitStatus::from_raw(status);
    let memory = usage.peak as u64 * unit;
    Some(Ended { status, time: times[0] + times[1], memory })
}

pub fn kill_process(pid: u32) {
    send(pid as c_int, SIGKILL);
}

pub fn kill_group(leader: u32) {
    send(-(leader as c_int), SIGKILL);
}

pub fn page_bytes() -> u64 {
    // SAFETY: getpagesize takes nothing and touches no memory.
    unsafe { getpagesize() as u64 }
}
