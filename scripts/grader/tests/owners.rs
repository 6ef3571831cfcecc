//! Whose task a test or an attempt is, through the judge.

mod common;

use common::judging::{command, desk, judge, table};
use common::{run, Folder};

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
        for layout in ["TASK/TASK.#1", "TASK/1.#", "TASK.#1", "TASK-01.#"] {
            let (first, second) = (layout.replace("TASK", one), layout.replace("TASK", other));
            let folder = desk_with(&[(&first, 5), (&second, 6)]);
            hand_in(&folder, "anna", &format!("// TASK: {one}"), 5);
            hand_in(&folder, "beba", &format!("/* TASK: {other} */"), 6);
            hand_in(&folder, "chris", &format!("// TASK: {}", one.to_uppercase()), 5);
            hand_in(&folder, other, "", 6);
            // A name such as add-01.in is no place, so there the teacher must name the tasks.
            let has_places = one == "kite" || layout != "TASK-01.#";
            for tasks in [format!("{one} {other}"), String::new()] {
                let ran = judge(&folder, &format!("{tasks} --tests t --solution class"));
                if has_places || !tasks.is_empty() {
                    let rows = table(&ran.exits(0).omits("not graded"));
                    assert_eq!(rows.iter().filter(|row| row.ends_with("|1/1|-|-")).count(), 4);
                } else {
                    ran.prints("add: 1/2 AC").prints("add is graded on t/mul-01.in; if");
                }
            }
        }
    }
}

#[test]
fn the_archives_layout_tells_the_tasks_apart_in_any_letter_case() {
    let folder = desk_with(&[("add/add.#1", 5), ("Mul/MUL.#1", 6), ("more/1.#", 5)]);
    hand_in(&folder, "anna", "// TASK: add", 5);
    hand_in(&folder, "mul", "", 6);
    let ran = judge(&folder, "add --tests t --solution class").exits(0).prints("add: 2/2 AC");
    let ran = ran.prints("t/Mul/MUL.in1: it is named after another task");
    ran.prints("class/mul.c: it is named after another task");
    judge(&folder, "kite --tests t --solution class/anna.c").exits(1).prints("2/3 AC");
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
        let rows = table(&ran.omits("is graded on"));
        assert!(
            rows[0].starts_with("class/anna.c|1/3|") && rows[1].starts_with("class/beba.c|2/3|")
        );
    }
}

#[test]
fn all_that_is_in_a_tasks_subfolder_is_its_own() {
    let folder = desk_with(&[("kite/1.#", 5), ("kite/longsumk.#1", 5), ("kite/icecream/1.#", 5)]);
    hand_in(&folder, "anna", "", 5);
    for task in ["kite", ""] {
        let ran = judge(&folder, &format!("{task} --tests t --solution class"));
        ran.exits(0).prints("kite: 3/3 AC").omits("note");
    }
}

#[test]
fn a_files_ending_is_no_name() {
    let folder = desk_with(&[("A/1.#", 1), ("B/1.#", 2), ("C/1.#", 3)]);
    for (pupil, task, answer) in [("xenia", "A", 1), ("yannis", "B", 2), ("zoe", "C", 3)] {
        hand_in(&folder, pupil, &format!("// TASK: {task}"), answer);
    }
    for tasks in ["", "A B C"] {
        let ran = judge(&folder, &format!("{tasks} --tests t --solution class")).exits(0);
        ran.prints("A: 1/1 AC").prints("B: 1/1 AC").prints("C: 1/1 AC");
    }
    // Nor is a test's: these are not for a task called `in`.
    judge(&folder, "A in --tests t/A --solution class/xenia.c").exits(0).prints("A: 1/1 AC");
}

