//! Two pointers over the prefix sums of a stream of values, none of them negative.

use super::batch::BATCH;
use std::collections::VecDeque;

/// How many places a slide, or `too_near`, covers with one test.
const SPAN: usize = 32;
/// How many starts are tried against as many ends at once, and how far a walk goes.
const BLOCK: usize = 8;

/// How a walk goes on: by taking in the next value, or by letting the first one go.
pub enum Step {
    Grow = 0,
    Shrink = 1,
}

/// The run between two prefix sums, `left` and `right`, neither of which retreats.
/// It is empty until the first batch comes, and then starts on the first value.
///
/// Sums are kept modulo 2^32, so a run's sum is exact only while it is below that. It
/// is: a walk adds a value below 2^31 only to a sum below 2^31, and the faster moves
/// go on only while all the values from `left` on add up to less than 2^31.
#[derive(Default)]
pub struct Window {
    /// The sums, `BATCH` to a page. Indices count from the oldest page that is kept.
    pub(super) pages: VecDeque<Vec<u32>>,
    count: usize,
    left: usize,
    right: usize,
    may_skip: bool,
    /// The work that was not slid over: single steps, and blocks.
    pub steps: usize,
}

impl Window {
    /// Adds values, once `is_ready` has turned false. Every call but the last must
    /// bring whole batches, as `Reader::values` does.
    pub fn push(&mut self, values: &[i32]) {
        if values.is_empty() {
            return;
        }
        assert!(!self.is_ready(), "push only once the window is no longer ready");
        assert!(self.count % BATCH == 0, "only the last batch may be short");
        if self.pages.is_empty() {
            // The last sum of this page is that of no values.
            self.pages.push_back(vec![0; BATCH]);
            self.count = BATCH;
            self.left = BATCH - 1;
            self.right = BATCH;
        }
        let last = self.pages[self.pages.len() - 1][BATCH - 1];
        let first = *self.ahead(self.left).first().unwrap_or(&last);
        let passed = self.left / BATCH;
        // A page that was passed is used again, as it is in the cache.
        let mut spare = self.pages.drain(..passed).next();
        self.left -= passed * BATCH;
        self.right -= passed * BATCH;
        self.count = self.count - passed * BATCH + values.len();

        let mut total = u64::from(first) + u64::from(last.wrapping_sub(first));
        for batch in values.chunks(BATCH) {
            let mut page = spare.take().unwrap_or_default();
            page.resize(batch.len(), 0);
            total += with_vectors(
                #[inline(always)]
                || add_up(total as u32, batch, &mut page),
            );
            self.pages.push_back(page);
        }
        self.may_skip = total - u64::from(first) < 1 << 31;
        // As a `u32`, a negative value is large enough to turn skipping off.
        let is_valid = self.may_skip || values.iter().all(|&value| value >= 0);
        assert!(is_valid, "a window's values must not be negative");
    }

    /// Whether the values have come as far as the window's end.
    pub fn is_ready(&self) -> bool {
        self.right < self.count
    }

