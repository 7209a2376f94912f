//! What programs need beyond the routes that pages use: API tokens, the mark of a bot, and one
//! stream of an account's challenges and games.

pub(crate) mod api;
pub(crate) mod pages;
mod store;
mod stream;

use self::store::BotStore;
use crate::accounts::Accounts;
use crate::tables::Tables;
use crate::web::Site;

/// Cheap to clone.
#[derive(Clone)]
pub(crate) struct Bots {
    site: Site,
    store: BotStore,
    accounts: Accounts,
    tables: Tables,
}

impl Bots {
    pub(crate) fn new(site: &Site, accounts: &Accounts, tables: &Tables) -> Self {
        Self {
            site: site.clone(),
            store: BotStore {
                db: site.db.clone(),
            },
            accounts: accounts.clone(),
            tables: tables.clone(),
        }
    }
}
