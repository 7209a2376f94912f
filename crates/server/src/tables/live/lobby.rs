//! The live lobby: one query after a change, however many watch.

use std::time::Duration;

use futures_util::{Stream, StreamExt, stream};
use tokio::sync::watch;
use tokio::time::timeout;

use crate::tables::store::{Lobby, TableStore};
use crate::tables::topics::LOBBY;

/// The least time between two updates.
const PACE: Duration = Duration::from_millis(500);
/// Moves and arrivals raise no signal, since they are so many. They are looked for this often.
const LOOK_EVERY: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(crate) struct LobbyFeed(watch::Sender<Lobby>);

impl LobbyFeed {
    pub(crate) async fn run(&self, store: &TableStore) {
        let mut changes = store.db.signals().subscribe(LOBBY.of(""));
        loop {
            let is_signalled = timeout(LOOK_EVERY, changes.changed()).await.is_ok();
            if self.0.receiver_count() == 0 {
                continue;
            }
            match store.lobby().await {
                Ok(lobby) if is_signalled || lobby.differs_from(&self.0.borrow()) => {
                    self.0.send_replace(lobby);
                }
                Ok(_) => {}
                Err(_) => changes.mark_changed(),
            }
            tokio::time::sleep(PACE).await;
        }
    }

    pub(crate) async fn watch(
        &self,
        store: &TableStore,
    ) -> sqlx::Result<impl Stream<Item = Lobby> + use<>> {
        let updates = stream::unfold(self.0.subscribe(), |mut updates| async {
            updates.changed().await.ok()?;
            let lobby = Lobby::clone(&updates.borrow_and_update());
            Some((lobby, updates))
        });
        Ok(stream::iter([store.lobby().await?]).chain(updates))
    }
}
