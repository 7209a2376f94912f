//! Who has blocked whom.

use yavali_play::PlayerId;
use yavali_play::t;

use super::AccountStore;
use crate::platform::{Failure, Result};

const BLOCKS: usize = 1000;

impl AccountStore {
    /// Those whom a player has blocked, by name.
    pub(crate) async fn blocked(&self, player: PlayerId) -> sqlx::Result<Vec<(PlayerId, String)>> {
        let query = sqlx::query_as(
            "SELECT id, name FROM blocks JOIN players ON id = blocked_id
             WHERE player_id = $1 AND kind <> 'closed' ORDER BY lower(name)",
        );
        let rows = query.bind(player.0).fetch_all(self.db.reader()).await?;
        Ok(rows
            .into_iter()
            .map(|(id, name)| (PlayerId(id), name))
            .collect())
    }

    /// Those who have blocked a player.
    pub(crate) async fn blockers(&self, player: Option<PlayerId>) -> sqlx::Result<Vec<PlayerId>> {
        let Some(player) = player else {
            return Ok(Vec::new());
        };
        let query = sqlx::query_scalar("SELECT player_id FROM blocks WHERE blocked_id = $1");
        let ids = query.bind(player.0).fetch_all(self.db.reader()).await?;
        Ok(ids.into_iter().map(PlayerId).collect())
    }

    pub(crate) async fn block(&self, player: PlayerId, other: PlayerId) -> Result<()> {
        if self.blocked(player).await?.len() >= BLOCKS {
            let message = t!("refusal-blocked-players-which", blocks = BLOCKS);
            return Err(Failure::conflict("too_many_blocks", message));
        }
        let insert = sqlx::query("INSERT INTO blocks VALUES ($1, $2) ON CONFLICT DO NOTHING");
        insert
            .bind(player.0)
            .bind(other.0)
            .execute(self.db.writer())
            .await?;
        Ok(())
    }

    pub(crate) async fn unblock(&self, player: PlayerId, other: PlayerId) -> sqlx::Result<()> {
        let delete = sqlx::query("DELETE FROM blocks WHERE player_id = $1 AND blocked_id = $2");
        delete
            .bind(player.0)
            .bind(other.0)
            .execute(self.db.writer())
            .await
            .map(drop)
    }

    /// A guest who signs in takes their blocks along, and those against them.
    pub(crate) async fn hand_over_blocks(
        &self,
        guest: PlayerId,
        account: PlayerId,
    ) -> sqlx::Result<()> {
        let copy = sqlx::query(
            "INSERT INTO blocks SELECT $2, blocked_id FROM blocks WHERE player_id = $1 AND blocked_id <> $2
             UNION SELECT player_id, $2 FROM blocks WHERE blocked_id = $1 AND player_id <> $2
             ON CONFLICT DO NOTHING",
        );
        copy.bind(guest.0)
            .bind(account.0)
            .execute(self.db.writer())
            .await
            .map(drop)
    }
}
