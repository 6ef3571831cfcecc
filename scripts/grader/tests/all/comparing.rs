//! How an output is compared with its answer: by lines, by tokens and within a tolerance.

use crate::common::judging::{desk, judge};
use grader::model::settings::Comparison;
use grader::model::settings::Tolerance::{Absolute, Relative};
use grader::model::tasks::random::Random;

const LINES: Comparison = Comparison::Lines;
const TOKENS: Comparison = Comparison::Tokens(None);
const LAYOUT: &str = "; only the layout differs, which --compare tokens would allow";

/// It is empty if there is none.
fn difference(way: &Comparison, answer: impl AsRef<[u8]>, output: impl AsRef<[u8]>) -> String {
    way.difference(answer.as_ref(), output.as_ref()).unwrap_or_default()
}

#[test]
fn lines_must_match_but_for_their_ends() {
    for (answer, output, expected) in [
        ("1 2\n3\n", "1 2 \t\r\n3", ""),
        ("1 \r\r\n\r\n2\r\n \r\n", "1\n\n2\n\n\n", ""),
        ("1\r2\r", "1\n2\n", ""),
        ("", "\n \n", ""),
        ("7\n", "", "expected 7, got nothing"),
        ("\n", "0", "expected nothing, got 0"),
        ("1\n2\n", "1\n", "line 2: expected 2, got nothing"),
        ("3\n", "3\n3", "line 2: expected nothing, got 3"),
        ("1\n\n2 3 4\n", "1\n\n2 5 4", "line 3: expected 2 3 4, got 2 5 4"),
        ("7\n", "Give two numbers: The sum is 8", "expected 7, got Give two numbers: The sum is 8"),
    ] {
        assert_eq!(difference(&LINES, answer, output), expected);
    }
    for (answer, output, expected) in [
        ("1\n2\n", "1 2", "line 1: expected 1, got 1 2"),
        ("1\n2\n", "1\r2", r"line 1: expected 1, got 1\r2"),
        (" *\n***\n", "*\n***\n", "line 1: expected \" *\", got *"),
        ("3\n", "    3\n", "expected 3, got \"    3\""),
        ("3\n", "\n3\n", "expected 3, got an empty line"),
        ("1\n\n2\n", "1\n2\n", "line 2: expected an empty line, got 2"),
    ] {
        assert_eq!(difference(&LINES, answer, output), format!("{expected}{LAYOUT}"));
        assert_eq!(difference(&TOKENS, answer, output), "");
    }
}

#[test]
fn a_long_line_is_quoted_from_near_the_difference() {
    let start = "λέξη ".repeat(1000);
    let shown = difference(&LINES, format!("{start}7 end"), format!("{start}8 end"));
    let near = "...η λέξη λέξη";
    let place = "line 1, token 1001, column 5001";
    assert_eq!(shown, format!("{place}: expected {near} 7 end, got {near} 8 end"));
}

#[test]
fn tokens_may_lie_on_any_line() {
    for (answer, output, expected) in [
        ("1\n\n2 3 4\n", "1 2 5 6", "line 3, token 2: expected 3, got 5"),
        ("1\n2\n", "1\n", "line 2, token 1: expected 2, got nothing"),
        ("1\n2\n\n", "1 2 3", "after line 2: expected nothing, got 3"),
        ("3\n", "3\n3", "expected 3, got 3 3"),
        ("0.5\n", "0.50", "expected 0.5, got 0.50"),
    ] {
        assert_eq!(difference(&TOKENS, answer, output), expected);
    }
}

#[test]
fn an_answer_is_cleaned_and_an_output_is_not() {
    for way in [LINES, TOKENS] {
        for (output, spelt) in [
            ("\u{2212}5 1", r"\u{2212}5"),
            ("-5\u{a0}1", r"-5\u{a0}1"),
            ("\u{feff}-5 1", r"\u{feff}-5"),
            ("-5 1\x1a", r"1\u{1a}"),
        ] {
            assert!(difference(&way, "-5 1\n", output).contains(spelt), "{output}");
        }
        let saved = "\u{feff}\u{2212}5\u{a0}1\r\n\x1a";
        let utf16: Vec<u8> = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for answer in [saved.as_bytes(), &utf16] {
            for output in [answer, b"-5 1", "\u{2212}5\u{a0}1\n".as_bytes()] {
                assert_eq!(difference(&way, answer, output), "");
            }
        }
        assert_ne!(difference(&way, b"\xe1", b"\xe2"), "");
    }
}

