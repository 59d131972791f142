//! The hexagonal convolution, where the net spends its time.
//!
//! The net is trained so that most activations are zero, and only the others are multiplied.
//! Inputs and weights are small whole numbers whose products add up in 16 bits: that takes two
//! instructions on any processor, and every platform gets the same result.

use wide::i16x8;

use super::simd::{CHANNELS, Simd, Vector, Weights, each};
use super::sparse::{Entry, Sparse};
use super::weights::Layer;

/// A cell and its six neighbours, in reading order: two above, three level and two below.
pub const TAPS: usize = 7;

/// Adds `entries` to `sums`, finding each one's weights at its place plus `shift`.
#[inline(always)]
pub fn add_entries<S: Simd>(
    simd: S,
    mut sums: S::Sums,
    entries: &[Entry],
    weights: &[Weights],
    shift: usize,
) -> S::Sums {
    for entry in entries {
        sums = simd.accumulate(sums, &weights[shift.wrapping_add(entry.place.into())], entry.value);
    }
    sums
}

/// [`Simd::convolve`], one output cell at a time, which needs few registers.
#[inline(always)]
pub fn gather(
    simd: impl Simd,
    layer: &Layer,
    from: &[Vector],
    lines: &[Vector],
    to: &mut [Vector],
    input: &mut Sparse,
) {
    let size = lines.len() / 2;
    input.fill(simd, from, size, layer.input_scale);
    for (row, cells) in to.chunks_mut(size).enumerate() {
        for (column, cell) in cells.iter_mut().enumerate() {
            let sums = each(lines[row], &lines[size + column], i16x8::saturating_add);
            let sums = add_taps(simd, sums, &layer.filter, input, size, (row, column));
            *cell = each(*cell, &simd.scaled(sums, layer.output_scale), i16x8::saturating_add);
        }
    }
}

/// Adds to `sums` the taps of one cell. `filter` runs by tap, then by input channel.
#[inline(always)]
fn add_taps<S: Simd>(
    simd: S,
    sums: Vector,
    filter: &[Weights],
    input: &Sparse,
    size: usize,
    (row, column): (usize, usize),
) -> Vector {
    let (left, right) = (column.saturating_sub(1), size.min(column + 2));
    // `middle` is the tap in the cell's own column.
    let shift = |middle: usize| (middle * CHANNELS).wrapping_sub(column * CHANNELS);
    let span = |row: usize, from, to| input.span(row * size + from, row * size + to);
    let mut sums = bytemuck::cast(sums);
    if row > 0 {
        sums = add_entries(simd, sums, span(row - 1, column, right), filter, shift(0));
    }
    sums = add_entries(simd, sums, span(row, left, right), filter, shift(3));
    if row + 1 < size {
        sums = add_entries(simd, sums, span(row + 1, left, column + 1), filter, shift(6));
    }
    bytemuck::cast(sums)
}
