//! Whose test each one in `--tests` is: line by line of the rule, and on random layouts.

use crate::common::judging::{case_names, desk, judge};
use crate::common::{root, Folder, Ran};
use grader::cli::judge::CommandLine;
use grader::find::work;
use grader::model::plan::Source;
use grader::model::tasks::random::Random;
use grader::report::marks;
use std::collections::BTreeSet;

/// Writes `tests` in `t`, each a pattern with `#` for its role, and a right attempt at each task.
fn class_for(tasks: &str, tests: &str) -> Folder {
    let folder = desk();
    for name in tests.split(' ') {
        folder.write(&format!("t/{}", name.replace('#', "in")), "1 1\n1\n");
        folder.write(&format!("t/{}", name.replace('#', "out")), "1");
    }
    for task in tasks.split(' ') {
        folder.executable(&format!("class/anna/{task}"), "echo 1");
    }
    folder
}

#[test]
fn each_task_takes_its_own_tests_and_the_screen_says_why_another_is_left_out() {
    const ANOTHERS: &str = "it belongs to another task";
    const OUTSIDE: &str = "its tests are outside t/add\n";
    // The tasks, the tests, how many each task takes, and one that is left out.
    for (tasks, tests, counts, left) in [
        ("add", "ADD/1.# ADD/big/2.# kite/add.#1", &[2][..], Some(("kite", "its tests belong to"))),
        ("add", "add/1.# add.#2 ADD.# add.#3.txt kite.#1", &[4], Some(("kite.in1", ANOTHERS))),
        ("icecream", "icecream/1.# goodlong.#2", &[2], None),
        ("add", "add.#1 add-02.# add_big.#1 add-tests/1.#", &[4], None),
        ("kite", "kite-stress-1.# longsumk-1.#", &[1], Some(("longsumk-1.in", ANOTHERS))),
        ("add mul", "add/1.# add/2.# mul.#1", &[2, 1], None),
        ("add mul", "add-01.# mul-01.# mul.#2", &[1, 2], None),
        ("max", "max/1.# sum/1.# sum/max.#", &[1], Some(("sum", "its tests are outside t/max\n"))),
        ("1", "1/1.# 2/1.# 2/2.#", &[1], Some(("2", "its tests are outside t/1\n"))),
        ("add", "add/1.# saved/kite.#1", &[1], Some(("saved", OUTSIDE))),
        ("add", "2023/add/1.# 2024/add/1.#", &[2], None),
        ("add", "add/1.# mul/1.# mul/2.#", &[1], Some(("mul", OUTSIDE))),
        ("add", "add/data/secret/1.# mul/data/secret/1.#", &[1], Some(("mul", OUTSIDE))),
        (
            "add",
            "2024/add/1.# 2023/max.#",
            &[1],
            Some(("2023", "its tests are outside t/2024/add")),
        ),
        ("goodlong", "icecream/1.# x/1.#", &[1], Some(("x", "its tests are outside t/icecream"))),
        (
            "add mul",
            "add/1.# mul/1.# x/1.#",
            &[1, 1],
            Some(("x", "its tests are outside t/add and t/mul")),
        ),
        ("add", "1.# Tests/2.# test/data/3.# #put/4 data/secret/big/5.#", &[5], None),
        ("add", "sum.#1 sum.#2 kite.#1", &[2], Some(("kite.in1", ANOTHERS))),
        ("sample", "sample/1.# secret/1.#", &[2], None),
        ("SECRET", "data/Sample/1.# data/Secret/1.#", &[2], None),
    ] {
        let folder = class_for(tasks, tests);
        let ran = judge(&folder, &format!("{tasks} --tests t --solution class --marks m.csv"));
        let mut ran = ran.exits(0).omits("left out");
        for (task, count) in tasks.split(' ').zip(counts) {
            ran = ran.prints(&format!("{task}: {count}/{count} AC"));
        }
        match left {
            None => ran.omits("not graded"),
            Some((test, why)) => ran.prints(&format!("not graded: t/{test}: {why}")),
        };
        assert!(folder.read("m.csv").ends_with("00,\r\n"), "{tests}");
    }
}

