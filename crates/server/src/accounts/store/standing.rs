//! What moderators and the host change about a player.

use yavali_play::PlayerId;
use yavali_play::time::Millis;

use super::AccountStore;

impl AccountStore {
    async fn set(&self, sql: &'static str, id: PlayerId, value: i64) -> sqlx::Result<()> {
        sqlx::query(sql)
            .bind(id.0)
            .bind(value)
            .execute(self.db.writer())
            .await
            .map(drop)
    }

    pub(crate) async fn set_moderator(&self, id: PlayerId, is_one: bool) -> sqlx::Result<()> {
        self.set(
            "UPDATE players SET moderator = $2 WHERE id = $1",
            id,
            is_one.into(),
        )
        .await
    }

    pub(crate) async fn mute(&self, id: PlayerId, until: Millis) -> sqlx::Result<()> {
        self.set("UPDATE players SET muted = $2 WHERE id = $1", id, until)
            .await
    }

    /// An account that 0.1.0 closed has lost its password, and needs a new one.
    pub(crate) async fn reopen(&self, id: PlayerId) -> sqlx::Result<()> {
        let update = sqlx::query(
            "UPDATE players SET kind = 'account', password = coalesce(password, '')
             WHERE id = $1 AND kind = 'closed'",
        );
        update.bind(id.0).execute(self.db.writer()).await.map(drop)
    }
}
