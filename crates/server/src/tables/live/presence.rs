//! Watching a table, and keeping watched tables in step with the other servers.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::time::Duration;

use futures_util::{Stream, stream};
use yavali_play::table::Snapshot;
use yavali_play::{PlayerId, TableId};

use super::live_table::LiveTable;
use crate::platform::{Failure, Result, Subject, Topic};
use crate::tables::Tables;
use crate::tables::topics::{COMPANY, LOG, NAME, PLANS};

/// What another process has changed of a table.
#[derive(Clone, Copy)]
enum Stale {
    Log,
    Company,
    Names,
    Plans,
    All,
}

/// A viewer's presence at a table, which ends when this is dropped.
struct Attendance {
    tables: Tables,
    live: Arc<LiveTable>,
    viewer: Option<PlayerId>,
}

impl Drop for Attendance {
    fn drop(&mut self) {
        self.live.leave(self.viewer);
        self.tables.company_changed(&self.live);
    }
}

impl Tables {
    /// The table now, and again after each change. The viewer counts as connected until the
    /// stream is dropped. Changes that come faster than they are read are merged.
    pub(crate) async fn watch(
        &self,
        id: &str,
        viewer: Option<PlayerId>,
    ) -> Result<impl Stream<Item = Arc<Snapshot>> + use<>> {
        self.follow(id, viewer, true).await
    }

    /// As [`Self::watch`], for a viewer who may not be looking, and then does not count.
    pub(crate) async fn follow(
        &self,
        id: &str,
        viewer: Option<PlayerId>,
        is_looking: bool,
    ) -> Result<impl Stream<Item = Arc<Snapshot>> + use<>> {
        let live = self.find(id).await?;
        let mut changes = live.subscribe();
        if self.site.db.is_shared() {
            // Signals about a table are ignored until someone here watches it.
            self.refresh(&live).await?;
            self.refresh_company(&live).await?;
        }
        let attendance = is_looking.then(|| {
            live.enter(viewer);
            self.company_changed(&live);
            Attendance {
                tables: self.clone(),
                live: Arc::clone(&live),
                viewer,
            }
        });
        changes.mark_changed();
        // The table stays in memory for as long as the stream holds it.
        let attendance = (attendance, live);
        Ok(stream::unfold(
            (changes, attendance),
            |(mut changes, attendance)| async {
                changes.changed().await.ok()?;
                let snapshot = Arc::clone(&changes.borrow_and_update());
                Some((snapshot, (changes, attendance)))
            },
        ))
    }

    /// Whether a player is connected to a table, through any server.
    pub(crate) async fn is_watched_by(&self, id: &TableId, player: PlayerId) -> Result<bool> {
        let here = self.cached(id).map(|live| live.company_here());
        if here.is_some_and(|it| it.players.contains(&player)) {
            return Ok(true);
        }
        Ok(self.site.db.is_shared()
            && (self.store.company_elsewhere(id).await?.players).contains(&player))
    }

    /// Acts on another server's signal; `None` stands for any that may have been missed.
    pub(crate) fn hear(&self, topic: Option<&Topic>) {
        let key = |subject: Subject| subject.key(topic?);
        let (stale, concerned) = if let Some(id) = key(LOG).or(key(COMPANY)) {
            let watched = self
                .cached(&TableId::new(id.into()))
                .filter(|live| live.is_watched());
            let stale = if key(LOG).is_some() {
                Stale::Log
            } else {
                Stale::Company
            };
            (stale, Vec::from_iter(watched))
        } else if let Some(id) = key(PLANS) {
            (
                Stale::Plans,
                Vec::from_iter(self.cached(&TableId::new(id.into()))),
            )
        } else if let Some(Ok(player)) = key(NAME).map(str::parse) {
            (Stale::Names, self.cached_with(PlayerId(player)))
        } else if topic.is_none() {
            (Stale::All, self.cache.lock().values().cloned().collect())
        } else {
            return;
        };
        if concerned.is_empty() {
            return;
        }
        let tables = self.clone();
        tokio::spawn(async move {
            for live in concerned {
                tables.update(&live, stale).await;
            }
        });
    }

    /// Tries until it succeeds: the signal will not come again.
    async fn update(&self, live: &Arc<LiveTable>, stale: Stale) {
        let attempt = || async {
            match stale {
                Stale::Log => self.refresh(live).await,
                Stale::Company => self.refresh_company(live).await,
                Stale::Names => self.refresh_names(live).await,
                Stale::Plans => self.heed_plans(live).await,
                Stale::All => {
                    live.may_have_plans.store(true, SeqCst);
                    self.refresh(live).await?;
                    self.refresh_company(live).await?;
                    self.refresh_names(live).await
                }
            }
        };
        while attempt()
            .await
            .is_err_and(|error| matches!(error, Failure::Busy(_) | Failure::Storage(_)))
            && live.is_watched()
        {
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }

    /// Shows a player's new name, or its absence, at this server's tables.
    pub(crate) async fn rename(&self, player: PlayerId) {
        for live in self.cached_with(player) {
            let _ = self.refresh_names(&live).await;
        }
    }

    /// Sends every table that has a clock again, whenever site time stops or goes on.
    pub(crate) async fn show_standstills(&self) {
        let mut stood = false;
        loop {
            tokio::time::sleep(Duration::from_millis(200)).await;
            if self.site.clock.stands() != stood {
                stood = !stood;
                let cache = self.cache.lock();
                let timed = cache
                    .values()
                    .filter(|live| live.snapshot().table.setup().clock.is_some());
                timed.for_each(|live| live.resend());
            }
        }
    }

    fn cached_with(&self, player: PlayerId) -> Vec<Arc<LiveTable>> {
        let cache = self.cache.lock();
        cache
            .values()
            .filter(|live| live.snapshot().table.people().contains(&player))
            .cloned()
            .collect()
    }

    async fn refresh_names(&self, live: &LiveTable) -> Result<()> {
        let _turn = live.turn.lock().await;
        live.set_people(self.store.people(&live.id).await?);
        Ok(())
    }

    async fn refresh_company(&self, live: &LiveTable) -> Result<()> {
        let _turn = live.turn.lock().await;
        live.set_company_elsewhere(self.store.company_elsewhere(&live.id).await?);
        Ok(())
    }

    pub(super) fn company_changed(&self, live: &LiveTable) {
        if self.site.db.is_shared() {
            self.unshared_company.lock().insert(live.id.clone());
        }
    }

    /// Tells the other servers who has come and gone here.
    pub(crate) async fn share_company(&self) -> sqlx::Result<()> {
        let changed = std::mem::take(&mut *self.unshared_company.lock());
        if changed.is_empty() {
            return Ok(());
        }
        let company = |id| {
            self.cached(id)
                .map(|live| live.company_here())
                .unwrap_or_default()
        };
        let tables: Vec<_> = changed.iter().map(|id| (id.clone(), company(id))).collect();
        let shared = self.store.share_company(&tables).await;
        shared.inspect_err(|_| self.unshared_company.lock().extend(changed))
    }

    /// Keeps this server's presence alive, and clears that of dead ones.
    pub(crate) async fn keep_presence(&self) -> sqlx::Result<()> {
        if !self.store.keep_presence().await? {
            let cached: Vec<_> = self.cache.lock().keys().cloned().collect();
            self.unshared_company.lock().extend(cached);
        }
        for topic in self.store.drop_silent_servers(false).await? {
            self.hear(Some(&topic));
        }
        Ok(())
    }
}
