//! The temporary folder in which a source is built, and the fields that lead a tool there.

use super::languages::{Language, Renamed};
use super::tools::{absolute, Field, Fields};
use super::Builder;
use crate::basics::files::{cannot, read, write};
use crate::basics::text::show;
use crate::run::{MEGABYTE, WORK};
use crate::Result;
use std::ffi::OsString;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{env, fs};

/// The largest stack that a runtime can be asked for.
const RUNTIME_STACK: u64 = 1024 * MEGABYTE;

pub struct Stage {
    pub folder: PathBuf,
    /// A link to the source's folder, whose true path may hold a colon and so split a list.
    home: PathBuf,
    /// The file that the compiler gets.
    file: PathBuf,
    pub program: PathBuf,
    /// `Language` explains them.
    pub fields: Vec<Field>,
}

/// What a compiler is given.
struct Given {
    file: PathBuf,
    /// The value of `{main}`.
    main: String,
}

impl Stage {
    /// Makes the temporary folder `name` ready for `source`.
    pub fn set(builder: &Builder, language: &Language, source: &Path, name: &str) -> Result<Stage> {
        let original = absolute(source)?;
        let folder = builder.runner.emptied(&format!("built/{name}"))?;
        let home = folder.join("source-folder");
        link(&original.with_file_name(""), &home)?;
        let Given { file, main } = well_named(language, source, &folder)?;
        let program = folder.join("program");
        let case_folder = builder.runner.path(WORK);
        let copy = case_folder.join(source.file_name().unwrap_or_default());
        let script = if builder.copies_scripts { copy } else { original };
        let kilobytes = |bytes: u64| (bytes >> 10).to_string().into();
        let fields: Vec<Field> = vec![
            ("source", file.clone().into()),
            ("script", script.into()),
            ("case-folder", case_folder.into()),
            ("home", home.clone().into()),
            ("packages", packages(&main, &home, &folder)?),
            ("program", program.clone().into()),
            ("folder", folder.clone().into()),
            ("support", builder.support().into()),
            ("main", main.into()),
            ("memory", kilobytes(builder.limits.memory)),
            ("stack", kilobytes(builder.limits.stack.min(RUNTIME_STACK))),
        ];
        Ok(Stage { folder, home, file, program, fields })
    }

    /// The fields, with `others` in place of those of the same names.
    pub fn fields_with(&self, others: &Fields) -> Vec<Field> {
        [others, &self.fields].concat()
    }

    /// A compiler's `words`, with the paths by which the user knows `source` and its folder.
    pub fn with_the_users_paths(&self, words: &str, source: &Path) -> String {
        let words = words.replace(&show(&self.file), &show(source));
        words.replace(&format!("{}/", show(&self.home)), &show(&source.with_file_name("")))
    }
}

/// `source`, or a copy in `folder` if its name or its place could mislead a compiler.
fn well_named(language: &Language, source: &Path, folder: &Path) -> Result<Given> {
    let is_usual = |path: &str| language.extensions.iter().any(|usual| path.ends_with(usual));
    let text = read(source)?;
    let main = String::new();
    let copy = match language.rename {
        Some(rename) => rename(text),
        None if source.to_str().is_some_and(is_usual) => {
            return Ok(Given { file: absolute(source)?, main });
        }
        // No module can have this name.
        None => Renamed { file: format!("the-attempt.{}", language.extensions[0]), main, text },
    };
    let file = folder.join(copy.file);
    write(&file, copy.text)?;
    Ok(Given { file, main: copy.main })
}

/// `{packages}`. The source's folder stands for the package of `main`, whatever its own name. The
/// other packages are below it, or where a project would have them.
fn packages(main: &str, home: &Path, folder: &Path) -> Result<OsString> {
    let Some((package, _)) = main.rsplit_once('.') else { return Ok(home.into()) };
    let own = folder.join("own-package");
    let project = "../".repeat(package.split('.').count());
    link(home, &own.join(package.replace('.', "/")))?;
    env::join_paths([own, home.into(), home.join(project)]).map_err(cannot("use", folder))
}

fn link(target: &Path, path: &Path) -> Result<()> {
    fs::create_dir_all(path.with_file_name("")).map_err(cannot("create", path))?;
    symlink(target, path).map_err(cannot("create", path))
}
