/* USER: username
LANG: Rust
TASK: kite */

// The shortest non-empty run with sum exactly K, by two pointers. O(N) time and memory.

use std::io::{Read, Write};

fn main() {
    let mut input = std::io::stdin();
    let mut output = std::io::stdout();
    let mut text = String::new();
    input.read_to_string(&mut text).expect("cannot read the input");
    let mut numbers = text.split_whitespace().map(|word| word.parse().expect("not an integer"));
    let n: i64 = numbers.next().expect("N is missing");
    let k: i64 = numbers.next().expect("K is missing");
    let pieces: Vec<i64> = numbers.take(n as usize).collect();
    writeln!(output, "{}", solve(k, &pieces)).expect("cannot write the answer");
}

fn solve(k: i64, pieces: &[i64]) -> usize {
    let (mut left, mut sum, mut best) = (0, 0, 0);
    for right in 0..pieces.len() {
        sum += pieces[right];
        // A start that has reached K is finished: any later end would only add to its run.
        while sum >= k && left <= right {
            let length = right + 1 - left;
            if sum == k && (best == 0 || length < best) {
                best = length;
            }
            sum -= pieces[left];
            left += 1;
        }
    }
    best
}
