//! The search's nodes, shared between threads, within a memory limit.
//!
//! Each node has a place of its own and a lock of its own. A move remembers the place that it led
//! to, so only its first visit needs the index, and threads in different subtrees never meet.

use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicIsize, AtomicU8, AtomicUsize};

use super::node::Node;
use crate::shards::{Mutex, Shards, Stored};

/// Threads take places in runs of this many.
const RUN: usize = 64;
/// What a place costs in the index, spare room included.
const INDEX_BYTES: usize = 48;
/// A thread reports the memory that it takes and frees in batches of this size.
const BYTE_BATCH: isize = 2048;

/// Where a node was last seen. It may have been dropped since.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place(u32);

impl Place {
    pub(super) const UNKNOWN: Self = Self(u32::MAX);
}

impl Stored for Place {
    fn heap_bytes(&self) -> usize {
        0
    }

    fn worth(&self) -> Option<u32> {
        None
    }
}

struct Slot<M> {
    key: u64,
    /// The search that last came by.
    age: u8,
    node: Option<Node<M>>,
}

type Chunk<M> = Box<[Mutex<Slot<M>>]>;

pub(crate) struct Graph<M> {
    chunks: Box<[OnceLock<Chunk<M>>]>,
    /// A chunk has 2 to this power places.
    chunk_bits: u32,
    index: Shards<Place>,
    age: AtomicU8,
    budget: Budget,
}

/// These change often, so they keep off the cache lines that every visit reads.
#[repr(align(128))]
struct Budget {
    bytes_left: AtomicIsize,
    /// Runs that have been handed out new.
    runs: AtomicUsize,
    /// Once memory has run out, the runs are swept in turn and none is added.
    is_full: AtomicBool,
    sweeps: AtomicUsize,
}

impl<M: Copy> Graph<M> {
    const PLACE_BYTES: usize = size_of::<Mutex<Slot<M>>>() + INDEX_BYTES;

    /// Memory is taken as it is needed, up to the limit.
    pub(crate) fn new(bytes: usize) -> Self {
        // A fifth is left for the gaps that dropped nodes leave in the allocator's pages.
        let bytes = bytes / 5 * 4;
        let places = bytes / Self::PLACE_BYTES;
        let chunk_bits = (places / 2048).max(RUN).ilog2();
        Self {
            chunks: (0..places >> chunk_bits).map(|_| OnceLock::new()).collect(),
            chunk_bits,
            index: Shards::new(usize::MAX),
            age: 0.into(),
            budget: Budget {
                bytes_left: (bytes as isize).into(),
                runs: 0.into(),
                is_full: false.into(),
                sweeps: 0.into(),
            },
        }
    }

    /// Makes the nodes of earlier searches the first to go.
    pub(crate) fn begin_search(&self) {
        self.age.fetch_add(1, Relaxed);
    }

    #[inline]
    fn slot(&self, Place(place): Place) -> Option<&Mutex<Slot<M>>> {
        let chunk = self
            .chunks
            .get((place >> self.chunk_bits) as usize)?
            .get()?;
        chunk.get(place as usize & (chunk.len() - 1))
    }

    /// Works on a node, if it is at this place.
    #[inline]
    fn at<R>(&self, place: Place, key: u64, work: impl FnOnce(&mut Node<M>) -> R) -> Option<R> {
        let slot = &mut *self.slot(place)?.lock();
        let node = slot.node.as_mut().filter(|_| slot.key == key)?;
        slot.age = self.age.load(Relaxed);
        Some(work(node))
    }

    #[inline]
    pub(super) fn find(&self, key: u64) -> Option<Place> {
        self.index.with(key, |place| *place)
    }

    /// Works on a node, if the graph has it, without making it larger.
    pub(crate) fn with<R>(&self, key: u64, work: impl FnOnce(&mut Node<M>) -> R) -> Option<R> {
        self.at(self.find(key)?, key, work)
    }
}

/// One thread's means of adding to a graph.
pub(super) struct Builder<'a, M> {
    graph: &'a Graph<M>,
    /// The rest of its run.
    places: Range<usize>,
    /// Taken and not reported yet.
    bytes: isize,
}

impl<'a, M: Copy> Builder<'a, M> {
    pub(super) fn new(graph: &'a Graph<M>) -> Self {
        Self {
            graph,
            places: 0..0,
            bytes: 0,
        }
    }

