//! Folders of tests, through the judge.

use crate::common::judging::{case_names, command, desk, judge};
use crate::common::{root, run, Folder};
use std::fs::Permissions;
use std::os::unix::fs::{symlink, PermissionsExt};
use std::process::Command;

/// A desk with `files` in the folder `t`, each holding 1, and a program `one` that prints 1.
fn desk_with(files: &str) -> Folder {
    let folder = desk();
    folder.executable("one", "echo 1");
    files.split(' ').for_each(|name| drop(folder.write(&format!("t/{name}"), "1\n")));
    folder
}

const GRADE: &str = "kite --tests t --solution one";
const GRADE_ALL: &str = "kite --tests kite=t --solution one";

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
        ("icecream --tests pdp", &["goodlong.in2", "goodlong.in7", "goodlong.in10"][..]),
        ("goodlong --tests pdp --cases 7-99", &["goodlong.in7", "goodlong.in10"]),
        ("kite --tests a", &["t2", "t7", "t10"]),
        ("kite --tests b", &["2", "7", "10"]),
        ("kite --tests b/kite --cases 10", &["10"]),
        ("kite --tests c --cases 2", &["y"]),
    ] {
        let ran = judge(&folder, &format!("--solution one {arguments}"));
        assert_eq!(case_names(&ran.exits(0)), names);
    }
}

#[test]
fn one_rule_pairs_the_files_of_every_layout() {
    for (files, cases) in [
        (
            "kite.in1 kite.out1 KITE.IN2 kite.Out2 kite.in3.txt kite.out3",
            "kite.in1 KITE.IN2 kite.in3.txt",
        ),
        (
            "z.in z.out more/a.in more/a.ans more/still/b.in more/still/b.out",
            "z more/a more/still/b",
        ),
        (
            "input/input0.txt output/output0.txt input/input1.txt output/output1.txt",
            "input0.txt input1.txt",
        ),
        ("input1.txt output1.txt input.txt output.txt", "input.txt input1.txt"),
        (
            "data/sample/1.in data/sample/1.ans data/secret/1.in data/secret/1.ans",
            "sample/1 secret/1",
        ),
        ("01 01.a 02 02.a", "01 02"),
        ("kite.in.2a kite.out.2a kite.in.2b kite.out.2b", "kite.in.2a kite.in.2b"),
        ("input/input_2b output/output_2b input/in-order1 output/in-order1", "in-order1 input_2b"),
        ("kite.in kite.out", "kite"),
        ("in/1.txt out/1.txt in/2 out/2", "1.txt 2"),
        ("sign-in.in sign-in.out sign-out.in sign-out.out in.in in.out", "in sign-in sign-out"),
    ] {
        let folder = desk_with(&format!("{files} .DS_Store README.md problem.yaml try2.cpp"));
        let ran = judge(&folder, GRADE_ALL).exits(0).omits("not graded");
        assert_eq!(case_names(&ran).join(" "), cases);
    }
}

#[test]
fn an_input_gets_the_answer_that_is_most_like_it() {
    let folder = desk();
    folder.executable("same", "cat");
    for (i, name) in ["a.#", "a.#.txt", "input/b.#", "output/b.#"].iter().enumerate() {
        for role in ["in", "out"] {
            folder.write(&format!("t/{}", name.replace('#', role)), i.to_string());
        }
    }
    judge(&folder, "kite --tests t --solution same").exits(0).prints("4/4 AC");
}

#[test]
fn a_stray_file_is_named_and_stops_nothing() {
    let strays = "scratch/try1.in notes1.out input.txt make-input.sh out2.txt 2.out x.ans";
    for stray in strays.split(' ') {
        let ran = judge(&desk_with(&format!("1.in 1.out {stray}")), GRADE).exits(0);
        ran.prints("1/1 AC").prints(&format!("not graded: t/{stray}: "));
    }
    let folder = desk_with("1.in 1.out input.txt old/2.out");
    folder.write("t/output.txt", "");
    symlink("absent", folder.0.join("t/old/2.in")).unwrap();
    judge(&folder, GRADE)
        .exits(0)
        .prints("1/1 AC")
        .prints("t/output.txt is empty")
        .prints("old/2.in");
}

#[test]
fn a_lone_input_among_the_tests_is_exit_2_once_the_pairs_are_graded() {
    for (whole, lone) in [
        ("1.in 1.out", "2.in"),
        ("kite.in1 kite.out1", "kite.in2"),
        ("kite/1.in kite/1.out", "kite/2.in"),
        ("1.in 1.out", "X.IN2"),
        ("1.in 1.out", "X.IN.txt"),
        ("input1.txt output1.txt", "input3.txt"),
        ("input/input1.txt output/output1.txt", "input/input3.txt"),
        ("01 01.a", "03"),
        ("Kite/1.IN Kite/1.OUT", "Kite/2.IN"),
    ] {
        let ran = judge(&desk_with(&format!("{whole} {lone}")), GRADE).exits(2);
        let ran = ran.complains(&format!("t/{lone} has no answer file"));
        ran.prints(&format!("not graded: t/{lone}")).prints("1/1 AC").prints("; 1 test left out");
    }
    let folder = desk_with("kite.in1 kite.out1 goodlong.in1");
    assert_eq!(judge(&folder, "--tests t").exits(2).complains("goodlong.in1 has no").out, "");
}

