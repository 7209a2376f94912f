//! One position in the proof-number search: what its proofs may cost, and where to work next.
//!
//! The constants were fitted together, by SPSA on the work that 40 Yavalath positions need.

use yavali_rules::Seat;

use crate::judge::{Candidate, bring_best_last};
use crate::math::{exp, ln};
use crate::table::Stored;

/// The logarithm of the work that an even position with no room is guessed to need.
const EVEN_COST: f32 = 10.0;
/// How it grows with the room that is left, and with the odds against a win.
const ROOM_COST: f32 = 0.08;
const ODDS_COST: f32 = 1.2;
/// The mover's cost lies this far from the mean over its moves toward the least. The least alone
/// would be mostly luck, since guesses are often wrong by a factor of ten.
const OPTIMISM: f32 = 0.5;
/// An untried move's cost lies this far from the position's own toward the first guess at it.
const FIRST_GUESS: f32 = 0.6;

/// Costs are capped here, where sums of them still fit a float.
const MOST_COST: f32 = 70.0;

/// How a position shares its work among its moves. All but `burst` are in logarithms of cost.
struct Manner {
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
    boredom: 0.26,
    trust: 0.78,
    caution: 0.4,
    crowding: 0.1,
    burst: 0.55,
};

/// Every move will probably have to be refuted, so threads take different ones and finish them.
const HOPELESS: Manner = Manner {
    boredom: 0.5,
    trust: 0.35,
    caution: 1.6,
    crowding: 100.0,
    burst: 2.7,
};

/// By seat, the logarithm of the work that showing its success is thought to need. These are the
/// proof and disproof numbers.
pub(super) type Costs = [f32; 2];

/// What is known of a position.
#[derive(Clone, Copy)]
pub(super) enum Standing {
    /// This seat succeeds.
    Solved(Seat),
    Open(Costs),
}

/// A first guess at a seat's cost: the surer its success, the smaller the proof.
pub(super) fn guess(chance: f32, room: f32) -> f32 {
    let chance = chance.clamp(0.0001, 0.9999);
    let cost = EVEN_COST + ROOM_COST * room + ODDS_COST * ln((1.0 - chance) / chance);
    ln(1.0 + exp(cost))
}

struct Edge<M> {
    mv: M,
    prior: u16,
    /// Threads now below this move.
    busy: u8,
    work: u32,
    costs: Costs,
}

pub(super) struct Node<M> {
    /// Positions that the network judged below it.
    pub(super) work: u32,
    state: State<M>,
}

enum State<M> {
    Open(Box<Open<M>>),
    /// Who succeeds, and the move that shows it, or that held out longest.
    Solved(Seat, M),
}

struct Open<M> {
    guess: Costs,
    costs: Costs,
    /// The priors of the untried moves together, and of all moves.
    untried_priors: u32,
    all_priors: u32,
    /// The most promising is last.
    untried: Vec<Candidate<M>>,
    /// Moves that have failed are dropped.
    tried: Vec<Edge<M>>,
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
}

impl<M: Copy + Eq> Node<M> {
    pub(super) fn open(guess: Costs, mut untried: Vec<Candidate<M>>) -> Self {
        bring_best_last(&mut untried);
        let all_priors = untried.iter().map(|it| u32::from(it.prior)).sum();
        let open = Open {
            guess,
            costs: guess,
            untried_priors: all_priors,
            all_priors,
            untried,
            tried: Vec::new(),
        };
        Self {
            work: 1,
            state: State::Open(Box::new(open)),
        }
    }

    pub(super) fn solved(seat: Seat, best: M, work: u32) -> Self {
        Self {
            work,
            state: State::Solved(seat, best),
        }
    }

    pub(super) fn solution(&self) -> Option<(Seat, M)> {
        match self.state {
            State::Solved(seat, best) => Some((seat, best)),
            State::Open(_) => None,
        }
    }

