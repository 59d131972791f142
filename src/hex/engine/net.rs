//! The policy and value net: one set of weights for every board size.
//!
//! `src/bin/lab/train/model.py` is the same net in floating point.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
pub mod features;
mod kernel;
mod simd;
mod sparse;
mod weights;

use bytemuck::{cast, cast_mut, cast_ref};
use wide::{i16x8, i32x8};

use super::unrolled::unrolled;
use features::Features;
use kernel::add_entries;
use simd::{Baseline, CHANNELS, Simd, Vector, each, splat};
use sparse::Sparse;
use weights::{HEAD_BITS, Layer};
pub use weights::{Net, NetError};

/// Activations count in units of 2^-8.
const ACTIVATION_BITS: i32 = 8;
/// Within a block, every stone of a chain shares the chain's maximum in this many channels.
const CHAIN_CHANNELS: usize = 16;
/// Brings the mean of a sparse channel to the scale of its values.
const MEAN_GAIN: f32 = 4.0;

const ZERO: Vector = [i16x8::ZERO; CHANNELS / 8];

/// The net's opinion of a position, for the side to move.
#[derive(Debug, PartialEq)]
pub struct Output {
    /// A policy logit for each cell, in the order of [`Features`].
    pub logits: Vec<f32>,
    /// The log-odds of winning.
    pub value: f32,
}

/// Working memory for one thread's evaluations.
#[derive(Default)]
pub struct Scratch {
    trunk: Vec<Vector>,
    hidden: Vec<Vector>,
    /// One vector for each row, then for each column.
    lines: Vec<Vector>,
    input: Sparse,
}

impl Net {
    pub fn evaluate(&self, features: &Features, scratch: &mut Scratch) -> Output {
        #[cfg(target_arch = "x86_64")]
        if let Some(simd) = avx512::Avx512::try_new() {
            return simd.vectorize(avx2::Evaluation { simd, net: self, features, scratch });
        } else if let Some(simd) = avx2::Avx2::try_new() {
            return simd.vectorize(avx2::Evaluation { simd, net: self, features, scratch });
        }
        self.forward(Baseline, features, scratch)
    }

    #[inline(always)]
    fn forward(&self, simd: impl Simd, features: &Features, scratch: &mut Scratch) -> Output {
        let Scratch { trunk, hidden, lines, input } = scratch;
        let size = features.size;
        load(features, hidden);
        trunk.clear();
        trunk.resize(size * size, ZERO);

        let layers = [&self.stem].into_iter().chain(self.blocks.as_flattened());
        for (nth, layer) in layers.enumerate() {
            // A block's first layer fills `hidden`, and every other layer adds to the trunk.
            let (from, to) = if nth % 2 == 0 {
                (&mut *hidden, &mut *trunk)
            } else {
                (&mut *trunk, &mut *hidden)
            };
            if nth % 2 == 1 {
                to.fill(ZERO);
            }
            lines.clear();
            lines.resize(2 * size, ZERO);
            if layer.context.is_empty() {
                lines[..size].fill(layer.bias);
            } else {
                add_context(simd, layer, from, lines, input);
                share_along_chains(from, &features.chain_roots);
            }
            simd.convolve(layer, from, lines, to, input);
        }
        self.read_out(trunk)
    }

    #[inline(always)]
    fn read_out(&self, trunk: &mut [Vector]) -> Output {
        let to_float = |sum: i32| sum as f32 / (1 << (HEAD_BITS + ACTIVATION_BITS)) as f32;
        let mut logits = Vec::with_capacity(trunk.len());
        let mut peaks = ZERO;
        for cell in trunk.iter_mut() {
            *cell = each(*cell, &ZERO, i16x8::max);
            peaks = each(peaks, cell, i16x8::max);
            logits.push(to_float(self.policy.apply(cast_ref(cell))[0]));
        }
        let summary = self.value_hidden.apply(&cast([mean(trunk, 1.0), peaks]));
        let summary = summary.map(|sum| (sum >> HEAD_BITS).clamp(0, i16::MAX.into()) as i16);
        Output { logits, value: to_float(self.value.apply(&summary)[0]) }
    }
}

#[inline(always)]
fn load(features: &Features, cells: &mut Vec<Vector>) {
    const SCALE: i16 = (1 << ACTIVATION_BITS) / features::ONE as i16;
    cells.clear();
    cells.resize(features.planes.len(), ZERO);
    for (cell, planes) in cells.iter_mut().zip(&features.planes) {
        for (input, &value) in cast_mut::<_, [i16; CHANNELS]>(cell).iter_mut().zip(planes) {
            *input = i16::from(value) * SCALE;
        }
    }
}

/// Each rectified channel's mean, times `gain`.
#[inline(always)]
fn mean(cells: &[Vector], gain: f32) -> Vector {
    let mut sums = [i32x8::ZERO; CHANNELS / 8];
    for cell in cells {
        unrolled!(part < CHANNELS / 8 => sums[part] += i32x8::from_i16x8(cell[part].max(i16x8::ZERO)));
    }
    narrowed(sums, gain / cells.len() as f32)
}

