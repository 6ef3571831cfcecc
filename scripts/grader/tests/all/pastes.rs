//! A paste is for the task that was named, and uses the I/O that was asked for.

use crate::common::checkout::{edit, script, FILES};
use crate::common::{bash, run, rustc, Folder};
use grader::model::tasks::random::Random;
use std::process::Command;

#[test]
fn a_task_that_prints_gets_a_warning_under_io_files() {
    let copy = Folder::checkout();
    let fresh = copy.read(FILES[1]);
    for (code, io, warns) in [
        ("println!(\"{}\", 1);", "files", true),
        ("let _ = \"//\"; print!(\"1\");", "files", true),
        ("let _ = std::io::stdout();", "files", true),
        ("println!();", "stdio", false),
        ("eprintln!(\"a \\\" println!\"); // println!()\n", "files", false),
    ] {
        copy.write(FILES[1], fresh.replace("fn main() {", &format!("fn main() {{ {code}")));
        let ran = script(&copy, "submit.sh", &["kite", "--io", io]).exits(0).prints(code);
        assert_eq!(ran.err.contains("never reaches kite.out"), warns, "{code}");
    }
}

#[test]
fn a_mode_is_set_only_if_the_code_mentions_one_once() {
    let copy = Folder::checkout();
    let fresh = copy.read(FILES[1]);
    let call = "run(&[\"kite\"], Io::Auto, solve);";
    let submit = |code: &str, arguments: &[&str]| {
        copy.write(FILES[1], fresh.replace(call, code));
        script(&copy, "submit.sh", arguments)
    };
    for twice in [
        "let io = if cfg!(debug_assertions) { Io::Stdio } else { Io::Auto }; run(&[\"kite\"], io, solve);",
        "let _ = Io::Stdio;\nrun(&[\"kite\"], Io::Auto, solve);",
        "let _ = (Io::Stdio, \"\\\"//\"); run(&[\"kite\"], Io::Auto, solve);",
        "\nuse Io::*;\nrun(&[\"kite\"], if cfg!(debug_assertions) { Io::Stdio } else { Auto }, solve);",
        "\nuse Io::Auto;\nrun(&[\"kite\"], Auto, solve); // Io::Stdio",
    ] {
        let refused = submit(twice, &["kite", "--io", "files"]).exits(2);
        assert_eq!(refused.complains("cannot set the I/O mode").out, "");
        submit(twice, &["kite"]).exits(0).prints(twice);
    }
    for comment in [" // Or Io::Stdio, \"or\" // Io::Files.", "\n// Io::Stdio"] {
        let once = format!("{call}{comment}");
        let pasted = submit(&once, &["kite", "--io", "files"]).exits(0);
        pasted.prints(&once.replace("Io::Auto", "Io::Files"));
    }
}

#[test]
fn the_name_that_is_asked_for_is_tried_first() {
    let copy = Folder::checkout();
    for (task, names) in
        [("icecream", "\"icecream\", \"goodlong\""), ("goodlong", "\"goodlong\", \"icecream\"")]
    {
        script(&copy, "submit.sh", &[task])
            .exits(0)
            .prints(&format!("\n    run(&[{names}], Io::Auto, solve);\n"));
    }
}

#[test]
fn a_task_that_was_begun_as_a_copy_of_another_reads_its_own_file_first() {
    let copy = Folder::checkout();
    copy.write("rope/src/main.rs", copy.read(FILES[1]));
    copy.write("rope/examples/fast.rs", copy.read("kite/examples/fast.rs"));
    for more in [&[][..], &["--io", "auto"], &["--io", "stdio"], &["--fast"]] {
        let ran = script(&copy, "submit.sh", &[&["rope"], more].concat()).exits(0);
        assert_eq!(ran.prints("TASK: rope */").prints("run(&[\"rope\", \"kite\"], Io::").err, "");
    }
    let pasted = script(&copy, "submit.sh", &["rope", "--io", "files"]).exits(0).out;
    copy.write("rope.in", "3 6\n1 2 3\n");
    copy.write("kite.in", "1 6\n6\n");
    run(Command::new(rustc(&copy.write("pasted.rs", pasted))).current_dir(&copy.0)).exits(0);
    assert_eq!(copy.read("rope.out"), "3\n");
    assert_eq!(script(&copy, "submit.sh", &["kite"]).exits(0).out, copy.read(FILES[1]));
}

