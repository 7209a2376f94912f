//! The small quantised network that judges positions and moves in both games.
//!
//! A position is a set of *sites*: Yavalath's empty cells, or the whole YALi board as one. Each
//! site sums the embeddings of its features, takes in its neighbours' first channels, and passes
//! through one dense layer. A move's logit is read off its site; the value, off all sites pooled.

mod dense;
mod file;
mod forward;
mod input;
mod kind;

pub use dense::Dense;
pub use file::{Shape, Weights};
pub(crate) use forward::{Logits, Scratch, softmax};
pub use input::{GRID, Input, NEIGHBOURS};
pub use kind::Kind;

/// Embedding channels are summed in blocks of this many.
pub const EMBEDDING_BLOCK: usize = 64;
/// Dense outputs are computed in blocks of this many.
pub const BLOCK: usize = 32;
/// How many embedding channels a site shows to its neighbours.
pub const SPREAD: usize = 16;
/// Neighbours at one, two and three steps along the axes are summed separately.
pub const RINGS: usize = 3;
/// Units in the value head's hidden layer.
pub const VALUE_UNITS: usize = 32;
/// The sum over sites is divided by this before the value head sees it.
pub const POOL_DIVISOR: f32 = 16.0;
/// The quantised activation that stands for 1.
pub const ONE: f32 = 64.0;
/// The largest quantised activation. Two products with 8-bit weights then fit 16 bits.
pub const CEILING: u8 = 127;
/// Dense weights are stored times 2 to this power.
pub const DENSE_SHIFT: i32 = 6;
const EMBEDDING_SHIFT: i32 = 3;
const POLICY_SCALE: f32 = 512.0;

#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Embedding([i16; EMBEDDING_BLOCK]);

/// A network, laid out for evaluation.
#[derive(Clone, Debug)]
pub struct Network {
    shape: Shape,
    /// By block of channels, then by feature.
    embeddings: Vec<Embedding>,
    dense: Vec<Dense>,
    /// By class of move, then by block.
    policy: Vec<[i16; BLOCK]>,
    policy_bias: Vec<f32>,
    /// By pooled input; the last row is the bias.
    value_hidden: Vec<[f32; VALUE_UNITS]>,
    /// By hidden unit, to the mover and the seats after it; the last row is the bias.
    value_output: Vec<[f32; 3]>,
}
