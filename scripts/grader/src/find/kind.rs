//! What a file or a folder is.

use crate::build::languages;
use crate::build::tools::is_executable;
use crate::model::skipped::Why;
use crate::Result;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

/// In lower case, the names that are never an attempt, a pupil or a test.
const HIDDEN: [&str; 7] = [
    "readme",
    "readme.md",
    "readme.txt",
    "__macosx",
    "__pycache__",
    "module-info.java",
    "package-info.java",
];
/// The files by which a virtual environment, CMake and Cargo mark a folder that they work in.
const TOOLS_MARKS: [&str; 3] = ["pyvenv.cfg", "CMakeCache.txt", "CACHEDIR.TAG"];
/// In lower case, the subfolders that those tools make there.
#[rustfmt::skip]
const TOOLS_FOLDERS: &[&str] = &[
    // A virtual environment's.
    "bin", "etc", "include", "lib", "lib64", "man", "scripts", "share",
    // CMake's.
    "cmakefiles", "_deps", "testing",
    // Cargo's.
    "debug", "release", "doc", "package", "tmp",
];

/// How a script begins, and a program of this system.
const MAGIC: &[&[u8]] = if cfg!(target_os = "macos") {
    &[b"#!", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"]
} else {
    &[b"#!", b"\x7fELF"]
};

/// Whether it is passed over in silence, as is the note that Windows puts beside a download.
pub fn is_hidden(name: &OsStr) -> bool {
    let name = name.to_string_lossy().to_lowercase().replace('\u{f03a}', ":");
    name.starts_with('.') || name.ends_with(":zone.identifier") || HIDDEN.contains(&name.as_str())
}

pub fn check_unpacked(path: &Path) -> Result<(), Why> {
    if ends_in(path, &["zip", "tar", "gz", "tgz", "bz2", "xz", "7z", "rar"]) && path.is_file() {
        return Err(Why::Archive);
    }
    Ok(())
}

/// A marked folder is the tool's own, unless a pupil's source lies there too, as after `cmake .`.
/// Then only the subfolders that the tool has made are.
fn is_tools_own(folder: &Path) -> bool {
    let is_marked = |folder: &Path| TOOLS_MARKS.iter().any(|mark| folder.join(mark).exists());
    let was_made_by_one = has_a_tools_name(folder) && folder.parent().is_some_and(is_marked);
    folder.is_dir() && (was_made_by_one || (is_marked(folder) && !holds_a_pupils_source(folder)))
}

fn has_a_tools_name(folder: &Path) -> bool {
    let own = folder.file_name().unwrap_or_default();
    TOOLS_FOLDERS.iter().any(|name| own.eq_ignore_ascii_case(name))
}

/// The search follows no link to a folder.
fn holds_a_pupils_source(folder: &Path) -> bool {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let path = entry.path();
        let is_or_holds_one = match entry.file_type() {
            _ if is_hidden(&entry.file_name()) => false,
            Ok(kind) if kind.is_dir() => !has_a_tools_name(&path) && holds_a_pupils_source(&path),
            _ => languages::of(&path).is_some(),
        };
        if is_or_holds_one {
            return true;
        }
    }
    false
}

/// Says why `path` can neither be an attempt nor hold one. A broken link may still be a source,
/// but a pipe might never end.
pub fn check_attempt(path: &Path) -> Result<(), Why> {
    check_unpacked(path)?;
    let is_source = languages::of(path).is_some() && (path.is_file() || !path.exists());
    if is_tools_own(path) {
        Err(Why::ToolsOwn)
    } else if path.is_dir() || is_source || is_program(path) {
        Ok(())
    } else if languages::of(&path.with_extension("")).is_some() {
        Err(Why::ExtraEnding)
    } else {
        Err(Why::Litter)
    }
}

/// On a Windows drive every file is executable, so that is not enough. What a compiler leaves
/// behind begins as a program does.
fn is_program(path: &Path) -> bool {
    let mut start = [0; 4];
    is_executable(path)
        && !ends_in(path, &["o", "so", "dylib", "class"])
        && File::open(path).and_then(|mut file| file.read(&mut start)).is_ok()
        && MAGIC.iter().any(|magic| start.starts_with(magic))
}

/// As `check_attempt`, but a file that the user has named may be run however it begins.
pub fn check_named_program(path: &Path) -> Result<()> {
    if path.is_dir() {
        return Err("it is a folder".into());
    } else if is_executable(path) && ends_in(path, &["", "sh", "bash", "exe"]) {
        return Ok(());
    }
    check_attempt(path).map_err(|why| format!("{why}; a source ends in {}", languages::choices()))
}

/// Whether the extension is one of `endings`, in any letter case.
pub fn ends_in(path: &Path, endings: &[&str]) -> bool {
    let own = path.extension().unwrap_or_default();
    endings.iter().any(|ending| own.eq_ignore_ascii_case(ending))
}