#[test]
fn another_tasks_folder_gets_one_line_and_a_file_that_may_be_ours_keeps_its_own() {
    let tests = "add/1.# mul/1.# mul/big/2.# kite/1.# kite/2.# max/1.# max/2.# longsumk.#1";
    let folder = class_for("add max", tests);
    for odd in ["mul/3.in", "mul/4.out", "mul/add.zip", "kite/all.zip", "add/5.out"] {
        folder.write(&format!("t/{odd}"), "");
    }
    folder.write("own/1.in", "1");
    folder.write("own/1.out", "1");
    let ran = judge(&folder, "add max --tests t --tests max=own --solution class").exits(0);
    let lines: Vec<_> =
        ran.out.lines().flat_map(|line| line.strip_prefix("not graded: t/")).collect();
    let expected = [
        "mul/add.zip: it is an archive; unpack it first",
        "add/5.out: it is not the answer of any input",
        "longsumk.in1: it belongs to another task",
        "kite: its tests belong to another task",
        "max: max has a --tests of its own",
        "mul: its tests are outside t/add",
    ];
    assert_eq!(lines, expected);
}

/// The words that the message gives to paste.
fn remedies(ran: &Ran) -> Vec<&str> {
    ran.err.lines().filter_map(|line| Some(line.split_once(" use ")?.1)).collect()
}

#[test]
fn a_test_that_cannot_be_placed_stops_the_run_and_touches_no_sheet() {
    const OF_TWO: &str = "--tests add=t/add|--tests mul=t/mul";
    for (tasks, tests, file, expected) in [
        ("athrisma", "athroisma/1.# megisto/1.#", "athroisma/1.in", "--tests athrisma=t"),
        ("mul", "add1.# mul1.#", "add1.in", "--tests t/mul|--tests mul=t"),
        (
            "mul",
            "add-tests/1.# mul-tests/x/1.#",
            "add-tests/1.in",
            "--tests t/mul-tests|--tests mul=t",
        ),
        ("add", "add/1.# add_big/2.#", "add_big/2.in", "--tests t/add|--tests add=t"),
        ("add", "add/1.# more/add.#3", "more/add.in3", "--tests t/add|--tests add=t"),
        ("add", "x/add/1.# add.#3", "add.in3", "--tests t/x/add|--tests add=t"),
        ("max", "max/1.# sum/max/1.#", "sum/max/1.in", "--tests t/max|--tests max=t"),
        ("1", "1/1.# 2/1.#", "2/1.in", "--tests t/1|--tests 1=t"),
        ("add", "easy/1.# hard/1.#", "easy/1.in", "--tests add=t"),
        ("add", "add-easy/1.# add-hard/1.# x.#", "x.in", "--tests t/add|--tests add=t"),
        ("add", "a/add/1.# b/add/1.# x.#", "x.in", "--tests t/add|--tests add=t"),
        ("add mul", "add/1.# mul.#1 more/add.#3", "more/add.in3", OF_TWO),
        ("add", "add/1.# add2.#", "add2.in", "--tests t/add|--tests add=t"),
        ("add", "add/1.# max.#", "max.in", "--tests t/add|--tests add=t"),
        ("add", "x/add/1.# x/max.#", "x/max.in", "--tests t/x/add|--tests add=t"),
        ("add", "add.#1 mul.#1", "mul.in1", "--tests t/add|--tests add=t"),
        ("add", "add.#1 secret/1.#", "secret/1.in", "--tests add=t"),
        ("add", "1.# big/2.#", "big/2.in", "--tests add=t"),
        ("add", "mul/data/secret/1.#", "mul/data/secret/1.in", "--tests add=t"),
        ("add mul", "add.#1 mul.#1 max.#", "max.in", OF_TWO),
        ("add mul", "add/1.# mul/1.# max.#", "max.in", OF_TWO),
        ("add mul", "add/1.# mul.#1 big/2.#", "big/2.in", OF_TWO),
        ("add mul", "1.# 2.#", "1.in", OF_TWO),
    ] {
        let folder = class_for(tasks, tests);
        folder.write("m.csv", "older");
        let arguments = format!("{tasks} --tests t --solution class --marks m.csv --csv all.csv");
        let ran =
            judge(&folder, &arguments).exits(2).complains(&format!("whose test t/{file} is\n"));
        assert_eq!((remedies(&ran).join("|").as_str(), ran.out.as_str()), (expected, ""));
        assert!(folder.read("m.csv") == "older" && !folder.0.join("all.csv").exists());
    }
}

#[test]
fn where_no_folder_bears_the_tasks_name_the_stop_names_those_that_are_there() {
    let folder = class_for("add", "easy/1.# easy/2.# hard/big/1.#");
    let ran = judge(&folder, "add --tests t --solution class").exits(2);
    let ran = ran.complains("no folder in t is called add; it has easy, hard\n");
    judge(&folder, &format!("add {} --solution class", remedies(&ran)[0])).prints("3/3 AC");
}

