/* USER: username
LANG: Rust
TASK: kite */

// The task: print the length of the shortest non-empty run with sum exactly K, or 0.
//
// The idea: a window slides over the pieces. It grows while its sum is below K, and shrinks
// otherwise. No piece is negative, so no run that starts before the window, or ends before it
// does, can beat `best`. Most runs cannot either, and those are skipped many at a time.
//
// The cost: O(N) time, and 4 bytes for each piece in the window.

use shared_io::{run, Io, Reader, Result, Step, Window};

fn main() {
    run(&["kite"], Io::Auto, solve);
}

fn solve(input: &mut Reader) -> Result<usize> {
    let n = input.number("N")?;
    let k = input.number("K")?;
    let signed = false;
    let longer_than_any = n as usize + 1;
    let mut window = Window::default();
    let mut best = longer_than_any;
    input.values(n, signed, |pieces| {
        window.push(pieces);
        best = search(&mut window, k, best);
    })?;
    Ok(if best == longer_than_any { 0 } else { best })
}

/// The shorter of `best` and the runs with sum `k` that end in the newest pieces.
fn search(window: &mut Window, k: u32, mut best: usize) -> usize {
    while window.is_ready() {
        // Only a run shorter than `best` matters.
        window.shrink_to(best - 1);
        // A window at that limit cannot grow, so if it falls short of K, its start is finished
        // as well as its end. A shorter one may yet grow to K, and must not slide.
        if window.length() == best - 1 {
            window.slide_while(|sum| sum < k);
        }
        // The closure is one plain step: it notes a run that fits, and says which way to go.
        window.stride(k, |sum, length| {
            if sum == k && length > 0 {
                best = best.min(length);
            }
            if sum < k || length == 0 {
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
