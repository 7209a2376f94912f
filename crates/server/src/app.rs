//! What every route can reach.

use std::ops::Deref;
use std::sync::Arc;

use tokio::sync::watch;

use crate::capacity::Capacity;
use crate::config::Config;
use crate::error::{ApiError, ApiResult, Error};
use crate::http::Visitor;
use crate::ids::PlayerId;
use crate::limits::{Limits, Permit};
use crate::live::{LobbyFeed, Tables};
use crate::store::{self, Store};
use crate::thinkers::Thinkers;
use crate::time::SiteClock;

/// The router's state. Cheap to clone.
#[derive(Clone)]
pub(crate) struct App(Arc<Services>);

pub(crate) struct Services {
    pub(crate) config: Config,
    pub(crate) store: Store,
    pub(crate) clock: SiteClock,
    pub(crate) tables: Tables,
    pub(crate) lobby: LobbyFeed,
    pub(crate) thinkers: Arc<Thinkers>,
    pub(crate) limits: Limits,
    pub(crate) capacity: Capacity,
    /// Tells this site from others on the same host.
    pub(crate) tag: String,
    stop: watch::Sender<bool>,
    _claim: Option<std::fs::File>,
}

impl Deref for App {
    type Target = Services;

    fn deref(&self) -> &Services {
        &self.0
    }
}

impl App {
    pub(crate) async fn open(config: Config) -> Result<Self, Error> {
        let claim = store::claim(&config.database)?;
        let store = Store::open(&config.database).await?;
        store.expect_prompt_answers();
        let failed = |cause: sqlx::Error| config.database.failed(&cause);
        let tag = store.site_tag().await.map_err(failed)?;
        let pulse = store.heartbeat(0, None).await.map_err(failed)?;
        let (clock, thinkers) = (SiteClock::new(pulse.site_time), Arc::new(Thinkers::start()));
        Ok(Self(Arc::new(Services {
            tables: Tables::new(
                store.clone(),
                clock.clone(),
                Arc::clone(&thinkers),
                config.computer_pause,
            ),
            lobby: LobbyFeed::default(),
            limits: Limits::new(config.rate_limit),
            capacity: Capacity::new(config.max_sockets),
            stop: watch::Sender::new(false),
            _claim: claim,
            tag,
            config,
            store,
            clock,
            thinkers,
        })))
    }

    /// Refuses new games and guests on a server past its capacity, so that running games go on.
    pub(crate) fn check_capacity(&self) -> ApiResult<()> {
        if self.store.is_backlogged() {
            return Err(ApiError::busy(
                "The server is too busy for new games. Try again shortly.",
            ));
        }
        self.capacity.check(self.limits.open_sockets())
    }

    /// Leave to open a socket that no running game depends on.
    pub(crate) fn onlookers_socket(&self, visitor: &Visitor) -> ApiResult<Permit> {
        self.capacity.check(self.limits.open_sockets())?;
        self.limits.socket(visitor)
    }

    /// Shows a player's new name, or its absence, on the live pages that have the old.
    pub(crate) async fn show_new_name(&self, player: PlayerId) {
        self.tables.rename(player).await;
        // The name is stored, so a failure here must not fail the request.
        let _ = self.store.announce_tournaments_of(player).await;
    }

    pub(crate) fn stop(&self) {
        self.stop.send_replace(true);
    }

    /// Ends when the server begins to stop.
    pub(crate) async fn stopping(&self) {
        let _ = self.stop.subscribe().wait_for(|&stopping| stopping).await;
    }
}