#[test]
fn the_last_resort_is_a_file_name_that_has_a_place() {
    let tests = [("athroisma/1.#", 5), ("megisto/1.#", 6), ("coupon.#1", 7), ("coupon.#", 7)];
    let folder = desk_with(&tests);
    for (name, answer, more, summary) in [
        ("Athroisma", 5, "", "athroisma: 1/1 AC"),
        ("megisto", 6, "/megisto", "megisto: 1/1 AC"),
        ("coupon", 7, "", "coupon: 2/2 AC"),
    ] {
        hand_in(&folder, name, "", answer);
        let ran = judge(&folder, &format!("--tests t{more} --solution class/{name}.c"));
        ran.exits(0).prints(summary);
    }
    let folder = desk_with(&[&tests[..], &[("max.#", 8)]].concat());
    for name in ["anna", "max", "athroisma2"] {
        hand_in(&folder, name, "", 5);
        let ran = judge(&folder, &format!("--tests t --solution class/{name}.c"));
        ran.exits(2).complains("cannot tell which task");
    }
}

#[test]
fn a_header_holds_an_attempt_to_its_place_only_with_no_task_named() {
    let folder = desk_with(&[("add/1.#", 5), ("add.#1", 5), ("more/1.#", 5), ("max.#", 5)]);
    let graded = |task: &str, header: &str| {
        hand_in(&folder, "anna", &format!("// TASK: {header}"), 5);
        judge(&folder, &format!("{task} --tests t --solution class")).exits(0)
    };
    let ran = graded("", "add").prints("add: 3/3 AC");
    let ran = ran.prints("not graded: t/more/1.in: it does not lie with the task's own tests");
    let ran = ran.prints("for it to take t/more too, name the task");
    ran.prints("add is graded on t/add.in1, t/max.in; if");
    graded("add", "add").prints("add: 4/4 AC").omits("header");
    graded("add", "more").prints("add: 4/4 AC");
    // Neither has a place, so each takes all.
    graded("", "max").prints("max: 4/4 AC").prints("max is graded on t/add.in1, t/add, t/more;");
    graded("", "ad").prints("ad: 4/4 AC").prints("ad is graded on t/add.in1, t/max.in, t/add,");
}

#[test]
fn a_test_in_doubt_is_graded_with_a_note() {
    let folder = desk_with(&[("athroisma/1.#", 5), ("megisto/1.#", 6), ("megisto/2.#", 6)]);
    hand_in(&folder, "anna", "// TASK: icecream", 5);
    let graded = |arguments: &str| judge(&folder, &format!("{arguments} --solution class"));
    graded("athroisma --tests t").exits(1).prints("athroisma: 1/3 AC").prints(
        "note: athroisma is graded on t/megisto; if any of that is another task's, name both \
        tasks, or point --tests at one task's folder\n",
    );
    graded("goodlong snow --tests t").prints("goodlong is graded on t/athroisma, t/megisto; if");
    graded("goodlong --tests t").omits("note");
    graded("--tests tests").omits("note");
    graded("kite --tests t").prints("note: this is graded as kite, but its header names icecream");
}

#[test]
fn a_note_names_four_tests_and_counts_the_rest() {
    let others = ["a.#", "b.#", "c.#", "d.#", "e.#", "f.#"].map(|name| (name, 5));
    for (count, rest) in [(4, ""), (5, " and 1 more"), (6, " and 2 more")] {
        let folder = desk_with(&[&[("add/1.#", 5)], &others[..count]].concat());
        hand_in(&folder, "anna", "", 5);
        let ran = judge(&folder, "add --tests t --solution class").exits(0);
        ran.prints(&format!("add is graded on t/a.in, t/b.in, t/c.in, t/d.in{rest}; if"));
    }
}

