//! The text of a file for a spreadsheet.

use crate::basics::text::show;
use crate::cli::judge::SEPARATORS;
use std::path::Path;

/// Excel takes a file for UTF-8 only if it opens with a byte order mark.
pub const START: &str = "\u{feff}";
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];
/// A spreadsheet shows a longer whole number with an exponent, and saves it so.
const MOST_DIGITS: usize = 11;
#[rustfmt::skip]
const MONTHS: &[&str] = &[
    "jan", "january", "feb", "february", "mar", "march", "apr", "april", "may", "jun", "june",
    "jul", "july", "aug", "august", "sep", "sept", "september", "oct", "october",
    "nov", "november", "dec", "december",
];

pub fn line(cells: &[String], separator: char) -> String {
    cells.join(&separator.to_string()) + "\r\n"
}

pub fn number(value: Option<impl ToString>) -> String {
    value.map_or(String::new(), |value| value.to_string())
}

/// A cell can hold any text, so only a path that is not text is spelt out.
pub fn name_of(path: &Path) -> String {
    path.to_str().map_or(show(path), String::from)
}

/// One cell in quotes, which a spreadsheet shows as it is.
pub fn text(text: &str) -> String {
    format!("\"{}{}\"", if needs_a_guard(text) { "'" } else { "" }, text.replace('"', "\"\""))
}

/// As `text`, but with no quotes where none are needed.
pub fn plain_text(plain: &str) -> String {
    let is_special = |letter: char| letter == '"' || letter.is_control();
    let has_signs = plain.contains(SEPARATORS) || plain.contains(FORMULA_SIGNS);
    if has_signs || plain.contains(is_special) || needs_a_guard(plain) {
        return text(plain);
    }
    plain.into()
}

/// Whether a spreadsheet would make a formula, a date or another number of `text`.
fn needs_a_guard(text: &str) -> bool {
    if text.parse::<u64>().is_ok_and(|number| number.to_string() == text) {
        return text.len() > MOST_DIGITS;
    }
    let text = text.trim().to_lowercase();
    let is_in_a_word = |letter: char| letter.is_alphabetic() || letter == '_';
    let is_part_of_a_value = |word: &str| match word {
        "" => true,
        "e" | "am" | "pm" => !text.starts_with(word),
        _ => MONTHS.contains(&word),
    };
    let is_value = text.contains(|letter: char| letter.is_ascii_digit())
        && text.split(|letter| !is_in_a_word(letter)).all(is_part_of_a_value);
    is_value || text.starts_with(FORMULA_SIGNS)
}
