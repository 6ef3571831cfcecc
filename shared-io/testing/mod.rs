//! What the tests of the reader and of the tasks share. They take it in by its path, as a
//! task has no dependencies.
#![allow(dead_code)] // Each uses a part.

use std::io::{Cursor, Read};
use std::ops::RangeInclusive;
use std::{fmt::Write, fs, path::Path};

/// The largest `i32`.
pub const MAX: i64 = 2_147_483_647;

/// A seeded linear congruential generator.
pub struct Random(pub u64);

impl Random {
    /// `range` holds at most 2^32 numbers.
    pub fn between(&mut self, range: RangeInclusive<i64>) -> i64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        range.start() + (self.0 >> 32) as i64 % (range.end() - range.start() + 1)
    }

    pub fn values(&mut self, count: usize, range: RangeInclusive<i64>) -> Vec<i64> {
        (0..count).map(|_| self.between(range.clone())).collect()
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.between(0..=choices.len() as i64 - 1) as usize]
    }
}

pub struct Run {
    pub sum: i64,
    pub length: usize,
}

/// Every non-empty run of `values`.
pub fn runs(values: &[i64]) -> impl Iterator<Item = Run> + '_ {
    (0..values.len()).flat_map(move |start| {
        values[start..].iter().zip(1..).scan(0, |sum, (value, length)| {
            *sum += value;
            Some(Run { sum: *sum, length })
        })
    })
}

/// Three solvers of a task whose input is `N K` and N values.
pub struct Task {
    pub small: fn(Box<dyn Read>) -> usize,
    pub fast: fn(Box<dyn Read>) -> usize,
    pub brute_force: fn(i64, &[i64]) -> Option<usize>,
    pub signed: bool,
}

impl Task {
    /// For an answer that comes from neither solver.
    pub fn check(&self, k: i64, values: &[i64], expected: usize) {
        assert_eq!(self.agreed_answer(k, values), expected, "on K = {} and {:?}", k, values);
    }

    /// The two solvers must give the same one.
    fn agreed_answer(&self, k: i64, values: &[i64]) -> usize {
        let mut text = format!("{} {}\n", values.len(), k);
        for value in values {
            write!(text, "{} ", value).unwrap();
        }
        let small = (self.small)(Box::new(Cursor::new(text.clone())));
        assert_eq!((self.fast)(Box::new(Cursor::new(text.clone()))), small, "on {}", text);
        small
    }

    pub fn check_samples(&self, crate_folder: &str) {
        let mut count = 0;
        for entry in fs::read_dir(Path::new(crate_folder).join("samples")).unwrap() {
            let path = entry.unwrap().path();
            if path.extension() == Some("in".as_ref()) {
                let (input, answer) = (numbers(&path), numbers(&path.with_extension("out")));
                self.check(input[1], &input[2..], answer[0] as usize);
                count += 1;
            }
        }
        assert!(count > 0, "no samples");
    }

    pub fn check_small_inputs(&self) {
        let mut random = Random(1);
        for round in 0..4000 {
            let top = random.pick(&[1, 2, 3, 10, 60]);
            let values = random.values(round % 200, self.least(top)..=top);
            let k = self.likely_k(&values, &mut random);
            self.check(k, &values, (self.brute_force)(k, &values).unwrap_or(0));
        }
    }

    /// These go far outside the statements, to the limits of the submissions.
    pub fn check_long_inputs(&self) {
        let mut random = Random(2);
        for round in 0..1000 {
            let mut values = Vec::new();
            for _ in 0..random.between(1..=8) {
                let top = random.pick(&[0, 1, 5, 100, 2000, 1 << 21, 1 << 27, MAX]);
                let bottom = random.pick(&[self.least(top), top / 2, top]);
                let longest = if round % 10 == 0 { 30_000 } else { random.pick(&[3, 100, 4000]) };
                let count = random.between(1..=longest) as usize;
                values.extend(random.values(count, bottom..=top));
            }
            let k = self.likely_k(&values, &mut random);
            self.agreed_answer(k, &values);
        }
    }

    /// Constant, periodic, sorted and V-shaped inputs, some with one value out of line.
    pub fn check_regular_inputs(&self) {
        let mut random = Random(3);
        for _ in 0..1500 {
            let top = random.pick(&[1, 2, 9, 2000, 100_000]);
            let period = random.pick(&[1, 2, 3, 8, 33, 1024]);
            let mut values = random.values(period, self.least(top)..=top).repeat(4000 / period);
            let half = values.len() / 2;
            if random.pick(&[true, false]) {
                values[half..].sort_unstable();
                values[..half].sort_unstable_by_key(|value| -value);
                values.rotate_left(random.pick(&[0, half]));
            }
            let odd = random.between(0..=2 * half as i64 - 1) as usize;
            values[odd] += random.pick(&[0, 1, 50 * top]);
            let k = self.likely_k(&values, &mut random);
            self.agreed_answer(k, &values);
        }
    }

    /// `run` must be the answer wherever it stands among copies of `filler`.
    pub fn check_every_place(&self, k: i64, filler: i64, run: &[i64]) {
        for before in (0..70).chain(950..1100) {
            for &after in &[0, 1, 31, 32, 33, 100] {
                let values = [&vec![filler; before], run, &vec![filler; after]].concat();
                self.check(k, &values, run.len());
            }
        }
    }

    fn least(&self, top: i64) -> i64 {
        -top * i64::from(self.signed)
    }

    /// The sum or the average of some run, or one more.
    fn likely_k(&self, values: &[i64], random: &mut Random) -> i64 {
        let start = random.between(0..=values.len() as i64) as usize;
        let longest = random.pick(&[2, 10, 100, 3000, 60_000]);
        let run = &values[start..values.len().min(start + random.between(0..=longest) as usize)];
        let divisor = random.pick(&[1, run.len().max(1) as i64]);
        (run.iter().sum::<i64>() / divisor + random.pick(&[0, 0, 0, 1])).max(0).min(MAX)
    }
}

fn numbers(path: &Path) -> Vec<i64> {
    let text = fs::read_to_string(path).unwrap();
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}