#[test]
fn the_name_comes_first_in_the_true_list_and_nothing_else_changes() {
    // Each is valid Rust, and looks like a call or upsets a careless search for one.
    const DECOYS: [&str; 12] = [
        "// run(&[\"kite\"], Io::Stdio, solve); \"\n",
        "/* /* */ run(&[\"kite\"], Io::Stdio,\n solve); */",
        r#"let _ = "run(&[\"kite\"], Io::Stdio, solve) // /*";"#,
        "let _ = \"two\nrun(&[], lines) \\\\\";",
        r##"let _ = r#"" run(&["kite"], Io::Stdio, solve) \"#;"##,
        r#"let _ = r"\";"#,
        r#"let _ = ['λ','"','\u{41}','\"','\'','\\','"'];"#,
        "let _: &'static str = \"'\";",
        "game.run(&[\"kite\"], 1);",
        "dry_run(&[\"kite\"], 1);",
        "game::run(&[\"kite\"], 1);",
        "let _ = (\"kite\", \"rope\");",
    ];
    let (copy, mut random) = (Folder::checkout(), Random(54));
    for _ in 0..40 {
        let mut names = vec!["\"kite\"", "\"rope\"", "NAME", "\"a], b\"", "\"ropes\""];
        names.retain(|_| random.between(0..=1) == 0);
        let turn = random.between(0..=names.len() as i64) as usize;
        names.rotate_left(turn);
        let gap = random.pick(&["", " ", "\n\t", " /* \"rope\", ] */ ", " // ]\n"]);
        let list: String = names.iter().map(|name| format!("{gap}{name}{gap},")).collect();
        let list = if gap.is_empty() { list.trim_end_matches(',') } else { &list };
        let mut expected = list.to_string();
        if names.first() != Some(&"\"rope\"") {
            names.retain(|name| *name != "\"rope\"");
            names.insert(0, "\"rope\"");
            expected = names.join(", ");
        }
        let call = random.pick(&["run", "shared_io::run", "crate::shared_io::run", "run::<u8>"]);
        let [before, after] = [0; 2].map(|_| [0; 3].map(|_| random.pick(&DECOYS)).join(" "));
        let source = |list: &str, mode: &str| {
            format!("fn main() {{ {before} {call}({gap}&[{list}]{gap}, Io::{mode}, solve); {after} }}\n")
        };
        copy.write("rope/examples/fast.rs", source(list, "Auto"));
        copy.write("rope/src/main.rs", "");
        let mut submit = copy.script(&copy.0, "submit.sh", &["rope", "--fast", "--io", "files"]);
        run(submit.env("RUSTC", "absent")).exits(0).prints(&source(&expected, "Files"));
    }
}

#[test]
fn a_function_of_the_tasks_own_that_is_called_run_keeps_its_list() {
    let copy = Folder::checkout();
    let source = "use shared_io::*;\nfn run(_: &[&str], _: u8) -> Result<u8> { Ok(1) }\n\
        fn main() { shared_io::run(&[], Io::Auto, |_| run(&[\"mine\"], 1)) }\n";
    copy.write("own/src/main.rs", source);
    script(&copy, "vendor.sh", &["own"]).exits(0);
    script(&copy, "submit.sh", &["own"]).exits(0).prints(&source.replace("&[],", "&[\"own\"],"));
}

#[test]
fn a_list_that_cannot_be_found_is_refused_under_io_files() {
    let copy = Folder::checkout();
    let call = "let names = [\"kite\"]; run(&names, Io::";
    copy.write("rope/src/main.rs", copy.read(FILES[1]).replace("run(&[\"kite\"], Io::", call));
    let submit = |io: &str| script(&copy, "submit.sh", &["rope", "--io", io]);
    assert_eq!(submit("files").exits(2).complains("as in run(&[\"rope\"], ...)").out, "");
    submit("auto").exits(0).prints(call).complains("warning: cannot find the list of names");
    assert_eq!(submit("stdio").exits(0).prints(call).err, "");
}

/// A checkout with a crate in each of `folders`, which prints its folder, as its sample expects.
fn checkout_with(folders: &[&str]) -> Folder {
    let copy = Folder::checkout();
    edit(&copy, "Cargo.toml", "members = [", "members = [\"round*/*\", ");
    for folder in folders {
        let source = format!("fn main() {{ print!({folder:?}) }}\n");
        copy.write(&format!("{folder}/src/main.rs"), source);
        copy.write(&format!("{folder}/samples/1.in"), "");
        copy.write(&format!("{folder}/samples/1.out"), folder);
    }
    copy
}

#[test]
fn a_name_that_fits_several_crates_is_refused_with_a_command_that_works() {
    let copy = checkout_with(&["round 1/a", "round2/a"]);
    let typed = |line: &str| run(bash().args(["-c", line]).current_dir(&copy.0));
    for (name, sign) in [
        ("vendor.sh", "@/src/main.rs does not use"),
        ("submit.sh", "TASK: a */\nfn main() { print!(\"@\") }"),
        ("judge.sh", "a: 1/1 AC"),
    ] {
        let refused = typed(&format!("scripts/{name} a")).exits(2);
        let refused = refused.complains("'a' fits several crates: round 1/a, round2/a");
        assert!(refused.out.is_empty() && !refused.err.contains("unknown"), "{refused:?}");
        let commands: Vec<_> = refused.err.lines().skip(1).collect();
        assert_eq!(commands.len(), 2);
        for (command, folder) in commands.into_iter().zip(["round 1/a", "round2/a"]) {
            let ran = typed(command).exits(0);
            assert!((ran.out + &ran.err).contains(&sign.replace('@', folder)), "{command}");
        }
    }
    typed("scripts/judge.sh a --stress 1").exits(2).complains("a has no generator");
}

#[test]
fn a_whole_path_wins_and_a_folders_name_wins_over_one_in_a_list() {
    let copy = checkout_with(&["round1/z", "z", "round1/kite"]);
    for task in ["z", "round1/z", "round1/kite"] {
        script(&copy, "submit.sh", &[task]).exits(0).prints(&format!("print!({task:?})"));
    }
    script(&copy, "judge.sh", &["z"]).exits(0);
    assert_eq!(script(&copy, "submit.sh", &["kite"]).exits(0).out, copy.read(FILES[1]));

    copy.write("cone/src/main.rs", copy.read(FILES[2]));
    assert_eq!(script(&copy, "submit.sh", &["icecream"]).exits(0).out, copy.read(FILES[2]));
    let refused = script(&copy, "submit.sh", &["goodlong"]).exits(2);
    refused.complains("crates: cone, icecream; leave \"goodlong\" in only one list");
}
