//! `scripts/judge.sh` and `scripts/bench.sh` as commands.

mod common;

use common::{root, run, rustc, Folder, Ran};
use std::fs;
use std::process::{Command, Stdio};
use std::time::Duration;

/// For runs whose time is not the point.
const PATIENT: &str = "--time-limit=60";

/// A folder with one test of kite, whose answer is 3, and a place for temporary files.
fn desk() -> Folder {
    let folder = Folder::new();
    folder.write("tests/a.in", "3 6\n1 2 3\n");
    folder.write("tests/a.out", "3\n");
    fs::create_dir(folder.0.join("temp")).unwrap();
    folder
}

fn command(folder: &Folder, arguments: &str) -> Command {
    let arguments: Vec<_> = [PATIENT].into_iter().chain(arguments.split_whitespace()).collect();
    let mut command = folder.script(&root(), "judge.sh", &arguments);
    command.env("TMPDIR", folder.0.join("temp"));
    command
}

fn is_tidy(folder: &Folder) -> bool {
    fs::read_dir(folder.0.join("temp")).unwrap().count() == 0
}

/// Runs the judge, and checks that it leaves no temporary file.
fn judge(folder: &Folder, arguments: &str) -> Ran {
    let ran = run(&mut command(folder, arguments));
    assert!(is_tidy(folder));
    ran
}

/// Grades the file `name` that holds `source`, or else the bash commands `source`.
fn attempt(name: &str, source: &str, more: &str) -> Ran {
    let folder = desk();
    match name {
        "script" => folder.executable(name, source),
        _ => drop(folder.write(name, source)),
    }
    judge(&folder, &format!("kite --tests tests --solution {name} {more}"))
}

fn case_names(ran: &Ran) -> Vec<&str> {
    ran.out
        .lines()
        .filter(|line| line.contains(" MB"))
        .flat_map(|line| line.split(' ').next())
        .collect()
}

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

#[test]
fn the_submissions_pass_through_files_whatever_the_target_folder() {
    let folder = desk();
    let mut command = command(&folder, "--io files --cases 1,3-4,best-at-the-end");
    let ran = run(command.env("CARGO_TARGET_DIR", "elsewhere")).exits(0);
    let ran = ran.prints("longsumk: 4/4 AC").prints("kite: 4/4 AC").prints("icecream: 4/4 AC");
    assert!(!ran.out.contains('\x1b'));
}

