//! The engine's network in floating point.

use fastrand::Rng;
use yavali_engine::training::{DENSE_SHIFT, Network, Shape, VALUE_UNITS, Weights};

pub struct Model {
    pub shape: Shape,
    pub weights: Vec<f32>,
}

fn sizes(shape: Shape) -> [usize; 6] {
    let Shape {
        features,
        channels,
        hidden,
        classes,
        ..
    } = shape;
    let inputs = shape.dense_range().len();
    [
        features * channels,
        (inputs + 1) * hidden,
        classes * hidden,
        classes,
        (2 * hidden + 1) * VALUE_UNITS,
        (VALUE_UNITS + 1) * 3,
    ]
}

/// Cuts the weights into their parts, which `take` gives one after another.
fn cut<T>(shape: Shape, take: impl FnMut(usize) -> Option<T>) -> Weights<T> {
    let mut parts = sizes(shape).into_iter().map_while(take);
    let mut next = || parts.next().expect("the sizes add up");
    Weights {
        embeddings: next(),
        dense: next(),
        policy: next(),
        policy_bias: next(),
        value_hidden: next(),
        value_output: next(),
    }
}

pub fn parts_mut(shape: Shape, mut all: &mut [f32]) -> Weights<&mut [f32]> {
    cut(shape, |size| all.split_off_mut(..size))
}

impl Model {
    pub fn random(shape: Shape, rng: &mut Rng) -> Self {
        let spreads = [0.12, 0.15, 0.05, 0.0, 0.15, 0.1];
        let scales = sizes(shape)
            .into_iter()
            .zip(spreads)
            .flat_map(|(size, spread)| std::iter::repeat_n(spread, size));
        Self {
            shape,
            weights: scales
                .map(|spread| spread * (2.0 * rng.f32() - 1.0))
                .collect(),
        }
    }

    pub fn parts(&self) -> Weights<&[f32]> {
        let mut all = &self.weights[..];
        cut(self.shape, |size| all.split_off(..size))
    }

    pub fn quantised(&self) -> Network {
        Network::quantise(self.shape, self.parts())
    }

    /// Holds the dense weights to what eight bits can store.
    pub fn keep_quantisable(&mut self) {
        let limit = f32::from(i8::MAX) / (1 << DENSE_SHIFT) as f32;
        for weight in parts_mut(self.shape, &mut self.weights).dense {
            *weight = weight.clamp(-limit, limit);
        }
    }
}
