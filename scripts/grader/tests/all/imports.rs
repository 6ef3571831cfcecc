//! What a Python attempt can import, and what stays out of its reach.

use crate::common::judging::{command, desk};
use crate::common::{has, run, Folder, Ran};
use std::process::Command;

/// It answers beside its own `__file__`, or else one folder up, wherever it finds the input.
const TOOLS: &str = "import os\ndef total():\n    own = os.path.dirname(__file__)\n    \
    for place in (own, own + '/..'):\n        if os.path.exists(place + '/kite.in'):\n            \
    open(place + '/kite.out', 'w').write('3')\n    return 3\n";
const OPENING: &str = "import importlib.util, os, pathlib, sys\nown = os.path.dirname(__file__)\n";

/// Grades `source` with each Python, among Anna's files, which must come out of it unchanged.
fn graded(source: &str, check: impl Fn(Ran)) {
    for python in ["python3", "pypy3"].into_iter().filter(|python| has(python)) {
        let folder = desk();
        folder.write("class/anna/kite.py", format!("{OPENING}{source}"));
        for place in ["anna/lib", "anna/pack/inner", "common", "."] {
            folder.write(&format!("class/{place}/tools.py"), TOOLS);
            folder.write(&format!("class/{place}/heapq.py"), "raise SystemExit(1)");
        }
        folder.write("class/anna/random.py", "raise SystemExit(1)");
        folder.write("class/anna/pack/__init__.py", "from .inner import tools");
        for name in ["kite.in", "kite.out", "data.txt", "lib/kite.in", "../kite.in"] {
            folder.write(&format!("class/anna/{name}"), "her own");
        }
        let files =
            || run(Command::new("grep").args(["-r", "", "class"]).current_dir(&folder.0)).out;
        let before = files();
        let arguments = "kite --tests tests --solution class/anna/kite.py --memory-limit 512";
        let mut judge = command(&folder, arguments);
        check(run(judge.env("PYTHON", python)));
        assert_eq!(files(), before);
    }
}

#[test]
fn an_import_through_a_path_from_the_file_works_as_under_plain_python() {
    for import in [
        "sys.path.append(os.path.join(own, 'lib'))\nimport tools",
        "sys.path.insert(0, str(pathlib.Path(__file__).resolve().parent / 'lib'))\nimport tools",
        "sys.path.append(os.path.join(sys.path[0], 'lib'))\nimport tools",
        "sys.path.append(os.path.join(own, '..'))\nimport tools",
        "sys.path.append(os.path.dirname(own))\nfrom common import tools",
        "sys.path.append(os.path.dirname(own))\nimport anna.lib.tools as tools",
        "sys.path.append(os.path.abspath(own + '/../common'))\nimport tools",
        "from lib import tools",
        "from pack import tools",
        "spec = importlib.util.spec_from_file_location('tools', own + '/lib/tools.py')\n\
        tools = importlib.util.module_from_spec(spec)\nspec.loader.exec_module(tools)",
    ] {
        // Names that a script may well take must not disturb the search.
        let source = format!("list = any = len = type = 0\n{import}\nprint(tools.total())");
        graded(&source, |ran| drop(ran.exits(0)));
    }
}

#[test]
fn the_first_folder_of_the_path_holds_the_input_and_a_helper_can_reach_it() {
    graded("print(open(sys.path[0] + '/kite.in').read()[0])", |ran| drop(ran.exits(0)));
    graded("from lib import tools\ntools.total()", |ran| drop(ran.exits(0).prints("in kite.out")));
    graded("from lib import tools", |ran| drop(ran.exits(1).prints("got nothing\n")));
}

#[test]
fn the_standard_library_goes_first_even_after_an_insert() {
    let source = "sys.path[:0] = [own, own + '/lib', own + '/..']\nimport heapq, random\n\
        print(heapq.nlargest(1, [random.choice([3])])[0])";
    graded(source, |ran| drop(ran.exits(0)));
}

#[test]
fn a_data_file_beside_the_source_is_out_of_reach() {
    graded("open(own + '/data.txt')", |ran| drop(ran.exits(1).prints("FileNotFoundError")));
}

#[test]
fn a_script_has_its_module_to_itself() {
    for source in [
        // Nothing flushes this but the end of the script's module.
        "import io\nout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')\nprint(3, file=out)\n\
        if sys.implementation.name == 'pypy': out.flush()",
        "class ImportError(Exception): pass\nimport json\nfrom lib import tools\nprint(tools.total())",
        "print(3 if sys._getframe().f_back is None or sys.implementation.name == 'pypy' else 0)",
        "print(3 if sys.argv == [__file__] and __name__ == '__main__' else 0)",
    ] {
        graded(source, |ran| drop(ran.exits(0)));
    }
}

