//! A source that may be for another task is on trial: it gives a mark only by earning 100.

use crate::common::judging::{command, desk, judge};
use crate::common::{has, root, run, Folder};
use grader::cli::judge::CommandLine;
use grader::find::work;
use grader::judge::mark::records;
use grader::judge::tally::{Outcome, Row, Tally};
use grader::model::tasks::random::Random;
use grader::model::verdict::Verdict;
use std::collections::HashMap;

const TASKS: [&str; 2] = ["add", "mul"];

/// Four tests of each task. The input is the task's place and the test's number, and the answer 1.
fn desk_with_tests() -> Folder {
    let folder = desk();
    for (place, task) in TASKS.iter().enumerate() {
        for number in 1..=4 {
            folder.write(&format!("t/{task}/{number}.in"), format!("{place} {number}"));
            folder.write(&format!("t/{task}/{number}.out"), "1");
        }
    }
    folder
}

/// Writes Python that opens with `header`, and `earns` that much in add and in mul.
fn hand_in(folder: &Folder, name: &str, header: &str, earns: [u32; 2]) {
    let code = format!("t, n = map(int, input().split())\nprint(int(25 * n <= {earns:?}[t]))");
    folder.write(&format!("class/{name}.py"), format!("{header}\n{code}"));
}

fn rows(folder: &Folder, sheet: &str) -> Vec<String> {
    folder.read(sheet).lines().skip(1).map(|row| row.replace('"', "")).collect()
}

#[test]
fn each_pupil_in_the_manuals_table_gets_the_marks_that_it_shows() {
    if !has("python3") {
        return;
    }
    let manual = std::fs::read_to_string(root().join("scripts/README.md")).unwrap();
    let section = manual.split("\n### ").find(|part| part.starts_with("Whose mark")).unwrap();
    let table = section.split("\n\n").find(|part| part.starts_with('|')).unwrap();
    let (folder, mut expected) = (desk_with_tests(), Vec::new());
    for (pupil, row) in table.lines().skip(2).enumerate() {
        let cells: Vec<_> = row.split('|').map(str::trim).collect();
        for source in cells[1].split("; ") {
            let (name, earnings) = source[1..].split_once(".py` ").unwrap();
            let mut earns = [0; 2];
            for earning in earnings.split(", ") {
                let (points, task) = earning.split_once(" in ").unwrap();
                earns[TASKS.iter().position(|own| *own == task).unwrap()] = points.parse().unwrap();
            }
            hand_in(&folder, &format!("{pupil}/{name}"), "", earns);
        }
        expected.push(format!("{pupil},{},{},", cells[2], cells[3]).replace("empty", ""));
    }
    judge(&folder, "add mul --tests t --solution class --marks m.csv").exits(1);
    let rows = rows(&folder, "m.csv");
    assert!(rows.len() == expected.len() && rows.len() >= 5);
    for (row, start) in rows.iter().zip(expected) {
        assert!(row.starts_with(&start), "no {start} in {row}");
    }
}

#[test]
fn a_source_with_no_clue_has_a_row_for_each_task_and_an_empty_mark_says_what_each_earned() {
    if !has("python3") {
        return;
    }
    let folder = desk_with_tests();
    hand_in(&folder, "anna/add", "", [50, 0]);
    hand_in(&folder, "anna/addNew", "", [75, 0]);
    let ran = judge(&folder, "add mul --tests t --solution class --marks m.csv --csv all.csv");
    assert_eq!(ran.exits(1).prints("in mul it gives a mark only by earning 100").err, "");
    let starts = ["add.py,add,2,4,", "addNew.py,add,3,4,", "addNew.py,mul,0,4,"];
    let attempts = rows(&folder, "all.csv");
    assert_eq!(attempts.len(), starts.len());
    for (row, start) in attempts.iter().zip(starts) {
        assert!(row.starts_with(&format!("class/anna/{start}")), "{row}");
    }
    let row = rows(&folder, "m.csv").remove(0);
    assert!(row.starts_with("anna,,,,add: no mark, as addNew.py did best, with 75"), "{row}");
    for note in ["add: add.py: earned 50", "add: addNew.py: earned 75", "mul: addNew.py: earned 0"]
    {
        assert!(row.contains(note), "no {note} in {row}");
    }
}

