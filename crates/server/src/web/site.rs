//! What every request can reach.

use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use futures_util::future::BoxFuture;
use tokio::sync::watch;
use yavali_play::t;

use super::capacity::Capacity;
use super::quotas::{Permit, Quotas};
use super::token::TokenHash;
use super::visitor::{Player, Visitor};
use crate::platform::{Chores, Config, Db, Failure, Result, SiteClock, Thinkers};

/// Finds whose token this is.
pub(super) type Identify =
    Box<dyn Fn(TokenHash) -> BoxFuture<'static, Result<Option<Player>>> + Send + Sync>;

/// Cheap to clone.
#[derive(Clone)]
pub(crate) struct Site(Arc<Services>);

pub(crate) struct Services {
    pub(crate) config: Config,
    pub(crate) db: Db,
    pub(crate) clock: SiteClock,
    pub(crate) thinkers: Thinkers,
    pub(crate) quotas: Quotas,
    pub(super) capacity: Capacity,
    pub(super) identify: Identify,
    /// Tells this site from others on the same host.
    pub(super) tag: String,
    stop: watch::Sender<bool>,
}

impl Deref for Site {
    type Target = Services;

    fn deref(&self) -> &Services {
        &self.0
    }
}

impl Site {
    pub(crate) async fn new(config: Config, db: Db, identify: Identify) -> sqlx::Result<Self> {
        Ok(Self(Arc::new(Services {
            tag: db.site_tag().await?,
            clock: SiteClock::new(),
            thinkers: Thinkers::start(),
            quotas: Quotas::new(config.rate_limit),
            capacity: Capacity::new(config.max_sockets),
            stop: watch::Sender::new(false),
            identify,
            config,
            db,
        })))
    }

    pub(crate) fn attend(&self, chores: &mut Chores) {
        chores.every(Duration::from_secs(10), "memory", self, |site| async move {
            site.quotas.forget_idle();
            site.db.signals().forget_unheard();
            super::health::recorder().run_upkeep();
            Ok(())
        });
    }

    /// Refuses new games and guests on a server past its capacity, so that running games go on.
    pub(crate) fn check_capacity(&self) -> Result<()> {
        if self.db.is_backlogged() {
            return Err(Failure::Busy(t!("refusal-server-too-busy")));
        }
        self.capacity.check(self.quotas.open_sockets())
    }

    /// Refuses a newcomer without an account, and new games to those who came before the rule.
    pub(crate) fn check_guest(&self, is_guest: bool) -> Result<()> {
        match is_guest && !self.config.guests {
            true => Err(Failure::forbidden(
                "no_guests",
                t!("refusal-site-accounts-only"),
            )),
            false => Ok(()),
        }
    }

    /// Leave to open a socket that no running game depends on.
    pub(crate) fn onlookers_socket(&self, visitor: &Visitor) -> Result<Permit> {
        self.capacity.check(self.quotas.open_sockets())?;
        self.quotas.socket(visitor)
    }

    /// Does a visitor's thinking off the request threads, within their quota.
    pub(crate) async fn analyse<T: Send + 'static>(
        &self,
        visitor: &Visitor,
        job: impl FnOnce(&AtomicBool) -> T + Send + 'static,
    ) -> Result<T> {
        let _permit = self.quotas.analysis(visitor)?;
        self.thinkers.analyse(job).await
    }

    pub(crate) fn stop(&self) {
        self.stop.send_replace(true);
    }

    /// Ends when the server begins to stop.
    pub(crate) async fn stopping(&self) {
        let _ = self.stop.subscribe().wait_for(|&stopping| stopping).await;
    }
}
