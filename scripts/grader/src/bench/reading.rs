//! The reader alone: each way to read many numbers, a grid, and one very long word or line.

use super::{Bench, Course, Racer, RIVALS};
use crate::files::write;
use crate::tasks::random::Random;
use crate::text::say;
use crate::Result;
use std::ffi::OsString;

impl Bench<'_> {
    /// Returns whether all answers were right.
    pub(super) fn reader(&self) -> Result<bool> {
        let program = self.build("reading", &self.root.join(RIVALS).join("reading.rs"), "")?;
        Ok(self.numbers(&program)?
            && self.grid(&program)?
            && self.letters(&program, "one token::<String>()", "word")?
            && self.letters(&program, "one line()", "line")?)
    }

    fn numbers(&self, program: &[OsString]) -> Result<bool> {
        let values = Random(self.seed).values(2_000_000, 1..=1990);
        let words: Vec<String> = values.iter().map(i64::to_string).collect();
        let text = format!("{}\n{}\n", values.len(), words.join(" "));
        let utf16: Vec<u8> =
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let ways: [(&str, &str, Vec<u8>); 12] = [
            ("the standard library", "std", text.clone().into()),
            ("values(N)", "values", text.clone().into()),
            ("each by number()", "number", text.clone().into()),
            ("each by integer()", "integer", text.clone().into()),
            ("each by token::<i64>()", "token", text.clone().into()),
            ("tokens::<i64>(N)", "tokens", text.clone().into()),
            ("by values(2)", "pairs", text.clone().into()),
            ("values(N), written as +5", "values", text.replace(' ', " +").into()),
            ("values(N), in UTF-16", "values", utf16.clone()),
            ("values(N), no-break spaces", "values", text.replace(' ', "\u{a0}").into()),
            ("number(), in UTF-16", "number", utf16),
            ("number(), no-break spaces", "number", text.replace(' ', "\u{a0}").into()),
        ];
        let (sum, mut racers) = (values.iter().sum::<i64>().to_string(), Vec::new());
        for (name, way, input) in ways {
            let command = [program, &[way.into()]].concat();
            racers.push(Racer(name, command, self.course(racers.len(), &input, &sum)?));
        }
        self.table("2,000,000 numbers", &racers)
    }

    fn grid(&self, program: &[OsString]) -> Result<bool> {
        const SIDE: usize = 3000;
        let (mut random, mut text) = (Random(self.seed), format!("{SIDE}\n"));
        for _ in 0..SIDE {
            text.extend((0..SIDE).map(|_| random.pick(&['.', '#'])));
            text.push('\n');
        }
        let (walls, mut racers) = (text.matches("#\n").count().to_string(), Vec::new());
        for (name, way) in [("BufRead::lines", "std-grid"), ("each row by line()", "grid")] {
            let command = [program, &[way.into()]].concat();
            racers.push(Racer(name, command, self.course(racers.len(), text.as_bytes(), &walls)?));
        }
        self.table("a grid of 3,000 by 3,000", &racers)
    }

    /// Ten times the letters should take ten times the time and the memory.
    fn letters(&self, program: &[OsString], title: &str, way: &str) -> Result<bool> {
        let mut racers = Vec::new();
        for (name, letter, count) in [
            ("4,000,000 Latin letters", "a", 4_000_000),
            ("40,000,000 Latin letters", "a", 40_000_000),
            ("4,000,000 Greek letters", "λ", 4_000_000),
            ("40,000,000 Greek letters", "λ", 40_000_000),
        ] {
            let (word, command) = (letter.repeat(count), [program, &[way.into()]].concat());
            let course = self.course(racers.len(), word.as_bytes(), &count.to_string())?;
            racers.push(Racer(name, command, course));
        }
        self.table(title, &racers)
    }

    fn course(&self, number: usize, input: &[u8], answer: &str) -> Result<Course> {
        let path = self.runner.path(&format!("reading-{number}"));
        write(&path, input)?;
        Ok(Course { input: path, answer: Some(answer.into()) })
    }

    fn table(&self, title: &str, racers: &[Racer]) -> Result<bool> {
        let Some(results) = self.race(title, racers)? else { return Ok(false) };
        say(format!("\n{title:29}    time  of the first  memory"))?;
        for (Racer(name, ..), own) in racers.iter().zip(&results) {
            let (time, ratio) = (own.time(), own.over(&results[0]));
            say(format!("{name:29}{time:8.2}{ratio:14.2}{:8.1}", own.memory))?;
        }
        Ok(true)
    }
}
