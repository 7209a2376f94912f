//! Finished games, for whoever counts them.

use sqlx::{AnyConnection, AssertSqlSafe};
use yavali_play::table::{Listing, Table};

use super::TableStore;
use super::listings::{Row, select_listings};
use super::log::{EntriesAfter, entries};
use crate::platform::Batched;

impl TableStore {
    /// The oldest first.
    pub(crate) async fn uncounted(&self, most: i64) -> sqlx::Result<Vec<Listing>> {
        let query = select_listings!(
            "FROM tables t WHERE status = 'over' AND counted = 0 ORDER BY ended LIMIT $1"
        );
        self.listings(query.bind(most).fetch_all(self.db.reader()).await?, None)
            .await
    }

    /// Gives those that no other server has marked first.
    pub(crate) async fn mark_counted(
        &self,
        tx: &mut AnyConnection,
        tables: &[Listing],
    ) -> sqlx::Result<Vec<String>> {
        let ids = self.db.placeholders(1, tables.len());
        let sql =
            format!("UPDATE tables SET counted = 1 WHERE id IN {ids} AND counted = 0 RETURNING id");
        let update = sqlx::query_scalar(AssertSqlSafe(sql));
        let update = tables
            .iter()
            .fold(update, |query, it| query.bind(it.id.as_str()));
        update.fetch_all(tx).await
    }

    /// None for one whose log is broken. They do not stay in memory.
    pub(crate) async fn replayed(&self, tables: &[&Listing]) -> sqlx::Result<Vec<Option<Table>>> {
        if tables.is_empty() {
            return Ok(Vec::new());
        }
        let whole = Vec::from_iter(tables.iter().map(|it| EntriesAfter(it.id.clone(), 0)));
        let logs = EntriesAfter::run(&self.db, &whole).await?.into_iter();
        Ok(logs
            .map(|rows| Table::replay(&entries(rows).ok()?).ok())
            .collect())
    }

    pub(crate) async fn listings_of(&self, ids: &[&str]) -> sqlx::Result<Vec<Listing>> {
        let mut rows = Vec::<Row>::new();
        for &id in ids {
            let query = select_listings!("FROM tables t WHERE id = $1");
            rows.extend(query.bind(id).fetch_optional(self.db.reader()).await?);
        }
        self.listings(rows, None).await
    }
}
