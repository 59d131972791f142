//! Activations as lists of their positive values, and the two loops that take nearly all the time.

use std::array::from_fn;

pub const CHANNELS: usize = 48;

/// One cell's channels.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Vector(pub [f32; CHANNELS]);

impl Vector {
    pub const ZERO: Self = Self([0.0; CHANNELS]);
}

pub fn add(sum: &mut Vector, term: &Vector) {
    *sum = Vector(from_fn(|channel| sum.0[channel] + term.0[channel]));
}

/// A positive value of one channel.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub value: f32,
    pub slot: u16,
    /// Where the value stands in its channel's list. A copy, such as a row's maximum, keeps this,
    /// so that its gradient finds the way back.
    pub source: u16,
}

/// A rectified grid, channel by channel.
pub struct Activations {
    entries: Vec<Entry>,
    starts: [usize; CHANNELS + 1],
}

impl Activations {
    pub fn of(grid: &[Vector], slots: &[usize]) -> Self {
        let mut entries = Vec::with_capacity(slots.len() * CHANNELS / 3);
        let mut starts = [0; CHANNELS + 1];
        let mut found = vec![Entry::default(); slots.len()];
        for channel in 0..CHANNELS {
            let mut count = 0;
            for &slot in slots {
                // Writing every value and counting the positive ones avoids a branch on noise.
                let value = grid[slot].0[channel];
                found[count] = Entry { value, slot: slot as u16, source: count as u16 };
                count += usize::from(value > 0.0);
            }
            entries.extend(&found[..count]);
            starts[channel + 1] = entries.len();
        }
        Self { entries, starts }
    }

    pub fn channels(&self) -> impl Iterator<Item = &[Entry]> {
        self.starts.windows(2).map(|ends| &self.entries[ends[0]..ends[1]])
    }
}

/// Adds each entry's share to the cell that sees it at `offset`.
#[inline(never)]
pub fn spread(entries: &[Entry], weights: &Vector, offset: usize, grid: &mut [Vector]) {
    let weights = weights.0;
    for entry in entries {
        let cell = &mut grid[usize::from(entry.slot).wrapping_sub(offset)].0;
        *cell = from_fn(|channel| entry.value.mul_add(weights[channel], cell[channel]));
    }
}

/// The reverse of [`spread`], given the gradient of `grid`. Each entry's own gradient is left in
/// eight lanes, to be summed once rather than for every offset.
#[inline(never)]
pub fn gather(
    entries: &[Entry],
    weights: &Vector,
    offset: usize,
    grid: &[Vector],
    weight_slopes: &mut Vector,
    entry_slopes: &mut [[f32; 8]],
) {
    let (weights, mut sums) = (weights.0, weight_slopes.0);
    for entry in entries {
        let cell = grid[usize::from(entry.slot).wrapping_sub(offset)].0;
        sums = from_fn(|channel| entry.value.mul_add(cell[channel], sums[channel]));
        let mut lanes = entry_slopes[usize::from(entry.source)];
        for first in (0..CHANNELS).step_by(8) {
            lanes = from_fn(|lane| cell[first + lane].mul_add(weights[first + lane], lanes[lane]));
        }
        entry_slopes[usize::from(entry.source)] = lanes;
    }
    weight_slopes.0 = sums;
}
