//! The convolution on any processor. Most inputs are zero, and neither pass has a use for those.
//!
//! AVX-512's registers hold a vector for each tap, and every inner loop keeps one such set there.

use std::array::from_fn;
// Keeps the compiler from vectorising across cells, which is slower than across channels.
use std::hint::black_box;

use super::convolution::{Convolution, Layout};
use super::vector::{CHANNELS, Filter, TAPS, Vector, ZERO, add, add_scaled};

/// A vector for each tap.
type Fan = [Vector; TAPS];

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
    /// For each layer, the weights of each input channel.
    fans: Vec<[Fan; CHANNELS]>,
    /// The output, or its gradient.
    grid: Vec<Vector>,
    steps: Vec<u16>,
}

impl Sparse {
    pub fn new(layout: Layout, filters: &[Filter]) -> Self {
        let fans = |filter: &Filter| from_fn(|channel| from_fn(|tap| filter[tap][channel]));
        let size = layout.size as u16;
        Self {
            layout,
            fans: filters.iter().map(fans).collect(),
            grid: vec![ZERO; layout.span() + 2 * layout.first()],
            steps: (0..size * size).map(|cell| cell + cell / size).collect(),
        }
    }

    /// By tap, the gradient of the output that sees `entry` there.
    #[inline(always)]
    fn viewers(&self, entry: &Entry) -> [&Vector; TAPS] {
        let (row, rest) = (self.layout.size + 1, &self.grid[usize::from(entry.step)..]);
        let (above, level, below) = (&rest[1..3], &rest[row..][..3], &rest[2 * row..][..2]);
        [&below[1], &below[0], &level[2], &level[1], &level[0], &above[1], &above[0]]
    }
}

impl Convolution for Sparse {
    fn forward(&mut self, layer: usize, input: &[Vector], output: &mut [Vector]) {
        let (size, fans) = (self.layout.size, &self.fans[layer]);
        let positives: Vec<_> = input.iter().map(black_box).map(positive_channels).collect();
        self.grid.fill(ZERO);
        for (row, cells) in input.chunks(size).enumerate() {
            let (above, rest) = self.grid[row * (size + 1)..].split_at_mut(size + 1);
            let (level, below) = rest.split_at_mut(size + 1);
            // By tap, the sum of the cell that sees the input there. They slide along the row.
            let mut sums = [ZERO; TAPS];
            for (column, cell) in cells.iter().enumerate() {
                for channel in bits(positives[row * size + column]) {
                    let (fan, value) = (&fans[channel], cell.0[channel]);
                    (0..TAPS).for_each(|tap| add_scaled(&mut sums[tap], &fan[tap], value));
                }
                below[column] = sums[1];
                add(&mut level[column], &sums[4]);
                add(&mut above[column + 1], &sums[6]);
                sums = [ZERO, sums[0], ZERO, sums[2], sums[3], ZERO, sums[5]];
            }
            below[size] = sums[1];
            add(&mut level[size], &sums[4]);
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
        self.layout.zip(&mut self.grid[self.layout.first()..], of_output, |slot, it| *slot = *it);
        let positives: Vec<_> = input.chunks(u64::BITS as usize).map(positive_cells).collect();
        let mut entries = Vec::with_capacity(input.len());
        for (channel, weights) in self.fans[layer].iter().enumerate() {
            entries.clear();
            for (first, words) in (0..).step_by(u64::BITS as usize).zip(&positives) {
                entries.extend(bits(words[channel]).map(|nth| first + nth).map(|cell| Entry {
                    value: input[cell].0[channel],
                    cell: cell as u16,
                    step: self.steps[cell],
                }));
            }
            let mut sums = [ZERO; TAPS];
            for entry in &entries {
                let slopes = self.viewers(entry);
                (0..TAPS).for_each(|tap| add_scaled(&mut sums[tap], slopes[tap], entry.value));
            }
            (0..TAPS).for_each(|tap| add(&mut of_filter[tap][channel], &sums[tap]));
            if layer == 0 {
                continue;
            }
            let weights = *weights;
            for entry in &entries {
                let mut lanes = [0.0; CHANNELS];
                for (Vector(weights), Vector(slopes)) in weights.iter().zip(self.viewers(entry)) {
                    lanes = from_fn(|lane| weights[lane].mul_add(slopes[lane], lanes[lane]));
                }
                of_input[usize::from(entry.cell)].0[channel] += total(&lanes);
            }
        }
    }
}

/// The places of a word's set bits.
#[inline(always)]
fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    (0..word.count_ones()).map(move |_| {
        let lowest = word.trailing_zeros() as usize;
        word &= word - 1;
        lowest
    })
}

/// A bit for each positive channel, found sixteen at a time, which vectorises.
#[inline(always)]
fn positive_channels(cell: &Vector) -> u64 {
    let sixteen = |lanes: &[f32; 16]| {
        (0..16).fold(0, |bits, lane| bits | if lanes[lane] > 0.0 { 1u32 << lane } else { 0 })
    };
    cell.0.as_chunks().0.iter().rev().fold(0, |bits, lanes| bits << 16 | u64::from(sixteen(lanes)))
}

/// For each channel, a bit for each of `cells` in which it is positive.
fn positive_cells(cells: &[Vector]) -> [u64; CHANNELS] {
    let mut words = [0; CHANNELS];
    for (nth, cell) in cells.iter().enumerate() {
        for (word, &value) in words.iter_mut().zip(&black_box(cell).0) {
            *word |= if value > 0.0 { 1 << nth } else { 0 };
        }
    }
    words
}

/// Adds by halves, which vectorises.
#[inline(always)]
fn total(lanes: &[f32; CHANNELS]) -> f32 {
    let sixteen: [f32; 16] = from_fn(|lane| lanes[lane] + lanes[16 + lane] + lanes[32 + lane]);
    let eight: [f32; 8] = from_fn(|lane| sixteen[lane] + sixteen[8 + lane]);
    let four: [f32; 4] = from_fn(|lane| eight[lane] + eight[4 + lane]);
    (four[0] + four[2]) + (four[1] + four[3])
}