#[test]
fn the_last_line_counts_the_tests_that_are_left_out() {
    let last_line =
        |ran: crate::common::Ran| ran.out.trim_end().lines().last().unwrap().to_string();
    let cms = "input/input0.txt output/output0.txt input/input1.txt input/input2.txt";
    let folder = desk_with(&format!("{cms} longsumk.in1 a.out"));
    let graded = |name: &str| judge(&folder, &format!("kite --tests t --solution {name}"));
    let expected = "kite: 1/1 AC (answered on standard output); 2 tests left out";
    assert_eq!(last_line(graded("one").exits(2)), expected);
    assert_eq!(last_line(graded("one --solution one").exits(2)), "2 tests left out");
    folder.write("a.c", "not C");
    assert_eq!(last_line(graded("a.c").exits(2)), "kite: CE; 2 tests left out");

    let folder = desk_with("data/secret/1.in data/secret/1.ans data/secret/2.in data/secret/2.ans");
    judge(&folder, GRADE).exits(0).omits("left out");
    folder.write("t/data/secret/2.ans", "\u{feff}\n");
    assert!(last_line(judge(&folder, GRADE).exits(2)).ends_with("; 1 test left out"));
}

#[test]
fn the_notes_that_windows_leaves_are_no_tests() {
    for colon in [':', '\u{f03a}'] {
        let notes = format!("1.in{colon}Zone.Identifier 1.out{colon}Zone.Identifier");
        let ran = judge(&desk_with(&format!("1.in 1.out {notes}")), GRADE);
        ran.exits(0).prints("1/1 AC").omits("Zone");
    }
}

#[test]
fn tests_are_graded_even_where_a_tool_has_left_its_mark() {
    let folder = desk_with("1.in 1.out build/2.in build/2.out build/CMakeCache.txt");
    judge(&folder, GRADE_ALL).exits(0).prints("2/2 AC");
}

#[test]
fn a_case_has_the_number_that_tells_it_from_the_others_in_its_folder() {
    for (names, chosen) in [
        ("4-of-9 7-of-9", "7-of-9"),
        ("3-7 7-3", "7-3"),
        ("2024-3 2024-7", "2024-7"),
        ("a1 b1 c1 d1 e1 f1 g1", "g1"),
        ("sample/7 secret/6 secret/7", "sample/7 secret/7"),
    ] {
        let files: Vec<_> = names.split(' ').map(|name| format!("{name}.in {name}.out")).collect();
        let ran = judge(&desk_with(&files.join(" ")), &format!("{GRADE} --cases 7")).exits(0);
        assert_eq!(case_names(&ran).join(" "), chosen);
    }
}

#[test]
fn pairs_that_are_not_for_a_solution_are_named() {
    let others = "data/invalid_input/1.in data/invalid_output/2.in data/invalid_output/2.ans \
        data/Invalid_Answer/3.in data/Invalid_Answer/3.ans data/valid_output/4.in data/valid_output/4.ans \
        files/tests/checker-tests/01 files/tests/checker-tests/01.a files/tests/validator-tests/01 \
        input.tex output.tex 1.in.bak 1.out.bak data/sample/1.in.statement data/sample/1.ans.statement \
        data/sample/1.in.download data/sample/1.ans.download";
    let folder =
        desk_with(&format!("data/secret/1.in data/secret/1.ans input.py output.py {others}"));
    let mut ran = judge(&folder, GRADE).exits(0).prints("1/1 AC");
    for other in others.split(' ') {
        ran = ran.prints(&format!("not graded: t/{other}: "));
    }
}

#[test]
fn what_kattis_keeps_beside_a_test_is_no_input() {
    let mut files = "data/secret/02-max-input.in data/secret/02-max-input.ans".to_string();
    for ending in "desc hint yaml interaction png PNG jpg jpeg gif svg bmp webp".split(' ') {
        files += &format!(" data/secret/02-max-input.{ending}");
    }
    let ran = judge(&desk_with(&files), GRADE).exits(0).prints("1/1 AC");
    ran.omits("no answer").omits("left out");
}

#[test]
fn what_only_looks_like_a_test_is_named() {
    let strays = "kite.out a.out output.txt kite.in1.bak test2.dat mine/kite.out1 old.zip longsumk.in1 kite.out1";
    let folder = desk_with(&format!("kite.in1 kite.ans1 {strays}"));
    symlink(".", folder.0.join("t/loop")).unwrap();
    let mut ran = judge(&folder, GRADE).exits(0).prints("1/1 AC").prints("unpack it");
    for stray in strays.split(' ').chain(["loop"]) {
        ran = ran.prints(&format!("not graded: t/{stray}: "));
    }
    judge(&folder, "kite --tests t/old.zip").exits(2).complains("unpack it");
    judge(&desk_with("all.ZIP"), GRADE).exits(2).complains("unpack it");
}

