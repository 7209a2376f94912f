//! Chat that players have yet to see.

use std::collections::HashMap;

use sqlx::{AnyConnection, AssertSqlSafe};
use yavali_play::table::{Event, Listing};
use yavali_play::{PlayerId, TableId};

use super::TableStore;
use super::append::Commit;
use crate::tables::topics::TURN;

/// Counts a commit's message against those who did not write it. Whoever writes has read.
pub(super) async fn count(tx: &mut AnyConnection, commit: &Commit) -> sqlx::Result<()> {
    for event in &commit.entry.events {
        let Event::Said { player, .. } = event else {
            continue;
        };
        for sql in [
            "DELETE FROM unread WHERE table_id = $1 AND player_id = $2 AND seq < $3",
            "INSERT INTO unread (player_id, table_id, messages, seq)
             SELECT p.id, s.table_id, 1, $3 FROM seats s JOIN players p ON p.id = s.player_id
             WHERE s.table_id = $1 AND p.id <> $2
                 AND NOT EXISTS (SELECT 1 FROM blocks b WHERE b.player_id = p.id AND b.blocked_id = $2)
             ON CONFLICT (player_id, table_id)
                 DO UPDATE SET messages = unread.messages + 1, seq = excluded.seq",
        ] {
            let query = sqlx::query(sql).bind(commit.id.as_str()).bind(player.0);
            query.bind(commit.table.version()).execute(&mut *tx).await?;
        }
    }
    Ok(())
}

impl TableStore {
    pub(crate) async fn unread(&self, player: PlayerId, id: &TableId) -> sqlx::Result<i64> {
        let query = sqlx::query_scalar(
            "SELECT messages FROM unread WHERE player_id = $1 AND table_id = $2",
        );
        let messages = query
            .bind(player.0)
            .bind(id.as_str())
            .fetch_optional(self.db.reader());
        Ok(messages.await?.unwrap_or_default())
    }

    /// Fills in a list that only `player` will see.
    pub(super) async fn show_unread(
        &self,
        player: PlayerId,
        listings: &mut [Listing],
    ) -> sqlx::Result<()> {
        if listings.is_empty() {
            return Ok(());
        }
        let query = sqlx::query_as::<_, (String, i64)>(AssertSqlSafe(format!(
            "SELECT table_id, messages FROM unread WHERE player_id = {} AND table_id IN {}",
            player.0,
            self.db.placeholders(1, listings.len())
        )));
        let query = (listings.iter()).fold(query, |query, it| query.bind(it.id.as_str()));
        let rows = query.fetch_all(self.db.reader()).await?;
        let unread = HashMap::<_, _>::from_iter(rows);
        for listing in listings {
            listing.unread = unread.get(listing.id.as_str()).copied().unwrap_or_default();
        }
        Ok(())
    }

    /// Does nothing if a message has come since `version`.
    pub(crate) async fn mark_read(
        &self,
        player: PlayerId,
        id: &TableId,
        version: i64,
    ) -> sqlx::Result<()> {
        let deleted =
            sqlx::query("DELETE FROM unread WHERE player_id = $1 AND table_id = $2 AND seq <= $3")
                .bind(player.0)
                .bind(id.as_str())
                .bind(version)
                .execute(self.db.writer())
                .await?;
        if deleted.rows_affected() > 0 {
            self.db.announce(&[TURN.of(player.0)]).await;
        }
        Ok(())
    }
}
