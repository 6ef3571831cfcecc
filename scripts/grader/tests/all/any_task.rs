//! Tasks that are not built in, and long answers, through the judge.

use crate::common::judging::{command, desk, judge};
use crate::common::{run, Folder};

#[test]
fn any_name_gets_its_own_files_and_tests() {
    for name in ["fib6", "snow_run", "kite2", "my-kite", "άθροισμα"] {
        let folder = desk();
        for task in [name, "longsumk"] {
            folder.write(&format!("t/{task}.in1"), "7 8\n");
            folder.write(&format!("t/{task}.out1"), "7 8\n");
        }
        folder.executable("copy", &format!("cp {name}.in {name}.out"));
        let ran = judge(&folder, &format!("{name} --tests t --solution copy --io files")).exits(0);
        ran.prints(&format!("{name}: 1/1 AC (answered in {name}.out)")).prints("another task");
    }
}

#[test]
fn a_crate_of_the_workspace_is_graded_on_its_samples() {
    let (folder, copy) = (desk(), Folder::checkout());
    copy.write("Cargo.toml", "[workspace]\nmembers = [\"more/*\"]\n");
    copy.write("more/sumx/src/main.rs", r#"fn main() { println!("3") }"#);
    let graded = |arguments: &str| {
        run(command(&folder, &format!("sumx {arguments}")).env("PDP_ROOT", &copy.0))
    };
    graded("--tests tests").exits(0).prints("sumx: 1/1 AC");
    let advice = graded("").exits(2).complains("put tests such as 1.in and 1.out in");
    assert!(!advice.complains("sumx/samples").complains("--tests").err.contains("os error"));
    copy.write("more/sumx/samples/1.in", "");
    copy.write("more/sumx/samples/1.out", "4");
    graded("").exits(1).prints("expected 4, got 3");
    folder.executable("four", "echo 4");
    graded("--solution four").exits(0);
    for needs_a_generator in ["--stress 5", "--export out"] {
        let ran = graded(needs_a_generator).exits(2).complains("sumx has no generator");
        assert!(!ran.complains("longsumk, kite").err.contains("unknown"));
    }
}

#[test]
fn what_is_no_task_is_refused_with_the_list_of_tasks() {
    let folder = desk();
    folder.executable("three", "echo 3");
    let long = "n".repeat(252);
    for name in ["a/b", "..", "a\x1bb", &long] {
        let ran = judge(&folder, &format!("{name} --tests tests --solution three"));
        ran.exits(2).complains("choose from longsumk, kite");
    }
    for arguments in ["kiet", "kiet --tests tests", "kiet --solution three"] {
        judge(&folder, arguments).exits(2).complains("'kiet': choose from longsumk, kite");
    }
    for arguments in ["kite mine.cpp", "kite three", "kite ./three", "kite tests"] {
        assert_eq!(judge(&folder, arguments).exits(2).complains("put --solution before").out, "");
    }
}

#[test]
fn a_long_answer_is_compared_to_its_end() {
    let folder = desk();
    folder.write("tests/a.out", (1..=450_000).map(|i| format!("{i}\n")).collect::<String>());
    let graded = |script: &str, more: &str| {
        folder.executable("long", script);
        judge(&folder, &format!("count --tests tests --solution long {more}"))
    };
    graded("seq 450000", "").exits(0);
    graded(r"seq 450000 | sed 's/$/  /' >count.out", "").exits(0);
    graded("seq 449999; echo 7", "").exits(1).prints("line 450000: expected 450000, got 7");
    graded("exec yes", "").exits(1).prints("1 OLE");
    graded("seq 200000; sleep 600", "--time-limit 0.5").exits(1).prints("1 TLE");
}
