//! What a Python attempt can import, and what stays out of its reach.

mod common;

use common::judging::{command, desk};
use common::{has, run, Ran};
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
        let mut judge = command(&folder, "kite --tests tests --solution class/anna/kite.py");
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
