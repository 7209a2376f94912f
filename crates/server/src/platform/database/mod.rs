//! The way to everything that lasts. One SQL text serves SQLite and PostgreSQL, so columns are only
//! `BIGINT`, `TEXT` and `DOUBLE PRECISION`, and keys are random rather than counted.

mod batch;
mod checkpoint;
mod heartbeat;
mod notices;
mod open;
mod relay;
mod schema;
mod tls;
mod transfer;

use std::fmt::Write;
use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use sqlx::AnyPool;

pub(crate) use self::batch::{Batched, Queue};
pub(crate) use self::heartbeat::Hold;
pub(crate) use self::open::{check_is_site, claim, private_file};
use self::relay::Relay;
pub(crate) use self::transfer::{backup, companion};
use super::chores::Chores;
use super::signals::Signals;
use super::time::Troubles;

/// With this many requests waiting for the database, work that can wait does.
const BUSY: usize = 8;
/// With this many, the server takes on no new games.
const BACKLOG: usize = 2_000;

/// A handle on the database, cheap to clone.
#[derive(Clone)]
pub(crate) struct Db(Arc<Connections>);

struct Connections {
    reader: AnyPool,
    writer: AnyPool,
    /// There is one for PostgreSQL.
    relay: Option<Relay>,
    server: i64,
    signals: Signals,
    troubles: Troubles,
    /// Each request that waits in a queue holds a clone.
    waiting: Arc<()>,
}

impl Db {
    pub(crate) fn reader(&self) -> &AnyPool {
        &self.0.reader
    }

    /// On SQLite this is one connection: keep transactions short, and use nothing else of the
    /// database inside one. Read `RETURNING` with `fetch_all`, or a failed commit goes unseen.
    pub(crate) fn writer(&self) -> &AnyPool {
        &self.0.writer
    }

    /// Tells this process from other servers.
    pub(crate) fn server(&self) -> i64 {
        self.0.server
    }

    pub(crate) fn signals(&self) -> &Signals {
        &self.0.signals
    }

    pub(crate) fn troubles(&self) -> &Troubles {
        &self.0.troubles
    }

    /// Whether other servers may be using the database too.
    pub(crate) fn is_shared(&self) -> bool {
        self.0.relay.is_some()
    }

    pub(crate) fn is_busy(&self) -> bool {
        Arc::strong_count(&self.0.waiting) > BUSY
    }

    pub(crate) fn is_backlogged(&self) -> bool {
        Arc::strong_count(&self.0.waiting) > BACKLOG
    }

    /// Makes ready to serve: from now on, a database that does not answer soon counts as lost.
    pub(crate) fn attend(&self, chores: &mut Chores) {
        if let Some(relay) = &self.0.relay {
            relay.lose_patience();
            chores.always("other servers' notices", self, |db| async move {
                db.listen().await
            });
        } else {
            chores.every(
                Duration::from_millis(100),
                "checkpoint",
                self,
                |db| async move { db.checkpoint().await },
            );
        }
    }

    pub(crate) async fn ping(&self) -> sqlx::Result<()> {
        sqlx::query("SELECT id FROM site")
            .execute(self.reader())
            .await
            .map(drop)
    }

    pub(crate) async fn close(&self) {
        self.reader().close().await;
        self.writer().close().await;
    }

    /// Ends a `SELECT` that picks work, so that servers pick different rows and never wait.
    pub(crate) fn skip_locked(&self) -> &'static str {
        match self.is_shared() {
            true => "FOR UPDATE SKIP LOCKED",
            false => "",
        }
    }

    /// `($1, $2), ($3, $4)` for two rows of two columns. SQLite gets `?` instead, since it takes
    /// quadratic time over named parameters.
    pub(crate) fn placeholders(&self, rows: usize, columns: usize) -> String {
        let mut sql = String::from("(");
        for index in 0..rows * columns {
            sql += match index {
                0 => "",
                _ if index % columns == 0 => "), (",
                _ => ", ",
            };
            let _ = match self.is_shared() {
                true => write!(sql, "${}", index + 1),
                false => write!(sql, "?"),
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
