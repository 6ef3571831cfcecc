//! The examples in `scripts/README.md`, run as they are written there.

use crate::common::judging::{desk, judge};
use crate::common::{has, root, Folder};

/// The manual below `heading`, as far as the next one.
fn section(heading: &str) -> String {
    let manual = std::fs::read_to_string(root().join("scripts/README.md")).unwrap();
    manual.split("\n## ").find(|part| part.starts_with(heading)).unwrap().into()
}

fn blocks(section: &str) -> Vec<&str> {
    let fenced = section.split("```").skip(1).step_by(2);
    fenced.map(|block| block.split_once('\n').unwrap().1).collect()
}

fn contents(file: &str) -> &'static str {
    match file {
        "class/anna/athroisma.py" => "print(sum(map(int, input().split())))",
        "class/anna/icecream.py" => "print(input().split()[0])",
        "class/babis/athroisma.py" => "print(int(input().split()[0]) + 3)",
        "class/chara/homework.zip" => "PK\x05\x06",
        "tests/athroisma/1.in" => "2 3",
        "tests/athroisma/1.out" => "5",
        "tests/athroisma/2.in" => "4 4",
        "tests/athroisma/2.out" => "8",
        "tests/icecream/1.in" => "2 1\n3 4",
        "tests/icecream/1.out" => "2",
        _ => panic!("the manual's tree has a new file, {file}"),
    }
}

#[test]
fn the_class_gets_the_rows_and_the_columns_that_the_manual_shows() {
    if !has("python3") {
        return;
    }
    let (folder, section) = (Folder::new(), section("Grade a class"));
    let [tree, command, marks, for_one_task] = blocks(&section)[..] else { panic!("{section}") };
    std::fs::create_dir(folder.0.join("temp")).unwrap();
    for line in tree.lines() {
        let (place, files) = line.split_once(' ').unwrap();
        for file in files.split_whitespace().map(|file| format!("{place}{file}")) {
            folder.write(&file, contents(&file));
        }
    }
    let arguments = |command: &str| command.strip_prefix("scripts/judge.sh").unwrap().to_string();
    judge(&folder, &(arguments(command) + " --csv all.csv")).exits(1);
    assert_eq!(folder.read("marks.csv"), format!("\u{feff}{}", marks.replace('\n', "\r\n")));

    let sources = ["athroisma.py", "ask1.py"].map(|name| folder.0.join("class/anna").join(name));
    std::fs::rename(&sources[0], &sources[1]).unwrap();
    judge(&folder, &arguments(for_one_task)).exits(1);
    assert!(folder.read("athroisma.csv").contains("\nanna,100,100,"));

    let csv = folder.read("all.csv");
    let lines: Vec<&str> = csv.trim_start_matches('\u{feff}').lines().collect();
    for heading in lines[0].split(',') {
        assert!(section.contains(&format!("`{heading}`")), "{heading} is not explained");
    }
    assert!(lines[3].ends_with(",60") && section.contains("Here it is 60"));
}

#[test]
fn the_checker_that_the_manual_shows_takes_any_right_answer() {
    if !has("python3") {
        return;
    }
    let (folder, section) = (desk(), section("Several right answers"));
    let [checker, command] = blocks(&section)[..] else { panic!("{section}") };
    folder.write("check.py", checker);
    folder.write("tests/a.in", "10\n");
    folder.write("tests/a.out", "1 9\n");
    for (output, code, words) in [
        ("4 6", 0, "1/1 AC"),
        ("4 5", 1, "4 + 5 is not 10"),
        ("0 10", 1, "expected two positive numbers"),
        ("ten", 1, "expected two positive numbers"),
    ] {
        folder.write("mine.py", format!("print('{output}')"));
        judge(&folder, command.strip_prefix("scripts/judge.sh").unwrap()).exits(code).prints(words);
    }
}

#[test]
fn each_layout_in_the_manuals_tables_gives_add_what_its_row_says() {
    let section = section("A test's task");
    let rows: Vec<_> = section.lines().filter(|line| line.starts_with("| `")).collect();
    assert!(rows.len() > 10);
    for row in rows {
        let cells: Vec<_> = row.split(" | ").collect();
        let inputs: Vec<_> = cells[0].split('`').skip(1).step_by(2).collect();
        let folder = desk();
        for (input, answer) in inputs.iter().zip(["1", "2"]) {
            folder.write(&format!("t/{input}"), "");
            folder.write(&format!("t/{}", input.replace(".in", ".out")), answer);
        }
        folder.executable("one", "echo 1");
        let ran = judge(&folder, "add --tests t --solution one");
        match cells[1] {
            "both" => ran.exits(1).prints("add: 1/2 AC"),
            "the first" => ran.exits(0).prints("add: 1/1 AC"),
            "a stop" => ran.exits(2).complains(&format!("whose test t/{} is", inputs[1])),
            other => panic!("the manual has a new outcome, {other}"),
        };
    }
}
