//! Reading logs, and finding the tables whose time has come.

use sqlx::AssertSqlSafe;
use yavali_play::TableId;
use yavali_play::table::Entry;
use yavali_play::time::Millis;

use super::TableStore;
use crate::platform::{Batched, Db, Result, from_json};

/// A table, and how many of its entries are known.
pub(super) struct EntriesAfter(pub(super) TableId, pub(super) i64);

impl Batched for EntriesAfter {
    /// Times and events, still as JSON, so that a broken entry fails only its own table.
    type Outcome = Vec<(Millis, String)>;

    async fn run(db: &Db, batch: &[Self]) -> sqlx::Result<Vec<Self::Outcome>> {
        let mut query = sqlx::query_as::<_, (i64, i64, String)>(AssertSqlSafe(format!(
            "WITH known (place, id, seq) AS (VALUES {})
             SELECT place, at, events FROM known
             JOIN log ON log.table_id = known.id AND log.seq > known.seq ORDER BY log.seq",
            db.placeholders(batch.len(), 3)
        )));
        for (Self(id, known), place) in batch.iter().zip(0_i64..) {
            query = query.bind(place).bind(id.as_str()).bind(known);
        }
        let mut logs = vec![Vec::new(); batch.len()];
        for (place, at, events) in query.fetch_all(db.reader()).await? {
            logs[place as usize].push((at, events));
        }
        Ok(logs)
    }
}

pub(super) fn entries(rows: Vec<(Millis, String)>) -> sqlx::Result<Vec<Entry>> {
    let entry = |(at, events): (_, String)| {
        Ok(Entry {
            at,
            events: from_json(&events)?,
        })
    };
    rows.into_iter().map(entry).collect()
}

impl TableStore {
    /// A table's entries after the first `known`.
    pub(crate) async fn log(&self, id: &TableId, known: i64) -> Result<Vec<Entry>> {
        let rows = self.logs.ask(EntriesAfter(id.clone(), known)).await?;
        Ok(entries(rows)?)
    }

    pub(crate) async fn due_tables(&self, now: Millis, most: i64) -> sqlx::Result<Vec<TableId>> {
        let ids = sqlx::query_scalar("SELECT id FROM tables WHERE due <= $1 ORDER BY due LIMIT $2")
            .bind(now)
            .bind(most)
            .fetch_all(self.db.reader())
            .await?;
        Ok(ids.into_iter().map(TableId::new).collect())
    }

    /// Sets when a table is next due, unless its log has grown past `version`.
    pub(crate) async fn postpone(
        &self,
        id: &TableId,
        version: Option<i64>,
        due: Option<Millis>,
    ) -> sqlx::Result<()> {
        sqlx::query("UPDATE tables SET due = $3 WHERE id = $1 AND seq = coalesce($2, seq)")
            .bind(id.as_str())
            .bind(version)
            .bind(due)
            .execute(self.db.writer())
            .await
            .map(drop)
    }
}
