//! The trunk of `model.py`, forwards and backwards, for training without a GPU.
//!
//! Most rectified activations are zero, and neither pass has any use for those. Working through
//! lists of the others, one position at a time so that it stays in the cache, is several times
//! faster than PyTorch's dense convolution. `fused.py` compiles and calls this file.

#[path = "fused/board.rs"]
mod board;
#[path = "fused/sparse.rs"]
mod sparse;

use std::array::from_fn;
use std::slice;

use board::{Board, POOLS, TAPS, Views};
use sparse::{Activations, CHANNELS, Vector, add, entry_slopes, spread, total, weight_slopes};

/// One row of weights for each input channel.
type Matrix = [Vector; CHANNELS];
/// For each channel of a layer's input, the sums of its activations and of their squares.
type Moments = [[f32; 2]; CHANNELS];

/// The trunk's tensors, or their gradients. The layers are the stem, then two for each block.
#[repr(C)]
pub struct Tensors {
    filters: *mut [Matrix; TAPS],
    biases: *mut Vector,
    contexts: *mut [Matrix; POOLS],
    moments: *mut Moments,
    /// The trunk's output, position by position.
    cells: *mut Vector,
}

/// Positions of one size.
#[repr(C)]
pub struct Batch {
    count: usize,
    size: usize,
    blocks: usize,
    planes: *const Vector,
    chain_roots: *const i64,
}

/// For each position, its board and the input of every layer.
pub struct Tape(Vec<(Board, Vec<Activations>)>);

struct Trunk<'a> {
    filters: &'a mut [[Matrix; TAPS]],
    biases: &'a mut [Vector],
    contexts: &'a mut [[Matrix; POOLS]],
    moments: &'a mut [Moments],
}

impl Tensors {
    unsafe fn borrow<'a>(&self, batch: &Batch) -> (Trunk<'a>, &'a mut [Vector]) {
        let layers = 1 + 2 * batch.blocks;
        // SAFETY: the exported functions' callers vouch for these lengths.
        unsafe {
            let trunk = Trunk {
                filters: slice::from_raw_parts_mut(self.filters, layers),
                biases: slice::from_raw_parts_mut(self.biases, layers),
                contexts: slice::from_raw_parts_mut(self.contexts, batch.blocks),
                moments: slice::from_raw_parts_mut(self.moments, layers),
            };
            (trunk, slice::from_raw_parts_mut(self.cells, batch.count * batch.size * batch.size))
        }
    }
}

/// Writes `tensors.cells` and adds to `tensors.moments`.
///
/// # Safety
/// Every pointer is to a contiguous, aligned tensor of the shape that `batch` implies.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn forward(batch: &Batch, tensors: &Tensors) -> Box<Tape> {
    let area = batch.size * batch.size;
    // SAFETY: as the caller promises.
    let ((mut trunk, cells), planes, roots) = unsafe {
        (
            tensors.borrow(batch),
            slice::from_raw_parts(batch.planes, batch.count * area),
            slice::from_raw_parts(batch.chain_roots, batch.count * area),
        )
    };
    let positions = planes.chunks(area).zip(roots.chunks(area)).zip(cells.chunks_mut(area));
    let record = positions.map(|((planes, roots), cells)| {
        let board = Board::new(batch.size, roots);
        let inputs = trunk.forward(&board, planes, cells);
        (board, inputs)
    });
    Box::new(Tape(record.collect()))
}

