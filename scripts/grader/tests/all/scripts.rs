//! `vendor.sh` and `submit.sh` on a copy of the checkout, and what all scripts have in common.

use crate::common::checkout::{edit, script, submissions, FILES};
use crate::common::{bash, programs, root, run, rustc, Folder, Ran};
use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

const SCRIPTS: [&str; 5] = ["vendor.sh", "submit.sh", "judge.sh", "bench.sh", "portability.sh"];

#[test]
fn every_script_works_through_a_chain_of_links() {
    let folder = Folder::new();
    fs::create_dir(folder.0.join("bin")).unwrap();
    symlink(root().join("scripts"), folder.0.join("tools")).unwrap();
    let linked = |name: &str, arguments: &[&str]| {
        let mut script = Command::new(folder.0.join("bin").join(name));
        run(script.args(arguments).env("PATH", programs::path_of_quick_tools()).current_dir("/"))
    };
    for name in SCRIPTS {
        symlink(format!("tools/{name}"), folder.0.join(name)).unwrap();
        symlink(format!("../{name}"), folder.0.join("bin").join(name)).unwrap();
        linked(name, &["kyte"]).exits(2).complains("unknown task 'kyte'");
    }
    let kite = fs::read_to_string(root().join(FILES[1])).unwrap();
    assert_eq!(linked("submit.sh", &["kite"]).exits(0).out, kite);
    linked("judge.sh", &["kite", "--cases", "1"]).exits(0).prints("1/1 AC");
}

#[test]
fn no_script_succeeds_when_its_output_is_lost() {
    let helps = SCRIPTS.map(|name| format!("{name} --help"));
    let jobs =
        ["submit.sh kite", "judge.sh kite --cases 1", "bench.sh", "portability.sh --rows old"];
    for job in helps.iter().map(String::as_str).chain(jobs) {
        // Closed, and open only for reading.
        for redirection in [">&-", "1</dev/null"] {
            let mut bash = bash();
            bash.args(["-c", &format!("scripts/{job} {redirection}")]).current_dir(root());
            run(bash.env("RUSTC_OLD", "absent"))
                .exits(2)
                .complains("cannot write to standard output");
        }
    }
}

#[test]
fn every_script_has_help_and_refuses_nonsense() {
    let folder = Folder::new();
    for name in SCRIPTS {
        let ran = |argument| run(&mut folder.script(&root(), name, &[argument]));
        ran("--help").exits(0).prints(&format!("Usage: scripts/{name}"));
        ran("--nonsense").exits(2).complains("unknown option '--nonsense'");
        ran("kyte").exits(2).complains("unknown task 'kyte'");
    }
}

#[test]
fn the_submissions_are_fresh_ascii_and_headed() {
    let copy = Folder::checkout();
    script(&copy, "vendor.sh", &["--check"]).exits(0);
    for (text, task) in submissions(&copy).iter().zip(["longsumk", "kite", "icecream"]) {
        assert!(text.starts_with(&format!("/* USER: username\nLANG: Rust\nTASK: {task} */\n")));
        assert!(text.is_ascii());
        let own = text.split("// ---- BEGIN").next().unwrap();
        assert!(["task", "idea", "cost"]
            .iter()
            .all(|part| own.contains(&format!("// The {part}:"))));
        assert!(text.contains("    // SAFETY: isatty takes"));
        assert!(!own.contains("unsafe"));
        assert!(text.contains("// ---- BEGIN shared-io, a copy. Your edits belong outside"));
        assert!(text.lines().last().unwrap().starts_with("// ---- END shared-io, cksum "));
    }
}

#[test]
fn a_stale_copy_is_named_refused_and_then_mended_once() {
    let copy = Folder::checkout();
    let fresh = submissions(&copy);
    edit(&copy, FILES[2], "empty input", "no input");
    let stale = submissions(&copy);
    let ran = script(&copy, "vendor.sh", &["--check"]).exits(1).complains(FILES[2]);
    assert!(!ran.complains("run scripts/vendor.sh icecream\n").err.contains(FILES[1]));
    assert_eq!(script(&copy, "submit.sh", &["goodlong"]).exits(1).complains("stale").out, "");
    assert_eq!(submissions(&copy), stale);

    script(&copy, "vendor.sh", &[]).exits(0);
    assert_eq!(submissions(&copy), fresh);
    assert_eq!(script(&copy, "vendor.sh", &[]).exits(0).err, "");
}

