//! Monte Carlo graph search with proofs, for any number of seats moving in any order.
//!
//! Each visit walks down by PUCT to a new position, has the [`Judge`] value it, and carries the
//! value back up. Transpositions share a node. Proven payoffs travel up too, and a refuted move
//! drops out of its position's value.

mod graph;
pub(crate) mod node;
mod report;
mod run;

use yavali_rules::Game;

pub(crate) use self::graph::Graph;
use self::graph::{Builder, Place};
use self::node::{Estimate, Finding, Node};
pub(crate) use self::run::{Purpose, Search};
use crate::games::{MoveOf, Searchable};
use crate::judge::{CERTAIN, Candidate, Judge, Opinion};
use crate::payoff::Payoff;

/// The win chance that a free move must gain to be worth making.
const FREE_MOVE_COST: f32 = 0.004;

/// Once a move is selected it gets one visit, and one more for each so many that it has had. So the
/// way down is seldom walked, and threads seldom meet near the root.
const BURST_DIVISOR: u32 = 8;

/// One thread's part in a search.
pub(crate) struct Worker<'a, P: Searchable> {
    graph: &'a Graph<MoveOf<P>>,
    builder: Builder<'a, MoveOf<P>>,
    /// Its count of nodes also takes the visits that ended on a known payoff.
    pub(crate) judge: Judge<'a>,
    /// The count at which to return to the root.
    pause: u64,
}

impl<'a, P: Searchable> Worker<'a, P> {
    pub(crate) fn new(graph: &'a Graph<MoveOf<P>>, judge: Judge<'a>) -> Self {
        Self {
            graph,
            builder: Builder::new(graph),
            judge,
            pause: 0,
        }
    }

    /// Learns more about a position, from about this many nodes, and gives its value.
    pub(crate) fn visit(&mut self, position: &P, nodes: u32) -> Estimate {
        self.pause = self.judge.nodes + u64::from(nodes);
        self.descend(position, Place::UNKNOWN, nodes).estimate
    }

    /// Makes at least one visit and at most `budget`, to a position last seen at `place`.
    fn descend(&mut self, position: &P, mut place: Place, budget: u32) -> Finding {
        let finding = |estimate, visits, place| Finding {
            estimate,
            visits,
            place,
        };
        if let Some(ranks) = position.rules().ranks() {
            self.judge.nodes += 1;
            return finding(Payoff::of(ranks).into(), 1, place);
        }
        let (key, mover) = (position.key(), position.mover());
        let (mut visits, mut last) = (0, None::<(usize, Finding)>);
        loop {
            let is_paused = self.judge.nodes >= self.pause;
            let step = self.builder.at(place, key, |node| {
                if let Some((index, found)) = last.take() {
                    node.update(index, found, mover, position.worst_share());
                    // A refutation says little about the position, so it counts as no visit.
                    visits += if node.tried[index].refuted {
                        0
                    } else {
                        found.visits
                    };
                }
                if node.payoff.is_some() || visits >= budget || visits > 0 && is_paused {
                    return Err(node.leaning(P::TEMPER.lean));
                }
                let index = node.select(mover, P::TEMPER);
                Ok((index, node.tried[index]))
            });
            match step {
                Some(Err(estimate)) => return finding(estimate, visits.max(1), place),
                Some(Ok((index, edge))) => {
                    let burst = (1 + edge.visits / BURST_DIVISOR).min(budget - visits);
                    let found = if let Some(payoff) = edge.payoff {
                        self.judge.nodes += 1;
                        finding(payoff.into(), burst, edge.place)
                    } else {
                        let found = self.descend(&position.play(edge.mv), edge.place, burst);
                        Finding {
                            estimate: Self::before(position, edge.mv, found.estimate),
                            ..found
                        }
                    };
                    last = Some((index, found));
                }
                None => match self.graph.find(key).filter(|&found| found != place) {
                    Some(found) => place = found,
                    None => match self.expand(position, key) {
                        (Some(estimate), place) => return finding(estimate, 1, place),
                        (None, new) => place = new,
                    },
                },
            }
        }
    }

    /// Visits a move at the root for its own sake.
    fn visit_line(&mut self, root: &P, mv: MoveOf<P>, nodes: u32) -> Estimate {
        let estimate = self.visit(&Self::line_start(root, mv), nodes);
        Self::before(root, mv, estimate)
    }

    /// The position after a move at the root. The search never takes a free move back, but a player
    /// may, so the move's own value needs a position that has forgotten it.
    fn line_start(root: &P, mv: MoveOf<P>) -> P {
        let next = root.play(mv);
        if P::is_free(mv) {
            P::new(*next.rules())
        } else {
            next
        }
    }

    /// A move's value, given that of the position after it.
    #[inline]
    fn before(position: &P, mv: MoveOf<P>, mut estimate: Estimate) -> Estimate {
        let mover = position.mover();
        estimate.payoff = estimate
            .payoff
            .map(|payoff| payoff.before(mover, P::is_counted(mv)));
        if P::is_free(mv) {
            estimate.shares[mover.index()] -= FREE_MOVE_COST;
            estimate.shares[mover.other().index()] += FREE_MOVE_COST;
        }
        estimate
    }

    /// Judges a new position. A forced move has no value of its own, so the visit must go on.
    fn expand(&mut self, position: &P, key: u64) -> (Option<Estimate>, Place) {
        let (shares, candidates) = match self.judge.opinion(position) {
            Opinion::Decided(payoff, _) => return (Some(payoff.into()), Place::UNKNOWN),
            Opinion::Forced(mv) => (None, vec![Candidate { mv, prior: CERTAIN }]),
            Opinion::Open(shares, candidates) => (Some(shares), candidates),
        };
        let node = Node::new(shares, candidates, self.judge.longest_loss);
        let place = self.builder.insert(key, node);
        let estimate = match shares {
            Some(shares) => Some(Estimate {
                shares,
                payoff: None,
            }),
            None => place.is_none().then(|| self.glance(position)),
        };
        (estimate, place.unwrap_or(Place::UNKNOWN))
    }

    /// The best move found so far in a game that is not over.
    pub(crate) fn best_move(&mut self, position: &P) -> MoveOf<P> {
        let searched = self.graph.with(position.key(), |node| {
            node.best(position.mover(), P::TEMPER)
        });
        searched
            .flatten()
            .unwrap_or_else(|| match self.judge.opinion(position) {
                Opinion::Decided(_, mv) | Opinion::Forced(mv) => mv,
                Opinion::Open(_, moves) => {
                    moves
                        .iter()
                        .max_by_key(|it| it.prior)
                        .expect("there are moves")
                        .mv
                }
            })
    }
}
