//! Each submission's solver, with overflow checks on, against brute force and the oracles.

use grader::oracle::{answer, brute_force};
use grader::random::Random;
use grader::task::{Input, Task, TASKS};
use std::io::{Cursor, Read};

const MAX: i64 = i32::MAX as i64;

macro_rules! submission {
    ($name:ident, $path:literal) => {
        // A submission is written for rustc 1.41, and linted as that in its own crate.
        #[allow(dead_code, clippy::all)]
        mod $name {
            include!($path);

            pub fn answer(source: impl std::io::Read + 'static) -> usize {
                solve(&mut Reader::new(source)).unwrap()
            }
        }
    };
}
submission!(longsumk, "../../../longsumk/src/main.rs");
submission!(kite, "../../../kite/src/main.rs");
submission!(icecream, "../../../icecream/src/main.rs");

/// Gives at most so many bytes in a read, which sets the length of the batches.
struct Trickle(Cursor<String>, usize);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..self.1])
    }
}

#[track_caller]
fn check(task: Task, input: &Input, read_size: usize, expected: usize) {
    let source = Trickle(Cursor::new(input.to_string()), read_size);
    let actual = match task {
        Task::LongSumK => longsumk::answer(source),
        Task::Kite => kite::answer(source),
        Task::IceCream => icecream::answer(source),
    };
    assert_eq!(actual, expected, "{task:?} in reads of {read_size} on {input}");
}

/// `values` with a K that some run meets or nearly meets.
fn with_k(task: Task, values: Vec<i64>, random: &mut Random) -> Input {
    let start = random.between(0..=values.len() as i64) as usize;
    let longest = random.pick(&[2, 10, 100, 3000]);
    let run = &values[start..values.len().min(start + random.between(0..=longest) as usize)];
    let divisor = if task == Task::IceCream { run.len().max(1) as i64 } else { 1 };
    let k = run.iter().sum::<i64>() / divisor + random.pick(&[0, 0, 0, 1]);
    Input { k: k.clamp(0, MAX), values }
}

fn least(task: Task, top: i64) -> i64 {
    if task == Task::IceCream {
        -top
    } else {
        0
    }
}

#[test]
fn small_inputs_full_of_ties() {
    let mut random = Random(1);
    for task in TASKS {
        for round in 0..4000 {
            let top = random.pick(&[1, 2, 3, 10, 60]);
            let values = random.values(round % 200, least(task, top)..=top);
            let input = with_k(task, values, &mut random);
            check(task, &input, random.pick(&[1, 9, 70, 1 << 16]), brute_force(task, &input));
        }
    }
}

#[test]
fn the_only_run_at_every_place_around_a_batch_edge() {
    // Tokens of one digit put the first edge near value 1024.
    for (task, filler, run, k) in [
        (Task::LongSumK, 9, vec![0, 1, 0, 2, 0], 3),
        (Task::Kite, 9, vec![1, 0, 2], 3),
        (Task::IceCream, 0, vec![8, 9, 7], 8),
    ] {
        for before in (0..70).chain(950..1100) {
            for after in [0, 1, 31, 32, 33, 100] {
                let values = [vec![filler; before], run.clone(), vec![filler; after]].concat();
                check(task, &Input { k, values }, 1 << 16, run.len());
            }
        }
    }
}

#[test]
fn long_inputs_of_stretches_that_differ_wildly() {
    let mut random = Random(2);
    for task in TASKS {
        for _ in 0..400 {
            let mut values = Vec::new();
            for _ in 0..random.between(1..=8) {
                let top = random.pick(&[0, 1, 5, 100, 2000, 1 << 21, 1 << 27, MAX]);
                let bottom = random.pick(&[least(task, top), top / 2, top]);
                let longest = random.pick(&[3, 100, 4000]);
                let count = random.between(1..=longest) as usize;
                values.extend(random.values(count, bottom..=top));
            }
            let input = with_k(task, values, &mut random);
            check(task, &input, random.pick(&[100, 777, 1 << 16]), answer(task, &input));
        }
    }
}

#[test]
fn a_sum_that_is_k_only_modulo_two_to_the_32_is_no_answer() {
    for (zeros, read_size) in (0..100).flat_map(|zeros| [(zeros, 13), (zeros, 1 << 16)]) {
        let trap = [vec![MAX, MAX, 7], vec![0; 200], vec![MAX; 50]].concat();
        let values = [vec![0; zeros], vec![1; 5], vec![0; 100], trap].concat();
        let input = Input { k: 5, values };
        check(Task::LongSumK, &input, read_size, zeros + 105);
        check(Task::Kite, &input, read_size, 5);
    }
}

#[test]
fn extremes() {
    let cases = [
        (0, vec![], [0, 0, 0]),
        (0, vec![0; 3000], [3000, 1, 3000]),
        (0, vec![1; 3000], [0, 0, 3000]),
        (MAX, vec![MAX; 3000], [1, 1, 3000]),
        (MAX, vec![MAX - 1; 3000], [0, 0, 0]),
        // Longer than the room that a table starts with.
        (3_000_000, vec![1; 3_000_001], [3_000_000, 3_000_000, 0]),
    ];
    for (k, values, answers) in cases {
        let input = Input { k, values };
        TASKS.into_iter().zip(answers).for_each(|(task, best)| check(task, &input, 1 << 16, best));
    }
    let values = [vec![-MAX; 3000], vec![MAX; 2000]].concat();
    check(Task::IceCream, &Input { k: 0, values: values.clone() }, 1 << 16, 4000);
    check(Task::IceCream, &Input { k: MAX, values }, 1 << 16, 2000);
}
