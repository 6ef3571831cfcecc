//! Running the judge at a desk of its own.

use super::programs::path_of_quick_tools;
use super::{root, run, Folder, Ran};
use std::fs;
use std::process::Command;

/// For runs whose time is not the point.
pub const PATIENT: &str = "--time-limit=60";

/// A folder with one test of kite, whose answer is 3, and a place for temporary files.
pub fn desk() -> Folder {
    let folder = Folder::new();
    folder.write("tests/a.in", "3 6\n1 2 3\n");
    folder.write("tests/a.out", "3\n");
    fs::create_dir(folder.0.join("temp")).unwrap();
    folder
}

/// The grader as `scripts/judge.sh` starts it, but without the script's check by Cargo.
pub fn command(folder: &Folder, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_grader"));
    command.arg("judge").env("PDP_ROOT", root()).current_dir(&folder.0);
    command.env("PATH", path_of_quick_tools());
    with_arguments(command, folder, arguments)
}

/// For a test of what the script itself does.
pub fn script(folder: &Folder, arguments: &str) -> Command {
    with_arguments(folder.script(&root(), "judge.sh", &[]), folder, arguments)
}

fn with_arguments(mut command: Command, folder: &Folder, arguments: &str) -> Command {
    command.arg(PATIENT).args(arguments.split_whitespace());
    command.env("TMPDIR", folder.0.join("temp"));
    command
}

pub fn is_tidy(folder: &Folder) -> bool {
    fs::read_dir(folder.0.join("temp")).unwrap().count() == 0
}

/// Runs the judge, and checks that it leaves no temporary file.
pub fn judge(folder: &Folder, arguments: &str) -> Ran {
    let ran = run(&mut command(folder, arguments));
    assert!(is_tidy(folder));
    ran
}

/// Grades the file `name` that holds `source`, or else the bash commands `source`.
pub fn attempt(name: &str, source: &str, more: &str) -> Ran {
    let folder = desk();
    match name {
        "script" => folder.executable(name, source),
        _ => drop(folder.write(name, source)),
    }
    judge(&folder, &format!("kite --tests tests --solution {name} {more}"))
}

pub fn case_names(ran: &Ran) -> Vec<&str> {
    ran.out
        .lines()
        .filter(|line| line.contains(" MB"))
        .flat_map(|line| line.split(' ').next())
        .collect()
}

/// The rows of a class's table, each without its time.
pub fn table(ran: &Ran) -> Vec<String> {
    let rows = ran.out.lines().skip_while(|line| !line.starts_with("attempt  ")).skip(1);
    let cells = |row: &str| {
        let cells = row.split("  ").map(str::trim).filter(|cell| !cell.is_empty());
        cells.take(4).collect::<Vec<_>>().join("|")
    };
    rows.map(cells).collect()
}
