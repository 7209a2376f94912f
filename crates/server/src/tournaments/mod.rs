//! Round robins and Swiss tournaments, for tables of two or three.
//!
//! A tournament is one value, changed by pure functions and stored under a version number.
//! Its games are ordinary tables that carry its id as their event.

pub(crate) mod api;
mod director;
mod export;
mod listing;
pub(crate) mod new;
pub(crate) mod pages;
mod pairing;
mod players;
mod round;
mod standings;
mod store;
mod terms;
#[cfg(test)]
mod tests;
mod tournament;
mod view;

use std::time::Duration;

use self::director::sweep;
use self::store::TournamentStore;
use crate::platform::{Chores, Result};
use crate::tables::{EVENT, Tables};
use crate::web::Site;

/// Runs the site's tournaments. Cheap to clone.
#[derive(Clone)]
pub(crate) struct Director {
    site: Site,
    store: TournamentStore,
    tables: Tables,
}

impl Director {
    pub(crate) fn new(site: &Site, tables: &Tables) -> Self {
        Self {
            site: site.clone(),
            store: TournamentStore {
                db: site.db.clone(),
            },
            tables: tables.clone(),
        }
    }

    /// Erases a tournament, and gives its name. Its games go on as ordinary ones.
    pub(crate) async fn remove(&self, id: &str) -> Result<String> {
        let tournament = self.store.tournament(id).await?;
        self.store.delete(&tournament.id).await?;
        self.site.db.announce(&[EVENT.of(&tournament.id)]).await;
        Ok(tournament.terms.name)
    }

    pub(crate) fn attend(&self, chores: &mut Chores) {
        chores.every(
            Duration::from_millis(250),
            "tournaments",
            self,
            |it| async move { sweep(&it).await },
        );
    }
}
