//! What it means to belong to a task. Nothing here looks at a second attempt, so no mark can depend
//! on a classmate's work.
//!
//! - An attempt belongs to the task that the command line, its path or its header names: `Tasks`.
//! - A test belongs to the task whose folder holds it, or else to the one that it is named after,
//!   or else to the run's only task. Where none of that is sure, the run stops: `Places`.

use super::folder::lines;
use super::names::{folders, is_kattis_group, last_parts, numbered_name, Known, FOLDERS_ABOVE};
use super::test_folder::layout::{is_role, RULE};
use super::test_folder::TestFolder;
use crate::options::Options;
use crate::plan::Attempt;
use crate::tasks::{choices, header, Named, Task, TASKS};
use crate::text::show;
use crate::Result;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

const NO_TASK: &str = "cannot tell which task it is for: name one, or add a TASK: header";
const NO_NAMED_TASK: &str = "cannot tell which of the named tasks it is for: name it after one, \
    add a TASK: header, or make one run for each task, with --tests tests/TASK";
const WHOSE_TESTS: &str = "cannot tell which task the tests are for";

/// The tasks of a run.
pub struct Tasks {
    /// Those on the command line, each once.
    pub named: Vec<Named>,
    /// Those, and the others that a path may be named after.
    known: Known,
}

impl Tasks {
    /// With none named, they are those whose submissions are graded, or each attempt says its own.
    pub fn of_run(options: &Options, tests: Option<&TestFolder>) -> Result<Tasks> {
        let named = match (tests, options.has("--solution")) {
            _ if !options.tasks.is_empty() => Named::distinct(options.tasks.clone()),
            (None, false) => TASKS.map(Task::named).into(),
            (None, true) => Vec::new(),
            (Some(tests), false) => built_in_tasks_of(tests)?,
            (Some(tests), true) => {
                Err(format!("{}: {WHOSE_TESTS}: name the tasks", show(&tests.top)))?
            }
        };
        Ok(Tasks::new(named, tests))
    }

    /// If the only task lies as in the PDP archive, the other tasks there are known too.
    pub fn new(named: Vec<Named>, tests: Option<&TestFolder>) -> Tasks {
        let inputs = tests.into_iter().flat_map(TestFolder::sure_inputs);
        let mut archived = Named::distinct(inputs.filter_map(in_archive));
        if !matches!(&named[..], [task] if archived.contains(task)) {
            archived.clear();
        }
        Tasks { known: Known::of_run(&named, &archived), named }
    }

    /// `inner` is the path of `source` below `--solution`, or else its file name.
    pub fn attempt(&self, source: &Path, inner: &Path) -> Attempt {
        let (header, mut is_from_above) = (header::task_in(source), false);
        let task = match &self.named[..] {
            [] => self.known.near(source).or(header.clone()).ok_or(NO_TASK),
            [task] => Ok(task.clone()),
            _ => {
                let mut task = self.named_in(inner).or_else(|| self.as_named(header.as_ref()?));
                if task.is_none() {
                    task = self.in_path(&last_parts(source, inner.iter().count() + FOLDERS_ABOVE));
                    is_from_above = true;
                }
                task.cloned().ok_or(NO_NAMED_TASK)
            }
        };
        let mut doubts = Vec::new();
        if let Ok(own) = &task {
            let graded = format!("this is graded as {}", own.name);
            if is_from_above {
                doubts.push(format!("{graded} only for the name of a folder above the class"));
            }
            if let Some(other) = header.filter(|other| other != own) {
                doubts.push(format!("{graded}, but its header names {}", other.name));
            }
        }
        Attempt { source: source.into(), task: task.map_err(String::from), doubts }
    }

    /// With one task named, an attempt is for that task unless its path names another.
    pub fn is_for_another(&self, inner: &Path) -> bool {
        let [task] = &self.named[..] else { return false };
        let in_path = self.known.of_attempt(&inner.with_extension(""), &self.known.tasks);
        in_path.is_some_and(|other| other != task)
    }

    /// The task that the path `inner` is named after, if that is on the command line.
    pub fn named_in(&self, inner: &Path) -> Option<&Named> {
        self.in_path(&inner.with_extension(""))
    }

    fn in_path(&self, path: &Path) -> Option<&Named> {
        self.as_named(self.known.of_attempt(path, &self.named)?)
    }

    /// `task` as the command line spells it.
    fn as_named(&self, task: &Named) -> Option<&Named> {
        self.named.iter().find(|named| *named == task)
    }
}

