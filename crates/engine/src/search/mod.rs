//! Monte Carlo graph search with proofs, for any number of seats moving in any order.
//!
//! Each visit walks down by PUCT to a new position, has the [`Judge`] value it, and carries the
//! value back up. Transpositions share a node. Proven payoffs travel up too, and a refuted move
//! drops out of its position's value.

pub(crate) mod node;
mod report;
mod run;

use yavali_rules::Game;

use self::node::{Edge, Estimate, Node};
pub(crate) use self::run::{Purpose, Search};
use crate::games::{MoveOf, Searchable};
use crate::judge::{CERTAIN, Candidate, Judge, Opinion};
use crate::payoff::Payoff;

/// The search graph.
pub(crate) type Graph<M> = crate::shards::Shards<Node<M>>;

/// The win chance that a free move must gain to be worth making.
const FREE_MOVE_COST: f32 = 0.004;

/// With several threads, the first move on a path with fewer visits than this gets a burst of them.
const BURST_BELOW: u32 = 256;
const LONGEST_BURST: u32 = 16;

/// One thread's part in a search.
pub(crate) struct Worker<'a, P: Searchable> {
    graph: &'a Graph<MoveOf<P>>,
    pub(crate) judge: Judge<'a>,
    /// Positions judged, and visits that ended on a known payoff.
    pub(crate) nodes: u64,
    /// Whether other threads share the graph.
    shared: bool,
}

enum Step<M> {
    Known(Payoff),
    Descend(usize, Edge<M>),
}

impl<'a, P: Searchable> Worker<'a, P> {
    pub(crate) fn new(graph: &'a Graph<MoveOf<P>>, judge: Judge<'a>, shared: bool) -> Self {
        Self {
            graph,
            judge,
            nodes: 0,
            shared,
        }
    }

    /// Learns a little more about a position, and gives its value.
    pub(crate) fn visit(&mut self, position: &P) -> Estimate {
        self.descend(position, self.shared).0
    }

    /// As [`Worker::visit`], and also gives how many visits the value stands for.
    fn descend(&mut self, position: &P, may_burst: bool) -> (Estimate, u32) {
        if let Some(ranks) = position.rules().ranks() {
            self.nodes += 1;
            return (Payoff::of(ranks).into(), 1);
        }
        let (key, mover) = (position.key(), position.mover());
        let step = |node: &mut Node<_>| match node.payoff {
            Some(payoff) => Step::Known(payoff),
            None => {
                let index = node.select(mover, P::EXPLORATION);
                Step::Descend(index, node.tried[index])
            }
        };
        loop {
            let (index, (found, visits)) = match self.graph.with(key, step) {
                None => match self.expand(position, key) {
                    Some(estimate) => return (estimate, 1),
                    None => continue,
                },
                Some(Step::Known(payoff)) => return (payoff.into(), 1),
                Some(Step::Descend(
                    index,
                    Edge {
                        payoff: Some(payoff),
                        ..
                    },
                )) => {
                    self.nodes += 1;
                    (index, (payoff.into(), 1))
                }
                Some(Step::Descend(index, edge)) => {
                    (index, self.visit_edge(position, edge, may_burst))
                }
            };
            let update = |node: &mut Node<_>| {
                node.update(index, found, visits, mover, position.worst_share());
                // A refutation says little about the position, so the visit goes on to another move.
                (node.payoff.is_some() || !node.tried[index].refuted).then(|| node.estimate())
            };
            if let Some(estimate) = self
                .graph
                .with(key, update)
                .expect("a busy node is never evicted")
            {
                return (estimate, visits);
            }
        }
    }

    /// Visits a move at the root for its own sake.
    fn visit_line(&mut self, root: &P, mv: MoveOf<P>) -> Estimate {
        let estimate = self.visit(&Self::line_start(root, mv));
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

    /// Visits the position after a move, and gives the move's value and the visits made.
    ///
    /// Nodes near the root are slow to pass between processors, so where the path leaves them a
    /// thread makes a burst of visits, and carries them up as one.
    fn visit_edge(
        &mut self,
        position: &P,
        edge: Edge<MoveOf<P>>,
        may_burst: bool,
    ) -> (Estimate, u32) {
        let next = position.play(edge.mv);
        let bursts = may_burst && edge.visits < BURST_BELOW;
        let (mut estimate, mut visits) = self.descend(&next, may_burst && !bursts);
        let length = edge.visits.div_ceil(4).min(LONGEST_BURST);
        while bursts && visits < length && estimate.payoff.is_none() {
            (estimate, visits) = (self.descend(&next, false).0, visits + 1);
        }
        (Self::before(position, edge.mv, estimate), visits)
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
    fn expand(&mut self, position: &P, key: u64) -> Option<Estimate> {
        self.nodes += 1;
        let (shares, candidates) = match self.judge.opinion(position) {
            Opinion::Decided(payoff, _) => return Some(payoff.into()),
            Opinion::Forced(mv) => (None, vec![Candidate { mv, prior: CERTAIN }]),
            Opinion::Open(shares, candidates) => (Some(shares), candidates),
        };
        self.graph.insert(key, Node::new(shares, candidates));
        shares.map(|shares| Estimate {
            shares,
            payoff: None,
        })
    }

    /// The best move found so far in a game that is not over.
    pub(crate) fn best_move(&mut self, position: &P) -> MoveOf<P> {
        let searched = self
            .graph
            .with(position.key(), |node| node.best(position.mover()));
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
