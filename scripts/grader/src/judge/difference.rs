//! Where an output first differs from its answer.

use crate::basics::text::{
    clean, decode, excerpt, is_greek, tokens, with_unix_line_ends, without_lookalikes,
};
use crate::model::settings::{Comparison, Tolerance};

/// How much of a long line or token is shown before the byte that differs.
const CONTEXT: usize = 20;

impl Comparison {
    /// How `output` differs from the answer that the file `saved` holds. An answer is cleaned and an
    /// output is not, so an output may also have the oddities that the answer was saved with.
    pub fn difference(self, saved: &[u8], output: &[u8]) -> Option<String> {
        if output == saved {
            return None;
        }
        let compare = |answer: &[u8]| match self {
            Comparison::Lines => by_lines(answer, output),
            Comparison::Tokens(tolerance) => {
                by_tokens(answer, output, |expected, got| agree(expected, got, tolerance))
            }
        };
        let as_typed = with_unix_line_ends(decode(saved));
        let cleaned = without_lookalikes(as_typed.as_ref().into());
        let difference = compare(&cleaned)?;
        if cleaned != as_typed && compare(&as_typed).is_none() {
            return None;
        }
        Some(difference)
    }
}

/// Whether `output` would be right if the answer that the file `saved` holds had points for some of
/// its decimal commas.
pub fn is_right_with_points(saved: &[u8], output: &[u8], tolerance: Tolerance) -> bool {
    let agree_either_way = |written: &[u8], got: &[u8]| {
        written == got || agree(&with_a_point(written), got, Some(tolerance))
    };
    saved.contains(&b',') && by_tokens(&clean(saved), output, agree_either_way).is_none()
}

/// `token` with a point for its decimal comma, which is the first that has a digit after it.
fn with_a_point(token: &[u8]) -> Vec<u8> {
    let mut meant = token.to_vec();
    let is_decimal_comma = |pair: &[u8]| pair[0] == b',' && pair[1].is_ascii_digit();
    if let Some(comma) = token.windows(2).position(is_decimal_comma) {
        meant[comma] = b'.';
    }
    meant
}

/// A text that is being compared line by line.
struct Lines<'a> {
    /// All from the current line on.
    from_here: &'a [u8],
    /// The current line, without its last blanks.
    line: &'a [u8],
    after: &'a [u8],
}

/// One of two texts to be quoted, and what to call it if it is empty.
struct Side<'a> {
    text: &'a [u8],
    if_empty: &'static str,
}

impl<'a> Lines<'a> {
    fn of(text: &'a [u8]) -> Lines<'a> {
        let end = text.iter().position(|&byte| byte == b'\n').map_or(text.len(), |end| end + 1);
        Lines { from_here: text, line: trimmed(&text[..end]), after: &text[end..] }
    }

    fn side(&self) -> Side<'a> {
        let if_empty = if self.from_here.is_empty() { "nothing" } else { "an empty line" };
        Side { text: self.line, if_empty }
    }
}

/// Blanks at the end of a line do not count, and nor do empty lines at the end.
pub fn by_lines(answer: &[u8], output: &[u8]) -> Option<String> {
    let mut expected = Lines::of(trimmed(answer));
    let mut got = Lines::of(trimmed(output));
    let mut number: usize = 1;
    while !expected.from_here.is_empty() || !got.from_here.is_empty() {
        if expected.line != got.line {
            return Some(describe_line(number, &expected, &got));
        }
        expected = Lines::of(expected.after);
        got = Lines::of(got.after);
        number += 1;
    }
    None
}

