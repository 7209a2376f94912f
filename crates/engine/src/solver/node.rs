//! One position in the proof-number search: what its proofs may cost, and where to work next.
//!
//! The constants are tuned together, on the work that a set of Yavalath positions needs.

use yavali_rules::Seat;

use super::guide::Costs;
use crate::judge::{Candidate, bring_best_last};
use crate::math::{exp, ln};
use crate::shards::Stored;

/// The mover's cost lies this far from the mean over its moves toward the least. The least alone
/// would be mostly luck, since guesses are often wrong by a factor of ten.
const OPTIMISM: f32 = 0.6;
/// An untried move's cost lies this far from the position's own toward the first guess at it.
const FIRST_GUESS: f32 = 0.6;

/// Costs are capped here, where sums of them still fit a float.
const MOST_COST: f32 = 70.0;

/// A refutation that took more work than this seldom fits another move, and is slow to try.
const MOST_MODEL_WORK: u32 = 1000;

/// How a position shares its work among its moves. All but `burst` are in logarithms of cost.
struct Manner {
    /// How much it counts for a move that refuting it looks costly.
    defiance: f32,
    /// How much work already done counts against a move.
    boredom: f32,
    /// How much the network's prior counts for it.
    trust: f32,
    /// What counts against a move that is not tried yet.
    caution: f32,
    /// What each other thread below a move counts against it.
    crowding: f32,
    /// One descent may add this many times the work that a move has had.
    burst: f32,
}

/// One good move will do, so it pays to compare moves before much goes into any.
const HOPEFUL: Manner = Manner {
    defiance: 0.0,
    boredom: 0.55,
    trust: 0.85,
    caution: 0.4,
    crowding: 0.1,
    burst: 0.55,
};

/// Every move will probably have to be refuted, so threads take different ones and finish them.
const HOPELESS: Manner = Manner {
    defiance: 0.4,
    boredom: 0.7,
    trust: 0.5,
    caution: 2.0,
    crowding: 100.0,
    burst: 2.7,
};

/// What is known of a position, or of the one that its forced moves lead to.
#[derive(Clone, Copy)]
pub(super) enum Standing {
    /// This seat succeeds.
    Solved(Seat),
    /// The costs of the node with this key.
    Open(Costs, u64),
}

struct Edge<M> {
    mv: M,
    prior: u16,
    /// Threads now below this move.
    busy: u8,
    work: u32,
    costs: Costs,
    /// The node that it leads to, once that is known.
    key: u64,
}

/// A position that is not solved yet.
pub(super) struct Node<M> {
    /// Positions that the network judged below it.
    pub(super) work: u32,
    pub(super) costs: Costs,
    guess: Costs,
    /// The priors of the untried moves together, and of all moves.
    untried_priors: u32,
    all_priors: u32,
    /// The most promising is last.
    untried: Vec<Candidate<M>>,
    /// Moves that have failed are dropped.
    tried: Vec<Edge<M>>,
    /// The last move to fail for a reason of its own.
    model: Option<M>,
}

pub(super) enum Focus<M> {
    /// This move looks like succeeding.
    Proving(M),
    /// No move does, and this many are left.
    Refuting(usize),
}

/// The next move to search, and the work after which to come back.
pub(super) struct Descent<M> {
    pub(super) mv: M,
    pub(super) budget: u32,
    /// For a move that is new, another whose refutation may serve again.
    pub(super) model: Option<M>,
}

impl<M: Copy + Eq> Node<M> {
    pub(super) fn new(guess: Costs, mut untried: Vec<Candidate<M>>) -> Self {
        bring_best_last(&mut untried);
        let all_priors = untried.iter().map(|it| u32::from(it.prior)).sum();
        Self {
            work: 1,
            costs: guess,
            guess,
            untried_priors: all_priors,
            all_priors,
            untried,
            tried: Vec::new(),
            model: None,
        }
    }

    /// Where the work goes.
    pub(super) fn focus(&self, mover: Seat) -> Option<Focus<M>> {
        if self.is_hopeless(mover) {
            return Some(Focus::Refuting(self.tried.len() + self.untried.len()));
        }
        let busiest = self.tried.iter().max_by_key(|edge| edge.work)?;
        Some(Focus::Proving(busiest.mv))
    }

    /// The keys of the nodes that its moves have led to.
    pub(super) fn children(&self) -> impl Iterator<Item = u64> {
        self.tried.iter().map(|edge| edge.key)
    }

