//! One position's statistics, and the choice of which move to look at next.

use yavali_rules::Seat;

use super::graph::Place;
use crate::games::Temper;
use crate::judge::{Candidate, bring_best_last};
use crate::payoff::{Payoff, Shares, WIN};
use crate::shards::Stored;

/// The part of exploration that fades as a position looks decided, and its moves' values close up.
const FADING: f32 = 0.7;

/// What is known of a position's value.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Estimate {
    pub(crate) shares: Shares,
    pub(crate) payoff: Option<Payoff>,
}

impl From<Payoff> for Estimate {
    #[inline]
    fn from(payoff: Payoff) -> Self {
        Self {
            shares: payoff.shares(),
            payoff: Some(payoff),
        }
    }
}

/// What some visits to a position found.
#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub(super) estimate: Estimate,
    pub(super) visits: u32,
    pub(super) place: Place,
}

/// A move that has been tried.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge<M> {
    pub(crate) mv: M,
    pub(crate) prior: u16,
    pub(crate) visits: u32,
    /// As of the last visit; the position behind it may have learned more by other ways since.
    pub(crate) shares: Shares,
    pub(crate) payoff: Option<Payoff>,
    /// Proven as bad as anything can be. It then counts for nothing in the position's value.
    pub(crate) refuted: bool,
    /// Threads now below this move.
    pub(crate) busy: u8,
    /// Of the position behind it.
    pub(super) place: Place,
}

#[derive(Debug)]
pub(crate) struct Node<M> {
    /// The network's opinion once, and each unrefuted move's value once for each of its visits.
    sum: [f64; 3],
    weight: u32,
    pub(crate) payoff: Option<Payoff>,
    pub(crate) tried: Vec<Edge<M>>,
    /// The most promising is last.
    pub(crate) untried: Vec<Candidate<M>>,
    /// The priors of all unrefuted moves together.
    live_priors: u32,
    /// How often a move was selected, wrapping.
    choices: u8,
    /// The index of the most visited move.
    leader: u8,
    /// Threads now below it.
    busy: u8,
    /// See [`Payoff::delayed`].
    longest_loss: u8,
}

impl<M: Copy> Node<M> {
    /// A node for a position that the network valued, or else one with a single move.
    pub(super) fn new(
        shares: Option<Shares>,
        untried: Vec<Candidate<M>>,
        longest_loss: u8,
    ) -> Self {
        let sum = shares.unwrap_or_default().map(f64::from);
        let weight = shares.is_some().into();
        let mut node = Self {
            sum,
            weight,
            payoff: None,
            tried: Vec::new(),
            untried,
            live_priors: 0,
            choices: 0,
            leader: 0,
            busy: 0,
            longest_loss,
        };
        node.priors_changed();
        node
    }

    /// Brings what is derived from the priors up to date.
    pub(crate) fn priors_changed(&mut self) {
        let tried = self
            .tried
            .iter()
            .filter(|edge| !edge.refuted)
            .map(|edge| edge.prior);
        self.live_priors = tried
            .chain(self.untried.iter().map(|it| it.prior))
            .map(u32::from)
            .sum();
        bring_best_last(&mut self.untried);
    }

    #[inline]
    pub(crate) fn estimate(&self) -> Estimate {
        let scale = 1.0 / f64::from(self.weight.max(1));
        let mean = || Estimate {
            shares: self.sum.map(|sum| (sum * scale) as f32),
            payoff: None,
        };
        self.payoff.map_or_else(mean, Estimate::from)
    }

    /// The value for its parents. The mean alone would count moves that nobody would play.
    #[inline]
    pub(super) fn leaning(&self, lean: f32) -> Estimate {
        let mut estimate = self.estimate();
        if estimate.payoff.is_none()
            && let Some(leader) = self.tried.get(usize::from(self.leader))
            && !leader.refuted
            && leader.visits > 0
        {
            for (share, leading) in estimate.shares.iter_mut().zip(leader.shares) {
                *share += lean * (leading - *share);
            }
        }
        estimate
    }

    /// How much work stands behind the estimate.
    pub(crate) fn weight(&self) -> u32 {
        self.weight
    }

