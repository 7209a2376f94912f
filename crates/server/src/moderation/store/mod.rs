//! Reports, players as moderators see them, and the log of acts.

mod acts;
mod players;
mod reports;

use yavali_play::time::{DAY, Millis};

pub(crate) use self::acts::Act;
pub(super) use self::players::Suspect;
pub(super) use self::reports::Report;
use crate::platform::{Db, wall_time};

/// Of any list.
const PAGE: i64 = 50;
/// Settled reports, and acts.
const KEPT: Millis = 365 * DAY;

#[derive(Clone)]
pub(crate) struct OrderStore {
    pub(super) db: Db,
}

impl OrderStore {
    pub(super) async fn forget_old(&self) -> sqlx::Result<()> {
        for sql in [
            "DELETE FROM reports WHERE settled < $1",
            "DELETE FROM acts WHERE created < $1",
        ] {
            sqlx::query(sql)
                .bind(wall_time() - KEPT)
                .execute(self.db.writer())
                .await?;
        }
        Ok(())
    }
}
