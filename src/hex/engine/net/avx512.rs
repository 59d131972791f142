//! AVX-512, which is chosen at run time.
//!
//! Its 32 registers hold the sums of a cell and of all six neighbours, so each activation is read
//! once instead of seven times. Every sum still grows in reading order, and so saturates alike.

use std::arch::x86_64::{__m256i, __m512i};
use std::array::from_fn;

use bytemuck::{cast, cast_ref, pod_read_unaligned};
pub use pulp::x86::V4 as Avx512;

use super::avx2::Avx2;
use super::kernel::TAPS;
use super::simd::{CHANNELS, Simd, Vector, Weights};
use super::sparse::Sparse;
use super::weights::Layer;
use crate::hex::engine::geometry::MAX_SIZE;

/// A vector's first 32 channels, and its last 16.
#[derive(Clone, Copy)]
struct Split(__m512i, __m256i);

/// What one input channel adds at each tap, laid out so that no load crosses a cache line.
pub struct Fan([__m512i; TAPS], [__m256i; TAPS]);

impl Fan {
    pub fn all_of(filter: &[Weights]) -> Vec<Self> {
        let fan = |channel: usize| {
            let tap = |tap: usize| Split::of(&filter[tap * CHANNELS + channel].0);
            Self(from_fn(|nth| tap(nth).0), from_fn(|nth| tap(nth).1))
        };
        (0..CHANNELS).map(fan).collect()
    }
}

impl Split {
    #[inline(always)]
    fn of(vector: &Vector) -> Self {
        let (first, last) = bytemuck::bytes_of(vector).split_at(size_of::<__m512i>());
        Self(pod_read_unaligned(first), pod_read_unaligned(last))
    }

    #[inline(always)]
    fn store(self, vector: &mut Vector) {
        let (first, last) = bytemuck::bytes_of_mut(vector).split_at_mut(size_of::<__m512i>());
        first.copy_from_slice(bytemuck::bytes_of(&self.0));
        last.copy_from_slice(bytemuck::bytes_of(&self.1));
    }

    #[inline(always)]
    fn splat(simd: Avx512, value: i16) -> Self {
        let lanes = simd.avx512f._mm512_set1_epi16(value);
        Self(lanes, simd.avx512f._mm512_castsi512_si256(lanes))
    }

    #[inline(always)]
    fn plus(self, simd: Avx512, other: Self) -> Self {
        let first = simd.avx512bw._mm512_adds_epi16(self.0, other.0);
        Self(first, simd.avx2._mm256_adds_epi16(self.1, other.1))
    }

    #[inline(always)]
    fn times(self, simd: Avx512, other: Self) -> Self {
        let first = simd.avx512bw._mm512_mullo_epi16(self.0, other.0);
        Self(first, simd.avx2._mm256_mullo_epi16(self.1, other.1))
    }

    #[inline(always)]
    fn scaled(self, simd: Avx512, scale: Self) -> Self {
        let first = simd.avx512bw._mm512_mulhrs_epi16(self.0, scale.0);
        Self(first, simd.avx2._mm256_mulhrs_epi16(self.1, scale.1))
    }

    #[inline(always)]
    fn positive(self, Avx512 { avx512bw, .. }: Avx512) -> u64 {
        let first = avx512bw._mm512_cmpgt_epi16_mask(self.0, cast([0u8; 64]));
        u64::from(first)
            | u64::from(avx512bw._mm256_cmpgt_epi16_mask(self.1, cast([0u8; 32]))) << 32
    }
}

impl Simd for Avx512 {
    type Sums = <Avx2 as Simd>::Sums;

    #[inline(always)]
    fn accumulate(self, sums: Self::Sums, weights: &Weights, value: i16) -> Self::Sums {
        (*self).accumulate(sums, weights, value)
    }

    #[inline(always)]
    fn scaled(self, vector: Vector, scale: i16) -> Vector {
        (*self).scaled(vector, scale)
    }

    #[inline(always)]
    fn positive(self, vector: Vector) -> u64 {
        (*self).positive(vector)
    }

    #[inline(always)]
    fn convolve(
        self,
        layer: &Layer,
        from: &[Vector],
        lines: &[Vector],
        to: &mut [Vector],
        _: &mut Sparse,
    ) {
        let size = lines.len() / 2;
        let fans = &layer.fans[..CHANNELS];
        let zero = Split::splat(self, 0);
        let input_scale = Split::splat(self, layer.input_scale);
        let output_scale = Split::splat(self, layer.output_scale);
        let (mut inputs, mut positives) = ([super::ZERO; MAX_SIZE], [0; MAX_SIZE]);
        // The sums of the row above the inputs and of their own, with a spare cell at each end.
        let (mut above, mut level) = ([zero; MAX_SIZE + 2], [zero; MAX_SIZE + 2]);
        for column in 0..size {
            level[column + 1] = Split::of(&lines[0]).plus(self, Split::of(&lines[size + column]));
        }

        for row in 0..=size {
            // A cell's output is complete once the row below has been spread.
            if row < size {
                for (column, cell) in from[row * size..][..size].iter().enumerate() {
                    let cell = Split::of(cell).scaled(self, input_scale);
                    cell.store(&mut inputs[column]);
                    positives[column] = cell.positive(self);
                }
            } else {
                positives.fill(0);
            }
            let next_row = Split::of(&lines[size.min(row + 1)]);
            // By tap, the sums of the cell that sees the input there.
            let mut sums = [zero, zero, level[1], zero, zero, above[1], zero];
            for column in 0..size {
                let fresh = next_row.plus(self, Split::of(&lines[size + column]));
                let (right, upper_right) = (level[column + 2], above[column + 2]);
                sums = [fresh, sums[0], right, sums[2], sums[3], upper_right, sums[5]];
                let values: &[i16; CHANNELS] = cast_ref(&inputs[column]);
                let mut positive = positives[column];
                while positive != 0 {
                    let channel = positive.trailing_zeros() as usize;
                    positive &= positive - 1;
                    let (fan, value) = (&fans[channel], Split::splat(self, values[channel]));
                    for (tap, sum) in sums.iter_mut().enumerate() {
                        *sum = sum.plus(self, Split(fan.0[tap], fan.1[tap]).times(self, value));
                    }
                }
                (level[column], above[column]) = (sums[1], sums[4]);
                if row > 0 {
                    let cell = &mut to[(row - 1) * size + column];
                    Split::of(cell).plus(self, sums[6].scaled(self, output_scale)).store(cell);
                }
            }
            (level[size], above[size]) = (sums[0], sums[3]);
        }
    }
}
