//! Arithmetic on one cell's channels.

use wide::i16x8;

pub const CHANNELS: usize = 48;

/// One cell's channels.
pub type Vector = [i16x8; CHANNELS / 8];

#[inline(always)]
pub fn each(mut vector: Vector, other: &Vector, op: impl Fn(i16x8, i16x8) -> i16x8) -> Vector {
    for part in 0..CHANNELS / 8 {
        vector[part] = op(vector[part], other[part]);
    }
    vector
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
}

/// 128-bit registers: SSE2, NEON or wasm's simd128, whichever the build has.
#[derive(Clone, Copy)]
pub struct Baseline;

impl Simd for Baseline {
    type Sums = Vector;

    #[inline(always)]
    fn accumulate(self, mut sums: Vector, weights: &Weights, value: i16) -> Vector {
        let value = i16x8::splat(value);
        // Written out, since a debug build would keep a loop's sums in memory.
        sums[0] = sums[0].saturating_add(weights.0[0] * value);
        sums[1] = sums[1].saturating_add(weights.0[1] * value);
        sums[2] = sums[2].saturating_add(weights.0[2] * value);
        sums[3] = sums[3].saturating_add(weights.0[3] * value);
        sums[4] = sums[4].saturating_add(weights.0[4] * value);
        sums[5] = sums[5].saturating_add(weights.0[5] * value);
        sums
    }

    #[inline(always)]
    fn scaled(self, vector: Vector, scale: i16) -> Vector {
        each(vector, &[i16x8::splat(scale); CHANNELS / 8], i16x8::mul_scale_round)
    }

    #[inline(always)]
    fn positive(self, vector: Vector) -> u64 {
        let mut bits = 0;
        for (part, lanes) in vector.iter().enumerate() {
            bits |= u64::from(lanes.simd_gt(i16x8::ZERO).to_bitmask()) << (8 * part);
        }
        bits
    }
}
