//! The sheet of `--marks`, through the judge.

use crate::common::judging::{command, desk, judge, PATIENT};
use crate::common::{has_the_language_of, root, run, Folder};
use std::fs;
use std::os::unix::fs::{symlink, PermissionsExt};
use std::process::Command;

const GRADE: &str = "add mul --tests t --solution class --marks m.csv";
const RIGHT: &str = "cat";
/// It passes two tests of three.
const MOSTLY: &str = "tr 3 4";

/// Three tests each of add and mul, whose answer is their input. In the class, `programs` are
/// right, and `others` are empty files.
fn desk_with(programs: &str, others: &str) -> Folder {
    let folder = desk();
    for task in ["add", "mul"] {
        for number in ["1", "2", "3"] {
            folder.write(&format!("t/{task}/{number}.in"), number);
            folder.write(&format!("t/{task}/{number}.out"), number);
        }
    }
    for name in programs.split_whitespace() {
        folder.executable(&format!("class/{name}"), RIGHT);
    }
    for name in others.split_whitespace() {
        folder.write(&format!("class/{name}"), "");
    }
    folder
}

/// The rows below the headings.
fn rows(folder: &Folder, sheet: &str) -> Vec<String> {
    folder.read(sheet).split_terminator("\r\n").skip(1).map(String::from).collect()
}

/// Each pupil with the first mark.
fn marks(folder: &Folder) -> Vec<String> {
    let start = |row: &String| row.split(',').take(2).collect::<Vec<_>>().join(",");
    rows(folder, "m.csv").iter().map(start).collect()
}

fn pupils(folder: &Folder, sheet: &str) -> Vec<String> {
    rows(folder, sheet).iter().map(|row| row.split(',').next().unwrap().into()).collect()
}

#[test]
fn a_mark_is_rounded_down_and_what_was_not_graded_is_empty() {
    let folder = desk_with("anna/add anna/mul", "chara/homework.zip dora/add.c eva/mul.pas");
    folder.executable("class/babis/add", MOSTLY);
    let mut graded = command(&folder, &format!("{GRADE} --csv all.csv"));
    run(graded.env("FPC", "absent")).exits(2).omits("note");
    assert!(folder.read("m.csv").starts_with("\u{feff}pupil,add,mul,total,notes\r\n"));
    let rows = rows(&folder, "m.csv");
    let expected = [
        "anna,100,100,200,",
        r#"babis,66,,66,"add: WA on 3: expected 3, got 4 | mul: no attempt""#,
        r#"chara,,,,"homework.zip: it is an archive; unpack it first""#,
    ];
    assert_eq!(rows[..3], expected);
    assert!(rows[3].starts_with("dora,0,,0,") && rows[3].contains("add: CE: "));
    assert!(rows[4].starts_with("eva,,,,") && rows[4].contains("mul.pas: not graded: "));
    assert!(folder.read("all.csv").contains("\n\"class/babis/add\",\"add\",2,3,,\"WA on 3\","));
}

#[test]
fn a_task_with_subtasks_is_marked_by_its_points() {
    let folder = desk();
    // 30 points for each of the first two, and 20 for the last.
    for (name, input) in [("a", "1 2"), ("b", "2 2"), ("c", "40000 2")] {
        folder.write(&format!("tests/{name}.in"), input);
        folder.write(&format!("tests/{name}.out"), input);
    }
    folder.executable("class/anna", "tr 4 5");
    folder.executable("class/babis", "tr 1 5");
    let arguments = "goodlong icecream --tests tests --solution class --marks m.csv";
    judge(&folder, arguments).exits(1);
    assert!(folder.read("m.csv").contains("pupil,goodlong,total,notes"));
    assert_eq!(marks(&folder), ["anna,75", "babis,62"]);
    judge(&folder, &format!("{arguments} --cases 1,2")).exits(1);
    assert_eq!(marks(&folder), ["anna,100", "babis,50"]);
}

