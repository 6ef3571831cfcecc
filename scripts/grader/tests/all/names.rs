//! A task's name and a pupil's, however they are typed.

use crate::common::judging::{desk, judge};
use grader::basics::text::fold;

#[test]
fn a_built_in_task_is_the_same_in_any_letter_case() {
    let folder = desk();
    // 60 points for the first, and 20 for the second.
    for (name, input) in [("a", "1 2"), ("b", "40000 2")] {
        folder.write(&format!("tests/{name}.in"), input);
        folder.write(&format!("tests/{name}.out"), input);
    }
    folder.executable("class/anna", "tr 4 5 <icecream.in");
    for task in ["icecream", "Icecream", "ICECREAM"] {
        judge(&folder, &format!("{task} --tests tests --solution class --marks m.csv")).exits(1);
        assert!(folder.read("m.csv").contains("pupil,icecream,total,notes\r\nanna,75,75,"));
    }
    judge(&folder, "GoodLong --cases 1").exits(0).prints("goodlong: 1/1 AC");
}

#[test]
fn a_greek_name_is_the_same_with_or_without_its_accents() {
    let spellings = ["άθροισμα", "ΑΘΡΟΙΣΜΑ", "αθροισμα", "α\u{301}θροισμα"];
    for (i, task) in spellings.iter().enumerate() {
        let folder = desk();
        for tests in [spellings[(i + 1) % 4], "ΜΕΣΟΣ"] {
            folder.write(&format!("t/{tests}/1.in"), "3");
            folder.write(&format!("t/{tests}/1.out"), "3");
        }
        let three = "#include <stdio.h>\nint main() { puts(\"3\"); }";
        folder.write("class/anna/first.c", format!("// TASK: {}\n{three}", spellings[3]));
        folder.executable("class/anna/μεσοσ2", "cat μέσος.in");
        for (pupil, name) in spellings.iter().enumerate() {
            folder.executable(&format!("class/{pupil}/{name}"), "cat");
        }
        let ran = judge(&folder, &format!("{task} μέσος --tests t --solution class")).exits(0);
        assert_eq!(ran.out.matches(&format!("\n{task}: 1/1 AC")).count(), 5, "{ran:#?}");
        ran.prints("μέσος: 1/1 AC").prints("== class/3/α\u{301}θροισμα").prints("1/ΑΘΡΟΙΣΜΑ");
    }
}

#[test]
fn only_greek_letters_lose_their_accents() {
    assert_eq!(fold("άέήίόύώϊϋΐΰς ΆΈΉΊΌΎΏΪΫΣ"), "αεηιουωιυιυσ αεηιουωιυσ");
    assert_eq!(fold("ι\u{308}\u{301}Ω\u{301} É e\u{301}"), "ιω é e\u{301}");
}

#[test]
fn the_sheet_is_in_the_order_of_the_greek_alphabet() {
    let folder = desk();
    let pupils = ["Αλέξης", "Άννα", "Ε\u{301}λλη", "Ελπίδα", "ΖΩΗ", "Ήρα", "Όλγα", "Πέτρος"];
    for pupil in pupils {
        folder.executable(&format!("class/{pupil}"), "echo 3");
    }
    judge(&folder, "kite --tests tests --solution class --marks m.csv").exits(0);
    let rows: Vec<_> = folder.read("m.csv").lines().skip(1).map(String::from).collect();
    assert_eq!(rows, pupils.map(|pupil| format!("{pupil},100,100,")));
}
