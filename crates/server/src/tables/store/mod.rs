//! Tables in the database: their logs, and the rows that index them.

mod append;
pub(super) mod chat;
mod history;
mod index;
mod listings;
mod log;
mod people;
mod presence;
mod upkeep;

use std::sync::{Arc, OnceLock};

pub(super) use self::append::Commit;
pub(crate) use self::append::{Change, Witness};
pub(super) use self::history::{GameFilter, GamePage};
pub(super) use self::listings::{Lobby, OwnTables};
use self::log::EntriesAfter;
use self::people::PeopleAt;
pub(super) use self::upkeep::give_up_tables;
use crate::platform::{Db, Queue};

pub(super) struct TableStore {
    pub(super) db: Db,
    witness: OnceLock<Arc<dyn Witness>>,
    commits: Queue<Commit>,
    people: Queue<PeopleAt>,
    logs: Queue<EntriesAfter>,
}

impl TableStore {
    pub(super) fn new(db: &Db) -> Self {
        Self {
            db: db.clone(),
            witness: OnceLock::new(),
            commits: Queue::start(db),
            people: Queue::start(db),
            logs: Queue::start(db),
        }
    }
}
