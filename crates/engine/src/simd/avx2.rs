//! The AVX2 and BMI2 path. It avoids `pext` and `pdep`, which are slow on older AMD processors.
#![allow(unsafe_code, clippy::needless_range_loop)]

use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::Range;

use yavali_rules::yavalath::{AXES, Bitboard};

use super::{Rays, Simd};
use crate::network::{BLOCK, CEILING, DENSE_SHIFT, Dense, SPREAD};

/// Proof that this processor has the instructions: only [`Avx2::detect`] makes one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    #[inline(always)]
    fn dense_at_once<const SITES: usize>(
        self,
        layer: &Dense,
        inputs: [&[u8]; SITES],
    ) -> [[u8; BLOCK]; SITES] {
        // SAFETY: `self` proves the instructions, and the types are plain integers of equal size.
        unsafe {
            let bias: [__m256i; 4] = transmute(layer.bias);
            let mut totals = [bias; SITES];
            for run in &layer.runs {
                let (quads, fours) = (&layer.quads[run.clone()], fours(inputs, run));
                let mut sums = [[_mm256_setzero_si256(); 4]; SITES];
                for n in 0..quads.len() {
                    let weights: [__m256i; 4] = transmute(quads[n].0);
                    for site in 0..SITES {
                        let four = _mm256_set1_epi32(i32::from_le_bytes(fours[site][n]));
                        for part in 0..4 {
                            let products = _mm256_maddubs_epi16(four, weights[part]);
                            sums[site][part] = _mm256_add_epi16(sums[site][part], products);
                        }
                    }
                }
                for site in 0..SITES {
                    for part in 0..4 {
                        let wide = _mm256_madd_epi16(sums[site][part], _mm256_set1_epi16(1));
                        totals[site][part] = _mm256_add_epi32(totals[site][part], wide);
                    }
                }
            }
            let mut outputs = [[0; BLOCK]; SITES];
            for site in 0..SITES {
                outputs[site] = activate(totals[site]);
            }
            outputs
        }
    }
}

impl Simd for Avx2 {
    type Rays = Halves;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves that the instructions are present.
        unsafe { with_features(work) }
    }

    #[inline(always)]
    fn rays(self, cells: Bitboard) -> Halves {
        // SAFETY: `self` proves that the instructions are present.
        unsafe {
            Halves(
                _mm256_set1_epi64x(cells as i64),
                _mm256_set1_epi64x((cells >> 64) as i64),
            )
        }
    }

    #[inline(always)]
    fn dense<const SITES: usize>(
        self,
        layer: &Dense,
        inputs: [&[u8]; SITES],
    ) -> [[u8; BLOCK]; SITES] {
        let mut outputs = [[0; BLOCK]; SITES];
        // The sums of two sites fill half of the registers.
        for first in (1..SITES).step_by(2).map(|second| second - 1) {
            [outputs[first], outputs[first + 1]] =
                self.dense_at_once(layer, [inputs[first], inputs[first + 1]]);
        }
        if SITES % 2 == 1 {
            [outputs[SITES - 1]] = self.dense_at_once(layer, [inputs[SITES - 1]]);
        }
        outputs
    }

    #[inline(always)]
    fn capped_sum(self, parts: [&[u8; SPREAD]; 6]) -> [u8; SPREAD] {
        // SAFETY: `self` proves the instructions, and the types are plain integers of equal size.
        unsafe {
            let mut sum = _mm_setzero_si128();
            for part in parts {
                sum = _mm_adds_epu8(sum, transmute::<[u8; SPREAD], __m128i>(*part));
            }
            transmute(_mm_min_epu8(sum, _mm_set1_epi8(CEILING as i8)))
        }
    }

    #[inline(always)]
    fn add_products(self, sums: [i32; 8], weights: &[i16; BLOCK], units: &[u8; BLOCK]) -> [i32; 8] {
        // SAFETY: `self` proves the instructions, and the types are plain integers of equal size.
        unsafe {
            let weights: [__m256i; 2] = transmute(*weights);
            let units: [__m128i; 2] = transmute(*units);
            let low = _mm256_madd_epi16(weights[0], _mm256_cvtepu8_epi16(units[0]));
            let high = _mm256_madd_epi16(weights[1], _mm256_cvtepu8_epi16(units[1]));
            transmute(_mm256_add_epi32(
                transmute::<[i32; 8], __m256i>(sums),
                _mm256_add_epi32(low, high),
            ))
        }
    }
}

