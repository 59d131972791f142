//! Arithmetic on one cell's channels.

use wide::i16x8;

use super::kernel;
use super::sparse::Sparse;
use super::weights::Layer;
use crate::hex::engine::unrolled::unrolled;

pub const CHANNELS: usize = 48;
pub const PARTS: usize = CHANNELS / 8;

/// One cell's channels.
pub type Vector = [i16x8; PARTS];

#[inline(always)]
pub fn each(mut vector: Vector, other: &Vector, op: impl Fn(i16x8, i16x8) -> i16x8) -> Vector {
    unrolled!(part < PARTS => vector[part] = op(vector[part], other[part]));
    vector
}

/// In a build for size, `i16x8::splat` fills its lanes in a loop.
#[inline(always)]
pub fn splat(value: i16) -> i16x8 {
    cfg_select! {
        target_feature = "simd128" => bytemuck::cast(std::arch::wasm32::i16x8_splat(value)),
        _ => i16x8::splat(value),
    }
}

/// What one input channel adds to every output channel.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Weights(pub Vector);

/// The operations that are worth a processor's widest registers.
pub trait Simd: Copy {
    type Sums: bytemuck::Pod;

    /// Adds `value` times `weights`, saturating.
    fn accumulate(self, sums: Self::Sums, weights: &Weights, value: i16) -> Self::Sums;
    /// Multiplies by `scale` / 2^15, rounding.
    fn scaled(self, vector: Vector, scale: i16) -> Vector;
    /// A bit for each channel that is above zero.
    fn positive(self, vector: Vector) -> u64;

    /// Adds a layer's output to `to`. A cell's sums start from its row's and its column's `lines`.
    #[inline(always)]
    fn convolve(
        self,
        layer: &Layer,
        from: &[Vector],
        lines: &[Vector],
        to: &mut [Vector],
        input: &mut Sparse,
    ) {
        kernel::gather(self, layer, from, lines, to, input);
    }
}

/// 128-bit registers: SSE2, NEON or wasm's simd128, whichever the build has.
#[derive(Clone, Copy)]
pub struct Baseline;

impl Simd for Baseline {
    type Sums = Vector;

    #[inline(always)]
    fn accumulate(self, mut sums: Vector, weights: &Weights, value: i16) -> Vector {
        let value = splat(value);
        unrolled!(part < PARTS => sums[part] = sums[part].saturating_add(weights.0[part] * value));
        sums
    }

    #[inline(always)]
    fn scaled(self, mut vector: Vector, scale: i16) -> Vector {
        let scale = splat(scale);
        unrolled!(part < PARTS => vector[part] = vector[part].mul_scale_round(scale));
        vector
    }

    #[inline(always)]
    fn positive(self, vector: Vector) -> u64 {
        let mut bits = 0;
        unrolled!(part < PARTS => {
            bits |= u64::from(vector[part].simd_gt(i16x8::ZERO).to_bitmask()) << (8 * part)
        });
        bits
    }
}
