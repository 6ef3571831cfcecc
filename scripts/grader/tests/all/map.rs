//! The map in `src/lib.rs` is true: it lists all of `src`, and imports go one way along it.

use std::fs;
use std::path::{Path, PathBuf};

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

fn folders_in_order() -> Vec<String> {
    let map = fs::read_to_string(src().join("lib.rs")).unwrap();
    let listed = map.lines().filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(';'));
    listed.map(String::from).collect()
}

fn files_in(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_in(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.into()],
    }
}

#[test]
fn each_folder_imports_only_from_those_before_it() {
    let folders = folders_in_order();
    let mut imports = 0;
    for file in files_in(&src()).iter().filter(|file| file.extension() == Some("rs".as_ref())) {
        let parts: Vec<_> = file.strip_prefix(src()).unwrap().iter().collect();
        if parts == ["lib.rs"] || parts == ["main.rs"] {
            continue;
        }
        let place = folders.iter().position(|folder| parts[0] == folder.as_str());
        let place = place.unwrap_or_else(|| panic!("{file:?} is in no folder of the map"));
        let code = fs::read_to_string(file).unwrap();
        for path in code.split("crate::").skip(1) {
            // A list in braces gives no name here, and so fails too.
            let name = path.split(|letter: char| !letter.is_alphanumeric()).next().unwrap();
            let is_earlier = folders[..=place].iter().any(|folder| folder == name);
            assert!(is_earlier || name == "Result", "{file:?} imports crate::{name}");
            imports += 1;
        }
        let depth = parts.len() - usize::from(file.ends_with("mod.rs"));
        assert!(!code.contains(&"super::".repeat(depth)), "{file:?} leaves its folder by super");
    }
    assert!(imports > 0);
}
