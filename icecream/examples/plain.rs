/* USER: username
LANG: Rust
TASK: icecream */

// The longest run of days that earns K a day or more. O(N) time and memory.

use std::io::{Read, Write};

fn main() {
    let mut input = std::io::stdin();
    let mut output = std::io::stdout();
    let mut text = String::new();
    input.read_to_string(&mut text).expect("cannot read the input");
    let mut numbers = text.split_whitespace().map(|word| word.parse().expect("not an integer"));
    let n: i64 = numbers.next().expect("N is missing");
    let k: i64 = numbers.next().expect("K is missing");
    let profits: Vec<i64> = numbers.take(n as usize).collect();
    writeln!(output, "{}", solve(k, &profits)).expect("cannot write the answer");
}

fn solve(k: i64, profits: &[i64]) -> usize {
    // `sum` is what is left after paying K a day; `low[d]` is the least it has been by day d.
    let (mut sum, mut low, mut best) = (0, vec![0], 0);
    for day in 1..=profits.len() {
        sum += profits[day - 1] - k;
        low.push(low[day - 1].min(sum));
        // Does a good run longer than `best` end today? Try the lowest start that is early enough.
        while best < day && low[day - best - 1] <= sum {
            best += 1;
        }
    }
    best
}
