//! The AVX-512 path, with VNNI's dot product where the processor has it.
#![allow(unsafe_code, clippy::needless_range_loop)]

use std::arch::x86_64::*;
use std::mem::transmute;

use yavali_rules::yavalath::{AXES, Bitboard};

use super::avx2::{Avx2, fours};
use super::{Rays, Simd};
use crate::network::{BLOCK, CEILING, DENSE_SHIFT, Dense, SPREAD};

/// Proof that this processor has the instructions: only [`Avx512::detect`] makes one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx512 {
    narrow: Avx2,
    /// Only [`Avx512::with_vnni`] sets it.
    has_vnni: bool,
}

impl Avx512 {
    pub(super) fn detect() -> Option<Self> {
        let present = is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512dq")
            && is_x86_feature_detected!("avx512vl");
        let narrow = Avx2::detect().filter(|_| present)?;
        Some(Self {
            narrow,
            has_vnni: false,
        })
    }

    pub(super) fn with_vnni(self) -> Option<Self> {
        is_x86_feature_detected!("avx512vnni").then_some(Self {
            has_vnni: true,
            ..self
        })
    }
}

impl Simd for Avx512 {
    type Rays = Lanes;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx512bw,avx512dq,avx512vl,bmi1,bmi2,lzcnt,popcnt")]
        fn with_features<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves that the instructions are present.
        unsafe { with_features(work) }
    }

    #[inline(always)]
    fn rays(self, cells: Bitboard) -> Lanes {
        // SAFETY: `self` proves the instructions, and the types are plain integers of equal size.
        unsafe {
            Lanes(_mm512_broadcast_i32x4(transmute::<Bitboard, __m128i>(
                cells,
            )))
        }
    }

    #[inline(always)]
    fn dense<const SITES: usize>(
        self,
        layer: &Dense,
        inputs: [&[u8]; SITES],
    ) -> [[u8; BLOCK]; SITES] {
        // SAFETY: `self` proves AVX-512, and `has_vnni` the rest.
        unsafe {
            if self.has_vnni {
                dense_by_quads(layer, inputs)
            } else {
                dense_by_pairs(layer, inputs)
            }
        }
    }

    #[inline(always)]
    fn capped_sum(self, parts: [&[u8; SPREAD]; 6]) -> [u8; SPREAD] {
        self.narrow.capped_sum(parts)
    }

    #[inline(always)]
    fn add_products(self, sums: [i32; 8], weights: &[i16; BLOCK], units: &[u8; BLOCK]) -> [i32; 8] {
        self.narrow.add_products(sums, weights, units)
    }
}