    /// Picks the move to look at (by PUCT) in a position that is not proven, and marks it busy.
    #[inline]
    pub(super) fn select(&mut self, mover: Seat, temper: Temper) -> usize {
        // A proven draw would otherwise draw nearly every visit, and leave unlikely moves unproven.
        let unproven_only = self.weight >= 64 && self.choices.is_multiple_of(4);
        self.choices = self.choices.wrapping_add(1);
        let worth_a_visit =
            |edge: &Edge<M>| !(edge.refuted || unproven_only && edge.payoff.is_some());
        let live_priors = self.live_priors as f32;
        let share = self.estimate().shares[mover.index()];
        let openness = (4.0 * share * (1.0 - share)).max(0.0).sqrt();
        let exploration = temper.exploration * (1.0 + FADING * (openness - 1.0));
        let urge = exploration * (self.weight.max(1) as f32).sqrt() / live_priors;
        let (mut best, mut best_score, mut tried_priors) = (self.tried.len(), f32::MIN, 0);
        for (index, edge) in self
            .tried
            .iter()
            .enumerate()
            .filter(|(_, edge)| worth_a_visit(edge))
        {
            let (visits, busy) = (edge.visits as f32, f32::from(edge.busy));
            let mut value = edge.shares[mover.index()];
            if edge.busy > 0 {
                // Counting unfinished visits as losses sends other threads elsewhere.
                value *= visits / (visits + busy);
            }
            let score = value + urge * f32::from(edge.prior) / (1.0 + visits + busy);
            if score > best_score {
                (best, best_score) = (index, score);
            }
            tried_priors += u32::from(edge.prior);
        }
        if let Some(&Candidate { mv, prior }) = self.untried.last() {
            let penalty = temper.first_play_penalty * (tried_priors as f32 / live_priors).sqrt();
            if share - penalty + urge * f32::from(prior) > best_score {
                best = self.tried.len();
                self.untried.pop();
                bring_best_last(&mut self.untried);
                if self.tried.is_empty() {
                    self.tried.reserve_exact(1 + self.untried.len().min(3));
                }
                self.tried.push(Edge {
                    mv,
                    prior,
                    visits: 0,
                    shares: [0.0; 3],
                    payoff: None,
                    refuted: false,
                    busy: 0,
                    place: Place::UNKNOWN,
                });
            }
        }
        self.tried[best].busy += 1;
        self.busy += 1;
        best
    }

    /// Takes in what some visits to a selected move found.
    #[inline]
    pub(super) fn update(
        &mut self,
        index: usize,
        Finding {
            estimate: found,
            visits,
            place,
        }: Finding,
        mover: Seat,
        worst_share: u8,
    ) {
        let edge = &mut self.tried[index];
        (edge.busy, self.busy, edge.place) = (edge.busy - 1, self.busy - 1, place);
        if edge.refuted {
            return;
        }
        let old = *edge;
        edge.visits += visits;
        // Another thread may have proven the move meanwhile.
        if edge.payoff.is_none() {
            (edge.shares, edge.payoff) = (found.shares, found.payoff);
            edge.refuted = found
                .payoff
                .is_some_and(|payoff| payoff.share(mover) <= worst_share);
        }
        let counted = if edge.refuted { 0 } else { edge.visits };
        for (seat, sum) in self.sum.iter_mut().enumerate() {
            *sum += f64::from(edge.shares[seat]) * f64::from(counted)
                - f64::from(old.shares[seat]) * f64::from(old.visits);
        }
        self.weight = self.weight + counted - old.visits;
        if edge.refuted {
            self.live_priors -= u32::from(edge.prior);
        }
        let leader = &self.tried[usize::from(self.leader)];
        if leader.refuted || counted > leader.visits {
            self.leader = index as u8;
        }
        match self.tried[index].payoff {
            Some(payoff) if payoff.share(mover) == WIN => self.payoff = Some(payoff),
            Some(_)
                if self.untried.is_empty()
                    && self.tried.iter().all(|edge| edge.payoff.is_some()) =>
            {
                let payoffs = self.tried.iter().filter_map(|edge| edge.payoff);
                let best = payoffs.reduce(|best, other| best.choice(other, mover));
                self.payoff = best.map(|it| it.delayed(mover, self.longest_loss));
            }
            _ => {}
        }
    }

    /// The move to play: a proven win, else the unrefuted move that is best beyond doubt. In a lost
    /// position it is the defence that lasts longest, and of those the one that was hardest to refute.
    pub(crate) fn best(&self, mover: Seat, temper: Temper) -> Option<M> {
        let merit = |edge: &&Edge<M>| {
            let proven = edge.payoff.map(|payoff| payoff.merit(mover));
            let decisive = proven.filter(|&(share, _)| share == WIN || self.payoff.is_some());
            let doubt = temper.doubt / (edge.visits as f32 + 0.1).sqrt();
            let assured = ((edge.shares[mover.index()] - doubt) * 1e6) as i32;
            (decisive, !edge.refuted, assured, edge.visits, proven)
        };
        let tried = self
            .tried
            .iter()
            .max_by_key(merit)
            .filter(|edge| !edge.refuted || self.untried.is_empty());
        tried
            .map(|edge| edge.mv)
            .or(self.untried.last().map(|candidate| candidate.mv))
    }
}

impl<M> Stored for Node<M> {
    #[inline]
    fn heap_bytes(&self) -> usize {
        self.tried.capacity() * size_of::<Edge<M>>()
            + self.untried.capacity() * size_of::<Candidate<M>>()
            + 32
    }

    fn worth(&self) -> Option<u32> {
        (self.busy == 0).then_some(self.weight)
    }
}
