//! Options of the form `TASK=VALUE`.

use crate::common::judging::{desk, judge};
use crate::common::{Folder, Ran};

/// One test of each task, and a pupil whose attempts run the bash commands that are given.
fn class(tasks: &[(&str, &str, &str)]) -> Folder {
    let folder = desk();
    for (task, answer, attempt) in tasks {
        folder.write(&format!("t/{task}/1.in"), "5");
        folder.write(&format!("t/{task}/1.out"), answer);
        folder.executable(&format!("class/anna/{task}"), attempt);
    }
    folder
}

fn graded(folder: &Folder, arguments: &str) -> Ran {
    judge(folder, &format!("--tests t --solution class --marks m.csv {arguments}"))
}

/// Anna's marks.
fn marks(folder: &Folder) -> String {
    let sheet = folder.read("m.csv");
    let columns = sheet.lines().next().unwrap().split(',').count() - 3;
    sheet.lines().nth(1).unwrap().split(',').skip(1).take(columns).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_homework_of_three_tasks_with_rules_of_their_own_gives_one_sheet() {
    let folder = class(&[
        ("split", "1 4", "echo 2 3"),
        ("mesos", "0.3333", "echo 0.333"),
        ("big", "7", "echo 7"),
        ("even", "4", "echo 8"),
    ]);
    folder.executable("class/sum", r#"read -r a b <"$2"; [ "$((a + b))" = 5 ]"#);
    folder.executable("class/two", r#"grep -q '^[02468]$' "$2""#);
    graded(&folder, "split mesos big even");
    assert_eq!(marks(&folder), "0 0 100 0");
    let own = "--checker split=class/sum --tolerance mesos=0.001 --time-limit big=60";
    let arguments = format!("{own} --checker=EVEN=class/two --time-limit 30 split mesos big even");
    graded(&folder, &arguments).exits(0);
    assert_eq!(
        folder.read("m.csv").lines().skip(1).collect::<Vec<_>>(),
        ["anna,100,100,100,100,400,"]
    );
}

#[test]
fn a_tasks_own_value_wins_and_reaches_no_other_task() {
    let folder = class(&[("stars", "1.0", "echo ' 1.0'"), ("icecream", "1.0", "echo ' 1.00'")]);
    for (arguments, expected) in [
        ("--tolerance 1e-6", "100 100"),
        ("--tolerance 1e-6 --compare stars=lines", "0 100"),
        ("--compare goodlong=lines --tolerance 1e-6", "100 0"),
        ("--compare lines --tolerance icecream=0", "0 100"),
        ("--compare stars=tokens", "100 0"),
        ("--compare lines --relative-tolerance stars=0", "100 0"),
        ("--tolerance 0 --memory-limit stars=0.01", "0 100"),
        ("--tolerance 0 --memory-limit stars=64 --memory-limit 0.01", "100 0"),
        ("--tolerance 0 --time-limit icecream=1e-6", "100 0"),
        ("--tolerance 0 --time-limit icecream=60 --time-limit 1e-6", "0 100"),
    ] {
        graded(&folder, &format!("stars icecream {arguments}")).omits("only the last");
        assert_eq!(marks(&folder), expected, "{arguments}");
    }
}

#[test]
fn a_value_that_opens_with_no_task_is_read_whole() {
    let folder = class(&[("add", "1", "echo 1")]);
    std::fs::rename(folder.0.join("t"), folder.0.join("year=2026")).unwrap();
    folder.executable("is=same", r#"cmp -s "$2" <(echo 1) || cmp -s "$2" "$3""#);
    judge(&folder, "add --tests year=2026 --solution class --checker is=same").exits(0);
    judge(&folder, "add --tests add=year=2026 --solution class --checker add=is=same").exits(0);
}

#[test]
fn a_wrong_setting_stops_the_run() {
    let folder = class(&[("add", "1", "echo 1"), ("mul", "1", "echo 1")]);
    folder.executable("check", r#"cmp -s "$2" "$3""#);
    for option in
        "--tests --checker --compare --tolerance --relative-tolerance --time-limit --memory-limit"
            .split(' ')
    {
        let ran = graded(&folder, &format!("add mul {option} ad=t")).exits(2);
        assert_eq!(ran.complains("'ad' is not one of the tasks").out, "");
    }
    for (arguments, cause) in [
        ("--time-limit kite=5 --time-limit 2", "'kite' is not one of the tasks"),
        ("--time-limit add=5 --time-limit ADD=2", "--time-limit is given twice for add"),
        ("--tests add=t --tests add=t", "--tests is given twice for add"),
        ("--tests add=", "needs a value"),
        ("--tests add=absent", "cannot read the folder absent"),
        ("--memory-limit mul=much", "for mul, --memory-limit takes a number"),
        (
            "--compare add=lines --tolerance add=0",
            "for add, --compare does not go with --tolerance",
        ),
        ("--checker check", "as in --checker add=check"),
        ("--checker check --tests mul=absent", "as in --checker add=check"),
        ("--io add=files", "--io takes"),
    ] {
        assert_eq!(
            graded(&folder, &format!("add mul {arguments}")).exits(2).complains(cause).out,
            ""
        );
    }
    judge(&folder, "kite --tests kite=t --stress 5").exits(2).complains("does not go with");
    assert!(!folder.0.join("m.csv").exists());
}

#[test]
fn the_message_on_another_judges_rules_shows_the_form_for_one_task() {
    let folder = class(&[("split", "1 4", "echo 2 3"), ("add", "1", "echo 1")]);
    folder.write("t/split/problem.xml", "");
    graded(&folder, "split add").exits(2).complains("add --checker split=PATH, --tolerance split=");
    graded(&folder, "split add --compare add=tokens").exits(2);
    graded(&folder, "split add --compare split=lines").exits(1);
}

#[test]
fn a_stress_run_repeats_the_tasks_own_settings() {
    let folder = desk();
    folder.executable("wrong", "echo -1");
    let own = "--time-limit kite=30 --compare lines --tolerance kite=0.001";
    let ran = judge(&folder, &format!("kite --stress 5 --solution wrong {own}")).exits(1);
    ran.prints("wrong --time-limit 30 --tolerance 1e-3 --tests kite=counterexamples");
}

#[test]
fn a_tasks_own_way_to_compare_replaces_a_plain_checker_and_the_reverse() {
    let folder = class(&[("split", "1 4", "echo 2 3")]);
    folder.executable("sum", r#"read -r a b <"$2"; [ "$((a + b))" = 5 ]"#);
    for (arguments, expected) in [
        ("--checker sum", "100"),
        ("--checker sum --compare split=lines", "0"),
        ("--checker sum --tolerance split=0.5", "0"),
        ("--checker sum --time-limit split=30", "100"),
        ("--compare lines --checker split=sum", "100"),
    ] {
        graded(&folder, &format!("split {arguments}"));
        assert_eq!(marks(&folder), expected, "{arguments}");
    }
}
