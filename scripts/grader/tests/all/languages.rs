//! Attempts in each language, through the judge.

use crate::common::judging::{attempt, command, desk, judge, script};
use crate::common::{has, root, run};

#[test]
fn sources_are_compiled_or_are_ce() {
    attempt("a.c", "#include <stdio.h>\nint main() { return !puts(\"3\"); }", "").exits(0);
    attempt("a.c", "int main() { return absent; }", "")
        .exits(1)
        .prints("absent")
        .prints("kite: CE");
    attempt("λύση.1.rs", "fn main() { absent }", "")
        .exits(1)
        .prints("cannot find value")
        .prints("CE");
    let modern = r#"fn main() { println!("{}", u8::try_from(3).unwrap()) }"#;
    attempt("a.rs", modern, "").exits(0).prints("--edition 2021");
    // Before 2021 the complaint would be about try_from.
    attempt("a.rs", &modern.replace('3', "absent"), "").exits(1).omits("E0599").prints("E0425");
    let newest = "fn main() { let _: Option<&dyn Future<Output = ()>> = None; print!(\"3\") }";
    let version = run(std::process::Command::new("rustc").arg("-V")).out;
    if version.split('.').nth(1).unwrap().parse::<u32>().unwrap() >= 85 {
        attempt("a.rs", newest, "").exits(0).prints("--edition 2024");
    }

    // A stand-in for the C++ compiler, which the tests must do without.
    let folder = desk();
    folder.executable("compiler", r#"printf '#!/bin/sh\ncat "%s"' "$1" >"$3"; chmod +x "$3""#);
    for name in ["a.cpp", "a.cc"] {
        folder.write(name, "3");
        let mut command = command(&folder, &format!("kite --tests tests --solution {name}"));
        run(command.env("CXX", folder.0.join("compiler"))).exits(0);
        run(command.env("CXX", "no-such-compiler"))
            .exits(2)
            .complains("no-such-compiler: install a C++");
    }
}

#[test]
fn the_symbols_follow_the_io_mode() {
    let c = "#include <stdio.h>\nint main() { int n = 0;\n#ifdef CONTEST\nn += 1;\n#endif\n\
        #ifdef ONLINE_JUDGE\nn += 20;\n#endif\nfprintf(stderr, \"symbols %d\", n); return 1; }";
    let rust = r#"fn main() { panic!("symbols {}", cfg!(CONTEST) as u8 + 20 * cfg!(ONLINE_JUDGE) as u8) }"#;
    let java = r#"class A { static int on(String name) { return Boolean.getBoolean(name) ? 1 : 0; }
        public static void main(String[] a) {
            throw new Error("symbols " + (on("CONTEST") + 20 * on("ONLINE_JUDGE"))); } }"#;
    for (io, symbols) in
        [("auto", "symbols 21\n"), ("stdio", "symbols 20\n"), ("files", "symbols 1\n")]
    {
        attempt("a.c", c, &format!("--io {io}")).exits(1).prints(symbols);
        attempt("a.rs", rust, &format!("--io {io}")).exits(1).prints(symbols);
        if has("javac") {
            attempt("a.java", java, &format!("--io {io}")).exits(1).prints(symbols);
        }
    }
}

#[test]
fn compilers_take_arguments_and_flags_from_the_environment() {
    let folder = desk();
    folder.write("three.h", "#include <stdio.h>\n");
    // `new` shows that this is built as C, whatever its capital letter says.
    let source = "#include \"three.h\"\nint main() { int new = ONE + TWO; printf(\"%d\", new); }";
    folder.write("A.C", source);
    let mut c = command(&folder, "kite --tests tests --solution A.C");
    run(c.env("CC", "cc -DONE=1").env("CFLAGS", "-g '-DTWO=1 + 1'")).exits(0);
    if has("c++") {
        folder.write("a.Cpp", source.replace("new", "sum"));
        let mut cpp = command(&folder, "kite --tests tests --solution a.Cpp");
        run(cpp.env("CXX", "c++ -DONE=1").env("CXXFLAGS", "-DTWO=2")).exits(0);
    }
}

