//! The NEON path, with the dot product instruction where the processor has it.
#![allow(unsafe_code)]

use std::arch::aarch64::*;
use std::arch::{asm, is_aarch64_feature_detected};
use std::mem::transmute;
use std::ops::Range;

use yavali_rules::yavalath::Bitboard;

use super::Simd;
use super::portable::Ray;
use crate::network::{BLOCK, CEILING, DENSE_SHIFT, Dense, SPREAD};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Neon {
    /// Only [`Neon::detect`] sets it.
    has_dot: bool,
}

impl Neon {
    pub(super) const BASIC: Self = Self { has_dot: false };

    pub(super) fn detect() -> Option<Self> {
        is_aarch64_feature_detected!("dotprod").then_some(Self { has_dot: true })
    }
}

impl Simd for Neon {
    type Rays = [uint64x2_t; 3];

    #[inline(always)]
    fn rays(self, cells: Bitboard) -> Self::Rays {
        // SAFETY: this module is compiled only for targets with NEON.
        unsafe { [vcombine_u64(vcreate_u64(cells as u64), vcreate_u64((cells >> 64) as u64)); 3] }
    }

    #[inline(always)]
    fn dense<const SITES: usize>(
        self,
        layer: &Dense,
        inputs: [&[u8]; SITES],
    ) -> [[u8; BLOCK]; SITES] {
        // SAFETY: the target has NEON, and `has_dot` proves the rest.
        unsafe {
            inputs.map(|inputs| {
                activate(if self.has_dot {
                    sums_by_dot(layer, inputs)
                } else {
                    sums(layer, inputs)
                })
            })
        }
    }

    #[inline(always)]
    fn capped_sum(self, parts: [&[u8; SPREAD]; 6]) -> [u8; SPREAD] {
        // SAFETY: the target has NEON, and the types are plain integers of equal size.
        unsafe {
            let mut sum = vdupq_n_u8(0);
            for part in parts {
                sum = vqaddq_u8(sum, transmute::<[u8; SPREAD], uint8x16_t>(*part));
            }
            transmute(vminq_u8(sum, vdupq_n_u8(CEILING)))
        }
    }

    #[inline(always)]
    fn add_products(self, sums: [i32; 8], weights: &[i16; BLOCK], units: &[u8; BLOCK]) -> [i32; 8] {
        // SAFETY: the target has NEON, and the types are plain integers of equal size.
        unsafe {
            let [mut low, mut high]: [int32x4_t; 2] = transmute(sums);
            let weights: [int16x8_t; 4] = transmute(*weights);
            let units: [int8x8_t; 4] = transmute(*units);
            for (weights, units) in weights.into_iter().zip(units) {
                let units = vmovl_s8(units);
                low = vmlal_s16(low, vget_low_s16(weights), vget_low_s16(units));
                high = vmlal_high_s16(high, weights, units);
            }
            transmute([low, high])
        }
    }
}

/// The weights of each quad in a run, with its four inputs in every lane. No input is over 127.
#[inline]
#[target_feature(enable = "neon")]
fn quads(
    layer: &Dense,
    inputs: &[u8],
    run: Range<usize>,
) -> impl Iterator<Item = ([int8x16_t; 8], int8x16_t)> {
    let fours = &inputs.as_chunks().0[run.clone()];
    layer.quads[run].iter().zip(fours).map(|(quad, &four)| {
        // SAFETY: both types are 128 bytes of plain integers.
        let weights: [int8x16_t; 8] = unsafe { transmute(quad.0) };
        (
            weights,
            vreinterpretq_s8_u32(vdupq_n_u32(u32::from_le_bytes(four))),
        )
    })
}

#[inline]
fn bias(layer: &Dense) -> [int32x4_t; 8] {
    // SAFETY: both types are 128 bytes of plain integers.
    unsafe { transmute(layer.bias) }
}

#[target_feature(enable = "neon,dotprod")]
fn sums_by_dot(layer: &Dense, inputs: &[u8]) -> [int32x4_t; 8] {
    let mut sums = bias(layer);
    for (weights, four) in quads(layer, inputs, 0..layer.quads.len()) {
        for (sum, weights) in sums.iter_mut().zip(weights) {
            // SAFETY: it changes only the sum's register. Its intrinsic is not stable yet.
            unsafe {
                asm!(
                    "sdot {0:v}.4s, {1:v}.16b, {2:v}.16b",
                    inout(vreg) *sum, in(vreg) weights, in(vreg) four,
                    options(pure, nomem, nostack, preserves_flags),
                );
            }
        }
    }
    sums
}

#[target_feature(enable = "neon")]
fn sums(layer: &Dense, inputs: &[u8]) -> [int32x4_t; 8] {
    let mut totals = bias(layer);
    for run in &layer.runs {
        let mut sums = [[vdupq_n_s16(0); 2]; 8];
        for (weights, four) in quads(layer, inputs, run.clone()) {
            for ([low, high], weights) in sums.iter_mut().zip(weights) {
                *low = vmlal_s8(*low, vget_low_s8(weights), vget_low_s8(four));
                *high = vmlal_high_s8(*high, weights, four);
            }
        }
        for (total, [low, high]) in totals.iter_mut().zip(sums) {
            *total = vpadalq_s16(*total, vpaddq_s16(low, high));
        }
    }
    totals
}

#[inline]
#[target_feature(enable = "neon")]
fn activate(sums: [int32x4_t; 8]) -> [u8; BLOCK] {
    let units = [0, 2, 4, 6].map(|n| {
        let sums = vqmovn_high_s32(vqmovn_s32(sums[n]), sums[n + 1]);
        vmin_u8(vqshrun_n_s16::<DENSE_SHIFT>(sums), vdup_n_u8(CEILING))
    });
    // SAFETY: both types are 32 bytes of plain integers.
    unsafe { transmute(units) }
}

impl Ray for uint64x2_t {
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        // SAFETY: this module is compiled only for targets with NEON.
        unsafe { vandq_u64(self, other) }
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        // SAFETY: this module is compiled only for targets with NEON.
        unsafe { vorrq_u64(self, other) }
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        // SAFETY: this module is compiled only for targets with NEON.
        unsafe { vbicq_u64(self, other) }
    }

    #[inline(always)]
    fn down(self, bits: u32) -> Self {
        // SAFETY: this module is compiled only for targets with NEON.
        unsafe {
            let (bits, carry) = (i64::from(bits), vextq_u64::<1>(self, vdupq_n_u64(0)));
            vorrq_u64(
                vshlq_u64(self, vdupq_n_s64(-bits)),
                vshlq_u64(carry, vdupq_n_s64(64 - bits)),
            )
        }
    }

    #[inline(always)]
    fn up(self, bits: u32) -> Self {
        // SAFETY: this module is compiled only for targets with NEON.
        unsafe {
            let (bits, carry) = (i64::from(bits), vextq_u64::<1>(vdupq_n_u64(0), self));
            vorrq_u64(
                vshlq_u64(self, vdupq_n_s64(bits)),
                vshlq_u64(carry, vdupq_n_s64(bits - 64)),
            )
        }
    }

    #[inline(always)]
    fn cells(self) -> Bitboard {
        // SAFETY: this module is compiled only for targets with NEON.
        unsafe {
            Bitboard::from(vgetq_lane_u64::<1>(self)) << 64
                | Bitboard::from(vgetq_lane_u64::<0>(self))
        }
    }
}
