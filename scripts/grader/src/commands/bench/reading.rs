//! The reader alone: each way to read many numbers, a grid, and one very long word or line.

use super::{Bench, Program, Racer, Track, RIVALS};
use crate::basics::files::write;
use crate::basics::text::say;
use crate::model::tasks::random::Random;
use crate::Result;

/// A row of a table.
struct Row {
    name: &'static str,
    /// The way to read, which is the argument of `rivals/reading.rs`.
    way: &'static str,
    input: Vec<u8>,
    answer: usize,
}

impl Bench<'_> {
    /// Returns whether all answers were right.
    pub(super) fn reader(&self) -> Result<bool> {
        let program = self.build("reading", &self.root.join(RIVALS).join("reading.rs"), "")?;
        let seed = self.command.seed;
        Ok(self.table(&program, "2,000,000 numbers", &numbers(seed))?
            && self.table(&program, "a grid of 3,000 by 3,000", &grid(seed))?
            && self.table(&program, "one token::<String>()", &letters("word"))?
            && self.table(&program, "one line()", &letters("line"))?)
    }

    fn table(&self, reader: &Program, title: &str, rows: &[Row]) -> Result<bool> {
        let mut racers: Vec<Racer> = Vec::new();
        for row in rows {
            let input = self.runner.path(&format!("reading-{}", racers.len()));
            write(&input, &row.input)?;
            let mut program = Program { name: row.name, command: reader.command.clone() };
            program.command.push(row.way.into());
            racers.push(Racer::new(&program, &Track { input, answer: Some(row.answer) }));
        }
        if !self.race(title, racers.iter_mut().collect())? {
            return Ok(false);
        }
        say(format!("\n{title:29}    time  of the first  memory"))?;
        for Racer { program, results, .. } in &racers {
            let ratio = results.over(&racers[0].results);
            say(format!(
                "{:29}{:8.2}{ratio:14.2}{:8.1}",
                program.name,
                results.time(),
                results.memory
            ))?;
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
    let answer = values.iter().sum::<i64>() as usize;
    let plain = text.as_bytes();
    let with_plus = text.replace(' ', " +").into_bytes();
    let no_break = text.replace(' ', "\u{a0}").into_bytes();
    let row = |name, way, input: &[u8]| Row { name, way, input: input.into(), answer };
    [
        row("the standard library", "std", plain),
        row("values(N)", "values", plain),
        row("each by number()", "number", plain),
        row("each by integer()", "integer", plain),
        row("each by token::<i64>()", "token", plain),
        row("tokens::<i64>(N)", "tokens", plain),
        row("by values(2)", "pairs", plain),
        row("values(N), written as +5", "values", &with_plus),
        row("values(N), in UTF-16", "values", &utf16),
        row("values(N), no-break spaces", "values", &no_break),
        row("number(), in UTF-16", "number", &utf16),
        row("number(), no-break spaces", "number", &no_break),
    ]
}

fn grid(seed: u64) -> [Row; 2] {
    const SIDE: usize = 3000;
    let mut random = Random(seed);
    let mut text = format!("{SIDE}\n");
    for _ in 0..SIDE {
        text.extend((0..SIDE).map(|_| random.pick(&['.', '#'])));
        text.push('\n');
    }
    let walls = text.matches("#\n").count();
    [
        Row { name: "BufRead::lines", way: "std-grid", input: text.clone().into(), answer: walls },
        Row { name: "each row by line()", way: "grid", input: text.into(), answer: walls },
    ]
}

/// Ten times the letters should take ten times the time and the memory.
fn letters(way: &'static str) -> [Row; 4] {
    let row = |name, letter: &str, count: usize| Row {
        name,
        way,
        input: letter.repeat(count).into(),
        answer: count,
    };
    [
        row("4,000,000 Latin letters", "a", 4_000_000),
        row("40,000,000 Latin letters", "a", 40_000_000),
        row("4,000,000 Greek letters", "λ", 4_000_000),
        row("40,000,000 Greek letters", "λ", 40_000_000),
    ]
}
