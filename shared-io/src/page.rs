//! A batch of rising sums, which can wait in half the room.

use std::mem::take;

/// How many sums are packed beside one whole sum.
const ROW: usize = 32;

/// One of the two fields is empty.
pub struct Page {
    pub sums: Vec<u32>,
    /// For each row: its first sum, and the last 16 bits of each.
    pub packed: Vec<(u32, [u16; ROW])>,
}

impl Page {
    /// Packs a full page and gives up its vector, unless a row rises by 2^16 or more.
    pub fn pack(&mut self) -> Option<Vec<u32>> {
        let rows = self.sums.chunks_exact(ROW);
        if rows.clone().any(|row| row[ROW - 1].wrapping_sub(row[0]) >= 1 << 16) {
            return None;
        }
        let pack = |row: &[u32]| {
            let mut bits = [0; ROW];
            (0..ROW).for_each(|i| bits[i] = row[i] as u16);
            (row[0], bits)
        };
        self.packed = rows.map(pack).collect();
        Some(take(&mut self.sums))
    }

    /// Unpacks the page into `sums`.
    pub fn unpack(&mut self, mut sums: Vec<u32>) {
        sums.resize(ROW * self.packed.len(), 0);
        for (row, (first, bits)) in sums.chunks_exact_mut(ROW).zip(take(&mut self.packed)) {
            for (sum, bits) in row.iter_mut().zip(&bits) {
                *sum = first.wrapping_add(bits.wrapping_sub(first as u16).into());
            }
        }
        self.sums = sums;
    }
}
