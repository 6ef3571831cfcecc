//! The languages, a row for each. The crate's README lists the other places that know of one.

use super::java;
use super::tools::Tool;
use std::path::Path;

/// How to build and run a source.
///
/// In a tool's arguments and environment, `{source}` is the file to build: the original, to whose
/// folder `{home}` links, or a copy. `{program}` is what to make, in `{folder}`. `{script}` is what
/// an interpreter runs: the original, or a copy that it is to make in `{case-folder}`. `{main}` comes
/// from `rename`, and `{packages}` lists the folders in which its package is found. `{support}` is
/// `scripts/grader/support`. `{memory}` and `{stack}` are limits, in kilobytes.
pub struct Language {
    pub extensions: &'static [&'static str],
    /// How each kind of comment opens and closes.
    pub comments: &'static [(&'static str, &'static str)],
    /// A program that does nothing. If it does not build, the fault is the machine's.
    pub empty: &'static str,
    pub build: Tool,
    /// `None` if `{program}` runs by itself.
    pub run: Option<Tool>,
    /// The ways to build it, which are tried in turn.
    pub tries: &'static [Try],
    /// The try whose complaints are shown if none builds, unless the compiler is too old for it.
    pub explaining_try: usize,
    /// Makes a copy of the source, if the compiler must get one.
    pub rename: Option<fn(Vec<u8>) -> Renamed>,
    /// Whether `run` enforces `{memory}` itself. If not, the limit is on the process.
    pub limits_its_heap: bool,
}

pub struct Try {
    /// More arguments for the compiler.
    pub arguments: &'static str,
    /// What a note says that a source needs, if it builds only now.
    pub need: Option<&'static str>,
}

/// A try that gets no note.
const fn usual(arguments: &'static str) -> Try {
    Try { arguments, need: None }
}

const fn noted(arguments: &'static str, need: &'static str) -> Try {
    Try { arguments, need: Some(need) }
}

/// A copy of a source.
pub struct Renamed {
    pub file: String,
    pub main: String,
    pub text: Vec<u8>,
}

/// With this for `{main}`, Java starts and does nothing.
pub const IDLE_MAIN: &str = "-version";
/// This script in `support` does nothing, if Python can run an attempt from a copy. If not, it says
/// why on its last line, and exits with `UNFIT`.
pub const READY: &str = "ready.py";
pub const UNFIT: i32 = 78;

const CC: Tool = Tool {
    name: "cc",
    variable: "CC",
    flags: Some("CFLAGS"),
    package: "a C compiler (Debian: gcc)",
    // With -g1, a sanitizer can name the line of a crash.
    arguments: "{source} -o {program} -O2 -g1 -Wall -iquote{home} -D{define} {flags} -lm",
    environment: &[],
};
const JAVAC: Tool = Tool {
    name: "javac",
    variable: "JAVAC",
    flags: None,
    package: "a Java Development Kit (Debian: default-jdk-headless)",
    arguments: "-encoding UTF-8 -Xlint -cp {folder} -d {folder} {source}",
    environment: &[],
};
const PYTHON: Tool = Tool {
    name: "python3",
    variable: "PYTHON",
    flags: None,
    package: "Python 3 (Debian: python3)",
    arguments: "{script}",
    // Python imports `sitecustomize.py` from there as it starts.
    environment: &[
        ("PYTHONPATH", "{support}"),
        ("PYTHONDONTWRITEBYTECODE", "1"),
        ("PDP_SCRIPT", "{script}"),
        ("PDP_SOURCE_FOLDER", "{home}"),
        ("PDP_CASE_FOLDER", "{case-folder}"),
    ],
};

/// A standard of C, with old habits allowed. Today's compilers make errors of those: gcc relents for
/// the first flag here, and clang for the others.
macro_rules! lenient {
    ($standard:literal) => {
        concat!(
            $standard,
            " -fpermissive -Wno-error=implicit-function-declaration -Wno-error=implicit-int \
            -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-type"
        )
    };
}

/// The other languages take from this one what they do not set.
const C: Language = Language {
    extensions: &["c"],
    comments: &[("//", "\n"), ("/*", "*/")],
    empty: "int main(void) { return 0; }\n",
    build: CC,
    run: None,
    // C23, which gcc 15 takes by default, has its own `bool`. C99 hides what POSIX adds to the
    // headers, so it comes after C17.
    tries: &[
        usual(""),
        noted("-std=gnu17", "C17 (-std=gnu17)"),
        noted("-std=c99", "-std=c99, which the contest uses"),
        noted("-std=gnu2x", "C23 (-std=gnu2x)"),
        noted(lenient!(""), "-fpermissive, or a compiler older than gcc 14 and clang 15"),
        noted(lenient!("-std=gnu17"), "C17 (-std=gnu17), and -fpermissive or an older compiler"),
        noted(lenient!("-std=c99"), "-std=c99, and -fpermissive or an older compiler"),
        noted(lenient!("-std=gnu2x"), "C23 (-std=gnu2x), and -fpermissive or an older compiler"),
        noted(lenient!("-std=gnu89"), "C89 (-std=gnu89)"),
    ],
    explaining_try: 0,
    rename: None,
    limits_its_heap: false,
};