#[test]
fn a_remedy_works_as_it_is_pasted() {
    for (tests, arguments, counts) in [
        ("kite/1.# kite_big/2.#", "kite --tests t", [1, 2]),
        ("kite/1.# mine.#", "--tests t", [1, 2]),
    ] {
        let folder = class_for("kite", tests);
        let stopped = judge(&folder, arguments).exits(2);
        assert_eq!(remedies(&stopped).len(), 2);
        for (remedy, count) in remedies(&stopped).into_iter().zip(counts) {
            let ran = judge(&folder, &format!("{arguments} {remedy}")).exits(0);
            assert_eq!(case_names(&ran.omits("not graded")).len(), count);
        }
    }
}

#[test]
fn no_remedy_gives_a_task_the_folder_that_holds_the_class() {
    for (tasks, class, own, expected) in [
        ("add", "t", "1.#", "--tests t/add"),
        ("add", "./t/../t/b2", "1.#", "--tests t/add"),
        ("add", "t/add-homework", "1.#", "--tests t/add"),
        ("add", "t/add", "1.#", "--tests FOLDER"),
        ("add mul", "t/add-homework", "1.#", "--tests add=t/add|--tests mul=t/mul"),
        ("add", "t", "kite.#1", "--tests t/add"),
    ] {
        let folder = class_for(tasks, own);
        folder.executable(&format!("{class}/anna/add"), "echo 1");
        // Where the teacher's tests are another task's, so are the pupil's.
        folder.write(&format!("{class}/babis/{}", own.replace('#', "in")), "");
        folder.write(&format!("{class}/babis/{}", own.replace('#', "out")), "his own");
        let ran = judge(&folder, &format!("{tasks} --tests t --solution {class}")).exits(2);
        assert_eq!(remedies(&ran.complains("move add's tests into")).join("|"), expected);
    }
    // The remedy works, and one source among the tests is no class.
    let folder = class_for("add", "add/1.# babis/1.#");
    folder.executable("t/babis/add", "echo 1");
    judge(&folder, "add --tests t/add --solution t").exits(0).prints("add: 1/1 AC");
    let ran = judge(&folder, "mul --tests t --solution t/babis/add").exits(2);
    assert_eq!(remedies(&ran), ["--tests mul=t"]);
}

#[test]
fn with_no_task_named_the_rule_is_the_same_for_the_built_in_tasks_that_are_found() {
    let folder = class_for("kite", "mine.#");
    judge(&folder, "kite longsumk --export t --cases 1").exits(0);
    assert_eq!(judge(&folder, "--tests t").exits(2).complains("whose test t/mine.in").out, "");
    std::fs::rename(folder.0.join("t"), folder.0.join("kite")).unwrap();
    judge(&folder, "--tests kite").exits(0).prints("kite: 2/2 AC").prints("longsumk: 1/1 AC");
}

#[test]
fn the_folder_of_tests_counts_as_it_is_typed_and_for_a_task_that_is_not_named() {
    let folder = class_for("add", "kite/1.# download/big/1.#");
    let ran = judge(&folder, "add --tests t/kite --solution class").exits(2);
    assert_eq!(remedies(&ran.complains("no tests for add")), ["--tests add=t/kite"]);
    std::os::unix::fs::symlink("t/download", folder.0.join("add")).unwrap();
    judge(&folder, "add --tests add --solution class").exits(0).prints("1/1 AC");
}

#[test]
fn a_tasks_own_tests_are_all_its_own_and_no_others() {
    let folder = class_for("add mul", "add.#1 mul.#1 x/1.# x/add.#2 x/kite/3.#");
    let ran = judge(&folder, "add mul --tests t --tests mul=t/x --solution class").exits(0);
    assert_eq!(case_names(&ran), ["add.in1", "1", "add.in2", "kite/3"]);
    ran.prints("not graded: t/mul.in1: mul has a --tests of its own").omits("graded: t/x");

    // Two tasks may have the same tests, and one with none given takes its built-in suite.
    let folder = class_for("add mul", "add/1.# add/2.#");
    let ran = judge(&folder, "add mul --tests t --tests mul=t/add --solution class").exits(0);
    ran.prints("add: 2/2 AC").prints("mul: 2/2 AC");
    let ran = judge(&folder, "kite longsumk --tests kite=t --cases 1").exits(0);
    assert_eq!(case_names(&ran), ["1", "longsumk-01-sample"]);
}