#[test]
fn a_wrapper_in_the_current_folder_gets_the_flags_before_libm_and_can_give_ce() {
    let folder = desk();
    folder.write("wrapper.sh", r#"echo "words: $*" >&2; exec cc "$@""#);
    folder.write("a.c", "int main() { return absent; }");
    let mut c = command(&folder, "kite --tests tests --solution a.c");
    let ran = run(c.env("CC", "sh wrapper.sh").env("CFLAGS", "-DOWN")).exits(1);
    ran.prints("kite: CE").prints("-DOWN -lm");
}

#[test]
fn a_source_is_a_source_even_if_it_is_executable() {
    let folder = desk();
    folder.executable("a.RS", "fn main() { println!(\"3\") }");
    judge(&folder, "kite --tests tests --solution a.RS").exits(0);
}

#[test]
fn warnings_are_shown_only_after_a_failure() {
    let source =
        |answer| format!("#include <stdio.h>\nint main() {{ int idle; puts(\"{answer}\"); }}");
    attempt("a.c", &source(3), "").exits(0).omits("idle");
    attempt("a.c", &source(4), "").exits(1).prints("warnings").prints("a.c:2").prints("idle");
}

#[test]
fn a_missing_tool_names_what_to_install() {
    let folder = desk();
    for (name, variable, package) in [
        ("a.pas", "FPC", "Free Pascal"),
        ("a.java", "JAVAC", "a Java"),
        ("a.py", "PYTHON", "Python 3"),
    ] {
        folder.write(name, "");
        let mut command = command(&folder, &format!("kite --tests tests --solution {name}"));
        run(command.env(variable, "absent")).exits(2).complains(&format!("install {package}"));
    }
}

#[test]
fn pascal() {
    if !has("fpc") {
        return;
    }
    let files = "{$ifdef CONTEST} assign(output, 'kite.out'); rewrite(output); {$endif}";
    let source = format!("program other; begin {files} writeln(3); close(output) end.");
    attempt("a.PAS", &source, "").exits(0).prints("answered in kite.out");
    attempt("a.pas", &source, "--io stdio").exits(0).prints("answered on standard output");
    for name in ["a.pp", "project1.lpr"] {
        attempt(name, &source, "").exits(0);
    }
    attempt("a.pas", "begin absent end.", "").exits(1).prints("absent").prints("kite: CE");
}

#[test]
fn java() {
    if !has("javac") {
        return;
    }
    let class = |opening: &str, body: &str| {
        let main =
            format!("public static void main(String[] a) {{ {body}; System.out.println(3); }}");
        format!("{opening} {{ static int deep(int n) {{ return n == 0 ? 0 : 1 + deep(n - 1); }} {main} }}")
    };
    // The process is larger than the limit, but its heap is not.
    let roomy = class("package a.b; public class Any", "deep(200000); int[] x = new int[12 << 20]");
    attempt("kite.java", &roomy, "").exits(0);
    let greedy = class("class Hidden", "int[] x = new int[20 << 20]");
    attempt("a.JAVA", &greedy, "").exits(1).prints("1 MLE");
    let in_a_thread =
        class("class A", "new Thread(() -> { int[] x = new int[20 << 20]; }).start()");
    attempt("a.java", &in_a_thread.replace("println(3)", "println(4)"), "")
        .exits(1)
        .prints("1 MLE");
    attempt("a.java", &class("class A", "deep(-1)"), "").exits(1).prints("1 RE");
    attempt("a.java", &class("class A", "absent()"), "")
        .exits(1)
        .prints("| a.java:1")
        .prints("kite: CE");
}

#[test]
fn python() {
    for python in ["python3", "pypy3"].into_iter().filter(|python| has(python)) {
        let folder = desk();
        let graded = |source: &str| {
            folder.write("a.py", source);
            run(command(&folder, "kite --tests tests --solution a.py").env("PYTHON", python))
        };
        graded("room = b'x' * (30 << 20)\nprint(open('kite.in').read()[0])").exits(0);
        graded("room = b'x' * (90 << 20)\nprint(3)").exits(1).prints("1 MLE");
        graded("print(3)\nprint(").exits(1).prints("SyntaxError").prints("kite: CE");
        graded("print(3)\nabsent")
            .exits(1)
            .prints("NameError")
            .omits("sitecustomize")
            .prints("1 RE");
        assert!(!folder.0.join("__pycache__").exists());
    }
}

/// Grades the first of `files` among the others, from their folder and from outside it.
fn among(files: &[(&str, &str)]) {
    let folder = desk();
    for (name, text) in files {
        folder.write(&format!("class:1/{name}"), text);
    }
    let name = files[0].0;
    judge(&folder, &format!("kite --tests tests --solution class:1/{name}")).exits(0);
    let mut inside = command(&folder, &format!("kite --tests ../tests --solution {name}"));
    run(inside.current_dir(folder.0.join("class:1"))).exits(0);
    assert_eq!(std::fs::read_dir(folder.0.join("class:1")).unwrap().count(), files.len());
}

#[test]
fn a_helper_beside_the_source_builds_and_a_neighbour_changes_nothing() {
    among(&[("a.rs", "mod b; fn main() { b::go() }"), ("b.rs", "pub fn go() { print!(\"3\") }")]);
    if has("fpc") {
        among(&[
            ("anna.pas", "uses math, helper; {$I one.inc} begin writeln(max(One, Three)) end."),
            ("math.pas", "begin writeln(0) end."),
            ("helper.pas", "unit helper; interface const Three = 3; implementation end."),
            ("one.inc", "const One = 1;"),
            ("fpc.cfg", "--nonsense"),
        ]);
        among(&[("math.pas", "uses math; begin writeln(max(1, 3)) end.")]);
    }
    if has("python3") {
        let anna = "import heapq, helper\nif __name__ == '__main__':\n    \
            print(heapq.nlargest(1, helper.ALL)[0], 'sys' * ('sys' in globals()))";
        let broken = "raise SystemExit(1)";
        among(&[("anna.py", anna), ("helper.py", "ALL = [3]"), ("heapq.py", broken)]);
        among(&[
            ("random.py", "import random\nprint(random.choice([3]))"),
            ("tokenize.py", broken),
        ]);
    }
    if has("javac") {
        let anna = "class Anna { public static void main(String[] a) { System.out.print(N); } }";
        among(&[("a.java", &anna.replace("(N)", "(Math.abs(3))")), ("Math.java", "class Math {}")]);
        let helper = "class Helper { static int n = 3; }";
        among(&[("a.java", &anna.replace("(N)", "(Helper.n)")), ("Helper.java", helper)]);
    }
}

#[test]
fn the_users_settings_for_a_runtime_change_no_verdict() {
    let folder = desk();
    let graded = |name: &str, source: &str, variable: &str, value: &str| {
        folder.write(name, source);
        run(command(&folder, &format!("kite --tests tests --solution {name}")).env(variable, value))
    };
    if has("javac") {
        let java = "class A { public static void main(String[] a) { \
            System.out.print(3 + new int[SIZE].clone()[0]); } }";
        graded("a.java", &java.replace("SIZE", "60 << 20"), "_JAVA_OPTIONS", "-Xmx1g")
            .prints("1 MLE");
        for variable in ["JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS"] {
            graded("a.java", &java.replace("SIZE", "1"), variable, "-Xms256m").exits(0);
        }
    }
    if has("python3") {
        graded("a.py", "assert False\nprint(3)", "PYTHONOPTIMIZE", "1").prints("1 RE");
        let own = folder.write("own/extra.py", "").with_file_name("");
        graded("a.py", "import extra", "PYTHONPATH", own.to_str().unwrap()).prints("1 RE");
    }
}

#[test]
fn the_users_locale_changes_no_verdict() {
    let folder = desk();
    folder.write("tests/a.out", "ΝΑΙ 2.00");
    let c = r#"#include <locale.h>
        #include <stdio.h>
        int main() { setlocale(LC_ALL, ""); printf("%ls %.2f", L"ΝΑΙ", 2.0); }"#;
    // From JDK 19 on, these properties govern the output.
    let java = r#"public class Άθροισμα { public static void main(String[] a) {
        for (String stream : new String[] {"stdout", "stderr"})
            if (!System.getProperty(stream + ".encoding").equals("UTF-8")) return;
        System.out.print("ΝΑΙ 2.00"); } }"#;
    folder.write("a.c", c);
    folder.write("Άθροισμα.java", java);
    for source in ["a.c"].into_iter().chain(has("javac").then_some("Άθροισμα.java")) {
        for setting in [None, Some(("LC_ALL", "POSIX")), Some(("LANG", "el_GR.UTF-8"))] {
            let mut graded = command(&folder, &format!("kite --tests tests --solution {source}"));
            graded.env_remove("LC_ALL").env_remove("LC_CTYPE").env_remove("LANG");
            run(graded.envs(setting)).exits(0);
        }
    }
    // This one chooses the language of a tool's messages, whatever the locale.
    folder.executable("plain", r#"[ -z "$LANGUAGE" ] && echo ΝΑΙ 2.00"#);
    run(command(&folder, "kite --tests tests --solution plain").env("LANGUAGE", "el")).exits(0);
}

