//! Evaluating a network. Everything here is inlined into the caller's instruction set, and uses
//! only integers and exactly rounded arithmetic, so every machine gets the same answer.
//!
//! The inner loops count indices, because a `zip` keeps them from being vectorised there.
#![allow(clippy::needless_range_loop)]

use super::input::GRID;
use super::{
    BLOCK, CEILING, EMBEDDING_BLOCK, EMBEDDING_SHIFT, Input, Network, ONE, POLICY_SCALE,
    POOL_DIVISOR, RINGS, SPREAD, VALUE_UNITS,
};
use crate::math::exp;
use crate::simd::Simd;

const MAX_CHANNELS: usize = 256;
const MAX_BLOCKS: usize = 2;

/// The dense layer takes this many sites at once, so that each weight is loaded less often.
const SITES_AT_ONCE: usize = 4;
/// Logits are worked on in sets of this many.
const LANES: usize = 16;

/// A row of a grid with margins so wide that no ring reaches round to another row.
const WIDE_ROW: usize = 16;
const MARGIN: usize = RINGS * (WIDE_ROW + 1);

/// Room for one evaluation's activations, by grid index.
#[repr(align(64))]
pub(crate) struct Scratch {
    /// The odd number of cache lines in a row keeps sites from competing for the same cache sets.
    embedded: [[u8; MAX_CHANNELS + 64]; GRID],
    hidden: [[[u8; BLOCK]; MAX_BLOCKS]; GRID],
    /// On the wide grid, and 0 between evaluations.
    spread: [[u8; SPREAD]; MARGIN + 256 + MARGIN],
}

impl Scratch {
    pub(crate) fn new() -> Box<Self> {
        Box::new(Self {
            embedded: [[0; _]; GRID],
            hidden: [[[0; _]; _]; GRID],
            spread: [[0; _]; _],
        })
    }
}

#[inline(always)]
fn widened(site: usize) -> usize {
    static WIDE: [u8; GRID] = {
        let (mut wide, mut site) = ([0; GRID], 0);
        while site < GRID {
            wide[site] = (site / 11 * WIDE_ROW + site % 11) as u8;
            site += 1;
        }
        wide
    };
    MARGIN + usize::from(WIDE[site])
}

/// A number for each move, with room to spare so that loops need no remainder.
pub(crate) struct Logits([[f32; LANES]; 11]);

impl Logits {
    pub(crate) fn new() -> Self {
        Self([[0.0; _]; _])
    }

    #[inline(always)]
    pub(crate) fn all(&self) -> &[f32] {
        self.0.as_flattened()
    }
}

impl Network {
    /// Writes each move's prior, to the power of `sharpness`, and gives a logit for the mover and each seat after it.
    #[inline(always)]
    pub(crate) fn evaluate(
        &self,
        simd: impl Simd,
        input: &Input,
        scratch: &mut Scratch,
        moves: usize,
        sharpness: f32,
        priors: &mut Logits,
    ) -> [f32; 3] {
        self.embed(input, scratch);
        if self.shape.spreads {
            self.gather(simd, input, scratch);
        }
        let (groups, rest) = input.sites.as_chunks::<SITES_AT_ONCE>();
        for &sites in groups {
            self.dense(simd, sites, scratch);
        }
        for &site in rest {
            self.dense(simd, [site], scratch);
        }
        let priors = &mut priors.0[..moves.div_ceil(LANES)];
        priors[priors.len() - 1] = [-1e9; LANES];
        let logits = &mut priors.as_flattened_mut()[..moves];
        match self.dense.len() {
            1 => self.policy::<1>(simd, input, scratch, logits),
            _ => self.policy::<MAX_BLOCKS>(simd, input, scratch, logits),
        }
        let logits = self.value(input, scratch);
        for logit in priors.as_flattened_mut() {
            *logit *= sharpness;
        }
        softmax(priors);
        logits
    }

    #[inline(always)]
    fn dense<const SITES: usize>(
        &self,
        simd: impl Simd,
        sites: [u8; SITES],
        scratch: &mut Scratch,
    ) {
        let mut inputs = [&[][..]; SITES];
        for n in 0..SITES {
            inputs[n] = &scratch.embedded[usize::from(sites[n]) % GRID][self.shape.dense_range()];
        }
        for (block, layer) in self.dense.iter().enumerate() {
            let outputs = simd.dense(layer, inputs);
            for n in 0..SITES {
                scratch.hidden[usize::from(sites[n]) % GRID][block] = outputs[n];
            }
        }
    }

    #[inline(always)]
    fn embed(&self, input: &Input, scratch: &mut Scratch) {
        for (block, table) in self
            .embeddings
            .chunks_exact(self.shape.features)
            .enumerate()
        {
            let mut shared = [1 << (EMBEDDING_SHIFT - 1); EMBEDDING_BLOCK];
            for &feature in &input.shared {
                add(&mut shared, &table[usize::from(feature)].0);
            }
            for (site, features) in input.each_site() {
                let mut sums = shared;
                for feature in features {
                    add(&mut sums, &table[usize::from(feature)].0);
                }
                let out = &mut scratch.embedded[site].as_chunks_mut::<EMBEDDING_BLOCK>().0[block];
                for n in 0..EMBEDDING_BLOCK {
                    out[n] = ((sums[n] >> EMBEDDING_SHIFT).clamp(0, 255) as u8).min(CEILING);
                }
            }
        }
    }