    /// Works on a node, if it is at this place.
    #[inline]
    pub(super) fn at<R>(
        &mut self,
        place: Place,
        key: u64,
        work: impl FnOnce(&mut Node<M>) -> R,
    ) -> Option<R> {
        self.graph.at(place, key, |node| {
            self.bytes -= node.heap_bytes() as isize;
            let result = work(node);
            self.bytes += node.heap_bytes() as isize;
            result
        })
    }

    /// Adds a node, unless another thread just did or every place is in use.
    pub(super) fn insert(&mut self, key: u64, node: Node<M>) -> Option<Place> {
        if self.bytes.abs() >= BYTE_BATCH {
            self.report();
        }
        let (graph, mut runs_tried) = (self.graph, 0);
        loop {
            for place in self.places.by_ref().map(|place| Place(place as u32)) {
                let Some(slot) = graph.slot(place) else {
                    continue;
                };
                let mut slot = slot.lock();
                if slot.node.is_none() {
                    graph.index.insert(key, place).then_some(())?;
                    self.bytes += node.heap_bytes() as isize;
                    *slot = Slot {
                        key,
                        age: graph.age.load(Relaxed),
                        node: Some(node),
                    };
                    return Some(place);
                }
            }
            runs_tried += 1;
            (runs_tried <= RUN).then_some(())?;
            self.places = self.new_run().unwrap_or_else(|| self.swept_run());
        }
    }

    fn new_run(&mut self) -> Option<Range<usize>> {
        let Graph {
            chunks,
            chunk_bits,
            budget,
            ..
        } = self.graph;
        if budget.is_full.load(Relaxed) || budget.bytes_left.load(Relaxed) <= 0 {
            budget.is_full.store(true, Relaxed);
            return None;
        }
        let first = budget.runs.fetch_add(1, Relaxed) * RUN;
        let empty = |_| {
            Mutex::new(Slot {
                key: 0,
                age: 0,
                node: None,
            })
        };
        (chunks.get(first >> chunk_bits)?)
            .get_or_init(|| (0..1 << chunk_bits).map(empty).collect());
        self.bytes += (RUN * Graph::<M>::PLACE_BYTES) as isize;
        Some(first..first + RUN)
    }

    /// Drops the third of the next run's nodes that is worth least. Their parents keep what they
    /// had learned. While memory is short, the places stay empty.
    fn swept_run(&mut self) -> Range<usize> {
        let (graph, budget) = (self.graph, &self.graph.budget);
        let first = budget.sweeps.fetch_add(1, Relaxed) % budget.runs.load(Relaxed) * RUN;
        let age = graph.age.load(Relaxed);
        let worth = |slot: &Slot<M>| {
            Some(slot.node.as_ref()?.worth()? >> (3 * age.wrapping_sub(slot.age).min(10)))
        };
        let places = (first..first + RUN).map(|place| Place(place as u32));
        let slots = places.filter_map(|place| Some((place, graph.slot(place)?)));
        let mut idle = Vec::from_iter(
            slots.filter_map(|(place, slot)| Some((worth(&slot.lock())?, place, slot))),
        );
        idle.sort_unstable_by_key(|&(worth, place, _)| (worth, place.0));
        let is_short = budget.bytes_left.load(Relaxed) <= 0;
        let kept = if is_short { idle.len() } else { RUN } * 2 / 3;
        for &(was, place, slot) in &idle[..idle.len().saturating_sub(kept)] {
            let mut slot = slot.lock();
            if worth(&slot) == Some(was) {
                graph.index.remove_if(slot.key, |it| *it == place);
                self.bytes -= slot
                    .node
                    .take()
                    .map_or(0, |node| node.heap_bytes() as isize);
            }
        }
        self.report();
        let is_short = budget.bytes_left.load(Relaxed) <= 0;
        first..first + if is_short { 0 } else { RUN }
    }
}

impl<M> Builder<'_, M> {
    fn report(&mut self) {
        self.graph
            .budget
            .bytes_left
            .fetch_sub(std::mem::take(&mut self.bytes), Relaxed);
    }
}

impl<M> Drop for Builder<'_, M> {
    fn drop(&mut self) {
        self.report();
    }
}
