/* USER: username
LANG: Rust
TASK: longsumk */

// The task: print the length of the longest run with sum exactly K, or 0.
//
// The idea: a window slides over the days. It shrinks while its sum is above K, and grows
// otherwise. No price is negative, so no run that starts before the window, or ends before it
// does, can beat `best`. Most runs cannot either, and those are skipped many at a time.
//
// The cost: O(N) time, and 4 bytes for each day in the window.

use shared_io::{run, Io, Reader, Result, Step, Window};

fn main() {
    run(&["longsumk"], Io::Auto, solve);
}

fn solve(input: &mut Reader) -> Result<usize> {
    let n = input.number("N")?;
    let k = input.number("K")?;
    let signed = false;
    let mut window = Window::default();
    let mut best = 0;
    input.values(n, signed, |prices| {
        window.push(prices);
        best = search(&mut window, k, best);
    })?;
    Ok(best)
}

/// The longer of `best` and the runs with sum `k` that end in the newest days.
fn search(window: &mut Window, k: u32, mut best: usize) -> usize {
    while window.is_ready() {
        // Only a run longer than `best` matters. While the shortest such run costs more than
        // K, so does every other that starts where it does.
        window.grow_to(best + 1);
        if window.length() == best + 1 {
            window.slide_while(|sum| sum > k);
        }
        window.stride(k, |sum, length| {
            if sum == k {
                best = best.max(length);
            }
            // A window that costs exactly K grows too, since free days may follow.
            if sum <= k {
                Step::Grow
            } else {
                Step::Shrink
            }
        });
    }
    best
}

// ---- BEGIN shared-io: scripts/submit.sh --fast prints a copy of it in place of this link.
#[rustfmt::skip]
#[allow(unused)]
#[path = "../../shared-io/src/lib.rs"]
mod shared_io;
// ---- END shared-io
