//! The text of a file for a spreadsheet.

use crate::text::show;
use std::path::Path;

/// Excel takes a file for UTF-8 only if it opens with a byte order mark.
pub const START: &str = "\u{feff}";
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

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

/// One cell in quotes, which a spreadsheet does not take for a formula.
pub fn text(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(FORMULA_SIGNS);
    format!("\"{}{}\"", if is_formula { "'" } else { "" }, text.replace('"', "\"\""))
}

/// As `text`, but with no quotes where none are needed.
pub fn plain_text(plain: &str, separator: char) -> String {
    let is_special = |letter: char| [separator, '"'].contains(&letter) || letter.is_control();
    if plain.contains(is_special) || plain.contains(FORMULA_SIGNS) {
        return text(plain);
    }
    plain.into()
}