/// The built-in tasks that `tests` are named after, or else the one that their folder is.
fn built_in_tasks_of(tests: &TestFolder) -> Result<Vec<Named>> {
    if tests.sure_inputs().next().is_none() {
        return Err(format!("no tests in {}: {RULE}{}", show(&tests.top), lines(&tests.strays)));
    }
    let known = Known::of_run(&[], &[]);
    let found: Vec<&Named> = tests.sure_inputs().filter_map(|input| known.of_test(input)).collect();
    let tasks = Named::distinct(known.tasks.iter().filter(|task| found.contains(task)).cloned());
    match known.near(&tests.top) {
        _ if !tasks.is_empty() => Ok(tasks),
        Some(task) => Ok(vec![task]),
        None => Err(format!("{WHOSE_TESTS}: name one of {}", choices())),
    }
}

/// The task of an input such as `add/add.in1`.
fn in_archive(input: &Path) -> Option<Named> {
    let task = Named::new(folders(input).last()?).ok()?;
    task.is_called(numbered_name(input)?).then_some(task)
}

/// Where the named tasks have their tests, in one folder of tests.
pub struct Places<'a> {
    tasks: &'a Tasks,
    /// The task that the whole folder is called after, and every name of the named tasks.
    outer: Option<(&'a Named, Known)>,
    /// By the name of each task that has one, its folder and whether a test is in it.
    folders: HashMap<&'a str, (PathBuf, bool)>,
    /// The folders that hold those, without their groups. A test directly in one is loose.
    around: HashSet<PathBuf>,
    /// Whether there is a `TASK.in1` or the like.
    has_numbered: bool,
}

impl<'a> Places<'a> {
    pub fn new(tasks: &'a Tasks, tests: &TestFolder) -> Places<'a> {
        let own = Known::new(tasks.named.iter().flat_map(Named::spellings).collect());
        let has_numbered =
            tests.sure_inputs().filter_map(numbered_name).any(|name| own.called(name).is_some());
        let (mut folders, mut around) = (HashMap::new(), HashSet::new());
        let with_tests = tests.sure_inputs().filter_map(Path::parent).map(|folder| (folder, true));
        let at_top = tests.subfolders.iter().map(|folder| (folder.as_path(), false));
        for (folder, has_tests) in with_tests.chain(at_top) {
            let Some((task, folder)) = tasks.known.outermost_in(folder) else { continue };
            let Some(task) = tasks.as_named(task) else { continue };
            around.extend(folder.ancestors().skip(1).map(without_groups));
            folders.entry(task.name.as_str()).or_insert((tests.top.join(folder), has_tests));
        }
        let name = tests.real_top.file_name().map(|name| name.to_string_lossy());
        let outer = name.and_then(|name| tasks.as_named(own.called(&name)?));
        let outer = outer.map(|task| (task, own));
        Places { tasks, outer, folders, around, has_numbered }
    }

    /// The named task that `input` belongs to, or `None` if it is another's. An error means that it
    /// cannot be placed, and gives the remedy.
    pub fn of_test(&self, input: &Path) -> Result<Option<&'a Named>> {
        let (Tasks { named, known }, folder) = (self.tasks, input.with_file_name(""));
        if let Some((outer, own)) = &self.outer {
            return Ok(self.tasks.as_named(own.of_test(input).unwrap_or(outer)));
        } else if let Some((task, _)) = known.outermost_in(&folder) {
            return Ok(self.tasks.as_named(task));
        }
        let is_loose = self.around.contains(&without_groups(&folder));
        let task = match (known.of_test(input), &named[..]) {
            (Some(task), _) => self.tasks.as_named(task),
            (None, _) if self.folders.len() == named.len() && !is_loose => None,
            (None, [task]) => match self.folders.get(task.name.as_str()) {
                Some((own, true)) => {
                    Err(format!("move it into {0}, or point --tests at {0}", show(own)))?
                }
                _ => Some(task),
            },
            (None, _) => return Err("move it into a folder that is called after its task".into()),
        };
        let Some(Named { name, .. }) = task else { return Ok(None) };
        if self.folders.contains_key(name.as_str()) {
            return Ok(task.filter(|_| is_loose));
        }
        match numbered_name(input).filter(|other| known.in_name(other.as_ref()).is_empty()) {
            Some(other) if self.has_numbered && !is_kattis_group(other) => {
                let other = show(other.as_ref());
                Err(format!("name {other} too, or put {name}'s tests in a folder called {name}"))
            }
            _ => Ok(task),
        }
    }
}

/// `folder` without the parts that only divide one task's files, such as `secret` and `input`.
fn without_groups(folder: &Path) -> PathBuf {
    let is_group = |name: &str| is_kattis_group(name) || is_role(name);
    folder.iter().filter(|part| !part.to_str().is_some_and(is_group)).collect()
}