/// What a layer makes of the board's mean, in 32 bits. A mean hardly changes from move to move,
/// so a search would never average out the error of rounding it like the other inputs.
#[inline(always)]
fn response_to_mean(layer: &Layer, cells: &[Vector]) -> Vector {
    let means: [i16; CHANNELS] = cast(mean(cells, MEAN_GAIN));
    let mut sums = [i32x8::ZERO; CHANNELS / 8];
    for (weights, mean) in layer.context.iter().zip(means) {
        let mean = splat(mean);
        unrolled!(part < CHANNELS / 8 => sums[part] += weights.0[part].widening_mul(mean));
    }
    narrowed(sums, f32::from(layer.input_scale) / (1 << 15) as f32)
}

#[inline(always)]
fn narrowed(sums: [i32x8; CHANNELS / 8], factor: f32) -> Vector {
    let mut vector = ZERO;
    for (part, sum) in vector.iter_mut().zip(sums) {
        *part = i16x8::from_i32x8_saturate((sum.round_float() * factor).round_int());
    }
    vector
}

/// Fills `lines`, which start as zeros, with the sums that each row and column starts from: the
/// bias, and what the layer makes of the whole board and of that line. This is how the net sees
/// the far end of a ladder.
#[inline(always)]
fn add_context<S: Simd>(
    simd: S,
    layer: &Layer,
    cells: &[Vector],
    lines: &mut Vec<Vector>,
    pools: &mut Sparse,
) {
    let size = lines.len() / 2;
    let mut highest = ZERO;
    for (row, cells) in cells.chunks(size).enumerate() {
        for (column, cell) in cells.iter().enumerate() {
            lines[row] = each(lines[row], cell, i16x8::max);
            lines[size + column] = each(lines[size + column], cell, i16x8::max);
        }
        highest = each(highest, &lines[row], i16x8::max);
    }
    lines.push(highest);
    pools.fill(simd, lines, 1, layer.input_scale);

    let board = each(response_to_mean(layer, cells), &layer.bias, i16x8::saturating_add);
    let entries = pools.span(2 * size, 2 * size + 1);
    let board: S::Sums = add_entries(simd, cast(board), entries, &layer.context, CHANNELS);
    for (line, sums) in lines[..2 * size].iter_mut().enumerate() {
        let (start, pool) = if line < size { (board, 2) } else { (cast(ZERO), 3) };
        let entries = pools.span(line, line + 1);
        *sums = cast(add_entries(simd, start, entries, &layer.context, pool * CHANNELS));
    }
    lines.truncate(2 * size);
}

#[inline(always)]
fn share_along_chains(cells: &mut [Vector], roots: &[u16]) {
    const PARTS: usize = CHAIN_CHANNELS / 8;
    for (stone, &root) in roots.iter().enumerate() {
        let own = cells[stone];
        for (peak, part) in cells[usize::from(root)][..PARTS].iter_mut().zip(own) {
            *peak = part.max(*peak);
        }
    }
    for (stone, &root) in roots.iter().enumerate() {
        let peaks = cells[usize::from(root)];
        cells[stone][..PARTS].copy_from_slice(&peaks[..PARTS]);
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    /// One output channel at a time, in plain integers.
    #[derive(Clone, Copy)]
    struct Scalar;

    impl Simd for Scalar {
        type Sums = [i16; CHANNELS];

        fn accumulate(self, sums: Self::Sums, weights: &simd::Weights, value: i16) -> Self::Sums {
            let weights: Self::Sums = cast(weights.0);
            std::array::from_fn(|lane| sums[lane].saturating_add(weights[lane].wrapping_mul(value)))
        }

        fn scaled(self, vector: Vector, scale: i16) -> Vector {
            let scaled =
                |lane: i16| ((i32::from(lane) * i32::from(scale) + (1 << 14)) >> 15) as i16;
            cast(cast::<_, Self::Sums>(vector).map(scaled))
        }

        fn positive(self, vector: Vector) -> u64 {
            let lanes: Self::Sums = cast(vector);
            lanes.iter().rev().fold(0, |bits, &lane| bits << 1 | u64::from(lane > 0))
        }
    }

    #[test]
    fn every_kernel_agrees_with_scalar_arithmetic() {
        let (net, scratch) = (Net::shipped(), &mut Scratch::default());
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for size in 2..=19 {
            let mut cell = |_| std::array::from_fn(|_| rng.random_range(0..=features::ONE));
            let planes = (0..size * size).map(&mut cell).collect();
            let chain_roots = (0..size * size).map(|cell| cell as u16 & !1).collect();
            let features = Features { size, planes, chain_roots };
            let expected = net.forward(Scalar, &features, scratch);
            assert_eq!(net.forward(Baseline, &features, scratch), expected);
            assert_eq!(net.evaluate(&features, scratch), expected);
            #[cfg(target_arch = "x86_64")]
            if let Some(simd) = avx2::Avx2::try_new() {
                assert_eq!(net.forward(simd, &features, scratch), expected);
            }
        }
    }
}
