//! The policy and value net: one set of weights for every board size.
//!
//! `assets/net/train/model.py` is the same net in floating point.

pub mod features;
mod kernel;
mod weights;
#[cfg(target_arch = "x86_64")]
mod x86;

use bytemuck::{cast, cast_mut, cast_ref};
use wide::{i16x8, i32x8};

use features::Features;
use kernel::{Baseline, CHANNELS, Grid, Simd, Vector, WEIGHT_BITS, convolve};
use weights::POOLED;
pub use weights::{Net, NetError};

/// Activations count in units of 2^-8.
const ACTIVATION_BITS: i32 = 8;
/// Within a block, every stone of a chain shares the chain's maximum in this many channels.
const CHAIN_CHANNELS: usize = 16;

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
    trunk: Grid,
    input: Grid,
    hidden: Grid,
}

impl Net {
    pub fn evaluate(&self, features: &Features, scratch: &mut Scratch) -> Output {
        #[cfg(target_arch = "x86_64")]
        if let Some(simd) = x86::Avx512::try_new() {
            return simd.vectorize(x86::Evaluation { simd, net: self, features, scratch });
        } else if let Some(simd) = x86::Avx2::try_new() {
            return simd.vectorize(x86::Evaluation { simd, net: self, features, scratch });
        }
        self.forward(Baseline, features, scratch)
    }

    #[inline(always)]
    fn forward(&self, simd: impl Simd, features: &Features, scratch: &mut Scratch) -> Output {
        let Scratch { trunk, input, hidden } = scratch;
        let size = features.size;
        for grid in [&mut *trunk, input, hidden] {
            grid.resize(size);
        }
        load(features, input);
        let chained: Vec<[usize; 2]> = (features.chain_roots.iter().enumerate())
            .filter(|&(cell, &root)| cell != usize::from(root))
            .map(|(cell, &root)| [trunk.slot(cell), trunk.slot(root.into())])
            .collect();

        convolve(simd, &self.stem.filter, &self.stem.bias, input, trunk);
        input.slots().copy_from_slice(trunk.slots());
        rectify(input.slots());
        for block in &self.blocks {
            convolve(simd, &block.first.filter, &block.first.bias, input, hidden);
            rectify(hidden.slots());
            let mut bias = block.context.apply(&pool(hidden.slots(), size));
            for (shift, &own) in bias.iter_mut().zip(&block.second.bias) {
                *shift = shift.wrapping_add(own);
            }
            share_along_chains(hidden.slots(), &chained);
            convolve(simd, &block.second.filter, &bias, hidden, input);
            add_residual(trunk.slots(), input.slots());
        }

        let mut logits = Vec::with_capacity(size * size);
        for row in 0..size {
            for cell in input.row(row) {
                logits.push(to_float(self.policy.apply(cast_ref(cell))[0]));
            }
        }
        let summary = self.value_hidden.apply(&pool(input.slots(), size));
        let summary = summary.map(|sum| (sum >> WEIGHT_BITS).clamp(0, i16::MAX.into()) as i16);
        Output { logits, value: to_float(self.value.apply(&summary)[0]) }
    }
}

fn to_float(sum: i32) -> f32 {
    sum as f32 / (1 << (WEIGHT_BITS + ACTIVATION_BITS)) as f32
}

#[inline(always)]
fn load(features: &Features, input: &mut Grid) {
    const SCALE: i16 = (1 << ACTIVATION_BITS) / features::ONE as i16;
    for (row, planes) in features.planes.chunks(features.size).enumerate() {
        for (cell, planes) in input.row_mut(row).iter_mut().zip(planes) {
            for (input, &value) in cast_mut::<_, [i16; CHANNELS]>(cell).iter_mut().zip(planes) {
                *input = i16::from(value) * SCALE;
            }
        }
    }
}

#[inline(always)]
fn rectify(cells: &mut [Vector]) {
    for lanes in cells.as_flattened_mut() {
        *lanes = lanes.max(i16x8::ZERO);
    }
}

