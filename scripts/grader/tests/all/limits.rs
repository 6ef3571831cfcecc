//! The judge's limits on time, memory and the disk, and how it ends.

use crate::common::judging::{attempt, command, desk, is_tidy, judge};
use crate::common::{bash, has, has_the_language_of, root, run, rustc, Ran};
use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

fn wait_until(done: impl Fn() -> bool) {
    for _ in 0..6000 {
        if done() {
            return;
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    panic!("waited in vain");
}

fn is_alive(pid: &str) -> bool {
    run(Command::new("bash").args(["-c", "kill -0 $0", pid])).code == Some(0)
}

fn send(signal: &str, pid: u32) {
    run(Command::new("bash").args(["-c", "kill -s $0 $1", signal, &pid.to_string()])).exits(0);
}

#[test]
fn spinning_and_sleeping_are_tle() {
    for script in ["while :; do :; done", "echo 3; sleep 600"] {
        attempt("script", script, "--time-limit 0.2").exits(1).prints("0/1 AC, 1 TLE");
    }
    attempt("script", "while :; do :; done", "--time-limit 0.2").prints("stopped at 0.");
}

#[test]
fn too_much_memory_is_mle() {
    let program =
        |body: &str| format!("use std::hint::black_box; fn main() {{ {body}; println!(\"3\") }}");
    let brief = program("black_box(vec![1u8; 20 << 20])");
    attempt("a.rs", &brief, "--memory-limit 16").exits(1).prints("1 MLE");
    attempt("a.rs", &brief, "").exits(0);
    let runaway = "for _ in 0..2000 { black_box(vec![1u8; 1 << 20].leak()); } std::thread::park()";
    attempt("a.rs", &program(runaway), "").exits(1).prints("1 MLE").prints("stopped at");
    attempt("a.rs", &program("black_box(vec![1u8; 1 << 60])"), "").exits(1).prints("1 MLE");

    let folder = desk();
    let hog = rustc(&folder.write("hog.rs", program(runaway)));
    folder.executable("parent", &format!("'{}' & wait", hog.display()));
    judge(&folder, "kite --tests tests --solution parent").exits(1).prints("1 MLE");
}

#[test]
fn to_speak_of_memory_is_not_to_run_out_of_it() {
    let log = "echo caught MemoryError >&2";
    attempt("script", &format!("{log}; echo 4"), "").exits(1).prints("1 WA");
    attempt("script", &format!("{log}; echo 3"), "").exits(0);
    attempt("script", &format!("{log}; sleep 600"), "--time-limit 0.2").exits(1).prints("1 TLE");
    if has("python3") {
        let hog = "import threading\ndef hog(): bytearray(1 << 60)\n";
        attempt("a.py", &format!("{hog}hog()"), "").exits(1).prints("1 MLE");
        let in_a_thread = format!("{hog}threading.Thread(target=hog).start()");
        attempt("a.py", &in_a_thread, "").exits(1).prints("1 MLE");
    }
}

#[test]
fn only_the_error_itself_makes_a_crash_mle() {
    let quoted = "try: [][0]\nexcept (MemoryError, IndexError): 1/0";
    let vast = "#include <vector>\nint main() { return std::vector<char>(1ULL << 60)[7]; }";
    let greedy = "var p: pointer; begin getmem(p, qword(1) shl 60) end.";
    for (name, source, verdict) in [
        ("a.py", quoted, "RE"),
        (
            "a.py",
            &format!("import threading\nthreading.Thread(target=exec, args=[{quoted:?}]).start()"),
            "WA",
        ),
        ("a.py", "1/0 # memory allocation of java.lang.OutOfMemoryError", "RE"),
        ("a.py", "def on_MemoryError(): 1/0\non_MemoryError()", "RE"),
        ("a.py", "raise ValueError('MemoryError')", "RE"),
        ("a.py", "class NoMemoryError(Exception): pass\nraise NoMemoryError", "RE"),
        ("a.c", "#include <assert.h>\nint main() { assert(!\"std::bad_alloc\"); }", "RE"),
        ("script", "echo caught MemoryError >&2; exit 1", "RE"),
        ("a.py", "try: bytearray(1 << 60)\nexcept MemoryError: 1/0", "MLE"),
        ("script", "echo 'numpy._core._exceptions._ArrayMemoryError: 8.0 TiB' >&2; exit 1", "MLE"),
        ("a.cpp", vast, "MLE"),
        (
            "a.rs",
            r#"fn main() { eprint!(" 7"); std::hint::black_box(vec![1u8; 1 << 60]); }"#,
            "MLE",
        ),
        ("a.pas", greedy, "MLE"),
        ("a.pas", &format!("uses sysutils; {greedy}"), "MLE"),
    ] {
        if has_the_language_of(name) {
            attempt(name, source, "").exits(1).prints(&format!("0/1 AC, 1 {verdict}"));
        }
    }
}

#[test]
fn with_no_room_on_the_disk_nothing_is_blamed_on_the_attempt() {
    let folder = desk();
    folder
        .write("a.c", "#include <stdio.h>\nchar pad[1 << 20] = {1};\nint main() { puts(\"3\"); }");
    folder.executable("wide", "trap '' XFSZ; printf '%40000d' 3");
    for name in ["a.c", "wide"] {
        // To a writer, a limit of 32 KB on files is as good as a full disk.
        let mut grader = Command::new("bash");
        grader.args(["-c", "ulimit -f 32; exec \"$@\"", "bash", env!("CARGO_BIN_EXE_grader")]);
        grader.args(["judge", "kite", "--tests", "tests", "--solution", name]);
        let ran = run(grader.env("PDP_ROOT", root()).current_dir(&folder.0)).exits(2);
        ran.complains("was not graded: the temporary disk is full").omits("kite:");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_thread_that_outlives_main_is_still_watched() {
    let folder = desk();
    let finished = folder.0.join("finished");
    let source = "#include <pthread.h>\n#include <stdio.h>\n#include <stdlib.h>\n\
        #include <string.h>\n#include <unistd.h>\nchar *volatile kept;\n\
        void *hog(void *path) { for (int i = 0; i < 600; i++) { \
            kept = memset(malloc(1 << 20), 1, 1 << 20); usleep(2000); } return fopen(path, \"w\"); }\n\
        int main() { pthread_t t; pthread_create(&t, 0, hog, \"PATH\"); pthread_exit(0); }";
    folder.write("a.c", source.replace("PATH", finished.to_str().unwrap()));
    let mut command = command(&folder, "kite --tests tests --solution a.c");
    run(command.env("CFLAGS", "-pthread")).exits(1).prints("1 MLE");
    assert!(!finished.exists());
}

#[test]
fn the_default_limits_are_the_statements() {
    let folder = desk();
    folder.executable("spin", "while :; do :; done");
    folder.write("a.rs", "fn main() { std::hint::black_box(vec![1u8; 100 << 20]); }");
    let arguments = ["kite", "--tests", "tests", "--solution", "spin"];
    run(&mut folder.script(&root(), "judge.sh", &arguments)).prints("the limit is 1 s");
    judge(&folder, "kite --tests tests --solution a.rs").prints("the limit is 64.0 MB");
}

#[test]
fn the_graders_own_memory_does_not_count() {
    let folder = desk();
    folder.write("tests/a.in", vec![b' '; 40 << 20]);
    folder.executable("three", "echo 3");
    judge(&folder, "kite --tests tests --solution three --memory-limit 20").exits(0);
}

#[test]
fn endless_output_is_ole() {
    attempt("script", "exec yes", "").exits(1).prints("1 OLE");
    attempt("script", "yes >kite.out", "--io files").exits(1).prints("1 OLE");
    attempt("script", "seq 20000; sleep 600", "--time-limit 1").exits(1).prints("1 OLE");
}

#[test]
fn cleaning_up_follows_no_link() {
    let folder = desk();
    let kept = folder.write("mine/inner/file", "");
    let mine = folder.0.join("mine");
    let link = format!(r#"rmdir "$TMPDIR" && ln -s '{}' "$TMPDIR" && echo 3"#, mine.display());
    folder.executable("linker", &link);
    folder.write("tests/b.in", "3 6\n1 2 3\n");
    folder.write("tests/b.out", "3\n");
    judge(&folder, "kite --tests tests --solution linker").exits(0);
    assert!(kept.exists());
}

#[test]
fn nothing_outlives_a_time_limit_or_a_signal() {
    for (signal, exit) in [
        ("none", Some(1)),
        ("INT", Some(130)),
        ("QUIT", Some(131)),
        ("TERM", Some(143)),
        ("KILL", None),
    ] {
        let folder = desk();
        let pids = folder.0.join("pids");
        // With job control on, the second sleeper leaves the process group.
        let leave = if cfg!(target_os = "linux") { "set -m" } else { ":" };
        let family = format!("sleep 600 & a=$!; {leave}; sleep 600 & mktemp");
        folder
            .executable("family", &format!("{family}; echo $$ $a $! >'{}'; wait", pids.display()));
        let limit = if signal == "none" { 1 } else { 600 };
        let arguments = format!("kite --tests tests --solution family --time-limit {limit}");
        let mut judge = command(&folder, &arguments).stdout(Stdio::null()).spawn().unwrap();
        wait_until(|| fs::read(&pids).is_ok_and(|text| text.ends_with(b"\n")));
        if signal != "none" {
            send(signal, judge.id());
        }
        assert_eq!(judge.wait().unwrap().code(), exit);
        let gone = || !folder.read("pids").split_whitespace().any(is_alive);
        match signal {
            "KILL" => wait_until(gone),
            _ => assert!(gone() && is_tidy(&folder), "{signal}"),
        }
    }
}

#[test]
fn the_limit_is_on_processor_time_with_that_of_children() {
    attempt("script", "sleep 1.2; echo 3", "--time-limit 1").exits(0).prints("AC    0.");
    let spin = "while :; do :; done";
    for script in [format!("({spin}) & wait"), format!("( ({spin}) & ); sleep 600")] {
        attempt("script", &script, "--time-limit 0.3").exits(1).prints("the limit is 0.3 s");
    }
    attempt("script", "sleep 600", "--time-limit 0.3").exits(1).prints("slept or waited");
}

#[test]
#[cfg(target_os = "linux")]
fn waiting_for_a_processor_is_not_held_against_a_program() {
    if !has("taskset") || !has("nice") {
        return;
    }
    // A rival leaves it a fiftieth of a processor, so its work outlasts the limit on sleeping.
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let allowed = status.lines().find_map(|line| line.strip_prefix("Cpus_allowed_list:")).unwrap();
    let core = allowed.trim().split([',', '-']).next().unwrap();
    let work = "let start = std::time::Instant::now(); while start.elapsed().as_secs() < 3 {}";
    let source = format!(
        "fn main() {{ std::thread::spawn(|| {{ {work} }}).join().unwrap(); println!(\"3\") }}"
    );
    let folder = desk();
    let worker = rustc(&folder.write("worker.rs", source));
    folder.executable("meek", &format!("exec taskset -c {core} nice -n 19 '{}'", worker.display()));
    let script = format!("taskset -c {core} bash -c 'while :; do :; done' & \"$@\"; kill $!");
    let mut rivalry = bash();
    rivalry.args(["-c", &script, "rivalry"]).arg(root().join("scripts/judge.sh"));
    rivalry.args("kite --tests tests --solution meek --time-limit 0.6".split(' '));
    run(rivalry.current_dir(&folder.0)).prints("1/1 AC");
}

#[test]
fn the_stack_may_fill_the_memory_limit_and_no_more() {
    let large =
        "fn main() { let mut a = [1u8; 40 << 20]; std::hint::black_box(&mut a); println!(\"3\") }";
    attempt("a.rs", large, "").exits(0);
    attempt("a.rs", large, "--memory-limit 32").exits(1);
    let endless = "fn main() { let a = [0u8; 64]; std::hint::black_box(&a); main(); std::hint::black_box(&a); }";
    attempt("a.rs", endless, "").exits(1).prints("1 MLE");
}

#[test]
fn a_debugging_log_is_no_fault_but_filling_the_disk_is() {
    let log = "yes | head -c 2000000";
    attempt("script", &format!("{log} >debug.txt; echo 3"), "").exits(0);
    attempt("script", &format!("{log}; echo 3 >kite.out"), "").exits(0);
    let many = format!("for ((i = 0; i < 500; i++)); do {log} >\"$TMPDIR/$i\"; done; echo 3");
    for script in ["yes >log; echo 3", &many] {
        attempt("script", script, "").exits(1).prints("1 OLE").prints("files reached 128 MB");
    }
}

#[test]
fn under_nohup_a_hang_up_stops_nothing() {
    let folder = desk();
    let here = folder.0.display();
    folder.executable(
        "slow",
        &format!("cd '{here}'; : >started; until [ -e go ]; do sleep 0.05; done; echo 3"),
    );
    for (trap, exit) in [("''", 0), ("-", 129)] {
        let script = format!(
            "trap {trap} HUP; exec \"$0\" kite --tests tests --solution slow --time-limit 60"
        );
        let mut bash = bash();
        bash.args(["-c", &script]).arg(root().join("scripts/judge.sh")).current_dir(&folder.0);
        let inherited = run(Command::new("bash").args(["-c", "kill -HUP $$"])).code == Some(0);
        let judge = bash.stdout(Stdio::piped()).spawn().unwrap();
        wait_until(|| folder.0.join("started").exists());
        send("HUP", judge.id());
        folder.write("go", "");
        // These tests may be under nohup themselves.
        Ran::from(judge.wait_with_output().unwrap()).exits(if inherited { 0 } else { exit });
        ["started", "go"].iter().for_each(|name| fs::remove_file(folder.0.join(name)).unwrap());
    }
}

#[test]
fn ps_finds_this_process() {
    if has("/bin/ps") {
        let all = grader::run::processes::from_ps();
        let this = all.iter().find(|found| found.pid == std::process::id()).unwrap();
        assert_eq!(this.parent, std::os::unix::process::parent_id());
        assert!((100 << 10..1 << 30).contains(&this.resident));
    }
}

#[test]
fn another_ps_on_the_path_is_not_used() {
    let folder = desk();
    folder.executable("bin/ps", "exit 1");
    let mut path = folder.0.join("bin:").into_os_string();
    path.push(std::env::var_os("PATH").unwrap());
    let mut test = Command::new(std::env::current_exe().unwrap());
    test.args(["--exact", "limits::ps_finds_this_process"]).env("PATH", path);
    run(&mut test).exits(0).prints("1 passed");
}

#[test]
fn the_rows_of_ps_are_understood() {
    use grader::run::processes::{from_row, State};
    let mac = from_row("  501     1   499   2048   1:02.50 R+  ").unwrap();
    assert_eq!((mac.pid, mac.parent, mac.group, mac.resident), (501, 1, 499, 2 << 20));
    assert_eq!((mac.time.as_millis(), mac.state), (62_500, State::Runnable));
    let linux = from_row("7 1 7 100 01:00:03 S").unwrap();
    assert_eq!((linux.time.as_secs(), linux.state), (3603, State::Waiting));
    assert!(from_row("8 7 7 0 0:00.00 Z").is_none());
}