/// Where and how the current lines differ.
fn describe_line(number: usize, expected: &Lines, got: &Lines) -> String {
    let line = expected.line;
    let alike = alike(line, got.line);
    let mut words = if alike > 2 * CONTEXT {
        let token = tokens(&line[..line.len().min(alike + 1)]).count();
        let column = String::from_utf8_lossy(&line[..alike]).chars().count() + 1;
        format!("line {number}, token {token}, column {column}: ")
    } else if number == 1 && expected.after.is_empty() {
        String::new()
    } else {
        format!("line {number}: ")
    };
    words += &contrast(expected.side(), got.side());
    let word = line[..alike].iter().rposition(u8::is_ascii_whitespace).unwrap_or(0);
    if tokens(&expected.from_here[word..]).eq(tokens(&got.from_here[word..])) {
        words += "; only the layout differs, which --compare tokens would allow";
    }
    words
}

/// With a `tolerance`, two numbers need only be near each other.
fn agree(expected: &[u8], got: &[u8], tolerance: Option<Tolerance>) -> bool {
    expected == got || tolerance.is_some_and(|tolerance| tolerance.allows(expected, got))
}

/// Each token of the answer must `agree` with the output's. Lines are those of the answer.
fn by_tokens(answer: &[u8], output: &[u8], agree: impl Fn(&[u8], &[u8]) -> bool) -> Option<String> {
    let contrast = |expected: &[u8], got: &[u8]| {
        contrast(
            Side { text: expected, if_empty: "nothing" },
            Side { text: got, if_empty: "nothing" },
        )
    };
    if tokens(answer).nth(1).is_none() {
        // One token needs no place, and what follows it may show the mistake.
        let all = tokens(output).take(CONTEXT + 1).collect::<Vec<&[u8]>>().join(&b' ');
        let expected = tokens(answer).next().unwrap_or_default();
        return if agree(expected, &all) { None } else { Some(contrast(expected, &all)) };
    }
    let mut output = tokens(output);
    let mut last_line = 0;
    for (line, number) in answer.split(|&byte| byte == b'\n').zip(1..) {
        for (expected, place) in tokens(line).zip(1..) {
            let got = output.next().unwrap_or_default();
            if !agree(expected, got) {
                return Some(format!("line {number}, token {place}: {}", contrast(expected, got)));
            }
            last_line = number;
        }
    }
    output.next().map(|surplus| format!("after line {last_line}: {}", contrast(b"", surplus)))
}

fn trimmed(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|byte| !byte.is_ascii_whitespace()).map_or(0, |last| last + 1)]
}

/// How many bytes the two have in common at their start.
fn alike(one: &[u8], other: &[u8]) -> usize {
    let first_difference = one.iter().zip(other).position(|(one, other)| one != other);
    first_difference.unwrap_or(one.len().min(other.len()))
}

/// Quotes both texts from near their difference.
fn contrast(expected: Side, got: Side) -> String {
    let alike = alike(expected.text, got.text);
    let start = if alike > 2 * CONTEXT { alike - CONTEXT } else { 0 };
    // The later bytes of a letter in UTF-8 begin with the bits 10.
    let start = (1..=start).rfind(|&i| got.text[i] >> 6 != 0b10).unwrap_or(0);
    let quote = |Side { text, if_empty }: Side| match text {
        [] => if_empty.into(),
        _ if start > 0 => format!("...{}", excerpt(&text[start..])),
        [b' ', ..] => format!("\"{}\"", excerpt(text)),
        _ => excerpt(text),
    };
    let alphabets = alphabets(&expected.text[alike..], &got.text[alike..]).unwrap_or_default();
    format!("expected {}, got {}{alphabets}", quote(expected), quote(got))
}

/// Says so if one text opens with a Greek letter and the other with a Latin one. Many look the same.
fn alphabets(expected: &[u8], got: &[u8]) -> Option<String> {
    let first = |text: &[u8]| String::from_utf8_lossy(&text[..text.len().min(4)]).chars().next();
    let expected = first(expected)?;
    let got = first(got)?;
    if is_greek(expected) && got.is_ascii_alphabetic() {
        Some(format!("; the answer has a Greek {expected} where the output has a Latin {got}"))
    } else if expected.is_ascii_alphabetic() && is_greek(got) {
        Some(format!("; the answer has a Latin {expected} where the output has a Greek {got}"))
    } else {
        None
    }
}
