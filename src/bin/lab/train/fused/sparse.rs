//! The convolution on any processor. Most inputs are zero, and neither pass has a use for those.

use std::array::from_fn;

use super::convolution::{Convolution, Layout};
use super::vector::{CHANNELS, Filter, TAPS, Vector, ZERO, add, add_scaled};

/// A positive input of one channel.
#[derive(Clone, Copy)]
struct Entry {
    value: f32,
    cell: u16,
    /// How far its cell lies from the first in the grid.
    step: u16,
}

pub struct Sparse {
    layout: Layout,
    filters: Vec<Filter>,
    /// The output, or its gradient.
    grid: Vec<Vector>,
    channels: [Vec<Entry>; CHANNELS],
}

impl Sparse {
    pub fn new(layout: Layout, filters: &[Filter]) -> Self {
        let grid = vec![ZERO; layout.span() + 2 * layout.first()];
        Self { layout, filters: filters.to_vec(), grid, channels: from_fn(|_| Vec::new()) }
    }

    fn list(&mut self, input: &[Vector]) {
        self.channels.iter_mut().for_each(Vec::clear);
        for (cell, Vector(values)) in (0..).zip(input) {
            let step = cell + cell / self.layout.size as u16;
            let bit = |channel: usize| u64::from(values[channel] > 0.0) << channel;
            let mut positive = (0..CHANNELS).fold(0, |bits, channel| bits | bit(channel));
            while positive != 0 {
                let channel = positive.trailing_zeros() as usize;
                positive &= positive - 1;
                self.channels[channel].push(Entry { value: values[channel], cell, step });
            }
        }
    }

    /// By tap, the slot of the output that sees the first cell there.
    fn viewers(&self) -> [usize; TAPS] {
        from_fn(|tap| self.layout.taps()[TAPS - 1 - tap])
    }
}

impl Convolution for Sparse {
    fn forward(&mut self, layer: usize, input: &[Vector], output: &mut [Vector]) {
        self.list(input);
        self.grid.fill(ZERO);
        let viewers = self.viewers();
        for (channel, entries) in self.channels.iter().enumerate() {
            let weights = self.filters[layer].each_ref().map(|matrix| matrix[channel]);
            for entry in entries {
                for tap in 0..TAPS {
                    let sum = &mut self.grid[viewers[tap] + usize::from(entry.step)];
                    add_scaled(sum, &weights[tap], entry.value);
                }
            }
        }
        self.layout.zip(&mut self.grid[self.layout.first()..], output, |sum, cell| add(cell, sum));
    }

    fn backward(
        &mut self,
        layer: usize,
        input: &[Vector],
        of_output: &[Vector],
        of_filter: &mut Filter,
        of_input: &mut [Vector],
    ) {
        self.list(input);
        self.layout.zip(&mut self.grid[self.layout.first()..], of_output, |slot, it| *slot = *it);
        let (viewers, grid) = (self.viewers(), &self.grid[..]);
        for (channel, entries) in self.channels.iter().enumerate() {
            let seen = |entry: &Entry, tap: usize| &grid[viewers[tap] + usize::from(entry.step)];
            let mut sums = [ZERO; TAPS];
            for entry in entries {
                (0..TAPS).for_each(|tap| add_scaled(&mut sums[tap], seen(entry, tap), entry.value));
            }
            of_filter
                .iter_mut()
                .zip(&sums)
                .for_each(|(matrix, sum)| add(&mut matrix[channel], sum));
            if layer == 0 {
                continue;
            }
            let weights = self.filters[layer].each_ref().map(|matrix| matrix[channel].0);
            for entry in entries {
                let mut lanes = [0.0; CHANNELS];
                for (tap, weights) in weights.iter().enumerate() {
                    let slopes = &seen(entry, tap).0;
                    lanes = from_fn(|lane| weights[lane].mul_add(slopes[lane], lanes[lane]));
                }
                of_input[usize::from(entry.cell)].0[channel] += total(&lanes);
            }
        }
    }
}

/// Adds by halves, which vectorises.
#[inline(always)]
fn total(lanes: &[f32; CHANNELS]) -> f32 {
    let sixteen: [f32; 16] = from_fn(|lane| lanes[lane] + lanes[16 + lane] + lanes[32 + lane]);
    let eight: [f32; 8] = from_fn(|lane| sixteen[lane] + sixteen[8 + lane]);
    let four: [f32; 4] = from_fn(|lane| eight[lane] + eight[4 + lane]);
    (four[0] + four[2]) + (four[1] + four[3])
}
