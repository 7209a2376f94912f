//! What the threads of a solve know: solved positions, and the open ones that are being worked on.

use yavali_rules::{Move, Seat};

use super::checkpoint::Entry;
use super::node::{Node, Standing};
use crate::shards::{Mutex, Shards, Stored};

/// Smaller results are quicker to find again than to save.
const WORK_WORTH_SAVING: u32 = 30;

/// Who succeeds, and the move that shows it, or that held out longest.
#[derive(Clone, Copy)]
struct Solved<M> {
    seat: Seat,
    best: M,
    /// The work behind it, in doublings, which keeps an entry to 16 bytes.
    size: u8,
}

impl<M> Stored for Solved<M> {
    fn heap_bytes(&self) -> usize {
        0
    }

    fn worth(&self) -> Option<u32> {
        Some(self.size.into())
    }
}

pub(super) struct Memory<M> {
    solved: Shards<Solved<M>>,
    pub(super) open: Shards<Node<M>>,
    /// Solved positions that are not in the checkpoint yet.
    unsaved: Mutex<Vec<Entry>>,
}

impl<M: Copy + Eq + Into<Move>> Memory<M> {
    pub(super) fn new(bytes: usize) -> Self {
        Self {
            solved: Shards::new(bytes / 2),
            open: Shards::new(bytes / 2),
            unsaved: Mutex::default(),
        }
    }

    /// Who succeeds, and the best move.
    #[inline]
    pub(super) fn solution(&self, key: u64) -> Option<(Seat, M)> {
        self.solved.with(key, |it| (it.seat, it.best))
    }

    pub(super) fn remember(&self, key: u64, seat: Seat, best: M, work: u32) {
        let size = work.max(1).ilog2() as u8;
        self.solved.insert(key, Solved { seat, best, size });
    }

    pub(super) fn take_unsaved(&self) -> Vec<Entry> {
        std::mem::take(&mut self.unsaved.lock())
    }

    /// Tells a node what a descent found, and gives its standing unless it has been dropped.
    pub(super) fn update(
        &self,
        key: u64,
        mv: M,
        found: Standing,
        mover: Seat,
        work: u32,
    ) -> Option<Standing> {
        let (solved, costs, work) = self.open.with(key, |node| {
            (node.update(mv, found, mover, work), node.costs, node.work)
        })?;
        let Some(seat) = solved else {
            return Some(Standing::Open(costs, key));
        };
        self.remember(key, seat, mv, work);
        if work >= WORK_WORTH_SAVING {
            let best = mv.into();
            self.unsaved.lock().push(Entry {
                key,
                work,
                seat,
                best,
            });
        }
        self.forget(self.open.remove_if(key, |_| true));
        Some(Standing::Solved(seat))
    }

    /// Drops what was tried below a node in vain. That keeps the open table small, and so quick.
    fn forget(&self, node: Option<Node<M>>) {
        for key in node.iter().flat_map(Node::children) {
            self.forget(self.open.remove_if(key, |child| child.worth().is_some()));
        }
    }
}
