//! What the tests of commands share.

pub mod checkout;
pub mod judging;
pub mod programs;

pub use self::programs::rustc;

use std::fs;
use std::io::Write;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::atomic::{AtomicU32, Ordering};

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").canonicalize().unwrap()
}

/// A shell with quick tools, in which `scripts/judge.sh` builds nothing.
pub fn bash() -> Command {
    let mut bash = Command::new("bash");
    bash.env("PATH", programs::path_of_quick_tools());
    bash
}

/// Whether `tool` is installed. If not, the test is skipped.
pub fn has(tool: &str) -> bool {
    let found = run(Command::new("bash").args(["-c", "command -v $0", tool])).code == Some(0);
    if !found {
        skip(&format!("{tool} is not installed"));
    }
    found
}

/// Whether the language of the source `name` is installed. If not, its row of a test is skipped.
pub fn has_the_language_of(name: &str) -> bool {
    match name.rsplit('.').next() {
        Some("cpp") => has("c++"),
        Some("py") => has("python3"),
        Some("pas") => has("fpc"),
        Some("java") => has("javac"),
        _ => true,
    }
}

/// Says that the test is skipped, or fails it if `PDP_SKIP_NOTHING` is set.
pub fn skip(why: &str) {
    assert!(std::env::var_os("PDP_SKIP_NOTHING").is_none(), "{why}");
    let test = std::thread::current().name().unwrap().to_string();
    // The harness would hide `eprintln!`.
    let _ = writeln!(std::io::stderr(), "skipped {test}: {why}");
}

/// A folder that goes when the test ends. Its name has a space and Greek letters.
pub struct Folder(pub PathBuf);

impl Folder {
    pub fn new() -> Folder {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let name =
            format!("δοκιμή {}-{}", std::process::id(), COUNT.fetch_add(1, Ordering::SeqCst));
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let _ = fs::remove_dir_all(&path);
        fs::create_dir_all(&path).unwrap();
        Folder(path)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.join(name)).unwrap()
    }

    pub fn executable(&self, name: &str, script: &str) {
        self.with_run_bit(name, format!("#!/usr/bin/env bash\n{script}\n"));
    }

    pub fn with_run_bit(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.write(name, contents);
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }

    /// The script `name` of the checkout `root`, to be run in this folder.
    pub fn script(&self, root: &Path, name: &str, arguments: &[&str]) -> Command {
        let mut command = bash();
        command.arg(root.join("scripts").join(name)).args(arguments).current_dir(&self.0);
        command
    }

    /// A copy of the submissions, the reader and the scripts.
    pub fn checkout() -> Folder {
        let folder = Folder::new();
        let parts = ["Cargo.toml", "longsumk", "kite", "icecream", "shared-io", "scripts"];
        run(Command::new("cp").arg("-R").args(parts).arg(&folder.0).current_dir(root())).exits(0);
        folder
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Ran {
        let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
        Ran { code: output.status.code(), out: text(&output.stdout), err: text(&output.stderr) }
    }
}

pub fn run(command: &mut Command) -> Ran {
    command.output().unwrap().into()
}

impl Ran {
    #[track_caller]
    pub fn exits(self, code: i32) -> Ran {
        assert_eq!(self.code, Some(code), "{self:#?}");
        self
    }

    #[track_caller]
    pub fn prints(self, text: &str) -> Ran {
        assert!(self.out.contains(text), "no {text:?} in {self:#?}");
        self
    }

    #[track_caller]
    pub fn omits(self, text: &str) -> Ran {
        assert!(!self.out.contains(text), "{text:?} in {self:#?}");
        self
    }

    #[track_caller]
    pub fn complains(self, text: &str) -> Ran {
        assert!(self.err.contains(text), "no {text:?} in {self:#?}");
        self
    }
}
