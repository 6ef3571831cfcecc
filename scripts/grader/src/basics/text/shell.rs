//! Words as a shell quotes them.

use super::show;
use crate::basics::files::from_here;
use std::{env, path::Path};

/// `word` as the user can paste it into a shell.
pub fn shell_word(word: impl AsRef<Path>) -> String {
    let word = show(word.as_ref());
    if !word.is_empty()
        && word.chars().all(|letter| letter.is_alphanumeric() || "/._-".contains(letter))
    {
        return word;
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}

/// `scripts/judge.sh` of the checkout `root`, as it is typed in the current folder.
pub fn judge_script(root: &Path) -> String {
    shell_word(from_here(&root.join("scripts/judge.sh")))
}

/// The words of an environment variable, in which quotes hold spaces together.
pub fn words_of(variable: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut word = String::new();
    let mut quote: Option<char> = None;
    for letter in env::var_os(variable).unwrap_or_default().to_string_lossy().chars() {
        match (letter, quote) {
            ('"' | '\'', None) => quote = Some(letter),
            _ if quote == Some(letter) => quote = None,
            (_, None) if letter.is_whitespace() => words.push(std::mem::take(&mut word)),
            _ => word.push(letter),
        }
    }
    words.push(word);
    words.retain(|word| !word.is_empty());
    words
}
