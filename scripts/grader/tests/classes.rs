//! Folders of attempts, through the judge: their tasks, their table and their spreadsheet.

mod common;

use common::judging::{command, desk, judge};
use common::{has, run};
use std::fs;
use std::os::unix::fs::symlink;

/// The cells of the table's row for `attempt`, but for its time.
fn row(report: &str, attempt: &str) -> String {
    let row = report.lines().find(|line| line.starts_with(attempt)).unwrap();
    let cells: Vec<_> = row.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect();
    cells[1..4].join("|")
}

#[test]
fn a_class_gets_a_row_for_each_attempt() {
    let folder = desk();
    folder.write("class/anna.rs", "fn main() { absent }");
    // On a memory stick, every file is executable.
    folder.executable("class/notes.txt", "");
    folder.write("class/notes.txt", "To do.");
    folder.write("class/nikos/kite.rs", "fn main() {}");
    folder.executable("class/nikos/crash", "kill -SEGV $$");
    folder.executable("class/zoe", "echo 3");
    let ran = judge(&folder, "icecream --tests tests --solution class").exits(1);
    assert_eq!(row(&ran.out, "class/anna.rs"), "0/1|0/60|CE");
    assert_eq!(row(&ran.out, "class/nikos/crash"), "0/1|0/60|RE on a");
    assert_eq!(row(&ran.out, "class/zoe"), "1/1|60/60|-");
    ran.prints("not graded: class/notes.txt").prints("not graded: class/nikos/kite.rs");

    let both = |other: &str| format!("kite --tests tests --solution {other} --solution class/zoe");
    assert_eq!(row(&judge(&folder, &both("class/zoe")).exits(0).out, "class/zoe"), "1/1|-|-");
    judge(&folder, &both("class/nikos/crash")).exits(1);
    folder.write("a.pas", "");
    let ran = run(command(&folder, &both("a.pas")).env("FPC", "absent")).exits(2);
    assert_eq!(row(&ran.complains("install Free Pascal").out, "class/zoe"), "1/1|-|-");
}

#[test]
fn with_no_task_named_each_attempt_is_graded_on_its_own() {
    let folder = desk();
    folder.executable("class/kite/eleni", "echo 3");
    folder.executable("class/goodlong-petros", "echo 5");
    judge(&folder, "--cases 1 --solution class")
        .exits(0)
        .prints("kite: 1/1")
        .prints("goodlong: 1/1");
}

#[test]
fn the_header_names_the_task_and_an_attempt_with_none_stops_no_other() {
    if !has("python3") {
        return;
    }
    let folder = desk();
    let printing = |answer: u32| format!("fn main() {{ print!(\"{answer}\") }}");
    let c_style = "/* USER: eleni\r\nLANG: Rust\r\nTASK: icecream */\r\n";
    folder.write("class/Pagoto.rs", format!("\u{feff}{c_style}{}", printing(5)));
    folder.write("class/ask1.py", "# USER: nikos\n# LANG: Python\n# TASK: Kite\nprint(3)");
    folder.write(
        "class/ask2.py",
        "\'\'\'\n(* USER: u LANG: PASCAL TASK: longsumk *)\n\'\'\'\nprint(5)",
    );
    folder.write("class/ask3.py", "print('TASK: kite')");
    folder.write("class/ask4.py", "# TASK: kiet");
    folder.write("class/kite.py", "# TASK: icecream\nprint(3)");
    let ran = judge(&folder, "--cases 1 --solution class --csv marks.csv").exits(2);
    for attempt in ["Pagoto.rs", "ask1.py", "ask2.py", "kite.py"] {
        assert_eq!(row(&ran.out, &format!("class/{attempt}")), "1/1|-|-");
    }
    assert!(row(&ran.out, "class/ask3.py").starts_with("-|-|not graded: cannot tell which task"));
    assert!(row(&ran.out, "class/ask4.py").starts_with("-|-|not graded: unknown task 'kiet'"));
    ran.complains("class/ask3.py was not graded");
    assert!(folder.read("marks.csv").contains("\n\"class/ask3.py\",\"\",,,,\"not graded: cannot"));

    folder.write("own.py", "# TASK: snow_run\nprint(3, file=open('snow_run.out', 'w'))");
    judge(&folder, "--tests tests --solution own.py").exits(0).prints("in snow_run.out");
}

#[test]
fn the_spreadsheet_has_a_cell_for_each_name_and_number() {
    let folder = desk();
    let names = ["=1+1", "@me", "Ελένη, \"Π\"\nΒ2"];
    let mut command = command(&folder, "icecream --tests tests --csv marks.csv");
    for (name, answer) in names.into_iter().zip([3, 4, 3]) {
        folder.executable(name, &format!("echo {answer}"));
        command.args(["--solution", name]);
    }
    folder.write("marks.csv", "older and longer ".repeat(99));
    run(&mut command).exits(1);
    let mut lines = Vec::new();
    for line in folder.read("marks.csv").split_terminator("\r\n") {
        let [top, slowest, rest] = line.rsplitn(3, ',').collect::<Vec<_>>()[..] else { panic!() };
        assert!(lines.is_empty() || slowest.parse::<u32>().is_ok(), "{line}");
        lines.push(format!("{rest},{top}"));
    }
    let expected = [
        "\u{feff}attempt,task,passed,cases,score,first failure,top score",
        r#""'=1+1","icecream",1,1,60,"",60"#,
        r#""'@me","icecream",0,1,0,"WA on a",60"#,
        "\"Ελένη, \"\"Π\"\"\nΒ2\",\"icecream\",1,1,60,\"\",60",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn the_spreadsheet_replaces_no_attempt_or_test_and_fails_before_grading() {
    let folder = desk();
    folder.executable("class/anna", "echo 3");
    folder.write("class/longsumk.c", "left out");
    folder.write("tests/longsumk.in1", "left out");
    symlink("tests/a.out", folder.0.join("link.csv")).unwrap();
    fs::hard_link(folder.0.join("tests/a.in"), folder.0.join("twin.csv")).unwrap();
    let graded =
        |csv: &str| judge(&folder, &format!("kite --tests tests --solution class --csv {csv}"));
    for kept in ["class/anna", "class/longsumk.c", "tests/longsumk.in1", "link.csv", "twin.csv"] {
        let before = folder.read(kept);
        assert_eq!(graded(kept).exits(2).complains("an attempt or a test").out, "");
        assert_eq!(folder.read(kept), before);
    }
    for unwritable in ["absent/marks.csv", "class"] {
        assert_eq!(graded(unwritable).exits(2).complains("cannot write").out, "");
    }
    for again in ["class/marks.csv", "tests/output.csv"].repeat(2) {
        graded(again).exits(0);
    }
}
