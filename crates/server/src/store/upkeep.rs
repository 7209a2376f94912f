//! Clearing away what nobody will come back for.

use super::Store;
use crate::ids::PlayerId;
use crate::time::{DAY, Millis};

const GUEST_IDLE: Millis = 90 * DAY;
const ABORTED_TABLE_KEPT: Millis = 7 * DAY;
/// Rows in one transaction, so that moves never wait long behind clean-up.
const CHUNK: i64 = 100;

impl Store {
    /// Deletes idle guests and old aborted tables. `now` is wall time.
    pub(crate) async fn clean_up(&self, now: Millis) -> sqlx::Result<()> {
        while self.delete_idle_guests(now).await? + self.delete_aborted_tables(now).await? > 0 {}
        Ok(())
    }

    async fn delete_idle_guests(&self, now: Millis) -> sqlx::Result<u64> {
        let mut tx = self.writer().begin().await?;
        let ids: Vec<i64> = sqlx::query_scalar(
            "DELETE FROM players WHERE id IN
             (SELECT id FROM players WHERE kind = 'guest' AND seen < $1 LIMIT $2) RETURNING id",
        )
        .bind(now - GUEST_IDLE)
        .bind(CHUNK)
        .fetch_all(&mut *tx)
        .await?;
        for &id in &ids {
            super::chat::reassign(&mut tx, PlayerId(id), None).await?;
        }
        tx.commit().await?;
        Ok(ids.len() as u64)
    }

    async fn delete_aborted_tables(&self, now: Millis) -> sqlx::Result<u64> {
        let mut tx = self.writer().begin().await?;
        let ids: Vec<String> = sqlx::query_scalar(
            "DELETE FROM tables WHERE id IN
             (SELECT id FROM tables WHERE status = 'aborted' AND event IS NULL AND ended < $1 LIMIT $2)
             RETURNING id",
        )
        .bind(now - ABORTED_TABLE_KEPT)
        .bind(CHUNK)
        .fetch_all(&mut *tx)
        .await?;
        for id in &ids {
            sqlx::query("DELETE FROM log WHERE table_id = $1")
                .bind(id)
                .execute(&mut *tx)
                .await?;
        }
        tx.commit().await?;
        Ok(ids.len() as u64)
    }
}
