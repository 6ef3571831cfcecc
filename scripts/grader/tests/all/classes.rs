//! Folders of attempts, through the judge: their tasks, their table and their spreadsheet.

use crate::common::judging::{command, desk, judge, table};
use crate::common::{has, run, rustc};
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
    folder.with_run_bit("class/notes.txt", "To do.");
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
fn a_pupil_with_no_attempt_gets_one_row_with_the_reason() {
    let folder = desk();
    folder.executable("class/anna/kite", "echo 3");
    let files = "anna/old.zip beba/a.pdf beba/kite.zip chris/a.pdf chris/src/kite.cpp.txt \
        dora/README.md eva/longsumk.c fotis/kite.docx gina/CMakeCache.txt gina/CMakeFiles/a.c \
        .git/config given/kite/1.in given/kite/1.out";
    files.split(' ').for_each(|name| drop(folder.write(&format!("class/{name}"), "3")));
    let tests = folder.0.join("class/given/kite");
    let mut graded = command(&folder, "kite --solution class --csv marks.csv --tests");
    let rows = [
        ("beba", "beba/kite.zip: it is an archive; unpack it first"),
        (
            "chris",
            "chris/src/kite.cpp.txt: it is named like a source, but with one ending too many",
        ),
        ("dora", "the folder holds no attempt"),
        ("eva", "eva/longsumk.c: it is named after another task, longsumk; if it is for kite, take that \
            name out of its path"),
        ("fotis", "fotis/kite.docx: it is neither a source nor an executable"),
        ("gina", "gina: it is a virtual environment or a build folder"),
    ];
    let mut expected = vec!["class/anna/kite|1/1|-|-".to_string()];
    expected.extend(rows.map(|(pupil, why)| format!("class/{pupil}|-|-|not graded: {why}")));
    assert_eq!(table(&run(graded.arg(tests)).exits(0)), expected);
    let expected =
        rows.map(|(pupil, why)| format!(r#""class/{pupil}","kite",,,,"not graded: {why}",,"#));
    assert_eq!(folder.read("marks.csv").lines().skip(2).collect::<Vec<_>>(), expected);

    fs::remove_file(folder.0.join("class/anna/kite")).unwrap();
    let ran = judge(&folder, "kite --solution class --tests class/given").exits(2);
    assert_eq!(table(&ran.complains("no attempts in class")).len(), 7);
}

#[test]
fn a_program_is_an_attempt_but_what_tools_leave_beside_it_is_not() {
    let folder = desk();
    let program = rustc(&folder.write("three.rs", r#"fn main() { println!("3") }"#));
    for name in ["mine", "mine.o", "libmine.so", "Mine.class"] {
        folder.with_run_bit(&format!("class/anna/{name}"), fs::read(&program).unwrap());
    }
    folder.write("class/anna/no-run-bit", fs::read(&program).unwrap());
    for (tool, mark) in [("env", "pyvenv.cfg"), ("b", "CMakeCache.txt"), ("t", "CACHEDIR.TAG")] {
        folder.write(&format!("class/anna/{tool}/{mark}"), "");
        folder.write(&format!("class/anna/{tool}/lib/probe.c"), "");
        // A hidden source is no pupil's, so the program beside it is still the tool's.
        folder.write(&format!("class/anna/{tool}/.cache/probe.c"), "");
        folder.executable(&format!("class/anna/{tool}/probe"), "echo 3");
    }
    // Where Anna's folder is the class, each of her four loose files and three folders has a row.
    for (top, others) in [("class", 0), ("class/anna", 7)] {
        let ran = judge(&folder, &format!("kite --tests tests --solution {top}")).exits(0);
        let rows = table(&ran.omits("probe"));
        assert_eq!((&*rows[0], rows.len()), ("class/anna/mine|1/1|-|-", 1 + others));
        for (i, row) in rows[1..].iter().enumerate() {
            let why = if i < 4 { "nor an executable" } else { "or a build folder" };
            assert!(row.ends_with(why), "{rows:?}");
        }
    }
}

#[test]
fn sources_are_graded_where_a_tool_has_worked_and_its_subfolders_are_not() {
    let folder = desk();
    let three = "#include <stdio.h>\nint main() { puts(\"3\"); }";
    let sources = ["class/anna/kite.c", "class/beba/src/kite.c", "class/chris/lib/kite.c"];
    sources.iter().for_each(|name| drop(folder.write(name, three)));
    let tools = "anna/CMakeCache.txt anna/CMakeFiles/3.25/probe.c beba/pyvenv.cfg \
        beba/lib/python3/probe.py beba/Scripts/probe.py __MACOSX/anna/probe.c \
        __pycache__/probe.pyc chris/__pycache__/probe.py chris/module-info.java";
    tools.split(' ').for_each(|name| drop(folder.write(&format!("class/{name}"), "")));
    let rows = sources.map(|name| format!("{name}|1/1|-|-"));
    let mark = "class/anna/CMakeCache.txt|-|-|not graded: it is neither a source nor an executable";
    let made = "class/anna/CMakeFiles|-|-|not graded: CMakeFiles: it is a virtual environment or \
        a build folder";
    let of_anna = [rows[0].clone(), mark.into(), made.into()];
    for (top, rows) in [("class", &rows), ("class/anna", &of_anna)] {
        let ran = judge(&folder, &format!("kite --tests tests --solution {top}")).exits(0);
        assert_eq!(table(&ran.omits("probe").omits("__").omits("module-info")), rows);
    }
}

#[test]
fn what_cargo_has_built_is_no_attempt() {
    let folder = desk();
    folder.write("class/anna/src/main.rs", r#"fn main() { println!("4") }"#);
    folder.write("class/anna/target/CACHEDIR.TAG", "");
    for profile in ["debug", "release"] {
        folder.write(&format!("class/anna/target/{profile}/build/out/made.rs"), "");
        folder.executable(&format!("class/anna/target/{profile}/older"), "echo 3");
    }
    let ran = judge(&folder, "kite --tests tests --solution class").exits(1);
    assert_eq!(table(&ran), ["class/anna/src/main.rs|0/1|-|WA on a"]);
}

#[test]
fn in_a_class_with_no_folders_nobody_vanishes() {
    let folder = desk();
    folder.executable("class/anna", "echo 3");
    for name in "babis.cpp.txt chara.zip dora-longsumk.c eva.txt fotis.docx old.CSV".split(' ') {
        folder.write(&format!("class/{name}"), "");
    }
    let ran = judge(&folder, "kite --tests tests --solution class --csv m.csv").exits(0);
    let expected = [
        "class/anna|1/1|-|-",
        "class/babis.cpp.txt|-|-|not graded: it is named like a source, but with one ending too many",
        "class/chara.zip|-|-|not graded: it is an archive; unpack it first",
        "class/eva.txt|-|-|not graded: it is neither a source nor an executable",
        "class/fotis.docx|-|-|not graded: it is neither a source nor an executable",
        "class/dora-longsumk.c|-|-|not graded: it is named after another task, longsumk; if it is \
        for kite, take that name out of its path",
    ];
    assert_eq!(table(&ran), expected);
    for name in ["chara.zip", "fotis.docx"] {
        let row = format!("\n\"class/{name}\",\"kite\",,,,\"not graded: it is ");
        assert!(folder.read("m.csv").contains(&row));
    }
}

#[test]
fn a_missing_attempts_row_points_at_what_may_be_it() {
    let folder = desk();
    for name in ["add/1.in", "add/1.out", "mul/1.in", "mul/1.out"] {
        folder.write(&format!("t/{name}"), "3");
    }
    let packed = "it is an archive; unpack it first";
    let none = "the folder holds no attempt for mul";
    for (programs, others, cause) in [
        ("add", "all.zip", format!("{none}, unless it is in a/all.zip")),
        ("all/add", "all.zip", format!("{none}, unless it is in a/all.zip")),
        ("add", "add_mul.zip", format!("{none}, unless it is in a/add_mul.zip")),
        ("add", "add.zip", none.into()),
        ("add", "mul.zip", format!("a/mul.zip: {packed}")),
        ("add", "later/all.zip", format!("a/later/all.zip: {packed}")),
        ("", "add.cpp.txt all.zip", format!("{none}, unless it is in a/all.zip")),
    ] {
        let _ = fs::remove_dir_all(folder.0.join("class"));
        for name in programs.split_whitespace() {
            folder.executable(&format!("class/a/{name}"), "echo 3");
        }
        for name in others.split_whitespace() {
            folder.write(&format!("class/a/{name}"), "");
        }
        let ran = judge(&folder, "add mul --tests t --solution class");
        let row = format!("class/a|-|-|not graded: {cause}");
        assert!(table(&ran).contains(&row), "no {row} in {ran:#?}");
        assert_eq!(ran.out.contains(packed), cause.contains(packed), "{ran:#?}");
    }
    // With one task named too: the zip has brought only another task's source.
    fs::rename(folder.0.join("class/a/add.cpp.txt"), folder.0.join("class/a/kite.c")).unwrap();
    let ran = judge(&folder, "mul --tests t/mul --solution class").omits(packed);
    let [row] = &table(&ran)[..] else { panic!("{ran:?}") };
    assert!(row.starts_with("class/a|-|-|not graded: a/kite.c: it is named after another task"));
}

#[test]
fn with_several_tasks_each_pupil_has_a_row_for_each() {
    let folder = desk();
    for name in ["add/1.in", "add/1.out", "mul/1.in", "mul/1.out"] {
        folder.write(&format!("t/{name}"), "3");
    }
    for name in ["anna/add", "anna/mul", "beba/mul", "chris/add", "add/eva"] {
        folder.executable(&format!("class/{name}"), "echo 3");
    }
    for name in ["beba/a.pdf", "beba/mul-old.zip", "chris/mul.zip", "dora/all.zip", "mul.zip"] {
        folder.write(&format!("class/{name}"), "");
    }
    let ran = judge(&folder, "add mul --tests t --solution class --csv m.csv").exits(0);
    let packed = "it is an archive; unpack it first";
    let expected = [
        "class/add/eva,add,1,1,,".to_string(),
        "class/anna/add,add,1,1,,".into(),
        "class/chris/add,add,1,1,,".into(),
        "class/anna/mul,mul,1,1,,".into(),
        "class/beba/mul,mul,1,1,,".into(),
        format!("class/mul.zip,mul,,,,not graded: {packed}"),
        "class/beba,add,,,,not graded: the folder holds no attempt for add".into(),
        format!("class/chris,mul,,,,not graded: chris/mul.zip: {packed}"),
        format!("class/dora,add,,,,not graded: dora/all.zip: {packed}"),
        format!("class/dora,mul,,,,not graded: dora/all.zip: {packed}"),
    ];
    let csv = folder.read("m.csv").replace('"', "");
    let rows: Vec<_> = csv.lines().skip(1).flat_map(|row| row.rsplitn(3, ',').last()).collect();
    assert_eq!(rows, expected);
    assert!(ran.prints("slowest  task\n").out.ends_with("  mul\n"));
}

#[test]
fn the_run_bit_alone_makes_no_program() {
    let folder = desk();
    let graded = |name: &str| {
        folder.with_run_bit(name, "echo 3\n");
        judge(&folder, &format!("kite --tests tests --solution {name}"))
    };
    for (name, cause) in
        [("mine.cpp.txt", "one ending too many"), ("mine.zip", "unpack"), ("mine.hs", "neither")]
    {
        assert_eq!(graded(name).exits(2).complains(cause).out, "");
    }
    graded("mine").exits(0);
    graded("mine.sh").exits(0);
}

#[test]
fn a_row_has_the_first_failure_and_the_longest_time() {
    let folder = desk();
    for name in ["a", "b", "c", "d"] {
        folder.write(&format!("tests/{name}.in"), name);
        folder.write(&format!("tests/{name}.out"), "3");
    }
    folder.executable(
        "class/zoe",
        "case $(cat) in b) while :; do :; done ;; c) echo 4 ;; *) echo 3 ;; esac",
    );
    let ran = judge(&folder, "kite --tests tests --solution class --csv m.csv --time-limit 0.5");
    assert_eq!(table(&ran), ["class/zoe|2/4|-|TLE on b"]);
    let time = ran.out.lines().find(|line| line.starts_with("b ")).unwrap();
    let time = time.split_whitespace().nth(2).unwrap();
    assert!(ran.out.ends_with(&format!("TLE on b       {time} s\n")), "{ran:?}");
    let millis: f64 = folder.read("m.csv").rsplit(',').nth(1).unwrap().parse().unwrap();
    assert!((millis - 1000.0 * time.parse::<f64>().unwrap()).abs() < 1.5);
    ran.exits(1).prints("2/4 AC, 1 WA, 1 TLE");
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
}

#[test]
fn the_spreadsheet_has_a_cell_for_each_name_and_number() {
    let folder = desk();
    let names = ["=1+1", "@me", "+1", " -1", "Ελένη, \"Π\"\nΒ2"];
    let mut command = command(&folder, "icecream --tests tests --csv marks.csv");
    for (name, answer) in names.into_iter().zip([3, 4, 3, 3, 3]) {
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
        r#""'+1","icecream",1,1,60,"",60"#,
        r#""' -1","icecream",1,1,60,"",60"#,
        "\"Ελένη, \"\"Π\"\"\nΒ2\",\"icecream\",1,1,60,\"\",60",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn the_spreadsheet_takes_semicolons_on_request() {
    let folder = desk();
    folder.write("class/a,b;c.c", "not C");
    judge(&folder, "icecream --tests tests --solution class --csv m.csv --separator ;").exits(1);
    let expected =
        "\u{feff}attempt;task;passed;cases;score;first failure;slowest (ms);top score\r\n\
        \"class/a,b;c.c\";\"icecream\";0;1;0;\"CE\";;60\r\n";
    assert_eq!(folder.read("m.csv"), expected);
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
