//! What the screen shows of one attempt.

use super::wording::count_incomplete;
use crate::basics::text::{quote, say, QUOTED_BYTES};
use crate::judge::contestant::Grade;
use crate::judge::desk::Channel;
use crate::judge::score::whole;
use crate::judge::tally::Tally;
use crate::model::plan::Plan;
use crate::model::verdict::Verdict;
use crate::run::MEGABYTE;
use crate::Result;
use std::env;
use std::io::{self, IsTerminal};

/// The letters of `verdict`, in colour on a terminal.
pub fn letters(verdict: Verdict) -> String {
    in_colour(verdict, verdict.letters())
}

fn in_colour(verdict: Verdict, text: String) -> String {
    let no_colour = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    if no_colour || !io::stdout().is_terminal() {
        return text;
    }
    let colour = if verdict == Verdict::Ac { "\x1b[32m" } else { "\x1b[1;31m" };
    format!("{colour}{text}\x1b[0m")
}

/// The verdict, the processor time, the peak memory and the reason.
pub fn line_of(grade: &Grade) -> String {
    let verdict = in_colour(grade.verdict, format!("{:3}", grade.verdict.letters()));
    let seconds = grade.run.time.as_secs_f64();
    let megabytes = grade.run.memory as f64 / MEGABYTE as f64;
    let mut line = format!("{verdict} {seconds:7.3} s {megabytes:6.1} MB  ");
    if let Some(used) = &grade.stopped_at {
        line += &format!("stopped at {used}; ");
    }
    line += &grade.reason;
    line.trim_end().into()
}

/// Shows what a failure left on standard error, and its input if that is small or else `elsewhere`.
pub fn explain(grade: &Grade, input: &[u8], elsewhere: &str) -> Result<()> {
    if input.len() <= QUOTED_BYTES {
        say(format!("  input:{}", quote(input, QUOTED_BYTES)))?;
    } else {
        say(format!("  the input has {} bytes; {elsewhere}", input.len()))?;
    }
    let errors = quote(&grade.run.stderr, 10);
    if !errors.is_empty() {
        say(format!("  standard error:{errors}"))?;
    }
    Ok(())
}

/// Shows the `words` with which a compiler has refused an attempt.
pub fn print_refusal(plan: &Plan, words: &str) -> Result<()> {
    say(format!("{words}\n{}: {}{}", plan.task.name, letters(Verdict::Ce), left_out(plan)))
}

/// A compiler's warnings are shown only after a failure, which they may explain.
pub fn print_warnings(tally: &Tally, warnings: &str) -> Result<()> {
    if tally.first_failure.is_some() && !warnings.is_empty() {
        say(format!("the compiler's warnings:{warnings}"))?;
    }
    Ok(())
}

/// The last lines of an attempt that has taken the cases of `plan`.
pub fn print_totals(plan: &Plan, tally: &Tally) -> Result<()> {
    for subtask in &tally.subtasks {
        let to_one_decimal = f64::from(whole(10.0 * subtask.earned())) / 10.0;
        let cases = format!("{}/{} passed", subtask.passed, subtask.cases);
        let points = format!("{to_one_decimal}/{} points", subtask.group.points);
        say(format!("  group {:21} {cases}, {points}", subtask.group.name))?;
    }
    if let Some(score) = tally.score() {
        say(format!("  score {}/{}", whole(score.earned), score.possible))?;
    }
    say(summary(&plan.task.name, tally) + &left_out(plan))
}

/// How many cases have earned each verdict, and where the program has answered.
pub fn summary(task: &str, tally: &Tally) -> String {
    let mut line = format!("{task}: {}/{} {}", tally.passed(), tally.total, letters(Verdict::Ac));
    for verdict in [Verdict::Wa, Verdict::Re, Verdict::Tle, Verdict::Mle, Verdict::Ole] {
        if tally.count(verdict) > 0 {
            line += &format!(", {} {}", tally.count(verdict), letters(verdict));
        }
    }
    let mut places: Vec<String> = Vec::new();
    for channel in &tally.channels {
        places.push(match channel {
            Channel::Stdout => "on standard output".into(),
            Channel::File(name) => format!("in {name}.out"),
        });
    }
    match &places[..] {
        [] => line + " (no answer)",
        [place] => format!("{line} (answered {place})"),
        _ => format!("{line} (answered {}, but a real judge takes only one)", places.join(" and ")),
    }
}

fn left_out(plan: &Plan) -> String {
    match count_incomplete(plan.incomplete.len()) {
        Some(count) => format!("; {count}"),
        None => String::new(),
    }
}
