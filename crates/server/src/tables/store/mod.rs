//! Tables in the database: their logs, and the rows that index them.

mod append;
pub(super) mod belongings;
pub(super) mod chat;
mod finished;
mod history;
mod holidays;
mod index;
mod listings;
mod log;
mod online;
mod people;
mod plans;
mod preferences;
mod presence;
mod stakes;
mod unread;
mod upkeep;

use std::sync::{Arc, OnceLock};

pub(super) use self::append::Commit;
pub(crate) use self::append::{Change, Witness};
pub(super) use self::history::GameFilter;
use self::holidays::HolidaysOf;
pub(super) use self::listings::Lobby;
use self::log::EntriesAfter;
use self::people::PeopleAt;
use self::plans::PlansAt;
pub(super) use self::upkeep::give_up_tables;
use crate::platform::{Db, Queue, SiteClock};

pub(crate) struct TableStore {
    pub(super) db: Db,
    clock: SiteClock,
    witness: OnceLock<Arc<dyn Witness>>,
    commits: Queue<Commit>,
    people: Queue<PeopleAt>,
    logs: Queue<EntriesAfter>,
    plans: Queue<PlansAt>,
    holidays: Queue<HolidaysOf>,
}

impl TableStore {
    pub(super) fn new(db: &Db, clock: &SiteClock) -> Self {
        Self {
            db: db.clone(),
            clock: clock.clone(),
            witness: OnceLock::new(),
            commits: Queue::start(db),
            people: Queue::start(db),
            logs: Queue::start(db),
            plans: Queue::start(db),
            holidays: Queue::start(db),
        }
    }
}
