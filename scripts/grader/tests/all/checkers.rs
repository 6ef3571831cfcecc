//! `--checker`, and tests that come with another judge's rules.

use crate::common::judging::{desk, judge, table};
use crate::common::{has, has_the_language_of, Folder, Ran};

/// It accepts any two numbers whose sum is the input.
const CHECKER: &str = r#"read -r n <"$1"; read -r a b <"$2"
    [ $((a + b)) = "$n" ] || { echo "the sum is $((a + b))" >&2; echo more >&2; exit 1; }"#;

/// A test of `split`, and a class in which Anna is right in her own way and Babis is wrong.
fn class() -> Folder {
    let folder = desk();
    folder.write("t/split/1.in", "\u{feff}5\r\n");
    folder.write("t/split/1.out", "\u{feff}1 4\r\n");
    folder.executable("class/anna", "echo 2 3");
    folder.executable("class/babis", "echo 2 2");
    folder
}

fn graded(folder: &Folder, more: &str) -> Ran {
    judge(folder, &format!("split --tests t --solution class --marks m.csv {more}"))
}

fn rows(folder: &Folder) -> Vec<String> {
    folder.read("m.csv").lines().skip(1).map(String::from).collect()
}

#[test]
fn a_checker_decides_and_is_no_attempt() {
    let folder = class();
    folder.executable("class/check", CHECKER);
    folder.executable("class/chara", "echo 2 3; exit 1");
    assert_eq!(table(&graded(&folder, "--checker class/check").exits(1)).len(), 3);
    let expected = [
        "anna,100,100,",
        "babis,0,0,split: WA on 1: the sum is 4",
        "chara,0,0,split: RE on 1: exit code 1",
    ];
    assert_eq!(rows(&folder), expected);
}

#[test]
fn a_checker_may_be_in_any_language_and_finds_what_lies_beside_it() {
    let folder = class();
    folder.write("own/testlib.h", "#include <fstream>\n");
    folder
        .write("own/helper.py", "def total(path): return sum(map(int, open(path).read().split()))");
    folder.write("class/chara.c", "#include <stdio.h>\nint main() { puts(\"2 3\"); }");
    for (name, source) in [
        (
            "check.cpp",
            "#include <testlib.h>\nint main(int, char** v) { int a, b;
            std::ifstream(v[2]) >> a >> b; return a + b == 5 ? 0 : 2; }",
        ),
        (
            "check.py",
            "import sys, helper; open(__file__[:-8] + 'testlib.h')\n\
            sys.exit(helper.total(sys.argv[1]) != helper.total(sys.argv[2]))",
        ),
        (
            "check.pas",
            "var f: text; a, b: longint;
            begin assign(f, paramstr(2)); reset(f); read(f, a, b); halt(ord(a + b <> 5)) end.",
        ),
        (
            "Check.java",
            "class Check { public static void main(String[] v) throws Exception {
            java.util.Scanner s = new java.util.Scanner(new java.io.File(v[1]));
            System.exit(s.nextInt() + s.nextInt() == 5 ? 0 : 1); } }",
        ),
    ] {
        if !has_the_language_of(name) {
            continue;
        }
        folder.write(&format!("own/{name}"), source);
        graded(&folder, &format!("--checker own/{name}")).exits(1);
        let wrong = "babis,0,0,split: WA on 1: the checker gave no reason";
        assert_eq!(rows(&folder), ["anna,100,100,", wrong, "chara.c,100,100,"], "{name}");
    }
}

#[test]
fn a_python_checker_and_a_python_attempt_each_get_their_own_helper() {
    if !has("python3") {
        return;
    }
    let folder = class();
    let check =
        "import sys, random, helper\nsys.exit(open(sys.argv[2]).read() not in helper.RIGHT)";
    folder.write("own/check.py", check);
    folder.write("own/helper.py", "RIGHT = ['1 4\\n', '3 2\\n']");
    folder.write("own/random.py", "raise ValueError");
    folder.write("chara/main.py", "import helper\nprint(helper.MINE)");
    folder.write("chara/helper.py", "MINE = '3 2'");
    judge(&folder, "split --tests t --solution chara/main.py --checker own/check.py").exits(0);
}

