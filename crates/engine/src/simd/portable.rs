//! Plain Rust, which the compiler vectorises for whatever every processor of the target has.

use yavali_rules::yavalath::{AXES, Bitboard};

use super::{Rays, Simd};
use crate::network::{BLOCK, CEILING, DENSE_SHIFT, Dense, SPREAD};

/// The path that every other is held equal to.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Simd for Portable {
    type Rays = [Bitboard; 3];

    #[inline(always)]
    fn rays(self, cells: Bitboard) -> Self::Rays {
        [cells; 3]
    }

    #[inline]
    fn dense<const SITES: usize>(
        self,
        layer: &Dense,
        inputs: [&[u8]; SITES],
    ) -> [[u8; BLOCK]; SITES] {
        inputs.map(|inputs| {
            let (mut sums, inputs) = (layer.bias, inputs.as_chunks::<2>().0);
            // Most inputs are 0, and the others are found without branches.
            let (mut active, mut count) = ([0u8; 128], 0);
            for (index, &pair) in inputs.iter().enumerate() {
                active[count % 128] = index as u8;
                count += usize::from(pair != [0; 2]);
            }
            for index in active[..count].iter().map(|&index| usize::from(index)) {
                let [a, b] = inputs[index].map(i32::from);
                for (sum, weights) in sums.iter_mut().zip(&layer.pairs[index]) {
                    *sum = sum.wrapping_add(i32::from(weights[0]) * a + i32::from(weights[1]) * b);
                }
            }
            sums.map(|sum| (sum >> DENSE_SHIFT).clamp(0, CEILING.into()) as u8)
        })
    }

    #[inline(always)]
    fn capped_sum(self, parts: [&[u8; SPREAD]; 6]) -> [u8; SPREAD] {
        let sum = |n: usize| {
            parts
                .iter()
                .fold(0u8, |sum, part| sum.saturating_add(part[n]))
        };
        std::array::from_fn(|n| sum(n).min(CEILING))
    }

    #[inline(always)]
    fn add_products(
        self,
        mut sums: [i32; 8],
        weights: &[i16; BLOCK],
        units: &[u8; BLOCK],
    ) -> [i32; 8] {
        sums[0] += (0..BLOCK)
            .map(|n| i32::from(weights[n]) * i32::from(units[n]))
            .sum::<i32>();
        sums
    }
}

/// One axis's cells in a register of 128 bits, or in two words.
pub trait Ray: Copy {
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    fn without(self, other: Self) -> Self;
    /// Shifts down by 1 to 63 bits.
    fn down(self, bits: u32) -> Self;
    fn up(self, bits: u32) -> Self;
    fn cells(self) -> Bitboard;
}

impl Ray for Bitboard {
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        self & other
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        self | other
    }

    #[inline(always)]
    fn without(self, other: Self) -> Self {
        self & !other
    }

    #[inline(always)]
    fn down(self, bits: u32) -> Self {
        self >> bits
    }

    #[inline(always)]
    fn up(self, bits: u32) -> Self {
        self << bits
    }

    #[inline(always)]
    fn cells(self) -> Bitboard {
        self
    }
}

impl<R: Ray> Rays for [R; 3] {
    #[inline(always)]
    fn and(self, [a, b, c]: Self) -> Self {
        [self[0].and(a), self[1].and(b), self[2].and(c)]
    }

    #[inline(always)]
    fn or(self, [a, b, c]: Self) -> Self {
        [self[0].or(a), self[1].or(b), self[2].or(c)]
    }

    #[inline(always)]
    fn without(self, [a, b, c]: Self) -> Self {
        [self[0].without(a), self[1].without(b), self[2].without(c)]
    }

    #[inline(always)]
    fn ahead(self, steps: u32) -> Self {
        let [a, b, c] = AXES;
        [
            self[0].down(steps * a),
            self[1].down(steps * b),
            self[2].down(steps * c),
        ]
    }

    #[inline(always)]
    fn behind(self, steps: u32) -> Self {
        let [a, b, c] = AXES;
        [
            self[0].up(steps * a),
            self[1].up(steps * b),
            self[2].up(steps * c),
        ]
    }

    #[inline(always)]
    fn turned(self) -> Self {
        [self[1], self[2], self[0]]
    }

    #[inline(always)]
    fn first(self) -> Bitboard {
        self[0].cells()
    }
}