#[test]
fn unnamed_sources_are_all_tried_and_the_best_counts() {
    let folder = desk_with("anna/ask2 anna/ask3", "");
    folder.executable("class/anna/ask1", MOSTLY);
    judge(&folder, GRADE).exits(1);
    assert!(rows(&folder, "m.csv")[0].starts_with("anna,100,100,200,"));
    judge(&folder, "add --tests t/add --solution class --marks m.csv").exits(1);
    let best = r#"anna,100,100,"add: ask2 counted, as the best of 3 attempts""#;
    assert_eq!(rows(&folder, "m.csv"), [best]);
}

#[test]
fn each_entry_at_the_top_is_one_pupil_in_the_order_of_the_names() {
    let others = "p10.docx p9/README.md Zoe.txt .hidden old.CSV env/pyvenv.cfg __MACOSX/a.c";
    let folder = desk_with("Babis/add anna_add p2/add given/add/generate", others);
    for file in ["1.in", "1.out"] {
        folder.write(&format!("class/given/add/{file}"), "1");
    }
    let arguments = "add --tests class/given/add --solution class --marks class/m --csv class/all";
    for _ in 0..2 {
        let log = fs::File::create(folder.0.join("class/log")).unwrap();
        run(command(&folder, arguments).stdout(log)).exits(0);
        let expected = ["anna_add", "Babis", "env", "p2", "p9", "p10.docx", "Zoe.txt"];
        assert_eq!(pupils(&folder, "class/m"), expected);
    }
    // The tests may be loose files too, and a pupil's folder may hold them.
    judge(&folder, "add --tests class/given/add --solution class/given/add --marks m.csv");
    assert_eq!(pupils(&folder, "m.csv"), ["generate"]);
    folder.executable("class/given/add.sh", RIGHT);
    judge(&folder, "add --tests class/given/add --solution class --marks m.csv");
    assert!(pupils(&folder, "m.csv").contains(&"given".into()));
}

#[test]
fn the_pupils_of_two_classes_are_told_apart_by_their_paths() {
    let folder = desk_with("b2/anna/add b1/anna/add b1/zoe", "");
    let graded = |solutions: &str| {
        judge(&folder, &format!("add --tests t/add --marks m.csv --solution {solutions}")).exits(0);
        pupils(&folder, "m.csv")
    };
    let both = graded("class/b2 --solution class/b1 --solution class/b2");
    assert_eq!(both, ["class/b1/anna", "class/b1/zoe", "class/b2/anna"]);
    assert_eq!(graded("class/b1/zoe"), ["zoe"]);
}

#[test]
fn the_notes_name_each_file_that_may_hide_a_mark() {
    let beside = "it is an archive, so only the files beside it count";
    let litter = "it is neither a source nor an executable";
    for (programs, others, notes) in [
        ("a/add a/mul", "a/all.zip a/report.pdf", String::new()),
        ("a/add", "a/all.zip a/add.pdf", format!("mul: no attempt | all.zip: {beside}")),
        ("a/add", "a/mul.ipynb", format!("mul: no attempt | mul.ipynb: {litter}")),
        ("", "a/1 a/2 a/3 a/4 a/5 z/add.c", format!("1, 2, 3, 4 and 1 more: {litter}")),
        (
            "a/add a/mul",
            "a/1.c.txt a/2.c.txt a/3.c.txt a/4.c.txt a/src/5.c.txt",
            "1.c.txt, 2.c.txt, 3.c.txt, 4.c.txt and 1 more: it is named like a source, but with \
            one ending too many"
                .into(),
        ),
        ("z/add", "a/README", "add: no attempt | mul: no attempt".into()),
    ] {
        let folder = desk_with(programs, others);
        judge(&folder, GRADE);
        let row = rows(&folder, "m.csv").remove(0);
        assert_eq!(row.splitn(5, ',').last().unwrap().trim_matches('"'), notes);
    }
    let folder = desk_with("", "a/add.zip a/kite.c");
    folder.executable("class/a/add", MOSTLY);
    judge(&folder, "add --tests t/add --solution class --marks m.csv").exits(1);
    let failure = "add: WA on 3: expected 3, got 4";
    let row = format!(
        "a,66,66,\"{failure} | add.zip: {beside} | kite.c: it is named after another task, kite; \
        if it is for add, take that name out of its path\""
    );
    assert_eq!(rows(&folder, "m.csv"), [row]);
}

