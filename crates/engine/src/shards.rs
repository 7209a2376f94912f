//! Nodes by position key, shared between threads, within a memory limit.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

/// Locks are held for moments and seldom wanted by two, so the cheapest to take and leave is best.
pub(crate) type Mutex<T> = spin::mutex::SpinMutex<T, spin::Yield>;

const SHARDS: usize = 256;

/// What a table must know of its nodes to choose which to drop.
pub(crate) trait Stored {
    /// The memory that it owns, with an allowance for the allocator's own.
    fn heap_bytes(&self) -> usize;

    /// The work that would be lost with it, or `None` while a thread's path leads through it.
    fn worth(&self) -> Option<u32>;
}

struct Shard<N> {
    slots: FxHashMap<u64, N>,
    heap_bytes: usize,
}

/// Threads in different shards share no cache line.
#[repr(align(64))]
struct Padded<T>(T);

pub(crate) struct Shards<N> {
    shards: Vec<Padded<Mutex<Shard<N>>>>,
    shard_bytes: usize,
}

impl<N: Stored> Shards<N> {
    /// Memory is taken as it is needed, up to the limit.
    pub(crate) fn new(bytes: usize) -> Self {
        let shard = || {
            Padded(Mutex::new(Shard {
                slots: FxHashMap::default(),
                heap_bytes: 0,
            }))
        };
        // A quarter is left for the gaps that eviction leaves in the allocator's pages.
        let shard_bytes = bytes / SHARDS / 4 * 3;
        Self {
            shards: (0..SHARDS).map(|_| shard()).collect(),
            shard_bytes,
        }
    }

    #[inline]
    fn shard(&self, key: u64) -> &Mutex<Shard<N>> {
        &self.shards[(key >> 56) as usize % SHARDS].0
    }

    /// Works on a node, if the table has it.
    #[inline]
    pub(crate) fn with<R>(&self, key: u64, work: impl FnOnce(&mut N) -> R) -> Option<R> {
        let shard = &mut *self.shard(key).lock();
        let node = shard.slots.get_mut(&key)?;
        shard.heap_bytes -= node.heap_bytes();
        let result = work(node);
        shard.heap_bytes += node.heap_bytes();
        Some(result)
    }

    /// Adds a node, unless another thread just did, and says whether it was added.
    pub(crate) fn insert(&self, key: u64, node: N) -> bool {
        let shard = &mut *self.shard(key).lock();
        // A full map is about to double.
        let slots = shard.slots.capacity() << u8::from(shard.slots.len() == shard.slots.capacity());
        if shard.heap_bytes + slots * 8 / 7 * (1 + size_of::<(u64, N)>()) > self.shard_bytes {
            shard.evict();
        }
        let Entry::Vacant(entry) = shard.slots.entry(key) else {
            return false;
        };
        shard.heap_bytes += entry.insert(node).heap_bytes();
        true
    }

    /// Takes a node out, if the table has it and it is `unwanted`.
    #[inline]
    pub(crate) fn remove_if(&self, key: u64, unwanted: impl FnOnce(&N) -> bool) -> Option<N> {
        let shard = &mut *self.shard(key).lock();
        unwanted(shard.slots.get(&key)?).then_some(())?;
        let node = shard.slots.remove(&key)?;
        shard.heap_bytes -= node.heap_bytes();
        Some(node)
    }
}

impl<N: Stored> Shard<N> {
    /// Drops the third of the nodes that is worth least. Their parents keep what they had learned.
    fn evict(&mut self) {
        let mut idle: Vec<_> = self
            .slots
            .iter()
            .filter_map(|(&key, node)| Some((node.worth()?, key)))
            .collect();
        idle.sort_unstable();
        for (_, key) in &idle[..idle.len().div_ceil(3)] {
            self.heap_bytes -= self.slots.remove(key).map_or(0, |node| node.heap_bytes());
        }
        // Rebuilding clears the marks that removal leaves, which would make the map grow.
        let kept: Vec<_> = self.slots.drain().collect();
        self.slots.extend(kept);
    }
}