#[test]
fn it_grades_the_source_as_it_is_now() {
    let (folder, copy) = (desk(), Folder::checkout());
    let mut grader = Command::new(env!("CARGO_BIN_EXE_grader"));
    grader.args(["judge", "kite", "--tests", "tests", PATIENT]);
    grader.env("PDP_ROOT", &copy.0).current_dir(&folder.0);
    run(&mut grader).exits(0);
    copy.write("kite/src/main.rs", r#"fn main() { println!("4") }"#);
    run(&mut grader).exits(1).prints("expected 3, got 4");
}

#[test]
fn output_is_compared_by_tokens() {
    attempt("script", r"printf ' 3 \r\n\n'", "").exits(0).prints("1/1 AC");
    attempt("script", "yes debug | head -c 3000000 >&2; echo 3", "").exits(0);
    attempt("script", "echo 4", "").exits(1).prints("WA").prints("expected 3, got 4");
    attempt("script", "echo 3 3", "").exits(1).prints("expected 3, got 3 3");
    attempt("script", "true", "").exits(1).prints("expected 3, got nothing");
    attempt("script", r"printf '\033[2J'", "").exits(1).prints(r"got \u{1b}[2J");
    assert!(attempt("script", "seq 20000", "").exits(1).prints("WA").prints("...").out.len() < 200);

    let folder = desk();
    folder.executable("three", "echo 3");
    for answer in [&b" 3\r\n"[..], b"\xef\xbb\xbf3", b"\xff\xfe3\0\r\0\n\0", b"3\r\n\x1a"] {
        folder.write("tests/a.out", answer);
        judge(&folder, "kite --tests tests --solution three").exits(0);
    }
}

#[test]
fn a_crash_is_re_even_with_the_right_output() {
    let ran = attempt("script", "echo 3; seq 100000 >&2; echo last words >&2; exit 7", "");
    assert!(ran.exits(1).prints("RE").prints("exit code 7").prints("last words").out.len() < 300);
    attempt("script", "kill -SEGV $$", "").exits(1).prints("RE").prints("signal 11");
}

#[test]
fn spinning_and_sleeping_are_tle() {
    for script in ["while :; do :; done", "echo 3; sleep 600"] {
        attempt("script", script, "--time-limit 0.2").exits(1).prints("0/1 AC, 1 TLE");
    }
}

#[test]
fn too_much_memory_is_mle() {
    let program =
        |body: &str| format!("use std::hint::black_box; fn main() {{ {body}; println!(\"3\") }}");
    let brief = program("black_box(vec![1u8; 20 << 20])");
    attempt("a.rs", &brief, "--memory-limit 16").exits(1).prints("1 MLE");
    attempt("a.rs", &brief, "").exits(0);
    let runaway = "for _ in 0..2000 { black_box(vec![1u8; 1 << 20].leak()); } std::thread::park()";
    attempt("a.rs", &program(runaway), "").exits(1).prints("1 MLE");
    attempt("a.rs", &program("black_box(vec![1u8; 1 << 60])"), "").exits(1).prints("1 MLE");

    let folder = desk();
    let hog = rustc(&folder.write("hog.rs", program(runaway)), "hog");
    folder.executable("parent", &format!("'{}' & wait", hog.display()));
    judge(&folder, "kite --tests tests --solution parent").exits(1).prints("1 MLE");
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
    attempt("script", "seq 20000; sleep 600", "--time-limit 3").exits(1).prints("1 OLE");
}

#[test]
fn sources_are_compiled_or_are_ce() {
    attempt("a.c", "#include <stdio.h>\nint main() { return !puts(\"3\"); }", "").exits(0);
    attempt("a.c", "int main() { return absent; }", "")
        .exits(1)
        .prints("absent")
        .prints("kite: CE");
    attempt("λύση.1.rs", "fn main() { absent }", "")
        .exits(1)
        .prints("cannot find value")
        .prints("CE");
    let modern = r#"fn main() { println!("{}", u8::try_from(3).unwrap()) }"#;
    attempt("a.rs", modern, "").exits(0).prints("--edition 2021");

    // A stand-in for the C++ compiler, which the tests must do without.
    let folder = desk();
    folder.executable("compiler", r#"printf '#!/bin/sh\ncat "%s"' "$1" >"$3"; chmod +x "$3""#);
    for name in ["a.cpp", "a.cc"] {
        folder.write(name, "3");
        let mut command = command(&folder, &format!("kite --tests tests --solution {name}"));
        run(command.env("CXX", folder.0.join("compiler"))).exits(0);
        run(command.env("CXX", "no-such-compiler")).exits(2).complains("no-such-compiler");
    }
}

#[test]
fn each_case_gets_a_fresh_folder() {
    let folder = desk();
    folder.write("tests/b.in", "1 1\n2\n");
    folder.write("tests/b.out", "3\n");
    folder.executable("lazy", r#"read -r n _ <kite.in; [ "$n" = 1 ] || echo 3 >kite.out; echo 3"#);
    let ran = judge(&folder, "kite --tests tests --solution lazy --io files");
    ran.exits(1).prints("got no kite.out").prints("1/2 AC, 1 WA");
    attempt("script", "mkfifo kite.out", "--io files").exits(1).prints("got no kite.out");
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
    for (signal, exit) in
        [("none", Some(1)), ("INT", Some(130)), ("TERM", Some(143)), ("KILL", None)]
    {
        let folder = desk();
        let pids = folder.0.join("pids");
        // With job control on, the second sleeper leaves the process group.
        let leave = if cfg!(target_os = "linux") { "set -m" } else { ":" };
        let family = format!("sleep 600 & a=$!; {leave}; sleep 600 & mktemp");
        folder
            .executable("family", &format!("{family}; echo $$ $a $! >'{}'; wait", pids.display()));
        let limit = if signal == "none" { 3 } else { 600 };
        let arguments = format!("kite --tests tests --solution family --time-limit {limit}");
        let mut judge = command(&folder, &arguments).stdout(Stdio::null()).spawn().unwrap();
        wait_until(|| fs::read(&pids).is_ok_and(|text| text.ends_with(b"\n")));
        if signal != "none" {
            run(Command::new("bash").args([
                "-c",
                "kill -s $0 $1",
                signal,
                &judge.id().to_string(),
            ]));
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
fn folders_of_every_layout_grade_in_natural_order() {
    let folder = desk();
    folder.executable("one", "echo 1");
    for number in [10, 2, 7] {
        for (input, answer) in [
            ("pdp/goodlong.in#", "pdp/goodlong.out#"),
            ("a/t#.in", "a/t#.out"),
            ("b/kite/#.in", "b/kite/#.ans"),
        ] {
            folder.write(&input.replace('#', &number.to_string()), "1 1\n1\n");
            folder.write(&answer.replace('#', &number.to_string()), "1\n");
        }
    }
    for name in ["c/x.in", "c/x.out", "c/y.in", "c/y.out"] {
        folder.write(name, "1");
    }
    folder.write("a/notes.info", "");
    folder.write("a/._t2.in", "");
    folder.write("b/kite/2.out", "some program's output");
    for (arguments, names) in [
        ("--tests pdp", &["goodlong.in2", "goodlong.in7", "goodlong.in10"][..]),
        ("goodlong --tests pdp --cases 1,7-99", &["goodlong.in7", "goodlong.in10"]),
        ("kite --tests a", &["t2", "t7", "t10"]),
        ("--tests b", &["2", "7", "10"]),
        ("--tests b/kite --cases 10", &["10"]),
        ("kite --tests c --cases 2", &["y"]),
    ] {
        let ran = judge(&folder, &format!("--solution one {arguments}"));
        assert_eq!(case_names(&ran.exits(0)), names);
    }
}

#[test]
fn what_cannot_be_graded_is_an_error_with_a_cause() {
    let folder = desk();
    fs::create_dir(folder.0.join("empty")).unwrap();
    folder.write("lone/x.in", "1 1\n1\n");
    folder.write("blank/x.in", "1 1\n1\n");
    folder.write("blank/x.out", "\n");
    folder.write("other/longsumk.in1", "1 1\n1\n");
    folder.write("other/longsumk.out1", "1\n");
    folder.write("a.py", "print(3)");
    for (arguments, cause) in [
        ("--tests empty", "no tests in empty"),
        ("kite --tests empty", "no tests for kite in empty"),
        ("kite --tests other", "no tests for kite"),
        ("kite --tests absent", "cannot read the folder absent"),
        ("kite --tests lone", "x.in has no answer file"),
        ("kite --tests blank", "x.out is empty"),
        ("--tests tests", "which task"),
        ("kite --cases 99", "matches no case"),
        ("kite --cases 7-5", "matches no case"),
        ("kite --cases ,", "matches no case"),
        ("kyte", "unknown task"),
        ("kite --solution absent.rs", "absent.rs"),
        ("kite --solution a.py", "nor an executable"),
        ("kite --solution empty", "not a file"),
        ("--solution a.py", "which task"),
        ("kite longsumk --solution a.py", "one task"),
        ("--io both", "--io takes"),
        ("--time-limit 0", "--time-limit takes"),
        ("--memory-limit NaN", "--memory-limit takes"),
        ("--stress 0", "--stress takes"),
        ("--stress 5 --tests tests", "does not go with"),
        ("--seed 1", "goes with --stress"),
        ("--tests", "needs a value"),
    ] {
        assert_eq!(judge(&folder, arguments).exits(2).complains(cause).out, "");
    }
}

#[test]
fn icecream_is_scored_by_subtask() {
    let folder = desk();
    folder.executable("small", r#"read -r n k; [ "$n" -le 30000 ] || [ "$k" = 1 ] && echo 1"#);
    for (name, header) in [("a", "30000 2"), ("b", "10001 1"), ("c", "30001 1"), ("d", "30001 2")] {
        folder.write(&format!("ice/{name}.in"), format!("{header}\n"));
        folder.write(&format!("ice/{name}.out"), "1\n");
    }
    let ran = judge(&folder, "icecream --tests ice --solution small").exits(1);
    let ran =
        ran.prints("2/2 passed, 60/60").prints("2/2 passed, 20/20").prints("0/1 passed, 0/20");
    ran.prints("score 80/100");
}

#[test]
fn an_export_is_repeatable_and_grades_as_it_is() {
    let folder = desk();
    for name in ["one", "two"] {
        judge(&folder, &format!("--export {name} --cases 1,whole-array,many-ties")).exits(0);
    }
    assert_eq!(folder.read("one/longsumk-06-whole-array.in"), "3 6\n1 2 3\n");
    assert_eq!(folder.read("one/longsumk-06-whole-array.out"), "3\n");
    assert_eq!(folder.read("one/kite-14-many-ties.in"), folder.read("two/kite-14-many-ties.in"));
    assert_eq!(case_names(&judge(&folder, "--tests one").exits(0)).len(), 12);
}

#[test]
fn stress_shrinks_a_failure_and_saves_it() {
    let folder = desk();
    let mistakes = rustc(&root().join("scripts/grader/tests/programs/mistakes.rs"), "mistakes");
    for mistake in ["none", "wrong-extreme", "misses-last"] {
        folder.executable(
            mistake,
            &format!("TASK=kite MISTAKE={mistake} exec '{}'", mistakes.display()),
        );
    }
    let stress =
        |more: &str| judge(&folder, &format!("kite --stress 200 --seed 5 --solution {more}"));
    stress("none").exits(0).prints("200/200 AC");
    assert!(!folder.0.join("counterexamples").exists());

    stress("misses-last").exits(1).prints("input:\n1 1\n1\n").prints("expected 1, got 0");
    stress("misses-last").exits(1).prints("kite-stress-1");
    stress("wrong-extreme").exits(1).prints("kite-stress-2");
    assert_eq!(folder.read("counterexamples/kite-stress-1.in"), "1 1\n1\n");
    assert!(["3 2\n1 1 2\n", "3 2\n2 1 1\n"]
        .contains(&&*folder.read("counterexamples/kite-stress-2.in")));
    judge(&folder, "--tests counterexamples --solution wrong-extreme").exits(1).prints("1/2 AC");
    judge(&folder, "--tests counterexamples").exits(0).prints("kite: 2/2 AC");
}

#[test]
fn the_benchmark_stops_at_an_answer_that_differs() {
    let folder = desk();
    folder.executable("compiler", r#"printf '#!/bin/sh\necho 7' >"$3"; chmod +x "$3""#);
    let mut bench = folder.script(&root(), "bench.sh", &["goodlong", "--rounds", "1"]);
    run(bench.env("CXX", folder.0.join("compiler"))).exits(1).prints("printed 7, not");
}