#[test]
fn a_tolerance_is_for_finite_numbers() {
    for (tolerance, answer, output, agrees) in [
        (1e-6, "0.50 0.5 0.00", "0.5\n5e-1 -0.00", true),
        (1e-6, "1000000.0 0", "1000000.000001 0.000001", true),
        (1e-6, "1000000.0", "1000001", false),
        (1e-6, "1000000.0", "1000002", false),
        (0.01, "100.5", "100", false),
        (0.01, "1000.67", "991", false),
        (0.01, "1000.67 1.00", "1000.66 .99", true),
        (0.01, "1000000000000000001", "1e+18", false),
        (0.01, "9007199254740993.00", "9007199254740992.00", false),
        (1e-9, "0", "1e-4000", true),
        (0.9, "1", "1e2000000000", false),
        (1e-6, "1000000", "1000001", false),
        (0.0, "1000000000000000000", "1000000000000000100", false),
        (0.0, "1000000000000000000", "1000000000000000100.0", false),
        (0.5, &"9".repeat(400), &format!("+00{}", "9".repeat(400)), true),
        (0.5, &"9".repeat(60), &format!("{}8", "9".repeat(59)), false),
        (0.0, "0 -7", "-0 -07", true),
        (0.9, "7", "-7", false),
        (1e-6, "0", "0.000002", false),
        (0.01, "0.12", "0.13", true),
        (0.0, "0.5", "0.50", true),
        (0.0, "0", "1e-30", false),
        (0.9, "1", "nan", false),
        (0.9, "nan", "1", false),
        (0.9, "inf", "1e999", false),
        (0.9, "1", "inf", false),
        (0.9, "nan YES", "nan YES", true),
        (0.9, "YES", "yes", false),
        (0.9, "1", "1 1", false),
        (0.9, "0 0", "0", false),
    ] {
        let way = Comparison::Tokens(Some(Absolute(tolerance)));
        assert_eq!(difference(&way, answer, output).is_empty(), agrees, "{answer}: {output}");
    }
}

#[test]
fn a_relative_tolerance_allows_that_much_or_that_part_of_the_answer() {
    for (tolerance, answer, output, agrees) in [
        (1e-6, "2000000", "2000001", true),
        (1e-6, "2000000", "2000003", false),
        (1e-6, "1000000.0 0", "1000001 0.000001", true),
        (1e-6, "0", "0.000002", false),
        (0.01, "100.5 -100.5", "100 -100", true),
        (0.5, "10", "20", false),
        (0.0, "1000000000000000000", "1000000000000000001", false),
        (0.9, "inf", "1e308", false),
        (0.9, "1e400", "1", false),
    ] {
        let way = Comparison::Tokens(Some(Relative(tolerance)));
        assert_eq!(difference(&way, answer, output).is_empty(), agrees, "{answer}: {output}");
    }
}

#[test]
fn numbers_of_any_size_and_form_agree_just_when_their_true_gap_is_allowed() {
    let mut random = Random(45);
    for _ in 0..20_000 {
        // All three are in millionths.
        let size = 10i128.pow(random.between(0..=30) as u32);
        let answer = size * i128::from(random.between(-9..=9)) + i128::from(random.between(-9..=9));
        let allowed = random.pick(&[0, 1, 7, 10_000, 999_999]);
        let gap: i128 = random.pick(&[0, allowed, allowed + 1, 1_000_000]) * random.pick(&[1, -1]);
        let mut written = |number: i128| {
            let (sign, size) = (if number < 0 { "-" } else { "" }, number.abs());
            let fixed = format!("{sign}{}.{:06}", size / 1_000_000, size % 1_000_000);
            let short = fixed.trim_end_matches('0').trim_end_matches('.');
            random
                .pick(&[&*fixed, short, &format!("{number}e-6"), &format!("{fixed}000")])
                .to_string()
        };
        let (answer, output) = (written(answer), written(answer + gap));
        let agrees = Absolute(allowed as f64 / 1e6).allows(answer.as_bytes(), output.as_bytes());
        assert_eq!(agrees, gap.abs() <= allowed, "{answer} and {output}, within {allowed}");
    }
}

#[test]
fn random_texts_agree_just_when_their_trimmed_lines_or_their_tokens_do() {
    let lines = |text: &str| -> Vec<String> {
        text.trim_end().lines().map(|line| line.trim_end().into()).collect()
    };
    let (mut random, mut agreed) = (Random(35), 0);
    for _ in 0..20_000 {
        let long = "λ".repeat(random.pick(&[0, 20, 21]));
        let mut text = || {
            let pieces =
                (0..random.between(0..=4)).map(|_| random.pick(&["λ", "μ", " ", "\n", "\r\n"]));
            long.clone() + &pieces.collect::<String>()
        };
        let (answer, output) = (text(), text());
        let same_tokens = answer.split_whitespace().eq(output.split_whitespace());
        let shown = difference(&LINES, &answer, &output);
        assert_eq!(shown.is_empty(), lines(&answer) == lines(&output), "{answer:?} {output:?}");
        assert_eq!(shown.is_empty() || shown.ends_with(LAYOUT), same_tokens, "{shown}");
        assert_eq!(difference(&TOKENS, &answer, &output).is_empty(), same_tokens);
        assert!(!shown.contains(r"\x"), "a letter is cut in {shown}");
        agreed += usize::from(shown.is_empty());
    }
    assert!(agreed > 1000);
}