#[test]
fn a_broken_checker_costs_no_mark() {
    // It refuses an empty output, and so passes its trial.
    let on_others =
        |script: &str| format!(r#"[ -s "$2" ] || exit 1; cmp -s "$2" "$3" || {{ {script}; }}"#);
    for (script, cause) in [
        (on_others("echo no jury; exit 3"), "exit status: 3: no jury"),
        (on_others("kill -SEGV $$"), "signal: 11"),
        (on_others("kill -KILL $$"), "hung, or used too much"),
        (on_others("echo MemoryError >&2; exit 1"), "failed"),
        (on_others("echo 'partially correct (0) near' >&2; exit 0"), "partial score"),
        (on_others("echo 'partially correct (1) near' >&2; exit 1"), "partial score"),
        (on_others("echo 'partially correct (50) near' >&2; exit 50"), "partial score"),
        (on_others("echo 'points 0.5' >&2; exit 7"), "exit status: 7: points 0.5"),
        ("exit 1".into(), "refuses the test's own answer"),
    ] {
        let folder = class();
        folder.executable("check", &script);
        folder.executable("class/chara", "exit 4");
        graded(&folder, "--checker check").exits(2).complains(cause);
        let rows = rows(&folder);
        assert!(rows[0].starts_with("anna,,,") && rows[0].contains(cause), "{rows:?}");
        assert!(rows[2].starts_with("chara,0,0,split: RE"), "{rows:?}");
    }
}

#[test]
fn a_checker_that_cannot_be_used_stops_the_run() {
    let folder = class();
    folder.executable("check", CHECKER);
    folder.write("broken.rs", "fn main() { absent }");
    folder.write("notes.txt", "");
    for name in ["t/more/1.in", "t/more/1.out"] {
        folder.write(name, "1");
    }
    for (more, cause) in [
        ("--checker broken.rs", "cannot build the checker broken.rs"),
        ("--checker absent.py", "absent.py"),
        ("--checker notes.txt", "neither a source nor an executable"),
        ("--checker class", "class"),
        ("--checker check more", "one task"),
        ("--checker check --compare lines", "does not go with"),
        ("--checker check --tolerance 0", "does not go with"),
        ("--tolerance 0 --compare tokens", "does not go with"),
        ("--compare words", "takes lines or tokens"),
        ("--tolerance -1", "--tolerance takes"),
        ("--tolerance 1", "below 1"),
        ("--tolerance 1e6", "such as 1e-6"),
        ("--tolerance nan", "--tolerance takes"),
        ("--relative-tolerance 1", "--relative-tolerance takes"),
        ("--tolerance 0 --relative-tolerance 0", "does not go with"),
    ] {
        assert_eq!(graded(&folder, more).exits(2).complains(cause).out, "");
        assert!(!folder.0.join("m.csv").exists());
    }
}

#[test]
fn beside_another_judges_rules_only_a_match_is_graded() {
    let rules =
        "problem.yaml split/problem.xml check/a split/cor/a check.cpp Checker.py grader.cpp \
        init.yml split/testdata.yaml split/test_group.yaml";
    for file in rules.split(' ') {
        let folder = class();
        folder.write(&format!("t/{file}"), "");
        folder.executable("class/chara", "echo 1 4");
        folder.executable("class/dora", "exit 1");
        let name = file.trim_end_matches("/a");
        let cause = format!("expected 1 4, got 2 3; but t/{name} may allow that: add --checker");
        let ran = graded(&folder, "").exits(2).complains(&cause).complains("(case 1)");
        ran.complains("--relative-tolerance 1e-6");
        let sheet = rows(&folder);
        assert!(sheet[0].starts_with("anna,,,") && sheet[0].contains(&cause), "{sheet:?}");
        assert!(sheet[2] == "chara,100,100," && sheet[3].starts_with("dora,0,0,"), "{sheet:?}");
        graded(&folder, "--compare lines").exits(1);
        assert!(rows(&folder)[0].starts_with("anna,0,0,"));
    }
}

#[test]
fn rules_do_not_reach_another_task_or_ours_and_a_test_is_no_rule() {
    let folder = class();
    for name in
        "other/problem.xml checkers/1.in checkers/1.out split/check.in split/check.out".split(' ')
    {
        folder.write(&format!("t/{name}"), "1");
    }
    graded(&folder, "").exits(1);
    folder.write("tests/problem.yaml", "");
    judge(&folder, "kite --tests tests --solution class").exits(1);
}

#[test]
fn a_packages_rules_are_found_up_to_two_folders_above_the_tests() {
    for (file, tests, is_found) in [
        ("t/problem.xml", "t/split", true),
        ("problem.yaml", "t/split", true),
        ("problem.xml", "split=t/split", true),
        ("problem.xml", "t/split/deeper", false),
        ("t/check.cpp", "t/split", false),
        ("t/init.yml", "t/split", false),
    ] {
        let folder = class();
        for name in [file, "t/split/deeper/1.in", "t/split/deeper/1.out"] {
            folder.write(name, "5");
        }
        let ran = judge(&folder, &format!("split --tests {tests} --solution class/anna"));
        let ran = ran.exits(if is_found { 2 } else { 1 });
        assert_eq!(ran.err.contains(&format!("but {file} may allow that")), is_found, "{ran:?}");
    }
}

#[test]
fn a_kattis_packages_rules_are_found_from_anywhere_below_its_data() {
    for (group, tests, is_found) in [
        ("k/data/secret/group1", "k/data/secret/group1", true),
        ("k/data/secret/a/data/b", "split=k/data/secret/a/data/b", true),
        ("k/data/secret/a", "links", true),
        ("k/mine/secret/group1", "k/mine/secret/group1", false),
    ] {
        let folder = class();
        for name in ["k/problem.yaml", &format!("{group}/1.in"), &format!("{group}/1.ans")] {
            folder.write(name, "5");
        }
        std::fs::create_dir(folder.0.join("links")).unwrap();
        std::os::unix::fs::symlink(folder.0.join(group), folder.0.join("links/split")).unwrap();
        let ran = judge(&folder, &format!("split --tests {tests} --solution class/anna"));
        let ran = ran.exits(if is_found { 2 } else { 1 });
        assert_eq!(ran.err.contains("but k/problem.yaml may allow that"), is_found, "{ran:?}");
    }
}

#[test]
fn a_checker_that_refuses_nothing_stops_the_run() {
    if !has("python3") {
        return;
    }
    let check =
        "import sys\ndef check(i): return sum(map(int, open(sys.argv[i]).read().split())) == 5";
    let none = "it refused no wrong output";
    for (rest, cause) in [
        ("print('ok' if check(2) else 'WRONG')", none),
        ("def main(): return 0 if check(2) else 1\nmain()", none),
        ("sys.exit(not check(3))", none),
        ("", none),
        ("sys.exit(N)", "the checker crashed: NameError: name 'N' is not defined"),
        ("check(2) or N", "; the checker crashed: NameError"),
        ("print(1.0 if check(3) else 0.0); print('translate:success', file=sys.stderr)", "CMS"),
        ("print(1); sys.exit(not check(2))", "CMS"),
    ] {
        let folder = class();
        folder.write("check.py", format!("{check}\n{rest}"));
        let ran = graded(&folder, "--checker check.py --csv all.csv").exits(2).complains(cause);
        assert_eq!(ran.complains("exit with 1 or 2 to refuse").out, "");
        assert!(!folder.0.join("m.csv").exists() && !folder.0.join("all.csv").exists());
    }
}

#[test]
fn one_refusal_on_one_of_the_first_tests_is_enough() {
    for (refuses, code) in [
        (r#"[ ! -s "$2" ]"#, 0),
        (r#"grep -q stray "$2""#, 0),
        (r#"grep -q '2 5' "$2""#, 0),
        (r#"grep -q 7 "$1" && [ ! -s "$2" ]"#, 0),
        (r#"grep -q 8 "$1" && [ ! -s "$2" ]"#, 2),
        // To refuse the right answer is no evidence, though "other digits" leave YES as it is.
        (r#"cmp -s "$2" "$3""#, 2),
    ] {
        let folder = class();
        for (number, answer) in [(6, "3 3"), (7, "YES"), (8, "4 4")] {
            folder.write(&format!("t/split/{number}.in"), number.to_string());
            folder.write(&format!("t/split/{number}.out"), answer);
        }
        folder.executable("check", &format!("if {refuses}; then exit 1; fi; echo ok"));
        assert_eq!(graded(&folder, "--checker check").exits(code).out.is_empty(), code == 2);
    }
}

#[test]
fn an_uncaught_exception_is_no_refusal_but_a_failed_assert_is() {
    let python = |on_babis: &str| {
        format!(
            "import sys, threading\nwords = open(sys.argv[2]).read().split()\nprint('looking')\n\
            if not words: sys.exit('empty')\ndef look():\n    {on_babis}\n\
            if words == ['2', '2']: look()"
        )
    };
    let java = |on_babis: &str| {
        format!(
            "class Check {{ public static void main(String[] v) throws Exception {{
            java.util.Scanner s = new java.util.Scanner(new java.io.File(v[1]));
            if (!s.hasNextInt()) System.exit(1);
            if (s.nextInt() + s.nextInt() != 5) {on_babis}; }} }}"
        )
    };
    let pascal =
        "var f: text; a, b: longint; begin assign(f, paramstr(2)); reset(f); read(f, a, b);
        if a = 0 then halt(1); if a + b <> 5 then begin assign(f, 'absent'); reset(f) end end.";
    let crashed = "babis,,,babis: not graded: the checker crashed: ";
    let (typo, wrong) = ("NameError: name 'N' is not defined", "babis,0,0,split: WA on 1: ");
    let number = "java.lang.NumberFormatException: For input string: x";
    let in_a_thread = "threading.Thread(target=lambda: N).start()";
    for (name, source, opening, words) in [
        ("check.py", python("sys.exit(f'not {N}')"), crashed, typo),
        ("check.py", python(in_a_thread), crashed, typo),
        ("check", format!("#!/usr/bin/env python3\n{}", python("N")), crashed, typo),
        (
            "check",
            format!("#!/usr/bin/env pypy3\n{}", python("1 // 0")),
            crashed,
            "ZeroDivisionError",
        ),
        ("check.py", python("try: assert 0\n    except Exception: N"), crashed, typo),
        ("check.py", python("assert len(words) == 3, 'too few'"), wrong, "too few"),
        ("check.py", python("assert len(words) == 3"), wrong, "assert len(words) == 3"),
        ("Check.java", java(r#"Integer.parseInt("x")"#), crashed, number),
        ("Check.java", java(r#"new Thread(() -> Integer.parseInt("x")).start()"#), crashed, number),
        (
            "check.pas",
            pascal.into(),
            crashed,
            "Runtime error 2, a file that was not found (case 1)",
        ),
    ] {
        let interpreter = source.lines().next().unwrap().strip_prefix("#!/usr/bin/env ");
        if !has_the_language_of(name) || !interpreter.map_or(true, has) {
            continue;
        }
        let folder = class();
        folder.with_run_bit(name, &source);
        graded(&folder, &format!("--checker {name}")).exits(if opening == wrong { 1 } else { 2 });
        let rows = rows(&folder);
        assert_eq!(rows[0], "anna,100,100,");
        assert!(rows[1].replace('"', "").starts_with(&format!("{opening}{words}")), "{rows:?}");
    }
}

#[test]
fn the_checker_gets_the_output_as_it_was_printed() {
    let folder = class();
    folder.executable("check", r#"cmp -s "$2" "$3" || { od -An -c "$2" | tr -d ' '; exit 1; }"#);
    folder.executable("class/anna", "printf '1 4 \\r\\n\\n'");
    folder.executable("class/babis", "echo 1 4");
    graded(&folder, "--checker check").exits(1);
    assert_eq!(rows(&folder), [r"anna,0,0,split: WA on 1: 14\r\n\n", "babis,100,100,"]);
}

#[test]
fn under_a_checker_a_right_output_may_be_far_longer_than_the_answer() {
    let folder = class();
    folder.write("t/split/1.in", "900000");
    folder.write("t/split/1.out", "900000");
    folder.executable("check", r#"[ "$(awk '{ n += $1 } END { print n }' "$2")" = 900000 ]"#);
    let ones = "yes 1 | head -n 900000";
    let padded = |lines: u32| format!("echo 900000; yes '{:1023}' | head -n {lines}", "");
    for (script, more, words) in [
        (ones.into(), "", "1/1 AC"),
        (format!("{ones} >split.out"), "", "1/1 AC"),
        (padded(65_535), "", "1/1 AC"),
        (padded(65_536), "", "its answer is far too long"),
        ("exec yes 1".into(), "", "1 OLE"),
        (format!("{ones}; sleep 600"), "--time-limit 0.5", "1 TLE"),
        (format!("{}; sleep 600", padded(2048)), "--time-limit 0.5", "MB  time ran out, and its"),
    ] {
        folder.executable("mine", &script);
        judge(&folder, &format!("split --tests t --solution mine --checker check {more}"))
            .prints(words);
    }
    folder.executable("mine", ones);
    judge(&folder, "split --tests t --solution mine").prints("1 OLE");
}
