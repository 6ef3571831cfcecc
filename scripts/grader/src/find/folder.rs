//! Lists the files in and below a folder.

use super::kind::is_hidden;
use crate::basics::files::{cannot, identity, real, Identity};
use crate::basics::text::natural_key;
use crate::model::skipped::{Skipped, Why};
use crate::run::system;
use crate::Result;
use std::collections::{HashSet, VecDeque};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Says why a path is to be skipped, if it is.
type Check<'a> = &'a dyn Fn(&Path) -> Result<(), Why>;

#[derive(Default)]
pub struct Listing {
    pub top: PathBuf,
    /// In natural order, with a folder's own files before those of its subfolders.
    pub files: Vec<PathBuf>,
    /// The folders directly inside `top`.
    pub folders: Vec<PathBuf>,
    pub skipped: Vec<Skipped>,
    /// The identities of the folders that have been read.
    seen: HashSet<Identity>,
    /// Links to folders, from below `top`. They wait until the true folders have been read.
    links: VecDeque<PathBuf>,
}

impl Listing {
    /// All below `top` that is not hidden. What fails `check` is skipped. Only a link at the top
    /// can lead to a folder for a second time, so the work is linear however folders are linked.
    pub fn of(top: &Path, check: Check) -> Result<Listing> {
        let mut listing = Listing { top: top.into(), ..Listing::default() };
        listing.visit(top, check)?;
        while let Some(link) = listing.links.pop_front() {
            let outcome = match identity(&link) {
                Some(folder) if listing.seen.contains(&folder) => Err(Why::Repeats),
                _ => listing.enter(&link, check),
            };
            if let Err(why) = outcome {
                listing.skipped.push(Skipped { path: link, why });
            }
        }
        system::go_on()?;
        Ok(listing)
    }

    pub fn of_file(file: &Path) -> Listing {
        Listing { top: file.into(), files: vec![file.into()], ..Listing::default() }
    }

    /// The part of `path` below `top`.
    pub fn inner<'a>(&self, path: &'a Path) -> &'a Path {
        path.strip_prefix(&self.top).unwrap_or(path)
    }

    fn enter(&mut self, folder: &Path, check: Check) -> Result<(), Why> {
        if folder.is_symlink() && real(&folder.with_file_name("")).starts_with(real(folder)) {
            return Err(Why::Repeats);
        }
        self.visit(folder, check).map_err(Why::Other)
    }

    fn visit(&mut self, folder: &Path, check: Check) -> Result<()> {
        self.seen.extend(identity(folder));
        let mut names = names_in(folder).map_err(cannot("read the folder", folder))?;
        names.sort_by_cached_key(|name| {
            (folder.join(name).is_dir(), natural_key(&name.to_string_lossy()), name.clone())
        });
        for name in names.iter().filter(|name| !is_hidden(name)) {
            system::go_on()?;
            let path = folder.join(name);
            let is_at_top = folder == self.top;
            if is_at_top && path.is_dir() {
                self.folders.push(path.clone());
            }
            let mut outcome = check(&path);
            match outcome {
                Err(_) => {}
                Ok(()) if !path.is_dir() => self.files.push(path.clone()),
                Ok(()) if !is_at_top && path.is_symlink() => self.links.push_back(path.clone()),
                Ok(()) => outcome = self.enter(&path, check),
            }
            if let Err(why) = outcome {
                self.skipped.push(Skipped { path, why });
            }
        }
        Ok(())
    }
}

fn names_in(folder: &Path) -> io::Result<Vec<OsString>> {
    let mut names: Vec<OsString> = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name());
    }
    Ok(names)
}
