//! A move that `stride` has replaced. Only a program that names it gets a copy.

use super::{BLOCK, SPAN, Window};

impl Window {
    /// Passes over some runs whose sum is not `k`, and says whether it could. An empty
    /// run has the sum 0, so it is no miss for `k` = 0.
    pub fn skip_misses(&mut self, k: u32) -> bool {
        if !self.may_skip {
            return false;
        }
        let (starts, ends) = (self.ahead(self.left), self.ahead(self.right));
        let (mut i, mut j) = (0, 0);
        while j + SPAN <= ends.len() && ends[j + SPAN - 1].wrapping_sub(starts[0]) < k {
            j += SPAN;
        }
        // Each round rules out a block of starts or of ends. Soon a slide may do better.
        while i + j < 4 * SPAN && i + BLOCK <= starts.len() && j + BLOCK <= ends.len() {
            let (starts, ends) = (&starts[i..i + BLOCK], &ends[j..j + BLOCK]);
            let mut has_hit = false;
            for start in starts {
                for &end in ends {
                    has_hit |= end == start.wrapping_add(k);
                }
            }
            if has_hit {
                break;
            } else if ends[BLOCK - 1].wrapping_sub(starts[BLOCK - 1]) > k {
                i += BLOCK;
                j = j.max(i.saturating_sub(self.length()));
            } else {
                j += BLOCK;
            }
        }
        self.left += i;
        self.right += j;
        self.steps += (i + j) / BLOCK;
        i + j > 0
    }
}