#[test]
fn the_notes_give_each_doubt_to_those_whose_mark_it_touches() {
    let folder = desk_with("mul2/anna/first mul2/babis/add mul2/chara/mul", "");
    folder.write("class/mul2/chara/old-mul.c", "// TASK: add");
    fs::remove_file(folder.0.join("t/add/3.out")).unwrap();
    judge(&folder, "add mul --tests t --solution class/mul2 --marks m.csv").exits(2);
    let expected = [
        "anna,,100,100,add: no attempt | first: this is graded as mul only for the name of a \
        folder above the class",
        "babis,100,,100,\"add: 1 test left out, for want of an answer or an input: t/add/3.in | \
        mul: no attempt\"",
        "chara,,100,100,\"add: no attempt | mul: mul counted, as the best of 2 attempts | \
        old-mul.c: this is graded as mul, but its header names add\"",
    ];
    assert_eq!(rows(&folder, "m.csv"), expected);
}

#[test]
fn another_layout_gets_a_note_with_the_remedy() {
    for (programs, others, note) in [
        ("all/anna/add all/babis/add", "all.zip", "class/all is the only folder"),
        ("ADD/anna mul/anna", "", "class/ADD is called after a task"),
        ("anna_add/first babis/add", "", ""),
        ("add anna/add", "", ""),
    ] {
        let ran = judge(&desk_with(programs, others), GRADE).exits(0).prints(note);
        let remedy = "point --solution at the folder that holds the pupils\n";
        assert_eq!(ran.out.ends_with(remedy), !note.is_empty(), "{ran:?}");
    }
}

#[test]
fn the_sheet_takes_semicolons_and_holds_no_formula() {
    let folder = desk_with("a,b/add c;d/add", "=1+1.txt");
    folder.executable("class/two\nlines/add", RIGHT);
    folder.executable("class/Ελένη \"Π\"/add", RIGHT);
    judge(&folder, "add --tests t/add --solution class --marks m.csv --separator ;").exits(0);
    let expected = "\u{feff}pupil;add;total;notes\r\n\
        \"'=1+1.txt\";;;\"'=1+1.txt: it is neither a source nor an executable\"\r\n\
        \"a,b\";100;100;\r\n\"c;d\";100;100;\r\n\"two\nlines\";100;100;\r\n\
        \"Ελένη \"\"Π\"\"\";100;100;\r\n";
    assert_eq!(folder.read("m.csv"), expected);
}

#[test]
fn neither_sheet_replaces_what_was_handed_in() {
    let others = "babis.cpp.txt chara.zip dora.txt anna/data.csv anna/README.md anna/.hidden";
    let folder = desk_with("anna/add", others);
    symlink("dora.txt", folder.0.join("class/link.csv")).unwrap();
    fs::hard_link(folder.0.join("class/anna/data.csv"), folder.0.join("twin.csv")).unwrap();
    let mut kept: Vec<_> = others.split(' ').map(|name| format!("class/{name}")).collect();
    kept.extend(["class/anna/add", "class/link.csv", "twin.csv", "t/add/1.in"].map(String::from));
    for (option, other) in [("--csv", "--marks"), ("--marks", "--csv")] {
        let graded = |path: &str| {
            judge(&folder, &format!("add --tests t --solution class {option} {path} {other} older"))
        };
        folder.write("older", "older");
        for path in &kept {
            let before = folder.read(path);
            assert_eq!(graded(path).exits(2).complains("handed in").out, "");
            assert_eq!([folder.read(path), folder.read("older")], [before, "older".into()]);
        }
        folder.write("class/teachers.csv", "typed");
        graded("class/sheet.txt").exits(0);
        graded("class/sheet.txt").exits(0).omits("kept");
        fs::rename(folder.0.join("class/sheet.txt"), folder.0.join("class/anna/sheet.txt"))
            .unwrap();
        graded("class/anna/sheet.txt").exits(2).complains("handed in");
        graded("class/anna/new.csv").exits(2).complains("handed in");
    }
}

