//! Notices in the database: where they go, and those that are yet to.

mod letters;
mod mailboxes;
mod outbox;
mod subscriptions;
mod tables;

use sqlx::{AnyConnection, AssertSqlSafe};
use yavali_play::PlayerId;

pub(super) use self::letters::{Letter, Purpose, void_letters};
pub(super) use self::mailboxes::Mailbox;
pub(super) use self::outbox::{Push, Receipt};
pub(super) use self::subscriptions::{Subscription, move_subscriptions};
use crate::platform::Db;

/// Keeps a statement within what both databases take.
const ROWS_AT_ONCE: usize = 500;

/// Cheap to clone.
#[derive(Clone)]
pub(crate) struct NoticeStore {
    pub(super) db: Db,
}

impl NoticeStore {
    async fn delete_by_id(
        &self,
        db: &mut AnyConnection,
        table: &'static str,
        ids: &[i64],
    ) -> sqlx::Result<()> {
        for ids in ids.chunks(ROWS_AT_ONCE) {
            let list = self.db.placeholders(1, ids.len());
            let sql = format!("DELETE FROM {table} WHERE id IN {list}");
            let delete = sqlx::query(AssertSqlSafe(sql));
            let delete = ids.iter().fold(delete, |query, id| query.bind(id));
            delete.execute(&mut *db).await?;
        }
        Ok(())
    }
}

/// Subscriptions end with the player's sessions.
pub(super) async fn erase(db: &mut AnyConnection, player: PlayerId) -> sqlx::Result<()> {
    for sql in [
        "DELETE FROM mailboxes WHERE player_id = $1",
        "DELETE FROM letters WHERE player_id = $1",
        "DELETE FROM notices WHERE player_id = $1",
    ] {
        sqlx::query(sql).bind(player.0).execute(&mut *db).await?;
    }
    Ok(())
}
