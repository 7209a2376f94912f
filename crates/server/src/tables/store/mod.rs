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

pub(super) use self::append::Commit;
pub(super) use self::history::{GameFilter, GamePage};
pub(super) use self::listings::{Lobby, OwnTables};
use self::log::EntriesAfter;
use self::people::PeopleAt;
pub(super) use self::upkeep::give_up_tables;
use crate::platform::{Db, Queue};

pub(super) struct TableStore {
    pub(super) db: Db,
    commits: Queue<Commit>,
    people: Queue<PeopleAt>,
    logs: Queue<EntriesAfter>,
}

impl TableStore {
    pub(super) fn new(db: &Db) -> Self {
        Self {
            db: db.clone(),
            commits: Queue::start(db),
            people: Queue::start(db),
            logs: Queue::start(db),
        }
    }
}
