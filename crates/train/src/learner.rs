//! A model's gradients on samples, by backpropagation.

use std::ops::Add;

use yavali_engine::training::{self, Input, NEIGHBOURS, POOL_DIVISOR, SPREAD, VALUE_UNITS};

use crate::layers::{add_scaled, clip, cross_entropy, dot, layer, learn_layer, row, unclip};
use crate::model::{Model, parts_mut};
use crate::sample::Sample;
use crate::selfplay::Trainable;

const GRID: usize = NEIGHBOURS.len();

/// Divergences from the targets, summed over samples.
#[derive(Clone, Copy, Default)]
pub struct Loss {
    pub policy: f32,
    pub value: f32,
}

impl Add for Loss {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            policy: self.policy + other.policy,
            value: self.value + other.value,
        }
    }
}

/// Adds up gradients. Each thread has its own.
pub struct Learner {
    pub gradient: Vec<f32>,
    input: Input,
    /// By grid index: a site's channels and ring sums, and its hidden units.
    channels: Vec<Vec<f32>>,
    hidden: Vec<Vec<f32>>,
    /// The loss's gradients with respect to those.
    channel_errors: Vec<Vec<f32>>,
    hidden_errors: Vec<Vec<f32>>,
}

impl Learner {
    pub fn new(model: &Model) -> Self {
        let channels = vec![vec![0.0; model.shape.dense_range().end]; GRID];
        let hidden = vec![vec![0.0; model.shape.hidden]; GRID];
        let (channel_errors, hidden_errors) = (channels.clone(), hidden.clone());
        Self {
            gradient: vec![0.0; model.weights.len()],
            input: Input::default(),
            channels,
            hidden,
            channel_errors,
            hidden_errors,
        }
    }

    /// Learns from samples, each mirrored or not.
    pub fn learn<P: Trainable>(&mut self, model: &Model, batch: &[(&Sample<P>, bool)]) -> Loss {
        batch
            .iter()
            .fold(Loss::default(), |loss, &(sample, mirror)| {
                let mirrored = mirror.then(|| P::mirrored(sample)).flatten();
                loss + self.learn_sample(model, mirrored.as_ref().unwrap_or(sample))
            })
    }

    fn learn_sample<P: Trainable>(&mut self, model: &Model, sample: &Sample<P>) -> Loss {
        let Some(moves) = training::encode(&sample.position, &mut self.input) else {
            return Loss::default();
        };
        let weight = |mv| {
            let entry = sample.weights.iter().find(|(known, _)| known == mv);
            entry.map_or(0.0, |it| it.1)
        };
        self.forward(model);
        let policy = self.learn_policy(model, &moves.iter().map(weight).collect::<Vec<_>>());
        let value = self.learn_value(model, sample);
        self.backward(model);
        Loss { policy, value }
    }

    fn forward(&mut self, model: &Model) {
        let (shape, weights) = (model.shape, model.parts());
        let mut shared = vec![0.0; shape.channels];
        for &feature in &self.input.shared {
            add_scaled(
                &mut shared,
                row(weights.embeddings, feature.into(), shape.channels),
                1.0,
            );
        }
        if shape.spreads {
            self.channels
                .iter_mut()
                .for_each(|channels| channels[..SPREAD].fill(0.0));
        }
        for (site, features) in self.input.each_site() {
            let channels = &mut self.channels[site][..shape.channels];
            channels.copy_from_slice(&shared);
            for feature in features {
                add_scaled(
                    channels,
                    row(weights.embeddings, feature.into(), shape.channels),
                    1.0,
                );
            }
            clip(channels);
        }
        for (site, _) in self.input.each_site() {
            for (ring, &neighbours) in NEIGHBOURS[site]
                .iter()
                .enumerate()
                .filter(|_| shape.spreads)
            {
                let mut sums = [0.0; SPREAD];
                for neighbour in neighbours {
                    add_scaled(&mut sums, &self.channels[usize::from(neighbour)], 1.0);
                }
                clip(&mut sums);
                self.channels[site][shape.channels + ring * SPREAD..][..SPREAD]
                    .copy_from_slice(&sums);
            }
            layer(
                weights.dense,
                &self.channels[site][shape.dense_range()],
                &mut self.hidden[site],
            );
            clip(&mut self.hidden[site]);
            self.hidden_errors[site].fill(0.0);
        }
    }