#[test]
fn a_change_of_the_reader_reaches_all_three() {
    let copy = Folder::checkout();
    edit(&copy, "shared-io/src/lib.rs", "empty input", r"a\\b & $c");
    script(&copy, "vendor.sh", &[]).exits(0);
    assert!(submissions(&copy).iter().all(|text| text.contains(r"a\\b & $c")));
}

#[test]
fn a_new_module_is_copied_with_those_that_it_imports() {
    let copy = Folder::checkout();
    let declared = "mod values;\nmod extra; // More.\nmod leaf2;\npub use self::extra::QUOTE;";
    edit(&copy, "shared-io/src/lib.rs", "mod values;", declared);
    copy.write("shared-io/src/extra.rs", "use super::leaf2;\npub const QUOTE: char = leaf2::Q;\n");
    copy.write("shared-io/src/leaf2.rs", "pub const Q: char = '\"';\n");
    script(&copy, "vendor.sh", &["--check"]).exits(0);
    edit(&copy, FILES[1], "fn main", "const _: char = shared_io::QUOTE;\nfn main");
    script(&copy, "vendor.sh", &["kite"]).exits(0);
    assert!(copy.read(FILES[1]).contains(&format!("\n{:8}pub const Q:", "")));
}

#[test]
fn the_manuals_fourth_task_is_vendored_and_submitted_wherever_its_crate_is() {
    for folder in ["totals", "more/totals"] {
        let copy = Folder::checkout();
        let manual = copy.read("shared-io/README.md");
        let example = manual.split("```").find_map(|block| block.strip_prefix("rust\n")).unwrap();
        edit(&copy, "Cargo.toml", "members = [", "members = [\n    \"more/*\",\n");
        copy.write(&format!("{folder}/Cargo.toml"), "[package]\nedition = \"2021\"\n");
        copy.write(&format!("{folder}/src/main.rs"), example);
        script(&copy, "submit.sh", &["totals"])
            .exits(1)
            .complains(&format!("run scripts/vendor.sh {folder}\n"));
        script(&copy, "vendor.sh", &["totals"]).exits(0);
        script(&copy, "vendor.sh", &["--check"]).exits(0);

        let arguments = ["totals", "--user", "eleni", "--io", "files"];
        let pasted = script(&copy, "submit.sh", &arguments).exits(0).out;
        let header = "/* USER: eleni\nLANG: Rust\nTASK: totals */\n";
        assert!(!pasted.contains("arch"));
        assert!(pasted.starts_with(&(header.to_string() + &example.replace("Auto", "Files"))));
        let program = rustc(&copy.write("pasted.rs", pasted));
        copy.write("totals.in", "2\n5000000000 -1\n7 8\n");
        run(Command::new(program).current_dir(&copy.0)).exits(0);
        assert_eq!(copy.read("totals.out"), "4999999999\n15\n");
    }
}

/// Builds the task in the section `heading` of the reader's manual, which calls `method`, over an
/// older copy that lacks that. Returns the section, its sample input, and a way to run the task.
fn task_with(method: &str, heading: &str) -> (String, String, impl Fn(&str) -> Ran) {
    let (copy, file) = (Folder::checkout(), "task/src/main.rs");
    let manual = copy.read("shared-io/README.md");
    let section = manual.split("\n## ").find(|part| part.starts_with(heading)).unwrap();
    let block = |text: &str, kind: &str| {
        text.split("```").find_map(|block| block.strip_prefix(kind)).unwrap().to_string()
    };
    let numbers = block(&manual, "rust\n");
    copy.write(file, &numbers);
    script(&copy, "vendor.sh", &["task"]).exits(0);
    edit(&copy, file, &numbers, &block(section, "rust\n"));
    let ran = run(Command::new("rustc").args(["-Awarnings", file]).current_dir(&copy.0)).exits(1);
    assert!(!ran.complains(&format!("no method named `{method}`")).err.contains("trait"));
    assert!(copy.read(file).contains("If a call is missing, run scripts/vendor.sh again."));

    script(&copy, "vendor.sh", &["task"]).exits(0);
    assert_eq!(parts(&copy, file), method);
    let program = rustc(&copy.0.join(file));
    let answer = move |input: &str| {
        let input = fs::File::open(copy.write("input", input)).unwrap();
        run(Command::new(&program).stdin(input))
    };
    (section.into(), block(section, "text\n"), answer)
}

