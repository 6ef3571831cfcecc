//! `vendor.sh` and `submit.sh` on a copy of the checkout, and what all scripts have in common.

mod common;

use common::{root, run, Folder, Ran};
use std::fs;

const FILES: [&str; 3] = ["longsumk/src/main.rs", "kite/src/main.rs", "icecream/src/main.rs"];

fn script(copy: &Folder, name: &str, arguments: &[&str]) -> Ran {
    run(&mut Folder::new().script(&copy.0, name, arguments))
}

fn submissions(copy: &Folder) -> [String; 3] {
    FILES.map(|file| copy.read(file))
}

fn edit(copy: &Folder, file: &str, old: &str, new: &str) {
    let text = copy.read(file);
    assert!(text.contains(old));
    copy.write(file, text.replace(old, new));
}

#[test]
fn every_script_has_help_and_refuses_nonsense() {
    let folder = Folder::new();
    for name in ["vendor.sh", "submit.sh", "judge.sh", "bench.sh", "portability.sh"] {
        let ran = |argument| run(&mut folder.script(&root(), name, &[argument]));
        ran("--help").exits(0).prints(&format!("Usage: scripts/{name}"));
        ran("--nonsense").exits(2).complains("unknown option '--nonsense'");
        ran("kyte").exits(2).complains("unknown task 'kyte'");
    }
}

#[test]
fn the_submissions_are_fresh_small_and_headed() {
    let copy = Folder::checkout();
    script(&copy, "vendor.sh", &["--check"]).exits(0);
    for (text, task) in submissions(&copy).iter().zip(["longsumk", "kite", "icecream"]) {
        assert!(text.starts_with(&format!("/* USER: username\nLANG: Rust\nTASK: {task} */\n")));
        assert!(text.is_ascii() && text.len() <= 16_384);
        assert!(!text.split("// ---- BEGIN").next().unwrap().contains("unsafe"));
        assert!(text.ends_with("// ---- END shared-io\n"));
    }
}

#[test]
fn a_stale_copy_is_named_refused_and_then_mended_once() {
    let copy = Folder::checkout();
    let fresh = submissions(&copy);
    edit(&copy, FILES[2], "empty input", "no input");
    let stale = submissions(&copy);
    let ran = script(&copy, "vendor.sh", &["--check"]).exits(1).complains(FILES[2]);
    assert!(!ran.err.contains(FILES[1]));
    assert_eq!(script(&copy, "submit.sh", &["goodlong"]).exits(1).complains("stale").out, "");
    assert_eq!(submissions(&copy), stale);

    script(&copy, "vendor.sh", &[]).exits(0);
    assert_eq!(submissions(&copy), fresh);
    assert_eq!(script(&copy, "vendor.sh", &[]).exits(0).err, "");
}

#[test]
fn a_change_of_the_reader_reaches_all_three() {
    let copy = Folder::checkout();
    edit(&copy, "shared-io/src/numbers.rs", "empty input", r"a\\b & $c");
    script(&copy, "vendor.sh", &[]).exits(0);
    assert!(submissions(&copy).iter().all(|text| text.contains(r"a\\b & $c")));
}

#[test]
fn a_failed_run_changes_nothing() {
    let padding = format!("{}fn main", "// padding\n".repeat(200));
    let faults = [
        (FILES[2], "// ---- END shared-io\n", "", "needs one"),
        (FILES[2], "fn main", "// ---- BEGIN shared-io\nfn main", "needs one"),
        (FILES[2], "fn main", &padding, "the limit is 16384"),
        (FILES[2], "fn main", "// παγωτό\nfn main", "ASCII"),
        ("shared-io/src/lib.rs", "mod text;", "mod absent;", "absent.rs is missing"),
        ("shared-io/src/lib.rs", "mod tests;", "mod tests {}", "a file of their own"),
    ];
    for (file, old, new, message) in faults {
        let copy = Folder::checkout();
        edit(&copy, "shared-io/src/numbers.rs", "empty input", "no input");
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
    let plain = copy.read(FILES[1]);
    edit(&copy, FILES[1], "\n", "\r\n");
    edit(&copy, "shared-io/src/lib.rs", "\n", "\r\n");
    script(&copy, "vendor.sh", &["--check"]).exits(0);
    assert_eq!(script(&copy, "submit.sh", &["kite"]).exits(0).out, plain);
}

#[test]
fn submit_changes_only_the_name_and_the_mode() {
    let copy = Folder::checkout();
    for name in [r"a&b\1/$c %s", "Io::Auto", &"n".repeat(40)] {
        let pasted =
            script(&copy, "submit.sh", &["longsumk", "--user", name, "--io=files"]).exits(0).out;
        let expected = copy.read(FILES[0]).replacen("Io::Auto", "Io::Files", 1);
        assert_eq!(pasted, expected.replacen("username", name, 1));
        assert!(pasted.len() <= 16_384);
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
        run(command.env("RUSTC_OLD", folder.0.join(compiler)))
            .exits(1)
            .prints("FAILED")
            .prints(fault);
    }
}