#[test]
fn of_several_named_tasks_the_path_or_else_the_header_chooses() {
    let folder = desk_with(&[("add/1.#", 5), ("mul/1.#", 6)]);
    hand_in(&folder, "anna-add", "// TASK: mul", 5);
    hand_in(&folder, "beba", "// TASK: MUL", 6);
    hand_in(&folder, "chris", "// TASK: kite", 5);
    let ran = judge(&folder, "add mul --tests t --solution class").exits(2);
    let rows = table(&ran.prints("graded as add, but its header names mul").prints("mul: 1/1"));
    assert_eq!(rows[..2], ["class/anna-add.c|1/1|-|-", "class/beba.c|1/1|-|-"]);
    assert!(rows[2].starts_with("class/chris.c|-|-|not graded: cannot tell which of the named"));
    // Though nobody has attempted it.
    let ran = judge(&folder, "add mul kite --tests t --solution class/beba.c").exits(2);
    assert_eq!(ran.complains("no tests for kite").out, "");
}

#[test]
fn a_task_that_has_none_of_the_chosen_cases_stops_no_classmate() {
    let folder = desk_with(&[("add/7.#", 5), ("mul/1.#", 6)]);
    hand_in(&folder, "add", "", 5);
    hand_in(&folder, "mul", "", 6);
    let rows = table(&judge(&folder, "--tests t --solution class --cases 7").exits(2));
    let other = "class/mul.c|-|-|not graded: --cases: '7' matches no case of mul";
    assert_eq!(rows, ["class/add.c|1/1|-|-", other]);
    let ran = judge(&folder, "add mul --tests t --solution class --cases 7").exits(2);
    assert_eq!(ran.complains("matches no case of mul").out, "");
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
fn a_source_with_both_of_a_tasks_names_gets_both_files() {
    let folder = desk();
    folder.executable("icecream_goodlong", "cmp icecream.in goodlong.in && echo 3 >goodlong.out");
    judge(&folder, "--tests tests --solution icecream_goodlong --io files").exits(0);
}

#[test]
fn tests_of_both_kite_and_the_headers_task_do_not_make_an_attempt_kites() {
    let folder = desk_with(&[("kite/1.#", 5), ("add/1.#", 6)]);
    hand_in(&folder, "anna", "// TASK: add", 6);
    judge(&folder, "--tests t --solution class").exits(0).prints("add: 1/1 AC");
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
    // Until it is named, add-two may be a group of add's tests.
    let ran = judge(&folder, "--tests t --solution class").prints("add is graded on t/add-two;");
    assert_eq!(table(&ran), ["class/anna.c|1/2|-|WA on add-two/1", "class/beba.c|1/1|-|-"]);
}

/// The task that the run's one attempt is graded as, or else nothing.
fn task_in(ran: common::Ran) -> String {
    let summary = ran.out.lines().find(|line| line.contains(" AC") && line.contains("(answered"));
    summary.map_or("", |line| line.split(':').next().unwrap()).into()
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
        ("B2/x/y", "first", "", "", false),
        ("B2", "anna/kite", "", "", false),
    ] {
        let folder = desk_with(&[("A/1.#", 1), ("B/1.#", 2)]);
        hand_in(&folder, &format!("{class}/{name}"), header, 1);
        let ran = judge(&folder, &format!("A B --tests t --solution class/{class}"));
        assert_eq!(ran.out.contains("a folder above the class"), is_in_doubt, "{ran:#?}");
        assert_eq!(task_in(ran), task, "{class}/{name}");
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
        assert_eq!(task_in(run(graded.current_dir(folder.0.join("class/mul")))), "mul");
    }
}

