//! The prefix sums of a stream of values, and the least of them so far.

/// The values in a `Block`, one for each bit of its `marks`. It divides `BATCH`.
const BLOCK: usize = 64;
/// Lows that are less than this far apart can be told apart by 16 bits.
const REACH: i64 = 1 << 16;
/// How many rows are remembered for sharing. A prime spreads their keys well.
const RECENT: usize = 251;
/// Room for this many blocks spares copies as the ledger grows; unused, it is free.
const RESERVED: usize = 1 << 15;

/// The lows before each of some values, kept small because fresh memory is slow.
///
/// An *anchor* is a low that is kept whole: the block's first, and each one that is
/// `REACH` or more below the anchor before it. The others follow from the block's
/// *row*, which holds the last 16 bits of how far each low is below the first.
struct Block {
    /// A bit for each low that is an anchor.
    marks: u64,
    first_anchor: u32,
    /// Blocks that fall alike share a row. Row 0 is for those that do not fall.
    row: u32,
}

/// Keeps the sums of the newest batch, and the lows of all. Sums must fit an `i64`.
pub struct Ledger {
    count: usize,
    sum: i64,
    low: i64,
    sums: Vec<i64>,
    blocks: Vec<Block>,
    /// A hash table of the latest rows: the key and the place of each.
    recent: [(u32, u32); RECENT],
    pub(super) anchors: Vec<i64>,
    pub(super) rows: Vec<[u16; BLOCK]>,
}

impl Default for Ledger {
    fn default() -> Ledger {
        let recent = [(0, 0); RECENT];
        let blocks = Vec::with_capacity(RESERVED);
        let anchors = Vec::with_capacity(RESERVED);
        let mut rows = Vec::with_capacity(RESERVED);
        rows.push([0; BLOCK]);
        Ledger { count: 0, sum: 0, low: 0, sums: Vec::new(), blocks, recent, anchors, rows }
    }
}

impl Ledger {
    /// Adds the next batch of `Reader::values`, with `fee` taken off each value.
    pub fn push(&mut self, values: &[i32], fee: i64) {
        let in_turn = self.count % BLOCK == 0 || values.is_empty();
        assert!(in_turn, "only the last batch may be short");
        self.count += values.len();
        self.sums.resize(values.len(), 0);
        for (i, values) in values.chunks(BLOCK).enumerate() {
            self.push_block(values, fee, i * BLOCK);
        }
    }

    /// Adds a block of values, whose sums go to `sums` from `offset` on.
    fn push_block(&mut self, values: &[i32], fee: i64, offset: usize) {
        let sums = &mut self.sums[offset..offset + values.len()];
        let (first, mut row) = (self.low, [0; BLOCK]);
        for ((&value, sum), bits) in values.iter().zip(&mut *sums).zip(&mut row[..]) {
            *bits = self.low as u16;
            self.sum += i64::from(value) - fee;
            *sum = self.sum;
            self.low = self.low.min(self.sum);
        }
        let (first_anchor, mut marks) = (self.anchors.len() as u32, 1);
        self.anchors.push(first);
        let mut out_of_reach = first - REACH;
        if self.low <= out_of_reach {
            for (i, &sum) in sums.iter().enumerate() {
                if sum <= out_of_reach {
                    // It is the low before the next value.
                    marks |= 2 << i;
                    self.anchors.push(sum);
                    out_of_reach = sum - REACH;
                }
            }
        }
        let row = if self.low < first { self.keep_row(&mut row) } else { 0 };
        self.blocks.push(Block { marks, first_anchor, row });
    }

    /// Turns the last bits of some lows into a row, and returns its place in `rows`.
    fn keep_row(&mut self, row: &mut [u16; BLOCK]) -> u32 {
        let first = row[0];
        for bits in &mut row[..] {
            *bits = first.wrapping_sub(*bits);
        }
        // Blocks that are alike have the same fall, and end as far above their low.
        let fall = u32::from(first.wrapping_sub(self.low as u16));
        let key = fall << 16 ^ self.sum.wrapping_sub(self.low) as u32;
        let (known_key, place) = &mut self.recent[key as usize % RECENT];
        if *known_key != key || self.rows[*place as usize][..] != row[..] {
            *known_key = key;
            *place = self.rows.len() as u32;
            self.rows.push(*row);
        }
        *place
    }

    /// How many values there have been.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The sum of all values up to each one of the newest batch.
    pub fn sums(&self) -> &[i64] {
        &self.sums
    }

    /// Some lows in a row. The last is the least sum of `length` values or fewer.
    #[inline]
    pub fn lows(&self, length: usize) -> Lows<'_> {
        if length >= self.count {
            assert!(length == self.count, "a low's length must be at most the count");
            return Lows { anchor: self.low, falls: &[0] };
        }
        let (block, last) = (&self.blocks[length / BLOCK], length % BLOCK);
        // This drops the marks after `last`, and makes its own the top bit.
        let marks = block.marks << (BLOCK - 1 - last);
        let first = last - marks.leading_zeros() as usize;
        let anchor = block.first_anchor + marks.count_ones() - 1;
        let falls = &self.rows[block.row as usize][first..=last];
        Lows { anchor: self.anchors[anchor as usize], falls }
    }
}

/// Lows from an anchor on. They are much faster to go through than to look up.
pub struct Lows<'a> {
    anchor: i64,
    falls: &'a [u16],
}

impl Lows<'_> {
    /// How many there are: at least one.
    pub fn count(&self) -> usize {
        self.falls.len()
    }

    pub fn get(&self, index: usize) -> i64 {
        self.anchor - i64::from(self.falls[index].wrapping_sub(self.falls[0]))
    }

    pub fn last(&self) -> i64 {
        self.get(self.count() - 1)
    }

    /// Whether the last low is above the last of `sums`, the one before it above the
    /// sum before, and so on, as far back as both go.
    #[inline]
    pub fn are_above(&self, sums: &[i64]) -> bool {
        let pairs = sums.len().min(self.count());
        let sums = &sums[sums.len() - pairs..];
        let falls = &self.falls[self.count() - pairs..];
        // The sign survives the ANDs only if every difference has it.
        let mut signs = -1;
        for (sum, fall) in sums.iter().zip(falls) {
            signs &= sum - (self.anchor - i64::from(fall.wrapping_sub(self.falls[0])));
        }
        signs < 0
    }
}
