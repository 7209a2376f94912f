//! Proof-number search, guided by the network, on any number of threads. Each descent has a budget
//! that grows with the work behind it, so small subtrees are finished depth first.
//!
//! It answers one question at a time: can the *attacker* force a win? The other seat succeeds by
//! a draw as well. No game repeats a position, and a key covers all that play depends on (YALi's
//! stalling counters too), so a solved position is solved however it is reached.

mod imitation;

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use web_time::Instant;
use yavali_rules::{Game, Seat, Variant};

use super::Progress;
use super::guide::{Costs, Guide};
use super::memory::Memory;
use super::node::{Focus, Node, Standing};
use crate::Limits;
use crate::games::{MoveOf, Searchable};
use crate::judge::Opinion;
use crate::payoff::{Payoff, WIN};
use crate::shards::Mutex;
use crate::simd::Instructions;

/// A thread returns to the root after this much work, to see what the others have solved.
const SLICE: u32 = 10_000;
/// It looks at the limits after this many nodes.
const STRIDE: u64 = 128;

/// What the threads of one solve share.
pub(super) struct Shared<'a, P: Searchable> {
    pub(super) memory: Memory<MoveOf<P>>,
    pub(super) variant: Variant,
    pub(super) instructions: Instructions,
    pub(super) limits: Limits,
    pub(super) started: Instant,
    pub(super) stop: &'a AtomicBool,
    /// Set when nothing more is wanted of the threads.
    pub(super) halt: AtomicBool,
    pub(super) nodes: AtomicU64,
    /// The seat that the question in hand is about.
    pub(super) attacker: Mutex<Seat>,
}

/// The two questions share a table, so their keys must differ.
fn key(position: &impl Searchable, attacker: Seat) -> u64 {
    if attacker == Seat::FIRST {
        position.key()
    } else {
        !position.key()
    }
}

impl<P: Searchable> Shared<'_, P> {
    /// How the question in hand stands.
    pub(super) fn progress(&self, root: &P) -> Progress {
        let (attacker, mut position) = (*self.attacker.lock(), *root);
        let mut progress = Progress {
            nodes: self.nodes.load(Relaxed),
            ..Progress::default()
        };
        while let Some(mover) = position.rules().to_move()
            && let Some(Some(focus)) =
                (self.memory.open).with(key(&position, attacker), |node| node.focus(mover))
        {
            match focus {
                Focus::Proving(mv) => {
                    progress.line.push(mv.into());
                    position = position.play(mv);
                }
                Focus::Refuting(moves) => {
                    progress.moves_left = Some(moves);
                    break;
                }
            }
        }
        progress
    }

    fn must_end(&self) -> bool {
        self.stop.load(Relaxed)
            || self.halt.load(Relaxed)
            || self
                .limits
                .time
                .is_some_and(|time| self.started.elapsed() >= time)
            || self
                .limits
                .nodes
                .is_some_and(|nodes| self.nodes.load(Relaxed) >= nodes)
    }
}

/// One thread's part in answering one question.
pub(super) struct Seeker<'a, P: Searchable> {
    shared: &'a Shared<'a, P>,
    guide: Guide,
    attacker: Seat,
    /// Positions that the network judged, which take most of the time.
    work: u64,
    /// Set once the limits are reached, so that the descent under way turns back.
    is_ending: bool,
}

/// What a first look at a position shows.
enum Expansion<M> {
    /// Who succeeds, and the best move.
    Solved(Seat, M),
    /// Only this move is worth playing.
    Forced(M),
    /// The position is now in the table.
    Open(Costs),
}

impl<'a, P: Searchable> Seeker<'a, P> {
    pub(super) fn new(shared: &'a Shared<'a, P>, attacker: Seat) -> Self {
        Self {
            shared,
            guide: Guide::new(shared.variant, shared.instructions),
            attacker,
            work: 0,
            is_ending: false,
        }
    }

