//! The program's own complaint, in the reason for an RE.

mod common;

use common::has;
use common::judging::{desk, judge};

#[test]
fn the_sheet_has_the_complaint_of_a_program_in_any_language() {
    if !["c++", "python3", "fpc", "javac"].into_iter().all(has) {
        return;
    }
    let absent = "FileNotFoundError: [Errno 2] No such file or directory: 'input.txt'";
    let sources = [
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
        ("pas", "var f: text; begin assign(f, 'x'); reset(f) end.", "Runtime error 2"),
        (
            "pas",
            "uses sysutils; var f: text; begin assign(f, 'x'); reset(f) end.",
            "EInOutError: File not found",
        ),
    ];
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
        "b,0,0,kite: RE on a: signal 11 (SIGSEGV)".into(),
    ];
    assert_eq!(folder.read("m.csv").lines().skip(1).collect::<Vec<_>>(), expected);
}
