//! Compilers that are newer or older than the machine's, played by wrappers around its own.

use crate::common::judging::{attempt, command, desk};
use crate::common::{has, root, run, Folder, Ran};
use std::process::Command;

/// Grades `source`, saved as `name`, with the bash commands `wrapper` as its compiler.
fn graded(wrapper: &str, name: &str, source: &str, flags: &str) -> (Ran, Folder) {
    let folder = desk();
    folder.executable("wrapper", &wrapper.replace("LOG", &format!("'{}/log'", folder.0.display())));
    folder.write(name, source);
    let mut judge = command(&folder, &format!("kite --tests tests --solution {name}"));
    judge.envs(["CC", "CXX", "RUSTC"].map(|tool| (tool, "./wrapper"))).env("CFLAGS", flags);
    (run(&mut judge), folder)
}

fn c(wrapper: &str, source: &str, flags: &str) -> Ran {
    let headers = "#include <math.h>\n#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>";
    graded(wrapper, "a.c", &format!("{headers}\n{source}"), flags).0
}

/// Each needs the C99 loop at its end too, so C89 is no way out.
const OLD_HABITS: [&str; 5] = [
    "main() {",
    "int main() { toupper(1);",
    "int cmp(const int *a, const int *b) { return *a - *b; } int main() { int a[1] = {0}; \
        qsort(a, 1, sizeof(int), cmp);",
    "int main() { char *text = 5;",
    "int main() { long number = stdin;",
];

#[test]
fn old_habits_build_under_a_compiler_that_refuses_them_unless_asked() {
    let errors = "-Werror=implicit-int -Werror=implicit-function-declaration \
        -Werror=int-conversion -Werror=incompatible-pointer-types";
    let gcc_14 = format!(
        r#"for word; do shift; [[ $word = -Wno-error=* ]] || set -- "$@" "$word"; done
        case $* in *-fpermissive*) exec cc -w "$@" ;; *) exec cc {errors} "$@" ;; esac"#
    );
    let clang_16 = format!(r#"exec cc {errors} "$@""#);
    for habit in OLD_HABITS {
        let source = format!("{habit} for (int i = 3; i < 4; i++) printf(\"%d\", i); }}");
        c(&clang_16, &source, "").exits(0).prints("needs -fpermissive");
    }
    if cfg!(target_os = "linux") {
        for flags in ["", "-std=c11"] {
            let source = "main() { for (int i = 3; i < 4; i++) printf(\"%d\", i); }";
            c(&gcc_14, source, flags).exits(0).prints("needs -fpermissive");
        }
    }
}

