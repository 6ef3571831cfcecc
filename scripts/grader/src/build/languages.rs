//! The languages. To add one, add a row to `LANGUAGES`; no other file knows any.

use super::java;
use super::tools::Tool;
use std::path::Path;

/// How to build and run a source.
///
/// In the arguments, `{source}` is the file to build, `{home}` is the folder that it came from, and
/// `{program}` is what to make, in the empty `{folder}`. `{support}` is `scripts/grader/support`,
/// and `{main}` comes from `rename`. `{memory}` and `{stack}` are limits, in kilobytes.
pub struct Language {
    pub extensions: &'static [&'static str],
    pub build: Tool,
    /// `None` if `{program}` runs by itself.
    pub run: Option<Tool>,
    /// More arguments for the compiler, tried in turn, each with what to say if it builds.
    pub tries: &'static [(&'static str, Option<&'static str>)],
    /// The try whose complaints are shown if none builds.
    pub explaining_try: usize,
    /// For a language whose compiler must get a copy of the source.
    pub rename: Option<fn(Vec<u8>) -> Renamed>,
    /// Variables that tell the compiler of `{home}`, to be searched after its own library.
    pub helper_paths: &'static [&'static str],
    pub memory: Memory,
    /// What a program says when it is refused memory.
    pub out_of_memory: &'static [&'static str],
}

/// What the memory limit applies to.
pub enum Memory {
    Process,
    /// The runtime enforces `{memory}` itself.
    Heap,
    /// The process, but for the bulk of a large interpreter.
    Script,
}

/// A copy of a source.
pub struct Renamed {
    pub file: String,
    pub main: String,
    pub text: Vec<u8>,
}

impl Renamed {
    /// Under a name that no module can have.
    pub fn plainly(text: Vec<u8>, extension: &str) -> Renamed {
        Renamed { file: format!("the-attempt.{extension}"), main: String::new(), text }
    }
}

const CC: Tool = Tool {
    name: "cc",
    variable: "CC",
    flags: Some("CFLAGS"),
    package: "a C compiler (Debian: gcc)",
    version: "--version",
    // With -g1, a sanitizer can name the line of a crash.
    arguments: "{source} -o {program} -O2 -g1 -Wall -iquote{home} -D{define} {flags} -lm",
};
const JAVAC: Tool = Tool {
    name: "javac",
    variable: "JAVAC",
    flags: None,
    package: "a Java Development Kit (Debian: default-jdk-headless)",
    version: "-version",
    arguments: "-encoding UTF-8 -Xlint -cp {folder} -d {folder} {source}",
};
const PYTHON: Tool = Tool {
    name: "python3",
    variable: "PYTHON",
    flags: None,
    package: "Python 3 (Debian: python3)",
    version: "--version",
    arguments: "-B -E {support}/launch.py {source} {home}",
};

/// The other languages take from this one what they do not set.
const C: Language = Language {
    extensions: &["c"],
    build: CC,
    run: None,
    tries: &[("", None), ("-std=c99", Some("this needs -std=c99, which the contest uses"))],
    explaining_try: 0,
    rename: None,
    helper_paths: &[],
    memory: Memory::Process,
    out_of_memory: &[],
};

pub const LANGUAGES: [Language; 6] = [
    Language {
        extensions: &["rs"],
        build: Tool {
            name: "rustc",
            variable: "RUSTC",
            flags: None,
            package: "Rust",
            version: "--version",
            // The file's own name need not be a valid crate name.
            arguments: "{source} -o {program} -O --crate-name=main --cfg={define}",
        },
        tries: &[
            ("", None),
            ("--edition 2021", Some("this needs --edition 2021; a bare rustc would reject it")),
            ("--edition 2024", Some("this needs --edition 2024; a bare rustc would reject it")),
        ],
        explaining_try: 1,
        out_of_memory: &["memory allocation of"],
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
        // A compiler's default may be as old as C++98.
        tries: &[("-std=gnu++17", None), ("", None)],
        out_of_memory: &["std::bad_alloc"],
        ..C
    },
    Language {
        extensions: &["pas"],
        build: Tool {
            name: "fpc",
            variable: "FPC",
            flags: None,
            package: "Free Pascal (Debian: fp-compiler)",
            version: "-iV",
            // No banner, and only errors and warnings, with whole paths.
            arguments: "-l- -v0ewb -O2 -XS -d{define} -Fi{home} -FE{folder} -o{program} {source}",
        },
        tries: &[("", None)],
        // Beside the source, a neighbour would go before a standard unit.
        rename: Some(|text| Renamed::plainly(text, "pas")),
        helper_paths: &["LINUXUNITS", "BSDUNITS"],
        out_of_memory: &["Runtime error 203", "EOutOfMemory"],
        ..C
    },
    Language {
        extensions: &["java"],
        build: JAVAC,
        run: Some(Tool {
            name: "java",
            variable: "JAVA",
            // A small young generation lets one array take most of the heap.
            arguments: "-Xmx{memory}k -Xss{stack}k -XX:+UseSerialGC -XX:NewRatio=8 \
                -XX:-UsePerfData -Duser.language=en -Duser.country=US -Dfile.encoding=UTF-8 \
                -D{define}=true -cp {folder} {main}",
            ..JAVAC
        }),
        // A neighbour would go before a standard class, so the source is tried alone first.
        tries: &[("", None), ("-sourcepath {home}", Some("this needs a class from another file"))],
        explaining_try: 1,
        rename: Some(java::rename),
        memory: Memory::Heap,
        out_of_memory: &["java.lang.OutOfMemoryError"],
        ..C
    },
    Language {
        extensions: &["py"],
        build: Tool { arguments: "-B -E {support}/check.py {source}", ..PYTHON },
        run: Some(PYTHON),
        tries: &[("", None)],
        memory: Memory::Script,
        out_of_memory: &["MemoryError"],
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

/// An executable may come from any language, so all are asked.
pub fn says_out_of_memory(stderr: &[u8]) -> bool {
    let stderr = String::from_utf8_lossy(stderr);
    LANGUAGES.iter().flat_map(|language| language.out_of_memory).any(|words| stderr.contains(words))
}

/// The environment variables that choose the tools for `source`, and their flags.
pub fn variables(source: &Path) -> Vec<&'static str> {
    let mut variables = Vec::new();
    if let Some(Language { build, run, .. }) = of(source) {
        variables.push(build.variable);
        variables.extend(build.flags.into_iter().chain(run.as_ref().map(|tool| tool.variable)));
    }
    variables.dedup();
    variables
}
