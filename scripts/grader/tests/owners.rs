//! Whose task a test or an attempt is, through the judge.

mod common;

use common::judging::{desk, judge, table};
use common::Folder;

/// Writes tests in `t`, each named by a pattern with `#` for its role, and with its answer.
fn desk_with(tests: &[(&str, u32)]) -> Folder {
    let folder = desk();
    for (name, answer) in tests {
        folder.write(&format!("t/{}", name.replace('#', "in")), "1 1\n1\n");
        folder.write(&format!("t/{}", name.replace('#', "out")), answer.to_string());
    }
    folder
}

/// Writes C that opens with `header`, and prints `answer`.
fn hand_in(folder: &Folder, name: &str, header: &str, answer: u32) {
    let source = format!("#include <stdio.h>\n{header}\nint main() {{ puts(\"{answer}\"); }}");
    folder.write(&format!("class/{name}.c"), source);
}

#[test]
fn any_two_tasks_share_a_folder_as_the_built_in_ones_do() {
    for (one, other) in [("add", "mul"), ("kite", "longsumk")] {
        for layout in ["TASK/TASK.#1", "TASK/1.#", "TASK-01.#"] {
            let (first, second) = (layout.replace("TASK", one), layout.replace("TASK", other));
            let folder = desk_with(&[(&first, 5), (&second, 6)]);
            hand_in(&folder, "anna", &format!("// TASK: {one}"), 5);
            hand_in(&folder, "beba", &format!("/* TASK: {other} */"), 6);
            hand_in(&folder, "chris", &format!("// TASK: {}", one.to_uppercase()), 5);
            hand_in(&folder, other, "", 6);
            let ran = judge(&folder, "--tests t --solution class").exits(0).omits("not graded");
            assert_eq!(table(&ran).iter().filter(|row| row.ends_with("|1/1|-|-")).count(), 4);

            let ran = judge(&folder, &format!("{one} --tests t --solution class")).exits(1);
            let ran = ran.prints(&format!("class/{other}.c: it is named after another task"));
            assert_eq!(table(&ran)[0], "class/anna.c|1/1|-|-");
        }
    }
}

#[test]
fn the_archives_layout_needs_no_classmate_to_tell_the_tasks_apart() {
    let folder = desk_with(&[("add/add.#1", 5), ("mul/mul.#1", 6), ("more/1.#", 5)]);
    hand_in(&folder, "anna", "// TASK: add", 5);
    for task in ["", "add"] {
        let ran = judge(&folder, &format!("{task} --tests t --solution class/anna.c")).exits(0);
        ran.prints("add: 2/2 AC").prints("t/mul/mul.in1: it is named after another task");
    }
    judge(&folder, "kite --tests t --solution class/anna.c").exits(1).prints("2/3 AC");
}

#[test]
fn a_stray_header_takes_no_test_from_the_class() {
    let folder = desk_with(&[("test1.#", 5), ("sample1.#", 5)]);
    hand_in(&folder, "anna", "// TASK: test", 5);
    hand_in(&folder, "kite", "", 5);
    let rows = ["class/anna.c|2/2|-|-", "class/kite.c|2/2|-|-"];
    assert_eq!(table(&judge(&folder, "--tests t --solution class").exits(0)), rows);
    hand_in(&folder, "anna2", "// TASK: sample", 5);
    assert_eq!(table(&judge(&folder, "kite --tests t --solution class").exits(0))[2], rows[1]);
}

#[test]
fn the_command_line_the_path_the_tests_and_the_header_count_in_that_order() {
    let folder = desk_with(&[("kite.#1", 5), ("any.#1", 5)]);
    hand_in(&folder, "anna", "// TASK: icecream", 5);
    hand_in(&folder, "longsumk/src/beba", "// TASK: icecream", 5);
    for (arguments, summary) in [
        ("goodlong --tests t --solution class/longsumk/src/beba.c", "goodlong: 1/1 AC"),
        ("--tests t --solution class/longsumk/src/beba.c", "longsumk: 1/1 AC"),
        ("--tests t --solution class/anna.c", "kite: 2/2 AC"),
        ("--tests tests --solution class/anna.c", "icecream: 0/1 AC"),
    ] {
        judge(&folder, arguments).prints(summary);
    }
}

#[test]
fn an_attempt_opens_its_files_as_its_own_header_spells_them() {
    let folder = desk_with(&[("add/1.#", 5), ("mul/1.#", 6)]);
    hand_in(&folder, "anna", "// TASK: ADD", 5);
    hand_in(&folder, "beba", "// TASK: mul", 6);
    hand_in(&folder, "chris/add", "// TASK: add", 5);
    judge(&folder, "--tests t --solution class --io files").prints("got no add.out");
}

#[test]
fn only_a_comment_holds_a_header() {
    let folder = desk();
    for (name, code) in [
        ("a.py", "class Job:\n    task: int\n"),
        ("a.py", "# A job.\nTASK: int\n"),
        ("a.rs", "/* A job. */ struct Job {\n    task: u32\n}"),
        ("a.c", "int main() {\ntask: puts\n(\"3\"); }"),
    ] {
        folder.write(name, code);
        judge(&folder, &format!("--solution {name}")).exits(2).complains("cannot tell which task");
    }
    for (name, header) in [
        ("a.py", "class Job:\n    task: int\n\"\"\"\ntask: snow\n\"\"\""),
        ("a.pas", "{ USER: u\nTASK: snow }"),
        ("a.pas", "(*\rLANG: PASCAL\rTASK: snow\r*)"),
        ("a.java", "import java.io.*;\n/*\n * TASK: snow\n */"),
    ] {
        folder.write(name, header);
        judge(&folder, &format!("--solution {name}")).exits(2).complains("unknown task 'snow'");
    }
}

#[test]
fn a_name_counts_only_as_a_whole_word_and_only_near_the_attempt() {
    let folder = desk();
    for name in ["kites", "mykite", "kite/a/b/c"] {
        hand_in(&folder, name, "", 3);
        let ran = judge(&folder, &format!("--solution class/{name}.c"));
        ran.exits(2).complains("cannot tell which task");
    }
}

#[test]
fn of_two_names_that_start_alike_the_longer_counts() {
    let folder = desk_with(&[("add-two/1.#", 5), ("add/1.#", 6)]);
    hand_in(&folder, "anna", "// TASK: add", 6);
    hand_in(&folder, "beba", "// TASK: add-two", 5);
    let ran = judge(&folder, "--tests t --solution class").exits(0);
    assert_eq!(table(&ran), ["class/anna.c|1/1|-|-", "class/beba.c|1/1|-|-"]);
}