pub const LANGUAGES: [Language; 6] = [
    Language {
        extensions: &["rs"],
        empty: "fn main() {}",
        build: Tool {
            name: "rustc",
            variable: "RUSTC",
            flags: None,
            package: "Rust",
            // The file's own name need not be a valid crate name.
            arguments: "{source} -o {program} -O --crate-name=main --cfg={define}",
            ..CC
        },
        tries: &[
            usual(""),
            noted("--edition 2021", "--edition 2021; a bare rustc would reject it"),
            noted("--edition 2018", "--edition 2018; a bare rustc would reject it"),
            noted("--edition 2024", "--edition 2024; a bare rustc would reject it"),
        ],
        explaining_try: 1,
        ..C
    },
    C,
    Language {
        extensions: &["cpp", "cc", "cxx"],
        build: Tool {
            name: "c++",
            variable: "CXX",
            flags: Some("CXXFLAGS"),
            package: "a C++ compiler (Debian: g++)",
            arguments: "{source} -o {program} -O2 -g1 -Wall -iquote{home} -D{define} \
                -idirafter{support} {flags}",
            ..CC
        },
        // A compiler's default may be as old as C++98, so it comes last.
        tries: &[
            usual("-std=gnu++17"),
            noted("-std=gnu++2a", "C++20 (-std=gnu++20)"),
            noted("-std=gnu++2b", "C++23 (-std=gnu++23)"),
            noted("-std=gnu++14", "C++14 (-std=gnu++14)"),
            noted("-std=gnu++11", "C++11 (-std=gnu++11)"),
            noted("-std=gnu++98", "C++98 (-std=gnu++98)"),
            usual(""),
        ],
        ..C
    },
    Language {
        extensions: &["pas", "pp", "lpr"],
        comments: &[("//", "\n"), ("(*", "*)"), ("{", "}")],
        empty: "begin end.",
        build: Tool {
            name: "fpc",
            variable: "FPC",
            flags: None,
            package: "Free Pascal (Debian: fp-compiler)",
            // No banner, and only errors and warnings, with whole paths.
            arguments: "-l- -v0ewb -O2 -XS -d{define} -Fi{home} -FE{folder} -o{program} {source}",
            // It searches these after its own units.
            environment: &[("LINUXUNITS", "{home}"), ("BSDUNITS", "{home}")],
        },
        tries: &[usual("")],
        // Beside the source, a neighbour would go before a standard unit.
        rename: Some(|text| Renamed { file: "the-attempt.pas".into(), main: String::new(), text }),
        ..C
    },
    Language {
        extensions: &["java"],
        empty: "class Main {}",
        build: JAVAC,
        run: Some(Tool {
            name: "java",
            variable: "JAVA",
            // A small young generation lets one array take most of the heap.
            arguments:
                "-Xmx{memory}k -Xss{stack}k -XX:+UseSerialGC -XX:NewRatio=8 \
                -XX:-UsePerfData -Duser.language=en -Duser.country=US -Dfile.encoding=UTF-8 \
                -Dstdout.encoding=UTF-8 -Dstderr.encoding=UTF-8 -D{define}=true -cp {folder} {main}",
            ..JAVAC
        }),
        // A neighbour would go before a standard class, so the source is tried alone first.
        tries: &[usual(""), noted("-sourcepath {packages}", "a class from another file")],
        explaining_try: 1,
        rename: Some(java::rename),
        limits_its_heap: true,
        ..C
    },
    Language {
        extensions: &["py"],
        comments: &[("#", "\n"), ("'''", "'''"), ("\"\"\"", "\"\"\"")],
        empty: "",
        build: Tool { arguments: "-B {support}/check.py {source}", environment: &[], ..PYTHON },
        run: Some(PYTHON),
        tries: &[usual("")],
        ..C
    },
];

/// The language that the extension of `source` stands for, in any letter case.
pub fn of(source: &Path) -> Option<&'static Language> {
    let extension = source.extension()?.to_str()?.to_lowercase();
    LANGUAGES.iter().find(|language| language.extensions.contains(&extension.as_str()))
}

/// The extensions, for a message.
pub fn choices() -> String {
    LANGUAGES.map(|language| format!(".{}", language.extensions[0])).join(" ")
}

/// If `text` opens with the first of a pair of `marks`, what the pair encloses and what follows.
/// Between two marks that are alike, as in a string, a backslash escapes the next letter.
pub fn enclosed<'a>(text: &'a str, marks: &[(&str, &str)]) -> Option<(&'a str, &'a str)> {
    let (opening, closing) = marks.iter().find(|(opening, _)| text.starts_with(opening))?;
    let mut letters = text[opening.len()..].chars();
    while !letters.as_str().is_empty() && !letters.as_str().starts_with(closing) {
        if letters.next() == Some('\\') && opening == closing {
            letters.next();
        }
    }
    let rest = letters.as_str();
    Some((&text[opening.len()..text.len() - rest.len()], rest.strip_prefix(closing).unwrap_or("")))
}
