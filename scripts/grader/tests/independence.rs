//! With the same tasks named and the same tests, an attempt is planned alike alone and in any class.

mod common;

use common::{root, Folder};
use grader::find::{work, Work};
use grader::options::Options;
use grader::plan::Source;
use grader::tasks::random::Random;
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

fn plan(tasks: &[&str], tests: &Path, solution: &Path) -> Option<Work> {
    let mut arguments: Vec<_> = tasks.iter().map(Into::into).collect();
    arguments.extend(["--tests".into(), tests.into(), "--solution".into(), solution.into()]);
    work(&Options::parse(arguments, "--tests --solution", "").unwrap(), &root()).ok()
}

/// All that decides the row of `source`, if it has a row of an attempt.
fn row(work: &Work, source: &Path) -> Option<String> {
    for plan in &work.plans {
        let Some(attempt) = plan.attempts.iter().find(|one| one.source == source) else { continue };
        let mut row =
            format!("{} {:?} {:?}", plan.claim.task.name, attempt.file_names, plan.incomplete);
        for case in &plan.cases {
            let Source::Files { input, answer } = &case.source else { panic!("a generated case") };
            row += &format!("\n{} {} {input:?} {answer:?}", case.name, case.number);
        }
        return Some(row);
    }
    let ungraded = work.ungraded.iter().find(|one| one.path == source)?;
    Some(format!("not graded: {}", ungraded.cause))
}

#[test]
fn an_attempt_is_planned_alike_alone_and_in_any_class() {
    let (mut random, mut graded, mut refused) = (Random(24), 0, 0);
    for round in 0..400 {
        let folder = Folder::new();
        for _ in 0..random.between(1..=5) {
            let name = fill(random.pick(&TESTS), &mut random);
            folder.write(&format!("t/{}", name.replace('#', "in")), "1");
            folder.write(
                &format!("t/{}", name.replace('#', "out")),
                random.pick(&["1", "1", "1", ""]),
            );
        }
        let mut sources = Vec::new();
        for _ in 0..random.between(2..=6) {
            let header = fill(random.pick(&["", "// TASK: @\n# TASK: @"]), &mut random);
            let name = fill(random.pick(&ATTEMPTS), &mut random);
            sources.push(folder.write(&format!("class/{name}"), header));
        }
        let tasks: Vec<_> =
            (0..random.pick(&[0, 0, 1, 2, 3])).map(|_| random.pick(&NAMES)).collect();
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
