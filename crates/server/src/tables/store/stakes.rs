//! A player's games in which something is, or was, at stake.

use yavali_play::{PlayerId, TableId};

use super::TableStore;
use super::index::Header;
use crate::platform::from_json;

impl TableStore {
    /// The rated and tournament games in play.
    pub(crate) async fn serious_games(&self, player: PlayerId) -> sqlx::Result<Vec<TableId>> {
        let query = sqlx::query_as::<_, (String, String, Option<String>)>(
            "SELECT t.id, t.header, t.event FROM seats s JOIN tables t ON t.id = s.table_id
             WHERE s.player_id = $1 AND s.ended IS NULL AND t.status = 'playing'",
        );
        let mut ids = Vec::new();
        for (id, header, event) in query.bind(player.0).fetch_all(self.db.reader()).await? {
            if event.is_some() || from_json::<Header>(&header)?.rated {
                ids.push(TableId::new(id));
            }
        }
        Ok(ids)
    }

    /// Newest first.
    pub(crate) async fn rated_games(
        &self,
        player: PlayerId,
        most: i64,
    ) -> sqlx::Result<Vec<TableId>> {
        let query = sqlx::query_scalar(
            "SELECT table_id FROM seats WHERE player_id = $1 AND rating_after IS NOT NULL
             ORDER BY ended DESC LIMIT $2",
        );
        let ids = query
            .bind(player.0)
            .bind(most)
            .fetch_all(self.db.reader())
            .await?;
        Ok(ids.into_iter().map(TableId::new).collect())
    }
}
