//! The wider instructions of x86 processors, which are chosen at run time.

use std::arch::x86_64::__m512i;

use bytemuck::cast;
pub use pulp::x86::V3 as Avx2;
use wide::i16x8;

use super::features::Features;
use super::kernel::{Simd, WEIGHT_BITS, first};
use super::{Net, Output, Scratch};

/// One evaluation, to hand to `vectorize`. A closure would do, but its call is not reliably inlined
/// into the code that has the instructions enabled, and then each of them becomes a function call.
pub struct Evaluation<'a, S> {
    pub simd: S,
    pub net: &'a Net,
    pub features: &'a Features,
    pub scratch: &'a mut Scratch,
}

impl<S: Simd> pulp::NullaryFnOnce for Evaluation<'_, S> {
    type Output = Output;

    #[inline(always)]
    fn call(self) -> Output {
        self.net.forward(self.simd, self.features, self.scratch)
    }
}

impl Simd for Avx2 {
    const STRIP: usize = 16;
    const MAX_TILE: usize = 6;
    type Sums = [pulp::i32x8; 2];
    type Weights = [pulp::i16x16; 2];

    #[inline(always)]
    fn load_sums(self, bias: &[i32]) -> Self::Sums {
        cast(first::<_, 16>(bias))
    }

    #[inline(always)]
    fn load_weights(self, weights: &[i16]) -> Self::Weights {
        cast(first::<_, 32>(weights))
    }

    #[inline(always)]
    fn accumulate(self, sums: Self::Sums, weights: Self::Weights, pair: i32) -> Self::Sums {
        let pair = cast(self.splat_i32x8(pair));
        [
            self.wrapping_add_i32x8(
                sums[0],
                self.multiply_wrapping_add_adjacent_i16x16(weights[0], pair),
            ),
            self.wrapping_add_i32x8(
                sums[1],
                self.multiply_wrapping_add_adjacent_i16x16(weights[1], pair),
            ),
        ]
    }

    #[inline(always)]
    fn store(self, sums: Self::Sums, out: &mut [i16x8]) {
        let low = self.shr_const_i32x8::<WEIGHT_BITS>(sums[0]);
        let high = self.shr_const_i32x8::<WEIGHT_BITS>(sums[1]);
        // AVX2 packs each 128-bit half separately, which interleaves the two inputs.
        let [a, c, b, d]: [u64; 4] = cast(self.pack_with_signed_saturation_i32x8(low, high));
        out[..2].copy_from_slice(&cast::<_, [i16x8; 2]>([a, b, c, d]));
    }
}

pulp::simd_type! {
    /// With VNNI, the compiler fuses each multiplication and addition into one instruction.
    pub struct Avx512 {
        foundation: "avx512f",
        words: "avx512bw",
        vnni: "avx512vnni",
    }
}

impl Simd for Avx512 {
    const STRIP: usize = 32;
    const MAX_TILE: usize = 6;
    type Sums = [__m512i; 2];
    type Weights = [__m512i; 2];

    #[inline(always)]
    fn load_sums(self, bias: &[i32]) -> Self::Sums {
        cast(first::<_, 32>(bias))
    }

    #[inline(always)]
    fn load_weights(self, weights: &[i16]) -> Self::Weights {
        cast(first::<_, 64>(weights))
    }

    #[inline(always)]
    fn accumulate(self, sums: Self::Sums, weights: Self::Weights, pair: i32) -> Self::Sums {
        let Self { foundation, words, .. } = self;
        let pair = foundation._mm512_set1_epi32(pair);
        [
            foundation._mm512_add_epi32(sums[0], words._mm512_madd_epi16(weights[0], pair)),
            foundation._mm512_add_epi32(sums[1], words._mm512_madd_epi16(weights[1], pair)),
        ]
    }

    #[inline(always)]
    fn store(self, sums: Self::Sums, out: &mut [i16x8]) {
        for (sums, out) in sums.into_iter().zip(out.as_chunks_mut::<2>().0) {
            let whole = self.foundation._mm512_srai_epi32::<{ WEIGHT_BITS as u32 }>(sums);
            *out = cast(self.foundation._mm512_cvtsepi32_epi16(whole));
        }
    }
}
