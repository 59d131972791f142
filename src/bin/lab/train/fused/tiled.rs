//! The convolution as products of bfloat16 matrices, on the processor's matrix unit.

use std::array::from_fn;
use std::ops::Range;

use super::convolution::{Convolution, Layout};
use super::tiles::{Block, DEPTH, ROWS, Tiles};
use super::vector::{CHANNELS, Filter, TAPS, Vector, ZERO, add, transposed};

/// The taps of one row of the board, whose cells lie side by side in the grid.
const RUNS: [Range<usize>; 3] = [0..2, 2..5, 5..7];

/// A vector in bfloat16: the upper half of each number.
type Rounded = [u16; CHANNELS];
/// Part of a filter, and where the numbers that it multiplies start for the first cell.
type Term = (usize, Block);

pub struct Tiled {
    tiles: Tiles,
    layout: Layout,
    /// By layer; reversed in a backward pass.
    filters: Vec<Vec<Term>>,
    grid: Vec<Rounded>,
    /// A grid channel by channel.
    columns: Vec<[u16; 2]>,
    blocks: Vec<Block>,
}

impl Tiled {
    pub fn new(tiles: Tiles, layout: Layout, filters: &[Filter], is_backward: bool) -> Self {
        let reversed = |filter: &Filter| from_fn(|tap| transposed(&filter[TAPS - 1 - tap]));
        let filters = filters.iter().map(|filter| {
            if is_backward { terms(&reversed(filter), layout) } else { terms(filter, layout) }
        });
        let slots = layout.span().next_multiple_of(DEPTH) + 2 * layout.first();
        let (grid, columns) = (vec![[0; CHANNELS]; slots], vec![[0; 2]; slots / 2 * CHANNELS]);
        Self { tiles, layout, filters: filters.collect(), grid, columns, blocks: Vec::new() }
    }

    fn load(&mut self, cells: &[Vector]) {
        let grid = &mut self.grid[self.layout.first()..];
        self.layout.zip(grid, cells, |slot, cell| *slot = rounded(cell));
    }

    /// Adds the convolution of the loaded cells to `output`.
    fn convolve(&self, layer: usize, output: &mut [Vector]) {
        let (mut cells, mut column, mut sums) = (output.iter_mut(), 0, [ZERO; ROWS]);
        for first in (0..self.layout.span()).step_by(ROWS) {
            let numbers = self.grid[first..].as_flattened();
            let terms = self.filters[layer].iter().map(|(at, block)| (&numbers[*at..], block));
            self.tiles.multiply(&mut sums, false, CHANNELS, terms);
            for sum in &sums {
                if column == self.layout.size {
                    column = 0;
                } else if let Some(cell) = cells.next() {
                    add(cell, sum);
                    column += 1;
                }
            }
        }
    }

    fn transpose(&mut self) {
        let pairs = self.grid.len() / 2;
        for (nth, pair) in self.grid.as_chunks().0.iter().enumerate() {
            for (channel, word) in paired(pair).into_iter().enumerate() {
                self.columns[channel * pairs + nth] = [word as u16, (word >> 16) as u16];
            }
        }
    }

    /// Adds the products of the transposed cells and the loaded ones, tap by tap.
    fn correlate(&mut self, sums: &mut Filter) {
        let (layout, slots) = (self.layout, self.grid.len());
        let starts = (0..layout.span()).step_by(DEPTH);
        self.blocks.clear();
        self.blocks.extend(starts.clone().map(|at| block_of(&self.grid[layout.first() + at..])));
        for (nth, channels) in self.columns.as_flattened().chunks(ROWS * slots).enumerate() {
            for (sums, tap) in sums.iter_mut().zip(layout.taps()) {
                let terms = starts.clone().map(|at| &channels[tap + at..]).zip(&self.blocks);
                self.tiles.multiply(&mut sums.as_chunks_mut().0[nth], true, slots, terms);
            }
        }
    }
}

impl Convolution for Tiled {
    fn forward(&mut self, layer: usize, input: &[Vector], output: &mut [Vector]) {
        self.load(input);
        self.convolve(layer, output);
    }

    fn backward(
        &mut self,
        layer: usize,
        input: &[Vector],
        of_output: &[Vector],
        of_filter: &mut Filter,
        of_input: &mut [Vector],
    ) {
        self.load(input);
        self.transpose();
        self.load(of_output);
        self.correlate(of_filter);
        if layer > 0 {
            self.convolve(layer, of_input);
        }
    }
}

fn terms(filter: &Filter, layout: Layout) -> Vec<Term> {
    let terms = RUNS.into_iter().flat_map(|run| {
        let first = layout.taps()[run.start] * CHANNELS;
        let mut rows: Vec<_> = filter[run].as_flattened().iter().map(rounded).collect();
        rows.resize(rows.len().next_multiple_of(DEPTH), [0; CHANNELS]);
        (0..rows.len()).step_by(DEPTH).map(move |at| (first + at, block_of(&rows[at..])))
    });
    terms.collect()
}

#[inline(always)]
fn rounded(vector: &Vector) -> Rounded {
    from_fn(|channel| (vector.0[channel].to_bits().wrapping_add(1 << 15) >> 16) as u16)
}

/// A right factor of the first [`DEPTH`] rows.
#[inline(always)]
fn block_of(rows: &[Rounded]) -> Block {
    let pairs = rows[..DEPTH].as_chunks().0;
    Block(from_fn(|nth| paired(&pairs[nth])))
}

#[inline(always)]
fn paired([even, odd]: &[Rounded; 2]) -> [u32; CHANNELS] {
    from_fn(|channel| u32::from(even[channel]) | u32::from(odd[channel]) << 16)
}
