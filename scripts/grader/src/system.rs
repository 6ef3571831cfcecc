//! The calls on processes that the standard library lacks, for Linux and macOS.
//! All the grader's `unsafe` code is here.

use std::ffi::{c_int, c_long};
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};

const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGKILL: c_int = 9;
const SIGTERM: c_int = 15;
const RLIMIT_FSIZE: c_int = 1;
const RLIMIT_CORE: c_int = 4;

/// `struct rusage`: two times, the peak resident size, and counters that we do not use.
type Usage = [c_long; 18];

extern "C" {
    fn kill(pid: c_int, signal: c_int) -> c_int;
    fn signal(signal: c_int, handler: extern "C" fn(c_int)) -> usize;
    fn setrlimit(resource: c_int, limits: *const [u64; 2]) -> c_int;
    fn wait4(pid: c_int, status: *mut c_int, options: c_int, usage: *mut Usage) -> c_int;
    fn getpagesize() -> c_int;
    #[cfg(target_os = "linux")]
    fn prctl(option: c_int, ...) -> c_int;
}

const _: () = assert!(usize::BITS == 64, "the C types above are those of a 64-bit system");

static INTERRUPT: AtomicI32 = AtomicI32::new(0);
static HEIR: AtomicI32 = AtomicI32::new(0);

fn send(pid: c_int, signal: c_int) {
    // SAFETY: kill touches no memory, and a signal handler may call it.
    unsafe { kill(pid, signal) };
}

/// Makes Ctrl-C and its kin a request to stop, so that the grader can clean up first.
pub fn catch_interrupts() {
    extern "C" fn note(signal: c_int) {
        INTERRUPT.store(signal, SeqCst);
        if let heir @ 1.. = HEIR.load(SeqCst) {
            send(heir, signal);
        }
    }
    for number in [SIGHUP, SIGINT, SIGTERM] {
        // SAFETY: the handler uses only atomics and kill.
        unsafe { signal(number, note) };
    }
}

/// The signal that has asked this process to stop.
pub fn interrupt() -> Option<i32> {
    Some(INTERRUPT.load(SeqCst)).filter(|&signal| signal != 0)
}

/// Passes interrupts on to the process `pid`, one that has already come too.
pub fn forward_interrupts(pid: Option<u32>) {
    HEIR.store(pid.unwrap_or(0) as c_int, SeqCst);
    if let (Some(pid), Some(signal)) = (pid, interrupt()) {
        send(pid as c_int, signal);
    }
}

/// On Linux, makes this process the parent of its orphaned descendants, so that none can hide.
pub fn adopt_orphans() {
    // SAFETY: PR_SET_CHILD_SUBREAPER (36) takes one integer, and touches no memory.
    #[cfg(target_os = "linux")]
    unsafe {
        prctl(36, 1 as c_long)
    };
}

/// Removes this process's dead children from the process table.
pub fn bury_orphans() {
    // SAFETY: wait4 accepts null for both pointers. WNOHANG (1) keeps it from blocking.
    while unsafe { wait4(-1, null_mut(), 1, null_mut()) } > 0 {}
}

/// Gives `command` its own process group, no core dump, and no file larger than `file_bytes`.
///
/// The hook also makes the start a true fork. After a vfork, the program's peak memory would be
/// at least this process's.
pub fn confine(command: &mut Command, file_bytes: u64) -> &mut Command {
    let limit = move || {
        for (resource, bytes) in [(RLIMIT_CORE, 0), (RLIMIT_FSIZE, file_bytes)] {
            // SAFETY: the pointer is to a live `struct rlimit`. It fails only under a lower limit.
            unsafe { setrlimit(resource, &[bytes; 2]) };
        }
        Ok(())
    };
    // SAFETY: the hook neither allocates nor locks, so it may run between fork and exec.
    unsafe { command.process_group(0).pre_exec(limit) }
}

/// Waits for the child `pid`. Returns how it ended, and its peak resident bytes.
pub fn wait(pid: u32) -> io::Result<(ExitStatus, u64)> {
    let (mut status, mut usage): (c_int, Usage) = (0, [0; 18]);
    // SAFETY: both pointers are to live values of the sizes that wait4 fills.
    while unsafe { wait4(pid as c_int, &mut status, 0, &mut usage) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    Ok((ExitStatus::from_raw(status), usage[4] as u64 * unit))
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