#[test]
fn a_lone_input_beside_a_whole_test_is_exit_2_at_any_depth() {
    for (whole, lone, tests) in [
        ("add/1.#", "add/2.in", "t"),
        ("2024/add/1.#", "2024/add/2.in", "t"),
        ("add/big/1.#", "add/big/2.in", "t"),
        ("add-tests/1.#", "add-tests/2.in", "t"),
        ("data/secret/1.#", "data/secret/2.in", "t"),
        ("x/y/1.#", "x/y/2.in", "add=t"),
        ("x/add.#1", "x/2.in", "t"),
    ] {
        let folder = class_for("add", whole);
        folder.write(&format!("t/{lone}"), "");
        let ran = judge(&folder, &format!("add --tests {tests} --solution class"));
        ran.exits(2).complains(&format!("t/{lone}"));
    }
}

/// The manual's layouts, as an input and its answer. `@` is the task, and `%` a number.
const LAYOUTS: [[&str; 2]; 10] = [
    ["@.in%", "@.out%"],
    ["@-0%.in", "@-0%.out"],
    ["@%.in", "@%.out"],
    ["%.in", "%.out"],
    ["0%", "0%.a"],
    ["tests/0%", "tests/0%.a"],
    ["input/input%.txt", "output/output%.txt"],
    ["data/sample/%.in", "data/sample/%.ans"],
    ["data/secret/%.in", "data/secret/%.ans"],
    ["data/secret/group%/1.in", "data/secret/group%/1.ans"],
];
/// Where a task's tests lie. Some folders do not say whose they are.
const HOMES: [&str; 7] = ["", "@/", "@/", "@-tests/", "2024/@/", "@/groups/", "task-?/"];

/// Writes a few tests of `task` in `home`, and returns their inputs.
fn lay_out(
    folder: &Folder,
    task: &str,
    home: &str,
    layout: [&str; 2],
    count: i64,
) -> BTreeSet<String> {
    let mut inputs = BTreeSet::new();
    for number in 1..=count {
        let fill = |name: &str| {
            format!("t/{home}{name}").replace('@', task).replace('%', &number.to_string())
        };
        let [input, _answer] = layout.map(|name| folder.write(&fill(name), "1"));
        inputs.insert(input.display().to_string());
    }
    inputs
}

/// The inputs that each of `tasks` takes, unless the run stops.
fn taken(folder: &Folder, tasks: &[&str]) -> Result<Vec<BTreeSet<String>>, String> {
    let mut arguments: Vec<_> = tasks.iter().map(Into::into).collect();
    arguments.extend(["--tests".into(), folder.0.join("t").into()]);
    arguments.extend(["--solution".into(), folder.write("a.c", "").into()]);
    let work = work(&CommandLine::read(arguments, &root())?, &root())?;
    let input = |case: &grader::model::plan::Case| match &case.source {
        Source::Files { input, .. } => input.display().to_string(),
        Source::Made { .. } => panic!("a generated case"),
    };
    Ok(work.plans.iter().map(|plan| plan.cases.iter().map(input).collect()).collect())
}

#[test]
fn one_task_alone_takes_all_its_tests_in_any_layout() {
    for task in ["add", "kite", "άθροισμα"] {
        for (home, layout) in
            HOMES[..6].iter().flat_map(|home| LAYOUTS.map(|layout| (home, layout)))
        {
            let folder = Folder::new();
            let inputs = lay_out(&folder, task, home, layout, 2);
            assert_eq!(taken(&folder, &[task]), Ok(vec![inputs]));
        }
    }
}

#[test]
fn a_task_with_a_folder_takes_just_that_whatever_the_other_tasks_tests_are_called() {
    const NAMES: [&str; 7] = ["max", "sum", "kite", "1", "2", "3", "10"];
    let (mut random, mut graded, mut stopped) = (Random(45), 0, 0);
    for round in 0..500 {
        let (folder, home) = (Folder::new(), random.pick(&["@/", "2024/@/"]));
        let (mut named, mut expected, mut all_have_a_nameless_test) =
            (Vec::new(), Vec::new(), true);
        for task in NAMES {
            if random.between(0..=1) == 0 {
                continue;
            }
            let mut inputs = BTreeSet::new();
            for _ in 0..random.between(1..=3) {
                let form = random.pick(&["?.#", "?.#%", "?-0%.#", "?_big/%.#", "%.#"]);
                let name = form.replace('?', random.pick(&NAMES));
                let layout = ["in", "out"].map(|role| name.replace('#', role));
                inputs.extend(lay_out(&folder, task, home, [&layout[0], &layout[1]], 1));
            }
            if random.between(0..=3) > 0 {
                inputs.extend(lay_out(&folder, task, home, ["edge.in", "edge.out"], 1));
            } else {
                all_have_a_nameless_test = false;
            }
            if named.is_empty() || random.between(0..=2) == 0 {
                named.push(task);
                expected.push(inputs);
            }
        }
        match taken(&folder, &named) {
            _ if named.is_empty() => {}
            Ok(taken) => {
                assert_eq!(taken, expected, "round {round}: {named:?}");
                graded += 1;
            }
            Err(error) => {
                assert!(!all_have_a_nameless_test, "round {round}: {error}");
                stopped += 1;
            }
        }
    }
    assert!(graded > 400 && stopped > 10, "{graded} graded, {stopped} stopped");
}

