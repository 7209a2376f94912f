//! Quantising trained weights, and the weight file.
//!
//! A file is one line of text that names the format's version and the [`Shape`], then the fields
//! of [`Network`] in order, as little-endian numbers. The dense layer has all its weights, as bytes
//! for two inputs in turn, and then all its biases.

use std::array::from_fn;
use std::ops::Range;

use super::{
    BLOCK, DENSE_SHIFT, Dense, EMBEDDING_BLOCK, EMBEDDING_SHIFT, Embedding, Network, ONE,
    POLICY_SCALE, RINGS, SPREAD, VALUE_UNITS,
};

/// A network's architecture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// How many different features there are.
    pub features: usize,
    /// The width of an embedding: a multiple of [`EMBEDDING_BLOCK`].
    pub channels: usize,
    /// Whether sites hand their first [`SPREAD`] channels to their neighbours.
    pub spreads: bool,
    /// The dense layer's outputs: a multiple of [`BLOCK`].
    pub hidden: usize,
    /// How many classes of move there are.
    pub classes: usize,
}

impl Shape {
    /// The dense layer's inputs, among a site's channels followed by its neighbours' sums.
    #[inline]
    pub fn dense_range(self) -> Range<usize> {
        if self.spreads {
            SPREAD..self.channels + RINGS * SPREAD
        } else {
            0..self.channels
        }
    }

    fn header(self) -> String {
        let Self {
            features,
            channels,
            spreads,
            hidden,
            classes,
        } = self;
        format!(
            "yavali network 1: features={features} channels={channels} spreads={spreads} \
             hidden={hidden} classes={classes}\n"
        )
    }
}

/// Trained weights. Each is a matrix in rows, and where there is a bias it is the last row.
#[derive(Clone, Copy, Debug)]
pub struct Weights<T> {
    /// A row of channels for each feature.
    pub embeddings: T,
    /// A row of hidden units for each input, and the bias.
    pub dense: T,
    /// A row of hidden units for each class of move.
    pub policy: T,
    /// One number for each class of move.
    pub policy_bias: T,
    /// Two rows of value units for each hidden unit (its sum, then its peak), and the bias.
    pub value_hidden: T,
    /// A row of three seats for each value unit, and the bias.
    pub value_output: T,
}

impl Network {
    /// Rounds trained weights to the integers that evaluation uses.
    pub fn quantise(shape: Shape, weights: Weights<&[f32]>) -> Self {
        let scaled = |value: f32, scale: f32| (value * scale).round();
        let (embedding_scale, dense_scale) = (
            ONE * (1 << EMBEDDING_SHIFT) as f32,
            (1 << DENSE_SHIFT) as f32,
        );
        let inputs = shape.dense_range().len();
        let dense = |input: usize, unit: usize| weights.dense[input * shape.hidden + unit];
        let blocks = (0..shape.hidden).step_by(BLOCK);

        let embedding = |first: usize, row: &[f32]| {
            Embedding(from_fn(|n| scaled(row[first + n], embedding_scale) as i16))
        };
        let embeddings = (0..shape.channels)
            .step_by(EMBEDDING_BLOCK)
            .flat_map(|first| {
                weights
                    .embeddings
                    .chunks(shape.channels)
                    .map(move |row| embedding(first, row))
            });
        let weight = |input, unit| i16::from(scaled(dense(input, unit), dense_scale) as i8);
        let pair = |first: usize, input| {
            from_fn(|n| [weight(input, first + n), weight(input + 1, first + n)])
        };
        // The extra half makes the shift that follows round to the nearest.
        let bias = |unit: usize| scaled(dense(inputs, unit) * ONE + 0.5, dense_scale) as i16;
        let policy = weights.policy.as_chunks::<BLOCK>().0.iter();
        Self {
            shape,
            embeddings: embeddings.collect(),
            dense: blocks
                .map(|first| {
                    let pairs = (0..inputs).step_by(2).map(|input| pair(first, input));
                    Dense::new(from_fn(|n| bias(first + n)), pairs.collect())
                })
                .collect(),
            policy: policy
                .map(|row| row.map(|it| scaled(it, POLICY_SCALE) as i16))
                .collect(),
            policy_bias: weights.policy_bias.to_vec(),
            value_hidden: weights.value_hidden.as_chunks().0.to_vec(),
            value_output: weights.value_output.as_chunks().0.to_vec(),
        }
    }

