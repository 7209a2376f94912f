//! Saved studies: who may read and change them, and following one live.

mod access;
pub(crate) mod api;
pub(crate) mod live;
pub(crate) mod pages;
mod store;

use futures_util::future::BoxFuture;
use yavali_play::PlayerId;
use yavali_play::studies::{Edit, NewEdit, Revision, StudyView, Visibility};

use self::store::StudyStore;
use crate::accounts::{AccountStore, Listener};
use crate::platform::{Failure, Result, Subject};
use crate::web::{Player, Site};

const STUDY: Subject = Subject("study");

/// Cheap to clone.
#[derive(Clone)]
pub(crate) struct Studies {
    site: Site,
    store: StudyStore,
    accounts: AccountStore,
}

/// Reading and checking a long record would hold up a request thread.
async fn aside<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    let language = yavali_play::words::Language::current();
    let done = tokio::task::spawn_blocking(move || language.speak(work));
    done.await.map_err(Failure::bug)
}

impl Studies {
    pub(crate) fn new(site: &Site, accounts: &AccountStore) -> Self {
        Self {
            site: site.clone(),
            store: StudyStore {
                db: site.db.clone(),
            },
            accounts: accounts.clone(),
        }
    }

    async fn announce(&self, id: &str) {
        self.site.db.announce(&[STUDY.of(id)]).await;
    }

    async fn view(&self, id: &str, viewer: Option<PlayerId>) -> Result<StudyView> {
        let access = self.store.access(id).await?;
        let role = access.role(viewer)?;
        Ok(access.show(self.store.study(&access.id).await?, role))
    }

    /// Applies an edit to the stored study, and again if another writer was first.
    async fn edit(&self, id: &str, player: &Player, mut new: NewEdit) -> Result<StudyView> {
        loop {
            let access = self.store.access(id).await?;
            let role = access.writer(player.id, new.edit.is_for_the_owner())?;
            let is_heard = match new.edit {
                Edit::Share { visibility } => visibility != Visibility::Private,
                _ => access.is_shared(),
            };
            if is_heard {
                player.check_voice()?;
            }
            let before = self.store.study(&access.id).await?;
            let (version, outcome);
            (version, outcome, new) =
                aside(move || (before.version, before.edited(&new), new)).await?;
            let Revision { study, warnings } = outcome?;
            if study.version != version {
                if !self.store.update(&access.id, &study).await? {
                    continue;
                }
                self.announce(&access.id).await;
            }
            return Ok(StudyView {
                warnings,
                ..access.show(study, role)
            });
        }
    }

    /// Deletes a study, whoever owns it, and gives its name.
    pub(crate) async fn remove(&self, id: &str) -> Result<String> {
        let (id, name) = self.store.delete(id).await?;
        self.announce(&id).await;
        Ok(name)
    }
}

impl Listener for Studies {
    /// A closed account's studies leave the pages that show them.
    fn renamed(&self, player: PlayerId) -> BoxFuture<'_, ()> {
        Box::pin(async move {
            let ids = self.store.owned(player).await.unwrap_or_default();
            let topics = Vec::from_iter(ids.iter().map(|id| STUDY.of(id)));
            self.site.db.announce(&topics).await;
        })
    }

    fn hand_over(&self, guest: PlayerId, account: PlayerId) -> BoxFuture<'_, Result<bool>> {
        Box::pin(async move { Ok(self.store.hand_over(guest, account).await.map(|()| true)?) })
    }
}
