//! Where a position's cells lie in a grid, and how they group into rows, columns and chains.

use super::sparse::{Entry, Vector, add};

pub const TAPS: usize = 7;
/// The board's mean, and the maxima of the board, the row and the column.
pub const POOLS: usize = 4;
const CHAIN_CHANNELS: usize = 16;
const MEAN_GAIN: f32 = 4.0;

pub struct Board {
    size: usize,
    /// Each cell's place in a grid with a border. One border column serves two rows.
    pub slots: Vec<usize>,
    /// The step to each tap, as a wrapping number.
    pub offsets: [usize; TAPS],
    /// What one cell contributes to the pooled mean.
    pub mean_share: f32,
    /// By slot.
    places: Vec<Place>,
}

#[derive(Clone, Copy, Default)]
struct Place {
    /// The row's and the column's index among the shifts.
    lines: [u16; 2],
    chain: u16,
}

impl Board {
    pub fn new(size: usize, chain_roots: &[i64]) -> Self {
        let stride = size + 1;
        let slots: Vec<_> =
            (0..size * size).map(|cell| (cell / size + 1) * stride + cell % size + 1).collect();
        let mut places = vec![Place::default(); (size + 2) * stride + 1];
        for (cell, &root) in chain_roots.iter().enumerate() {
            let lines = [1 + cell / size, 1 + size + cell % size].map(|line| line as u16);
            places[slots[cell]] = Place { lines, chain: root as u16 };
        }
        let down = stride as isize;
        let offsets = [-down, 1 - down, -1, 0, 1, down - 1, down].map(isize::cast_unsigned);
        Self { size, slots, offsets, mean_share: MEAN_GAIN / (size * size) as f32, places }
    }

    pub fn grid(&self) -> Vec<Vector> {
        vec![Vector::ZERO; self.places.len()]
    }

    pub fn grid_of(&self, cells: &[Vector]) -> Vec<Vector> {
        let mut grid = self.grid();
        self.slots.iter().zip(cells).for_each(|(&slot, &cell)| grid[slot] = cell);
        grid
    }

    /// What a layer adds to the whole board, then to each row, then to each column.
    pub fn shifts(&self) -> Vec<Vector> {
        vec![Vector::ZERO; 1 + 2 * self.size]
    }

    pub fn add_shifts(&self, shifts: &[Vector], grid: &mut [Vector]) {
        for &slot in &self.slots {
            let mut cell = grid[slot];
            let [row, column] = self.places[slot].lines.map(usize::from);
            [0, row, column].into_iter().for_each(|shift| add(&mut cell, &shifts[shift]));
            grid[slot] = cell;
        }
    }

    /// The reverse of [`Self::add_shifts`].
    pub fn sum_shifts(&self, grid: &[Vector]) -> Vec<Vector> {
        let mut shifts = self.shifts();
        for &slot in &self.slots {
            let [row, column] = self.places[slot].lines.map(usize::from);
            [0, row, column].into_iter().for_each(|shift| add(&mut shifts[shift], &grid[slot]));
        }
        shifts
    }
}

/// What a block's second layer sees of one channel.
#[derive(Default)]
pub struct Views {
    /// The cells, once every chain has shared its maximum.
    cells: Vec<Entry>,
    /// Entries whose slots are indices among the shifts.
    pub pools: [Vec<Entry>; POOLS],
    peaks: Vec<Entry>,
}

impl Views {
    pub fn derive(&mut self, board: &Board, channel: usize, entries: &[Entry]) {
        let Self { cells, pools: [mean, highest, rows, columns], peaks } = self;
        let place = |entry: &Entry| board.places[usize::from(entry.slot)];
        let mut sum = 0.0;
        reset(peaks, 1 + 2 * board.size);
        for entry in entries {
            sum += entry.value;
            place(entry).lines.into_iter().for_each(|line| raise(peaks, line, entry));
        }
        keep_positive(rows, peaks[1..][..board.size].iter().copied());
        keep_positive(columns, peaks[1 + board.size..].iter().copied());
        rows.iter().for_each(|row| raise(peaks, 0, row));
        keep_positive(highest, [peaks[0]].into_iter());
        let value = sum * board.mean_share;
        keep_positive(mean, [Entry { value, slot: 0, source: entries.len() as u16 }].into_iter());

        if channel < CHAIN_CHANNELS {
            reset(peaks, board.slots.len());
            entries.iter().for_each(|entry| raise(peaks, place(entry).chain, entry));
            let peak = |slot: usize| peaks[usize::from(board.places[slot].chain)];
            let shared = board.slots.iter().map(|&slot| Entry { slot: slot as u16, ..peak(slot) });
            keep_positive(cells, shared);
        }
    }

    /// `None` for a channel that chains do not share.
    pub fn cells(&self, channel: usize) -> Option<&[Entry]> {
        (channel < CHAIN_CHANNELS).then_some(&self.cells)
    }
}

fn reset(entries: &mut Vec<Entry>, count: usize) {
    entries.clear();
    entries.resize(count, Entry::default());
}

fn raise(peaks: &mut [Entry], slot: u16, entry: &Entry) {
    let peak = &mut peaks[usize::from(slot)];
    *peak =
        std::hint::select_unpredictable(entry.value > peak.value, Entry { slot, ..*entry }, *peak);
}

fn keep_positive(kept: &mut Vec<Entry>, entries: impl ExactSizeIterator<Item = Entry>) {
    kept.resize(entries.len(), Entry::default());
    let mut count = 0;
    for entry in entries {
        kept[count] = entry;
        count += usize::from(entry.value > 0.0);
    }
    kept.truncate(count);
}