    /// The weights that [`Network::quantise`] would round to this network, part after part.
    pub fn weights(&self) -> Vec<f32> {
        let Shape {
            features, channels, ..
        } = self.shape;
        let (inputs, dense_scale) = (self.shape.dense_range().len(), (1 << DENSE_SHIFT) as f32);
        let embeddings = (0..features * channels).map(|n| {
            let (feature, channel) = (n / channels, n % channels);
            let row = &self.embeddings[channel / EMBEDDING_BLOCK * features + feature];
            f32::from(row.0[channel % EMBEDDING_BLOCK]) / (ONE * (1 << EMBEDDING_SHIFT) as f32)
        });
        let dense = (0..inputs).flat_map(|input| {
            self.dense
                .iter()
                .flat_map(move |it| it.pairs[input / 2].map(|pair| pair[input % 2]))
        });
        let bias = self.dense.iter().flat_map(|block| &block.bias);
        let policy = self.policy.as_flattened().iter();
        let floats = [
            &self.policy_bias,
            self.value_hidden.as_flattened(),
            self.value_output.as_flattened(),
        ];
        embeddings
            .chain(dense.map(|it| f32::from(it) / dense_scale))
            .chain(bias.map(|&it| (it as f32 / dense_scale - 0.5) / ONE))
            .chain(policy.map(|&it| f32::from(it) / POLICY_SCALE))
            .chain(floats.concat())
            .collect()
    }

    /// The weight file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = self.shape.header().into_bytes();
        bytes.extend(
            self.embeddings
                .iter()
                .flat_map(|row| row.0)
                .flat_map(i16::to_le_bytes),
        );
        let pairs = self
            .dense
            .iter()
            .flat_map(|block| block.pairs.as_flattened().as_flattened());
        bytes.extend(pairs.map(|&weight| weight as u8));
        let bias = self
            .dense
            .iter()
            .map(|block| block.bias.map(|it| it as i16));
        let words = bias.chain(self.policy.iter().copied()).flatten();
        bytes.extend(words.flat_map(i16::to_le_bytes));
        let floats = [
            &self.policy_bias,
            self.value_hidden.as_flattened(),
            self.value_output.as_flattened(),
        ];
        bytes.extend(floats.concat().into_iter().flat_map(f32::to_le_bytes));
        bytes
    }

    /// Reads a weight file, unless it has another version, shape or length.
    pub fn read(bytes: &[u8], shape: Shape) -> Option<Self> {
        let file = &mut bytes.strip_prefix(shape.header().as_bytes())?;
        let blocks = shape.hidden / BLOCK;
        let embeddings = take(
            file,
            shape.features * shape.channels / EMBEDDING_BLOCK,
            i16::from_le_bytes,
        )?;
        let pairs = shape.dense_range().len() / 2;
        let weights = take(file, blocks * pairs, |pair: [u8; 2]| {
            pair.map(|it| i16::from(it as i8))
        })?;
        let biases = take(file, blocks, i16::from_le_bytes)?;
        let dense =
            (weights.chunks(pairs).zip(biases)).map(|(pairs, bias)| Dense::new(bias, pairs.into()));
        let network = Self {
            shape,
            embeddings: embeddings.into_iter().map(Embedding).collect(),
            dense: dense.collect(),
            policy: take(file, shape.classes * blocks, i16::from_le_bytes)?,
            policy_bias: take::<_, 4, 1>(file, shape.classes, f32::from_le_bytes)?.into_flattened(),
            value_hidden: take(file, 2 * shape.hidden + 1, f32::from_le_bytes)?,
            value_output: take(file, VALUE_UNITS + 1, f32::from_le_bytes)?,
        };
        file.is_empty().then_some(network)
    }
}

/// Takes rows of `WIDTH` numbers of `SIZE` bytes off the front of a file.
fn take<T, const SIZE: usize, const WIDTH: usize>(
    file: &mut &[u8],
    rows: usize,
    number: impl Fn([u8; SIZE]) -> T,
) -> Option<Vec<[T; WIDTH]>> {
    let numbers = file.split_off(..rows * WIDTH * SIZE)?.as_chunks::<SIZE>().0;
    Some(
        numbers
            .as_chunks::<WIDTH>()
            .0
            .iter()
            .map(|row| row.map(&number))
            .collect(),
    )
}
