//! Giving back what was lost to a cheat.

use yavali_play::PlayerId;

use super::RatingStore;

impl RatingStore {
    /// Each opponent gets back what they lost in a game from which the cheat gained; among three,
    /// half of it. Gives the number of such losses that were not given back before.
    pub(crate) async fn refund(&self, cheat: PlayerId) -> sqlx::Result<u64> {
        let losses: Vec<(String, i64, String, f64)> = sqlx::query_as(
            "SELECT o.table_id, o.player_id, o.pool, (o.rating_before - o.rating_after) /
                 (SELECT count(*) - 1 FROM seats a WHERE a.table_id = o.table_id AND a.rating_after IS NOT NULL)
             FROM seats c JOIN seats o ON o.table_id = c.table_id JOIN players p ON p.id = o.player_id
             WHERE c.player_id = $1 AND c.rating_after >= c.rating_before AND o.rating_after < o.rating_before",
        )
        .bind(cheat.0)
        .fetch_all(self.db.reader())
        .await?;
        let mut refunded = 0;
        for (table, player, pool, points) in losses {
            let mut tx = self.db.writer().begin().await?;
            let mark =
                sqlx::query("INSERT INTO refunds VALUES ($1, $2, $3) ON CONFLICT DO NOTHING");
            let marked = mark
                .bind(player)
                .bind(table)
                .bind(cheat.0)
                .execute(&mut *tx)
                .await?;
            if marked.rows_affected() == 1 {
                let sql =
                    "UPDATE ratings SET rating = rating + $3 WHERE player_id = $1 AND pool = $2";
                sqlx::query(sql)
                    .bind(player)
                    .bind(pool)
                    .bind(points)
                    .execute(&mut *tx)
                    .await?;
                refunded += 1;
            }
            tx.commit().await?;
        }
        Ok(refunded)
    }
}
