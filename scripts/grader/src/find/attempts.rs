//! The programs that `--solution` names.

use crate::build::languages;
use crate::build::tools::is_executable;
use crate::find::folder::{self, LeftOut, OTHER_TASK};
use crate::tasks::{Named, Task};
use crate::text::show;
use crate::{cannot, Result};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// How a script, a Linux program and two kinds of Mac program begin.
const MAGIC: [&[u8]; 4] = [b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];

/// The files among `paths`, and the attempts in the folders among them, but for those named after
/// another task than `task`.
pub fn list(paths: &[&Path], task: Option<&Task>, left_out: &mut LeftOut) -> Result<Vec<PathBuf>> {
    let mut attempts: Vec<PathBuf> = Vec::new();
    for &path in paths {
        let before = attempts.len();
        if path.metadata().map_err(cannot("read", path))?.is_dir() {
            for inner in folder::files(path, left_out)? {
                let (file, own) = (path.join(&inner), Named::in_path(&inner));
                if !file.is_file() || languages::of(&file).is_none() && !is_program(&file) {
                    left_out.add(file, "it is neither a source in a known language nor a program");
                } else if own.zip(task).is_some_and(|(own, task)| own.task != task) {
                    left_out.add(file, OTHER_TASK);
                } else {
                    attempts.push(file);
                }
            }
            if attempts.len() == before {
                return Err(format!("no attempts in {}{}", show(path), left_out.lines()));
            }
        } else if path.is_file() && languages::of(path).is_some() || is_executable(path) {
            attempts.push(path.into());
        } else {
            folder::refuse_archive(path)?;
            let kinds = languages::choices();
            return Err(format!("{} is neither a source ({kinds}) nor an executable", show(path)));
        }
    }
    Ok(attempts)
}

/// On a memory stick every file is executable, so in a folder that is not enough.
fn is_program(path: &Path) -> bool {
    let mut start = [0; 4];
    let read = File::open(path).and_then(|mut file| file.read(&mut start));
    is_executable(path) && read.is_ok() && MAGIC.iter().any(|magic| start.starts_with(magic))
}