    pub(super) fn standing(&self) -> Standing {
        match &self.state {
            State::Solved(seat, _) => Standing::Solved(*seat),
            State::Open(open) => Standing::Open(open.costs),
        }
    }

    /// Where the work goes, if the position is open.
    pub(super) fn focus(&self, mover: Seat) -> Option<Focus<M>> {
        let State::Open(open) = &self.state else {
            return None;
        };
        if open.is_hopeless(mover) {
            return Some(Focus::Refuting(open.tried.len() + open.untried.len()));
        }
        let busiest = open.tried.iter().max_by_key(|edge| edge.work)?;
        Some(Focus::Proving(busiest.mv))
    }

    /// Picks a move and marks it busy. The error is the seat that is known to succeed.
    pub(super) fn descend(&mut self, mover: Seat) -> Result<Descent<M>, Seat> {
        match &mut self.state {
            State::Solved(seat, _) => Err(*seat),
            State::Open(open) => Ok(open.descend(mover)),
        }
    }

    /// Takes in what a descent found. Says whether that solved the position.
    pub(super) fn update(&mut self, mv: M, found: Standing, mover: Seat, work: u32) -> bool {
        self.work = self.work.saturating_add(work);
        let State::Open(open) = &mut self.state else {
            return false;
        };
        // Another thread may have refuted the move meanwhile.
        let Some(index) = open.tried.iter().position(|edge| edge.mv == mv) else {
            return false;
        };
        match found {
            Standing::Open(costs) => {
                let edge = &mut open.tried[index];
                edge.busy = edge.busy.saturating_sub(1);
                (edge.costs, edge.work) = (costs, edge.work.saturating_add(work.max(1)));
            }
            Standing::Solved(seat) => {
                open.tried.swap_remove(index);
                if seat == mover || open.tried.is_empty() && open.untried.is_empty() {
                    self.state = State::Solved(seat, mv);
                    return true;
                }
            }
        }
        open.back_up(mover);
        false
    }
}

impl<M: Copy> Open<M> {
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

    fn descend(&mut self, mover: Seat) -> Descent<M> {
        let own = mover.index();
        let manner = if self.is_hopeless(mover) {
            HOPELESS
        } else {
            HOPEFUL
        };
        let (mut best, mut least) = (self.tried.len(), f32::MAX);
        for (index, edge) in self.tried.iter().enumerate() {
            let cost = edge.costs[own] + manner.boredom * ln(1.0 + edge.work as f32)
                - manner.trust * ln(edge.prior.into())
                + manner.crowding * f32::from(edge.busy);
            if cost < least {
                (best, least) = (index, cost);
            }
        }
        let unknown = self.costs[own] + FIRST_GUESS * (self.guess[own] - self.costs[own]);
        if let Some(&Candidate { mv, prior }) = self.untried.last()
            && unknown + manner.caution - manner.trust * ln(prior.into()) < least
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
            });
        }
        let edge = &mut self.tried[best];
        edge.busy = edge.busy.saturating_add(1);
        let is_last = self.untried.is_empty() && self.tried.len() == 1;
        let Edge { mv, work, .. } = self.tried[best];
        let budget = if is_last {
            u32::MAX
        } else {
            (1.0 + (work as f32 + 1.0) * manner.burst) as u32
        };
        Descent { mv, budget }
    }
}

impl<M> Stored for Node<M> {
    fn heap_bytes(&self) -> usize {
        let State::Open(open) = &self.state else {
            return 0;
        };
        size_of::<Open<M>>()
            + open.tried.capacity() * size_of::<Edge<M>>()
            + open.untried.capacity() * size_of::<Candidate<M>>()
            + 48
    }

    fn worth(&self) -> Option<u32> {
        match &self.state {
            State::Solved(..) => Some(self.work.saturating_mul(4)),
            State::Open(open) => open
                .tried
                .iter()
                .all(|edge| edge.busy == 0)
                .then_some(self.work),
        }
    }
}
