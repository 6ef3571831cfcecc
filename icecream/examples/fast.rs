/* USER: username
LANG: Rust
TASK: icecream */

// The task: print the length of the longest run of days that earns K a day or more, or 0.
//
// The idea: let sum[d] add up profit - K over the first d days, and let low[d] be the least of
// sum[0..=d]. A good run longer than `best` ends on day d exactly when sum[d] reaches the bar
// low[d - best - 1]. So each test either rules out a day or adds to `best`.
//
// The cost: O(N) time, and a few bytes a day. Sums stay within N * 2^32, which fits an i64.

use shared_io::{run, Io, Ledger, Lows, Reader, Result};

/// How many days are tested against one bar at once.
const SPAN: usize = 16;

fn main() {
    run(&["icecream", "goodlong"], Io::Auto, solve);
}

fn solve(input: &mut Reader) -> Result<usize> {
    let n = input.number("N")?;
    let k = i64::from(input.number("K")?);
    let signed = true;
    let mut ledger = Ledger::default();
    let mut best = 0;
    input.values(n, signed, |profits| {
        ledger.push(profits, k);
        best = search(&ledger, best);
    })?;
    Ok(best)
}

/// The longer of `best` and the good runs that end on the newest days. Late days go first, as a
/// long run that ends there leaves nothing for the earlier ones.
fn search(ledger: &Ledger, mut best: usize) -> usize {
    let mut sums = ledger.sums();
    let earlier_days = ledger.count() - sums.len();
    while !sums.is_empty() && earlier_days + sums.len() > best {
        // Whichever way a test goes, the next bar is the low before, so bars come many at a time.
        let day = earlier_days + sums.len();
        let bars = ledger.lows(day - best - 1);
        if sums[sums.len() - 1] >= bars.get(0) {
            // This day reaches the highest of the bars, and so all of them.
            best += bars.count();
            continue;
        }
        let ruled_out = last_days_below(sums, &bars);
        if ruled_out > 0 {
            sums = &sums[..sums.len() - ruled_out];
            continue;
        }
        for i in (0..bars.count()).rev() {
            match sums.split_last() {
                Some((&sum, _)) if sum >= bars.get(i) => best += 1,
                Some((_, earlier)) => sums = earlier,
                None => break,
            }
        }
    }
    best
}

/// A count of the last `sums` that are below their bars, or 0 if no quick test finds any.
fn last_days_below(sums: &[i64], bars: &Lows) -> usize {
    // An earlier day's bar is no lower, so the last bar can stand in for all. The sign survives
    // the ANDs only if every difference has it, and that needs no branch.
    let bar = bars.last();
    let all_below = |span: &&[i64]| span.iter().fold(-1, |signs, sum| signs & (sum - bar)) < 0;
    match sums.rchunks_exact(SPAN).take_while(all_below).count() {
        0 if bars.are_above(sums) => sums.len().min(bars.count()),
        spans => spans * SPAN,
    }
}

// ---- BEGIN shared-io: scripts/submit.sh --fast prints a copy of it in place of this link.
#[rustfmt::skip]
#[allow(unused)]
#[path = "../../shared-io/src/lib.rs"]
mod shared_io;
// ---- END shared-io
