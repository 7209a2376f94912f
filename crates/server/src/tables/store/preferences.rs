//! How a player likes to play, on any device.

use yavali_play::PlayerId;
use yavali_play::table::Preferences;

use super::TableStore;
use crate::platform::{from_json, to_json};

impl TableStore {
    pub(crate) async fn preferences(&self, player: PlayerId) -> sqlx::Result<Preferences> {
        let query =
            sqlx::query_scalar::<_, String>("SELECT chosen FROM preferences WHERE player_id = $1");
        let chosen = query
            .bind(player.0)
            .fetch_optional(self.db.reader())
            .await?;
        from_json(chosen.as_deref().unwrap_or("{}"))
    }

    pub(crate) async fn save_preferences(
        &self,
        player: PlayerId,
        chosen: Preferences,
    ) -> sqlx::Result<()> {
        sqlx::query(
            "INSERT INTO preferences (player_id, chosen) VALUES ($1, $2)
             ON CONFLICT (player_id) DO UPDATE SET chosen = $2",
        )
        .bind(player.0)
        .bind(to_json(&chosen))
        .execute(self.db.writer())
        .await
        .map(drop)
    }
}
