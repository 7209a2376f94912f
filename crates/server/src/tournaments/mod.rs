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
use crate::platform::Chores;
use crate::tables::Tables;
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

    pub(crate) fn attend(&self, chores: &mut Chores) {
        chores.every(
            Duration::from_millis(250),
            "tournaments",
            self,
            |it| async move { sweep(&it).await },
        );
    }
}