#[test]
fn a_helper_is_found_by_runpy_by_pkgutil_and_in_a_spawned_pool() {
    for source in [
        "import runpy\nprint(runpy.run_path(own + '/lib/tools.py')['total']())",
        "import runpy\nprint(runpy.run_module('lib.tools')['total']())",
        "import pkgutil\nnames = [one.name for one in pkgutil.iter_modules([own + '/lib'])]\n\
        print(3 if names == ['heapq', 'tools'] else names)",
        "import pkgutil\nprint(3 * any(one.ispkg for one in pkgutil.iter_modules([own])))",
        "import multiprocessing\nfrom lib import tools\nif __name__ == '__main__':\n    \
        with multiprocessing.get_context('spawn').Pool(1) as pool: print(pool.apply(tools.total))",
        "pathlib.Path('written.py').write_text('N = 3')\nimport written\nprint(written.N)",
    ] {
        graded(source, |ran| drop(ran.exits(0)));
    }
}

#[test]
fn copies_of_one_source_that_prints_a_set_get_one_mark() {
    if !has("python3") {
        return;
    }
    let folder = desk();
    for pupil in 0..4 {
        folder.write(&format!("class/{pupil}.py"), "print(*set('abcdefghijklmnop'))");
    }
    let mut judge = command(&folder, "kite --tests tests --solution class");
    let ran = run(judge.env("PYTHONHASHSEED", "random")).exits(1);
    let outputs: Vec<_> = ran.out.lines().filter_map(|line| line.split_once(", got ")).collect();
    assert!(outputs.len() == 4 && outputs.iter().all(|output| output.1 == outputs[0].1), "{ran:?}");
}

/// Grades a right attempt, which must get no mark, for `cause`.
fn gets_no_mark(folder: &Folder, variable: &str, value: impl AsRef<std::ffi::OsStr>, cause: &str) {
    folder.write("class/anna.py", "print(3)");
    let mut judge = command(folder, "kite --tests tests --solution class --marks m.csv");
    run(judge.env(variable, value)).exits(2).complains(cause).omits("RE");
    let sheet = folder.read("m.csv");
    assert!(sheet.contains("\nanna.py,,,") && sheet.contains(cause), "{sheet}");
}

#[test]
fn a_python_that_cannot_set_an_attempt_up_gives_no_mark_and_says_why() {
    for python in ["python3", "pypy3"].into_iter().filter(|python| has(python)) {
        for flag in ["-I", "-E", "-S"] {
            let cause = format!("it is started with {flag}; take that out of PYTHON");
            gets_no_mark(&desk(), "PYTHON", format!("{python} {flag}"), &cause);
        }
        let folder = desk();
        folder.executable("wrapper", &format!("PYTHONPATH=/ exec {python} \"$@\""));
        gets_no_mark(&folder, "PYTHON", "./wrapper", "PYTHONPATH is changed");
    }
}

#[test]
fn a_python_that_would_hide_the_helpers_gives_no_mark_and_says_why() {
    if !has("python3") {
        return;
    } else if run(Command::new("python3").args(["-P", "-c", ""])).code != Some(0) {
        // Before 3.11 there is no such flag, and Python's own refusal is the cause.
        return gets_no_mark(&desk(), "PYTHON", "python3 -P", "python3");
    }
    gets_no_mark(&desk(), "PYTHON", "python3 -P", "it is started with -P; take that out of PYTHON");
    let folder = desk();
    folder.executable("wrapper", "PYTHONSAFEPATH=1 exec python3 \"$@\"");
    gets_no_mark(&folder, "PYTHON", "./wrapper", "PYTHONSAFEPATH is set");
}

#[test]
fn a_colon_in_the_checkouts_path_gives_no_mark_and_is_named() {
    if !has("python3") {
        return;
    }
    let folder = desk();
    let (copy, checkout) = (Folder::checkout(), folder.0.join("2026:27"));
    std::fs::rename(&copy.0, &checkout).unwrap();
    gets_no_mark(&folder, "PDP_ROOT", checkout, "holds a ':'; move or rename the checkout");
}

#[test]
fn an_error_in_the_systems_own_sitecustomize_gives_no_mark_and_is_named() {
    if !has("python3") {
        return;
    }
    let folder = desk();
    let python = |arguments: &[&str]| {
        run(Command::new("python3").args(arguments).current_dir(&folder.0)).exits(0).out
    };
    python(&["-m", "venv", "--without-pip", "env"]);
    // Debian's Python has one of its own, so this folder is put before the standard library.
    let version = python(&["-c", "import sys; print('%d.%d' % sys.version_info[:2], end='')"]);
    let own =
        folder.write("own/sitecustomize.py", "raise OSError('no licence')").with_file_name("");
    let insert = format!(
        "import sys; sys.path.insert(1, bytes({:?}).decode())",
        own.to_str().unwrap().as_bytes()
    );
    folder.write(&format!("env/lib/python{version}/site-packages/own.pth"), insert);
    let cause = "own/sitecustomize.py raises OSError('no licence')";
    gets_no_mark(&folder, "PYTHON", "env/bin/python3", cause);
}

#[test]
fn a_checker_needs_no_copy_and_so_runs_under_any_flag() {
    if !has("python3") {
        return;
    }
    let folder = desk();
    folder.write("check.py", "import sys; sys.exit(open(sys.argv[2]).read() != '3\\n')");
    folder.executable("three", "echo 3");
    let mut judge = command(&folder, "kite --tests tests --solution three --checker check.py");
    run(judge.env("PYTHON", "python3 -I")).exits(0);
}
