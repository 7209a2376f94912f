//! Appending to tables' logs.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Instant;

use futures_util::future::BoxFuture;
use sqlx::{AnyConnection, AssertSqlSafe};
use yavali_play::table::{Entry, Event, Table};
use yavali_play::time::Millis;
use yavali_play::{PlayerId, TableId};

use super::index::Header;
use super::{TableStore, index};
use crate::platform::{Batched, Db, Result, Topic, to_json};
use crate::tables::topics::{EVENT, LOBBY, LOG, OWN_TABLES, TURN};

/// A later feature, which keeps something of what happens at tables.
pub(crate) trait Witness: Send + Sync {
    /// Runs in the transaction that stores `changes`, so their moves wait for it.
    fn storing<'a>(
        &'a self,
        tx: &'a mut AnyConnection,
        changes: &'a [Change<'a>],
    ) -> BoxFuture<'a, sqlx::Result<()>>;
}

/// What a [`Witness`] is told of a commit.
pub(crate) struct Change<'a> {
    pub(crate) id: &'a TableId,
    pub(crate) entry: &'a Entry,
    /// The table after the entry.
    pub(crate) table: &'a Table,
    pub(crate) before: Before,
    /// The players who have the table before their eyes.
    pub(crate) watchers: &'a [PlayerId],
}

/// How a table stood before an entry.
#[derive(Clone, Copy, Default)]
pub(crate) struct Before {
    pub(crate) to_move: Option<PlayerId>,
    pub(crate) ply: usize,
    pub(crate) deadline: Option<Millis>,
}

/// A new entry in a table's log, with what follows from it.
pub(crate) struct Commit {
    pub(super) id: TableId,
    /// The table after the entry.
    pub(super) table: Arc<Table>,
    /// Set if the seats, the status or the result changed.
    pub(super) header: Option<Header>,
    pub(super) due: Option<Millis>,
    pub(super) entry: Entry,
    pub(super) topics: Vec<Topic>,
    before: Before,
    watchers: Vec<PlayerId>,
    witness: Option<Arc<dyn Witness>>,
}

impl Commit {
    pub(crate) fn new(
        id: TableId,
        before: Option<&Table>,
        table: Arc<Table>,
        entry: Entry,
        due: Option<Millis>,
    ) -> Self {
        let header = Some(Header::of(&table)).filter(|new| {
            before
                .is_none_or(|old| Header::of(old) != *new || old.setup().host != table.setup().host)
        });
        let mut topics = vec![LOG.of(&id)];
        let both = || before.into_iter().chain([&*table]);
        if header.is_some() {
            topics.extend(both().flat_map(Table::people).map(|it| OWN_TABLES.of(it.0)));
            topics.extend(table.setup().is_listed().then(|| LOBBY.of("")));
            topics.extend(table.setup().event.iter().map(|it| EVENT.of(it)));
        } else if entry.events.iter().any(shows_in_lists) {
            topics.extend(table.people().iter().map(|it| TURN.of(it.0)));
        }
        Self {
            id,
            table,
            header,
            due,
            entry,
            topics,
            before: before.map_or_else(Before::default, |table| Before {
                to_move: table.player_to_move(),
                ply: table.ply(),
                deadline: table.deadline(),
            }),
            watchers: Vec::new(),
            witness: None,
        }
    }

    pub(crate) fn watched_by(self, watchers: Vec<PlayerId>) -> Self {
        Self { watchers, ..self }
    }

    fn change(&self) -> Change<'_> {
        Change {
            id: &self.id,
            entry: &self.entry,
            table: &self.table,
            before: self.before,
            watchers: &self.watchers,
        }
    }

    /// Whether the people at the table, or their ratings, may have changed.
    pub(crate) fn changes_people(&self) -> bool {
        self.header.is_some()
    }
}

fn shows_in_lists(event: &Event) -> bool {
    matches!(
        event,
        Event::Moved(_) | Event::TookBack { .. } | Event::Said { .. } | Event::Holiday { .. }
    )
}

impl TableStore {
    /// There is one witness, for good.
    pub(crate) fn call_witness(&self, witness: Arc<dyn Witness>) {
        self.witness.get_or_init(|| witness);
    }

    /// Gives `true` once the entry is on disk, or `false` if another entry has its number.
    pub(crate) async fn append(&self, mut commit: Commit) -> Result<bool> {
        commit.witness = self.witness.get().cloned();
        self.commits.ask(commit).await
    }
}

impl Batched for Commit {
    /// Whether it won its place in the log.
    type Outcome = bool;

    async fn run(db: &Db, batch: &[Self]) -> sqlx::Result<Vec<bool>> {
        let began = Instant::now();
        let mut tx = db.writer().begin().await?;
        let written = write(db, &mut tx, batch).await?;
        let winners = batch.iter().zip(&written).filter(|(_, won)| **won);
        let topics = Vec::from_iter(winners.clone().flat_map(|(commit, _)| &commit.topics));
        db.notify(&mut tx, &topics).await?;
        tx.commit().await?;

        topics
            .into_iter()
            .for_each(|topic| db.signals().raise(topic));
        metrics::histogram!("yavali_commit_seconds").record(began.elapsed());
        metrics::counter!("yavali_log_entries_total").increment(winners.count() as u64);
        Ok(written)
    }

    async fn rehearse(&self, db: &Db) -> sqlx::Result<()> {
        let mut tx = db.writer().begin().await?;
        write(db, &mut tx, std::slice::from_ref(self)).await?;
        tx.rollback().await
    }
}

/// Gives whether each commit won its place in the log.
async fn write(db: &Db, tx: &mut AnyConnection, batch: &[Commit]) -> sqlx::Result<Vec<bool>> {
    // Servers that lock rows in one order do not deadlock over them.
    let mut order = Vec::from_iter(0..batch.len());
    order.sort_by_key(|&index| &batch[index].id);
    let sql = format!(
        "INSERT INTO log (table_id, seq, at, events) VALUES {}
         ON CONFLICT DO NOTHING RETURNING table_id, seq",
        db.placeholders(batch.len(), 4)
    );
    let mut insert = sqlx::query_as(AssertSqlSafe(sql));
    for commit in order.iter().map(|&index| &batch[index]) {
        insert = insert.bind(commit.id.as_str()).bind(commit.table.version());
        insert = insert
            .bind(commit.entry.at)
            .bind(to_json(&commit.entry.events));
    }
    let mut inserted: HashSet<(String, i64)> =
        insert.fetch_all(&mut *tx).await?.into_iter().collect();
    let written: Vec<_> = (batch.iter())
        .map(|commit| inserted.remove(&(commit.id.to_string(), commit.table.version())))
        .collect();
    order.retain(|&index| written[index]);
    let winners = Vec::from_iter(order.into_iter().map(|index| &batch[index]));
    index::update(db, tx, &winners).await?;
    if let Some(witness) = winners.first().and_then(|it| it.witness.as_ref()) {
        let changes = Vec::from_iter(winners.iter().map(|it| it.change()));
        witness.storing(tx, &changes).await?;
    }
    Ok(written)
}