#[test]
fn a_name_with_two_tasks_is_no_clue_and_none_lies_inside_a_number() {
    for (tasks, name, header, task) in [
        ("add mul", "anna/add_mul/ask2", "// TASK: mul", "mul"),
        ("add mul", "anna/add_mul/ask2", "", ""),
        ("add mul", "mul/add_mul", "", "mul"),
        ("add mul", "add_kite", "", "add"),
        ("add mul", "add_add", "", "add"),
        ("kite icecream", "goodlong_icecream", "", "icecream"),
        ("", "kite_longsumk/ask2", "// TASK: longsumk", "longsumk"),
        ("kite", "longsumk_kite/ask2", "", "kite"),
        ("sum sum2", "sum2", "", "sum2"),
        ("sum sum2", "sum22", "", "sum"),
        ("two add-two", "add-two", "", "add-two"),
        ("71 72", "anna_47172_72", "", "72"),
        ("71 72", "anna_471", "", ""),
        ("ask1 ask2", "ask10", "", ""),
        ("kite add", "kite2", "", "kite"),
        ("kite add", "2kite", "", "kite"),
    ] {
        let folder = desk_with(&[("x.#", 5)]);
        hand_in(&folder, &format!("x/{name}"), header, 5);
        let ran = judge(&folder, &format!("{tasks} --tests t --solution class/x"));
        assert_eq!(task_in(ran), task, "{tasks}: {name}");
    }
    // In a test's name, the first task counts.
    let folder = desk_with(&[("1-2.#", 5), ("2-1.#", 6), ("12.#", 5)]);
    hand_in(&folder, "1", "", 5);
    judge(&folder, "1 2 --tests t --solution class").exits(0).prints("1: 2/2 AC");
}

#[test]
fn an_attempts_own_word_leaves_out_only_what_lies_in_another_place() {
    for (header, taken, left) in [
        ("sum", "sum.#1 sum.#2 sum_big.#1 max.#", ""),
        ("sum", "sum.#1 max.# sum2/1.# mul/sum.#", "mul.#1 mul.# mul/1.#"),
        ("sum", "data/sum.#1 data/max.#", "data/mul.#1 data/more/1.#"),
        ("sum", "sum/1.# sum/mul.#1 secret/1.#", "mul/secret/1.# sample.#1"),
        ("sample", "sample/1.# secret/1.# secret/2.#", ""),
        ("SECRET", "data/Sample/1.# data/Secret/1.#", ""),
        ("sample", "sample/sample.#1 secret/secret.#1", ""),
    ] {
        let tests = taken.split(' ').map(|name| (name, 5));
        let tests: Vec<_> = tests.chain(left.split_whitespace().map(|name| (name, 6))).collect();
        let (folder, count) = (desk_with(&tests), taken.split(' ').count());
        hand_in(&folder, "anna", &format!("// TASK: {header}"), 5);
        let ran = judge(&folder, "--tests t --solution class").exits(0);
        ran.prints(&format!("{header}: {count}/{count} AC"));
    }
    let folder = desk_with(&[("sample/1.#", 5), ("secret/1.#", 6)]);
    hand_in(&folder, "sample", "", 5);
    let ran = judge(&folder, "--tests t --solution class").exits(2);
    ran.complains("cannot tell which task").complains("one run for each task, with --tests tests/");
}

#[test]
fn a_tasks_folder_is_its_own_when_it_is_the_folder_of_tests_too() {
    let folder = desk_with(&[("sum/1.#", 5), ("sum/kite.#", 5), ("sum/icecream/1.#", 5)]);
    hand_in(&folder, "anna", "// TASK: sum", 5);
    for arguments in ["sum --tests t", "sum --tests t/sum", "--tests t/sum"] {
        let ran = judge(&folder, &format!("{arguments} --solution class")).exits(0);
        ran.prints("sum: 3/3 AC").omits("note");
    }
    // A task that is graded beside it keeps its tests.
    judge(&folder, "sum goodlong --tests t/sum --solution class").prints("sum: 2/2 AC");
    judge(&folder, "--export kite --cases 1").exits(0);
    judge(&folder, "--tests kite").exits(0).prints("kite: 1/1 AC");
}

#[test]
fn only_a_numbered_input_in_a_folder_of_its_name_lies_as_in_the_archive() {
    for (other, summary) in [("big/big.#1", "1/1"), ("big/big.#", "2/2"), ("big/huge.#1", "2/2")] {
        let folder = desk_with(&[("add/add.#1", 5), (other, 5)]);
        hand_in(&folder, "anna", "", 5);
        judge(&folder, "add --tests t --solution class").prints(&format!("add: {summary} AC"));
    }
}
