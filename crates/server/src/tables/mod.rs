//! Games in play and past: making, joining, playing, watching and listing them.

pub(crate) mod api;
mod fair_play;
mod live;
pub(crate) mod pages;
mod players;
mod store;
mod topics;

use std::collections::{HashMap, HashSet};
use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use yavali_play::TableId;

use self::live::{LiveTable, LobbyFeed, Visitors};
use self::store::TableStore;
pub(crate) use self::store::{Change, Witness};
pub(crate) use self::topics::{EVENT, OWN_TABLES};
use crate::accounts::AccountStore;
use crate::platform::Chores;
use crate::web::Site;

/// Every table of the site. Cheap to clone.
#[derive(Clone)]
pub(crate) struct Tables(Arc<Shared>);

pub(crate) struct Shared {
    site: Site,
    pub(crate) store: TableStore,
    accounts: AccountStore,
    lobby: LobbyFeed,
    visitors: Visitors,
    cache: Mutex<HashMap<TableId, Arc<LiveTable>>>,
    /// Tables whose company here is news to the other servers.
    unshared_company: Mutex<HashSet<TableId>>,
}

impl Deref for Tables {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl Tables {
    pub(crate) fn new(site: &Site, accounts: &AccountStore) -> Self {
        Self(Arc::new(Shared {
            site: site.clone(),
            store: TableStore::new(&site.db, &site.clock),
            accounts: accounts.clone(),
            lobby: LobbyFeed::default(),
            visitors: Visitors::default(),
            cache: Mutex::default(),
            unshared_company: Mutex::default(),
        }))
    }

    pub(crate) fn attend(&self, chores: &mut Chores) {
        let (millis, seconds) = (Duration::from_millis, Duration::from_secs);
        chores.every(millis(100), "deadlines", self, |it| async move {
            it.sweep().await
        });
        chores.every(seconds(3600), "aborted tables", self, |it| async move {
            it.store.delete_aborted().await
        });
        chores.every(seconds(10), "idle tables", self, |it| async move {
            metrics::gauge!("yavali_tables_in_memory").set(it.forget_idle() as f64);
            Ok(())
        });
        chores.every(seconds(1), "online", self, |it| async move {
            it.renew_online().await
        });
        chores.every(seconds(600), "offline", self, |it| async move {
            it.store.forget_offline().await
        });
        chores.always("standstills", self, |it| async move {
            it.show_standstills().await
        });
        chores.always(
            "lobby",
            self,
            |it| async move { it.lobby.run(&it.store).await },
        );
        chores.always("news", self, |it| async move {
            it.site
                .db
                .signals()
                .follow(|topic| it.hear(topic.as_ref()))
                .await
        });
        if self.site.db.is_shared() {
            chores.every(millis(200), "presence", self, |it| async move {
                it.share_company().await
            });
            chores.every(seconds(2), "other servers", self, |it| async move {
                it.keep_presence().await
            });
        }
    }

    pub(crate) fn call_witness(&self, witness: Arc<dyn Witness>) {
        self.store.call_witness(witness);
    }

    /// Tells the other servers that nobody is connected here any more.
    pub(crate) async fn leave(&self) {
        if self.site.db.is_shared() {
            let _ = self.store.drop_silent_servers(true).await;
        }
    }
}