    /// How many values the window spans. Between batches, the last is yet to come.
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
            let wanted = self.left.saturating_add(length);
            self.right = self.right.max(wanted.min(self.count));
        }
    }

    /// Moves both pointers on while the window's sum is `hopeless`. It may stop sooner.
    /// A sum between two hopeless ones must be hopeless too.
    pub fn slide_while(&mut self, hopeless: impl Fn(u32) -> bool) {
        let is_hopeless = |&(starts, ends): &(&[u32], &[u32])| {
            let sum = |start: usize, end: usize| ends[end].wrapping_sub(starts[start]);
            // All these runs hold the inner one, if any, and lie in the outer one.
            let inner = (sum(SPAN - 1, 0) as i32).max(0) as u32;
            let outer = sum(0, SPAN - 1);
            hopeless(outer) && hopeless(inner)
                || (0..SPAN).fold(true, |all, i| all & hopeless(sum(i, i)))
        };
        while self.may_skip && self.is_ready() {
            let (starts, ends) = (self.ahead(self.left), self.ahead(self.right));
            let room = starts.len().min(ends.len());
            let spans = starts.chunks_exact(SPAN).zip(ends.chunks_exact(SPAN));
            let mut moved = SPAN * spans.take_while(is_hopeless).count();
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

    /// Takes a few single steps, each chosen by `decide` from the window's sum and
    /// length. It must not grow a sum of 2^31 or more, nor shrink an empty window.
    pub fn walk(&mut self, mut decide: impl FnMut(u32, usize) -> Step) {
        let (starts, ends) = (self.ahead(self.left), self.ahead(self.right));
        let (mut i, mut j) = (0, 0);
        while i < starts.len() && j < ends.len().min(BLOCK) {
            let sum = ends[j].wrapping_sub(starts[i]);
            let length = self.length() + j - i;
            // The choice is a coin toss, so it is added in, not branched on.
            let shrink = decide(sum, length) as usize;
            assert!(shrink <= length, "an empty window cannot shrink");
            assert!(sum < 1 << 31 || shrink == 1, "a sum of 2^31 or more cannot grow");
            i += shrink;
            j += 1 - shrink;
        }
        self.left += i;
        self.right += j;
        self.steps += i + j;
    }

    /// A walk in search of the sum `k`, by whole blocks where it can. `decide` must
    /// grow a sum below `k` and shrink one above. If it grows at `k`, it is shown a
    /// longest run with that sum; if it shrinks there, a shortest that is not empty.
    pub fn stride(&mut self, k: u32, mut decide: impl FnMut(u32, usize) -> Step) {
        let before = (self.left, self.right);
        if self.may_skip {
            with_vectors(
                #[inline(always)]
                || self.pass_blocks(k, &mut decide),
            );
        }
        if (self.left, self.right) == before {
            self.walk(decide);
        }
    }

    /// Passes the ends that are `too_near`. Then each round shows the best `hits` between
    /// two blocks, and passes one. No run from a passed sum can beat those shown.
    #[inline(always)]
    fn pass_blocks(&mut self, k: u32, decide: &mut impl FnMut(u32, usize) -> Step) {
        let (starts, ends) = (self.ahead(self.left), self.ahead(self.right));
        let near = too_near(ends, |end, more| {
            decide(end.wrapping_sub(starts[0]), self.length() + more)
        });
        // It stops early, as a slide may have become possible.
        let starts = &starts[..starts.len().min(2 * SPAN)];
        // From `starts[i]` to `ends[j]` there are always `length` values.
        let (mut i, mut j, mut length) = (0, near, self.length() + near);
        while i + BLOCK <= starts.len() && j + BLOCK <= ends.len() {
            let (starts, ends) = (&starts[i..i + BLOCK], &ends[j..j + BLOCK]);
            if let Some((shortest, longest)) = hits(starts, ends, k, length) {
                decide(k, shortest);
                decide(k, longest);
            }
            // A last run that must grow leaves these ends too near for every later start.
            // One that must shrink leaves these starts too far for every later end.
            match decide(ends[BLOCK - 1].wrapping_sub(starts[BLOCK - 1]), length) {
                Step::Grow => length += BLOCK,
                Step::Shrink => {
                    assert!(length > 0, "an empty window cannot shrink");
                    i += BLOCK;
                    length = length.saturating_sub(BLOCK);
                }
            }
            j = i + length - self.length();
        }
        self.left += i;
        self.right += j;
        self.steps += (i + j) / BLOCK;
    }

    /// The sums from the one at `index` to the end of its page.
    fn ahead(&self, index: usize) -> &[u32] {
        let page = self.pages.get(index / BATCH);
        page.map_or(&[], |sums| &sums[index % BATCH..])
    }
}

/// Fills `sums` with the running sum of `values`, from `before` on. Returns their total.
#[inline(always)]
fn add_up(before: u32, values: &[i32], sums: &mut [u32]) -> u64 {
    let (count, mut sum, mut bits) = (values.len().min(sums.len()), before, 0);
    for i in 0..count.min(BLOCK) {
        sum = sum.wrapping_add(values[i] as u32);
        sums[i] = sum;
        bits |= values[i];
    }
    // A sum that builds on the one a block back lets a whole block be done at once.
    for i in BLOCK..count {
        let block = (0..BLOCK).fold(0i32, |all, back| all.wrapping_add(values[i - back]));
        sums[i] = sums[i - BLOCK].wrapping_add(block as u32);
        bits |= values[i];
    }
    // A batch of values below 2^21 cannot make the sum wrap around.
    match bits >> 21 {
        0 => sums[count - 1].wrapping_sub(before).into(),
        _ => values.iter().map(|&value| u64::from(value as u32)).sum(),
    }
}

/// How many `ends` the window must grow past, in whole spans. No value is negative, so if
/// it must grow at the end of a span, it must all along it.
#[inline(always)]
fn too_near(ends: &[u32], mut step_at: impl FnMut(u32, usize) -> Step) -> usize {
    let mut passed = 0;
    while let Some(&end) = ends.get(passed + SPAN - 1) {
        match step_at(end, passed + SPAN - 1) {
            Step::Grow => passed += SPAN,
            Step::Shrink => break,
        }
    }
    passed
}

/// The lengths of the shortest and the longest run with sum `k` from one of `starts` to
/// one of `ends`, whose first sums are `length` apart. It tries all pairs at once.
#[inline(always)]
fn hits(starts: &[u32], ends: &[u32], k: u32, length: usize) -> Option<(usize, usize)> {
    // A bit stands for a length, and bit `BLOCK` for `length` itself.
    let mut by_end = [0u32; BLOCK];
    for (i, &start) in starts[..BLOCK].iter().enumerate() {
        for j in 0..BLOCK {
            let is_hit = ends[j].wrapping_sub(k) == start;
            by_end[j] |= if is_hit { 1 << (BLOCK + j - i) } else { 0 };
        }
    }
    let above_zero = !1 << BLOCK.saturating_sub(length);
    let found = by_end.iter().fold(0, |all, bits| all | bits) & above_zero;
    if found == 0 {
        return None;
    }
    let length_at = |bit: u32| length + bit as usize - BLOCK;
    Some((length_at(found.trailing_zeros()), length_at(31 - found.leading_zeros())))
}

/// Does `work`, and lets what is inlined into it use AVX2 if the processor has that.
fn with_vectors<T>(work: impl FnOnce() -> T) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2")]
        unsafe fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has the feature, and `work` is safe code.
            return unsafe { with_avx2(work) };
        }
    }
    work()
}
