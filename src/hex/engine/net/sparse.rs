//! A board of activations as a list of those that are not zero.

use bytemuck::cast_ref;

use super::simd::{CHANNELS, Simd, Vector};
use crate::hex::engine::unrolled::unrolled;

/// A positive activation.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    /// `CHANNELS` times the column, plus the channel. The weights of the taps in one row lie in
    /// the same order, so a subtraction finds this entry's.
    pub place: u16,
    pub value: i16,
}

/// Rows of cells, as their positive activations in order.
#[derive(Default)]
pub struct Sparse {
    entries: Vec<Entry>,
    /// Where each cell's entries start, and at last where they all end.
    starts: Vec<u16>,
}

impl Sparse {
    /// Scales `cells`, which come in rows of `width`, and keeps what is then positive.
    #[inline(always)]
    pub fn fill(&mut self, simd: impl Simd, cells: &[Vector], width: usize, scale: i16) {
        /// Entries are written this many at a time, wanted or not, which spares most branches.
        const RUN: usize = 4;
        let room = self.entries.len().max(cells.len() * CHANNELS + RUN);
        self.entries.resize(room, Entry::default());
        self.starts.clear();
        let mut count = 0;
        for row in cells.chunks(width) {
            for (column, &cell) in row.iter().enumerate() {
                self.starts.push(count as u16);
                let cell = simd.scaled(cell, scale);
                let mut positive = simd.positive(cell);
                let values: &[i16; CHANNELS] = cast_ref(&cell);
                let mut next = count;
                count += positive.count_ones() as usize;
                while positive != 0 {
                    let run = &mut self.entries[next..next + RUN];
                    unrolled!(nth < RUN => {
                        let channel = (positive | 1 << (CHANNELS - 1)).trailing_zeros() as usize;
                        let place = (column * CHANNELS + channel) as u16;
                        run[nth] = Entry { place, value: values[channel] };
                        positive &= positive.wrapping_sub(1);
                    });
                    next += RUN;
                }
            }
        }
        self.starts.push(count as u16);
    }

    /// The entries of the cells from `first` up to `end`.
    #[inline(always)]
    pub fn span(&self, first: usize, end: usize) -> &[Entry] {
        &self.entries[self.starts[first].into()..self.starts[end].into()]
    }
}