    /// Takes in what a descent found. Gives the seat that succeeds, if that settles it.
    pub(super) fn update(
        &mut self,
        mv: M,
        found: Standing,
        mover: Seat,
        work: u32,
    ) -> Option<Seat> {
        self.work = self.work.saturating_add(work);
        // Another thread may have refuted the move meanwhile.
        let index = self.tried.iter().position(|edge| edge.mv == mv)?;
        match found {
            Standing::Open(costs, key) => {
                let edge = &mut self.tried[index];
                edge.busy = edge.busy.saturating_sub(1);
                edge.work = edge.work.saturating_add(work.max(1));
                (edge.costs, edge.key) = (costs, key);
            }
            // The move stays, since other threads may descend until the node is taken out.
            Standing::Solved(seat) if seat == mover || self.has_one_move() => return Some(seat),
            Standing::Solved(_) => {
                let work = self.tried.swap_remove(index).work.saturating_add(work);
                if (1..=MOST_MODEL_WORK).contains(&work) {
                    self.model = Some(mv);
                }
            }
        }
        self.back_up(mover);
        None
    }

    fn has_one_move(&self) -> bool {
        self.untried.is_empty() && self.tried.len() == 1
    }

    fn is_hopeless(&self, mover: Seat) -> bool {
        self.costs[mover.index()] > self.costs[mover.other().index()]
    }

    /// The mover needs one of its moves to succeed, and the other seat needs all to fail.
    fn back_up(&mut self, mover: Seat) {
        let (own, other) = (mover.index(), mover.other().index());
        let untried = self.untried_priors as f32 / self.all_priors as f32;
        let mut all = self.untried.len() as f32 + exp(self.guess[other]) * untried;
        let (mut weight, mut sum, mut least) = (untried, untried * self.guess[own], f32::MAX);
        for edge in &self.tried {
            all += exp(edge.costs[other]);
            weight += edge.work as f32;
            sum += edge.work as f32 * edge.costs[own];
            least = least.min(edge.costs[own]);
        }
        // With no weight, all that is left is still with other threads.
        if weight > 0.0 {
            let mean = sum / weight;
            self.costs[own] = mean + OPTIMISM * (least.min(mean) - mean);
        }
        self.costs[other] = ln(all).min(MOST_COST);
    }

    /// Picks a move and marks it busy.
    pub(super) fn descend(&mut self, mover: Seat) -> Descent<M> {
        let own = mover.index();
        let manner = if self.is_hopeless(mover) {
            HOPELESS
        } else {
            HOPEFUL
        };
        let (mut best, mut least) = (self.tried.len(), f32::MAX);
        for (index, edge) in self.tried.iter().enumerate() {
            let cost = edge.costs[own] - manner.defiance * edge.costs[1 - own]
                + manner.boredom * ln(1.0 + edge.work as f32)
                - manner.trust * ln(edge.prior.into())
                + manner.crowding * f32::from(edge.busy);
            if cost < least {
                (best, least) = (index, cost);
            }
        }
        let unknown = self.costs[own] + FIRST_GUESS * (self.guess[own] - self.costs[own]);
        if let Some(&Candidate { mv, prior }) = self.untried.last()
            && unknown - manner.defiance * self.guess[1 - own] + manner.caution
                - manner.trust * ln(prior.into())
                < least
        {
            best = self.tried.len();
            self.untried.pop();
            self.untried_priors -= u32::from(prior);
            bring_best_last(&mut self.untried);
            self.tried.push(Edge {
                mv,
                prior,
                busy: 0,
                work: 0,
                costs: self.costs,
                key: 0,
            });
        }
        let edge = &mut self.tried[best];
        edge.busy = edge.busy.saturating_add(1);
        let Edge { mv, work, .. } = self.tried[best];
        let budget = if self.has_one_move() {
            u32::MAX
        } else {
            (1.0 + (work as f32 + 1.0) * manner.burst) as u32
        };
        let model = self.model.filter(|_| work == 0);
        Descent { mv, budget, model }
    }
}

impl<M> Stored for Node<M> {
    fn heap_bytes(&self) -> usize {
        self.tried.capacity() * size_of::<Edge<M>>()
            + self.untried.capacity() * size_of::<Candidate<M>>()
            + 32
    }

    fn worth(&self) -> Option<u32> {
        let is_idle = self.tried.iter().all(|edge| edge.busy == 0);
        is_idle.then_some(self.work)
    }
}
