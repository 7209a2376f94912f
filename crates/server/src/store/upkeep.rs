//! The heartbeat, and clearing away what nobody will come back for.

use super::Store;
use crate::time::{DAY, HEARTBEAT_GRACE, Millis, Uptime, wall_time};

const GUEST_IDLE: Millis = 90 * DAY;
const ABORTED_TABLE_KEPT: Millis = 7 * DAY;
/// Rows in one transaction, so that moves never wait long behind clean-up.
const CHUNK: i64 = 100;

impl Store {
    /// Says that the site is up, and adds any gap since the last heartbeat to its downtime.
    pub(crate) async fn heartbeat(&self) -> sqlx::Result<Uptime> {
        let rows: Vec<(i64, i64)> = sqlx::query_as(
            "UPDATE site SET
                 downtime = downtime + CASE WHEN alive > 0 AND $1 > alive + $2 THEN $1 - alive - $2 ELSE 0 END,
                 alive = CASE WHEN $1 > alive THEN $1 ELSE alive END
             RETURNING alive, downtime",
        )
        .bind(wall_time())
        .bind(HEARTBEAT_GRACE)
        .fetch_all(self.writer())
        .await?;
        let &(alive, downtime) = rows.first().ok_or(sqlx::Error::RowNotFound)?;
        Ok(Uptime { alive, downtime })
    }

    /// Deletes idle guests and old aborted tables. `now` is wall time.
    pub(crate) async fn clean_up(&self, now: Millis) -> sqlx::Result<()> {
        while self.delete_idle_guests(now).await? + self.delete_aborted_tables(now).await? > 0 {}
        Ok(())
    }

    async fn delete_idle_guests(&self, now: Millis) -> sqlx::Result<u64> {
        let deleted = sqlx::query(
            "DELETE FROM players WHERE id IN
             (SELECT id FROM players WHERE kind = 'guest' AND seen < $1 LIMIT $2)",
        );
        let deleted = deleted
            .bind(now - GUEST_IDLE)
            .bind(CHUNK)
            .execute(self.writer())
            .await?;
        Ok(deleted.rows_affected())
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