#[test]
fn a_run_stops_or_takes_exactly_the_named_tasks_tests() {
    let (mut random, mut graded, mut stopped) = (Random(39), 0, 0);
    for round in 0..1000 {
        let folder = Folder::new();
        let mut tasks = vec!["add", "mul", "kite", "icecream", "άθροισμα", "max_sum"];
        while tasks.len() > 2 + round % 2 {
            tasks.remove(random.between(0..=tasks.len() as i64 - 1) as usize);
        }
        let (mut named, mut expected) = (Vec::new(), Vec::new());
        for (i, &task) in tasks.iter().enumerate() {
            let layout = random.pick(&LAYOUTS);
            // Nameless tests at the top cannot be told apart.
            let homes = if layout[0].contains('@') { &HOMES[..] } else { &HOMES[1..] };
            let home = random.pick(homes).replace('?', &i.to_string());
            let mut inputs = lay_out(&folder, task, &home, layout, random.between(1..=3));
            if random.between(0..=5) == 0 {
                inputs.extend(lay_out(&folder, task, "@_big/", LAYOUTS[3], 1));
            }
            if random.between(0..=1) == 0 {
                named.push(task);
                expected.push(inputs);
            }
        }
        if named.is_empty() {
            // A misspelt task has no tests. Another's at the top are nameless to the run.
            let at_top = std::fs::read_dir(folder.0.join("t")).unwrap().flatten();
            if at_top.map(|entry| entry.path()).all(|path| path.is_dir()) {
                assert!(taken(&folder, &["athrisma"]).is_err(), "round {round}");
            }
            continue;
        }
        match taken(&folder, &named) {
            Ok(taken) => {
                assert_eq!(taken, expected, "round {round}: {named:?}");
                graded += 1;
            }
            Err(_) => stopped += 1,
        }
    }
    assert!(graded > 250 && stopped > 150, "{graded} graded, {stopped} stopped");
}

#[test]
fn whoever_handed_in_a_source_has_a_row_wherever_the_tests_lie() {
    const SOURCES: [&str; 7] =
        ["main.py", "add.c", "kite.cpp", "mul.py", "src/main.rs", "main.py.txt", "all.zip"];
    let (mut random, mut graded, mut with_tests) = (Random(50), 0, 0);
    for round in 0..600 {
        // The class and the tests share the folder `t`.
        let folder = Folder::new();
        let home = random.pick(&HOMES[1..6]);
        for task in ["add", "mul"] {
            lay_out(&folder, task, home, random.pick(&LAYOUTS), 2);
        }
        let mut pupils = vec!["anna", "babis", "chara", "kite"];
        pupils.truncate(random.between(1..=4) as usize);
        let (mut choices, mut testers) = (vec!["t".to_string()], 0);
        for pupil in &pupils {
            folder.write(&format!("t/{pupil}/{}", random.pick(&SOURCES)), "");
            if random.between(0..=1) == 0 {
                let own = random.pick(&["", "", "mine/"]);
                lay_out(&folder, "own", &format!("{pupil}/{own}"), random.pick(&LAYOUTS), 1);
                testers += 1;
                // A teacher may borrow a pupil's tests.
                choices.extend((!own.is_empty()).then(|| format!("t/{pupil}/{own}")));
            }
        }
        let tasks = random.pick(&[&["add"][..], &["add"], &["add", "mul"]]);
        let tests = folder.0.join(&choices[random.between(0..=choices.len() as i64 - 1) as usize]);
        let mut arguments: Vec<_> = tasks.iter().map(Into::into).collect();
        arguments.extend(["--tests".into(), tests.into()]);
        arguments.extend(["--solution".into(), folder.0.join("t").into()]);
        // A run that stops writes no sheet, and so loses nobody.
        let Ok(work) = work(&CommandLine::read(arguments, &root()).unwrap(), &root()) else {
            continue;
        };
        let sheet = marks::contents(&work, &[], ',');
        for pupil in &pupils {
            let rows = sheet.lines().filter(|row| row.starts_with(&format!("{pupil},")));
            assert_eq!(rows.count(), 1, "round {round}: {pupil} in\n{sheet}");
        }
        graded += 1;
        with_tests += testers;
    }
    assert!(graded > 300 && with_tests > 300, "{graded} graded, {with_tests} pupils with tests");
}
