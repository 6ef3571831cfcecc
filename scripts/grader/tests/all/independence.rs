//! With the same tasks named and the same tests, an attempt is planned alike alone and in any class,
//! and a pupil is marked alike.

use crate::common::{root, Folder};
use grader::cli::judge::CommandLine;
use grader::find::{work, Work};
use grader::judge::tally::{Outcome, Row, Tally};
use grader::model::plan::Source;
use grader::model::skipped::lines;
use grader::model::tasks::random::Random;
use grader::model::verdict::Verdict;
use grader::report::{attempts::ungraded_rows, marks};
use std::collections::BTreeSet;
use std::path::Path;

/// Tasks, tests, folders, attempts and headers all take their names from these.
const NAMES: [&str; 10] =
    ["kite", "icecream", "goodlong", "sum", "SUM", "max", "test", "c", "sum-two", "anna"];
const TESTS: [&str; 7] = ["@.#1", "@.#", "@1.#", "@/1.#", "@/@.#2", "@/@/3.#", "@-01.#"];
const ATTEMPTS: [&str; 5] = ["@.c", "@.py", "pupil.c", "@/@.c", "@/pupil.cpp"];

fn fill(pattern: &str, random: &mut Random) -> String {
    let first = random.pick(&NAMES);
    let second = random.pick(&[first, first, NAMES[0], NAMES[3], NAMES[6]]);
    pattern.replacen('@', first, 1).replace('@', second)
}

fn write_tests(folder: &Folder, tasks: &[&str], random: &mut Random) {
    let mut names: Vec<_> = tasks.iter().map(|task| format!("{task}/1.#")).collect();
    names.truncate(random.pick(&[0, 3, 3, 3]));
    names.extend((0..random.between(1..=2)).map(|_| fill(random.pick(&TESTS), random)));
    for name in names {
        folder.write(&format!("t/{}", name.replace('#', "in")), "1");
        folder.write(
            &format!("t/{}", name.replace('#', "out")),
            random.pick(&["1", "1", "1", "1", "1", ""]),
        );
    }
}

fn plan(tasks: &[&str], tests: &Path, solution: &Path) -> Option<Work> {
    let mut arguments: Vec<_> = tasks.iter().map(Into::into).collect();
    arguments.extend(["--tests".into(), tests.into(), "--solution".into(), solution.into()]);
    work(&CommandLine::read(arguments, &root()).unwrap(), &root()).ok()
}

/// All that decides the row of `source`, if it has a row of an attempt.
fn row(work: &Work, source: &Path) -> Option<String> {
    for plan in &work.plans {
        if !plan.attempts.iter().any(|one| one.source == source) {
            continue;
        }
        let mut row = plan.task.name.clone() + &lines(&plan.incomplete);
        for case in &plan.cases {
            let Source::Files { input, answer } = &case.source else { panic!("a generated case") };
            row += &format!("\n{} {} {input:?} {answer:?}", case.name, case.number);
        }
        return Some(row);
    }
    let unplanned = work.unplanned.iter().find(|one| one.source == source)?;
    Some(format!("not graded: {}", unplanned.error))
}

#[test]
fn an_attempt_is_planned_alike_alone_and_in_any_class() {
    let (mut random, mut graded, mut refused) = (Random(24), 0, 0);
    for round in 0..900 {
        let folder = Folder::new();
        let tasks: Vec<_> = (0..random.between(1..=3)).map(|_| random.pick(&NAMES)).collect();
        write_tests(&folder, &tasks, &mut random);
        let mut sources = Vec::new();
        for _ in 0..random.between(2..=6) {
            let header = fill(random.pick(&["", "// TASK: @\n# TASK: @"]), &mut random);
            let name = fill(random.pick(&ATTEMPTS), &mut random);
            sources.push(folder.write(&format!("class/{name}"), header));
        }
        let (tests, class) = (folder.0.join("t"), folder.0.join("class"));
        let together = plan(&tasks, &tests, &class);
        for (i, source) in sources.iter().enumerate() {
            // The same path, with every classmate gone.
            let (text, away) = (std::fs::read(source).unwrap(), folder.0.join("away"));
            std::fs::rename(&class, &away).unwrap();
            folder.write(source.strip_prefix(&folder.0).unwrap().to_str().unwrap(), text);
            let [alone, by_name] = [&class, source].map(|top| plan(&tasks, &tests, top));
            std::fs::remove_dir_all(&class).unwrap();
            std::fs::rename(&away, &class).unwrap();

            let [in_class, alone, by_name] =
                [&together, &alone, &by_name].map(|work| row(work.as_ref()?, source));
            assert_eq!(in_class, alone, "round {round}, attempt {i}: {tasks:?} {source:?}");
            match in_class {
                Some(row) if !row.starts_with("not graded") => {
                    // Given by name, its pupil's folder is above --solution, and yields to a header.
                    if tasks.len() < 2 || source.parent() == Some(&class) {
                        assert_eq!(Some(row), by_name, "round {round}: {tasks:?} {source:?}");
                    }
                    graded += 1;
                }
                _ => refused += 1,
            }
        }
    }
    assert!(graded > 600 && refused > 200, "{graded} graded, {refused} refused");
}