/// Each site's inputs for a run of quads, cut to length so that loops need no checks.
#[inline(always)]
pub(super) fn fours<'a, const SITES: usize>(
    inputs: [&'a [u8]; SITES],
    run: &Range<usize>,
) -> [&'a [[u8; 4]]; SITES] {
    let mut fours = [&[][..]; SITES];
    for n in 0..SITES {
        fours[n] = &inputs[n].as_chunks().0[run.clone()];
    }
    fours
}

#[inline]
#[target_feature(enable = "avx2")]
fn activate([a, b, c, d]: [__m256i; 4]) -> [u8; BLOCK] {
    let narrow = |a, b| _mm256_srai_epi16::<DENSE_SHIFT>(_mm256_packs_epi32(a, b));
    let packed = _mm256_packus_epi16(narrow(a, b), narrow(c, d));
    // Packing interleaves the halves of the registers.
    let units = _mm256_permutevar8x32_epi32(packed, _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7));
    // SAFETY: both types are 32 bytes of plain integers.
    unsafe { transmute(_mm256_min_epu8(units, _mm256_set1_epi8(CEILING as i8))) }
}

/// The low words of the three axes, and the high ones. Only an [`Avx2`] makes the first.
#[derive(Clone, Copy)]
pub(crate) struct Halves(__m256i, __m256i);

impl Halves {
    /// The bits in so many steps along each axis, and the rest of a word.
    #[inline(always)]
    fn distances(self, steps: u32) -> (__m256i, __m256i) {
        // SAFETY: `self` proves that the instructions are present.
        unsafe {
            let [a, b, c] = AXES;
            let bits = _mm256_set_epi64x(
                0,
                (steps * c).into(),
                (steps * b).into(),
                (steps * a).into(),
            );
            (bits, _mm256_sub_epi64(_mm256_set1_epi64x(64), bits))
        }
    }
}

impl Rays for Halves {
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: `self` proves that the instructions are present.
        unsafe {
            Self(
                _mm256_and_si256(self.0, other.0),
                _mm256_and_si256(self.1, other.1),
            )
        }
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        // SAFETY: `self` proves that the instructions are present.
        unsafe {
            Self(
                _mm256_or_si256(self.0, other.0),
                _mm256_or_si256(self.1, other.1),
            )
        }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: `self` proves that the instructions are present.
        unsafe {
            Self(
                _mm256_andnot_si256(other.0, self.0),
                _mm256_andnot_si256(other.1, self.1),
            )
        }
    }

    #[inline(always)]
    fn ahead(self, steps: u32) -> Self {
        // SAFETY: `self` proves that the instructions are present.
        unsafe {
            let (bits, rest) = self.distances(steps);
            let low = _mm256_or_si256(
                _mm256_srlv_epi64(self.0, bits),
                _mm256_sllv_epi64(self.1, rest),
            );
            Self(low, _mm256_srlv_epi64(self.1, bits))
        }
    }

    #[inline(always)]
    fn behind(self, steps: u32) -> Self {
        // SAFETY: `self` proves that the instructions are present.
        unsafe {
            let (bits, rest) = self.distances(steps);
            let high = _mm256_or_si256(
                _mm256_sllv_epi64(self.1, bits),
                _mm256_srlv_epi64(self.0, rest),
            );
            Self(_mm256_sllv_epi64(self.0, bits), high)
        }
    }

    #[inline(always)]
    fn turned(self) -> Self {
        // SAFETY: `self` proves that the instructions are present.
        unsafe {
            const NEXT: i32 = 0b11_00_10_01;
            Self(
                _mm256_permute4x64_epi64::<NEXT>(self.0),
                _mm256_permute4x64_epi64::<NEXT>(self.1),
            )
        }
    }

    #[inline(always)]
    fn first(self) -> Bitboard {
        // SAFETY: `self` proves the instructions, and the types are plain integers of equal size.
        unsafe {
            transmute([
                _mm256_extract_epi64::<0>(self.0),
                _mm256_extract_epi64::<0>(self.1),
            ])
        }
    }
}
