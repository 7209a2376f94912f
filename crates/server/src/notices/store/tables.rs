//! What notices look up among tables and players.

use serde::Deserialize;
use yavali_play::words::Language;
use yavali_play::{PlayerId, TableId};

use super::NoticeStore;
use crate::platform::from_json;

impl NoticeStore {
    pub(crate) async fn language(&self, player: PlayerId) -> sqlx::Result<Language> {
        let tag = sqlx::query_scalar("SELECT language FROM players WHERE id = $1").bind(player.0);
        let tag: Option<String> = tag.fetch_optional(self.db.reader()).await?;
        Ok(Language::nearest(tag.as_deref()))
    }

    /// The tables at which it is a player's move.
    pub(crate) async fn tables_awaiting(&self, player: PlayerId) -> sqlx::Result<Vec<TableId>> {
        let ids = sqlx::query_scalar(
            "SELECT id FROM seats JOIN tables ON id = table_id
             WHERE player_id = $1 AND seats.ended IS NULL AND turn = $1 ORDER BY due LIMIT 1000",
        );
        let ids = ids.bind(player.0).fetch_all(self.db.reader()).await?;
        Ok(ids.into_iter().map(TableId::new).collect())
    }

    /// A player's unfinished tables in an event, oldest first.
    pub(crate) async fn games_in(
        &self,
        event: &str,
        player: PlayerId,
    ) -> sqlx::Result<Vec<TableId>> {
        let ids = sqlx::query_scalar(
            "SELECT id FROM seats JOIN tables ON id = table_id
             WHERE player_id = $1 AND seats.ended IS NULL AND event = $2 ORDER BY created, id",
        );
        let ids = ids.bind(player.0).bind(event);
        let ids = ids.fetch_all(self.db.reader()).await?;
        Ok(ids.into_iter().map(TableId::new).collect())
    }

    pub(crate) async fn event_name(&self, event: &str) -> sqlx::Result<String> {
        #[derive(Deserialize)]
        struct Terms {
            name: String,
        }
        let terms = sqlx::query_scalar("SELECT terms FROM tournaments WHERE id = $1");
        let terms: String = terms.bind(event).fetch_one(self.db.reader()).await?;
        Ok(from_json::<Terms>(&terms)?.name)
    }
}
