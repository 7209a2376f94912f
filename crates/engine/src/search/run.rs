//! Running a search: its threads, its limits, and how the root's visits are spent.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::Duration;

use web_time::Instant;
use yavali_rules::Game;

use super::{Graph, Worker};
use crate::Limits;
use crate::games::{Horizon, MoveOf, Searchable};
use crate::judge::Judge;
use crate::network::Network;
use crate::simd::Instructions;

const FIRST_REPORT: Duration = Duration::from_millis(50);
const LONGEST_SILENCE: Duration = Duration::from_secs(1);
/// Visit counts are 32 bits wide.
const MOST_NODES: u64 = 2_000_000_000;
/// Threads add to the common node count in batches, so that they seldom touch its cache line.
const NODE_BATCH: u64 = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Find the best move, and stop as soon as it is certain.
    Play,
    /// Value every move, using all of the limits unless all are proven.
    Analyse,
    /// Find the best move, using all of the limits unless it is proven.
    Learn,
}

/// Everything that a search needs but its position.
#[derive(Clone, Copy)]
pub(crate) struct Search<'a, P: Searchable> {
    pub(crate) graph: &'a Graph<MoveOf<P>>,
    pub(crate) network: &'a Network,
    pub(crate) instructions: Instructions,
    pub(crate) horizon: Horizon,
    pub(crate) threads: usize,
    pub(crate) purpose: Purpose,
}

impl<'a, P: Searchable> Search<'a, P> {
    pub(crate) fn worker(&self) -> Worker<'a, P> {
        Worker::new(
            self.graph,
            Judge::new(self.network, self.instructions, self.horizon),
            self.threads > 1,
        )
    }

    /// Searches a game that is not over. Now and then `progress` gets the node count, and so does
    /// the caller at the end.
    pub(crate) fn run(
        &self,
        root: &P,
        limits: Limits,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&mut Worker<'a, P>, u64),
    ) -> (Worker<'a, P>, u64) {
        let started = Instant::now();
        let (done, nodes) = (AtomicBool::new(false), AtomicU64::new(0));
        let most_nodes = limits.nodes.unwrap_or(MOST_NODES).min(MOST_NODES);
        self.graph.begin_search();
        let mut main = self.worker();
        std::thread::scope(|scope| {
            for _ in 1..self.threads {
                scope.spawn(|| {
                    let mut worker = self.worker();
                    while !done.load(Relaxed) && worker.visit(root).payoff.is_none() {
                        if worker.nodes >= NODE_BATCH {
                            nodes.fetch_add(std::mem::take(&mut worker.nodes), Relaxed);
                        }
                    }
                    nodes.fetch_add(worker.nodes, Relaxed);
                });
            }
            let mut unproven = if self.purpose == Purpose::Analyse {
                distinct_moves(root)
            } else {
                Vec::new()
            };
            let mut next_report = FIRST_REPORT;
            for round in 0usize.. {
                let mut proven = main.visit(root).payoff.is_some();
                // Analysis spends a fifth of its visits evenly, on moves that PUCT would ignore too.
                if !unproven.is_empty() && (proven || round % 4 == 0) {
                    let index = if proven { round } else { round / 4 } % unproven.len();
                    if main.visit_line(root, unproven[index]).payoff.is_some() {
                        unproven.swap_remove(index);
                    }
                    proven = unproven.is_empty();
                }
                let (total, elapsed) = (main.nodes + nodes.load(Relaxed), started.elapsed());
                let spent = limits
                    .time
                    .map_or(0.0, |time| elapsed.div_duration_f64(time).min(1.0));
                let spent = spent.max(total as f64 / most_nodes as f64);
                let early = self.purpose == Purpose::Play && round % 64 == 0;
                if proven
                    || spent >= 1.0
                    || stop.load(Relaxed)
                    || early && self.is_settled(root, round, spent)
                {
                    break;
                }
                if elapsed >= next_report {
                    progress(&mut main, total);
                    next_report = elapsed + elapsed.min(LONGEST_SILENCE);
                }
            }
            done.store(true, Relaxed);
        });
        let total = main.nodes + nodes.into_inner();
        (main, total)
    }

    /// Whether the best move would stay ahead even if the runner-up got every remaining visit.
    fn is_settled(&self, root: &P, rounds: usize, spent: f64) -> bool {
        let remaining = (rounds * self.threads) as f64 * (1.0 - spent) / spent;
        let settled = self.graph.with(root.key(), |node| {
            let mut live: Vec<_> = node.tried.iter().filter(|edge| !edge.refuted).collect();
            live.sort_by_key(|edge| !edge.visits);
            match live[..] {
                [_] if node.untried.is_empty() => true,
                // A move that looks lost may yet be refuted, and then the others matter.
                [best, second, ..] if rounds > 0 && best.shares[root.mover().index()] > 0.9 => {
                    f64::from(best.visits - second.visits) > remaining
                }
                _ => false,
            }
        });
        settled.unwrap_or(false)
    }
}

/// The legal moves, less those that a symmetry of the position makes equal to an earlier one.
pub(super) fn distinct_moves<P: Searchable>(position: &P) -> Vec<MoveOf<P>> {
    let mut moves = Vec::new();
    for mv in position.rules().legal_moves() {
        if position
            .symmetries()
            .all(|symmetry| !moves.contains(&P::image(mv, symmetry)))
        {
            moves.push(mv);
        }
    }
    moves
}
