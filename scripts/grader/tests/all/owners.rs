//! Whose task an attempt is, and the tests of a folder that is called after one, through the judge.

use crate::common::judging::{command, desk, judge, table};
use crate::common::{run, Folder};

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

/// Writes the tests `names`, and a right attempt at each of `tasks`.
fn class_for(tasks: &str, names: &str) -> Folder {
    let folder = desk_with(&names.split(' ').map(|name| (name, 5)).collect::<Vec<_>>());
    for task in tasks.split(' ') {
        folder.executable(&format!("class/anna/{task}"), "echo 5");
    }
    folder
}

#[test]
fn with_tests_and_a_solution_the_tasks_must_be_named() {
    for tests in ["kite/1.#", "kite.#1", "1.#"] {
        let ran = judge(&class_for("kite", tests), "--tests t --solution class").exits(2);
        assert_eq!(ran.complains("name the tasks").out, "");
    }
}

#[test]
fn another_tasks_broken_test_costs_nothing_and_an_empty_folder_takes_no_others() {
    let folder = class_for("add", "add/1.#");
    folder.write("t/kite/2.in", "");
    judge(&folder, "add --tests t --solution class").exits(0).prints("1/1 AC").omits("left out");
    folder.write("t/mul/tests.zip", "");
    let ran = judge(&folder, "mul --tests t --solution class").exits(2);
    ran.complains("no tests for mul").complains("unpack it");
}

#[test]
fn the_folders_of_tests_beside_the_tasks_own_tell_the_attempts_apart_too() {
    for (own, other, is_a_task) in [
        ("add/add.#1", "Mul/MUL.#1", true),
        ("add/1.#", "mul/data/secret/1.#", true),
        ("2026/add/1.#", "2026/mul/1.#", true),
        ("2026/add/1.#", "mul/1.#", false),
        ("add/1.#", "add/mul/1.#", false),
    ] {
        let folder = desk_with(&[(own, 5), (other, 5)]);
        hand_in(&folder, "anna", "", 5);
        hand_in(&folder, "mul", "", 5);
        let ran = judge(&folder, "add --tests t --solution class").exits(0).prints("== class/anna");
        assert_eq!(ran.out.contains("class/mul.c: its path bears the name of t/"), is_a_task);
    }
}

#[test]
fn a_task_that_has_none_of_the_chosen_cases_stops_no_classmate() {
    let folder = desk();
    hand_in(&folder, "kite", "", 0);
    hand_in(&folder, "icecream", "", 0);
    let rows = table(&judge(&folder, "--solution class --cases one-piece-that-fits").exits(2));
    assert_eq!(rows[0], "class/kite.c|0/1|-|WA on kite-03-one-piece-that-fits");
    assert!(rows[1].ends_with("matches no case of icecream"), "{rows:?}");
    let ran = judge(&folder, "kite icecream --solution class --cases one-piece-that-fits").exits(2);
    assert_eq!(ran.complains("matches no case of icecream").out, "");
}

#[test]
fn the_command_line_the_path_and_the_header_count_in_that_order() {
    let folder = desk();
    for (task, name, expected) in [
        ("kite", "longsumk/src/beba", "kite"),
        ("", "longsumk/src/beba", "longsumk"),
        ("", "kite_longsumk/anna", "icecream"),
    ] {
        hand_in(&folder, name, "// TASK: icecream", 5);
        let ran = judge(&folder, &format!("{task} --cases 1 --solution class/{name}.c"));
        assert_eq!(ran.out.contains("but its header names icecream"), expected != "icecream");
        assert_eq!(tasks_in(ran), expected);
    }
}

