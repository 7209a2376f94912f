//! Evaluating a network. Everything here is inlined into the caller's instruction set, and uses
//! only integers and exactly rounded arithmetic, so every machine gets the same answer.
//!
//! The inner loops count indices, because a `zip` keeps them from being vectorised there.
#![allow(clippy::needless_range_loop)]

use super::input::GRID;
use super::{
    BLOCK, CEILING, EMBEDDING_BLOCK, EMBEDDING_SHIFT, Input, NEIGHBOURS, Network, ONE,
    POLICY_SCALE, POOL_DIVISOR, RINGS, SPREAD, VALUE_UNITS,
};
use crate::math::exp;
use crate::simd::Simd;

const MAX_CHANNELS: usize = 256;
const MAX_BLOCKS: usize = 2;

/// Room for one evaluation's activations, by grid index.
#[repr(align(64))]
pub(crate) struct Scratch {
    /// The odd number of cache lines in a row keeps sites from competing for the same cache sets.
    embedded: [[u8; MAX_CHANNELS + 64]; GRID],
    spread: [[u8; SPREAD]; GRID],
    hidden: [[[u8; BLOCK]; MAX_BLOCKS]; GRID],
}

impl Scratch {
    pub(crate) fn new() -> Box<Self> {
        Box::new(Self {
            embedded: [[0; _]; GRID],
            spread: [[0; _]; GRID],
            hidden: [[[0; _]; _]; GRID],
        })
    }
}

impl Network {
    /// Writes a logit for each move, and gives one for the mover and each seat after it.
    #[inline(always)]
    pub(crate) fn evaluate(
        &self,
        simd: impl Simd,
        input: &Input,
        scratch: &mut Scratch,
        logits: &mut [f32],
    ) -> [f32; 3] {
        self.embed(input, scratch);
        if self.shape.spreads {
            self.gather(simd, input, scratch);
        }
        let inputs = self.shape.dense_range();
        let blocks = self
            .dense
            .chunks_exact(inputs.len() / 2)
            .zip(&self.dense_bias);
        for (block, (rows, bias)) in blocks.enumerate() {
            for &site in &input.sites {
                let site = usize::from(site) % GRID;
                scratch.hidden[site][block] =
                    simd.dense(rows, bias, &scratch.embedded[site][inputs.clone()]);
            }
        }
        self.policy(simd, input, scratch, logits);
        self.value(input, scratch)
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
                for &feature in features {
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
        scratch.spread = [[0; SPREAD]; GRID];
        for &site in &input.sites {
            let site = usize::from(site) % GRID;
            scratch.spread[site].copy_from_slice(&scratch.embedded[site][..SPREAD]);
        }
        for &site in &input.sites {
            let site = usize::from(site) % GRID;
            let outs = &mut scratch.embedded[site][self.shape.channels..][..RINGS * SPREAD];
            for ring in 0..RINGS {
                let shown = NEIGHBOURS[site][ring]
                    .map(|neighbour| &scratch.spread[usize::from(neighbour) % GRID]);
                outs[ring * SPREAD..][..SPREAD].copy_from_slice(&simd.capped_sum(shown));
            }
        }
    }

    #[inline(always)]
    fn policy(&self, simd: impl Simd, input: &Input, scratch: &Scratch, logits: &mut [f32]) {
        let blocks = self.dense_bias.len();
        let terms = input.terms.len() / logits.len();
        for (n, logit) in logits.iter_mut().enumerate() {
            *logit = 0.0;
            for &(site, class) in &input.terms[n * terms..][..terms] {
                let weights = &self.policy[usize::from(class) * blocks..][..blocks];
                let hidden = &scratch.hidden[usize::from(site) % GRID];
                let mut dot = 0;
                for block in 0..blocks {
                    dot += simd.dot(&weights[block], &hidden[block]);
                }
                *logit += dot as f32 / (ONE * POLICY_SCALE) + self.policy_bias[usize::from(class)];
            }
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
            for n in 0..BLOCK {
                let (sum, peak) = (
                    f32::from(sums[n]) / (ONE * POOL_DIVISOR),
                    f32::from(peaks[n]) / ONE,
                );
                for unit in 0..VALUE_UNITS {
                    units[unit] += sum * weights[2 * n][unit] + peak * weights[2 * n + 1][unit];
                }
            }
        }
        let mut logits = self.value_output[VALUE_UNITS];
        for (unit, weights) in self.value_output[..VALUE_UNITS].iter().enumerate() {
            for seat in 0..3 {
                logits[seat] += units[unit].max(0.0) * weights[seat];
            }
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
pub(crate) fn softmax(values: &mut [f32]) {
    let peak = values.iter().fold(f32::MIN, |peak, &value| peak.max(value));
    for value in values.iter_mut() {
        *value = exp(*value - peak);
    }
    let scale = 1.0 / values.iter().sum::<f32>();
    for value in values {
        *value *= scale;
    }
}