#[test]
fn a_sheet_that_cannot_be_written_is_refused_before_grading() {
    let folder = desk_with("anna/add", "");
    for (arguments, complaint) in [
        ("--solution class --marks m.csv", "name the tasks"),
        ("kite --marks m.csv", "--marks goes with --solution"),
        ("kite --solution class --marks m.csv --stress 5", "--stress does not go with --marks"),
        ("kite --solution class --marks m.csv --csv t/../m.csv", "a file each"),
        ("add --tests t --solution class --marks absent/m.csv", "cannot write absent/m.csv"),
        ("add --tests t --solution class --marks class", "cannot write class"),
    ] {
        assert_eq!(judge(&folder, arguments).exits(2).complains(complaint).out, "");
        assert!(!folder.0.join("m.csv").exists());
    }
}

#[test]
fn an_older_sheet_stays_until_the_new_one_is_whole() {
    let names: Vec<_> = (0..40).map(|i| format!("pupil{i}.docx")).collect();
    let folder = desk_with("anna/add", &names.join(" "));
    let older = folder.write("sheets/m.csv", "older");
    fs::set_permissions(&older, fs::Permissions::from_mode(0o600)).unwrap();
    symlink("sheets/m.csv", folder.0.join("m.csv")).unwrap();
    let after = |prelude: &str| {
        let mut bash = Command::new("bash");
        bash.args(["-c", &format!("{prelude}; exec \"$0\" judge {GRADE} --time-limit 60")]);
        run(bash.arg(env!("CARGO_BIN_EXE_grader")).env("PDP_ROOT", root()).current_dir(&folder.0))
    };
    // No file may pass 1 KB, as if the disk were full.
    after("trap '' XFSZ; ulimit -f 1").exits(2).complains("cannot write");
    folder.executable("class/anna/mul", "kill -INT $JUDGE; sleep 60");
    after("export JUDGE=$$").exits(130);
    assert_eq!(folder.read("m.csv"), "older");
    assert_eq!(fs::read_dir(folder.0.join("sheets")).unwrap().count(), 1);

    fs::remove_file(folder.0.join("class/anna/mul")).unwrap();
    after(":").exits(0);
    assert_eq!(rows(&folder, "sheets/m.csv").len(), 41);
    assert_eq!(older.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    let to_a_pipe = judge(&folder, "add --tests t --solution class --marks /dev/stdout");
    to_a_pipe.exits(0).prints("pupil,add,total,notes\r\n");
}

#[test]
fn a_name_that_a_spreadsheet_would_change_is_guarded() {
    let (changed, kept) =
        ("007 03119001 1e5 3-4 1.50 12:30 mar3 123456789012", "0 12 e5 p2 1_2 may");
    let programs: Vec<_> =
        [changed, kept].join(" ").split(' ').map(|name| format!("{name}/add")).collect();
    let folder = desk_with(&programs.join(" "), "");
    judge(&folder, "add --tests t --solution class --marks m.csv").exits(0);
    let pupils = pupils(&folder, "m.csv");
    assert!(changed.split(' ').all(|name| pupils.contains(&format!("\"'{name}\""))), "{pupils:?}");
    assert!(kept.split(' ').all(|name| pupils.contains(&name.into())), "{pupils:?}");
}

#[test]
fn a_lost_mark_has_its_first_failure_beside_it() {
    let utf16 = "\u{feff}int main() {}".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mut sources: Vec<(&str, Vec<u8>, &str)> = vec![
        ("a/add.cpp", "#include <conio.h>".into(), "add: CE: conio.h: No such file or directory"),
        ("b/add.cpp", utf16, "add: CE: it is saved as UTF-16; save it as UTF-8"),
        ("c/add.py", "print(1".into(), "add: CE: '(' was never closed"),
        ("d/add.rs", "fn main() { x }".into(), "add: CE: cannot find value `x` in this scope"),
        ("e/add.pas", "begin x end.".into(), "add: CE: Identifier not found"),
        ("f/add.java", "class A { int }".into(), "add: CE: <identifier> expected"),
        (
            "g/add.c",
            "int f(char*); int main() { int n;\nreturn f(\"error: no\"); }".into(),
            "CE: undefined",
        ),
        (
            "h/add.py",
            "print(1, file=open('Add.out', 'w'))".into(),
            "add: WA on 1: expected 1, got nothing; it wrote Add.out",
        ),
    ];
    sources.retain(|(name, ..)| has_the_language_of(name));
    let folder = desk_with("", "");
    for (name, source, _) in &sources {
        folder.write(&format!("class/{name}"), source);
    }
    judge(&folder, "add --tests t --solution class --marks m.csv").exits(1);
    let rows = rows(&folder, "m.csv");
    for (i, (_, _, note)) in sources.iter().enumerate() {
        assert!(rows[i][1..].starts_with(",0,0,") && rows[i].contains(note), "{}", rows[i]);
    }
}

#[test]
fn where_all_attempts_fail_each_has_its_failure_and_a_cell_stays_short() {
    let zips: Vec<_> = (0..300).map(|i| format!("b/{i}.zip")).collect();
    let folder = desk_with("", &zips.join(" "));
    folder.executable("class/a/pch", "exit 3");
    folder.executable("class/a/sum", "echo 9");
    for i in 1..=12 {
        folder.executable(&format!("class/c/{i}"), &format!("exit {i}"));
    }
    judge(&folder, "add --tests t --solution class --marks m.csv").exits(1);
    let rows = rows(&folder, "m.csv");
    let failures = "add: pch: RE on 1: exit code 3 | add: sum: WA on 1: expected 1, got 9";
    assert_eq!(rows[0], format!("a,0,0,\"{failures}\""));
    assert!(rows[1].starts_with("b,,,\"0.zip, 1.zip, 2.zip, 3.zip and 296 more: it is an archive"));
    assert!(rows[2].ends_with("add: 10: RE on 1: exit code 10 | add: and 2 more"), "{}", rows[2]);
}

#[test]
fn an_attempt_that_was_not_graded_leaves_any_mark_under_100_in_doubt() {
    let folder = desk_with("a/add", "a/add.pas b/add.pas");
    folder.executable("class/b/add", MOSTLY);
    let mut graded = command(&folder, "add --tests t --solution class --marks m.csv");
    run(graded.env("FPC", "absent")).exits(2);
    assert_eq!(marks(&folder), ["a,100", "b,"]);
    assert!(rows(&folder, "m.csv")[1].contains("add.pas: not graded: cannot find absent"));
}

#[test]
fn a_file_that_is_no_sheet_of_ours_is_kept_and_the_copy_is_no_pupil() {
    for option in ["--marks", "--csv"] {
        let folder = desk_with("anna/add", "");
        let graded = |path: &str| {
            let other = if option == "--csv" { "--marks m.csv" } else { "" };
            judge(&folder, &format!("add --tests t --solution class {option} {path} {other}"))
                .exits(0)
        };
        let gradebook = "\u{feff}pupil,term 1,total,notes,phone\r\nanna,17\r\n";
        for path in ["class/grades.csv", "t/add/statement.pdf", "plain"] {
            for copy in [format!("{path}.bak"), format!("{path}.2.bak")] {
                folder.write(path, gradebook);
                graded(path).prints(&format!("is kept as {copy}"));
                assert_eq!(folder.read(&copy), gradebook);
            }
            graded(path).omits("kept");
            assert_eq!(pupils(&folder, if option == "--csv" { "m.csv" } else { path }), ["anna"]);
            folder.write(path, "");
            graded(path).omits("kept");
        }
    }
}

#[test]
fn a_sheet_on_a_stream_is_added_to_what_is_there() {
    let folder = desk_with("anna/add", "");
    for (option, heading) in [("--marks", "pupil,add,"), ("--csv", "attempt,task,")] {
        for stream in ["/dev/stdout >>log", "/dev/stderr 2>>log", "/dev/fd/5 5>>log"] {
            folder.write("log", "earlier\n");
            let script = format!(
                "exec \"$0\" judge add --tests t --solution class {PATIENT} {option} {stream}"
            );
            let mut bash = Command::new("bash");
            bash.args(["-c", &script, env!("CARGO_BIN_EXE_grader")]).env("PDP_ROOT", root());
            run(bash.current_dir(&folder.0)).exits(0);
            let log = folder.read("log");
            assert!(log.starts_with("earlier\n") && log.contains(heading), "{log}");
            assert_eq!(log.contains("add: 3/3 AC"), stream.contains("stdout"), "{log}");
        }
    }
}

#[test]
fn a_corrected_sheet_is_kept_and_the_copy_is_no_pupil() {
    for sheet in ["m.csv", "class/m.csv", "class/marks", "class/marks.2026"] {
        let folder = desk_with("anna/add babis/notes", "");
        let graded =
            || judge(&folder, &format!("add mul --tests t --solution class --marks {sheet}"));
        graded().omits("kept");
        for (late, copy) in [("chara", format!("{sheet}.bak")), ("dora", format!("{sheet}.2.bak"))]
        {
            let corrected = folder.read(sheet).replace("babis,,", "babis,90,");
            folder.write(sheet, &corrected);
            folder.executable(&format!("class/{late}/add"), RIGHT);
            graded().prints(&format!("{sheet} differed, and is kept as {copy}"));
            assert_eq!(folder.read(&copy), corrected);
            graded().omits("kept");
        }
        fs::remove_file(folder.0.join(sheet)).unwrap();
        graded().omits("kept");
        assert_eq!(pupils(&folder, sheet), ["anna", "babis", "chara", "dora"]);
    }
}

#[test]
fn a_sheet_of_attempts_replaces_only_its_own_kind_with_no_copy() {
    let folder = desk_with("anna/add", "");
    let graded =
        |option: &str| judge(&folder, &format!("add --tests t --solution class {option} m.csv"));
    graded("--marks").omits("kept");
    graded("--csv").prints("kept as m.csv.bak");
    graded("--csv").omits("kept");
}

#[test]
fn the_notes_hold_no_measurement_that_would_change_the_sheet() {
    let folder = desk_with("", "");
    folder.executable("class/a", "while :; do :; done");
    folder.executable("class/b", "exec yes");
    let arguments = "add --tests t --solution class --marks m.csv --cases 1 --time-limit 0.3";
    judge(&folder, arguments).exits(1).prints("stopped at");
    let expected = [
        "a,0,0,add: TLE on 1: the limit is 0.3 s",
        "b,0,0,add: OLE on 1: its answer is far too long",
    ];
    assert_eq!(rows(&folder, "m.csv"), expected);
}

#[test]
fn a_source_that_is_named_after_another_folder_of_tests_earns_no_mark() {
    let folder = desk_with("", "");
    for file in ["anna/mul", "babis/add", "chara/ask1", "dora/add/main", "eva"] {
        folder.executable(&format!("class/{file}"), MOSTLY);
    }
    let failure = "WA on 3: expected 3, got 4";
    let mut expected = [
        "anna,,,\"mul: its path bears the name of t/mul, another folder of tests; if it is for \
        add, use --tests add=t/add in place of --tests t\""
            .to_string(),
        format!("babis,66,66,\"add: {failure}\""),
        format!("chara,66,66,\"add: ask1: {failure}\""),
        format!("dora,66,66,\"add: {failure}\""),
        format!("eva,66,66,\"add: {failure}\""),
    ];
    judge(&folder, "add --tests t --solution class --marks m.csv").exits(1);
    assert_eq!(rows(&folder, "m.csv"), expected);

    // Nothing here shows that mul is a task, so the note names the file.
    judge(&folder, "add --tests t/add --solution class --marks m.csv").exits(1);
    expected[0] = format!("anna,66,66,\"add: mul: {failure}\"");
    assert_eq!(rows(&folder, "m.csv"), expected);
}

#[test]
fn a_pupil_whose_folder_holds_a_test_has_a_row_and_a_remedy_that_works() {
    let folder = desk_with("anna/main babis/main", "");
    for file in ["add/1.in", "add/1.out", "babis/input.txt", "babis/output.txt"] {
        folder.write(&format!("class/{file}"), "1");
    }
    let graded = |tests: &str| {
        let mut judge = command(&folder, &format!("add {tests} --solution . --marks ../m.csv"));
        run(judge.current_dir(folder.0.join("class"))).exits(0);
        marks(&folder)
    };
    assert_eq!(graded("--tests ."), ["anna,100", "babis,"]);
    let reason = "main: its path bears the name of ./babis, another folder of tests; if it is for \
        add, use --tests add=./add in place of --tests .";
    assert!(rows(&folder, "m.csv")[1].ends_with(&format!("{reason}\"")));
    assert_eq!(graded("--tests add=./add"), ["anna,100", "babis,100"]);
}

#[test]
fn the_remedy_for_a_source_that_is_passed_over_drops_no_test() {
    let folder = desk_with("mul/main kite/main", "");
    for file in ["t/add.in4", "t/add.out4", "t/kite/1.in", "t/kite/1.out"] {
        folder.write(file, "4");
    }
    let ran = judge(&folder, "add --tests t --solution class").exits(2);
    let ran = ran.prints("move add's tests into t/add, and use --tests add=t/add in place of");
    // No --tests would make the judge forget a built-in task.
    ran.prints("class/kite/main: it is named after another task, kite; if it is for add, take");
}

/// A program that passes `passed` of the three tests.
fn passing(passed: usize) -> String {
    format!("tr {} x", &"0321"[..4 - passed])
}

#[test]
fn beside_a_named_source_an_unnamed_one_gives_the_mark_only_by_earning_100() {
    let pupils = [
        ("a", &[("add", 0), ("other", 2)][..], ""),
        ("b", &[("main", 2), ("main_mul", 3)], ""),
        ("c", &[("main", 0), ("kite", 0)], ""),
        ("d", &[("add", 2), ("scratch", 0)], "66"),
        ("e", &[("a-scratch", 2), ("add", 2)], "66"),
        ("f", &[("add", 0), ("final", 3)], "100"),
        ("g", &[("ask1", 2), ("ask2", 0)], "66"),
        ("h", &[("add/main", 1), ("old/main", 2)], ""),
        ("i", &[("add", 0), ("other", 0)], "0"),
    ];
    let folder = desk_with("", "");
    for (pupil, sources, _) in pupils {
        for &(source, passed) in sources {
            folder.executable(&format!("class/{pupil}/{source}"), &passing(passed));
        }
    }
    folder.write("class/j/ask1.c", "// TASK: add\nint main(void) { return 0; }");
    folder.executable("class/j/ask2", &passing(1));
    judge(&folder, "add --tests t --solution class --marks m.csv").exits(1);
    let mut expected = pupils.map(|(pupil, _, mark)| format!("{pupil},{mark}")).to_vec();
    expected.push("j,".into());
    assert_eq!(marks(&folder), expected);
    let rows = rows(&folder, "m.csv");
    let notes = "add: no mark, as other did best, with 66, but may be for another task; name it \
        after its task, or remove it | add: add: earned 0, WA on 1: expected 1, got x | \
        add: other: earned 66, WA on 3: expected 3, got x";
    assert_eq!(rows[0], format!("a,,,\"{notes}\""));
    assert!(rows[1].contains("main: earned 66") && rows[1].contains("main_mul: its path bears"));
    assert!(rows[4].contains("add: add counted, as the best of 2"), "{}", rows[4]);
}

#[test]
fn in_a_run_of_several_tasks_the_best_attempt_counts_whatever_its_name() {
    let folder = desk_with("", "");
    folder.executable("class/add/anna/my_add", &passing(0));
    folder.executable("class/add/anna/other", &passing(2));
    judge(&folder, "add mul --tests t --solution class/add --marks m.csv").exits(1);
    assert_eq!(marks(&folder), ["anna,66"]);
}
