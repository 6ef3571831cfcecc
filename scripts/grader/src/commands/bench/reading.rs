//! The reader alone: each way to read many numbers, a grid, and one very long word or line.

use super::{Bench, Racer, RIVALS};
use crate::basics::files::write;
use crate::basics::text::say;
use crate::model::tasks::random::Random;
use crate::Result;
use std::ffi::OsString;

/// A row of a table: its name, the way to read, the input, and the number that must be printed.
type Row = (&'static str, &'static str, Vec<u8>, usize);

impl Bench<'_> {
    /// Returns whether all answers were right.
    pub(super) fn reader(&self) -> Result<bool> {
        let program = self.build("reading", &self.root.join(RIVALS).join("reading.rs"), "")?;
        Ok(self.table(&program, "2,000,000 numbers", &numbers(self.seed))?
            && self.table(&program, "a grid of 3,000 by 3,000", &grid(self.seed))?
            && self.table(&program, "one token::<String>()", &letters("word"))?
            && self.table(&program, "one line()", &letters("line"))?)
    }

    fn table(&self, program: &[OsString], title: &str, rows: &[Row]) -> Result<bool> {
        let mut racers: Vec<Racer> = Vec::new();
        for (name, way, bytes, answer) in rows {
            let input = self.runner.path(&format!("reading-{}", racers.len()));
            write(&input, bytes)?;
            racers.push(Racer(name, [program, &[way.into()]].concat(), input, Some(*answer)));
        }
        let Some(results) = self.race(title, &racers)? else { return Ok(false) };
        say(format!("\n{title:29}    time  of the first  memory"))?;
        for (Racer(name, ..), own) in racers.iter().zip(&results) {
            let (time, ratio) = (own.time(), own.over(&results[0]));
            say(format!("{name:29}{time:8.2}{ratio:14.2}{:8.1}", own.memory))?;
        }
        Ok(true)
    }
}

fn numbers(seed: u64) -> [Row; 12] {
    let values = Random(seed).values(2_000_000, 1..=1990);
    let words: Vec<String> = values.iter().map(i64::to_string).collect();
    let text = format!("{}\n{}\n", values.len(), words.join(" "));
    let utf16: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let sum = values.iter().sum::<i64>() as usize;
    [
        ("the standard library", "std", text.clone().into(), sum),
        ("values(N)", "values", text.clone().into(), sum),
        ("each by number()", "number", text.clone().into(), sum),
        ("each by integer()", "integer", text.clone().into(), sum),
        ("each by token::<i64>()", "token", text.clone().into(), sum),
        ("tokens::<i64>(N)", "tokens", text.clone().into(), sum),
        ("by values(2)", "pairs", text.clone().into(), sum),
        ("values(N), written as +5", "values", text.replace(' ', " +").into(), sum),
        ("values(N), in UTF-16", "values", utf16.clone(), sum),
        ("values(N), no-break spaces", "values", text.replace(' ', "\u{a0}").into(), sum),
        ("number(), in UTF-16", "number", utf16, sum),
        ("number(), no-break spaces", "number", text.replace(' ', "\u{a0}").into(), sum),
    ]
}

fn grid(seed: u64) -> [Row; 2] {
    const SIDE: usize = 3000;
    let (mut random, mut text) = (Random(seed), format!("{SIDE}\n"));
    for _ in 0..SIDE {
        text.extend((0..SIDE).map(|_| random.pick(&['.', '#'])));
        text.push('\n');
    }
    let walls = text.matches("#\n").count();
    [
        ("BufRead::lines", "std-grid", text.clone().into(), walls),
        ("each row by line()", "grid", text.into(), walls),
    ]
}

/// Ten times the letters should take ten times the time and the memory.
fn letters(way: &'static str) -> [Row; 4] {
    let row = |name, letter: &str, count: usize| (name, way, letter.repeat(count).into(), count);
    [
        row("4,000,000 Latin letters", "a", 4_000_000),
        row("40,000,000 Latin letters", "a", 40_000_000),
        row("4,000,000 Greek letters", "λ", 4_000_000),
        row("40,000,000 Greek letters", "λ", 40_000_000),
    ]
}