#[test]
fn words_lines_and_any_count_of_tokens_build_with_the_oldest_compiler_and_the_newest() {
    let (copy, file) = (Folder::checkout(), "own/src/main.rs");
    let source = r#"use shared_io::{run, Io, Reader, Result};
        struct Tokens(Vec<u8>);
        fn main() { run(&[], Io::Stdio, inner::solve) }
        mod inner {
            use super::*;
            pub fn solve(input: &mut Reader) -> Result<String> {
                let (m, n): (u32, usize) = (input.number("M")?, input.token("N")?);
                let mut all = Tokens(input.tokens(m, "A")?);
                all.0.extend(input.tokens::<u8>(n, "B")?);
                all.0.extend(input.tokens::<u8>(m, "C")?);
                all.0.extend(input.tokens::<u8>(1, "D")?);
                Ok(format!("{:?} {}", all.0, input.line("E")?))
            }
        }"#;
    copy.write(file, source);
    script(&copy, "vendor.sh", &["own"]).exits(0);
    let mut compilers = vec![std::ffi::OsString::from("rustc")];
    match std::env::var_os("RUSTC_OLD") {
        Some(old) => compilers.push(old),
        None => crate::common::skip("RUSTC_OLD does not name rustc 1.41"),
    }
    for compiler in compilers {
        for edition in ["2015", "2018"] {
            let mut build = Command::new(&compiler);
            build.args(programs::lints()).args(["--edition", edition, file]);
            run(build.current_dir(&copy.0)).exits(0);
            let input = fs::File::open(copy.write("input", "1 2\n3 4 5 6 7\nthe end\n")).unwrap();
            let ran = run(Command::new(copy.0.join("main")).stdin(input));
            assert_eq!(ran.exits(0).out, "[3, 4, 5, 6, 7] the end\n");
        }
    }
}

#[test]
fn the_manuals_task_with_words_runs_and_a_missing_copy_of_token_says_what_to_do() {
    let (section, input, answer) = task_with("token", "Words and decimals");
    let printed = answer(&input).exits(0).out;
    assert!(section.contains(&format!("prints `{}`", printed.trim())), "{printed}");
    let refused = answer(&input.replace('.', ",")).exits(1);
    assert!(refused.out.is_empty() && section.contains(&format!("`{}`", refused.err.trim())));
}

#[test]
fn the_manuals_task_with_a_grid_runs_and_a_missing_copy_of_line_says_what_to_do() {
    let (section, input, answer) = task_with("line", "Whole lines");
    let printed = answer(&input).exits(0).out;
    assert!(section.contains(&format!("prints `{}`", printed.trim())), "{printed}");
    assert_eq!(answer(&input.replace('3', "4")).exits(1).complains("a row is missing").out, "");
}

#[test]
fn a_task_with_every_call_and_a_window_has_room_for_its_own_code() {
    let copy = Folder::checkout();
    let calls =
        r#"r.values(1, true, |_| ())?; r.line("X")?; Window::default(); r.token::<u8>("X")"#;
    let main = format!("use shared_io::*; fn main() {{ run(&[], Io::Stdio, |r| {{ {calls} }}) }}");
    copy.write("own/src/main.rs", main + &"\n// Its own.".repeat(6000 / 12));
    script(&copy, "vendor.sh", &["own"]).exits(0);
    assert_eq!(parts(&copy, "own/src/main.rs"), "line token values window");
}

