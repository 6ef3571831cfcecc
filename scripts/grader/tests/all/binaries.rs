//! The accepted input, the errors and the I/O rule, through each paste built alone.

use crate::common::programs::{shared_file, submission};
use crate::common::{root, run, rustc, Folder, Ran};
use grader::model::tasks::{BuiltIn, BUILT_IN};
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

/// An input of kite whose answer is 3.
const THREE: &str = "3 6\n1 2 3\n";

fn kite() -> &'static Path {
    submission(BUILT_IN[1])
}

/// The small and the fast submission of each task.
fn programs() -> &'static [(&'static BuiltIn, PathBuf)] {
    static BUILT: OnceLock<Vec<(&BuiltIn, PathBuf)>> = OnceLock::new();
    BUILT.get_or_init(|| {
        let mut programs = Vec::new();
        for task in BUILT_IN {
            programs.push((task, submission(task).into()));
            let (folder, name) = (Folder::new(), format!("{}-fast", task.name()));
            let built = submitted(&folder, task.name(), "--fast");
            programs.push((task, shared_file(&name, |draft| fs::rename(built, draft).unwrap())));
        }
        programs
    })
}

fn submitted(folder: &Folder, task: &str, option: &str) -> PathBuf {
    let source = run(&mut folder.script(&root(), "submit.sh", &[task, option])).exits(0).out;
    rustc(&folder.write("pasted.rs", source))
}

fn start(program: &Path, folder: &Folder) -> Command {
    let mut command = Command::new(program);
    command.current_dir(&folder.0).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn feed(program: &Path, folder: &Folder, input: impl AsRef<[u8]>) -> Ran {
    run(start(program, folder).stdin(File::open(folder.write("input", input)).unwrap()))
}

/// Writes `input` to a pipe that stays open until the program has ended.
fn typed(program: &Path, folder: &Folder, input: &str) -> Ran {
    let mut child = start(program, folder).stdin(Stdio::piped()).spawn().unwrap();
    let mut pipe = child.stdin.take().unwrap();
    pipe.write_all(input.as_bytes()).unwrap();
    child.wait_with_output().unwrap().into()
}

#[track_caller]
fn answers(ran: Ran, answer: &str) {
    assert_eq!((ran.code, &*ran.out, &*ran.err), (Some(0), answer, ""));
}

/// It has answered, and said where in one line.
#[track_caller]
fn redirects(ran: Ran, answer: &str, notice: &str) {
    let ran = ran.exits(0).complains(notice);
    assert_eq!((&*ran.out, ran.err.lines().count()), (answer, 1));
}

#[track_caller]
fn refuses(ran: Ran, message: &str) {
    let ran = ran.exits(1).complains(message);
    assert!(
        ran.out.is_empty() && ran.err.lines().count() == 1 && ran.err.chars().count() < 120,
        "{ran:?}"
    );
}

#[test]
fn the_input_beside_each_crate_is_its_first_sample() {
    let folder = Folder::new();
    for (task, program) in programs() {
        let read = |name: &str| fs::read_to_string(root().join(task.name()).join(name)).unwrap();
        let input = read(&format!("{}.in", task.name()));
        assert_eq!(input, read("samples/1.in"));
        answers(feed(program, &folder, input), &read("samples/1.out"));
    }
}

#[test]
fn odd_but_valid_input_gives_the_clean_answer() {
    let folder = Folder::new();
    let clean = ["4 3\n9 1 2 9\n", "4 3\n9 1 2 9\n", "4 3\n-9 1 5 -9\n"];
    for (i, (_, program)) in programs().iter().enumerate() {
        let clean = clean[i / 2];
        let utf16 = |order: fn(u16) -> [u8; 2]| {
            format!("\u{feff}{}", clean.replace('\n', "\r\n"))
                .encode_utf16()
                .flat_map(order)
                .collect()
        };
        let texts = [
            clean.replace(' ', " \t "),
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            format!("\n\n{}", clean.replace('\n', " \n\n")),
            clean.trim_end().into(),
            format!("\u{feff}{clean}"),
            format!("{clean}\x1a"),
            format!("{}\x1a", clean.trim_end()),
            clean.replace(' ', "\u{a0}").replace('-', "\u{2212}"),
            clean.replace('1', "+1").replace('4', "+4"),
            clean.replace('9', "009").replace('3', &format!("{:032}", 3)),
        ];
        let encoded: [Vec<u8>; 2] = [utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)];
        for text in texts.map(String::into_bytes).into_iter().chain(encoded) {
            answers(feed(program, &folder, text), "2\n");
        }
    }
}

