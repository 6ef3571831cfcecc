//! The program's own complaint, in the reason for an RE.

use crate::common::judging::{attempt, command, desk, judge};
use crate::common::{has, has_the_language_of, run};

#[test]
fn the_sheet_has_the_complaint_of_a_program_in_any_language() {
    let absent = "FileNotFoundError: [Errno 2] No such file or directory: 'input.txt'";
    let mut sources = vec![
        ("py", "import sys; print('log', file=sys.stderr); open('input.txt')", absent),
        ("py", "import os; open(os.path.dirname(__file__) + '/input.txt')", absent),
        ("py", "raise ValueError('one\\ntwo')", "ValueError: one"),
        ("py", "import sys; sys.exit('no input')", "no input"),
        (
            "java",
            "class A { public static void main(String[] a) { int n = 1 / a.length; } }",
            "java.lang.ArithmeticException: / by zero",
        ),
        ("rs", r#"fn main() { eprint!("log"); None::<u8>.expect("no number"); }"#, "no number"),
        (
            "cpp",
            "#include <stdexcept>\nint main() { throw std::range_error(\"far\"); }",
            "std::range_error: far",
        ),
        ("c", "#include <assert.h>\nint main(int n, char** v) { assert(n == 2); }", "n == 2"),
        (
            "pas",
            "var f: text; begin assign(f, 'x'); reset(f) end.",
            "Runtime error 2, a file that was not found",
        ),
        (
            "pas",
            "uses sysutils; var f: text; begin assign(f, 'x'); reset(f) end.",
            "EInOutError: File not found",
        ),
    ];
    sources.retain(|(ending, ..)| has_the_language_of(ending));
    let folder = desk();
    for (i, (ending, source, _)) in sources.iter().enumerate() {
        folder.write(&format!("class/p{i}/kite.{ending}"), source);
    }
    judge(&folder, "kite --tests tests --solution class --marks m.csv").exits(1);
    let sheet = folder.read("m.csv");
    assert_eq!(sheet.lines().count(), 1 + sources.len());
    for (row, (ending, _, complaint)) in sheet.lines().skip(1).zip(sources) {
        let said = row.trim_end_matches('"').split_once("; it said: ").unwrap_or_default().1;
        // Each system has its own words around these two.
        let is_within = ["c", "cpp"].contains(&ending) && said.contains(complaint);
        assert!(said == complaint || is_within, "{row}");
    }
}

#[test]
fn a_complaint_is_short_text_and_a_log_that_was_cut_off_is_none() {
    let folder = desk();
    let long = "x".repeat(300);
    folder.executable("class/a", &format!(r"printf '\033[2J\xff{long}\n \n' >&2; exit 3"));
    folder.executable("class/b", "echo 'i is 5' >&2; kill -SEGV $$");
    judge(&folder, "kite --tests tests --solution class --marks m.csv").exits(1).omits("\x1b");
    let expected = [
        format!(
            r#"a,0,0,"kite: RE on a: exit code 3; it said: \u{{1b}}[2J\xff{}...""#,
            &long[..87]
        ),
        "b,0,0,\"kite: RE on a: signal 11 (SIGSEGV), usually an index outside an array, a bad \
        pointer or too deep a recursion; in C++, also a function that lacks its return\""
            .into(),
    ];
    assert_eq!(folder.read("m.csv").lines().skip(1).collect::<Vec<_>>(), expected);
}

#[test]
fn a_common_crash_has_its_usual_meaning() {
    attempt("script", "kill -FPE $$", "").exits(1).prints("(SIGFPE), usually a division by zero\n");
    let illegal = "(SIGILL), usually a division by zero; in C++, also a function that lacks its";
    attempt("script", "kill -ILL $$", "").exits(1).prints(illegal);
    let trap = "(SIGTRAP), in C++, usually a function that lacks its return\n";
    attempt("script", "kill -TRAP $$", "").exits(1).prints(trap);
    attempt("script", "kill -XCPU $$", "").exits(1).prints("signal 24 (SIGXCPU)\n");
    attempt("script", "exit 200", "").exits(1).prints("exit code 200\n");
    if !has("fpc") {
        return;
    }
    for (code, words) in [
        ("n := 1 div (n - 1)", "200, a division by zero"),
        (
            "assign(f, 'kite.out'); rewrite(f); write(f, 'x'); reset(f); read(f, n)",
            "106, usually text",
        ),
        ("a[n + 5] := 1", "201, usually an index outside an array"),
        ("read(f, n)", "103, a file that was not opened"),
        ("write((n - 1) / (n - 1))", "207, usually 0/0"),
        ("write(sqrt(-n))", "207, usually 0/0, or the root of a negative number"),
        ("write(n / (n - 1))", "208, usually a division by zero"),
        ("runerror(202)", "202, usually too deep a recursion"),
        ("n := n + high(n)", "215, an arithmetic overflow"),
        ("pint64(n)^ := 1", "216, usually an index outside an array, a bad pointer"),
        ("runerror(20)", "20\n"),
    ] {
        let variables = "var n: int64; a: array[1..2] of int64; f: text;";
        let source = format!("{{$R+}}{{$Q+}} {variables} begin n := 1; {code} end.");
        attempt("a.pas", &source, "").exits(1).prints(&format!("said: Runtime error {words}"));
    }
}

#[test]
fn an_exception_in_a_thread_is_named_though_the_exit_code_is_0() {
    let python = "import threading\nthreading.Thread(target=lambda: print(3 // 0)).start()";
    let java = "class A { public static void main(String[] a) { \
        new Thread(() -> System.out.print(3 / a.length)).start(); } }";
    let rust = r#"fn main() { let _ = std::thread::spawn(|| panic!("too far")).join(); }"#;
    for (name, source, error) in [
        ("a.py", python, "ZeroDivisionError"),
        ("a.java", java, "java.lang.ArithmeticException: / by zero"),
        ("a.rs", rust, "too far"),
    ] {
        if has_the_language_of(name) {
            let ran = attempt(name, source, "").exits(1).prints("1 WA");
            ran.prints(&format!("got nothing; a thread failed: {error}"));
        }
    }
    attempt("script", "echo Exception in thread 2? >&2", "").exits(1).prints("got nothing\n");
}

#[test]
fn a_checked_container_gives_its_errors_own_line_or_none() {
    attempt("script", "echo '    }' >&2; kill -ABRT $$", "").exits(1).prints("(SIGABRT)\n");
    if cfg!(target_os = "linux") && has("c++") {
        let folder = desk();
        folder.write("a.cpp", "#include <vector>\nint main() { return std::vector<int>(3)[5]; }");
        let mut judge = command(&folder, "kite --tests tests --solution a.cpp");
        let error = "attempt to subscript container with out-of-bounds index 5, but container \
            only holds 3 elements.";
        run(judge.env("CXXFLAGS", "-D_GLIBCXX_DEBUG")).exits(1).prints(&format!("said: {error}\n"));
    }
}
