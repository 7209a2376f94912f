//! Watching a table, and keeping watched tables in step with the other servers.

use std::sync::Arc;

use axum::http::StatusCode;
use futures_util::{Stream, StreamExt, TryStreamExt, stream};

use super::{LiveTable, Snapshot, Tables};
use crate::error::ApiResult;
use crate::ids::PlayerId;
use crate::signals::Topic;
use crate::table::Command;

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
    ) -> ApiResult<impl Stream<Item = Arc<Snapshot>> + use<>> {
        let live = self.find(id).await?;
        let mut changes = live.subscribe();
        if self.store.is_shared() {
            // Signals about a table are ignored until someone here watches it.
            self.refresh(&live).await?;
            self.refresh_company(&live).await?;
        }
        live.enter(viewer);
        self.company_changed(&live);
        changes.mark_changed();
        let attendance = Attendance {
            tables: self.clone(),
            live,
            viewer,
        };
        Ok(stream::unfold(
            (changes, attendance),
            |(mut changes, attendance)| async {
                changes.changed().await.ok()?;
                let snapshot = Arc::clone(&changes.borrow_and_update());
                Some((snapshot, (changes, attendance)))
            },
        ))
    }

    /// Acts on another server's signal; `None` stands for any that may have been missed.
    pub(crate) fn hear(&self, topic: Option<&Topic>) {
        let concerned: Vec<_> = match topic {
            Some(Topic::Table(id) | Topic::Company(id)) => self
                .cached(id)
                .into_iter()
                .filter(|live| live.is_watched())
                .collect(),
            Some(&Topic::Name(player)) => self.cached_with(player),
            Some(_) => return,
            None => self.cache.lock().values().cloned().collect(),
        };
        if concerned.is_empty() {
            return;
        }
        let (tables, topic) = (self.clone(), topic.cloned());
        tokio::spawn(async move {
            for live in concerned {
                tables.update(&live, topic.as_ref()).await;
            }
        });
    }

    /// Tries until it succeeds: the signal will not come again.
    async fn update(&self, live: &LiveTable, topic: Option<&Topic>) {
        let attempt = || async {
            match topic {
                Some(Topic::Table(_)) => self.refresh(live).await,
                Some(Topic::Company(_)) => self.refresh_company(live).await,
                Some(_) => self.refresh_names(live).await,
                None => {
                    self.refresh(live).await?;
                    self.refresh_company(live).await?;
                    self.refresh_names(live).await
                }
            }
        };
        while attempt()
            .await
            .is_err_and(|error| error.status == StatusCode::SERVICE_UNAVAILABLE)
            && live.is_watched()
        {
            tokio::time::sleep(std::time::Duration::from_secs(1)).await;
        }
    }

    /// Shows a player's new name, or its absence, at this server's tables.
    pub(crate) async fn rename(&self, player: PlayerId) {
        for live in self.cached_with(player) {
            let _ = self.refresh_names(&live).await;
        }
    }

    /// Gives `account` the places of `guest` at a tournament's tables, or at those of none.
    pub(crate) async fn hand_over(
        &self,
        guest: PlayerId,
        account: PlayerId,
        event: Option<&str>,
    ) -> ApiResult<()> {
        let command = || Command::HandOver {
            from: guest,
            to: account,
        };
        stream::iter(self.store.tables_of(guest, event).await?)
            .map(Ok)
            .try_for_each_concurrent(64, |id| async move {
                self.execute(id.as_str(), command()).await.map(drop)
            })
            .await
    }

    /// Sends every watched table that has a clock again, when site time stops or goes on.
    pub(crate) fn show_clocks(&self) {
        let cache = self.cache.lock();
        let timed = cache
            .values()
            .filter(|live| live.snapshot().table.setup().clock.is_some());
        timed.for_each(|live| live.resend());
    }

    fn cached_with(&self, player: PlayerId) -> Vec<Arc<LiveTable>> {
        let cache = self.cache.lock();
        cache
            .values()
            .filter(|live| live.snapshot().table.people().contains(&player))
            .cloned()
            .collect()
    }

    async fn refresh_names(&self, live: &LiveTable) -> ApiResult<()> {
        let _turn = live.turn.lock().await;
        live.set_people(self.store.people(&live.id).await?);
        Ok(())
    }

    async fn refresh_company(&self, live: &LiveTable) -> ApiResult<()> {
        let _turn = live.turn.lock().await;
        live.set_company_elsewhere(self.store.company_elsewhere(&live.id).await?);
        Ok(())
    }

    pub(super) fn company_changed(&self, live: &LiveTable) {
        if self.store.is_shared() {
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
