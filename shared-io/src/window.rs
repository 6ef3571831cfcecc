//! Two pointers over the prefix sums of a stream of values, none of them negative.

use super::{page::Page, BATCH};
use std::collections::VecDeque;

/// How many runs a leap passes over.
const LEAP: usize = 32;
/// How many starts are tried against as many ends at once, and how far a walk goes.
const BLOCK: usize = 8;
/// Past this many pages, fresh memory costs more time than packing does.
const MOST_UNPACKED: usize = 16;

/// How a walk goes on: by taking in the next value, or by letting the first one go.
pub enum Step {
    Grow = 0,
    Shrink = 1,
}

/// The run between two prefix sums, `left` and `right`, neither of which ever retreats.
///
/// Sums are kept modulo 2^32, so a run's sum is exact only while it is below that. It is:
/// a walk adds a value below 2^31 only to a sum below 2^31, and the faster moves go on
/// only while all the values from `left` on add up to less than 2^31.
pub struct Window {
    /// Indices count from the oldest page that is kept. The newest is never packed.
    pub(super) pages: VecDeque<Page>,
    /// Used again, as they are in the cache.
    spare: Vec<Vec<u32>>,
    count: usize,
    left: usize,
    right: usize,
    may_skip: bool,
    /// The work that was not slid over: single steps, and blocks of misses.
    pub steps: usize,
}

impl Default for Window {
    /// An empty window. The last sum of its first page is that of no values.
    fn default() -> Window {
        let pages = vec![Page { sums: vec![0; BATCH], packed: Vec::new() }].into();
        let (left, right) = (BATCH - 1, BATCH);
        Window {
            pages,
            spare: Vec::new(),
            count: BATCH,
            left,
            right,
            may_skip: true,
            steps: 0,
        }
    }
}

impl Window {
    /// Adds the next batch of `Reader::values`, once `is_ready` has turned false.
    pub fn push(&mut self, values: &[i32]) {
        assert!(self.right == self.count && self.count % BATCH == 0, "a batch out of turn");
        let last = self.pages[self.pages.len() - 1].sums[BATCH - 1];
        let first = *self.ahead().0.first().unwrap_or(&last);
        let passed = self.pages.drain(..self.left / BATCH).next();
        self.spare.extend(passed.map(|page| page.sums));
        let dropped = self.left / BATCH * BATCH;
        self.left -= dropped;
        self.right -= dropped;
        self.count = self.count - dropped + values.len();
        if let Some(newest) = self.pages.iter_mut().skip(MOST_UNPACKED).next_back() {
            self.spare.extend(newest.pack());
        }

        let mut total = u64::from(first) + u64::from(last.wrapping_sub(first));
        let mut sums = self.spare.pop().unwrap_or_default();
        sums.resize(values.len(), 0);
        for (sum, &value) in sums.iter_mut().zip(values) {
            total += u64::from(value as u32);
            *sum = total as u32;
        }
        self.pages.push_back(Page { sums, packed: Vec::new() });
        self.may_skip = total - u64::from(first) < 1 << 31;
    }

    /// Whether the values have come as far as the window's end.
    pub fn is_ready(&self) -> bool {
        self.right < self.count
    }

    /// How many values the window holds.
    pub fn length(&self) -> usize {
        self.right - self.left
    }

    /// Lets values go until at most `length` are left.
    pub fn shrink_to(&mut self, length: usize) {
        self.left = self.left.max(self.right.saturating_sub(length));
    }

    /// Takes values in until it holds `length`. It may stop sooner.
    pub fn grow_to(&mut self, length: usize) {
        if self.may_skip {
            self.right = self.right.max(self.count.min(self.left + length));
        }
    }

    /// Moves both pointers on while the window's sum is `hopeless`. It may stop sooner.
    /// A sum between two hopeless ones must be hopeless too.
    pub fn slide_while(&mut self, hopeless: impl Fn(u32) -> bool) {
        let can_leap = |&(starts, ends): &(&[u32], &[u32])| {
            let sum = |start: usize, end: usize| ends[end].wrapping_sub(starts[start]);
            // All these runs hold the inner one, if there is one, and lie in the outer one.
            let (inner, outer) =
                ((sum(LEAP - 1, 0) as i32).max(0) as u32, sum(0, LEAP - 1));
            hopeless(outer) && hopeless(inner)
                || (0..LEAP).fold(true, |all, i| all & hopeless(sum(i, i)))
        };
        while self.may_skip && self.is_ready() {
            let (starts, ends) = self.ahead();
            let room = starts.len().min(ends.len());
            let leaps = starts.chunks_exact(LEAP).zip(ends.chunks_exact(LEAP));
            let mut moved = LEAP * leaps.take_while(can_leap).count();
            while moved < room && hopeless(ends[moved].wrapping_sub(starts[moved])) {
                moved += 1;
            }
            self.left += moved;
            self.right += moved;
            if moved < room {
                break;
            }
        }
    }

    /// Passes over some runs whose sum is not `k`, and says whether it could.
    pub fn skip_misses(&mut self, k: u32) -> bool {
        if !self.may_skip {
            return false;
        }
        let length = self.length();
        let (starts, ends) = self.ahead();
        let too_near = |ends: &&[u32]| ends[LEAP - 1].wrapping_sub(starts[0]) < k;
        let (mut i, mut j) =
            (0, LEAP * ends.chunks_exact(LEAP).take_while(too_near).count());
        // Each round rules out a block of starts or of ends. Soon a slide may do better.
        while i + j < 4 * LEAP && i + BLOCK <= starts.len() && j + BLOCK <= ends.len() {
            let (starts, ends) = (&starts[i..i + BLOCK], &ends[j..j + BLOCK]);
            let mut hit = false;
            for start in starts {
                for &end in ends {
                    hit |= end == start.wrapping_add(k);
                }
            }
            if hit {
                break;
            }
            let shrink = usize::from(ends[BLOCK - 1].wrapping_sub(starts[BLOCK - 1]) > k);
            i += BLOCK * shrink;
            j = (j + BLOCK * (1 - shrink)).max(i.saturating_sub(length));
        }
        self.left += i;
        self.right += j;
        self.steps += (i + j) / BLOCK;
        i + j > 0
    }

    /// Takes a few single steps, each chosen by `decide` from the window's sum and length.
    /// It must not grow a sum of 2^31 or more, nor shrink an empty window.
    pub fn walk(&mut self, mut decide: impl FnMut(u32, usize) -> Step) {
        let length = self.length();
        let (starts, ends) = self.ahead();
        let (mut i, mut j) = (0, 0);
        while i < starts.len() && j < ends.len().min(BLOCK) {
            // The choice is a coin toss, so it is added in, not branched on.
            let shrink = decide(ends[j].wrapping_sub(starts[i]), length + j - i) as usize;
            i += shrink;
            j += 1 - shrink;
        }
        self.left += i;
        self.right += j;
        self.steps += i + j;
    }

    /// The sums from `left` and from `right`, each to the end of its page.
    #[inline(always)]
    fn ahead(&mut self) -> (&[u32], &[u32]) {
        if let Some(page) =
            self.pages.get_mut(self.left / BATCH).filter(|p| p.sums.is_empty())
        {
            page.unpack(self.spare.pop().unwrap_or_default());
        }
        let pages = &self.pages;
        let from =
            |at: usize| pages.get(at / BATCH).map_or(&[][..], |p| &p.sums[at % BATCH..]);
        (from(self.left), from(self.right))
    }
}
