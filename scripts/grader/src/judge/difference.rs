//! Where an output first differs from its answer.

use crate::basics::text::{
    decode, excerpt, is_greek, tokens, with_unix_line_ends, without_lookalikes,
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
            Comparison::Tokens(tolerance) => by_tokens(answer, output, tolerance),
        };
        let as_typed = with_unix_line_ends(decode(saved));
        let cleaned = without_lookalikes(as_typed.as_ref().into());
        let difference = compare(&cleaned)?;
        let is_as_typed = cleaned != as_typed && compare(&as_typed).is_none();
        (!is_as_typed).then_some(difference)
    }
}

/// Blanks at the end of a line do not count, and nor do empty lines at the end.
pub fn by_lines(answer: &[u8], output: &[u8]) -> Option<String> {
    let (mut answer, mut output, mut number) = (trimmed(answer), trimmed(output), 0);
    while !answer.is_empty() || !output.is_empty() {
        let ((expected, answer_left), (got, output_left)) =
            (first_line(answer), first_line(output));
        number += 1;
        if expected != got {
            let alike = alike(expected, got);
            let place = match tokens(&expected[..expected.len().min(alike + 1)]).count() {
                token if alike > 2 * CONTEXT => {
                    let column = String::from_utf8_lossy(&expected[..alike]).chars().count() + 1;
                    format!("line {number}, token {token}, column {column}: ")
                }
                _ if number == 1 && answer_left.is_empty() => String::new(),
                _ => format!("line {number}: "),
            };
            let expected_none = if answer.is_empty() { "nothing" } else { "an empty line" };
            let got_none = if output.is_empty() { "nothing" } else { "an empty line" };
            let word = expected[..alike].iter().rposition(u8::is_ascii_whitespace).unwrap_or(0);
            let layout = match tokens(&answer[word..]).eq(tokens(&output[word..])) {
                true => "; only the layout differs, which --compare tokens would allow",
                false => "",
            };
            return Some(place + &contrast((expected, expected_none), (got, got_none)) + layout);
        }
        (answer, output) = (answer_left, output_left);
    }
    None
}

/// With a `tolerance`, two numbers need only be near each other. Lines are those of the answer.
fn by_tokens(answer: &[u8], output: &[u8], tolerance: Option<Tolerance>) -> Option<String> {
    let contrast = |expected: &[u8], got: &[u8]| contrast((expected, "nothing"), (got, "nothing"));
    let agree = |expected: &[u8], got: &[u8]| {
        expected == got || tolerance.is_some_and(|tolerance| tolerance.allows(expected, got))
    };
    if tokens(answer).nth(1).is_none() {
        // One token needs no place, and what follows it may show the mistake.
        let all = tokens(output).take(CONTEXT + 1).collect::<Vec<&[u8]>>().join(&b' ');
        let expected = tokens(answer).next().unwrap_or_default();
        return (!agree(expected, &all)).then(|| contrast(expected, &all));
    }
    let (mut output, mut last_line) = (tokens(output), 0);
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

/// The first line of `text` without its last blanks, and the other lines.
fn first_line(text: &[u8]) -> (&[u8], &[u8]) {
    let end = text.iter().position(|&byte| byte == b'\n').map_or(text.len(), |end| end + 1);
    (trimmed(&text[..end]), &text[end..])
}

fn trimmed(text: &[u8]) -> &[u8] {
    &text[..text.iter().rposition(|byte| !byte.is_ascii_whitespace()).map_or(0, |last| last + 1)]
}

/// How many bytes the two have in common at their start.
fn alike(one: &[u8], other: &[u8]) -> usize {
    one.iter().zip(other).take_while(|(one, other)| one == other).count()
}

/// Quotes both texts from near their difference. Each comes with what to call it if it is empty.
fn contrast(expected: (&[u8], &str), got: (&[u8], &str)) -> String {
    let alike = alike(expected.0, got.0);
    let start = if alike > 2 * CONTEXT { alike - CONTEXT } else { 0 };
    // The later bytes of a letter in UTF-8 begin with the bits 10.
    let start = (1..=start).rfind(|&i| got.0[i] >> 6 != 0b10).unwrap_or(0);
    let quote = |(text, if_empty): (&[u8], &str)| match text {
        [] => if_empty.into(),
        _ if start > 0 => format!("...{}", excerpt(&text[start..])),
        [b' ', ..] => format!("\"{}\"", excerpt(text)),
        _ => excerpt(text),
    };
    let alphabets = alphabets(&expected.0[alike..], &got.0[alike..]).unwrap_or_default();
    format!("expected {}, got {}{alphabets}", quote(expected), quote(got))
}

/// Says so if one text opens with a Greek letter and the other with a Latin one. Many look the same.
fn alphabets(expected: &[u8], got: &[u8]) -> Option<String> {
    let first = |text: &[u8]| String::from_utf8_lossy(&text[..text.len().min(4)]).chars().next();
    let (expected, got) = (first(expected)?, first(got)?);
    if is_greek(expected) && got.is_ascii_alphabetic() {
        Some(format!("; the answer has a Greek {expected} where the output has a Latin {got}"))
    } else if expected.is_ascii_alphabetic() && is_greek(got) {
        Some(format!("; the answer has a Latin {expected} where the output has a Greek {got}"))
    } else {
        None
    }
}
