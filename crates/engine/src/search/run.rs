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
/// A thread returns to the root, where it heeds the limits, after this part of the nodes so far,
/// and after no more than about a millisecond's.
const ROUND_DIVISOR: u64 = 16;
const LONGEST_ROUND: u64 = 256;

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
        let mut judge = Judge::new(self.network, self.instructions, self.horizon);
        judge.sharpness = P::TEMPER.sharpness;
        Worker::new(self.graph, judge)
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
        // The nodes for one round, given those so far.
        let round = |total: u64| {
            let left = most_nodes.saturating_sub(total) / self.threads as u64;
            (total / ROUND_DIVISOR / self.threads as u64)
                .min(left)
                .clamp(1, LONGEST_ROUND) as u32
        };
        let count = |worker: &mut Worker<'a, P>| {
            let new = std::mem::take(&mut worker.judge.nodes);
            nodes.fetch_add(new, Relaxed) + new
        };
        std::thread::scope(|scope| {
            for _ in 1..self.threads {
                scope.spawn(|| {
                    let (mut worker, mut total, mut proven) = (self.worker(), 0, false);
                    while !proven && !done.load(Relaxed) {
                        proven = worker.visit(root, round(total)).payoff.is_some();
                        total = count(&mut worker);
                    }
                });
            }
            let unproven = if self.purpose == Purpose::Analyse {
                distinct_moves(root)
            } else {
                Vec::new()
            };
            let mut sidelines = Sidelines {
                unproven,
                turn: 0,
                owed: 0,
            };
            let (mut next_report, mut total, mut in_time) = (FIRST_REPORT, 0, u32::MAX);
            loop {
                let proven = main.visit(root, round(total).min(in_time)).payoff.is_some();
                sidelines.visit(&mut main, root, proven, round(total / 16));
                let proven = proven && sidelines.unproven.is_empty();
                total = count(&mut main);
                let elapsed = started.elapsed();
                let spent = limits
                    .time
                    .map_or(0.0, |time| elapsed.div_duration_f64(time).min(1.0));
                let spent = spent.max(total as f64 / most_nodes as f64);
                if proven
                    || spent >= 1.0
                    || stop.load(Relaxed)
                    || self.purpose == Purpose::Play && self.is_settled(root, total, spent)
                {
                    break;
                }
                // The last rounds shrink, so that the search ends on time on a slow machine too.
                in_time = ((total as f64 * (1.0 - spent) / spent / 2.0) as u32
                    / self.threads as u32)
                    .max(1);
                if elapsed >= next_report {
                    progress(&mut main, total);
                    // What a report looks at is no part of the search.
                    main.judge.nodes = 0;
                    next_report = elapsed + elapsed.min(LONGEST_SILENCE);
                }
            }
            done.store(true, Relaxed);
        });
        (main, nodes.into_inner())
    }

    /// Whether the best move would stay ahead even if the runner-up got every remaining visit.
    fn is_settled(&self, root: &P, nodes: u64, spent: f64) -> bool {
        let remaining = nodes as f64 * (1.0 - spent) / spent;
        let settled = self.graph.with(root.key(), |node| {
            let mut live: Vec<_> = node.tried.iter().filter(|edge| !edge.refuted).collect();
            live.sort_by_key(|edge| !edge.visits);
            match live[..] {
                [_] if node.untried.is_empty() => true,
                // A move that looks lost may yet be refuted, and then the others matter.
                [best, second, ..] if nodes >= 64 && best.shares[root.mover().index()] > 0.9 => {
                    f64::from(best.visits - second.visits) > remaining
                }
                _ => false,
            }
        });
        settled.unwrap_or(false)
    }
}

/// Analysis spends a fifth of its nodes evenly on the root's moves, even those that PUCT ignores,
/// and all of them once the root is proven.
struct Sidelines<M> {
    unproven: Vec<M>,
    turn: usize,
    /// Four times the nodes that they are due.
    owed: i64,
}

impl<M: Copy> Sidelines<M> {
    /// Follows a round at the root, whose nodes the worker still counts.
    fn visit<P: Searchable<Rules: Game<Move = M>>>(
        &mut self,
        worker: &mut Worker<'_, P>,
        root: &P,
        is_proven: bool,
        nodes: u32,
    ) {
        self.owed = if is_proven {
            1
        } else {
            self.owed + worker.judge.nodes as i64
        };
        while self.owed > 0 && !self.unproven.is_empty() {
            let before = worker.judge.nodes;
            self.turn = (self.turn + 1) % self.unproven.len();
            if worker
                .visit_line(root, self.unproven[self.turn], nodes)
                .payoff
                .is_some()
            {
                self.unproven.swap_remove(self.turn);
            }
            self.owed -= 4 * (worker.judge.nodes - before).max(1) as i64;
        }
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
