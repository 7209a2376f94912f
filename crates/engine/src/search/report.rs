//! Reading an [`Analysis`] off the search graph.

use yavali_rules::Game;

use super::Worker;
use super::node::{Edge, Estimate};
use super::run::distinct_moves;
use crate::games::{MoveOf, Searchable};
use crate::judge::Opinion;
use crate::payoff::{Payoff, WIN};
use crate::{Analysis, Line, Proven, Value};

/// An unproven line is shown only as far as this many visits stand behind it.
const LEAST_VISITS_SHOWN: u32 = 3;
const LONGEST_LINE: usize = 60;

impl<P: Searchable> Worker<'_, P> {
    /// A line for every legal move, the best first.
    pub(crate) fn analysis(&mut self, root: &P, nodes: u64) -> Analysis {
        let mut lines = Vec::<Line>::new();
        for mv in distinct_moves(root) {
            let (estimate, visits, next) = self.move_value(root, mv);
            let moves = self.continuation(mv, next);
            for symmetry in root.symmetries() {
                let moves: Vec<_> = moves
                    .iter()
                    .map(|&mv| P::image(mv, symmetry).into())
                    .collect();
                if lines.iter().all(|line| line.moves[0] != moves[0]) {
                    lines.push(line(root, moves, estimate, visits));
                }
            }
        }
        let best = self.best_move(root).into();
        let order = |line: &Line| match line.proven {
            Some(Proven {
                value: Value::Win,
                moves,
            }) => (3, -f64::from(moves)),
            Some(Proven {
                value: Value::Loss,
                moves,
            }) => (0, f64::from(moves)),
            _ if line.moves[0] == best => (2, 0.0),
            _ => (1, f64::from(line.win_chance)),
        };
        lines.sort_by(|a, b| {
            order(b)
                .partial_cmp(&order(a))
                .expect("win chances are numbers")
        });
        Analysis { nodes, lines }
    }

    /// The line of the best move alone, which is quick enough to report within a time limit.
    pub(crate) fn best_line(&mut self, root: &P) -> Line {
        let mv = self.best_move(root);
        let (estimate, visits, next) = self.move_value(root, mv);
        line(
            root,
            self.continuation(mv, next)
                .into_iter()
                .map(Into::into)
                .collect(),
            estimate,
            visits,
        )
    }

    /// A move's value, the visits behind it, and the position from which its line goes on.
    fn move_value(&mut self, root: &P, mv: MoveOf<P>) -> (Estimate, u32, P) {
        let (mover, next) = (root.mover(), Self::line_start(root, mv));
        let edge = self.graph.with(root.key(), |node| {
            node.tried.iter().find(|edge| edge.mv == mv).copied()
        });
        // That a free move fails if it is never taken back proves nothing.
        let sound = |payoff: Payoff| !P::is_free(mv) || payoff.share(mover) == WIN;
        let edge = edge
            .flatten()
            .filter(|edge| edge.visits > 0 && edge.payoff.is_none_or(sound));
        let node = self
            .graph
            .with(next.key(), |node| (node.estimate(), node.weight()));
        let node = node.filter(|(estimate, visits)| *visits > 0 || estimate.payoff.is_some());
        let outdone = |edge: &Edge<_>| {
            node.is_some_and(|(it, visits)| it.payoff.is_some() || visits >= edge.visits)
        };
        match edge.filter(|edge| edge.payoff.is_some() || !outdone(edge)) {
            Some(Edge {
                shares,
                payoff,
                visits,
                ..
            }) => (Estimate { shares, payoff }, visits, root.play(mv)),
            None => {
                let (estimate, visits) = node.unwrap_or_else(|| (self.glance(&next), 0));
                (Self::before(root, mv, estimate), visits, next)
            }
        }
    }

    /// A first opinion that leaves the graph as it is, so that reports never change a search.
    pub(super) fn glance(&mut self, position: &P) -> Estimate {
        if let Some(ranks) = position.rules().ranks() {
            return Payoff::of(ranks).into();
        }
        match self.judge.opinion(position) {
            Opinion::Decided(payoff, _) => payoff.into(),
            Opinion::Forced(mv) => {
                let longest_loss = self.judge.longest_loss;
                let estimate = Self::before(position, mv, self.glance(&position.play(mv)));
                let payoff = estimate
                    .payoff
                    .map(|it| it.delayed(position.mover(), longest_loss));
                Estimate { payoff, ..estimate }
            }
            Opinion::Open(shares, _) => Estimate {
                shares,
                payoff: None,
            },
        }
    }

    /// A move, and the best play after it as far as that is known.
    fn continuation(&mut self, first: MoveOf<P>, mut position: P) -> Vec<MoveOf<P>> {
        let mut moves = vec![first];
        while position.rules().to_move().is_some() && moves.len() < LONGEST_LINE {
            let mover = position.mover();
            let searched = self.graph.with(position.key(), |node| match node.payoff {
                // The line shows the longest defence, so that it agrees with "wins in N".
                Some(_) => {
                    let proven = node
                        .tried
                        .iter()
                        .filter_map(|edge| Some((edge.payoff?.merit(mover), edge.mv)));
                    proven
                        .rev()
                        .max_by_key(|&(merit, _)| merit)
                        .map(|(_, mv)| mv)
                }
                None => node
                    .best(mover, P::TEMPER)
                    .filter(|_| node.weight() >= LEAST_VISITS_SHOWN),
            });
            let next = searched.unwrap_or_else(|| match self.judge.opinion(&position) {
                Opinion::Decided(_, mv) | Opinion::Forced(mv) => Some(mv),
                Opinion::Open(..) => None,
            });
            let Some(mv) = next else { break };
            moves.push(mv);
            position = position.play(mv);
        }
        moves
    }
}

fn line<P: Searchable>(
    root: &P,
    moves: Vec<yavali_rules::Move>,
    estimate: Estimate,
    visits: u32,
) -> Line {
    let (mover, seats) = (root.mover(), root.rules().seats());
    let proven = estimate.payoff.and_then(|payoff| {
        // Among three, a payoff that hangs on an indifferent player's choice proves nothing.
        let exact = usize::from(payoff.quarters.iter().sum::<u8>()) == seats * usize::from(WIN) / 2;
        let value = match payoff.share(mover) {
            WIN => Value::Win,
            _ if !exact => return None,
            _ if payoff
                .quarters
                .iter()
                .any(|&other| other > payoff.share(mover)) =>
            {
                Value::Loss
            }
            _ => Value::Draw,
        };
        Some(Proven {
            value,
            moves: payoff.length.into(),
        })
    });
    let shares = estimate.payoff.map_or(estimate.shares, Payoff::shares);
    Line {
        moves,
        win_chance: shares[mover.index()].clamp(0.0, 1.0),
        proven,
        visits: visits.into(),
    }
}
