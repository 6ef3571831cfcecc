//! Finds the names in a Java source that its compiler and its runtime must be told.

use super::languages::{enclosed, Renamed};

/// A copy that is named after its public class, and is UTF-8 with LF line ends.
pub fn rename(bytes: Vec<u8>) -> Renamed {
    let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n").replace('\r', "\n");
    let text = text.trim_start_matches('\u{feff}');
    let Names { file, main } = names(text);
    Renamed { file, main, text: text.into() }
}

struct Names {
    /// The file's name, which must be that of its public class.
    file: String,
    /// The class to run, with its package.
    main: String,
}

/// A class that declares `main`.
struct Runnable {
    class: String,
    /// Whether that method is static, and takes an array of strings.
    is_entry: bool,
}

/// Of several classes that declare `main`, a true entry point goes first, then the public class,
/// and then `Main`.
fn names(source: &str) -> Names {
    let words = words(source);
    let mut package = String::new();
    let mut file = "Main";
    // For each open brace, the class that it began.
    let mut open: Vec<Option<&str>> = Vec::new();
    let mut declared: Option<&str> = None;
    let mut is_public = false;
    let mut is_static = false;
    let mut runnable: Vec<Runnable> = Vec::new();
    for (i, &word) in words.iter().enumerate() {
        let after = &words[i + 1..];
        let next = after.first().copied().unwrap_or("");
        match word {
            "{" => open.push(declared.take()),
            "}" => drop(open.pop()),
            "public" if open.is_empty() => is_public = true,
            "static" => is_static = true,
            "(" | ";" => is_static = false,
            // Only names are kept, as the package becomes a path.
            "package" => {
                let parts = up_to(";", after).iter().filter(|part| part.starts_with(is_letter));
                package = parts.flat_map(|part| [*part, "."]).collect();
            }
            "class" | "interface" | "enum" | "record"
                if !words[..i].ends_with(&["."]) && next.starts_with(is_letter) =>
            {
                if is_public {
                    file = next;
                }
                declared = Some(next);
                is_public = false;
                is_static = false;
            }
            "void" if next == "main" => {
                let class: Vec<&str> = open.iter().flatten().copied().collect();
                let is_entry = is_static && takes_strings(up_to(")", after));
                runnable.push(Runnable { class: class.join("$"), is_entry });
            }
            _ => {}
        }
    }
    runnable.retain(|one| !one.class.is_empty());
    runnable.sort_by_key(|one| (!one.is_entry, one.class != file, one.class != "Main"));
    let main = runnable.first().map_or(file, |one| &one.class);
    Names { file: format!("{file}.java"), main: package + main }
}

fn up_to<'a>(end: &str, words: &'a [&'a str]) -> &'a [&'a str] {
    words.split(|&word| word == end).next().unwrap_or_default()
}

/// Whether the one parameter is an array of strings.
fn takes_strings(parameters: &[&str]) -> bool {
    let text = parameters.concat();
    let dimensions = text.matches("[]").count() + text.matches("...").count();
    parameters.contains(&"String") && dimensions == 1 && !text.contains(',')
}

fn is_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '$'
}

/// The names and punctuation of `source`, without its comments and quoted text.
fn words(source: &str) -> Vec<&str> {
    const SKIPPED: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut rest = source.trim_start();
    let mut words = Vec::new();
    while let Some(first) = rest.chars().next() {
        if let Some((_, after)) = enclosed(rest, &SKIPPED) {
            rest = after;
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