#[test]
fn surplus_numbers_earn_a_warning() {
    let folder = Folder::new();
    for (_, program) in programs() {
        for (input, answer) in [("1 1\n1 0 1\n", "1\n"), ("0 1\n1\n", "0\n")] {
            let ran = feed(program, &folder, input).exits(0).complains("warning");
            assert_eq!(ran.out, answer);
        }
    }
}

#[test]
fn bad_input_is_named_in_one_line() {
    let folder = Folder::new();
    let long = "7".repeat(100_000);
    for (task, program) in programs() {
        let check = |input: &[u8], message: &str| refuses(feed(program, &folder, input), message);
        check(b"", "empty input");
        check(b" \r\n", "empty input");
        check(b"3", "too few numbers: K is missing");
        check(b"3 6\n1 2\n", "too few numbers: value 3 of 3 is missing");
        for token in ["x", "2a", "2.5", "1.000", "1,2", "-", "2-3"] {
            let message = format!("value 2 of 3 is not an integer: \"{token}\"");
            check(format!("3 6\n1 {token} 3\n").as_bytes(), &message);
        }
        check(b"3 6\n1 2\0 3\n", r#"value 2 of 3 is not an integer: "2\0""#);
        check(b"3 6\n1 2 \xff3\n", "value 3 of 3 is not an integer: \"\u{fffd}3\"");
        check(b"3 6\n1 \x1a 3\n", r#"value 2 of 3 is not an integer: "\u{1a}""#);
        check(format!("1 6\n{:033}\n", 1).as_bytes(), "value 1 of 1 is too long: \"000");
        check(long.as_bytes(), "N is too long: \"777");
        check(&[0xff; 100], "N is too long");
        check(b"\xff\xfe1\0 \x001\0 \x001", "half a character");
        check("\n\u{feff}1 1\n1\n".as_bytes(), r#"N is not an integer: "\u{feff}1""#);
        check(b"1 6\n2147483648\n", "value 1 of 1 is out of range: \"2147483648\"");
        check(b"1 2147483648\n1\n", "K is out of range: \"2147483648\"");
        check(b"99999999999 1\n1\n", "N is out of range");
        check(b"-1 6\n", "N is negative: \"-1\"");
        check(b"1 -6\n1\n", "K is negative: \"-6\"");
        match task.bounds.value.start() {
            ..=-1 => check(b"1 6\n-2147483648\n", "value 1 of 1 is out of range"),
            _ => check(b"2 6\n1 -2\n", "value 2 of 2 is negative: \"-2\""),
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_large_n_reserves_nothing() {
    let folder = Folder::new();
    for (_, program) in programs() {
        let script = r#"ulimit -d 65536 && echo 50000000 5 1 2 3 | "$0""#;
        let ran = run(start("bash".as_ref(), &folder).args(["-c", script]).arg(program));
        refuses(ran, "too few numbers: value 4 of 50000000");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn read_and_write_errors_are_reported() {
    let (folder, kite) = (Folder::new(), kite());
    let full = || File::create("/dev/full").unwrap();
    let input = || File::open(folder.write("input", THREE)).unwrap();
    refuses(run(start(kite, &folder).stdin(File::open("/").unwrap())), "cannot read the input");
    refuses(run(start(kite, &folder).stdin(input()).stdout(full())), "cannot write the answer");
    run(start(kite, &folder).stderr(full())).exits(1);

    folder.write("kite.in", THREE);
    std::os::unix::fs::symlink("/dev/full", folder.0.join("kite.out")).unwrap();
    refuses(run(&mut start(kite, &folder)), "cannot write the answer");
    refuses(run(start(kite, &folder).stdin(File::open("/").unwrap())), "cannot read the input");
}

#[test]
fn standard_input_beats_a_file_and_is_answered_before_it_ends() {
    for (task, program) in programs() {
        let folder = Folder::new();
        folder.write(&format!("{}.in", task.name()), "1 9\n1\n");
        answers(typed(program, &folder, "1 1\n1\n"), "1\n");
        assert!(!folder.0.join(format!("{}.out", task.name())).exists());
    }
}

#[test]
fn testing_standard_input_for_data_loses_none_of_it() {
    let folder = Folder::new();
    folder.write("kite.in", "1 9\n1\n");
    let long = format!("50000 50000\n{}", "1 ".repeat(50_000));
    answers(feed(kite(), &folder, long), "50000\n");
    refuses(feed(kite(), &folder, format!("{:<50}", 3)), "too few numbers: K is missing");
}

#[test]
fn empty_standard_input_means_files() {
    for (task, program) in programs() {
        for name in task.names {
            let folder = Folder::new();
            folder.write(&format!("{name}.in"), "1 1\n1\n");
            folder.write(&format!("{name}.out"), "a longer, older answer\n");
            redirects(feed(program, &folder, ""), "", &format!("is in {name}.out"));
            assert_eq!(folder.read(&format!("{name}.out")), "1\n");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_terminal_means_files() {
    let folder = Folder::new();
    folder.write("kite.in", THREE);
    let terminal = File::open("/dev/ptmx").unwrap();
    redirects(run(start(kite(), &folder).stdin(terminal)), "", "is in kite.out");
    assert_eq!(folder.read("kite.out"), "3\n");
}

#[test]
fn an_answer_file_that_cannot_be_made_means_standard_output() {
    let folder = Folder::new();
    folder.write("kite.in", THREE);
    fs::create_dir(folder.0.join("kite.out")).unwrap();
    redirects(feed(kite(), &folder, ""), "3\n", "cannot create kite.out");
}

#[test]
fn a_bad_file_gets_no_answer_file() {
    let folder = Folder::new();
    folder.write("kite.in", "3 6\n1 2\n");
    refuses(feed(kite(), &folder, ""), "too few");
    assert!(!folder.0.join("kite.out").exists());
}

#[test]
fn files_mode_ignores_an_idle_pipe() {
    let folder = Folder::new();
    let program = submitted(&folder, "goodlong", "--io=files");
    refuses(typed(&program, &folder, ""), "cannot find goodlong.in");
    folder.write("goodlong.in", "2 1\n1 1\n");
    folder.write("icecream.in", "1 1\n1\n");
    answers(typed(&program, &folder, ""), "");
    assert_eq!(folder.read("goodlong.out"), "2\n");
}

#[test]
fn a_task_with_no_name_works_and_reports_errors() {
    let folder = Folder::new();
    let kite = fs::read_to_string(root().join("kite/src/main.rs")).unwrap();
    let nameless = |io: &str| {
        let source = kite.replace(r#"&["kite"], Io::Auto"#, &format!("&[], Io::{io}"));
        rustc(&folder.write("nameless.rs", source))
    };
    let auto = nameless("Auto");
    answers(feed(&auto, &folder, THREE), "3\n");
    refuses(feed(&auto, &folder, ""), "solution: empty input");
    refuses(feed(&nameless("Files"), &folder, THREE), "cannot find .in");
}

#[test]
fn stdio_mode_ignores_files() {
    let folder = Folder::new();
    let program = submitted(&folder, "kite", "--io=stdio");
    folder.write("kite.in", THREE);
    refuses(feed(&program, &folder, ""), "empty input");
    answers(feed(&program, &folder, "1 1\n1\n"), "1\n");
}
