//! Running the scripts on a copy of the checkout.

use super::{run, Folder, Ran};

pub const FILES: [&str; 3] = ["longsumk/src/main.rs", "kite/src/main.rs", "icecream/src/main.rs"];

pub fn script(copy: &Folder, name: &str, arguments: &[&str]) -> Ran {
    run(&mut Folder::new().script(&copy.0, name, arguments))
}

pub fn submissions(copy: &Folder) -> [String; 3] {
    FILES.map(|file| copy.read(file))
}

pub fn edit(copy: &Folder, file: &str, old: &str, new: &str) {
    let text = copy.read(file);
    assert!(text.contains(old));
    copy.write(file, text.replace(old, new));
}