#[test]
fn a_method_is_copied_only_to_a_task_that_calls_it() {
    let (copy, file) = (Folder::checkout(), "own/src/main.rs");
    let own = "fn line(&mut self, _: u8) -> u8 { 7 }";
    for (items, answer, expected) in [
        (String::new(), "{ let line = 7; (0..line).count() }", ""),
        ("struct P { line: u8 }".into(), "P { line: 7 }.line", ""),
        (String::new(), "std::panic::Location::caller().line().min(1) * 7", ""),
        (String::new(), "std::collections::BTreeMap::from([(1, 7)]).values().sum::<u8>()", ""),
        (String::new(), "r.tokens::<u8>(1, \"X\")?[0]", "token"),
        (String::new(), "r.raw_line(\"X\")?[0] as char", "line"),
        (String::new(), "{ let mut x = 0; r.values(1, true, |v| x = v[0])?; x }", "values"),
        (format!("struct P; impl P {{ {own} }}"), "P.line(r.line(\"X\")?.len() as u8)", "line"),
        (String::new(), "Reader::line(r, \"X\")?", "line"),
    ] {
        let main =
            format!("fn main() {{ run(&[], Io::Stdio, |r| {{ let _ = &r; Ok({answer}) }}) }}");
        copy.write(file, format!("use shared_io::*;\n{items}\n{main}\n"));
        script(&copy, "vendor.sh", &["own"]).exits(0);
        script(&copy, "vendor.sh", &["--check", "own"]).exits(0);
        assert_eq!(parts(&copy, file), expected, "{answer}");
        let input = fs::File::open(copy.write("input", "7")).unwrap();
        let ran = run(Command::new(rustc(&copy.0.join(file))).stdin(input));
        assert_eq!(ran.exits(0).out, "7\n");
    }
}