#[test]
fn python_that_is_not_utf_8_must_say_so() {
    let folder = desk();
    for python in ["python3", "pypy3"].into_iter().filter(|python| has(python)) {
        let graded = |opening: &str| {
            folder.write("a.py", [opening.as_bytes(), b"print(3) # \xe1\xe2\n"].concat());
            run(command(&folder, "kite --tests tests --solution a.py").env("PYTHON", python))
        };
        graded("").exits(1).prints("as UTF-8").prints("kite: CE");
        graded("\n\n\n").exits(1).prints("as UTF-8").prints("kite: CE");
        graded("# coding: cp1253\n").exits(0);
    }
}

#[test]
fn a_dialect_is_found_unless_the_user_names_one() {
    let folder = desk();
    let graded = |name: &str| command(&folder, &format!("kite --tests tests --solution {name}"));
    let contest = "#include <stdio.h>\n#include <string.h>\nint index = 3;\n\
        int main() { printf(\"%d\", index); }";
    folder.write("contest.c", contest);
    run(&mut graded("contest.c")).exits(0).prints("-std=c99");
    run(graded("contest.c").env("CC", "cc -std=gnu11")).exits(1).prints("kite: CE");
    folder.write("new.c", "int main(void) { char *restrict text = 0; return !text; }");
    run(graded("new.c").env("CFLAGS", "-ansi")).exits(1).prints("kite: CE");
    folder
        .write("gnu.c", contest.replace("int index = 3", "typeof(1) n = 3").replace("index", "n"));
    run(&mut graded("gnu.c")).exits(0).omits("note");
    if has("c++") {
        // As on a Mac: an old default, and no bits/stdc++.h but the judge's own.
        let own = root().join("scripts/grader/support");
        folder.executable("old", &format!("exec c++ -std=c++98 -I'{}' \"$@\"", own.display()));
        let source = "#include <bits/stdc++.h>\nint main() { std::cout << std::gcd(6, 9); }";
        folder.write("a.cpp", source);
        run(graded("a.cpp").env("CXX", "./old")).exits(0);
        run(graded("a.cpp").env("CXXFLAGS", "-std=c++14")).exits(1).prints("kite: CE");
        // A library with no such header at all.
        folder.write("lib/algorithm", "#error the stand-in was found");
        run(graded("a.cpp").env("CXXFLAGS", "-nostdinc -Ilib")).prints("the stand-in was found");
    }
}

