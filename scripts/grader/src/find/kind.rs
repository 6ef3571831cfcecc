//! What a file or a folder is.

use crate::build::languages;
use crate::build::tools::is_executable;
use crate::Result;
use std::ffi::OsStr;
use std::fs::File;
use std::io::Read;
use std::path::Path;

pub const LITTER: &str = "it is neither a source nor an executable";

/// How a script begins, and a program of this system.
const MAGIC: &[&[u8]] = match cfg!(target_os = "macos") {
    true => &[b"#!", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"],
    false => &[b"#!", b"\x7fELF"],
};

/// Whether it is passed over in silence, as is the note that Windows puts beside a download.
pub fn is_hidden(name: &OsStr) -> bool {
    let name = name.to_string_lossy().to_lowercase().replace('\u{f03a}', ":");
    name.starts_with('.')
        || name.ends_with(":zone.identifier")
        || ["readme", "readme.md", "readme.txt"].contains(&&*name)
}

pub fn check_unpacked(path: &Path) -> Result<()> {
    if ends_in(path, &["zip", "tar", "gz", "tgz", "bz2", "xz", "7z", "rar"]) && path.is_file() {
        return Err("it is an archive; unpack it first".into());
    }
    Ok(())
}

pub fn is_tools_own(folder: &Path) -> bool {
    ["pyvenv.cfg", "CMakeCache.txt", "CACHEDIR.TAG"].iter().any(|mark| folder.join(mark).exists())
}

/// Says why `path` can neither be an attempt nor hold one. A broken link may still be a source,
/// but a pipe might never end.
pub fn check_attempt(path: &Path) -> Result<()> {
    check_unpacked(path)?;
    let is_source = languages::of(path).is_some() && (path.is_file() || !path.exists());
    if is_tools_own(path) {
        Err("it is a virtual environment or a build folder".into())
    } else if path.is_dir() || is_source || is_program(path) {
        Ok(())
    } else if languages::of(&path.with_extension("")).is_some() {
        Err("it is named like a source, but with one ending too many".into())
    } else {
        Err(LITTER.into())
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

/// Whether `path` may be run on the user's word, however it begins.
pub fn is_named_as_a_program(path: &Path) -> bool {
    is_executable(path) && ends_in(path, &["", "sh", "bash", "exe"])
}

/// Whether the extension is one of `endings`, in any letter case.
pub fn ends_in(path: &Path, endings: &[&str]) -> bool {
    let own = path.extension().unwrap_or_default();
    endings.iter().any(|ending| own.eq_ignore_ascii_case(ending))
}