#[test]
fn every_part_of_a_selection_must_match() {
    let folder = desk();
    for part in ["99", "whole-aray", "7-5", ""] {
        let ran = judge(&folder, &format!("kite --cases 1,{part}")).exits(2);
        assert_eq!(ran.complains(&format!("'{part}' matches no case")).out, "");
    }
    judge(&folder, "--cases full-swings").exits(2).complains("matches no case of longsumk");
    judge(&folder, "--cases 1,full-swings --export out").exits(0).prints("icecream: 2 cases");
    judge(&folder, "kite --cases 1 --cases 2").exits(0).prints("only the last --cases");
}

#[test]
#[cfg(target_os = "linux")]
fn names_that_are_not_text_work_and_are_shown_as_text() {
    use std::{ffi::OsStr, fs, os::unix::ffi::OsStrExt};
    let folder = desk();
    folder.write("class/README", "");
    let write =
        |name: &[u8], text| fs::write(folder.0.join(OsStr::from_bytes(name)), text).unwrap();
    write(b"tests/\xe1.in", "1 1\n1\n");
    write(b"tests/\xe1.out", "3\n");
    write(b"class/\xff\x1b[2J\n.rs", "fn main() { println!(\"3\") }");
    let ran = judge(&folder, "kite --tests tests --solution class").exits(0).omits("\x1b");
    ran.prints("\\xe1  AC").prints(r"class/\xff\u{1b}[2J\n.rs  2/2");
    write(b"tests/\xe2.in", "1 1\n1\n");
    let ran = judge(&folder, "kite --tests tests --solution class").exits(2);
    ran.complains("\\xe2.in has no answer file");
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

    judge(&folder, "kite goodlong --export pdp --pdp-names --cases 1,3").exits(0);
    assert_eq!(folder.read("pdp/kite.in1"), folder.read("one/kite-01-sample.in"));
    assert_eq!(folder.read("pdp/kite.out1"), folder.read("one/kite-01-sample.out"));
    let ran = judge(&folder, "--tests pdp").exits(0);
    assert_eq!(case_names(&ran), ["kite.in1", "kite.in3", "goodlong.in1", "goodlong.in3"]);
}

#[test]
fn an_export_that_cannot_be_finished_leaves_only_whole_tests() {
    let folder = desk();
    folder.write("t/kite.in14", "the user's own");
    // No file may pass 1 KB, as if the disk were full.
    let script =
        "trap '' XFSZ; ulimit -f 1; exec \"$0\" judge kite --export t --pdp-names --cases 3,14";
    let mut bash = Command::new("bash");
    bash.args(["-c", script, env!("CARGO_BIN_EXE_grader")]).env("PDP_ROOT", root());
    run(bash.current_dir(&folder.0)).exits(2).complains("cannot write t/kite.in14");
    let files = std::fs::read_dir(folder.0.join("t")).unwrap();
    let mut names: Vec<_> = files.map(|file| file.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["kite.in14", "kite.in3", "kite.out3"]);
    assert_eq!(folder.read("t/kite.in14"), "the user's own");
}

#[test]
fn an_export_that_cannot_print_leaves_a_whole_test() {
    let folder = desk();
    folder.write("t/kite.in3", "older input");
    folder.write("t/kite.out3", "older answer");
    let mut export = command(&folder, "kite --export t --pdp-names --cases 3");
    run(export.stdout(std::fs::File::open("/dev/null").unwrap()))
        .exits(2)
        .complains("cannot write");
    let files =
        ["in3", "out3", "in3.bak", "out3.bak"].map(|to| folder.read(&format!("t/kite.{to}")));
    assert_eq!(files, ["1 7\n7\n", "1\n", "older input", "older answer"]);
}

#[test]
fn an_export_keeps_each_file_that_differs() {
    let folder = desk();
    let export = || judge(&folder, "kite --export t --pdp-names --cases 3").exits(0);
    folder.write("contest", "first");
    folder.write("t/kite.out3", "1\n");
    symlink("../contest", folder.0.join("t/kite.in3")).unwrap();
    export().prints("t/kite.in3 differed, and is kept as t/kite.in3.bak").omits("kite.out3");
    export().omits("kept");
    for (text, copy) in [("second", "t/kite.in3.2.bak"), ("third", "t/kite.in3.3.bak")] {
        let older = folder.write("t/kite.in3", text);
        std::fs::set_permissions(&older, Permissions::from_mode(0o600)).unwrap();
        export().prints(copy);
        assert_eq!(older.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
    let kept = ["contest", "t/kite.in3.bak", "t/kite.in3.2.bak", "t/kite.in3.3.bak", "t/kite.in3"];
    assert_eq!(
        kept.map(|name| folder.read(name)),
        ["first", "first", "second", "third", "1 7\n7\n"]
    );
    judge(&folder, "--tests t").exits(0).prints("1/1 AC");
}
