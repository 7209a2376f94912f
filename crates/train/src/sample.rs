//! What a network learns from.

use yavali_engine::training::{Costs, MoveOf, Searchable, Shares, cost_of};
use yavali_rules::Game;

use crate::layers::cross_entropy;

/// The value has one target against the policy's dozens, and would otherwise be crowded out.
const SHARE_WEIGHT: f32 = 2.0;
const COST_WEIGHT: f32 = 0.5;
/// A cost that is further out than this mostly has the wrong winner, and would drown the rest.
const MOST_COST_ERROR: f32 = 3.0;

/// A position with what the network should say of it.
pub struct Sample<P: Searchable> {
    pub position: P,
    pub target: Target,
    /// The policy should follow these in proportion. With none, it learns nothing.
    pub weights: Vec<(MoveOf<P>, f32)>,
}

/// The value to learn, by seat.
#[derive(Clone, Copy)]
pub enum Target {
    Shares(Shares),
    Costs(Costs),
}

impl<P: Searchable> Sample<P> {
    /// Replaces the outputs for the mover and the seats after it by their gradient; gives the loss.
    pub fn judge(&self, outputs: &mut [f32; 3]) -> f32 {
        let (seats, mover) = (self.position.rules().seats(), self.position.mover().index());
        let (outputs, unused) = outputs.split_at_mut(seats);
        unused.fill(0.0);
        let from_mover = (0..seats).map(|n| (mover + n) % seats);
        match self.target {
            Target::Shares(shares) => {
                let shares: Vec<_> = from_mover.map(|seat| shares[seat].max(0.0)).collect();
                let loss = cross_entropy(outputs, &shares);
                outputs.iter_mut().for_each(|it| *it *= SHARE_WEIGHT);
                loss
            }
            Target::Costs(costs) => {
                let mut loss = 0.0;
                for (output, seat) in outputs.iter_mut().zip(from_mover) {
                    let error = cost_of(*output) - costs[seat];
                    loss += error.abs();
                    *output = COST_WEIGHT * error.clamp(-MOST_COST_ERROR, MOST_COST_ERROR);
                }
                loss
            }
        }
    }
}
