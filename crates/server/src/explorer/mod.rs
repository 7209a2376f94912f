//! The explorer: what is known of each move, and how the site's games went.

pub(crate) mod api;
mod store;

use std::collections::BTreeMap;
use std::time::Duration;

use yavali_play::study::explorer::keys;
use yavali_play::table::{Listing, Occupant};

use self::store::{Count, ExplorerStore};
use crate::platform::Chores;
use crate::tables::Tables;
use crate::web::Site;

/// In one transaction, so that moves never wait long behind it.
const GAMES_AT_ONCE: i64 = 50;

/// Cheap to clone.
#[derive(Clone)]
pub(crate) struct Explorer {
    store: ExplorerStore,
    tables: Tables,
}

impl Explorer {
    pub(crate) fn new(site: &Site, tables: &Tables) -> Self {
        Self {
            store: ExplorerStore {
                db: site.db.clone(),
            },
            tables: tables.clone(),
        }
    }

    pub(crate) fn attend(&self, chores: &mut Chores) {
        chores.every(Duration::from_secs(2), "explorer", self, |it| async move {
            while it.count_some().await? && !it.store.db.is_busy() {
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
            Ok(())
        });
    }

    /// Says whether more games wait.
    async fn count_some(&self) -> sqlx::Result<bool> {
        let tables = &self.tables.store;
        let listings = tables.uncounted(GAMES_AT_ONCE).await?;
        if listings.is_empty() {
            return Ok(false);
        }
        let wanted = Vec::from_iter(listings.iter().filter(|it| is_public_between_people(it)));
        let games = tables.replayed(&wanted).await?;
        let keys = Vec::from_iter(games.iter().map(|it| it.as_ref().map(keys)));

        let mut tx = self.store.db.writer().begin().await?;
        let claimed = tables.mark_counted(&mut tx, &listings).await?;
        let mut counts = BTreeMap::<i64, Count>::new();
        for (game, keys) in wanted.into_iter().zip(keys) {
            if claimed.iter().any(|it| it == game.id.as_str()) {
                for key in keys.into_iter().flatten() {
                    counts.entry(key).or_default().add(game);
                }
            }
        }
        self.store.add(&mut tx, counts).await?;
        tx.commit().await?;
        Ok(listings.len() as i64 == GAMES_AT_ONCE)
    }
}

fn is_public_between_people(game: &Listing) -> bool {
    let is_alone = |seat: &Occupant| game.occupants.iter().filter(|it| *it == seat).count() == 1;
    !game.private
        && game.seats.iter().all(|it| !it.bot)
        && (game.occupants.iter()).all(|it| it.person().is_some() && is_alone(it))
}