#[test]
fn a_tool_that_is_only_a_stub_is_missing() {
    let folder = desk();
    folder.executable("stub", "echo Unable to locate a Java Runtime. >&2; exit 1");
    folder.executable("willing", "true");
    folder.write("a.java", "");
    for javac in ["./stub", "./willing"] {
        let mut command = command(&folder, "kite --tests tests --solution a.java");
        let ran = run(command.env("JAVAC", javac).env("JAVA", "./stub")).exits(2).omits("CE");
        ran.complains("install a Java").complains("Unable to locate");
    }
}

#[test]
fn cpp_is_built_in_the_standard_that_it_needs() {
    if !has("c++") {
        return;
    }
    let source = |globals: &str, body: &str| {
        let headers = "#include <algorithm>\n#include <cstdio>\n#include <vector>\n";
        format!("{headers}using namespace std;\n{globals}\nint main() {{ {body}; puts(\"3\"); }}")
    };
    attempt("a.cpp", &source("", "auto [a, b] = pair(1, 2)"), "").exits(0).omits("note");
    let ranges = source("", "vector<int> all(2); std::ranges::sort(all)");
    attempt("a.cpp", &ranges, "").exits(0).prints("needs C++20");
    let newest = source("#if __cplusplus <= 202002\n#error too old\n#endif", "");
    attempt("a.cpp", &newest, "").exits(0).prints("needs C++23");
    attempt("a.cpp", &source("int data[9];", "data[0] = 1"), "").exits(0).prints("needs C++14");
    attempt("a.cpp", &source("int constexpr;", ""), "").exits(0).prints("needs C++98");
    if cfg!(target_os = "linux") {
        attempt("a.cpp", &source("char line[99];", "gets(line)"), "").exits(0).prints("C++11");
    }
    let which = "#if __cplusplus == 201703\n#error in 17\n#else\n#error in another\n#endif";
    attempt("a.cpp", which, "").exits(1).prints("in 17").omits("in another").prints("kite: CE");

    let folder = desk();
    folder.write("a.cpp", ranges);
    let mut own = command(&folder, "kite --tests tests --solution a.cpp");
    run(own.env("CXXFLAGS", "-std=c++17")).exits(1).prints("kite: CE");
}

