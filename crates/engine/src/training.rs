//! What `crates/train` needs of the engine's insides. None of it is a stable interface.

use std::sync::atomic::AtomicBool;

use yavali_rules::{Game, MoveList, Seat};

use crate::Limits;
pub use crate::games::yali::Yali;
pub use crate::games::yavalath::Yavalath;
use crate::games::{Horizon, Shortlist};
pub use crate::games::{MoveOf, Searchable};
use crate::judge::{CERTAIN, Judge, Opinion};
pub use crate::network::{
    CEILING, DENSE_SHIFT, Input, Kind, NEIGHBOURS, Network, ONE, POOL_DIVISOR, SPREAD, Shape,
    VALUE_UNITS, Weights,
};
pub use crate::payoff::Shares;
use crate::payoff::{Payoff, WIN};
use crate::search::{Graph, Purpose, Search};
use crate::simd::{Instructions, with_simd};
use crate::solver::guide::costs_of;
pub use crate::solver::guide::{Costs, OUT_OF_REACH, cost_of};

/// The network's input for a position and its moves, unless tactics leave nothing to judge.
pub fn encode<P: Searchable>(position: &P, input: &mut Input) -> Option<MoveList<MoveOf<P>>> {
    let list = &mut Shortlist::default();
    let is_open =
        with_simd!(Instructions::detect(), simd => position.tactics(simd, Horizon::FULL, list))
            .is_none();
    (is_open && list.moves.len() > 1).then(|| {
        input.clear();
        position.encode(list, input);
        list.moves.take()
    })
}

/// What a search taught about a position.
pub struct Lesson<M> {
    /// Its value.
    pub shares: Shares,
    /// Whether that value is certain.
    pub proven: bool,
    /// The move to play.
    pub best: M,
    /// The visits of the moves that are worth learning; none in a lost position.
    pub visits: Vec<(M, u32)>,
}

/// Searches the positions of one game with a network in training.
pub struct Teacher<'a, P: Searchable> {
    network: &'a Network,
    graph: Graph<MoveOf<P>>,
}

impl<'a, P: Searchable> Teacher<'a, P> {
    /// For a new game.
    pub fn new(network: &'a Network) -> Self {
        Self {
            network,
            graph: Graph::new(64 << 20),
        }
    }

    /// Searches a game that is not over, after `perturb` has changed the priors of its moves.
    pub fn teach(
        &self,
        root: &P,
        nodes: u64,
        perturb: impl FnOnce(&mut [f32]),
    ) -> Lesson<MoveOf<P>> {
        let (graph, network, instructions) = (&self.graph, self.network, Instructions::detect());
        let search = Search {
            graph,
            network,
            instructions,
            horizon: Horizon::FULL,
            threads: 1,
            purpose: Purpose::Learn,
        };
        let first = search.worker().visit(root, 1);
        graph.with(root.key(), |node| {
            let tried = node.tried.iter_mut().map(|edge| &mut edge.prior);
            let slots: Vec<_> = tried
                .chain(node.untried.iter_mut().map(|it| &mut it.prior))
                .collect();
            let mut priors: Vec<_> = slots
                .iter()
                .map(|prior| f32::from(**prior) / f32::from(CERTAIN))
                .collect();
            perturb(&mut priors);
            for (slot, prior) in slots.into_iter().zip(priors) {
                *slot = ((prior * f32::from(CERTAIN)) as u16).max(1);
            }
            node.priors_changed();
        });
        let (mut worker, _) = search.run(
            root,
            Limits::nodes(nodes),
            &AtomicBool::new(false),
            &mut |_, _| {},
        );
        let (best, mover) = (worker.best_move(root), root.mover());
        let searched = graph.with(root.key(), |node| {
            let live = node.tried.iter().filter(|edge| !edge.refuted);
            let won = node.payoff.is_some_and(|payoff| payoff.share(mover) == WIN);
            let visits = if won {
                vec![(best, 1)]
            } else {
                live.map(|edge| (edge.mv, edge.visits)).collect()
            };
            // The best move's value, since the mean over all moves includes exploration.
            let edge = node
                .tried
                .iter()
                .find(|edge| edge.mv == best)
                .filter(|_| node.payoff.is_none());
            (
                edge.map_or(node.estimate().shares, |edge| edge.shares),
                node.payoff.is_some(),
                visits,
            )
        });
        let (shares, proven, visits) =
            searched.unwrap_or((first.shares, first.payoff.is_some(), Vec::new()));
        Lesson {
            shares,
            proven,
            best,
            visits,
        }
    }
}

/// A first look at a position, past any forced moves.
#[derive(Clone)]
pub struct Glance<P: Searchable> {
    /// Where the forced moves lead.
    pub position: P,
    /// What a win there is guessed to cost each seat.
    pub costs: Costs,
    /// The moves worth a look, with their priors; none if tactics settle the position.
    pub moves: Vec<(MoveOf<P>, f32)>,
}

/// Guesses the sizes of proofs with a network in training.
pub struct Surveyor<'a>(Judge<'a>);

impl<'a> Surveyor<'a> {
    /// For one thread.
    pub fn new(network: &'a Network) -> Self {
        Self(Judge::new(network, Instructions::detect(), Horizon::FULL))
    }

    /// Looks at a two-player game, which may be over.
    pub fn glance<P: Searchable>(&mut self, position: P) -> Glance<P> {
        let settled = |payoff: Payoff| Glance {
            position,
            costs: [Seat::FIRST, Seat::SECOND].map(|seat| match payoff.share(seat) {
                WIN => 0.0,
                _ => OUT_OF_REACH,
            }),
            moves: Vec::new(),
        };
        if let Some(ranks) = position.rules().ranks() {
            return settled(Payoff::of(ranks));
        }
        match self.0.logits(&position) {
            Opinion::Decided(payoff, _) => settled(payoff),
            Opinion::Forced(mv) => self.glance(position.play(mv)),
            Opinion::Open(logits, moves) => Glance {
                position,
                costs: costs_of(logits, position.mover()),
                moves: (moves.iter())
                    .map(|it| (it.mv, f32::from(it.prior) / f32::from(CERTAIN)))
                    .collect(),
            },
        }
    }
}
