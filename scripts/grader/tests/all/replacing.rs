//! `vendor.sh` replaces a user's file, and loses nothing that they wrote in it.

use crate::common::checkout::{edit, script, submissions, FILES};
use crate::common::{bash, has, root, run, Folder, Ran};
use std::fs;
use std::os::unix::fs::{symlink, PermissionsExt};
use std::path::Path;
use std::process::Command;

const KITE: &str = FILES[1];
const CLOSING: &str = "// ---- END shared-io";

/// A checkout whose reader has changed, so that all three copies are stale.
fn stale_checkout() -> Folder {
    let copy = Folder::checkout();
    edit(&copy, "shared-io/src/lib.rs", "empty input", "no input");
    copy
}

fn beside_kite(copy: &Folder) -> Vec<String> {
    let entries = fs::read_dir(copy.0.join("kite/src")).unwrap().flatten();
    let mut names: Vec<_> = entries.map(|entry| entry.file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// Runs the bash `commands` at the top of `copy`.
fn in_bash(copy: &Folder, commands: &str) -> Ran {
    run(bash().args(["-c", commands]).current_dir(&copy.0))
}

fn set_mode(file: &Path, mode: u32) {
    fs::set_permissions(file, fs::Permissions::from_mode(mode)).unwrap();
}

fn mode_of(file: &Path) -> u32 {
    file.metadata().unwrap().permissions().mode() & 0o777
}

#[test]
fn an_edit_that_is_saved_during_the_trial_build_is_kept() {
    let copy = stale_checkout();
    edit(&copy, KITE, "empty input", "an edited copy");
    let before = copy.read(KITE);
    copy.executable("autosave", &format!(r#"echo '// Mine.' >>"${{0%/*}}/{KITE}"; rustc "$@""#));
    let ran = in_bash(&copy, "RUSTC=$PWD/autosave scripts/vendor.sh kite").exits(2);
    assert!(!ran.complains("kite/src/main.rs was changed while this ran").err.contains("updated"));
    assert_eq!(copy.read(KITE), before + "// Mine.\n// Mine.\n");
    assert_eq!(beside_kite(&copy), ["main.rs"]);
}

#[test]
fn a_file_that_is_reached_twice_is_not_taken_for_changed() {
    let copy = stale_checkout();
    fs::create_dir_all(copy.0.join("twin/src")).unwrap();
    symlink("../../kite/src/main.rs", copy.0.join("twin/src/main.rs")).unwrap();
    edit(&copy, KITE, "empty input", "an edited copy");
    script(&copy, "vendor.sh", &["kite", "twin", "kite"]).exits(0);
    assert!(copy.read(KITE).contains("no input"));
    assert_eq!(beside_kite(&copy), ["main.rs", "main.rs.bak"]);
}

#[test]
fn a_file_with_an_edit_inside_its_copy_is_kept_under_a_free_name() {
    let copy = Folder::checkout();
    let fresh = copy.read(KITE);
    let closing_line = fresh.lines().last().unwrap();
    set_mode(&copy.0.join(KITE), 0o600);
    for (bak, old, new) in [
        ("bak", CLOSING, format!("fn mine() {{}}\n{CLOSING}")),
        ("2.bak", "1 << 16", "1 << 17".into()),
        ("3.bak", "outside these markers.", "outside these markers. Mine.".into()),
        ("4.bak", closing_line, format!("{closing_line} Mine.")),
        // An older copy has no checksum.
        ("5.bak", closing_line, CLOSING.into()),
    ] {
        let edited = fresh.replace(old, &new).replace('\n', "\r\n") + "\r\n";
        copy.write(KITE, &edited);
        let bak = format!("{KITE}.{bak}");
        script(&copy, "vendor.sh", &["--check"]).exits(1);
        assert!(!copy.0.join(&bak).exists());
        script(&copy, "vendor.sh", &[]).exits(0).complains(&format!("is kept as {bak}\n"));
        assert_eq!([copy.read(KITE), copy.read(&bak)], [fresh.clone(), edited]);
        assert_eq!(mode_of(&copy.0.join(bak)), 0o600);
    }
    assert_eq!(beside_kite(&copy).len(), 6);
}

#[test]
fn a_copy_that_nobody_edited_leaves_no_bak() {
    let copy = stale_checkout();
    edit(&copy, KITE, "fn main", "// Mine.\nfn main");
    copy.write(KITE, (copy.read(KITE) + "fn mine() {}\n").replace('\n', "\r\n"));
    let updated = format!("vendor.sh: updated {KITE}\n");
    assert_eq!(script(&copy, "vendor.sh", &["kite"]).exits(0).err, updated);
    // Nor does a first copy.
    copy.write(KITE, copy.read(KITE).split("// ---- BEGIN").next().unwrap());
    assert_eq!(script(&copy, "vendor.sh", &["kite"]).exits(0).err, updated);
    assert_eq!(beside_kite(&copy), ["main.rs"]);
}

#[test]
fn code_that_needs_an_edit_inside_its_copy_is_told_to_move_it() {
    let copy = Folder::checkout();
    edit(&copy, KITE, CLOSING, &format!("fn mine() {{}}\n{CLOSING}"));
    edit(&copy, KITE, "fn main() {", "fn main() { mine();");
    let before = copy.read(KITE);
    script(&copy, "vendor.sh", &["kite"]).exits(2).complains("move it outside them");
    assert_eq!((copy.read(KITE), beside_kite(&copy)), (before, vec!["main.rs".into()]));
}

#[test]
fn git_ignores_what_is_kept() {
    if !has("git") {
        return;
    }
    let folder = Folder::new();
    fs::copy(root().join(".gitignore"), folder.0.join(".gitignore")).unwrap();
    let git = |arguments: &[&str]| run(Command::new("git").args(arguments).current_dir(&folder.0));
    git(&["init", "--quiet"]).exits(0);
    for (ending, code) in [(".bak", 0), (".12.bak", 0), ("", 1)] {
        git(&["check-ignore", &format!("round1/a/src/main.rs{ending}")]).exits(code);
    }
}

#[test]
fn a_file_is_whole_at_every_moment_as_it_is_never_written_in_place() {
    let copy = stale_checkout();
    let (before, open) = (copy.read(KITE), fs::File::open(copy.0.join(KITE)).unwrap());
    // With no way to say so, it still does all its work.
    in_bash(&copy, "scripts/vendor.sh 2>&-").exits(0);
    assert!(submissions(&copy).iter().all(|text| text.contains("no input")));
    assert_eq!(std::io::read_to_string(open).unwrap(), before);
}

#[test]
fn a_write_that_fails_changes_nothing_and_leaves_nothing() {
    let copy = stale_checkout();
    edit(&copy, KITE, "empty input", "an edited copy");
    let before = submissions(&copy);
    // The disk is full for the last spare file only.
    let full = r#"[ $# != 0 ] || [ ! -e longsumk/src/*.new ] || { trap '' XFSZ; ulimit -f 4; }"#;
    copy.executable("bin/cat", &format!("{full}; exec /bin/cat \"$@\""));
    let vendor = "PATH=$PWD/bin:$PATH scripts/vendor.sh";
    in_bash(&copy, vendor).exits(2).complains("cannot write beside longsumk/src/main.rs");
    in_bash(&copy, &format!("{vendor} 2>&-")).exits(2);
    assert_eq!((submissions(&copy), beside_kite(&copy)), (before, vec!["main.rs".into()]));
}

#[test]
fn links_and_the_mode_are_kept() {
    let copy = stale_checkout();
    let [linked, shared, runnable] = FILES.map(|file| copy.0.join(file));
    fs::rename(&linked, copy.0.join("mine.rs")).unwrap();
    symlink("mine.rs", copy.0.join("latest.rs")).unwrap();
    symlink("../../latest.rs", &linked).unwrap();
    edit(&copy, "mine.rs", "empty input", "an edited copy");
    let modes = [(&linked, 0o600), (&shared, 0o664), (&runnable, 0o755)];
    for (file, mode) in modes {
        set_mode(file, mode);
    }
    script(&copy, "vendor.sh", &[]).exits(0).complains("is kept as mine.rs.bak\n");
    assert!(linked.is_symlink() && copy.0.join("latest.rs").is_symlink());
    assert!(copy.read("mine.rs").contains("no input"));
    assert!(copy.read("mine.rs.bak").contains("an edited copy"));
    for (file, mode) in modes {
        assert_eq!(mode_of(file), mode);
        assert_eq!(fs::read_dir(file.with_file_name("")).unwrap().count(), 1);
    }
}

#[test]
fn a_read_only_file_is_refused() {
    let copy = stale_checkout();
    let before = submissions(&copy);
    set_mode(&copy.0.join(KITE), 0o444);
    script(&copy, "vendor.sh", &[]).exits(2).complains("kite/src/main.rs is read-only");
    assert_eq!(submissions(&copy), before);
}

#[test]
fn a_cr_is_dropped_only_before_an_lf() {
    let copy = Folder::checkout();
    let code = "use\rshared_io::Reader;\r/* Mine. */\rfn main() {\rReader::new(&b\"\"[..]);\r}";
    let header = "/* USER: username\rLANG: Rust\rTASK: own */\r";
    copy.write("own/src/main.rs", format!("{header}{code}\r\r\n"));
    script(&copy, "vendor.sh", &["own"]).exits(0);
    assert!(copy.read("own/src/main.rs").starts_with(&format!("{header}{code}\n")));
    script(&copy, "submit.sh", &["own"]).exits(0).prints(&format!("{code}\n"));
}

#[test]
fn a_file_with_a_nul_byte_is_refused_and_not_altered() {
    let copy = stale_checkout();
    edit(&copy, KITE, "fn main", "const NUL: &str = \"\0\";\nfn main");
    let before = copy.read(KITE);
    script(&copy, "vendor.sh", &["kite"]).exits(2).complains("save it as UTF-8");
    assert_eq!(copy.read(KITE), before);
}

#[test]
fn a_full_disk_is_not_blamed_on_the_source() {
    // No file may pass the limit, in KB. The larger has room for a source, but not for a program.
    for (copy, limit, command, cause) in [
        (stale_checkout(), 4, "vendor.sh", "cannot write the trial build's file"),
        (Folder::checkout(), 4, "submit.sh", "cannot write the trial build's file"),
        (Folder::checkout(), 64, "submit.sh", "cannot build even an empty program"),
    ] {
        let commands = format!("trap '' XFSZ; ulimit -f {limit}; scripts/{command} kite");
        let ran = in_bash(&copy, &commands).exits(2).complains(cause);
        assert!(ran.out.is_empty() && !ran.err.contains("build alone"), "{ran:?}");
    }
}