    fn learn_policy(&mut self, model: &Model, targets: &[f32]) -> f32 {
        let (width, weights) = (model.shape.hidden, model.parts());
        let gradient = parts_mut(model.shape, &mut self.gradient);
        let moves = self
            .input
            .terms
            .chunks(self.input.terms.len() / targets.len());
        let term = |&(site, class): &(u8, u16)| {
            dot(
                row(weights.policy, class.into(), width),
                &self.hidden[usize::from(site)],
            ) + weights.policy_bias[usize::from(class)]
        };
        let mut errors: Vec<f32> = moves
            .clone()
            .map(|terms| terms.iter().map(term).sum())
            .collect();
        let loss = cross_entropy(&mut errors, targets);
        for (terms, error) in moves.zip(errors) {
            for (site, class) in terms
                .iter()
                .map(|&(site, class)| (usize::from(site), usize::from(class)))
            {
                add_scaled(
                    &mut gradient.policy[class * width..][..width],
                    &self.hidden[site],
                    error,
                );
                gradient.policy_bias[class] += error;
                add_scaled(
                    &mut self.hidden_errors[site],
                    row(weights.policy, class, width),
                    error,
                );
            }
        }
        loss
    }

    fn learn_value<P: Trainable>(&mut self, model: &Model, sample: &Sample<P>) -> f32 {
        let (weights, gradient) = (model.parts(), parts_mut(model.shape, &mut self.gradient));
        let (mut pooled, mut peak_sites) = (
            vec![[0.0f32, -1.0]; model.shape.hidden],
            vec![0; model.shape.hidden],
        );
        for (site, _) in self.input.each_site() {
            for (([sum, peak], peak_site), &unit) in pooled
                .iter_mut()
                .zip(&mut peak_sites)
                .zip(&self.hidden[site])
            {
                *sum += unit / POOL_DIVISOR;
                (*peak, *peak_site) = if unit > *peak {
                    (unit, site)
                } else {
                    (*peak, *peak_site)
                };
            }
        }
        let (mut units, mut errors) = ([0.0; VALUE_UNITS], [0.0; 3]);
        layer(weights.value_hidden, pooled.as_flattened(), &mut units);
        let units = units.map(|unit| unit.max(0.0));
        layer(weights.value_output, &units, &mut errors);
        let loss = sample.judge(&mut errors);

        let (mut unit_errors, mut pool_errors) = ([0.0; VALUE_UNITS], vec![[0.0; 2]; pooled.len()]);
        learn_layer(
            weights.value_output,
            gradient.value_output,
            &units,
            &errors,
            &mut unit_errors,
        );
        learn_layer(
            weights.value_hidden,
            gradient.value_hidden,
            pooled.as_flattened(),
            &unit_errors,
            pool_errors.as_flattened_mut(),
        );
        let sum_errors: Vec<_> = pool_errors
            .iter()
            .map(|[sum, _]| sum / POOL_DIVISOR)
            .collect();
        for (site, _) in self.input.each_site() {
            add_scaled(&mut self.hidden_errors[site], &sum_errors, 1.0);
        }
        for (unit, (site, [_, peak])) in peak_sites.into_iter().zip(pool_errors).enumerate() {
            self.hidden_errors[site][unit] += peak;
        }
        loss
    }

    fn backward(&mut self, model: &Model) {
        let (shape, weights, gradient) = (
            model.shape,
            model.parts(),
            parts_mut(model.shape, &mut self.gradient),
        );
        let mut spread_errors = [[0.0; SPREAD]; GRID];
        for (site, _) in self.input.each_site() {
            let (channels, errors) = (&self.channels[site], &mut self.channel_errors[site]);
            unclip(&mut self.hidden_errors[site], &self.hidden[site]);
            let inputs = shape.dense_range();
            learn_layer(
                weights.dense,
                gradient.dense,
                &channels[inputs.clone()],
                &self.hidden_errors[site],
                &mut errors[inputs],
            );
            unclip(&mut errors[shape.channels..], &channels[shape.channels..]);
            for (ring, errors) in NEIGHBOURS[site]
                .iter()
                .zip(errors[shape.channels..].chunks(SPREAD))
            {
                ring.iter().for_each(|&neighbour| {
                    add_scaled(&mut spread_errors[usize::from(neighbour)], errors, 1.0)
                });
            }
        }
        let mut shared = vec![0.0; shape.channels];
        let mut credit = |feature: u16, errors: &[f32]| {
            add_scaled(
                &mut gradient.embeddings[usize::from(feature) * shape.channels..],
                errors,
                1.0,
            );
        };
        for (site, features) in self.input.each_site() {
            let errors = &mut self.channel_errors[site][..shape.channels];
            if shape.spreads {
                errors[..SPREAD].copy_from_slice(&spread_errors[site]);
            }
            unclip(errors, &self.channels[site]);
            features.for_each(|feature| credit(feature, errors));
            add_scaled(&mut shared, errors, 1.0);
        }
        self.input
            .shared
            .iter()
            .for_each(|&feature| credit(feature, &shared));
    }
}
