//! The prefix sums of a stream of values, and the least of them so far.

/// The values in a `Block`. It divides `BATCH`.
const BLOCK: usize = 64;
/// Room for this many blocks spares copies as the ledger grows; unused, it costs nothing.
const RESERVED: usize = 1 << 13;

/// The lows before each of some values, kept small because fresh memory is slow.
pub(super) enum Block {
    Flat(i64),
    /// Lows less than 2^16 apart: the first, and the row with the last 16 bits of each.
    Gentle(i64, u32),
    Steep(Box<[i64; BLOCK]>),
}

/// Keeps the sums of the newest batch, and the lows of all.
pub struct Ledger {
    count: usize,
    sums: Vec<i64>,
    low: i64,
    pub(super) blocks: Vec<Block>,
    rows: Vec<[u16; BLOCK]>,
}

impl Default for Ledger {
    fn default() -> Ledger {
        let (blocks, rows) = (Vec::with_capacity(RESERVED), Vec::with_capacity(RESERVED));
        Ledger { count: 0, sums: Vec::new(), low: 0, blocks, rows }
    }
}

impl Ledger {
    /// Adds the next batch of `Reader::values`, with `fee` taken off each value.
    pub fn push(&mut self, values: &[i32], fee: i64) {
        assert!(self.count % BLOCK == 0, "only the last batch may be short");
        let (mut sum, mut low) = (*self.sums.last().unwrap_or(&0), self.low);
        self.sums.resize(values.len(), 0);
        for (values, sums) in values.chunks(BLOCK).zip(self.sums.chunks_mut(BLOCK)) {
            let (first, mut row) = (low, [0; BLOCK]);
            for ((&value, slot), bits) in values.iter().zip(&mut *sums).zip(&mut row[..]) {
                *bits = low as u16;
                sum += i64::from(value) - fee;
                *slot = sum;
                low = low.min(sum);
            }
            self.blocks.push(if low == first {
                Block::Flat(first)
            } else if first - low < 1 << 16 {
                self.rows.push(row);
                Block::Gentle(first, self.rows.len() as u32 - 1)
            } else {
                let mut lows = Box::new([first; BLOCK]);
                (1..sums.len()).for_each(|i| lows[i] = lows[i - 1].min(sums[i - 1]));
                Block::Steep(lows)
            });
        }
        self.low = low;
        self.count += values.len();
    }

    /// How many values there have been.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The sum of all values up to each one of the newest batch.
    pub fn sums(&self) -> &[i64] {
        &self.sums
    }

    /// The least sum of the first `length` values or fewer. `length` is below `count`.
    pub fn low(&self, length: usize) -> i64 {
        match self.blocks[length / BLOCK] {
            Block::Flat(first) => first,
            Block::Gentle(first, row) => {
                let bits = self.rows[row as usize][length % BLOCK];
                first - i64::from((first as u16).wrapping_sub(bits))
            }
            Block::Steep(ref lows) => lows[length % BLOCK],
        }
    }
}
