//! The languages. To add one, add a row to `LANGUAGES`; no other file knows any.

use super::java;
use std::path::Path;

/// How to build and run a source.
///
/// In the arguments, `$NAME` stands for the words of that environment variable, and a word with
/// `{define}` is repeated for each symbol that is defined. `{source}` is the file to build, `{home}`
/// is the folder that it came from, and `{program}` is what to make, in the empty `{folder}`.
/// `{main}` comes from `names`. `{memory}` and `{stack}` are limits, in kilobytes.
pub struct Language {
    pub extensions: &'static [&'static str],
    pub build: Call,
    /// `None` if `{program}` runs by itself.
    pub run: Option<Call>,
    /// More arguments to try if the build fails, and what to say if they help.
    pub second_try: Option<(&'static [&'static str], &'static str)>,
    /// For a language whose source decides these.
    pub names: Option<fn(&str) -> Names>,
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

/// What the source's file must be called, and `{main}`.
pub type Names = (String, String);

pub struct Call {
    /// The environment variable that may name another tool, with arguments.
    pub variable: &'static str,
    pub tool: &'static str,
    /// What to install to get it.
    pub package: &'static str,
    pub arguments: &'static [&'static str],
}

const JDK: &str = "a Java Development Kit (Debian: default-jdk-headless)";
const PYTHON: Call = Call {
    variable: "PYTHON",
    tool: "python3",
    package: "Python 3 (Debian: python3)",
    arguments: &["-B", "{source}"],
};
/// Reports a syntax error, and runs and writes nothing.
const CHECK_PYTHON: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub const LANGUAGES: [Language; 6] = [
    Language {
        extensions: &["rs"],
        build: Call {
            variable: "RUSTC",
            tool: "rustc",
            package: "Rust",
            // The file's own name need not be a valid crate name.
            arguments: &[
                "{source}",
                "-o",
                "{program}",
                "-O",
                "--crate-name=main",
                "--cfg={define}",
            ],
        },
        run: None,
        second_try: Some((
            &["--edition", "2021"],
            "this needs --edition 2021; a judge that runs a bare rustc would reject it",
        )),
        names: None,
        memory: Memory::Process,
        out_of_memory: &["memory allocation of"],
    },
    Language {
        extensions: &["c"],
        build: Call {
            variable: "CC",
            tool: "cc",
            package: "a C compiler (Debian: gcc)",
            arguments: &[
                "{source}",
                "-o",
                "{program}",
                "-O2",
                "-Wall",
                "-iquote{home}",
                "-D{define}",
                "$CFLAGS",
                "-lm",
            ],
        },
        run: None,
        second_try: None,
        names: None,
        memory: Memory::Process,
        out_of_memory: &[],
    },
    Language {
        extensions: &["cpp", "cc", "cxx"],
        build: Call {
            variable: "CXX",
            tool: "c++",
            package: "a C++ compiler (Debian: g++)",
            arguments: &[
                "{source}",
                "-o",
                "{program}",
                "-O2",
                "-Wall",
                "-iquote{home}",
                "-D{define}",
                "$CXXFLAGS",
            ],
        },
        run: None,
        second_try: None,
        names: None,
        memory: Memory::Process,
        out_of_memory: &["std::bad_alloc"],
    },
    Language {
        extensions: &["pas"],
        build: Call {
            variable: "FPC",
            tool: "fpc",
            package: "Free Pascal (Debian: fp-compiler)",
            // No banner, and only errors and warnings.
            arguments: &[
                "-l-",
                "-v0ew",
                "-O2",
                "-XS",
                "-d{define}",
                "-FE{folder}",
                "-o{program}",
                "{source}",
            ],
        },
        run: None,
        second_try: None,
        names: None,
        memory: Memory::Process,
        out_of_memory: &["Runtime error 203", "EOutOfMemory"],
    },
    Language {
        extensions: &["java"],
        build: Call {
            variable: "JAVAC",
            tool: "javac",
            package: JDK,
            arguments: &["-encoding", "UTF-8", "-Xlint", "-d", "{folder}", "{source}"],
        },
        run: Some(Call {
            variable: "JAVA",
            tool: "java",
            package: JDK,
            // A small young generation lets one array take most of the heap.
            arguments: &[
                "-Xmx{memory}k",
                "-Xss{stack}k",
                "-XX:+UseSerialGC",
                "-XX:NewRatio=8",
                "-XX:-UsePerfData",
                "-D{define}=true",
                "-cp",
                "{folder}",
                "{main}",
            ],
        }),
        second_try: None,
        names: Some(java::names),
        memory: Memory::Heap,
        out_of_memory: &["java.lang.OutOfMemoryError"],
    },
    Language {
        extensions: &["py"],
        build: Call { arguments: &["-c", CHECK_PYTHON, "{source}"], ..PYTHON },
        run: Some(PYTHON),
        second_try: None,
        names: None,
        memory: Memory::Script,
        out_of_memory: &["MemoryError"],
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