/// Adds `change` to the trunk and replaces it with the rectified trunk, the next layer's input.
#[inline(always)]
fn add_residual(trunk: &mut [Vector], change: &mut [Vector]) {
    for (trunk, change) in trunk.as_flattened_mut().iter_mut().zip(change.as_flattened_mut()) {
        *trunk = trunk.saturating_add(*change);
        *change = trunk.max(i16x8::ZERO);
    }
}

/// Each channel's mean, then its maximum. The values are rectified, so the border changes neither.
#[inline(always)]
fn pool(cells: &[Vector], size: usize) -> [i16; POOLED] {
    let mut sums = [i32x8::ZERO; CHANNELS / 8];
    let mut peaks = Vector::default();
    for cell in cells {
        for part in 0..CHANNELS / 8 {
            sums[part] += i32x8::from_i16x8(cell[part]);
            peaks[part] = peaks[part].max(cell[part]);
        }
    }
    let share = 1.0 / (size * size) as f32;
    let mut means = Vector::default();
    for (mean, sum) in means.iter_mut().zip(sums) {
        *mean = i16x8::from_i32x8_saturate((sum.round_float() * share).round_int());
    }
    cast([means, peaks])
}

/// `chained` pairs each stone with its chain's root.
#[inline(always)]
fn share_along_chains(cells: &mut [Vector], chained: &[[usize; 2]]) {
    const PARTS: usize = CHAIN_CHANNELS / 8;
    for &[stone, root] in chained {
        let stone = cells[stone];
        for (peak, lanes) in cells[root][..PARTS].iter_mut().zip(stone) {
            *peak = peak.max(lanes);
        }
    }
    for &[stone, root] in chained {
        let root = cells[root];
        cells[stone][..PARTS].copy_from_slice(&root[..PARTS]);
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::hex::Board;

    /// One output channel at a time, in plain integers.
    #[derive(Clone, Copy)]
    struct Scalar;

    impl Simd for Scalar {
        const STRIP: usize = 8;
        const MAX_TILE: usize = 5;
        type Sums = [i32; 8];
        type Weights = [i16; 16];

        fn load_sums(self, bias: &[i32]) -> Self::Sums {
            std::array::from_fn(|lane| bias[lane])
        }

        fn load_weights(self, weights: &[i16]) -> Self::Weights {
            std::array::from_fn(|lane| weights[lane])
        }

        fn accumulate(self, sums: Self::Sums, weights: Self::Weights, pair: i32) -> Self::Sums {
            let inputs = cast::<_, [i16; 2]>(pair).map(i32::from);
            let product = |lane: usize, half| i32::from(weights[2 * lane + half]) * inputs[half];
            std::array::from_fn(|lane| sums[lane] + product(lane, 0) + product(lane, 1))
        }

        fn store(self, sums: Self::Sums, out: &mut [i16x8]) {
            out[0] = cast(sums.map(|sum| (sum >> WEIGHT_BITS).clamp(-32768, 32767) as i16));
        }
    }

    #[test]
    fn every_kernel_agrees_with_scalar_arithmetic() {
        let (net, scratch) = (Net::shipped(), &mut Scratch::default());
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        for size in Board::SIZES.map(usize::from) {
            let mut cell = |_| std::array::from_fn(|_| rng.random_range(0..=features::ONE));
            let planes = (0..size * size).map(&mut cell).collect();
            let chain_roots = (0..size * size).map(|cell| cell as u16 & !1).collect();
            let features = Features { size, planes, chain_roots };
            let expected = net.forward(Scalar, &features, scratch);
            assert_eq!(net.forward(Baseline, &features, scratch), expected);
            assert_eq!(net.evaluate(&features, scratch), expected);
            // A processor with AVX-512 would not choose this one.
            #[cfg(target_arch = "x86_64")]
            if let Some(avx2) = x86::Avx2::try_new() {
                assert_eq!(net.forward(avx2, &features, scratch), expected);
            }
        }
    }
}