#[test]
fn a_classmates_header_changes_no_mark() {
    for (tests, arguments, header) in [
        (["kite/sample1.#", "kite/test1.#", "kite/test2.#"], "kite --tests t", "test"),
        (["sum/max.#", "sum/sum1.#", "sum/sum2.#"], "sum --tests t/sum", "max"),
    ] {
        let folder = desk_with(&[(tests[0], 5), (tests[1], 6), (tests[2], 6)]);
        hand_in(&folder, "anna", "", 5);
        hand_in(&folder, "beba", &format!("// TASK: {header}"), 6);
        let ran = judge(&folder, &format!("{arguments} --solution class")).exits(1);
        let rows = table(&ran);
        assert!(
            rows[0].starts_with("class/anna.c|1/3|") && rows[1].starts_with("class/beba.c|2/3|")
        );
    }
}

#[test]
fn all_that_is_in_a_tasks_subfolder_is_its_own() {
    let folder = desk_with(&[("kite/1.#", 5), ("kite/longsumk.#1", 5), ("kite/icecream/1.#", 5)]);
    hand_in(&folder, "anna", "", 5);
    let ran = judge(&folder, "kite --tests t --solution class");
    ran.exits(0).prints("kite: 3/3 AC").omits("note");
}

#[test]
fn a_files_ending_is_no_name() {
    let folder = desk_with(&[("A/1.#", 1), ("B/1.#", 2), ("C/1.#", 3)]);
    for (pupil, task, answer) in [("xenia", "A", 1), ("yannis", "B", 2), ("zoe", "C", 3)] {
        hand_in(&folder, pupil, &format!("// TASK: {task}"), answer);
    }
    let ran = judge(&folder, "A B C --tests t --solution class").exits(0);
    ran.prints("A: 1/1 AC").prints("B: 1/1 AC").prints("C: 1/1 AC");
    // Nor is a test's: these are not for a task called `in`.
    judge(&folder, "A in --tests t/A --solution class/xenia.c")
        .exits(2)
        .complains("no tests for in");
}

#[test]
fn of_several_named_tasks_the_path_or_else_the_header_chooses() {
    let folder = desk_with(&[("add/1.#", 5), ("mul/1.#", 6)]);
    hand_in(&folder, "anna-add", "// TASK: mul", 5);
    hand_in(&folder, "beba", "// TASK: MUL", 6);
    hand_in(&folder, "chris", "// TASK: kite", 5);
    let ran = judge(&folder, "add mul --tests t --solution class").exits(1);
    let rows = table(&ran.prints("graded as add, but its header names mul").prints("mul: 1/1"));
    let of_add = ["class/anna-add.c|1/1|-|-", "class/chris.c|1/1|-|-"];
    assert_eq!(rows, [of_add, ["class/beba.c|1/1|-|-", "class/chris.c|0/1|-|WA on 1"]].concat());
    // Though nobody has attempted it.
    let ran = judge(&folder, "add mul kite --tests t --solution class/beba.c").exits(2);
    assert_eq!(ran.complains("no tests for kite").out, "");
}

#[test]
fn a_source_with_both_of_a_tasks_names_gets_both_files() {
    let folder = desk();
    folder.executable("icecream_goodlong", "cmp icecream.in goodlong.in && echo 3 >goodlong.out");
    judge(&folder, "icecream --tests tests --solution icecream_goodlong --io files").exits(0);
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
    let ran = judge(&folder, "add add-two --tests t --solution class").exits(0);
    assert_eq!(table(&ran), ["class/anna.c|1/1|-|-", "class/beba.c|1/1|-|-"]);
}

