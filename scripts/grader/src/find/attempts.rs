//! The programs that `--solution` names, and the tasks that their headers do.

use crate::build::languages;
use crate::build::tools::is_executable;
use crate::find::folder::{self, LeftOut, OTHER_TASK};
use crate::tasks::Named;
use crate::text::{plain, show};
use crate::{cannot, read, Result};
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// How a script, a Linux program and two kinds of Mac program begin.
const MAGIC: [&[u8]; 4] = [b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];

/// The files among `paths`, and the attempts in the folders among them, but for those named after
/// another task than the one `given`.
pub fn list(paths: &[&Path], given: &[Named], left_out: &mut LeftOut) -> Result<Vec<PathBuf>> {
    let mut attempts: Vec<PathBuf> = Vec::new();
    for &path in paths {
        let before = attempts.len();
        if path.metadata().map_err(cannot("read", path))?.is_dir() {
            for inner in folder::files(path, left_out)? {
                let (file, own) = (path.join(&inner), Named::in_path(&inner, given));
                if !is_attempt(&file) {
                    left_out.add(file, "it is neither a source in a known language nor a program");
                } else if own.zip(given.first()).is_some_and(|(own, task)| !own.is_same_task(task))
                {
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

pub fn is_attempt(path: &Path) -> bool {
    path.is_file() && (languages::of(path).is_some() || is_program(path))
}

/// On a memory stick every file is executable, so in a folder that is not enough.
fn is_program(path: &Path) -> bool {
    let mut start = [0; 4];
    let read = File::open(path).and_then(|mut file| file.read(&mut start));
    is_executable(path) && read.is_ok() && MAGIC.iter().any(|magic| start.starts_with(magic))
}

/// The task in the contest's header of a source.
pub fn task_in_header(source: &Path) -> Option<Named> {
    languages::of(source)?;
    let text = plain(read(source).ok()?);
    String::from_utf8_lossy(&text).split(['\r', '\n']).find_map(task_in_line)
}

/// A line of the header holds only its fields and the marks of a comment, which code never does.
fn task_in_line(line: &str) -> Option<Named> {
    let is_mark = |letter: char| letter.is_whitespace() || "(){}/*#".contains(letter);
    let (before, name) = line.rsplit_once(':')?;
    let before = before.trim_matches(is_mark).to_ascii_uppercase();
    let follows_a_field = before.starts_with("USER:") || before.starts_with("LANG:");
    let name = name.trim_matches(is_mark);
    let is_word = name.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter));
    if !is_word || before != "TASK" && !(follows_a_field && before.ends_with("TASK")) {
        return None;
    }
    let built_in = Named::new(&name.to_lowercase()).ok().filter(|task| task.built_in.is_some());
    built_in.or(Named::new(name).ok())
}
