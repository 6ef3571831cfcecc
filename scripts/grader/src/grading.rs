//! `scripts/judge.sh`: checks the options, and takes each program through its cases.

use crate::build::{Builder, Built};
use crate::find::{self, folder, Work};
use crate::judge::compare::Comparison;
use crate::judge::score::score;
use crate::judge::verdict::Verdict;
use crate::judge::{doubts, file_names, Contestant, Io};
use crate::options::Options;
use crate::plan::{Attempt, Case, Plan, Source};
use crate::report::attempts::{print_table, ungraded_rows};
use crate::report::cells::SEPARATORS;
use crate::report::sheets::Sheets;
use crate::report::{commands, count_incomplete, explain, Row, Tally};
use crate::run::{system, Limits, Runner};
use crate::store::save_test;
use crate::text::show;
use crate::{fresh_number, say, stress, Fault, Result};
use std::ffi::OsString;
use std::path::Path;

const OPTIONS: &str =
    "--tests --solution --io --cases --time-limit --memory-limit --stress --seed \
    --export --csv --marks --separator --compare --tolerance --relative-tolerance --checker";
const CLASHES: [(&str, &str); 8] = [
    ("--stress", "--tests"),
    ("--stress", "--cases"),
    ("--stress", "--pdp-names"),
    ("--stress", "--marks"),
    ("--export", "--tests"),
    ("--export", "--solution"),
    ("--export", "--csv"),
    ("--export", "--marks"),
];
/// An option, and those of which it needs one.
const NEEDS: [(&str, &[&str]); 4] = [
    ("--seed", &["--stress"]),
    ("--pdp-names", &["--export"]),
    ("--separator", &["--csv", "--marks"]),
    ("--marks", &["--solution"]),
];
/// Where failing inputs are saved.
const SAVED: &str = "counterexamples";

struct Judge<'a> {
    options: &'a Options,
    builder: Builder<'a>,
    work: &'a Work,
    io: Io,
    /// The rounds and the seed of `--stress`.
    stress: Option<(usize, u64)>,
}

/// Returns whether every case was accepted.
pub fn run(arguments: Vec<OsString>, root: &Path, runner: &Runner) -> Result<bool> {
    let options = &Options::parse(arguments, OPTIONS, "--pdp-names")?;
    let io = match options.path("--io").map_or("auto".into(), show).as_str() {
        "auto" => Io::Auto,
        "stdio" => Io::Stdio,
        "files" => Io::Files,
        other => return Err(format!("--io takes auto, stdio or files, not '{other}'")),
    };
    let seed = options.seed()?.unwrap_or_else(fresh_number);
    let stress = options.count("--stress")?.map(|rounds| (rounds, seed));
    let separator =
        options.value("--separator", "',' or ';'", |mark: &char| SEPARATORS.contains(mark))?;
    let builder = Builder {
        runner,
        root,
        defines: io.defines(),
        flags: "",
        limits: Limits::LOOSE,
        copies_scripts: true,
    };
    // With --stress, --export only says where to save.
    let export = if stress.is_none() { options.path("--export") } else { None };
    let has =
        |option: &str| if option == "--export" { export.is_some() } else { options.has(option) };
    if let Some((a, b)) = CLASHES.iter().find(|(a, b)| has(a) && has(b)) {
        return Err(format!("{a} does not go with {b}"));
    } else if let Some((a, b)) = NEEDS.iter().find(|(a, b)| has(a) && !b.iter().any(|b| has(b))) {
        return Err(format!("{a} goes with {}", b.join(" or ")));
    } else if has("--marks") && options.tasks.is_empty() {
        return Err("--marks has a column for each task: name the tasks".into());
    }
    if stress.is_some() || export.is_some() {
        for task in &options.tasks {
            task.generator(root)?;
        }
    }
    let work = &find::work(options, root)?;
    let mut comparisons: Vec<Comparison> = Vec::new();
    if export.is_none() {
        for plan in &work.plans {
            comparisons.push(Comparison::of(plan, builder)?);
        }
    }
    let sheets = Sheets::open(options, separator.unwrap_or(','), work)?;
    let plain = options.only_for(None);
    for option in ["--tests", "--cases"].iter().filter(|option| plain.paths(option).len() > 1) {
        say(format!("note: only the last {option} counts"))?;
    }
    for file in work.classes.iter().flat_map(|class| &class.skipped).chain(&work.skipped_tests) {
        say(folder::line(file))?;
    }
    let judge = Judge { options, builder, work, io, stress };
    let mut errors = work.faults.clone();
    let passed = match export {
        Some(folder) => judge.export(folder).map(|()| true)?,
        None => judge.grade_all(&comparisons, sheets, &mut errors)?,
    };
    if errors.is_empty() {
        return Ok(passed);
    }
    Err(errors.join("\n"))
}

