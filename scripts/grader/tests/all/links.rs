//! Links and deep folders, in a class and among the tests.

use crate::common::judging::{case_names, desk, judge, table};
use crate::common::Folder;
use std::os::unix::fs::symlink;

fn link(folder: &Folder, name: &str, target: &str) {
    let path = folder.0.join(name);
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    symlink(target, path).unwrap();
}

#[test]
fn a_pupils_link_is_followed_only_within_their_folder_and_the_teachers_anywhere() {
    let folder = desk();
    for name in ["class/anna/kite", "class/dora/.old/kite", "late/src/kite"] {
        folder.executable(name, "echo 3");
    }
    link(&folder, "class/b/up", "../..");
    link(&folder, "class/c/kite", "../anna/kite");
    link(&folder, "class/dora/kite", ".old/kite");
    link(&folder, "class/dora/again", ".");
    link(&folder, "class/eva", "../late");
    link(&folder, "class/fotis", "../late");
    judge(&folder, "kite --tests tests --solution class --marks m.csv").exits(0);
    let out = "it is a link that leads out of the pupil's folder, and is not followed";
    let expected = format!(
        "\u{feff}pupil,kite,total,notes\nanna,100,100,\nb,,,\"up: {out}\"\nc,,,\"kite: {out}\"\n\
        dora,100,100,\neva,100,100,\nfotis,100,100,\n"
    );
    assert_eq!(folder.read("m.csv"), expected.replace('\n', "\r\n"));
}

#[test]
fn folders_that_link_to_each_other_are_each_read_once() {
    let folder = desk();
    for i in 0..12 {
        folder.write(&format!("t/{i}/a.in"), "");
        folder.write(&format!("t/{i}/a.out"), "3");
        for j in 0..12 {
            link(&folder, &format!("t/{i}/to{j}"), &format!("../{j}"));
            link(&folder, &format!("class/anna/{i}/to{j}"), &format!("../{j}"));
        }
    }
    link(&folder, "t/0/more", "../../tests");
    link(&folder, "t/0/up", "../..");
    folder.executable(&format!("class/anna/{}kite", "d/".repeat(200)), "echo 3");
    let ran = judge(&folder, "kite --tests kite=t --solution class").exits(0);
    assert_eq!((case_names(&ran).len(), table(&ran).len()), (13, 1));
}
