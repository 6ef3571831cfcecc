//! Reads a task's settings from its options.

use super::options::Options;
use crate::model::settings::{Comparison, Judging, Settings, Tolerance};
use crate::Result;

/// These four are one setting.
const WAYS_TO_JUDGE: [&str; 4] = ["--compare", "--tolerance", "--relative-tolerance", "--checker"];

/// The `inherited` settings, with what `options` set in place of their own.
pub fn read_settings(options: &Options, inherited: Settings) -> Result<Settings> {
    let is_sane = |amount: &f64| *amount > 0.0 && *amount <= 1e6;
    let amount = |name: &str| options.parsed(name, "a number above 0 and up to 1000000", is_sane);
    Ok(Settings {
        io: inherited.io,
        seconds: amount("--time-limit")?.or(inherited.seconds),
        megabytes: amount("--memory-limit")?.or(inherited.megabytes),
        judging: read_judging(options)?.or(inherited.judging),
    })
}

fn read_judging(options: &Options) -> Result<Option<Judging>> {
    let given: Vec<&str> = WAYS_TO_JUDGE.into_iter().filter(|name| options.has(name)).collect();
    if let [one, other, ..] = given[..] {
        return Err(format!("{one} does not go with {other}"));
    }
    if let Some(source) = options.path("--checker") {
        return Ok(Some(Judging::Checker(source)));
    }
    Ok(read_comparison(options)?.map(Judging::Compare))
}

fn read_comparison(options: &Options) -> Result<Option<Comparison>> {
    let is_small = |tolerance: &f64| (0.0..1.0).contains(tolerance);
    let small =
        |name: &str| options.parsed(name, "a number from 0 to below 1, such as 1e-6", is_small);
    if let Some(most) = small("--tolerance")? {
        return Ok(Some(Comparison::Tokens(Some(Tolerance::Absolute(most)))));
    }
    if let Some(part) = small("--relative-tolerance")? {
        return Ok(Some(Comparison::Tokens(Some(Tolerance::Relative(part)))));
    }
    match options.word("--compare").as_deref() {
        None => Ok(None),
        Some("lines") => Ok(Some(Comparison::Lines)),
        Some("tokens") => Ok(Some(Comparison::Tokens(None))),
        Some(other) => Err(format!("--compare takes lines or tokens, not '{other}'")),
    }
}