    /// Who succeeds from a game that is not over, and the best move; `None` if the limits end it.
    pub(super) fn solve(&mut self, position: &P) -> Option<(Seat, MoveOf<P>)> {
        let (key, memory) = (key(position, self.attacker), &self.shared.memory);
        loop {
            if let Some(solution) = self.solution(position, key) {
                return Some(solution);
            }
            let work = match memory.open.with(key, |node| node.work) {
                Some(work) => work,
                None => match self.expand(position, key, true) {
                    Expansion::Solved(seat, best) => return Some((seat, best)),
                    Expansion::Forced(mv) => return Some((self.settle(&position.play(mv))?, mv)),
                    Expansion::Open(_) => 1,
                },
            };
            if self.shared.must_end() {
                return None;
            }
            self.search(position, work.div_ceil(4).clamp(1, SLICE));
            self.report();
        }
    }

    /// Adds this thread's nodes to the shared count.
    pub(super) fn report(&mut self) {
        let nodes = std::mem::take(&mut self.guide.judge.nodes);
        self.shared.nodes.fetch_add(nodes, Relaxed);
    }

    fn heed_limits(&mut self) {
        if self.guide.judge.nodes >= STRIDE {
            self.report();
            self.is_ending = self.shared.must_end();
        }
    }

    #[inline]
    fn solution(&self, position: &P, key: u64) -> Option<(Seat, MoveOf<P>)> {
        // A threat leaves no choice, so nothing is stored, and a look would only miss the cache.
        let is_quiet = position.threat().is_none();
        is_quiet.then(|| self.shared.memory.solution(key))?
    }

    /// Who succeeds from a game that may be over.
    fn settle(&mut self, position: &P) -> Option<Seat> {
        match position.rules().ranks() {
            Some(ranks) => Some(self.who_succeeds(Payoff::of(ranks))),
            None => Some(self.solve(position)?.0),
        }
    }

    fn who_succeeds(&self, payoff: Payoff) -> Seat {
        if payoff.share(self.attacker) == WIN {
            self.attacker
        } else {
            self.attacker.other()
        }
    }

    /// Searches until the position is solved or the budget is spent.
    fn search(&mut self, position: &P, budget: u32) -> Standing {
        if let Some(ranks) = position.rules().ranks() {
            self.guide.judge.nodes += 1;
            return Standing::Solved(self.who_succeeds(Payoff::of(ranks)));
        }
        let (key, mover) = (key(position, self.attacker), position.mover());
        let (end, memory) = (self.work + u64::from(budget), &self.shared.memory);
        loop {
            if let Some((seat, _)) = self.solution(position, key) {
                return Standing::Solved(seat);
            }
            let descent = match memory.open.with(key, |node| node.descend(mover)) {
                Some(descent) => descent,
                None => match self.expand(position, key, false) {
                    Expansion::Solved(seat, _) => return Standing::Solved(seat),
                    Expansion::Forced(mv) => return self.search(&position.play(mv), budget),
                    Expansion::Open(costs) if self.work >= end || self.is_ending => {
                        return Standing::Open(costs, key);
                    }
                    Expansion::Open(_) => continue,
                },
            };
            let (before, left) = (self.work, end.saturating_sub(self.work) as u32);
            let next = position.play(descent.mv);
            let found = match descent.model {
                Some(model) if self.imitates(&next, &position.play(model), mover.other()) => {
                    Standing::Solved(mover.other())
                }
                _ => self.search(&next, descent.budget.min(left)),
            };
            let standing =
                memory.update(key, descent.mv, found, mover, (self.work - before) as u32);
            // A refutation says little about a position, so the search goes on to another move.
            match (standing, found) {
                (Some(solved @ Standing::Solved(_)), _) => return solved,
                (Some(open), Standing::Open(..)) if self.work >= end || self.is_ending => {
                    return open;
                }
                _ => {}
            }
        }
    }

    /// Judges a position that the table lacks. Only one with a real choice is stored.
    fn expand(&mut self, position: &P, key: u64, wants_move: bool) -> Expansion<MoveOf<P>> {
        self.guide.judge.seeks_shortest = wants_move;
        let (costs, moves) = match self.guide.opinion(position, self.attacker) {
            Opinion::Decided(payoff, best) => {
                return Expansion::Solved(self.who_succeeds(payoff), best);
            }
            Opinion::Forced(mv) => return Expansion::Forced(mv),
            Opinion::Open(costs, moves) => (costs, moves),
        };
        self.work += 1;
        self.heed_limits();
        self.shared.memory.open.insert(key, Node::new(costs, moves));
        Expansion::Open(costs)
    }
}