/// The tasks that the run's one source is graded as.
fn tasks_in(ran: crate::common::Ran) -> String {
    let summaries =
        ran.out.lines().filter(|line| line.contains(" AC") && line.contains("(answered"));
    summaries.flat_map(|line| line.split(':').next()).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_path_below_the_class_counts_before_the_header_and_the_folders_above_after_it() {
    for (class, name, header, task, is_in_doubt) in [
        ("B2", "anna/first", "// TASK: A", "A", false),
        ("B2", "anna/B/x/y/z/first", "// TASK: A", "B", false),
        ("B2", "B/x/A/first", "", "A", false),
        ("B2", "anna/first", "", "B", true),
        ("B2", "anna/x/y/first", "// TASK: kite", "B", true),
        ("B2/x", "anna/first", "", "B", true),
        ("B2/x/y", "first", "", "A B", false),
        ("B2", "anna/kite", "", "A B", false),
    ] {
        let folder = desk_with(&[("A/1.#", 1), ("B/1.#", 2)]);
        hand_in(&folder, &format!("{class}/{name}"), header, 1);
        let ran = judge(&folder, &format!("A B --tests t --solution class/{class}"));
        assert_eq!(ran.out.contains("a folder above the class"), is_in_doubt, "{ran:#?}");
        assert_eq!(tasks_in(ran), task, "{class}/{name}");
    }
}

#[test]
fn the_folders_above_are_the_real_ones_however_the_path_is_typed() {
    let folder = desk_with(&[("add/1.#", 5), ("mul/1.#", 6)]);
    hand_in(&folder, "mul/first", "", 6);
    hand_in(&folder, "add/other", "", 5);
    std::os::unix::fs::symlink("mul", folder.0.join("class/link")).unwrap();
    for solution in ["first.c", ".", "../add/../link"] {
        let mut graded =
            command(&folder, &format!("add mul --tests ../../t --solution {solution}"));
        assert_eq!(tasks_in(run(graded.current_dir(folder.0.join("class/mul")))), "mul");
    }
}

#[test]
fn a_name_with_two_tasks_is_no_clue_and_none_lies_inside_a_number() {
    for (tasks, name, header, task) in [
        ("add mul", "anna/add_mul/ask2", "// TASK: mul", "mul"),
        ("add mul", "anna/add_mul/ask2", "", "add mul"),
        ("add mul", "mul/add_mul", "", "mul"),
        ("add mul", "add_kite", "", "add"),
        ("add mul", "add_add", "", "add"),
        ("kite icecream", "goodlong_icecream", "", "icecream"),
        ("kite", "longsumk_kite/ask2", "", "kite"),
        ("sum sum2", "sum2", "", "sum2"),
        ("sum sum2", "sum22", "", "sum"),
        ("two add-two", "add-two", "", "add-two"),
        ("71 72", "anna_47172_72", "", "72"),
        ("71 72", "anna_471", "", "71 72"),
        ("ask1 ask2", "ask10", "", "ask1 ask2"),
        ("kite add", "kite2", "", "kite"),
        ("kite add", "2kite", "", "kite"),
    ] {
        let tests: Vec<_> = tasks.split(' ').map(|task| format!("{task}/x.#")).collect();
        let folder = desk_with(&tests.iter().map(|test| (&**test, 5)).collect::<Vec<_>>());
        hand_in(&folder, &format!("x/{name}"), header, 5);
        let ran = judge(&folder, &format!("{tasks} --tests t --solution class/x"));
        assert_eq!(tasks_in(ran), task, "{tasks}: {name}");
    }
    // In a test's name, the first task counts.
    let folder = desk_with(&[("1-2.#", 5), ("2-1.#", 6)]);
    hand_in(&folder, "1", "", 5);
    judge(&folder, "1 2 --tests t --solution class").exits(0).prints("1: 1/1 AC");
}

#[test]
fn a_tasks_folder_is_its_own_when_it_is_the_folder_of_tests_too() {
    let folder = desk_with(&[("sum/1.#", 5), ("sum/kite.#", 5), ("sum/icecream/1.#", 5)]);
    hand_in(&folder, "anna", "// TASK: sum", 5);
    for arguments in ["sum --tests t", "sum --tests t/sum"] {
        let ran = judge(&folder, &format!("{arguments} --solution class")).exits(0);
        ran.prints("sum: 3/3 AC").omits("note");
    }
    // A task that is graded beside it keeps its tests.
    judge(&folder, "sum goodlong --tests t/sum --solution class").prints("sum: 2/2 AC");
    judge(&folder, "--export kite --cases 1").exits(0);
    judge(&folder, "--tests kite").exits(0).prints("kite: 1/1 AC");
}