#[test]
fn java_in_a_package_finds_its_helpers() {
    if !has("javac") {
        return;
    }
    let folder = desk();
    let main = "public class Main { public static void main(String[] a) { System.out.print(N); } }";
    for (place, package, sum) in [
        ("src/kite", "kite", "FastReader.one + 2"),
        ("handed-in", "gr.kite", "FastReader.one + 2"),
        ("src/gr/kite", "gr.kite", "FastReader.one + util.More.two"),
    ] {
        let helper = format!("package {package}; class FastReader {{ static int one = 1; }}");
        folder.write(&format!("{place}/FastReader.java"), helper);
        folder.write(
            "src/util/More.java",
            "package util; public class More { public static int two = 2; }",
        );
        folder.write(
            &format!("{place}/Main.java"),
            format!("package {package}; {}", main.replace('N', sum)),
        );
        judge(&folder, &format!("kite --tests tests --solution {place}/Main.java")).exits(0);
    }
    for package in [";", ".kite;", "/kite;"] {
        attempt("Main.java", &format!("package {package} {main}"), "").exits(1).prints("kite: CE");
    }
}

#[test]
fn rustc_may_carry_arguments() {
    let folder = desk();
    folder.write("a.rs", r#"fn main() { println!("{}", u8::try_from(3).unwrap()) }"#);
    let mut rust = script(&folder, "kite --tests tests --solution a.rs");
    run(rust.env("RUSTC", "rustc --edition 2021")).exits(0).omits("note");
    run(rust.env("RUSTC", "rustc --edition 2018")).exits(1).prints("kite: CE");
}

#[test]
fn a_source_that_cannot_be_read_or_a_compiler_that_cannot_link_is_no_ce() {
    let folder = desk();
    folder.write("class/anna/a.c", "int main() { return 0; }");
    std::os::unix::fs::symlink("gone", folder.0.join("class/anna/b.c")).unwrap();
    let mut class = command(&folder, "kite --tests tests --solution class");
    let ran = run(class.env("CFLAGS", "-labsent")).exits(2).omits("CE");
    let ran = ran.complains("a.c was not graded: cc fails whatever the source").complains("absent");
    ran.prints("not graded: cannot read class/anna/b.c");
}

#[test]
fn a_compiler_runs_in_the_current_folder_only_for_an_argument_like_a_path() {
    let folder = desk();
    folder.executable("where", r#"[ ! -e a.c ] || echo ran here >&2; exec cc "$@""#);
    folder.write("a.c", "int main() { return absent; }");
    // Files that only happen to end a flag.
    ["2", "l", "lib/a.h", "a.h"].iter().for_each(|name| drop(folder.write(name, "")));
    for (flags, is_here) in
        [("-O2 -Wall", false), ("-Ilib", true), ("-include a.h", true), ("--include=a.h", true)]
    {
        let mut c = command(&folder, "kite --tests tests --solution a.c");
        let ran = run(c.env("CC", "./where").env("CFLAGS", flags)).exits(1);
        assert_eq!(ran.out.contains("ran here"), is_here, "{flags}");
    }
}

#[test]
fn a_complaint_about_a_helper_names_its_own_folder() {
    if has("javac") {
        let folder = desk();
        folder.write("anna/a.java", "class A { int n = Helper.n; }");
        folder.write("anna/Helper.java", "class Helper { static int n = absent; }");
        let ran = judge(&folder, "kite --tests tests --solution anna/a.java").exits(1);
        ran.prints("| anna/Helper.java:1");
    }
}

#[test]
fn python_runs_from_a_copy_in_the_cases_folder() {
    if !has("python3") {
        return;
    }
    let folder = desk();
    let source = "import pathlib, helper\nhere = pathlib.Path(__file__).resolve().parent\n\
        (here / 'kite.out').write_text(helper.first((here / 'kite.in').read_text()))\n";
    folder.write("anna/kite.py", source);
    folder.write("anna/helper.py", "def first(text): return text.split()[0]");
    folder.write("anna/kite.in", "9");
    folder.write("anna/kite.out", "her own");
    judge(&folder, "kite --tests tests --solution anna/kite.py").exits(0).prints("in kite.out");
    folder.write("anna/main.py", "import kite");
    judge(&folder, "kite --tests tests --solution anna/main.py").exits(0).prints("in kite.out");
    assert_eq!(folder.read("anna/kite.out"), "her own");
    folder.write("anna/Mine.PY", "\n1 / 0");
    let ran = judge(&folder, "kite --tests tests --solution anna/Mine.PY").exits(1);
    ran.prints("Mine.PY\", line 2").prints("1 / 0").omits("it wrote");
}

#[test]
fn rust_can_name_the_line_of_an_overflow() {
    let folder = desk();
    let source =
        "fn main() {\nlet n = std::env::args().count() as u8;\nprint!(\"{}\", n + 255 + 3) }";
    folder.write("mine.rs", source);
    let mut graded = command(&folder, "kite --tests tests --solution mine.rs");
    run(&mut graded).exits(0);
    run(graded.env("RUSTC", "rustc -C overflow-checks=on")).exits(1).prints("mine.rs:3");
}

#[test]
fn javas_class_is_found_whatever_surrounds_it() {
    let main = "public static void main(String[] a) {}";
    for (source, file, class) in [
        ("public final class Kite { MAIN }", "Kite.java", "Kite"),
        ("class In { public class Deep {} } class kite { MAIN }", "Main.java", "kite"),
        ("public class Lib {} class Go { MAIN }", "Lib.java", "Go"),
        ("class Try { MAIN } public class Real { MAIN }", "Real.java", "Real"),
        ("package a.b; public class Out { static class In { MAIN } }", "Out.java", "a.b.Out$In"),
        ("public @SuppressWarnings({\"a\"}) final class Noted { MAIN }", "Noted.java", "Noted"),
        ("public class A { static void main(int a) {} } class B { MAIN }", "A.java", "B"),
        ("class A { static void main(String a) {} } class B { MAIN }", "Main.java", "B"),
        ("class A { static int n; void main(String[] a) {} } class B { MAIN }", "Main.java", "B"),
        (
            "class A { void main() {} } class B { static void main(String... a) {} }",
            "Main.java",
            "B",
        ),
        ("package /a/..b; class Odd { MAIN }", "Main.java", "a.b.Odd"),
        ("class Instance { void main() {} }", "Main.java", "Instance"),
        ("// A comment.\rpublic class Old {\rMAIN }", "Old.java", "Old"),
        ("// public class A {\n/* class B { */ class C { char c = '}'; MAIN }", "Main.java", "C"),
        (
            r#"class D { String s = "\" class E {"; Object o = D.class; { } MAIN }"#,
            "Main.java",
            "D",
        ),
    ] {
        let copy = grader::build::java::rename(source.replace("MAIN", main).into());
        assert_eq!((&*copy.file, &*copy.main), (file, class), "{source}");
    }
}
