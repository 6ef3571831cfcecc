//! Finds the names in a Java source that its compiler and its runtime must be told.

/// The file's name, which must be that of its public class; and the class to run, which is one
/// that declares `main`. Of several, the public one goes first, and then `Main`.
pub fn names(source: &str) -> super::languages::Names {
    let words = words(source);
    let (mut package, mut public) = (String::new(), None);
    // For each open brace, the class that it began.
    let (mut open, mut declared): (Vec<Option<&str>>, Option<&str>) = (Vec::new(), None);
    let mut runnable: Vec<String> = Vec::new();
    for (i, &word) in words.iter().enumerate() {
        let (before, next) = (&words[..i], words.get(i + 1).copied().unwrap_or(""));
        match word {
            "{" => open.push(declared.take()),
            "}" => drop(open.pop()),
            "package" => {
                package = words[i + 1..]
                    .iter()
                    .copied()
                    .take_while(|&word| word != ";")
                    .chain(["."])
                    .collect()
            }
            "class" | "interface" | "enum" | "record"
                if !before.ends_with(&["."]) && next.starts_with(is_letter) =>
            {
                declared = Some(next);
                let mut modifiers =
                    before.iter().rev().take_while(|word| !["}", ";"].contains(word));
                if open.is_empty() && modifiers.any(|&word| word == "public") {
                    public = Some(next);
                }
            }
            "void" if next == "main" => {
                runnable.push(open.iter().flatten().copied().collect::<Vec<&str>>().join("$"))
            }
            _ => {}
        }
    }
    let file = public.unwrap_or("Main");
    let main = runnable
        .iter()
        .filter(|class| !class.is_empty())
        .min_by_key(|&class| (class != file, class != "Main"));
    (format!("{file}.java"), package + main.map_or(file, String::as_str))
}

fn is_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '$'
}

/// The names and punctuation of `source`, without its comments and quoted text.
fn words(source: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let (mut rest, mut words) = (source.trim_start(), Vec::new());
    while let Some(first) = rest.chars().next() {
        if let Some((opening, closing)) =
            SKIPPED.iter().find(|(opening, _)| rest.starts_with(opening))
        {
            let mut inside = rest[opening.len()..].chars();
            while !inside.as_str().is_empty() && !inside.as_str().starts_with(closing) {
                if inside.next() == Some('\\') && opening == closing {
                    inside.next();
                }
            }
            rest = inside.as_str().strip_prefix(closing).unwrap_or("");
        } else {
            let name = rest.find(|letter| !is_letter(letter)).unwrap_or(rest.len());
            let (word, after) = rest.split_at(name.max(first.len_utf8()));
            words.push(word);
            rest = after;
        }
        rest = rest.trim_start();
    }
    words
}

#[test]
fn the_class_is_found_whatever_surrounds_it() {
    let main = "public static void main(String[] a) {}";
    for (source, file, class) in [
        ("public final class Kite { MAIN }", "Kite.java", "Kite"),
        ("class In { public class Deep {} } class kite { MAIN }", "Main.java", "kite"),
        ("public class Lib {} class Go { MAIN }", "Lib.java", "Go"),
        ("class Try { MAIN } public class Real { MAIN }", "Real.java", "Real"),
        ("package a.b; public class Out { static class In { MAIN } }", "Out.java", "a.b.Out$In"),
        ("// public class A {\n/* class B { */ class C { char c = '}'; MAIN }", "Main.java", "C"),
        (
            r#"class D { String s = "\" class E {"; Object o = D.class; { } MAIN }"#,
            "Main.java",
            "D",
        ),
    ] {
        assert_eq!(names(&source.replace("MAIN", main)), (file.into(), class.into()), "{source}");
    }
}
