//! The live list of one player's tables and challenges.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{Stream, stream};
use tokio::sync::watch::Receiver;
use yavali_play::PlayerId;
use yavali_play::table::OwnTables;

use crate::tables::Tables;
use crate::tables::topics::{OWN_TABLES, TURN};

/// The least time between two lists.
const PACE: Duration = Duration::from_millis(100);

struct Watcher {
    tables: Tables,
    player: PlayerId,
    beside: Option<String>,
    changes: Receiver<()>,
    turns: Receiver<()>,
    /// Most players have one game, and its page open. Their moves then cost no queries here.
    heeds_turns: bool,
    _online: Arc<()>,
}

/// The lists now and after each change, until the store fails. The turns
/// of the table `beside` need not count as changes.
pub(crate) fn watch_own(
    tables: Tables,
    player: PlayerId,
    beside: Option<String>,
) -> impl Stream<Item = OwnTables> {
    let mut watcher = Watcher {
        changes: tables.store.db.signals().subscribe(OWN_TABLES.of(player.0)),
        turns: tables.store.db.signals().subscribe(TURN.of(player.0)),
        heeds_turns: false,
        _online: tables.keep_online(player),
        tables,
        player,
        beside,
    };
    watcher.changes.mark_changed();
    stream::unfold((watcher, Duration::ZERO), async |(mut watcher, pause)| {
        tokio::time::sleep(pause).await;
        Some((watcher.next().await?, (watcher, PACE)))
    })
}

impl Watcher {
    async fn next(&mut self) -> Option<OwnTables> {
        tokio::select! {
            changed = self.changes.changed() => changed.ok()?,
            changed = self.turns.changed(), if self.heeds_turns => changed.ok()?,
        }
        self.changes.mark_unchanged();
        self.turns.mark_unchanged();
        let own = self.tables.store.own_tables(self.player).await.ok()?;
        let mut ids = own.tables.iter().map(|table| table.id.as_str());
        self.heeds_turns = ids.any(|id| Some(id) != self.beside.as_deref());
        Some(own)
    }
}
