//! Compares an output with its answer, token by token.

use crate::text::{clean, excerpt, tokens};

/// How much of a long token is shown before the byte that differs.
const CONTEXT: usize = 20;

/// Where and how `output` first differs from `answer`, if it does. Lines are those of the answer.
/// A token that the output lacks is called `missing`.
pub fn difference(answer: &[u8], output: &[u8], missing: &str) -> Option<String> {
    let (answer, output) = (clean(answer.to_vec()), clean(output.to_vec()));
    if tokens(&answer).nth(1).is_none() {
        // One token needs no place, and what follows it may show the mistake.
        let rest = tokens(&output).take(CONTEXT + 1).collect::<Vec<&[u8]>>().join(&b' ');
        let expected = tokens(&answer).next().unwrap_or_default();
        return (expected != rest).then(|| contrast(expected, &rest, missing));
    }
    let (mut got, mut last_line) = (tokens(&output), 0);
    for (line, number) in answer.split(|&byte| byte == b'\n').zip(1..) {
        for (expected, place) in tokens(line).zip(1..) {
            let actual = got.next().unwrap_or_default();
            if expected != actual {
                let contrast = contrast(expected, actual, missing);
                return Some(format!("line {number}, token {place}: {contrast}"));
            }
            last_line = number;
        }
    }
    got.next().map(|surplus| format!("after line {last_line}: {}", contrast(b"", surplus, missing)))
}

fn contrast(expected: &[u8], actual: &[u8], missing: &str) -> String {
    let alike = expected.iter().zip(actual).take_while(|(one, other)| one == other).count();
    let from = if alike > CONTEXT * 3 / 2 { alike - CONTEXT } else { 0 };
    let dots = if from > 0 { "..." } else { "" };
    let got = if actual.is_empty() { missing.into() } else { excerpt(&actual[from..]) };
    format!("expected {dots}{}, got {dots}{got}", excerpt(&expected[from..]))
}

#[test]
fn the_first_difference_is_placed() {
    let long = "7".repeat(99);
    for (answer, output, expected) in [
        ("1 2\n3\n", "1\r\n2 3", None),
        ("1\n\n2 3 4\n", "1 2 5 6", Some("line 3, token 2: expected 3, got 5")),
        ("1\n2\n", "1\n", Some("line 2, token 1: expected 2, got nothing")),
        ("1\n2\n\n", "1 2 3", Some("after line 2: expected nothing, got 3")),
        ("3\n", "3\n3", Some("expected 3, got 3 3")),
        ("0.5\n", "0.50", Some("expected 0.5, got 0.50")),
    ] {
        assert_eq!(
            difference(answer.as_bytes(), output.as_bytes(), "nothing").as_deref(),
            expected
        );
    }
    let shown = difference(format!("{long}1").as_bytes(), format!("{long}2").as_bytes(), "");
    assert_eq!(shown.unwrap(), format!("expected ...{0}1, got ...{0}2", &long[..CONTEXT]));
    assert!(difference(b"\xe1", b"\xe2", "").is_some());
}
