//! `scripts/judge.sh` as a command: input, output and the report.

use crate::common::judging::{attempt, command, desk, judge, script};
use crate::common::{bash, programs, run, Folder};
use std::fs;

#[test]
fn the_submissions_pass_through_files() {
    let folder = desk();
    let ran = run(&mut script(&folder, "--io files --cases 1,3-4,best-at-the-end")).exits(0);
    let ran = ran.prints("longsumk: 4/4 AC").prints("kite: 4/4 AC").prints("icecream: 4/4 AC");
    assert!(!ran.out.contains('\x1b'));
}

#[test]
fn it_grades_the_source_as_it_is_now() {
    let (folder, copy) = (desk(), Folder::checkout());
    let mut grader = command(&folder, "kite --tests tests");
    grader.env("PDP_ROOT", &copy.0);
    run(&mut grader).exits(0);
    copy.write("kite/src/main.rs", r#"fn main() { println!("4") }"#);
    run(&mut grader).exits(1).prints("expected 3, got 4");
}

#[test]
fn output_is_compared_with_the_answer() {
    attempt("script", r"printf '3 \r\n\n'", "").exits(0).prints("1/1 AC");
    attempt("script", "yes debug | head -c 3000000 >&2; echo 3", "").exits(0);
    attempt("script", "echo 4", "").exits(1).prints("WA").prints("expected 3, got 4");
    attempt("script", "echo 3 3", "").exits(1).prints("expected 3, got 3 3");
    attempt("script", "true", "").exits(1).prints("expected 3, got nothing");
    attempt("script", r"printf '\033[2J'", "").exits(1).prints(r"got \u{1b}[2J");
    assert!(
        attempt("script", "seq -s ' ' 20000", "").exits(1).prints("WA").prints("...").out.len()
            < 300
    );

    let folder = desk();
    folder.executable("three", "echo 3");
    for answer in [&b"3 \r\n"[..], b"\xef\xbb\xbf3", b"\xff\xfe3\0\r\0\n\0", b"3\r\n\x1a"] {
        folder.write("tests/a.out", answer);
        judge(&folder, "kite --tests tests --solution three").exits(0);
    }
}

#[test]
fn a_crash_is_re_even_with_the_right_output() {
    let ran = attempt(
        "script",
        "echo 3; echo first words >&2; seq 100000 >&2; echo last words >&2; exit 7",
        "",
    );
    let ran = ran.prints("exit code 7; its answer was right, but it must exit with 0");
    assert!(ran.exits(1).prints("RE").prints("first words").prints("last words").out.len() < 600);
    attempt("script", "kill -SEGV $$", "")
        .exits(1)
        .prints("RE")
        .prints("signal 11 (SIGSEGV)")
        .omits("right");
}

#[test]
fn an_answer_in_the_wrong_file_or_an_empty_one_is_named() {
    for io in ["--io auto", "--io files"] {
        attempt("script", "echo 3 >output.txt", io).exits(1).prints("; it wrote output.txt\n");
        let ran = attempt("script", ": >kite.out", io).exits(1);
        ran.prints("got nothing; kite.out is empty (was it closed?)");
        attempt("script", ": >kite.out; exit 1", io).exits(1).prints("1; kite.out is empty\n");
        attempt("script", "echo 4 >kite.out; : >log", io).exits(1).prints("expected 3, got 4\n");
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
    folder.executable("hoarder", "[ ! -e ../seen ] && : >../seen && echo 3");
    judge(&folder, "kite --tests tests --solution hoarder").exits(0).prints("2/2 AC");
    attempt("script", "echo got nothing >kite.out", "--io files").prints("got got nothing");
    attempt("script", "mkfifo kite.out", "--io files").exits(1).prints("got no kite.out");
}

#[test]
fn auto_takes_either_way_and_says_which() {
    let files = "read -r n _ <kite.in && echo $n >kite.out";
    attempt("script", &format!("{files}; echo 9"), "").exits(0).prints("(answered in kite.out)");
    attempt("script", "echo 3; echo 9 >kite.out", "").exits(1).prints("got 9");
    attempt("script", "read -r n _; echo $n; : >kite.out", "--io auto")
        .exits(0)
        .prints("on standard output");
    let folder = desk();
    for name in ["icecream", "goodlong"] {
        folder.executable("files", &files.replace("kite", name));
        judge(&folder, "icecream --tests tests --solution files")
            .exits(0)
            .prints(&format!("in {name}.out"));
    }
}

#[test]
fn a_program_that_answers_both_ways_is_told_so() {
    let folder = desk();
    folder.executable("both", "read -r n _; if [ $n = 6 ]; then echo 3; else echo 2 >kite.out; fi");
    let ran = judge(&folder, "kite --cases 1,2 --solution both").exits(0);
    ran.prints("(answered on standard output and in kite.out, but a real judge takes only one)");
}

#[test]
#[cfg(target_os = "linux")]
fn verdicts_are_in_colour_on_a_terminal_unless_the_user_says_no() {
    use crate::common::{has, root};
    use std::process::Command;

    if !has("script") {
        return;
    }
    for (no_color, is_green) in [("", true), ("1", false)] {
        let mut terminal = Command::new("script");
        terminal.env("PATH", programs::path_of_quick_tools());
        terminal.args(["-qec", "scripts/judge.sh kite --cases 1 --time-limit 60", "/dev/null"]);
        let ran = run(terminal.current_dir(root()).env("NO_COLOR", no_color)).exits(0);
        assert_eq!(ran.out.contains("\x1b[32mAC"), is_green, "{ran:?}");
    }
}

#[test]
fn a_strict_mode_says_when_the_program_went_the_other_way() {
    for (script, io, note) in [
        (
            "set -e; read -r n _ <kite.in; echo $n >kite.out",
            "stdio",
            "answers in kite.out; try --io files",
        ),
        ("read -r n _ <kite.in; echo $n", "stdio", "reads kite.in"),
        ("set -e; read -r n _; echo $n", "files", "answers on standard output; try --io stdio"),
        ("read -r n _; echo $n >kite.out", "files", "reads standard input"),
    ] {
        attempt("script", script, &format!("--io {io}")).exits(1).prints(note);
    }
    attempt("script", "echo 4; echo log >kite.out", "--io stdio").exits(1).omits("note");

    let folder = desk();
    folder.executable("files", "echo 1 >kite.out");
    judge(&folder, "kite --stress 9 --io stdio --solution files").exits(1).prints("try --io files");
    assert!(!folder.0.join("counterexamples").exists());
}

#[test]
fn an_attempt_gets_the_files_that_it_is_named_after() {
    let folder = desk();
    for name in ["goodlong-1", "mine"] {
        folder.executable(name, "read -r n _ <goodlong.in && echo $n >goodlong.out");
    }
    let graded =
        |more: &str| judge(&folder, &format!("--tests tests --io files --solution {more}"));
    for arguments in ["goodlong-1 icecream", "mine goodlong"] {
        graded(arguments).exits(0);
    }
    graded("mine icecream").exits(1).prints("name the task goodlong");
}

#[test]
fn a_test_reaches_the_program_as_clean_text() {
    let folder = desk();
    folder.executable(
        "strict",
        r#"[ "$(cat)" = '3 -6' ] && [ "$(cat kite.in)" = '3 -6' ] && echo 3"#,
    );
    let odd = "\u{feff}3\u{a0}\u{2212}6\n\x1a";
    let utf16 = |order: fn(u16) -> [u8; 2]| odd.encode_utf16().flat_map(order).collect::<Vec<u8>>();
    for input in [odd.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        folder.write("tests/a.in", input);
        judge(&folder, "kite --tests tests --solution strict").exits(0);
    }
}

#[test]
fn a_tests_lines_end_in_lf_however_it_was_saved() {
    let folder = desk();
    let clean = folder.write("clean", "2\n#..\n\n.\n\n#\n");
    let clean = clean.display();
    folder.executable("strict", &format!("cmp - '{clean}' && cmp kite.in '{clean}' && echo 3"));
    let typed = "\u{feff}2\r\n#..\r\r\n\r\n.\r\r#\r";
    let utf16: Vec<u8> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [typed[3..].into(), typed.into(), utf16] {
        let path = folder.write("tests/a.in", &input);
        judge(&folder, "kite --tests tests --solution strict").exits(0);
        assert_eq!(std::fs::read(path).unwrap(), input);
    }
}

#[test]
fn the_first_failure_is_explained() {
    let folder = desk();
    folder.executable("wrong", r"printf 'first\nsum is \033[0m7\n' >&2; echo -1");
    let ran = judge(&folder, "kite --solution wrong --cases 1,2").exits(1);
    let ran = ran.prints("| 1 4 20 3 10 5\n").prints(r"| sum is \u{1b}[0m7").omits("| 10 20");
    assert_eq!(ran.out.matches("| first").count(), 1);

    let ran = judge(&folder, "kite --solution wrong --cases many-ties").exits(1);
    let saving = ran.out.lines().find(|line| line.contains("--export")).unwrap();
    run(bash().args(["-c", saving]).current_dir(&folder.0)).exits(0);
    assert!(folder.read("counterexamples/kite-14-many-ties.in").starts_with("1000 20\n"));
    let ran = judge(&folder, "kite --solution wrong --tests counterexamples").exits(1);
    ran.prints("it is counterexamples/kite-14-many-ties.in");
}

#[test]
fn the_first_crash_is_explained_even_after_a_wrong_answer() {
    let folder = desk();
    for name in ["b", "c", "d"] {
        folder.write(&format!("tests/{name}.in"), name);
        folder.write(&format!("tests/{name}.out"), "3");
    }
    folder.executable("a", r#"read -r n _; echo "words of $n" >&2; [ $n = 3 ] || [ $n = b ]"#);
    let ran = judge(&folder, "kite --tests tests --solution a").exits(1).prints("2 WA, 2 RE");
    ran.prints("| words of 3").omits("words of b").prints("| words of c").omits("| words of d");
}

#[test]
fn stress_reaches_long_inputs_and_extreme_values() {
    let folder = desk();
    let mistakes = programs::mistakes();
    for (task, mistake, shrunk) in [
        ("kite", "array-of-100", "101 1\n1 1 1 1"),
        ("icecream", "no-billion", "1 1\n1000000000\n"),
    ] {
        folder.executable(
            mistake,
            &format!("TASK={task} MISTAKE={mistake} exec '{}'", mistakes.display()),
        );
        judge(&folder, &format!("{task} --stress 200 --seed 1 --solution {mistake}")).exits(1);
        assert!(folder.read(&format!("counterexamples/{task}-stress-1.in")).starts_with(shrunk));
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
    folder.write("a.hs", "");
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
        ("kite --solution a.hs", "nor an executable"),
        ("kite --solution empty", "no attempts in empty"),
        ("--solution a.py", "which task"),
        ("--io both", "--io takes"),
        ("--time-limit 0", "--time-limit takes"),
        ("--memory-limit NaN", "--memory-limit takes"),
        ("--stress 0", "--stress takes"),
        ("kite --stress 5 --tests tests", "does not go with"),
        ("--stress 5 --cases 1", "does not go with"),
        ("--stress 5 --export out --pdp-names", "does not go with"),
        ("kite --export out --tests tests", "does not go with"),
        ("kite --export out --solution a.py", "does not go with"),
        ("kite --export out --csv a.csv", "does not go with"),
        ("--seed 1", "goes with --stress"),
        ("--pdp-names", "goes with --export"),
        ("--separator ;", "goes with --csv"),
        ("--csv a.csv --separator .", "--separator takes"),
        ("--tests", "needs a value"),
    ] {
        assert_eq!(judge(&folder, arguments).exits(2).complains(cause).out, "");
    }
}

#[test]
fn icecream_is_scored_by_subtask() {
    let folder = desk();
    folder.executable("small", r#"read -r n k; [ "$n" -le 30000 ] || [ "$k" = 1 ] && echo 1"#);
    for (name, header) in ["30000 2", "10000 1", "10001 1", "30001 1", "30001 2"].iter().enumerate()
    {
        folder.write(&format!("ice/{name}.in"), format!("{header}\n"));
        folder.write(&format!("ice/{name}.out"), "1\n");
    }
    let ran = judge(&folder, "icecream --tests ice --solution small").exits(1);
    let ran =
        ran.prints("3/3 passed, 60/60").prints("2/2 passed, 20/20").prints("0/1 passed, 0/20");
    ran.prints("score 80/100");
}

#[test]
fn a_subtasks_points_are_shared_among_its_cases_and_the_sum_is_rounded_down_once() {
    let folder = desk();
    folder.executable("one", "echo 1");
    for (group, header, passed, cases) in
        [("a", "9 2", 1, 7), ("b", "30001 1", 1, 3), ("c", "30001 2", 2, 3)]
    {
        for i in 0..cases {
            folder.write(&format!("ice/{group}{i}.in"), header);
            folder.write(&format!("ice/{group}{i}.out"), if i < passed { "1" } else { "2" });
        }
    }
    let ran = judge(&folder, "icecream --tests ice --solution one --csv m.csv").exits(1);
    let ran = ran.prints("1/7 passed, 8.5/60 points").prints("1/3 passed, 6.6/20");
    ran.prints("2/3 passed, 13.3/20").prints("score 28/100");
    let csv = folder.read("m.csv");
    assert!(csv.contains(r#""one","icecream",4,13,28,"WA on a1","#) && csv.ends_with(",100\r\n"));
}

#[test]
fn stress_shrinks_a_failure_and_saves_it() {
    let folder = desk();
    let mistakes = programs::mistakes();
    for mistake in ["none", "wrong-extreme", "misses-last"] {
        folder.executable(
            mistake,
            &format!("TASK=kite MISTAKE={mistake} exec '{}'", mistakes.display()),
        );
    }
    let stress =
        |more: &str| judge(&folder, &format!("kite --stress 200 --seed 5 --solution {more}"));
    let ran = stress("none").exits(0).prints("200/200 AC").prints("allows 2000000");
    let largest = ran.out.split("N up to ").nth(1).unwrap().split(',').next().unwrap();
    assert!((2000..=4000).contains(&largest.parse().unwrap()));
    ran.prints("Run the suite too").prints("judge.sh kite --solution none --time-limit 60\n");
    assert!(!folder.0.join("counterexamples").exists());

    stress("misses-last")
        .exits(1)
        .prints("input:\n    | 1 1\n    | 1\n")
        .prints("expected 1, got 0");
    stress("misses-last").exits(1).prints("kite-stress-1");
    stress("wrong-extreme").exits(1).prints("kite-stress-2");
    assert_eq!(folder.read("counterexamples/kite-stress-1.in"), "1 1\n1\n");
    assert!(["3 2\n1 1 2\n", "3 2\n2 1 1\n"]
        .contains(&&*folder.read("counterexamples/kite-stress-2.in")));
    judge(&folder, "kite --tests counterexamples --solution wrong-extreme")
        .exits(1)
        .prints("1/2 AC");
    judge(&folder, "--tests counterexamples").exits(0).prints("kite: 2/2 AC");
}

#[test]
fn shrinking_is_bounded_by_work_so_that_a_seed_repeats() {
    use grader::commands::stress::shrink::{shrink, End, Shrunk};
    use grader::model::tasks::{input::Input, random::Random};
    use grader::model::verdict::Verdict::{Ac, Tle, Wa};
    // Such an input must stay long and large, so there is always a step left to try.
    for (failure, length, most_runs) in [(Wa, 30, 500), (Wa, 300, 180), (Tle, 30, 500)] {
        let shrunk = || {
            let input = Input { k: 1 << 30, values: Random(1).values(length, 1 << 20..=1 << 30) };
            let mut verdicts = Vec::new();
            let outcome = shrink(input, |tried| {
                let large = tried.values.iter().filter(|&&value| value > 999).count();
                verdicts.push(if large == length { failure } else { Ac });
                Ok(verdicts.last().copied())
            });
            assert!(verdicts.len() <= most_runs);
            assert!(verdicts.iter().filter(|&&verdict| verdict == Tle).count() <= 20);
            outcome.unwrap()
        };
        assert_eq!(shrunk(), Shrunk { input: shrunk().input, end: End::RunsUsedUp });
    }
}

#[test]
fn a_stress_failure_gives_the_whole_command_that_repeats_it() {
    let folder = desk();
    folder.write("my try's.c", "int main() { return CODE; }");
    let mut stress = command(
        &folder,
        "goodlong --stress 9 --io stdio --memory-limit 50 --export saved --solution",
    );
    let ran = run(stress.arg("my try's.c").env("CFLAGS", "-w -DCODE=7")).exits(1);
    let again = ran.out.lines().find(|line| line.contains("--tests")).unwrap();
    assert!(again.contains(" --io stdio --time-limit 60 --memory-limit 50 "), "{again}");
    let ran = run(bash().args(["-c", again]).current_dir(&folder.0)).exits(1);
    ran.prints("exit code 7").prints("goodlong: 0/1 AC");
}

#[test]
fn points_that_add_up_to_a_whole_number_lose_none_to_rounding() {
    use grader::judge::score::whole;
    let mut fell_short = 0;
    for cases in 1..=30 {
        for (a, b, c) in (0..=cases).flat_map(|a| (0..=cases).map(move |b| (a, b, (a + b) % cases)))
        {
            let share = |points: u32, passed: u32| f64::from(points * passed) / f64::from(cases);
            let sum = share(60, a) + share(20, b) + share(20, c);
            let exact = (60 * a + 20 * b + 20 * c) / cases;
            assert_eq!(whole(sum), exact, "{a}, {b} and {c} of {cases}");
            fell_short += u32::from((sum as u32) < exact);
        }
    }
    assert!(fell_short > 0);
}
