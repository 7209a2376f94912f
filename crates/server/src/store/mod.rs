//! Everything that lasts. One SQL text serves SQLite and PostgreSQL, so columns are only
//! `BIGINT`, `TEXT` and `DOUBLE PRECISION`, and keys are random rather than counted.

mod append;
mod batch;
mod chat;
mod checkpoint;
mod guests;
mod heartbeat;
mod history;
mod index;
mod link;
mod listings;
mod log;
mod notices;
mod open;
mod people;
mod players;
mod presence;
mod profiles;
mod ratings;
mod schema;
mod sessions;
mod tls;
mod transfer;
mod upkeep;

use std::fmt::Write;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::AnyPool;

pub(crate) use self::append::Commit;
use self::batch::Queue;
pub(crate) use self::heartbeat::Hold;
pub(crate) use self::history::{GameFilter, GamePage};
pub(crate) use self::listings::{Lobby, OwnTables};
pub(crate) use self::open::{claim, private_file};
pub(crate) use self::people::{People, SeatHolder};
pub(crate) use self::players::Account;
pub(crate) use self::presence::Company;
pub(crate) use self::profiles::{Leader, Profile, RatingPoint};
pub(crate) use self::transfer::backup;
use crate::accounts::TokenHash;
use crate::config::Database;
use crate::signals::Signals;
use crate::time::Troubles;

/// With this many requests waiting for the database, the server takes on no new games.
const BACKLOG: usize = 2_000;

/// A handle on the database, cheap to clone.
#[derive(Clone)]
pub(crate) struct Store {
    connections: Arc<Connections>,
    queues: Arc<Queues>,
}

/// What is asked for so often that it is worth batching.
struct Queues {
    commits: Queue<Commit>,
    guests: Queue<guests::NewGuest>,
    sessions: Queue<TokenHash>,
    people: Queue<people::PeopleAt>,
    logs: Queue<log::EntriesAfter>,
}

struct Connections {
    database: Database,
    reader: AnyPool,
    writer: AnyPool,
    /// Tells this process's notices and presence from those of other servers.
    server: i64,
    signals: Signals,
    troubles: Troubles,
    /// The way to PostgreSQL.
    link: Option<link::Link>,
}

impl Store {
    pub(crate) fn reader(&self) -> &AnyPool {
        &self.connections.reader
    }

    /// On SQLite this is one connection: keep transactions short, and use nothing else of the
    /// store inside one. Read `RETURNING` with `fetch_all`, or a failed commit goes unseen.
    pub(crate) fn writer(&self) -> &AnyPool {
        &self.connections.writer
    }

    pub(crate) fn signals(&self) -> &Signals {
        &self.connections.signals
    }

    pub(crate) fn troubles(&self) -> &Troubles {
        &self.connections.troubles
    }

    /// From now on, a database that does not answer soon counts as lost.
    pub(crate) fn expect_prompt_answers(&self) {
        if let Some(link) = &self.connections.link {
            link.lose_patience();
        }
    }

    /// Whether other servers may be using the database too.
    pub(crate) fn is_shared(&self) -> bool {
        self.connections.is_shared()
    }

    pub(crate) fn is_backlogged(&self) -> bool {
        let queues = &self.queues;
        queues.sessions.waiting() + queues.commits.waiting() > BACKLOG
    }

    pub(crate) async fn close(&self) {
        self.reader().close().await;
        self.writer().close().await;
    }
}

impl Connections {
    fn is_shared(&self) -> bool {
        matches!(self.database, Database::Postgres(_))
    }

    /// `($1, $2), ($3, $4)` for two rows of two columns. SQLite gets `?` instead, since it takes
    /// quadratic time over named parameters.
    fn placeholders(&self, rows: usize, columns: usize) -> String {
        let mut sql = String::from("(");
        for index in 0..rows * columns {
            sql += match index {
                0 => "",
                _ if index % columns == 0 => "), (",
                _ => ", ",
            };
            let _ = match self.database {
                Database::Sqlite(_) => write!(sql, "?"),
                Database::Postgres(_) => write!(sql, "${}", index + 1),
            };
        }
        sql + ")"
    }
}

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored values have only string keys")
}

pub(crate) fn from_json<T: DeserializeOwned>(text: &str) -> sqlx::Result<T> {
    serde_json::from_str(text).map_err(sqlx::Error::decode)
}