    /// Appends to each site's channels the sums over its rings of neighbours.
    #[inline(always)]
    fn gather(&self, simd: impl Simd, input: &Input, scratch: &mut Scratch) {
        let sites = input.sites.iter().map(|&site| usize::from(site) % GRID);
        for site in sites.clone() {
            scratch.spread[widened(site)].copy_from_slice(&scratch.embedded[site][..SPREAD]);
        }
        for site in sites.clone() {
            let outs = &mut scratch.embedded[site][self.shape.channels..][..RINGS * SPREAD];
            let (spread, at) = (&scratch.spread, widened(site));
            for ring in 0..RINGS {
                let (a, b) = (ring + 1, (ring + 1) * WIDE_ROW);
                let shown = [
                    &spread[at + a],
                    &spread[at - a],
                    &spread[at + b],
                    &spread[at - b],
                    &spread[at + a + b],
                    &spread[at - a - b],
                ];
                outs[ring * SPREAD..][..SPREAD].copy_from_slice(&simd.capped_sum(shown));
            }
        }
        for site in sites {
            scratch.spread[widened(site)] = [0; SPREAD];
        }
    }

    #[inline(always)]
    fn policy<const BLOCKS: usize>(
        &self,
        simd: impl Simd,
        input: &Input,
        scratch: &Scratch,
        logits: &mut [f32],
    ) {
        let terms = input.terms.len() / logits.len();
        for (n, logit) in logits.iter_mut().enumerate() {
            let (mut sums, mut bias) = ([0; 8], 0.0);
            for &(site, class) in &input.terms[n * terms..][..terms] {
                let hidden = &scratch.hidden[usize::from(site) % GRID];
                for block in 0..BLOCKS {
                    let weights = &self.policy[usize::from(class) * BLOCKS + block];
                    sums = simd.add_products(sums, weights, &hidden[block]);
                }
                bias += self.policy_bias[usize::from(class)];
            }
            *logit =
                sums.into_iter().fold(0, i32::wrapping_add) as f32 / (ONE * POLICY_SCALE) + bias;
        }
    }

    #[inline(always)]
    fn value(&self, input: &Input, scratch: &Scratch) -> [f32; 3] {
        let (bias, weights) = self.value_hidden.split_last().expect("the bias is a row");
        let mut units = *bias;
        for (block, weights) in weights.as_chunks::<{ 2 * BLOCK }>().0.iter().enumerate() {
            let (mut sums, mut peaks) = ([0u16; BLOCK], [0u8; BLOCK]);
            for &site in &input.sites {
                let hidden = &scratch.hidden[usize::from(site) % GRID][block];
                for n in 0..BLOCK {
                    sums[n] = sums[n].wrapping_add(hidden[n].into());
                    peaks[n] = peaks[n].max(hidden[n]);
                }
            }
            // Many units are 0 at every site, and the others are found without branches.
            let mut active = 0u32;
            for n in 0..BLOCK {
                active |= u32::from(peaks[n] != 0) << n;
            }
            while active != 0 {
                let n = active.trailing_zeros() as usize;
                active &= active - 1;
                let sum = f32::from(sums[n]) / (ONE * POOL_DIVISOR);
                let peak = f32::from(peaks[n]) / ONE;
                for unit in 0..VALUE_UNITS {
                    units[unit] += sum * weights[2 * n][unit] + peak * weights[2 * n + 1][unit];
                }
            }
        }
        let mut logits = self.value_output[VALUE_UNITS];
        let weights: &[_; VALUE_UNITS] = self
            .value_output
            .first_chunk()
            .expect("each unit has a row");
        for seat in 0..3 {
            let mut parts = [0.0; VALUE_UNITS];
            for unit in 0..VALUE_UNITS {
                parts[unit] =
                    if units[unit] > 0.0 { units[unit] } else { 0.0 } * weights[unit][seat];
            }
            logits[seat] += halving(parts, |a, b| a + b);
        }
        logits
    }
}

#[inline(always)]
fn add(sums: &mut [i16; EMBEDDING_BLOCK], row: &[i16; EMBEDDING_BLOCK]) {
    for n in 0..EMBEDDING_BLOCK {
        sums[n] = sums[n].wrapping_add(row[n]);
    }
}

/// Turns logits into shares that add up to 1.
#[inline(always)]
pub(crate) fn softmax<const N: usize>(values: &mut [[f32; N]]) {
    let greater = |a: f32, b: f32| if a > b { a } else { b };
    let mut peaks = [f32::MIN; N];
    for set in &*values {
        for n in 0..N {
            peaks[n] = greater(peaks[n], set[n]);
        }
    }
    let (peak, mut sums) = (halving(peaks, greater), [0.0; N]);
    for set in &mut *values {
        for n in 0..N {
            set[n] = exp(set[n] - peak);
            sums[n] += set[n];
        }
    }
    let scale = 1.0 / halving(sums, |a, b| a + b);
    for set in values {
        for n in 0..N {
            set[n] *= scale;
        }
    }
}

/// Combines a power of two of numbers, in an order that suits vectors of any width.
#[inline(always)]
fn halving<const N: usize>(mut values: [f32; N], combine: impl Fn(f32, f32) -> f32) -> f32 {
    let mut half = N / 2;
    while half > 0 {
        for n in 0..half {
            values[n] = combine(values[n], values[n + half]);
        }
        half /= 2;
    }
    values[0]
}