/// Given the gradients of the cells and the moments, adds to those of the weights.
///
/// # Safety
/// As for [`forward`], which must have made `tape` from the same batch.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn backward(batch: &Batch, tape: &Tape, tensors: &Tensors, slopes: &Tensors) {
    // SAFETY: as the caller promises.
    let ((trunk, _), (mut slopes, cells)) =
        unsafe { (tensors.borrow(batch), slopes.borrow(batch)) };
    for ((board, inputs), cells) in tape.0.iter().zip(cells.chunks(batch.size * batch.size)) {
        trunk.backward(board, inputs, board.grid_of(cells), &mut slopes);
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn release(_: Box<Tape>) {}

impl Trunk<'_> {
    fn forward(
        &mut self,
        board: &Board,
        planes: &[Vector],
        out: &mut [Vector],
    ) -> Vec<Activations> {
        let (mut inputs, mut views) = (Vec::new(), Views::default());
        let (mut trunk, mut hidden) = (board.grid(), board.grid_of(planes));
        for layer in 0..self.filters.len() {
            let (from, to) =
                if layer % 2 == 0 { (&hidden, &mut trunk) } else { (&trunk, &mut hidden) };
            let input = Activations::of(from, &board.slots);
            let context = context_of(layer);
            if layer % 2 == 1 {
                to.fill(Vector::ZERO);
            }
            let mut shifts = board.shifts();
            shifts[0] = self.biases[layer];
            add_moments(&mut self.moments[layer], from, &board.slots);
            for (channel, mut entries) in input.channels().enumerate() {
                if let Some(block) = context {
                    views.derive(board, channel, entries);
                    for (pool, matrix) in views.pools.iter().zip(&self.contexts[block]) {
                        spread(pool, [&matrix[channel]], [0], &mut shifts);
                    }
                    entries = views.cells(channel).unwrap_or(entries);
                }
                let weights = self.filters[layer].each_ref().map(|matrix| &matrix[channel]);
                spread(entries, weights, board.offsets, to);
            }
            board.add_shifts(&shifts, to);
            inputs.push(input);
        }
        out.iter_mut().zip(&board.slots).for_each(|(cell, &slot)| *cell = trunk[slot]);
        inputs
    }

    /// `trunk` is the gradient of the output, inside a border of zeros.
    fn backward(
        &self,
        board: &Board,
        inputs: &[Activations],
        mut trunk: Vec<Vector>,
        slopes: &mut Trunk,
    ) {
        let (mut hidden, mut views, mut lanes) = (board.grid(), Views::default(), Vec::new());
        for (layer, input) in inputs.iter().enumerate().rev() {
            let (from, to) =
                if layer % 2 == 0 { (&trunk, &mut hidden) } else { (&hidden, &mut trunk) };
            let context = context_of(layer);
            if context.is_some() {
                to.fill(Vector::ZERO);
            }
            let shifts = board.sum_shifts(from);
            add(&mut slopes.biases[layer], &shifts[0]);
            for (channel, own) in input.channels().enumerate() {
                // The last lanes collect the gradient of the channel's mean.
                lanes.clear();
                lanes.resize(own.len() + 1, Default::default());
                let mut entries = own;
                if let Some(block) = context {
                    views.derive(board, channel, own);
                    let matrices = self.contexts[block].iter().zip(&mut slopes.contexts[block]);
                    for (pool, (matrix, slope)) in views.pools.iter().zip(matrices) {
                        weight_slopes(pool, [0], &shifts, [&mut slope[channel]]);
                        entry_slopes(pool, [&matrix[channel]], [0], &shifts, &mut lanes);
                    }
                    entries = views.cells(channel).unwrap_or(own);
                }
                let of_weights = slopes.filters[layer].each_mut().map(|slope| &mut slope[channel]);
                weight_slopes(entries, board.offsets, from, of_weights);
                if layer == 0 {
                    continue;
                }
                let weights = self.filters[layer].each_ref().map(|matrix| &matrix[channel]);
                entry_slopes(entries, weights, board.offsets, from, &mut lanes);
                let [of_sum, of_squares] = slopes.moments[layer][channel];
                let of_all = of_sum + board.mean_share * total(&lanes[own.len()]);
                for (entry, lanes) in own.iter().zip(&lanes) {
                    to[usize::from(entry.slot)].0[channel] +=
                        total(lanes) + of_all + 2.0 * entry.value * of_squares;
                }
            }
        }
    }
}

fn add_moments(moments: &mut Moments, grid: &[Vector], slots: &[usize]) {
    let (mut sums, mut squares) = ([0.0; CHANNELS], [0.0; CHANNELS]);
    for &slot in slots {
        let cell = grid[slot].0.map(|value| value.max(0.0));
        sums = from_fn(|channel| sums[channel] + cell[channel]);
        squares = from_fn(|channel| cell[channel].mul_add(cell[channel], squares[channel]));
    }
    for (channel, [sum, of_squares]) in moments.iter_mut().enumerate() {
        *sum += sums[channel];
        *of_squares += squares[channel];
    }
}

/// The block whose second layer this is, if it is one.
fn context_of(layer: usize) -> Option<usize> {
    (layer > 0 && layer.is_multiple_of(2)).then(|| layer / 2 - 1)
}