impl Judge<'_> {
    fn export(&self, folder: &Path) -> Result<()> {
        for Plan { task, cases, .. } in &self.work.plans {
            let name = &task.name;
            for case in cases {
                system::go_on()?;
                let path = |ending: &str| match self.options.has("--pdp-names") {
                    true => folder.join(format!("{name}.{ending}{}", case.number)),
                    false => folder.join(format!("{}.{ending}", case.name)),
                };
                save_test(&path("in"), &path("out"), &*case.load()?)?;
            }
            say(format!("{name}: {} cases written to {}", cases.len(), show(folder)))?;
        }
        Ok(())
    }

    /// An attempt that cannot be graded, for want of its compiler say, adds to `errors` and does
    /// not stop the others. There is one of the `comparisons` for each plan.
    fn grade_all(
        &self,
        comparisons: &[Comparison],
        mut sheets: Sheets,
        errors: &mut Vec<String>,
    ) -> Result<bool> {
        let solutions = self.options.paths("--solution");
        let is_class = solutions.len() > 1 || solutions.iter().any(|path| path.is_dir());
        let (mut rows, mut passed): (Vec<Row>, bool) = (Vec::new(), true);
        let mut record = |row: Row| sheets.add(&row).map(|()| rows.push(row));
        for (plan, comparison) in self.work.plans.iter().zip(comparisons) {
            for attempt in &plan.attempts {
                if is_class {
                    say(format!("== {}", show(&attempt.source)))?;
                }
                for doubt in &attempt.doubts {
                    say(format!("note: {doubt}"))?;
                }
                let tally = self.grade(plan, comparison, attempt).unwrap_or_else(|fault| {
                    errors.push(format!("{} was not graded: {fault}", show(&attempt.source)));
                    Tally::not_graded(&fault.cause)
                });
                system::go_on()?;
                passed &= tally.first_failure.is_none();
                let (attempt, task) = (attempt.source.clone(), plan.task.name.clone());
                record(Row { attempt, task, tally })?;
                say("")?;
            }
        }
        for row in ungraded_rows(self.work, &self.options.tasks) {
            record(row)?;
        }
        if is_class {
            print_table(&rows)?;
            if let Some(count) = count_incomplete(&self.work.plans) {
                say(count)?;
            }
        }
        errors.extend(sheets.finish(self.work, &rows).err());
        Ok(passed)
    }

    fn grade(
        &self,
        plan: &Plan,
        comparison: &Comparison,
        attempt: &Attempt,
    ) -> Result<Tally, Fault> {
        let (task, name, source) = (&plan.task, &plan.task.name, &attempt.source);
        let incomplete = count_incomplete(std::slice::from_ref(plan));
        let incomplete = incomplete.map_or(String::new(), |count| format!("; {count}"));
        let Builder { runner, root, .. } = self.builder;
        let builder = Builder { limits: plan.settings.limits(), ..self.builder };
        let program = match builder.build(source, "attempt")? {
            Built::Program(program) => program,
            Built::Refused { words, cause } => {
                say(format!("{words}\n{name}: {}{incomplete}", Verdict::Ce))?;
                let total = self.stress.map_or(plan.cases.len(), |(rounds, _)| rounds);
                let mut tally = Tally::not_built(total, cause);
                self.score(plan, &mut tally)?;
                return Ok(tally);
            }
        };
        let file_names = file_names(task, source, !self.options.tasks.is_empty());
        let (io, unread_rules) = (self.io, doubts::unread_rules(plan, self.work.plans.len() == 1));
        let contestant =
            Contestant { runner, program, task, io, comparison, unread_rules, file_names };
        let saved = self.options.path("--export").unwrap_or(SAVED.as_ref());
        let mut tally = match self.stress {
            Some(stress) => {
                let again = commands::grade_again(self.options, root, plan, source);
                stress::run(&contestant, task.generator(root)?, stress, saved, &again)?
            }
            None => self.take_cases(plan, &contestant)?,
        };
        if tally.first_failure.is_some() && !contestant.program.warnings.is_empty() {
            say(format!("the compiler's warnings:{}", contestant.program.warnings))?;
        }
        if self.stress.is_none() {
            self.score(plan, &mut tally)?;
            tally.print_score()?;
            say(tally.summary(name) + &incomplete)?;
        }
        Ok(tally)
    }

    /// It explains the first failure, and the first crash.
    fn take_cases(&self, plan: &Plan, contestant: &Contestant) -> Result<Tally> {
        let width = plan.cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
        let (mut tally, mut note) = (Tally::of(plan.cases.len()), None);
        for case in &plan.cases {
            let data = case.load()?;
            let grade =
                contestant.grade(&data).map_err(|cause| format!("{cause} (case {})", case.name))?;
            say(format!("{:width$}  {grade}", case.name))?;
            let is_first_failure = grade.verdict != Verdict::Ac && tally.first_failure.is_none();
            let is_first_crash = grade.verdict == Verdict::Re && tally.count(Verdict::Re) == 0;
            if is_first_failure || is_first_crash {
                explain(&grade, &data.input, &self.how_to_get_input(plan, case))?;
            }
            if is_first_failure {
                note = contestant.wrong_channel(&data, &grade)?;
            }
            tally.add(&case.name, &grade);
        }
        if let Some(note) = note {
            say(note)?;
        }
        Ok(tally)
    }

    /// How the user can get at the input of `case`.
    fn how_to_get_input(&self, plan: &Plan, case: &Case) -> String {
        if let Source::Files { input, .. } = &case.source {
            return format!("it is {}", show(input));
        }
        let (script, name, number) =
            (commands::script(self.builder.root), &plan.task.name, case.number);
        format!("to save it, run\n    {script} {name} --cases {number} --export {SAVED}")
    }

    /// Scores a whole list of cases, if the task has subtasks.
    fn score(&self, plan: &Plan, tally: &mut Tally) -> Result<()> {
        let groups = plan.task.built_in.map_or(&[][..], |task| task.groups);
        if !groups.is_empty() && self.stress.is_none() && !self.options.has("--cases") {
            tally.subtasks = score(groups, &plan.cases, &tally.verdicts)?;
        }
        Ok(())
    }
}