/// The parts that the vendored block of `file` holds.
fn parts(copy: &Folder, file: &str) -> String {
    let text = copy.read(file);
    let all = ["line", "token", "values", "ledger", "window"].into_iter();
    all.filter(|part| text.contains(&format!("mod {part} {{"))).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_task_gets_only_the_parts_that_it_names() {
    let copy = Folder::checkout();
    assert_eq!(parts(&copy, FILES[1]), "");

    let file = "own/src/main.rs";
    let glob =
        "use shared_io::*; // No Window.\nstruct Ledgers { token: u8 }\nfn main() { BODY; }\n";
    copy.write(file, glob.replace("BODY", "run(&[], Io::Stdio, |r| r.number(\"N\"))"));
    script(&copy, "vendor.sh", &["own"]).exits(0);
    assert_eq!(parts(&copy, file), "");
    for (old, new, expected) in [
        ("{ run(", "{ \"//\"; shared_io::Window::default(); run(", "window"),
        ("r.number(\"N\")", "r\n.token::<f64>(\"N\")", "token window"),
        ("run(&[], Io::Stdio, |r| r\n.token::<f64>(\"N\"))", "", "window"),
    ] {
        edit(&copy, file, old, new);
        script(&copy, "submit.sh", &["own"]).exits(1).complains("stale");
        script(&copy, "vendor.sh", &["own"]).exits(0);
        assert_eq!(parts(&copy, file), expected);
    }
}

#[test]
fn what_does_not_build_alone_is_not_printed() {
    let copy = Folder::checkout();
    copy.write("kite/src/util.rs", "");
    for (file, arguments) in
        [(FILES[1], &["kite"][..]), ("kite/examples/fast.rs", &["kite", "--fast"])]
    {
        edit(&copy, file, "fn main", "mod util;\nfn main");
        let ran = script(&copy, "submit.sh", arguments).exits(2).complains("util");
        assert_eq!(ran.complains(&format!("{file} does not build alone")).out, "");
    }
    let mut unchecked = copy.script(&copy.0, "submit.sh", &["longsumk"]);
    run(unchecked.env("RUSTC", "absent")).exits(0).prints("fn main").complains("not built");
}

#[test]
fn a_paste_that_a_bare_rustc_rejects_is_printed_with_a_warning() {
    let copy = Folder::checkout();
    copy.write("own/Cargo.toml", "[package]\nedition = \"2024\"\n");
    for (body, warning) in
        [("", ""), ("let _ = async {};", "edition 2018"), ("i64::try_from(1u64);", "edition 2021")]
    {
        copy.write("own/src/main.rs", format!("fn main() {{ {body} }}"));
        let ran = script(&copy, "submit.sh", &["own"]).exits(0).prints(body).complains(warning);
        assert_eq!(ran.err.contains("warning"), !warning.is_empty());
    }
}

#[test]
fn a_task_may_be_written_in_greek() {
    let copy = Folder::checkout();
    let source = "// Άθροισμα\nfn main() { shared_io::Reader::new(std::io::stdin()); }\n";
    copy.write("own/src/main.rs", format!("\u{feff}{source}"));
    script(&copy, "vendor.sh", &["own"]).exits(0);
    script(&copy, "submit.sh", &["own"]).exits(0).prints(&format!("TASK: own */\n{source}"));
    copy.write("own/src/main.rs", [b"// \xe1\n", copy.read(FILES[1]).as_bytes()].concat());
    script(&copy, "submit.sh", &["own"]).exits(2).complains("UTF-8");
}

#[test]
fn the_fast_paste_is_the_example_with_a_copy_of_what_it_uses() {
    let copy = Folder::checkout();
    edit(&copy, FILES[2], "empty input", "a stale copy, which the fast paste does not need");
    for (task, store) in [("longsumk", "window"), ("kite", "window"), ("icecream", "ledger")] {
        let ran = script(&copy, "submit.sh", &[task, "--fast", "--user=eleni"]).exits(0);
        let example = copy.read(&format!("{task}/examples/fast.rs")).replace("username", "eleni");
        assert!(ran.out.starts_with(example.split("// ---- BEGIN").next().unwrap()));
        assert!(ran.out.is_ascii() && ran.out.len() < 50_000 && ran.err.is_empty());
        copy.write("pasted.rs", ran.out);
        assert_eq!(parts(&copy, "pasted.rs"), format!("values {store}"));
    }

    let files = ["goodlong", "--fast", "--io", "files"];
    let pasted = script(&copy, "submit.sh", &files).exits(0).prints("TASK: goodlong */").out;
    let program = rustc(&copy.write("pasted.rs", pasted));
    copy.write("goodlong.in", "3 2\n2 2 -9\n");
    assert_eq!(run(Command::new(program).current_dir(&copy.0)).exits(0).out, "");
    assert_eq!(copy.read("goodlong.out"), "2\n");

    fs::remove_file(copy.0.join("kite/examples/fast.rs")).unwrap();
    script(&copy, "submit.sh", &["kite", "--fast"]).exits(2).complains("cannot read");
    let plain = script(&copy, "submit.sh", &["kite", "--io", "auto"]).exits(0);
    assert_eq!(plain.out, copy.read(FILES[1]));
}

#[test]
fn a_paste_over_50_000_bytes_gets_a_warning() {
    let copy = Folder::checkout();
    for (size, warns) in [(50_000, false), (50_001, true)] {
        let opening = "/* USER: username\nLANG: Rust\nTASK: own */\nfn main() {} //";
        copy.write("own/src/main.rs", format!("{opening:x<0$}\n", size - 1));
        let ran = script(&copy, "submit.sh", &["own"]).exits(0);
        assert_eq!((ran.out.len(), ran.err.contains(&format!("{size} bytes"))), (size, warns));
    }
}

#[test]
fn the_judge_builds_the_grader_in_its_own_checkout_and_says_so_on_that_run_only() {
    let copy = Folder::checkout();
    copy.write("scripts/grader/src/lib.rs", "");
    copy.write("scripts/grader/src/main.rs", "fn main() { println!(\"graded\") }");
    // Only here is Cargo the true one. Neither variable may mislead it.
    let mut judge = Command::new(programs::shell());
    judge.arg(copy.0.join("scripts/judge.sh"));
    judge.env("CARGO_TARGET_DIR", copy.0.join("elsewhere")).env("RUSTC", "rustc --edition 2021");
    // A warning would be a second line.
    judge.env("RUSTFLAGS", "-Awarnings");
    let first = run(&mut judge).exits(0).complains("building the grader");
    assert_eq!((first.out.as_str(), first.err.lines().count()), ("graded\n", 1));
    assert!(copy.0.join("target").exists() && !copy.0.join("elsewhere").exists());
    assert_eq!(run(&mut judge).exits(0).err, "");
    copy.write("scripts/grader/src/main.rs", "fn main() { absent }");
    run(&mut judge).exits(2).complains("`absent`").complains("cannot build");
}

#[test]
fn a_failed_run_changes_nothing() {
    let padding = format!("{}fn main", "// padding\n".repeat(6000));
    let faults = [
        (FILES[2], "// ---- END shared-io", "//", "needs one"),
        (FILES[2], "fn main", "// ---- BEGIN shared-io\nfn main", "needs one"),
        (FILES[2], "fn main", &padding, "the limit is 65536"),
        ("shared-io/src/lib.rs", "mod values;", "mod values;\n// παγωτό", "ASCII"),
        ("shared-io/src/lib.rs", "mod values;", "mod absent;", "absent.rs is missing"),
        ("shared-io/src/lib.rs", "mod values;", "const A: &str = \"a\nb\";", "this string"),
        ("shared-io/src/window.rs", "use super::", "mod inner;\nuse super::", "would not build"),
        ("shared-io/src/window.rs", "use super::", "use crate::", "shared-io would not build"),
        (FILES[2], "fn solve(", "fn absent(", "icecream/src/main.rs would not build"),
    ];
    for (file, old, new, message) in faults {
        let copy = Folder::checkout();
        edit(&copy, "shared-io/src/lib.rs", "empty input", "no input");
        edit(&copy, file, old, new);
        let before = submissions(&copy);
        script(&copy, "vendor.sh", &[]).exits(2).complains(message);
        assert_eq!(submissions(&copy), before);
        assert_eq!(fs::read_dir(copy.0.join("kite/src")).unwrap().count(), 1);
    }
}

#[test]
fn sources_saved_with_crlf_are_not_stale() {
    let copy = Folder::checkout();
    let clean = copy.read(FILES[1]);
    edit(&copy, FILES[1], "\n", "\r\n");
    edit(&copy, "shared-io/src/lib.rs", "\n", "\r\n");
    script(&copy, "vendor.sh", &["--check"]).exits(0);
    assert_eq!(script(&copy, "submit.sh", &["kite"]).exits(0).out, clean);
}

#[test]
fn submit_changes_only_the_name_and_the_mode() {
    let copy = Folder::checkout();
    for name in [r"a&b\1/$c %s", "Io::Auto", &"n".repeat(40)] {
        let pasted =
            script(&copy, "submit.sh", &["longsumk", "--user", name, "--io=files"]).exits(0).out;
        let expected = copy.read(FILES[0]).replacen("Io::Auto", "Io::Files", 1);
        assert_eq!(pasted, expected.replacen("username", name, 1));
    }
    script(&copy, "submit.sh", &["goodlong"]).exits(0).prints("\nTASK: goodlong */\n");
}

#[test]
fn submit_refuses_bad_names_and_arguments() {
    let copy = Folder::checkout();
    for name in ["*/ fn x() {}", "/*", "a\nb", "a\rb", "", "Νίκος", &"n".repeat(41)] {
        let ran =
            script(&copy, "submit.sh", &["kite", "--user", name]).exits(2).complains("a name is");
        assert_eq!(ran.out, "");
    }
    script(&copy, "submit.sh", &[]).exits(2).complains("name a task");
    script(&copy, "submit.sh", &["kite", "--plain"]).exits(2).complains("unknown option");
    script(&copy, "submit.sh", &["kite", "kite"]).exits(2).complains("one task");
    script(&copy, "submit.sh", &["kite", "--user"]).exits(2).complains("needs a value");
    script(&copy, "submit.sh", &["kite", "--io", "both"]).exits(2).complains("--io takes");
}

#[test]
fn a_skipped_row_fails_only_when_it_is_required() {
    let folder = Folder::new();
    let ran = |arguments: &[&str]| {
        run(folder.script(&root(), "portability.sh", arguments).env("RUSTC_OLD", "/no/such/rustc"))
    };
    ran(&["--rows", "old"]).exits(0).prints("skipped").prints("RUSTC_OLD");
    ran(&["--rows", "old", "--require"]).exits(1).prints("skipped");
    for nothing in ["", ",", " , "] {
        ran(&["--rows", nothing, "--require"]).exits(2).complains("--rows needs a value");
    }
    ran(&["--rows", "vax"]).exits(2).complains("unknown row 'vax'");
}

#[test]
fn a_row_fails_on_a_wrong_answer_and_on_a_failed_build() {
    let folder = Folder::new();
    // Stand-ins for rustc 1.41, whose last argument is the program to make.
    let version = r#"[ "$1" != --version ] || exec echo rustc 1.41.0; out=${!#}"#;
    let build = r#"printf '#!/bin/sh\necho 7' >"$out"; chmod +x "$out""#;
    folder.executable("wrong", &format!("{version}; {build}"));
    folder
        .executable("broken", &format!("{version}; case $out in *-main*) exit 1 ;; esac; {build}"));
    for (compiler, fault) in [("wrong", "fails on icecream-01"), ("broken", "does not build")] {
        let mut command = folder.script(&root(), "portability.sh", &["goodlong", "--rows", "old"]);
        // With no rustc, submit.sh does not build each paste first.
        command.env("RUSTC", "absent");
        run(command.env("RUSTC_OLD", folder.0.join(compiler)))
            .exits(1)
            .prints("FAILED")
            .prints(fault);
    }
}

#[test]
fn the_manuals_loop_to_the_end_of_the_input_cannot_hide_bad_input() {
    let (copy, file) = (Folder::checkout(), "task/src/main.rs");
    let manual = copy.read("shared-io/README.md");
    let section = manual.split("\n## ").find(|part| part.starts_with("To the end")).unwrap();
    copy.write(file, section.split("```").find_map(|block| block.strip_prefix("rust\n")).unwrap());
    // A closure that captures serves as well as a function.
    edit(
        &copy,
        file,
        "run(&[\"sum\"], Io::Auto, add_all)",
        "let all = vec![add_all]; run(&[\"sum\"], Io::Auto, move |r| all[0](r))",
    );
    script(&copy, "vendor.sh", &["task"]).exits(0);
    let program = rustc(&copy.0.join(file));
    let answer = |input: &str| {
        run(Command::new(&program).stdin(fs::File::open(copy.write("input", input)).unwrap()))
    };
    assert_eq!(answer("1 2 3 4").exits(0).out, "14\n");
    assert_eq!(answer("").exits(0).out, "0\n");
    assert_eq!(answer("1 2 3000000000 4").exits(1).complains("A is out of range").out, "");
    let refused = answer("1 2 3").exits(1);
    assert!(refused.out.is_empty() && section.contains(&format!("`{}`", refused.err.trim())));
}

#[test]
fn a_paste_is_built_as_a_judge_builds_it() {
    let copy = Folder::checkout();
    let source = "#[cfg(debug_assertions)] fn trace() {}\nfn main() { trace() }";
    copy.write("own/src/main.rs", source);
    let refused = script(&copy, "submit.sh", &["own"]).exits(2).complains("`trace`");
    assert_eq!(refused.complains("rustc -O").out, "");
    copy.write("own/src/main.rs", source.replace("debug_assertions", "not(debug_assertions)"));
    script(&copy, "submit.sh", &["own"]).exits(0);
}

#[test]
fn a_task_may_be_typed_as_tab_completes_it() {
    let copy = Folder::checkout();
    let fresh = copy.read(FILES[1]);
    for task in ["kite/", "./kite", "./kite/"] {
        edit(&copy, FILES[1], "empty input", "no input");
        script(&copy, "vendor.sh", &[task]).exits(0).complains("updated kite/src/main.rs");
        assert_eq!(script(&copy, "submit.sh", &[task]).exits(0).out, fresh);
        script(&copy, "judge.sh", &[task, "--cases", "1"]).exits(0).prints("\nkite: 1/1 AC");
    }
    edit(&copy, "Cargo.toml", "members = [", "members = [\"my tasks/*\", ");
    copy.write("my tasks/own/src/main.rs", "fn main() {}");
    script(&copy, "submit.sh", &["my tasks/own/"]).exits(0).prints("\nTASK: own */");
    for name in ["vendor.sh", "submit.sh", "judge.sh"] {
        for no_task in ["/", "./", "/kite", "kite/src/"] {
            script(&copy, name, &[no_task]).exits(2).complains(&format!("task '{no_task}'"));
        }
    }
}

#[test]
fn a_warning_fails_a_row_only_if_warnings_are_denied() {
    let folder = Folder::new();
    // A stand-in for a newer rustc, which warns of each submission but not of an empty program.
    let version = r#"[ "$1" != --version ] || exec echo rustc 1.41.0"#;
    let warn = r#"case $* in *probe.rs*) ;; *"-D warnings"*) echo 'a new lint'; exit 1 ;; esac"#;
    let build = r#"printf '#!/bin/sh\nexit 1' >"${!#}"; chmod +x "${!#}""#;
    folder.executable("newer", &format!("{version}; {warn}; {build}"));
    let mut command = folder.script(&root(), "portability.sh", &["kite", "--rows", "old"]);
    command.env("RUSTC", "absent").env("RUSTC_OLD", folder.0.join("newer"));
    run(command.env_remove("PDP_DENY_WARNINGS")).exits(0).prints("compiled only");
    run(command.env("PDP_DENY_WARNINGS", "1")).exits(1).prints("a new lint");
}