/// The rows of `--marks`, had each attempt passed as many cases as its path decides.
fn marks(work: &Work) -> Vec<String> {
    let mut rows = Vec::new();
    for plan in &work.plans {
        for attempt in &plan.attempts {
            let mut tally = Tally::of(plan.cases.len());
            let passed = attempt.source.as_os_str().len() % (plan.cases.len() + 1);
            tally.verdicts = vec![Verdict::Ac; passed];
            let (task, outcome) = (Some(plan.task.name.clone()), Outcome::Graded(tally));
            rows.push(Row { attempt: attempt.source.clone(), task, outcome });
        }
    }
    rows.extend(ungraded_rows(work, &[]));
    marks::contents(work, &rows, '\t').lines().skip(1).map(String::from).collect()
}

#[test]
fn each_pupil_has_one_row_of_marks_the_same_alone_and_in_any_class() {
    const OTHERS: [&str; 8] = [
        "@.zip",
        "@.docx",
        "@/all.zip",
        "@/@.zip",
        "@/@.c.txt",
        "@/@_@/a.c",
        "@/README",
        "@/pyvenv.cfg",
    ];
    let (mut random, mut marked, mut missing) = (Random(29), 0, 0);
    for round in 0..450 {
        let folder = Folder::new();
        let tasks: Vec<_> = (0..random.between(1..=3)).map(|_| random.pick(&NAMES)).collect();
        write_tests(&folder, &tasks, &mut random);
        let mut pupils = BTreeSet::new();
        for _ in 0..random.between(2..=9) {
            let header = fill(random.pick(&["", "// TASK: @\n# TASK: @"]), &mut random);
            let name = fill(random.pick(&[&ATTEMPTS[..], &OTHERS].concat()), &mut random);
            // Some file systems take `SUM` for `sum`.
            let name = name.to_lowercase();
            folder.write(&format!("sum2/{name}"), header);
            pupils.insert(name.split('/').next().unwrap().to_string());
        }
        let [tests, class, away] = ["t", "sum2", "away"].map(|name| folder.0.join(name));
        let Some(work) = plan(&tasks, &tests, &class) else { continue };
        let rows = marks(&work);
        assert_eq!(rows.len(), pupils.len(), "round {round}: {rows:#?}");

        std::fs::rename(&class, &away).unwrap();
        std::fs::create_dir(&class).unwrap();
        for (pupil, row) in pupils.iter().zip(&rows) {
            let cells: Vec<_> = row.split('\t').map(|cell| cell.trim_matches('"')).collect();
            let [name, points @ .., _total, notes] = &cells[..] else { panic!("{row}") };
            assert_eq!(name, pupil, "round {round}");
            assert!(!points.contains(&"") || !notes.is_empty(), "round {round}: {row}");
            missing += points.iter().filter(|mark| mark.is_empty()).count();
            marked += points.iter().filter(|mark| !mark.is_empty()).count();

            std::fs::rename(away.join(pupil), class.join(pupil)).unwrap();
            assert_eq!(marks(&plan(&tasks, &tests, &class).unwrap()), [&**row], "round {round}");
            std::fs::rename(class.join(pupil), away.join(pupil)).unwrap();
        }
    }
    assert!(marked > 200 && missing > 200, "{marked} marks, {missing} missing");
}
