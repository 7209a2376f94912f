//! What reviews have found in each player's moves.

use futures_util::future::BoxFuture;
use yavali_play::PlayerId;
use yavali_play::study::ReviewSummary;
use yavali_play::study::training::{REVIEWS, Reviewed};
use yavali_play::table::Snapshot;

use crate::accounts::Listener;
use crate::platform::{Db, Result, from_json, to_json};

#[derive(Clone)]
pub(crate) struct ReviewStore {
    pub(crate) db: Db,
}

impl ReviewStore {
    pub(super) async fn keep(&self, table: &Snapshot, summary: ReviewSummary) -> sqlx::Result<()> {
        for (player, review) in Reviewed::all(table, summary) {
            sqlx::query(
                "INSERT INTO reviews SELECT id, $2, $3, $4, $5 FROM players WHERE id = $1
                 ON CONFLICT DO NOTHING",
            )
            .bind(player.0)
            .bind(review.created)
            .bind(review.table.as_str())
            .bind(i64::from(table.table.setup().private))
            .bind(to_json(&review))
            .execute(self.db.writer())
            .await?;
        }
        Ok(())
    }

    pub(super) async fn newest(
        &self,
        player: PlayerId,
        with_private: bool,
    ) -> sqlx::Result<Vec<Reviewed>> {
        let reviews: Vec<String> = sqlx::query_scalar(
            "SELECT review FROM reviews WHERE player_id = $1 AND private <= $2
             ORDER BY created DESC LIMIT $3",
        )
        .bind(player.0)
        .bind(i64::from(with_private))
        .bind(REVIEWS as i64)
        .fetch_all(self.db.reader())
        .await?;
        reviews.iter().map(|it| from_json(it)).collect()
    }
}

impl Listener for ReviewStore {
    fn hand_over(&self, guest: PlayerId, account: PlayerId) -> BoxFuture<'_, Result<bool>> {
        Box::pin(async move {
            let copy = sqlx::query(
                "INSERT INTO reviews SELECT $2, created, table_id, private, review FROM reviews
                 WHERE player_id = $1 ON CONFLICT DO NOTHING",
            );
            copy.bind(guest.0)
                .bind(account.0)
                .execute(self.db.writer())
                .await?;
            Ok(true)
        })
    }
}
