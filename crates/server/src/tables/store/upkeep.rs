//! Tables whose players have gone, and those that nobody will come back for.

use sqlx::AnyConnection;
use yavali_play::time::{DAY, Millis};
use yavali_play::{PlayerId, TableId};

use super::TableStore;
use crate::platform::wall_time;

const ABORTED_KEPT: Millis = 7 * DAY;
/// In one transaction, so that moves never wait long behind it.
const TABLES_AT_ONCE: i64 = 100;

impl TableStore {
    pub(crate) async fn delete_aborted(&self) -> sqlx::Result<()> {
        loop {
            let mut tx = self.db.writer().begin().await?;
            let ids: Vec<String> = sqlx::query_scalar(
                "DELETE FROM tables WHERE id IN
                 (SELECT id FROM tables WHERE status = 'aborted' AND event IS NULL AND ended < $1 LIMIT $2)
                 RETURNING id",
            )
            .bind(wall_time() - ABORTED_KEPT)
            .bind(TABLES_AT_ONCE)
            .fetch_all(&mut *tx)
            .await?;
            if ids.is_empty() {
                return Ok(());
            }
            for id in ids {
                sqlx::query("DELETE FROM log WHERE table_id = $1")
                    .bind(id)
                    .execute(&mut *tx)
                    .await?;
            }
            tx.commit().await?;
        }
    }

    /// The tables of `guest` in an event, or those in none.
    pub(crate) async fn tables_of(
        &self,
        guest: PlayerId,
        event: Option<&str>,
    ) -> sqlx::Result<Vec<TableId>> {
        let ids = sqlx::query_scalar(
            "SELECT id FROM seats JOIN tables ON id = table_id
             WHERE player_id = $1 AND coalesce(event, '') = $2",
        );
        let ids = ids
            .bind(guest.0)
            .bind(event.unwrap_or_default())
            .fetch_all(self.db.reader())
            .await?;
        Ok(ids.into_iter().map(TableId::new).collect())
    }
}

/// Makes a player's tables due, so that a server finds the player gone and resigns for them. Each
/// seat keeps the rating that its game is to be rated against.
pub(crate) async fn give_up_tables(db: &mut AnyConnection, id: PlayerId) -> sqlx::Result<()> {
    for sql in [
        "UPDATE tables SET due = 0
         WHERE id IN (SELECT table_id FROM seats WHERE player_id = $1 AND ended IS NULL)",
        "UPDATE seats SET rating_before = (SELECT rating FROM ratings WHERE player_id = $1 AND pool = seats.pool)
         WHERE player_id = $1 AND ended IS NULL",
    ] {
        sqlx::query(sql).bind(id.0).execute(&mut *db).await?;
    }
    Ok(())
}
