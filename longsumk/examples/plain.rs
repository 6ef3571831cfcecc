/* USER: username
LANG: Rust
TASK: longsumk */

// The longest run with sum exactly K, by two pointers. O(N) time and memory.

use std::io::{Read, Write};

fn main() {
    let mut input = std::io::stdin();
    let mut output = std::io::stdout();
    let mut text = String::new();
    input.read_to_string(&mut text).expect("cannot read the input");
    let mut numbers = text.split_whitespace().map(|word| word.parse().expect("not an integer"));
    let n: i64 = numbers.next().expect("N is missing");
    let k: i64 = numbers.next().expect("K is missing");
    let prices: Vec<i64> = numbers.take(n as usize).collect();
    writeln!(output, "{}", solve(k, &prices)).expect("cannot write the answer");
}

fn solve(k: i64, prices: &[i64]) -> usize {
    let (mut left, mut sum, mut best) = (0, 0, 0);
    for right in 0..prices.len() {
        sum += prices[right];
        // A start that is over budget stays so for every later end.
        while sum > k {
            sum -= prices[left];
            left += 1;
        }
        if sum == k {
            best = best.max(right + 1 - left);
        }
    }
    best
}
