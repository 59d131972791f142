//! The hexagonal convolution, where the net spends its time.
//!
//! Everything is 16-bit fixed point: one instruction multiplies and adds pairs of channels, twice
//! the work of a float one, and every platform gets the same result.

use bytemuck::{cast, cast_ref};
use wide::{i16x8, i32x4, i32x8};

use crate::grid::DIRECTIONS;

pub const CHANNELS: usize = 32;
/// A cell and its six neighbours.
pub const TAPS: usize = 7;
/// Weights count in units of 2^-12.
pub const WEIGHT_BITS: i32 = 12;

/// One cell's channels.
pub type Vector = [i16x8; CHANNELS / 8];

/// For every output channel, the weights of one pair of input channels.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct PairWeights(pub [i16; 2 * CHANNELS]);

pub type Filter = [[PairWeights; CHANNELS / 2]; TAPS];

/// A board of vectors inside a border of zeros. One border column serves two rows.
#[derive(Default)]
pub struct Grid {
    size: usize,
    cells: Vec<Vector>,
}

impl Grid {
    pub fn resize(&mut self, size: usize) {
        if size != self.size {
            *self = Self { size, cells: vec![Vector::default(); (size + 2) * (size + 1) + 1] };
        }
    }

    #[inline(always)]
    fn start_of(&self, row: usize) -> usize {
        (row + 1) * (self.size + 1) + 1
    }

    #[inline(always)]
    pub fn row(&self, row: usize) -> &[Vector] {
        &self.cells[self.start_of(row)..][..self.size]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, row: usize) -> &mut [Vector] {
        let start = self.start_of(row);
        &mut self.cells[start..][..self.size]
    }

    /// Every vector, border included, in the order of [`Self::slot`].
    #[inline(always)]
    pub fn slots(&mut self) -> &mut [Vector] {
        &mut self.cells
    }

    #[inline(always)]
    pub fn slot(&self, cell: usize) -> usize {
        self.start_of(cell / self.size) + cell % self.size
    }
}

/// The instructions that a convolution needs, on a strip of output channels in two registers.
pub trait Simd: Copy {
    /// Output channels in a strip.
    const STRIP: usize;
    /// The most cells whose sums stay in registers together.
    const MAX_TILE: usize;
    type Sums: Copy;
    type Weights: Copy;

    fn load_sums(self, bias: &[i32]) -> Self::Sums;
    fn load_weights(self, weights: &[i16]) -> Self::Weights;
    /// Adds two input channels, packed in `pair`, to every sum.
    fn accumulate(self, sums: Self::Sums, weights: Self::Weights, pair: i32) -> Self::Sums;
    /// Drops the weights' fraction and saturates to 16 bits.
    fn store(self, sums: Self::Sums, out: &mut [i16x8]);
}

#[inline(always)]
pub fn first<T: Copy, const N: usize>(values: &[T]) -> [T; N] {
    values.as_chunks().0[0]
}

/// 128-bit registers: SSE2, NEON or wasm's simd128, whichever the build has.
#[derive(Clone, Copy)]
pub struct Baseline;

impl Simd for Baseline {
    const STRIP: usize = 8;
    const MAX_TILE: usize = 4;
    type Sums = [i32x4; 2];
    type Weights = [i16x8; 2];

    #[inline(always)]
    fn load_sums(self, bias: &[i32]) -> Self::Sums {
        cast(first::<_, 8>(bias))
    }

    #[inline(always)]
    fn load_weights(self, weights: &[i16]) -> Self::Weights {
        cast(first::<_, 16>(weights))
    }

    #[inline(always)]
    fn accumulate(self, sums: Self::Sums, weights: Self::Weights, pair: i32) -> Self::Sums {
        let pair: i16x8 = cast(i32x4::splat(pair));
        [sums[0] + weights[0].dot(pair), sums[1] + weights[1].dot(pair)]
    }

    #[inline(always)]
    fn store(self, sums: Self::Sums, out: &mut [i16x8]) {
        out[0] = i16x8::from_i32x8_saturate(cast::<_, i32x8>(sums) >> WEIGHT_BITS);
    }
}

/// Inlined so that it is compiled with the instructions of the caller's choice.
#[inline(always)]
pub fn convolve<S: Simd>(
    simd: S,
    filter: &Filter,
    bias: &[i32; CHANNELS],
    input: &Grid,
    output: &mut Grid,
) {
    let size = input.size;
    let mut offsets = [0; TAPS];
    for (offset, (across, down)) in offsets[1..].iter_mut().zip(DIRECTIONS) {
        *offset = isize::from(down) * (size as isize + 1) + isize::from(across);
    }
    let pass = Pass { simd, filter, bias, offsets, input: &input.cells };
    for row in 0..size {
        let mut column = 0;
        // Tiles of nearly equal width leave no inefficient stub at the end of the row.
        for tiles_left in (1..=size.div_ceil(S::MAX_TILE)).rev() {
            let width = (size - column).div_ceil(tiles_left);
            let at = input.start_of(row) + column;
            let out = &mut output.cells[at..];
            match width {
                2 if S::MAX_TILE < 5 => pass.tile::<2>(at, out),
                3 => pass.tile::<3>(at, out),
                4 => pass.tile::<4>(at, out),
                5 if S::MAX_TILE >= 5 => pass.tile::<5>(at, out),
                6 if S::MAX_TILE >= 6 => pass.tile::<6>(at, out),
                _ => unreachable!("boards are at least five cells wide"),
            }
            column += width;
        }
    }
}

struct Pass<'a, S> {
    simd: S,
    filter: &'a Filter,
    bias: &'a [i32; CHANNELS],
    offsets: [isize; TAPS],
    input: &'a [Vector],
}

impl<S: Simd> Pass<'_, S> {
    /// Computes `WIDTH` cells of a row together, so that each weight is loaded once for all.
    #[inline(always)]
    fn tile<const WIDTH: usize>(&self, at: usize, out: &mut [Vector]) {
        let simd = self.simd;
        for strip in 0..CHANNELS / S::STRIP {
            let channel = strip * S::STRIP;
            let mut sums = [simd.load_sums(&self.bias[channel..]); WIDTH];
            for (tap, &offset) in self.filter.iter().zip(&self.offsets) {
                let cells = &self.input[at.wrapping_add_signed(offset)..][..WIDTH];
                for (pair, weights) in tap.iter().enumerate() {
                    let weights = simd.load_weights(&weights.0[2 * channel..]);
                    for cell in 0..WIDTH {
                        let pairs: &[i32; CHANNELS / 2] = cast_ref(&cells[cell]);
                        sums[cell] = simd.accumulate(sums[cell], weights, pairs[pair]);
                    }
                }
            }
            for cell in 0..WIDTH {
                simd.store(sums[cell], &mut out[cell][channel / 8..]);
            }
        }
    }
}