#[test]
fn a_source_on_trial_that_cannot_be_graded_says_for_which_task() {
    let folder = desk_with_tests();
    folder.executable("class/anna/add", "echo 0");
    folder.write("class/anna/ask.pas", "");
    let mut graded = command(&folder, "add mul --tests t --solution class --marks m.csv");
    run(graded.env("FPC", "absent")).exits(2).complains("ask.pas was not graded for mul: cannot");
    let row = rows(&folder, "m.csv").remove(0);
    assert!(row.starts_with("anna,,,,ask.pas: not graded for add: cannot find absent"), "{row}");
    assert!(row.contains("| ask.pas: not graded for mul: "), "{row}");
}

#[test]
fn in_a_run_of_one_task_a_header_that_names_another_known_one_puts_a_source_on_trial() {
    if !has("python3") {
        return;
    }
    let pupils = [
        ("a/ask1", "mul", 50, ""),
        ("b/ask1", "kite", 0, ""),
        ("c/ask1", "mul", 100, "100"),
        ("d/add", "mul", 50, "50"),
        ("e/ask1", "homework", 50, "50"),
    ];
    let folder = desk_with_tests();
    for (name, task, earns, _) in pupils {
        hand_in(&folder, name, &format!("# TASK: {task}"), [earns, 100]);
    }
    judge(&folder, "add --tests t --solution class --marks m.csv").exits(1);
    let rows = rows(&folder, "m.csv");
    let marks: Vec<_> = rows.iter().flat_map(|row| row.split(',').nth(1)).collect();
    assert_eq!(marks, pupils.map(|(.., mark)| mark));
}

#[test]
fn a_mark_is_the_best_of_the_sources_that_may_count_unless_one_on_trial_did_better() {
    // A source's name and header, and the task that these give it, if any.
    let sources = [
        ("add", "", Some("add")),
        ("mul/main", "", Some("mul")),
        ("my_mul", "# TASK: add", Some("mul")),
        ("first", "# TASK: add", Some("add")),
        ("addNew", "", None),
        ("add_mul", "", None),
        ("kite", "", None),
        ("second", "# TASK: kite", None),
    ];
    let (folder, mut random) = (desk_with_tests(), Random(55));
    let (mut passed, mut expected) = (HashMap::new(), Vec::new());
    for pupil in 0..300 {
        folder.write(&format!("class/{pupil}/README"), "");
        let (mut best_own, mut best_on_trial) = ([None; 2], [None; 2]);
        for (name, header, own_task) in sources {
            if random.between(0..=2) > 0 {
                continue;
            }
            let source = folder.write(&format!("class/{pupil}/{name}.py"), header);
            for (i, task) in TASKS.into_iter().enumerate() {
                let count = random.between(0..=4) as usize;
                passed.insert((source.clone(), task), count);
                match own_task {
                    Some(own) if own == task => best_own[i] = best_own[i].max(Some(25 * count)),
                    Some(_) => {}
                    None => best_on_trial[i] = best_on_trial[i].max(Some(25 * count)),
                }
            }
        }
        expected.extend([0, 1].map(|i| match best_on_trial[i] {
            Some(100) => Some(100),
            tried if tried > best_own[i] => None,
            _ => best_own[i],
        }));
    }
    let mut arguments = Vec::from(TASKS.map(Into::into));
    arguments.extend(["--tests".into(), folder.0.join("t").into()]);
    arguments.extend(["--solution".into(), folder.0.join("class").into()]);
    let work = work(&CommandLine::read(arguments, &root()).unwrap(), &root()).unwrap();
    let mut rows = Vec::new();
    for (plan, task) in work.plans.iter().zip(TASKS) {
        for attempt in &plan.attempts {
            let verdicts = vec![Verdict::Ac; passed[&(attempt.source.clone(), task)]];
            let outcome = Outcome::Graded(Tally { verdicts, ..Tally::of(4) });
            rows.push(Row { attempt: attempt.source.clone(), task: Some(task.into()), outcome });
        }
    }
    let standings = records(&work, &rows).into_iter().flat_map(|record| record.standings);
    assert_eq!(standings.map(|standing| standing.mark.percent()).collect::<Vec<_>>(), expected);
    assert!(work.faults.is_empty() && expected.iter().filter(|mark| mark.is_none()).count() > 100);
}
