//! AVX2, which is chosen at run time.

use std::arch::x86_64::__m256i;

use bytemuck::cast;
use pulp::i16x16;
pub use pulp::x86::V3 as Avx2;

use super::features::Features;
use super::simd::{Simd, Vector, Weights};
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
    type Sums = [i16x16; 3];

    #[inline(always)]
    fn accumulate(self, sums: Self::Sums, weights: &Weights, value: i16) -> Self::Sums {
        let (weights, value): (Self::Sums, _) = (cast(weights.0), self.splat_i16x16(value));
        [
            self.saturating_add_i16x16(sums[0], self.wrapping_mul_i16x16(weights[0], value)),
            self.saturating_add_i16x16(sums[1], self.wrapping_mul_i16x16(weights[1], value)),
            self.saturating_add_i16x16(sums[2], self.wrapping_mul_i16x16(weights[2], value)),
        ]
    }

    #[inline(always)]
    fn scaled(self, vector: Vector, scale: i16) -> Vector {
        let ([a, b, c], scale): ([__m256i; 3], _) = (cast(vector), cast(self.splat_i16x16(scale)));
        let avx2 = self.avx2;
        cast([
            avx2._mm256_mulhrs_epi16(a, scale),
            avx2._mm256_mulhrs_epi16(b, scale),
            avx2._mm256_mulhrs_epi16(c, scale),
        ])
    }

    #[inline(always)]
    fn positive(self, vector: Vector) -> u64 {
        let [a, b, c] = cast(vector);
        u64::from(positive_of_two(self, a, b)) | u64::from(positive_of_two(self, c, c) as u16) << 32
    }
}

#[inline(always)]
fn positive_of_two(Avx2 { avx, avx2, .. }: Avx2, low: __m256i, high: __m256i) -> u32 {
    // Packing works within each 128-bit half, which interleaves the two.
    let bytes = avx2._mm256_permute4x64_epi64::<0b11_01_10_00>(avx2._mm256_packs_epi16(low, high));
    avx2._mm256_movemask_epi8(avx2._mm256_cmpgt_epi8(bytes, avx._mm256_setzero_si256())) as u32
}
