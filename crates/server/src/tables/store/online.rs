//! Who has a page of the site open, on any server.

use serde::Serialize;
use sqlx::AssertSqlSafe;
use utoipa::ToSchema;
use yavali_play::PlayerId;
use yavali_play::time::Millis;

use super::TableStore;
use crate::platform::wall_time;

const NAMES_SHOWN: i64 = 50;
/// In one statement, so that moves never wait long behind it.
const PLAYERS_AT_ONCE: usize = 250;

#[derive(Clone, Debug, Default, PartialEq, Serialize, ToSchema)]
pub(crate) struct Online {
    /// Guests and accounts.
    players: i64,
    /// The first accounts by name, people before bots.
    accounts: Vec<OnlineAccount>,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
struct OnlineAccount {
    name: String,
    bot: bool,
}

impl TableStore {
    pub(super) async fn online(&self) -> sqlx::Result<Online> {
        let count = sqlx::query_scalar("SELECT count(*) FROM online WHERE lapses > $1");
        let players = count.bind(wall_time()).fetch_one(self.db.reader()).await?;
        let rows: Vec<(String, i64)> = sqlx::query_as(
            "SELECT name, bot FROM players WHERE kind = 'account'
                 AND id IN (SELECT player_id FROM online WHERE lapses > $1)
             ORDER BY bot, lower(name) LIMIT $2",
        )
        .bind(wall_time())
        .bind(NAMES_SHOWN)
        .fetch_all(self.db.reader())
        .await?;
        let account = |(name, bot)| OnlineAccount {
            name,
            bot: bot != 0,
        };
        let accounts = rows.into_iter().map(account).collect();
        Ok(Online { players, accounts })
    }

    pub(crate) async fn renew_online(
        &self,
        players: &[PlayerId],
        lapses: Millis,
    ) -> sqlx::Result<()> {
        for players in players.chunks(PLAYERS_AT_ONCE) {
            // Servers that lock rows in one order do not deadlock over them.
            let renew = sqlx::query(AssertSqlSafe(format!(
                "INSERT INTO online (player_id, lapses)
                 SELECT id, {lapses} FROM players WHERE id IN {} ORDER BY id
                 ON CONFLICT (player_id) DO UPDATE SET lapses = excluded.lapses",
                self.db.placeholders(1, players.len())
            )));
            let renew = players.iter().fold(renew, |query, it| query.bind(it.0));
            renew.execute(self.db.writer()).await?;
        }
        Ok(())
    }

    pub(crate) async fn forget_offline(&self) -> sqlx::Result<()> {
        let delete = sqlx::query("DELETE FROM online WHERE lapses < $1").bind(wall_time());
        delete.execute(self.db.writer()).await.map(drop)
    }
}