#[target_feature(enable = "avx512bw,avx512vnni")]
fn dense_by_quads<const SITES: usize>(
    layer: &Dense,
    inputs: [&[u8]; SITES],
) -> [[u8; BLOCK]; SITES] {
    let add = |sums, inputs, weights| _mm512_dpbusd_epi32(sums, inputs, weights);
    // SAFETY: this function has the instructions.
    unsafe { dense(layer, inputs, add, |sums| sums) }
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn dense_by_pairs<const SITES: usize>(
    layer: &Dense,
    inputs: [&[u8]; SITES],
) -> [[u8; BLOCK]; SITES] {
    let add = |sums, inputs, weights| _mm512_add_epi16(sums, _mm512_maddubs_epi16(inputs, weights));
    let join = |sums| _mm512_madd_epi16(sums, _mm512_set1_epi16(1));
    // SAFETY: this function has the instructions.
    unsafe { dense(layer, inputs, add, join) }
}

/// `add` takes four products into each 32 bits, and `join` makes those one number.
///
/// # Safety
///
/// The processor must have AVX-512BW.
#[inline(always)]
unsafe fn dense<const SITES: usize>(
    layer: &Dense,
    inputs: [&[u8]; SITES],
    add: impl Fn(__m512i, __m512i, __m512i) -> __m512i,
    join: impl Fn(__m512i) -> __m512i,
) -> [[u8; BLOCK]; SITES] {
    // SAFETY: the caller has the instructions, and the types are plain integers of equal size.
    unsafe {
        let bias: [__m512i; 2] = transmute(layer.bias);
        let mut totals = [bias; SITES];
        for run in &layer.runs {
            let (quads, fours) = (&layer.quads[run.clone()], fours(inputs, run));
            let mut sums = [[_mm512_setzero_si512(); 2]; SITES];
            for n in 0..quads.len() {
                let weights: [__m512i; 2] = transmute(quads[n].0);
                for site in 0..SITES {
                    let four = _mm512_set1_epi32(i32::from_le_bytes(fours[site][n]));
                    for (sum, weights) in sums[site].iter_mut().zip(weights) {
                        *sum = add(*sum, four, weights);
                    }
                }
            }
            for site in 0..SITES {
                for (total, sum) in totals[site].iter_mut().zip(sums[site]) {
                    *total = _mm512_add_epi32(*total, join(sum));
                }
            }
        }
        let mut outputs = [[0; BLOCK]; SITES];
        for (output, [low, high]) in outputs.iter_mut().zip(totals) {
            // Packing interleaves the two registers by 64 bits.
            let in_order = _mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7);
            let sums = _mm512_permutexvar_epi64(in_order, _mm512_packus_epi32(low, high));
            // Narrowing saturates at the ceiling.
            let units = _mm512_cvtsepi16_epi8(_mm512_srli_epi16::<{ DENSE_SHIFT as u32 }>(sums));
            *output = transmute::<__m256i, [u8; BLOCK]>(units);
        }
        outputs
    }
}

const _: () = assert!(CEILING == i8::MAX as u8);

/// An axis in each of three 128-bit lanes. Only an [`Avx512`] makes the first.
#[derive(Clone, Copy)]
pub(crate) struct Lanes(__m512i);

impl Lanes {
    /// The bits in so many steps along each axis, and the rest of a word.
    #[inline(always)]
    fn distances(self, steps: u32) -> (__m512i, __m512i) {
        let [a, b, c] = AXES;
        let [a, b, c] = [
            i64::from(a * steps),
            i64::from(b * steps),
            i64::from(c * steps),
        ];
        // SAFETY: `self` proves that the instructions are present.
        unsafe {
            let bits = _mm512_set_epi64(0, 0, c, c, b, b, a, a);
            (bits, _mm512_sub_epi64(_mm512_set1_epi64(64), bits))
        }
    }
}

impl Rays for Lanes {
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: `self` proves that the instructions are present.
        unsafe { Self(_mm512_and_si512(self.0, other.0)) }
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        // SAFETY: `self` proves that the instructions are present.
        unsafe { Self(_mm512_or_si512(self.0, other.0)) }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: `self` proves that the instructions are present.
        unsafe { Self(_mm512_andnot_si512(other.0, self.0)) }
    }

    #[inline(always)]
    fn ahead(self, steps: u32) -> Self {
        // SAFETY: `self` proves that the instructions are present.
        unsafe {
            let (bits, rest) = self.distances(steps);
            let carry = _mm512_sllv_epi64(_mm512_bsrli_epi128::<8>(self.0), rest);
            Self(_mm512_or_si512(_mm512_srlv_epi64(self.0, bits), carry))
        }
    }

    #[inline(always)]
    fn behind(self, steps: u32) -> Self {
        // SAFETY: `self` proves that the instructions are present.
        unsafe {
            let (bits, rest) = self.distances(steps);
            let carry = _mm512_srlv_epi64(_mm512_bslli_epi128::<8>(self.0), rest);
            Self(_mm512_or_si512(_mm512_sllv_epi64(self.0, bits), carry))
        }
    }

    #[inline(always)]
    fn turned(self) -> Self {
        // SAFETY: `self` proves that the instructions are present.
        unsafe { Self(_mm512_shuffle_i64x2::<0b11_00_10_01>(self.0, self.0)) }
    }

    #[inline(always)]
    fn first(self) -> Bitboard {
        // SAFETY: `self` proves the instructions, and the types are plain integers of equal size.
        unsafe { transmute(_mm512_castsi512_si128(self.0)) }
    }
}
