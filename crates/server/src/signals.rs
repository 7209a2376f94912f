//! Wake-ups. A signal carries no data: whoever wakes reads the store, so a lost or doubled
//! signal can delay a page but never mislead it.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::sync::watch;

use crate::ids::{PlayerId, TableId};

/// What has changed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Topic {
    /// The lists of open and running tables.
    Lobby,
    /// A table's log.
    Table(TableId),
    /// Who is connected to a table.
    Company(TableId),
    /// A player's tables or challenges.
    Player(PlayerId),
    /// Which tokens are a player's.
    Sessions(PlayerId),
    /// The turn passed to or from a player, and nothing else changed for them.
    Turn(PlayerId),
    /// A guest signed up, or a player was deleted.
    Name(PlayerId),
    /// The tournament with this id, or one of its tables began or ended.
    Event(String),
}

/// The listeners in this process. [`crate::store::Store::announce`] reaches every server's.
#[derive(Clone, Default)]
pub(crate) struct Signals(Arc<Mutex<HashMap<Topic, watch::Sender<()>>>>);

impl Signals {
    /// Subscribe first and read the store after, so that no change falls between.
    pub(crate) fn subscribe(&self, topic: Topic) -> watch::Receiver<()> {
        self.0.lock().entry(topic).or_default().subscribe()
    }

    pub(crate) fn raise(&self, topic: &Topic) {
        if let Some(listeners) = self.0.lock().get(topic) {
            listeners.send_replace(());
        }
    }

    /// For when signals may have been missed.
    pub(crate) fn raise_all(&self) {
        self.0
            .lock()
            .values()
            .for_each(|listeners| listeners.send_replace(()));
    }

    pub(crate) fn forget_unheard(&self) {
        self.0
            .lock()
            .retain(|_, listeners| listeners.receiver_count() > 0);
    }
}
