//! First guesses at what proofs will cost.

use yavali_rules::{Seat, Variant};

use crate::games::{Horizon, MoveOf, Searchable};
use crate::judge::{CERTAIN, Judge, Opinion};
use crate::math::{exp, ln};
use crate::network::{Kind, Network};
use crate::simd::Instructions;

/// By seat, the logarithm of the nodes that showing its success is thought to need. These are the
/// proof and disproof numbers.
pub type Costs = [f32; 2];

/// The cost that a proof network gives to a seat that cannot succeed.
pub const OUT_OF_REACH: f32 = 28.0;

/// The cost of an even position with no room.
const EVEN_COST: f32 = 10.0;
/// How it grows with the room that is left, and with the odds against a win.
const ROOM_COST: f32 = 0.08;
const ODDS_COST: f32 = 1.2;

/// The parts that the playing network and a proof network have in a cost. They make less than one,
/// because a search finds smaller proofs than the proof network expects.
const PLAY_PART: f32 = 0.4;
const PROOF_PART: f32 = 0.45;
/// The proof network's part in a prior.
const PROOF_PRIOR: f32 = 0.7;
/// Most of a proof has fewer empty cells than this, and there a second opinion is not worth its time.
const LEAST_EMPTY_CELLS: usize = 18;
/// The playing network's part where it so speaks alone.
const LONE_PART: f32 = 0.7;

/// The playing network knows best who wins, and a proof network how cheaply. They err in different
/// places, so where there are both, both have a say.
pub(super) struct Guide {
    pub(super) judge: Judge<'static>,
    proofs: Option<&'static Network>,
}

impl Guide {
    pub(super) fn new(variant: Variant, instructions: Instructions) -> Self {
        Self {
            judge: Judge::new(Kind::of(variant).network(), instructions, Horizon::FULL),
            proofs: Kind::for_proofs(variant).map(Kind::network),
        }
    }

    /// Judges a game that is not over. The attacker must win; the other seat may also draw.
    pub(super) fn opinion<P: Searchable>(
        &mut self,
        position: &P,
        attacker: Seat,
    ) -> Opinion<MoveOf<P>, Costs> {
        self.judge.opinion(position).map(|shares, moves| {
            let wins = position.chance_of_winning(shares[attacker.index()]);
            let room = position.room(moves.len());
            let mut costs = [guess(1.0 - wins, room); 2];
            costs[attacker.index()] = guess(wins, room);
            let Some(network) = self.proofs else {
                return costs;
            };
            if self.judge.sites() < LEAST_EMPTY_CELLS {
                return costs.map(|cost| LONE_PART * cost);
            }
            let (logits, priors) = self.judge.consult(network, moves.len());
            let learned = costs_of(logits, position.mover());
            for (it, &prior) in moves.iter_mut().zip(priors) {
                let (own, learned) = (f32::from(it.prior), prior * f32::from(CERTAIN));
                it.prior = ((own + PROOF_PRIOR * (learned - own)) as u16).max(1);
            }
            [0, 1].map(|seat| PLAY_PART * costs[seat] + PROOF_PART * learned[seat])
        })
    }
}

/// The surer a success, the smaller its proof.
fn guess(chance: f32, room: f32) -> f32 {
    let chance = chance.clamp(0.0001, 0.9999);
    let cost = EVEN_COST + ROOM_COST * room + ODDS_COST * ln((1.0 - chance) / chance);
    ln(1.0 + exp(cost))
}

/// The cost that one of a proof network's outputs stands for.
#[inline]
pub fn cost_of(logit: f32) -> f32 {
    OUT_OF_REACH / (1.0 + exp((-logit).min(20.0)))
}

pub(crate) fn costs_of([own, other, _]: [f32; 3], mover: Seat) -> Costs {
    let mut costs = [cost_of(other); 2];
    costs[mover.index()] = cost_of(own);
    costs
}
