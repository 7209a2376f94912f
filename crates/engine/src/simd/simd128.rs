//! WebAssembly's SIMD128 path. A module cannot ask for it while it runs, so it is chosen when
//! building, by `-C target-feature=+simd128`.
#![allow(unsafe_code)]

use std::arch::wasm32::*;
use std::mem::transmute;

use yavali_rules::yavalath::Bitboard;

use super::Simd;
use super::portable::Ray;
use crate::network::{BLOCK, CEILING, DENSE_SHIFT, Dense, SPREAD};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Simd128;

#[inline(always)]
fn bytes(bytes: &[u8; 16]) -> v128 {
    // SAFETY: both types are 16 bytes of plain integers.
    unsafe { transmute(*bytes) }
}

#[inline(always)]
fn words(words: &[i16; BLOCK]) -> [v128; 4] {
    // SAFETY: both types are 64 bytes of plain integers.
    unsafe { transmute(*words) }
}

#[inline(always)]
fn capped(units: v128) -> [u8; 16] {
    // SAFETY: both types are 16 bytes of plain integers.
    unsafe { transmute(u8x16_min(units, u8x16_splat(CEILING))) }
}

impl Simd for Simd128 {
    type Rays = [v128; 3];

    #[inline(always)]
    fn rays(self, cells: Bitboard) -> Self::Rays {
        [u64x2(cells as u64, (cells >> 64) as u64); 3]
    }

    /// No instruction multiplies bytes here, so it pays to skip the inputs that are 0, as most are.
    #[inline(always)]
    fn dense<const SITES: usize>(
        self,
        layer: &Dense,
        inputs: [&[u8]; SITES],
    ) -> [[u8; BLOCK]; SITES] {
        inputs.map(|inputs| {
            // SAFETY: both types are 128 bytes of plain integers.
            let mut sums: [v128; 8] = unsafe { transmute(layer.bias) };
            for (inputs, pairs) in inputs.chunks(128).zip(layer.pairs.chunks(64)) {
                let mut active = 0u64;
                for (n, part) in inputs.as_chunks().0.iter().enumerate() {
                    active |=
                        u64::from(u16x8_bitmask(u16x8_ne(bytes(part), u16x8_splat(0)))) << (8 * n);
                }
                while active != 0 {
                    let n = active.trailing_zeros() as usize;
                    active &= active - 1;
                    let [a, b] = inputs.as_chunks().0[n];
                    let pair = u32x4_splat(u32::from_le_bytes([a, 0, b, 0]));
                    // SAFETY: both types are 128 bytes of plain integers.
                    let weights: [v128; 8] = unsafe { transmute(pairs[n]) };
                    for (sum, weights) in sums.iter_mut().zip(weights) {
                        *sum = i32x4_add(*sum, i32x4_dot_i16x8(pair, weights));
                    }
                }
            }
            let [a, b, c, d] = [0, 2, 4, 6]
                .map(|n| i16x8_shr(i16x8_narrow_i32x4(sums[n], sums[n + 1]), DENSE_SHIFT as u32));
            let mut units = [0; BLOCK];
            units[..16].copy_from_slice(&capped(u8x16_narrow_i16x8(a, b)));
            units[16..].copy_from_slice(&capped(u8x16_narrow_i16x8(c, d)));
            units
        })
    }

    #[inline(always)]
    fn capped_sum(self, parts: [&[u8; SPREAD]; 6]) -> [u8; SPREAD] {
        capped(
            parts
                .into_iter()
                .map(bytes)
                .fold(u8x16_splat(0), |sum, part| u8x16_add_sat(sum, part)),
        )
    }

    #[inline(always)]
    fn add_products(self, sums: [i32; 8], weights: &[i16; BLOCK], units: &[u8; BLOCK]) -> [i32; 8] {
        // SAFETY: both types are 32 bytes of plain integers.
        let [mut low, mut high]: [v128; 2] = unsafe { transmute(sums) };
        let weights = words(weights);
        for (n, units) in units.as_chunks().0.iter().map(bytes).enumerate() {
            low = i32x4_add(
                low,
                i32x4_dot_i16x8(weights[2 * n], u16x8_extend_low_u8x16(units)),
            );
            high = i32x4_add(
                high,
                i32x4_dot_i16x8(weights[2 * n + 1], u16x8_extend_high_u8x16(units)),
            );
        }
        // SAFETY: as above.
        unsafe { transmute([low, high]) }
    }
}

impl Ray for v128 {
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        v128_and(self, other)
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        v128_or(self, other)
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        v128_andnot(self, other)
    }

    #[inline(always)]
    fn down(self, bits: u32) -> Self {
        let carry = u64x2_shuffle::<1, 2>(self, u64x2_splat(0));
        v128_or(u64x2_shr(self, bits), u64x2_shl(carry, 64 - bits))
    }

    #[inline(always)]
    fn up(self, bits: u32) -> Self {
        let carry = u64x2_shuffle::<2, 0>(self, u64x2_splat(0));
        v128_or(u64x2_shl(self, bits), u64x2_shr(carry, 64 - bits))
    }

    #[inline(always)]
    fn cells(self) -> Bitboard {
        Bitboard::from(u64x2_extract_lane::<1>(self)) << 64
            | Bitboard::from(u64x2_extract_lane::<0>(self))
    }
}