#[test]
fn the_options_choose_the_way_and_a_stress_run_repeats_them() {
    let folder = desk();
    folder.executable("padded", "printf '%5d' 3");
    folder.executable("near", "echo 3.0000001");
    for (arguments, code) in [
        ("padded", 1),
        ("padded --compare lines", 1),
        ("padded --compare tokens", 0),
        ("padded --tolerance 0", 0),
        ("near --compare tokens", 1),
        ("near --tolerance 1e-6", 0),
        ("near --tolerance 1e-9", 1),
        ("near --tolerance 5e-8", 1),
        ("near --relative-tolerance 5e-8", 0),
    ] {
        judge(&folder, &format!("kite --tests tests --solution {arguments}")).exits(code);
    }
    for option in ["--tolerance 1e-6", "--relative-tolerance 1e-6"] {
        let ran = judge(&folder, &format!("kite --stress 9 --seed 1 --solution near {option}"));
        ran.exits(1).prints(&format!("{option} --tests kite=counterexamples"));
    }
}

#[test]
fn an_empty_answer_is_an_answer_but_for_our_three_tasks() {
    let folder = desk();
    folder.write("tests/b.in", "1");
    folder.write("tests/b.out", "\u{feff} \r\n");
    let graded = |task: &str, on_empty: &str, more: &str| {
        folder.executable(
            "a",
            &format!("read -r n _ <{task}.in; [ $n = 1 ] || exec echo 3 >{task}.out; {on_empty}"),
        );
        judge(&folder, &format!("{task} --tests tests --solution a {more}"))
    };
    graded("evens", "true", "").exits(0).prints("2/2 AC");
    graded("evens", "echo log; : >evens.out", "").exits(0).prints("2/2 AC");
    graded("evens", "exit 1", "").exits(1).prints("1/2 AC, 1 RE").omits("was right");
    graded("evens", "echo; exit 1", "").exits(1).prints("1/2 AC, 1 RE").omits("was right");
    graded("evens", "echo 2", "").exits(1).prints("expected nothing, got 2");
    graded("evens", "true", "--io files").exits(1).prints("got no evens.out");
    graded("kite", "true", "").exits(2).prints("1/1 AC").complains("tests/b.out is empty");
}

#[test]
fn an_empty_output_is_quoted_as_nothing() {
    assert_eq!(grader::basics::text::excerpt(b""), "nothing");
}

#[test]
fn a_greek_letter_against_a_latin_one_is_pointed_out() {
    for way in [LINES, TOKENS] {
        for (answer, output, remark) in [
            ("ΝΑΙ", "NAI", "; the answer has a Greek Ν where the output has a Latin N"),
            ("ΟΧΙ", "ΟXΙ", "; the answer has a Greek Χ where the output has a Latin X"),
            ("NO", "NΟ", "; the answer has a Latin O where the output has a Greek Ο"),
            ("ΝΑΙ", "ΟΧΙ", ""),
            ("ΝΑΙ", "1", ""),
        ] {
            let expected = format!("expected {answer}, got {output}{remark}");
            assert_eq!(difference(&way, answer, output), expected);
        }
    }
}

#[test]
fn an_answer_that_is_not_utf_8_fails_no_output_that_may_be_its_twin() {
    let folder = desk();
    folder.write("tests/a.out", b"\xcd\xc1\xc9\r\n");
    folder.executable("check", r#"cmp -s "$2" "$3""#);
    for way in ["--compare lines", "--compare tokens", "--checker check"] {
        for (output, code) in [("ΝΑΙ", 2), (r"\xcd\xc1\xc9", 0), ("NO", 1), (r"\xcf\xd7\xc9", 1)]
        {
            folder.executable("a", &format!(r"printf '{output}\n'"));
            let ran = judge(&folder, &format!("kite --tests tests --solution a {way}")).exits(code);
            assert_eq!(ran.err.contains("save that file again as UTF-8"), code == 2);
        }
    }
}

#[test]
fn a_decimal_comma_in_an_answer_fails_no_output_that_a_point_would_make_right() {
    let folder = desk();
    for (answer, output, way, code) in [
        ("1,5", "1.5", "--tolerance 0.01", 2),
        ("\u{feff}\u{2212}1,5\r\n2,25e3\r\n", "-1.501 2251", "--relative-tolerance 0.01", 2),
        ("So, 1,2 is 0,5 or 3.0", "So, 1,2 is .5 or 3", "--tolerance 0", 2),
        ("1,5%", "1.5%", "--tolerance 0", 2),
        ("1,5", "1,5", "--tolerance 0.01", 0),
        ("1,5", "1.6", "--tolerance 0.01", 1),
        ("1,5 2", "1.5 3", "--tolerance 0.01", 1),
        ("1,5 2", "1.5", "--tolerance 0.01", 1),
        ("1,5", "1.5 2", "--tolerance 0.01", 1),
        ("1, 2", "1 2", "--tolerance 0.01", 1),
        ("1.5", "1,5", "--tolerance 0.01", 1),
        ("1,5", "1.5", "--compare tokens", 1),
    ] {
        folder.write("tests/a.out", answer);
        folder.executable("a", &format!("echo '{output}'"));
        let ran = judge(&folder, &format!("mean --tests tests --solution a {way} --marks m.csv"));
        assert_eq!(ran.exits(code).err.contains("has a decimal comma"), code == 2);
        assert_eq!(folder.read("m.csv").contains("\na,,,"), code == 2);
    }
}
