//! What is not graded, and why not.

use crate::basics::text::show;
use std::fmt;
use std::path::PathBuf;

/// A file or a folder that is not graded, and why not.
#[derive(Clone)]
pub struct Skipped {
    pub path: PathBuf,
    pub why: Why,
}

/// Why a file or a folder is not graded.
#[derive(Clone)]
pub enum Why {
    Archive,
    /// It may have been unpacked where it lies.
    ArchiveBesideSources,
    ExtraEnding,
    Litter,
    ToolsOwn,
    /// The words say which name it bears, and what to do if it is for the task after all.
    OtherTask(String),
    Repeats,
    Other(String),
}

impl Why {
    /// Whether it neither is a source nor may hold one.
    pub fn is_clutter(&self) -> bool {
        matches!(self, Why::Litter | Why::ToolsOwn | Why::Repeats)
    }
}

impl fmt::Display for Why {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Why::Archive => "it is an archive; unpack it first",
            Why::ArchiveBesideSources => "it is an archive, so only the files beside it count",
            Why::ExtraEnding => "it is named like a source, but with one ending too many",
            Why::Litter => "it is neither a source nor an executable",
            Why::ToolsOwn => "it is a virtual environment or a build folder",
            Why::Repeats => "it links to a folder that holds it, or that is read already",
            Why::OtherTask(words) | Why::Other(words) => words,
        })
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "not graded: {}: {}", show(&self.path), self.why)
    }
}

/// A new line for each, to go below an error.
pub fn lines(skipped: &[Skipped]) -> String {
    let mut lines = String::new();
    for file in skipped {
        lines += &format!("\n{file}");
    }
    lines
}
