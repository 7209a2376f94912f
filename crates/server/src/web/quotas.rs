//! Request rates, and how much one visitor may hold at once.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::Arc;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use parking_lot::Mutex;
use yavali_play::PlayerId;
use yavali_play::t;

use super::visitor::Visitor;
use crate::platform::{Failure, Result};

const SOCKETS_PER_PLAYER: usize = 100;
const ANALYSES_PER_PLAYER: usize = 4;
/// Visitors without a token are counted by address, which a whole club may share.
const PEOPLE_PER_ADDRESS: usize = 10;
const PASSWORD_TRIES_PER_MINUTE: NonZeroU32 = NonZeroU32::new(10).unwrap();
const ENTRIES_PER_MINUTE: NonZeroU32 = NonZeroU32::new(120).unwrap();
const SUBSCRIPTIONS_PER_MINUTE: NonZeroU32 = NonZeroU32::new(20).unwrap();
const LETTERS_PER_HOUR: NonZeroU32 = NonZeroU32::new(60).unwrap();

pub(crate) struct Quotas {
    requests: Rate<IpAddr>,
    entries: Rate<IpAddr>,
    password_tries: Rate<(IpAddr, String)>,
    subscriptions: Rate<PlayerId>,
    letters: Rate<IpAddr>,
    sockets: Holdings,
    analyses: Holdings,
}

impl Quotas {
    pub(crate) fn new(requests_per_second: u32) -> Self {
        let rate = NonZeroU32::new(requests_per_second);
        let with_burst = |rate: NonZeroU32| {
            Quota::per_second(rate.min(NonZeroU32::new(1_000_000).unwrap()))
                .allow_burst(rate.saturating_add(rate.get()))
        };
        Self {
            requests: Rate::new(rate.map(with_burst)),
            entries: Rate::new(rate.map(|_| Quota::per_minute(ENTRIES_PER_MINUTE))),
            password_tries: Rate::new(rate.map(|_| Quota::per_minute(PASSWORD_TRIES_PER_MINUTE))),
            subscriptions: Rate::new(rate.map(|_| Quota::per_minute(SUBSCRIPTIONS_PER_MINUTE))),
            letters: Rate::new(rate.map(|_| Quota::per_hour(LETTERS_PER_HOUR))),
            sockets: Holdings::default(),
            analyses: Holdings::default(),
        }
    }

    pub(crate) fn request(&self, address: IpAddr) -> Result<()> {
        self.requests
            .check(&network(address), "refusal-too-many-requests")
    }

    /// A new guest, a sign-up or a sign-in.
    pub(crate) fn entry(&self, address: IpAddr) -> Result<()> {
        self.entries
            .check(&network(address), "refusal-too-many-sign-ins")
    }

    /// Counted by address and name together, so that nobody can lock another out.
    pub(crate) fn password_try(&self, address: IpAddr, name_key: &str) -> Result<()> {
        self.entry(address)?;
        self.password_tries.check(
            &(network(address), name_key.into()),
            "refusal-too-many-tries",
        )
    }

    pub(crate) fn subscription(&self, player: PlayerId) -> Result<()> {
        self.subscriptions
            .check(&player, "refusal-too-many-subscriptions")
    }

    /// A request that makes the site mail a link.
    pub(crate) fn letter(&self, address: IpAddr) -> Result<()> {
        self.letters
            .check(&network(address), "refusal-too-many-letters")
    }

    pub(crate) fn socket(&self, visitor: &Visitor) -> Result<Permit> {
        self.sockets
            .take(visitor, SOCKETS_PER_PLAYER, "refusal-too-many-pages")
    }

    pub(crate) fn analysis(&self, visitor: &Visitor) -> Result<Permit> {
        self.analyses
            .take(visitor, ANALYSES_PER_PLAYER, "refusal-too-many-analyses")
    }

    pub(crate) fn open_sockets(&self) -> usize {
        self.sockets.0.lock().total
    }

    /// Drops what is known of addresses that have gone quiet.
    pub(crate) fn forget_idle(&self) {
        self.requests.forget_idle();
        self.entries.forget_idle();
        self.password_tries.forget_idle();
        self.subscriptions.forget_idle();
        self.letters.forget_idle();
    }
}

/// One IPv6 subscriber holds a whole /64.
fn network(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}

struct Rate<K: Clone + Eq + Hash>(Option<DefaultKeyedRateLimiter<K>>);

impl<K: Clone + Eq + Hash> Rate<K> {
    fn new(quota: Option<Quota>) -> Self {
        Self(quota.map(RateLimiter::keyed))
    }

    fn check(&self, key: &K, refusal: &str) -> Result<()> {
        let Some(limiter) = &self.0 else {
            return Ok(());
        };
        limiter.check_key(key).map_err(|until| {
            let seconds = until.wait_time_from(limiter.clock().now()).as_secs() + 1;
            let message = t!(refusal, seconds = seconds);
            Failure::over_limit("rate_limited", message, seconds)
        })
    }

    fn forget_idle(&self) {
        if let Some(limiter) = &self.0 {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Holder {
    Player(PlayerId),
    Address(IpAddr),
}

#[derive(Default)]
struct Counts {
    by_holder: HashMap<Holder, usize>,
    total: usize,
}

#[derive(Clone, Default)]
struct Holdings(Arc<Mutex<Counts>>);

impl Holdings {
    fn take(&self, visitor: &Visitor, per_player: usize, refusal: &str) -> Result<Permit> {
        let (holder, most) = match visitor.id() {
            Some(player) => (Holder::Player(player), per_player),
            None => (
                Holder::Address(network(visitor.address)),
                per_player * PEOPLE_PER_ADDRESS,
            ),
        };
        let mut counts = self.0.lock();
        let held = counts.by_holder.entry(holder).or_default();
        if *held >= most {
            let message = t!(refusal, most = most);
            return Err(Failure::over_limit("too_many_open", message, 5));
        }
        *held += 1;
        counts.total += 1;
        Ok(Permit {
            holdings: self.clone(),
            holder,
        })
    }
}

/// One socket or analysis, counted until this is dropped.
pub(crate) struct Permit {
    holdings: Holdings,
    holder: Holder,
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = self.holdings.0.lock();
        counts.total -= 1;
        match counts.by_holder.get_mut(&self.holder) {
            Some(held) if *held > 1 => *held -= 1,
            _ => drop(counts.by_holder.remove(&self.holder)),
        }
    }
}
