//! `scripts/bench.sh`: which program fills which column, and the figures made of their times.

use crate::common::judging::desk;
use crate::common::{programs, root, run};
use grader::commands::bench::figures::{Columns, Results, Submissions, Table};
use grader::model::tasks::BUILT_IN;

#[test]
fn the_benchmark_stops_at_an_answer_that_differs() {
    let folder = desk();
    folder.executable("compiler", r#"printf '#!/bin/sh\necho 7' >"$3"; chmod +x "$3""#);
    let mut bench = folder.script(&root(), "bench.sh", &["goodlong", "--rounds", "1"]);
    run(bench.env("CXX", folder.0.join("compiler"))).exits(1).prints("printed 7, not");
}

#[test]
fn each_column_of_the_benchmark_holds_the_program_that_its_heading_names() {
    // Each stand-in answers after a pause of its own. No machine can make a pause shorter, so this
    // tells the programs apart and measures nothing.
    let folder = desk();
    let pauses = "case $* in *-DTUNED*) ms=200 ;; *fast.rs*) ms=150 ;; *main.rs*) ms=100 ;; \
        *baseline.cpp*) ms=050 ;; *) ms=000 ;; esac";
    let build = r#"printf '#!/bin/sh\nsleep 0.%s\nexec "$SOLVER"' $ms >"$3"; chmod +x "$3""#;
    folder.executable("compiler", &format!("{pauses}\n{build}"));
    let mut bench = folder.script(&root(), "bench.sh", &["icecream", "--rounds", "1"]);
    bench.envs(["CXX", "RUSTC"].map(|tool| (tool, folder.0.join("compiler"))));
    let ran = run(bench.env("SOLVER", programs::submission(BUILT_IN[2]))).exits(0);

    let heading = ran.out.lines().find(|line| line.starts_with("input")).unwrap();
    let rows: Vec<_> = ran.out.lines().filter(|line| line.starts_with("icecream-")).collect();
    assert_eq!(rows.len(), 5);
    for row in rows {
        // A figure ends where its heading does.
        let under = |name: &str| -> f64 {
            let end = heading.find(&format!(" {name}")).unwrap() + 1 + name.len();
            row[..end].rsplit(' ').next().unwrap().parse().unwrap()
        };
        for (name, pause) in [("tuned", 200.0), ("fast", 150.0), ("small", 100.0), ("scanf", 50.0)]
        {
            assert!(under(name) >= pause, "{name} in\n{heading}\n{row}");
        }
        for own in ["fast", "small"] {
            assert!((under(&format!("tuned/{own}")) - under("tuned") / under(own)).abs() < 0.02);
        }
    }
}

#[test]
fn each_figure_of_the_benchmark_is_what_its_heading_says() {
    let words = |line: String| line.split_whitespace().collect::<Vec<_>>().join(" ");
    let results = |time: f64| Results { times: vec![time, 9.0 * time, time / 2.0], memory: time };
    let columns = |fast: f64, small: f64, at_ten_times| Columns {
        fast: results(fast),
        small: results(small),
        tuned: results(8.0),
        scanf: results(90.0),
        floor: results(1.0),
        at_ten_times,
    };
    let mut table = Table::default();
    let long = Submissions { fast: results(28.0), small: results(288.0) };
    let row = table.row("a", &columns(4.0, 32.0, Some(long)));
    assert_eq!(words(row), "a 4.00 32.00 8.00 90.00 1.00 4.0 32.0 2.00 0.25 7.0 9.0");
    table.row("b", &columns(1.0, 2.0, None));
    assert_eq!(words(table.totals()), "geometric mean 4.00 1.00 worst 2.00 0.25");
}
