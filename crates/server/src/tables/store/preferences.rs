//! How a player likes to play, on any device.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use yavali_play::PlayerId;

use super::TableStore;
use crate::platform::{from_json, to_json};

/// Pages follow these; the API plays every move that it is sent.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Preferences {
    /// Whether a move waits to be confirmed in a game with days a move.
    confirm_days: bool,
    /// The same, in any other game.
    confirm_others: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            confirm_days: true,
            confirm_others: false,
        }
    }
}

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
