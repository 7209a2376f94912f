//! What differs between instruction sets. The hot loops are written once, over these few
//! operations or as plain loops, and compiled for each set.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
mod neon;
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;

use yavali_rules::yavalath::Bitboard;

pub use self::portable::Portable;
use crate::network::{BLOCK, Dense, SPREAD};

/// An instruction set. Every implementation gives the same results, bit for bit.
pub trait Simd: Copy {
    /// Its form of a bitboard for each axis.
    type Rays: Rays;

    /// Runs `work`, compiled for this instruction set as far as it is inlined.
    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    /// The same cells for every axis.
    fn rays(self, cells: Bitboard) -> Self::Rays;

    /// A dense layer's activations for some sites, each with a multiple of 16 inputs. No input is over
    /// [`CEILING`](crate::network::CEILING), and the sums are exact.
    fn dense<const SITES: usize>(
        self,
        layer: &Dense,
        inputs: [&[u8]; SITES],
    ) -> [[u8; BLOCK]; SITES];

    /// Adds up six sets of activations, to at most [`CEILING`](crate::network::CEILING).
    fn capped_sum(self, parts: [&[u8; SPREAD]; 6]) -> [u8; SPREAD];

    /// Adds the dot product of weights and activations to some sums, shared among them in any way.
    fn add_products(self, sums: [i32; 8], weights: &[i16; BLOCK], units: &[u8; BLOCK]) -> [i32; 8];
}

/// A set of Yavalath cells for each of the three axes, worked on together.
pub trait Rays: Copy {
    /// The cells in both.
    fn and(self, other: Self) -> Self;
    /// The cells in either.
    fn or(self, other: Self) -> Self;
    /// The cells that are not in the other.
    fn without(self, other: Self) -> Self;
    /// The cells from which these lie 1 to 4 steps further along each axis.
    fn ahead(self, steps: u32) -> Self;
    /// The same the other way.
    fn behind(self, steps: u32) -> Self;
    /// Each axis with the next one's cells.
    fn turned(self) -> Self;
    /// The first axis's cells.
    fn first(self) -> Bitboard;

    /// For every axis, the cells of any.
    #[inline(always)]
    fn merged(self) -> Self {
        self.or(self.turned()).or(self.turned().turned())
    }
}

/// The instruction set that a search uses.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Instructions {
    Portable(Portable),
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Avx512),
    #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
    Neon(neon::Neon),
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128(simd128::Simd128),
}

/// Evaluates `$body`, compiled for the instruction set, with `$simd` bound to it.
macro_rules! with_simd {
    ($instructions:expr, $simd:ident => $body:expr) => {{
        use $crate::simd::{Instructions, Simd};
        match $instructions {
            Instructions::Portable($simd) => $simd.enter(
                #[inline(always)]
                || $body,
            ),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2($simd) => $simd.enter(
                #[inline(always)]
                || $body,
            ),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512($simd) => $simd.enter(
                #[inline(always)]
                || $body,
            ),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            Instructions::Neon($simd) => $simd.enter(
                #[inline(always)]
                || $body,
            ),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Instructions::Simd128($simd) => $simd.enter(
                #[inline(always)]
                || $body,
            ),
        }
    }};
}
pub(crate) use with_simd;

impl Instructions {
    pub(crate) const PORTABLE: Self = Self::Portable(Portable);

    /// All that this processor has, with their names, the fastest last.
    pub(crate) fn all() -> impl DoubleEndedIterator<Item = (&'static str, Self)> {
        let sets = [
            ("portable", Some(Self::PORTABLE)),
            #[cfg(target_arch = "x86_64")]
            ("avx2", avx2::Avx2::detect().map(Self::Avx2)),
            #[cfg(target_arch = "x86_64")]
            ("avx512", avx512::Avx512::detect().map(Self::Avx512)),
            #[cfg(target_arch = "x86_64")]
            (
                "avx512-vnni",
                avx512::Avx512::detect()
                    .and_then(avx512::Avx512::with_vnni)
                    .map(Self::Avx512),
            ),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            ("neon", Some(Self::Neon(neon::Neon::BASIC))),
            #[cfg(all(target_arch = "aarch64", target_feature = "neon"))]
            ("neon-dot", neon::Neon::detect().map(Self::Neon)),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            ("simd128", Some(Self::Simd128(simd128::Simd128))),
        ];
        sets.into_iter()
            .filter_map(|(name, set)| Some((name, set?)))
    }

    /// The fastest that this processor has.
    pub(crate) fn detect() -> Self {
        Self::all()
            .next_back()
            .map_or(Self::PORTABLE, |(_, set)| set)
    }
}

#[cfg(test)]
mod tests {
    use std::array::from_fn;

    use super::Instructions;
    use crate::network::{BLOCK, CEILING, DENSE_SHIFT, Dense};

    #[test]
    fn dense_sums_are_exact_far_past_sixteen_bits() {
        let rng = &mut fastrand::Rng::with_seed(1);
        for (least, most) in [(-128, 127), (0, 127), (-128, 0), (-20, 20), (-3, 3)] {
            let bias: [i16; BLOCK] = from_fn(|_| rng.i16(..));
            let pairs: [_; 96] = from_fn(|_| from_fn(|_| from_fn(|_| rng.i16(least..=most))));
            let sites: [[u8; 192]; 3] = from_fn(|site| {
                from_fn(|_| [CEILING, rng.u8(..=CEILING), rng.u8(..).saturating_sub(200)][site])
            });
            let exact = sites.map(|inputs| {
                from_fn(|unit| {
                    let product =
                        |n: usize| i32::from(inputs[n]) * i32::from(pairs[n / 2][unit][n % 2]);
                    let sum = i32::from(bias[unit]) + (0..inputs.len()).map(product).sum::<i32>();
                    (sum >> DENSE_SHIFT).clamp(0, CEILING.into()) as u8
                })
            });
            let (layer, inputs) = (
                Dense::new(bias, pairs.into()),
                sites.each_ref().map(|it| &it[..]),
            );
            for (name, set) in Instructions::all() {
                assert_eq!(
                    with_simd!(set, simd => simd.dense(&layer, inputs)),
                    exact,
                    "{name}"
                );
            }
        }
    }
}
