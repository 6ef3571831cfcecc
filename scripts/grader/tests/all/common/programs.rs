//! The programs that many tests run. Each is made once.

use super::{root, run};
use grader::model::tasks::{BuiltIn, BUILT_IN};
use std::ffi::OsString;
use std::os::unix::fs::{symlink, PermissionsExt};
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::sync::OnceLock;
use std::{env, fs};

/// The options for a build of our own code. A newer compiler may warn of anything, so a warning
/// fails a test only if `PDP_DENY_WARNINGS` is set.
pub fn lints() -> &'static [&'static str] {
    match env::var_os("PDP_DENY_WARNINGS") {
        Some(_) => &["-Dwarnings", "-Ddeprecated_in_future"],
        None => &["-Awarnings"],
    }
}

/// Builds `source` alone, into a file beside it.
pub fn rustc(source: &Path) -> PathBuf {
    let program = source.with_extension("");
    run(Command::new("rustc").args(lints()).arg("-o").arg(&program).arg(source)).exits(0);
    program
}

/// Has `make` write a file, which then gets its `name`: another run may be using the old one.
pub fn shared_file(name: &str, make: impl FnOnce(&Path)) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("programs");
    fs::create_dir_all(&folder).unwrap();
    let (draft, file) = (folder.join(format!("{name}-{}", process::id())), folder.join(name));
    make(&draft);
    fs::rename(draft, &file).unwrap();
    file
}

fn optimised(source: &Path, name: &str) -> PathBuf {
    shared_file(name, |draft| {
        run(Command::new("rustc").args(lints()).args(["-O", "-o"]).arg(draft).arg(source)).exits(0);
    })
}

/// The task's `main.rs`, as a judge builds it.
pub fn submission(task: &BuiltIn) -> &'static Path {
    static BUILT: [OnceLock<PathBuf>; 3] = [OnceLock::new(), OnceLock::new(), OnceLock::new()];
    let place = BUILT_IN.iter().position(|other| other.name() == task.name()).unwrap();
    BUILT[place]
        .get_or_init(|| optimised(&root().join(task.name()).join("src/main.rs"), task.name()))
}

pub fn mistakes() -> &'static Path {
    static BUILT: OnceLock<PathBuf> = OnceLock::new();
    let source = root().join("scripts/grader/tests/programs/mistakes.rs");
    BUILT.get_or_init(|| optimised(&source, "mistakes"))
}

/// The bash that runs the scripts: the one that `BASH_OLD` names from the root, or else the usual one.
pub fn shell() -> PathBuf {
    let name = env::var_os("BASH_OLD").unwrap_or("bash".into());
    let mut search = Command::new("sh");
    let found = run(search.args(["-c", r#"command -v "$0""#]).arg(&name).current_dir(root()));
    assert_eq!(found.code, Some(0), "cannot find {name:?}");
    root().join(found.out.trim_end())
}

/// A `PATH` that opens with `shell()` and quicker tools. Its `cargo` names the grader that was built
/// for the tests, its `python3` skips a version manager's wrapper, and its `javac` is tuned for a
/// short run.
pub fn path_of_quick_tools() -> &'static OsString {
    static PATH: OnceLock<OsString> = OnceLock::new();
    PATH.get_or_init(|| {
        let script = |name: &str, line: String| {
            shared_file(name, |draft| {
                fs::write(draft, format!("#!/bin/sh\n{line}\n")).unwrap();
                fs::set_permissions(draft, fs::Permissions::from_mode(0o755)).unwrap();
            })
        };
        let found = |command: &str| {
            let ran = run(Command::new("bash").args(["-c", command]));
            (ran.code == Some(0)).then(|| ran.out.trim_end().to_string())
        };
        shared_file("bash", |draft| symlink(shell(), draft).unwrap());
        let grader = env!("CARGO_BIN_EXE_grader");
        let cargo = script(
            "cargo",
            format!("cat <<'END'\n{{\"executable\":\"{grader}\",\"fresh\":true}}\nEND"),
        );
        if let Some(python) = found("python3 -c 'import sys; print(sys.executable)'") {
            shared_file("python3", |draft| symlink(python, draft).unwrap());
        }
        if let Some(javac) = found("command -v javac") {
            script(
                "javac",
                format!("exec '{javac}' -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC \"$@\""),
            );
        }
        let usual = env::var_os("PATH").unwrap();
        let folders = [cargo.with_file_name("")].into_iter().chain(env::split_paths(&usual));
        env::join_paths(folders).unwrap()
    })
}
