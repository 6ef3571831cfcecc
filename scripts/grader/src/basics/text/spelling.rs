//! Compares and sorts names, however they are typed.

/// What all the ways to type `name` share: lower case, with no Greek accent and no final sigma.
/// Greek capitals carry no accent, and a Mac may store one as a character after its vowel.
pub fn fold(name: &str) -> String {
    let mut folded = String::new();
    for letter in name.to_lowercase().chars() {
        folded.push(match letter {
            'ά' => 'α',
            'έ' => 'ε',
            'ή' => 'η',
            'ί' | 'ϊ' | 'ΐ' => 'ι',
            'ό' => 'ο',
            'ύ' | 'ϋ' | 'ΰ' => 'υ',
            'ώ' => 'ω',
            'ς' => 'σ',
            '\u{301}' | '\u{308}' if folded.ends_with(is_greek) => continue,
            other => other,
        });
    }
    folded
}

pub fn is_greek(letter: char) -> bool {
    matches!(letter, 'Ά'..='ώ' | 'ἀ'..='ῼ') && letter.is_alphabetic()
}

/// `name` folded, with each number padded to one width, so that 2 sorts before 10.
pub fn natural_key(name: &str) -> String {
    let pad = |piece: &str| {
        let digits = piece.trim_end_matches(|letter: char| !letter.is_ascii_digit());
        let width = if digits.is_empty() { 0 } else { 24 };
        format!("{digits:0>width$}{}", &piece[digits.len()..])
    };
    fold(name).split_inclusive(|letter: char| !letter.is_ascii_digit()).map(pad).collect()
}
