//! Tries a source in each way that its language lists, and says whose fault it is if none builds.

use super::languages::Language;
use super::stage::Stage;
use super::tools::{Fields, Tool};
use super::words::{broken, first_error, words_of, MOST_LINES};
use super::Builder;
use crate::basics::files::write;
use crate::basics::text::say;
use crate::run::{FinishedRun, MEGABYTE, NOTHING};
use crate::Result;
use std::io::{self, IsTerminal};
use std::path::Path;

/// What a compiler may need of the temporary disk.
const ROOM: u64 = 16 * MEGABYTE;

struct FailedTry {
    arguments: &'static str,
    run: FinishedRun,
}

/// The first of the language's tries that builds, or else the one that explains why none does.
pub fn first_that_builds(
    builder: &Builder,
    language: &Language,
    stage: &Stage,
) -> Result<FinishedRun> {
    let mut failures: Vec<FailedTry> = Vec::new();
    for way in language.tries {
        let arguments = way.arguments;
        if language.build.would_overrule(arguments) {
            continue;
        }
        if let [first] = &failures[..] {
            show_early(&first.run)?;
        }
        let run = run_compiler(builder, &language.build, arguments, &stage.fields, &stage.folder)?;
        if run.status.success() {
            if let Some(need) = way.need {
                say(format!("note: this needs {need}"))?;
            }
            return Ok(run);
        } else if run.was_stopped() {
            // Each further try would take as long.
            failures = vec![FailedTry { arguments, run }];
            break;
        }
        failures.push(FailedTry { arguments, run });
    }
    let preferred = language.explaining_try.min(failures.len() - 1);
    failures.rotate_left(preferred);
    blame_the_source(builder, language, failures, stage)
}

/// The first of `failures` that is the source's fault: there is room, and an empty program builds
/// with the same arguments. An old compiler refuses some of ours, whatever the source.
fn blame_the_source(
    builder: &Builder,
    language: &Language,
    failures: Vec<FailedTry>,
    stage: &Stage,
) -> Result<FinishedRun> {
    builder.runner.check_room(ROOM)?;
    let empty = stage.folder.join("empty").with_extension(language.extensions[0]);
    write(&empty, language.empty)?;
    let fields = stage.fields_with(&[("source", empty.into())]);
    let mut refusals: Vec<FinishedRun> = Vec::new();
    for failure in failures {
        let run =
            run_compiler(builder, &language.build, failure.arguments, &fields, &stage.folder)?;
        if run.status.success() {
            return Ok(failure.run);
        }
        refusals.push(run);
    }
    Err(broken(&language.build, &refusals[0]))
}

fn run_compiler(
    builder: &Builder,
    compiler: &Tool,
    more: &str,
    fields: &Fields,
    folder: &Path,
) -> Result<FinishedRun> {
    let job = compiler.job(&format!("{} {more}", builder.flags), fields, builder.defines)?;
    builder.runner.run(&job, compiler.place(folder), NOTHING.as_ref())
}

/// The further tries can take many seconds, so a user who is watching sees the first error now.
fn show_early(failure: &FinishedRun) -> Result<()> {
    let words = words_of(failure, MOST_LINES);
    if words.is_empty() || !io::stdout().is_terminal() {
        return Ok(());
    }
    say(format!("note: {}; trying other ways to build it", first_error(&words)))
}
