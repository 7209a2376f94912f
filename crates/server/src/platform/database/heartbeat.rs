//! The one row through which servers agree on site time, which it holds as `alive - downtime`.

use yavali_play::time::Millis;

use super::Db;
use crate::platform::random::random_text;
use crate::platform::time::wall_time;

/// Each heartbeat of any server counts a hold down, so that it ends even if its server dies.
const HOLD_BEATS: i64 = 60;

/// What a server asks of the others.
#[derive(Clone, Copy)]
pub(crate) enum Hold {
    Begin,
    End,
}

pub(crate) struct Pulse {
    pub(crate) site_time: Millis,
    /// Some server cannot take moves, so site time must stand.
    pub(crate) held: bool,
    /// How many of the host's commands have changed the site.
    pub(crate) commands: i64,
}

impl Db {
    /// A word that tells this site from others on the same host.
    pub(crate) async fn site_tag(&self) -> sqlx::Result<String> {
        let tag = sqlx::query_scalar("UPDATE site SET tag = coalesce(tag, $1) RETURNING tag");
        let mut rows = tag.bind(random_text(6)).fetch_all(self.writer()).await?;
        rows.pop().ok_or(sqlx::Error::RowNotFound)
    }

    /// Moves the stored site time on to `now`, unless it is past that.
    pub(crate) async fn heartbeat(&self, now: Millis, hold: Option<Hold>) -> sqlx::Result<Pulse> {
        let mut rows: Vec<(i64, i64, i64)> = sqlx::query_as(
            "UPDATE site SET alive = $1,
                 downtime = CASE WHEN alive = 0 THEN downtime
                     WHEN $2 > alive - downtime THEN $1 - $2 ELSE $1 - alive + downtime END,
                 held = coalesce($3, CASE WHEN held > 0 THEN held - 1 ELSE 0 END)
             RETURNING alive - downtime, held, commands",
        )
        .bind(wall_time())
        .bind(now)
        .bind(hold.map(|hold| match hold {
            Hold::Begin => HOLD_BEATS,
            Hold::End => 0,
        }))
        .fetch_all(self.writer())
        .await?;
        let (site_time, held, commands) = rows.pop().ok_or(sqlx::Error::RowNotFound)?;
        Ok(Pulse {
            site_time,
            held: held > 0,
            commands,
        })
    }

    /// Makes running servers look again at all that they show.
    pub(crate) async fn count_command(&self) -> sqlx::Result<()> {
        let count = sqlx::query("UPDATE site SET commands = commands + 1");
        count.execute(self.writer()).await.map(drop)
    }
}
