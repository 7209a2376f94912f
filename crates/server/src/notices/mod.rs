//! Telling players what happens while their page is closed, by Web Push and by mail.
//!
//! A notice goes into the outbox in the transaction of its cause, as no more than who, where and
//! why. Any server may take it from there; it is worded then, from the table as it stands.

pub(crate) mod api;
mod causes;
pub(crate) mod mail;
mod notice;
pub(crate) mod pages;
mod players;
pub(crate) mod push;
mod review;
mod settings;
mod store;
mod wording;

use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use yavali_play::time::{Millis, SECOND};

use self::mail::Mailer;
use self::push::Pusher;
pub(crate) use self::settings::Settings;
pub(crate) use self::store::NoticeStore;
use crate::platform::Chores;
use crate::tables::Tables;
use crate::web::Site;

const LONGEST_PAUSE: Millis = 600 * SECOND;

/// Cheap to clone.
#[derive(Clone)]
pub(crate) struct Notices(Arc<Shared>);

pub(crate) struct Shared {
    site: Site,
    pub(crate) store: NoticeStore,
    tables: Tables,
    /// The site's address without a final slash, or nothing if the host gave none.
    public_url: String,
    pusher: Pusher,
    mailer: Option<Mailer>,
}

impl Deref for Notices {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl Notices {
    pub(crate) async fn new(
        site: &Site,
        tables: &Tables,
        settings: Settings,
    ) -> sqlx::Result<Self> {
        let store = NoticeStore {
            db: site.db.clone(),
        };
        tables.call_witness(Arc::new(store.clone()));
        Ok(Self(Arc::new(Shared {
            site: site.clone(),
            tables: tables.clone(),
            public_url: settings.public_url,
            pusher: Pusher::new(&store, settings.push_services).await?,
            mailer: settings.mailer,
            store,
        })))
    }

    pub(crate) fn attend(&self, chores: &mut Chores) {
        let (millis, seconds) = (Duration::from_millis, Duration::from_secs);
        chores.every(millis(250), "pushes", self, |it| async move {
            it.send_pushes().await
        });
        chores.every(seconds(3600), "old mail", self, |it| async move {
            it.store.delete_old_letters().await?;
            it.store.delete_unsent_mail(it.site.clock.now()).await
        });
        if self.mailer.is_some() {
            chores.every(millis(500), "letters", self, |it| async move {
                it.send_letters().await
            });
            chores.every(seconds(1), "mail", self, |it| async move {
                it.send_digests().await
            });
        }
    }
}

/// The wait after a failure that `earlier` others came before.
fn pause_after(earlier: i64) -> Millis {
    ((2 * SECOND) << earlier.clamp(0, 16)).min(LONGEST_PAUSE)
}