#[test]
fn what_the_user_makes_an_error_is_one_and_other_old_habits_still_build() {
    let no_return = r#"int unused(void) { } int main() { puts("3"); }"#;
    let undeclared = r#"int main() { toupper(1); puts("3"); }"#;
    for (source, flags) in [
        (no_return, "-Werror=return-type"),
        (no_return, "-Werror"),
        (no_return, "-Werror=all"),
        (undeclared, "-Werror=implicit-function-declaration"),
        (undeclared, "-Werror-implicit-function-declaration"),
        (undeclared, "-Werror=implicit"),
        (undeclared, "-std=c99 -pedantic-errors"),
    ] {
        c(r#"exec cc "$@""#, source, flags).exits(1).prints("kite: CE");
    }
    let folder = desk();
    folder.write("a.c", format!("#include <stdio.h>\n{no_return}"));
    let mut judge = command(&folder, "kite --tests tests --solution a.c");
    run(judge.env("CC", "cc -Werror=return-type")).exits(1).prints("kite: CE");

    let clang_16 = r#"exec cc -Werror=implicit-function-declaration "$@""#;
    c(clang_16, undeclared, "-Werror=return-type").exits(0).prints("needs -fpermissive");
}

#[test]
fn c_builds_whether_or_not_c23_is_the_default() {
    let c23 = r#"exec cc -Dbool=_Bool "$@""#;
    let by_default =
        format!(r#"case $* in *gnu17* | *c99* | *gnu89*) exec cc "$@" ;; *) {c23} ;; esac"#);
    let own_bool = r#"typedef int bool; int main() { printf("%s", strdup(M_PI > 3 ? "3" : "")); }"#;
    c(&by_default, own_bool, "").exits(0).prints("needs C17 (-std=gnu17)\n");

    let on_request =
        format!(r#"case $* in *-std=gnu2x*) {c23} ;; *) exec cc -std=gnu17 "$@" ;; esac"#);
    let no_header = r#"int main() { bool is = 1; printf("%d", is + 2); }"#;
    c(&on_request, no_header, "").exits(0).prints("needs C23 (-std=gnu2x)\n");
}

/// Our `bits/stdc++.h`, with its stand-ins switched on whatever the library.
fn stand_in_header() -> String {
    let header = std::fs::read_to_string(root().join("scripts/grader/support/bits/stdc++.h"));
    header.unwrap().replace("_LIBCPP_VERSION", "__cplusplus")
}

/// With other names for the stand-ins, so that the machine's own library cannot supply them.
fn renamed(source: &str) -> String {
    source.replace("__gcd", "own_gcd").replace("__lg", "own_lg")
}

#[test]
fn the_stand_in_header_has_what_only_gccs_library_defines() {
    if !has("c++") {
        return;
    }
    let header = stand_in_header();
    let body = r#"using namespace std;
        int main() { long long wide = 1LL << 40; unsigned six = 6;
            cout << (__gcd(6, 9) + std::__gcd(wide, 0LL) / wide + __gcd(six, six) + __lg(wide)
                + __lg(1) + std::__lg(six) + __lg(255) - 56); }"#;
    let source = renamed(&format!("{header}{body}"));
    attempt("a.cpp", &source, "").exits(0).omits("note");
}

/// Whether `source` builds, and if so whether it exits with 0.
fn outcome_in_cpp(source: &str) -> Option<bool> {
    let folder = Folder::new();
    let headers = "#include <algorithm>\n#include <numeric>\n#include <type_traits>";
    folder.write("a.cpp", format!("{headers}\n{source}"));
    let built = run(Command::new("c++").args(["-std=gnu++17", "a.cpp"]).current_dir(&folder.0));
    (built.code == Some(0)).then(|| run(&mut Command::new(folder.0.join("a.out"))).code == Some(0))
}

#[test]
fn the_stand_ins_take_and_refuse_what_gccs_own_do() {
    if !has("c++") {
        return;
    }
    let header = stand_in_header();
    let stand_ins = &header[header.find("// Contestants use").unwrap()..];
    let has_gcc = |version: u32| {
        outcome_in_cpp(&format!("int main() {{ return _GLIBCXX_RELEASE < {version}; }}"))
    };
    let (any_gcc, gcc_13) = (has_gcc(7) == Some(true), has_gcc(13) == Some(true));
    let own_mixed = "template <class A, class B> auto __gcd(A a, B b) { return a + b; }";
    let own_alike = "template <class T> T __gcd(T a, T b) { return a + b; }";
    for (own, claim, builds, is_so_here) in [
        ("", "__gcd(6LL, 9) == 3", false, any_gcc),
        (own_mixed, "__gcd(6LL, 9) == 15 && __gcd(6, 9) == 3", true, any_gcc),
        (own_alike, "__gcd(6, 9) == 15", false, any_gcc),
        ("int __gcd(int a, int b) { return a + b; }", "__gcd(6, 9) == 15", true, any_gcc),
        ("int a[] = {12, 18};", "accumulate(a, a + 2, 0, __gcd<int>) == 6", true, any_gcc),
        ("", "__gcd(4, -6) == -2 && __gcd<long>(6L, 9) == 3", true, any_gcc),
        ("", "__lg(-1) == 31 && __lg(short(9)) == 3 && __lg(~0ULL) == 63", true, any_gcc),
        ("", "__lg(8.0) == 3", false, any_gcc),
        ("__int128 one = 1;", "__lg(one << 100) == 100 && __lg(one << 64) == 64", true, gcc_13),
        ("int __lg(int) { return 7; }", "__lg(8) == 7 && __lg(0L) == -1", true, gcc_13),
    ] {
        let source = format!("using namespace std; {own} int main() {{ return !({claim}); }}");
        let ours = renamed(&format!("{stand_ins}{source}"));
        let expected = builds.then_some(true);
        assert_eq!(outcome_in_cpp(&ours), expected, "ours: {source}");
        if is_so_here {
            assert_eq!(outcome_in_cpp(&source), expected, "GCC's: {source}");
        }
    }
}

#[test]
fn rust_of_2018_builds_and_an_old_rustc_complains_of_the_source() {
    // Later editions take one argument of panic! for a format, and earlier ones lack `async`.
    let only_2018 = r#"async fn idle() {} fn main() { print!("3"); if false { panic!(4) } }"#;
    attempt("a.rs", only_2018, "").exits(0).prints("needs --edition 2018");

    let old =
        r#"case $* in *"edition 202"*) echo no such edition; exit 1 ;; esac; exec rustc "$@""#;
    graded(old, "a.rs", only_2018, "").0.exits(0).prints("needs --edition 2018");
    let (ran, _) = graded(old, "a.rs", &only_2018.replace("false", "absent"), "");
    ran.exits(1).prints("E0425").omits("no such edition").omits("E0670").prints("kite: CE");
}

#[test]
fn a_compiler_that_is_stopped_gets_no_further_try() {
    let endless = r#"case $1 in *empty.c) exec cc "$@" ;; esac; echo try >>LOG
        case $* in *gnu17*) kill -KILL $$ ;; esac; exit 1"#;
    let (ran, folder) = graded(endless, "a.c", "", "");
    ran.exits(1).prints("cc was stopped; it may take 120s and 4096 MB").prints("kite: CE");
    assert_eq!(folder.read("log"), "try\ntry\n");
}

#[test]
#[cfg(target_os = "linux")]
fn a_terminal_shows_the_first_error_before_the_next_try() {
    if !has("script") {
        return;
    }
    let folder = desk();
    folder.write("a.c", "int main() { return absent; }");
    // Each try notes what the terminal has shown by then.
    folder.executable(
        "spy",
        r#"sleep 0.1; grep -c 'note: ' "$DESK/shown" >>"$DESK/seen"; exec cc "$@""#,
    );
    let arguments = "kite --tests tests --solution a.c";
    let mut terminal = Command::new("script");
    terminal.args(["-qfec", &format!(r#""$GRADER" judge {arguments}"#), "shown"]);
    terminal.env("GRADER", env!("CARGO_BIN_EXE_grader")).env("PDP_ROOT", root());
    let ran =
        run(terminal.env("CC", "./spy").env("DESK", &folder.0).current_dir(&folder.0)).exits(1);
    let first = ran.out.lines().next().unwrap();
    assert!(
        first.contains("absent") && first.ends_with("trying other ways to build it"),
        "{first}"
    );
    assert!(folder.read("seen").starts_with("0\n") && folder.read("seen").ends_with("1\n1\n"));
    run(&mut command(&folder, arguments)).exits(1).omits("trying");
}
