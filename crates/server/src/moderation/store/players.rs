//! Finding players, closed accounts and guests among them.

use serde::Serialize;
use utoipa::ToSchema;
use yavali_play::PlayerId;
use yavali_play::t;

use super::{OrderStore, PAGE};
use crate::accounts::name;
use crate::platform::{Failure, Result, wall_time};

/// A player, as moderators see them.
#[derive(Serialize, ToSchema)]
#[schema(as = ModeratedPlayer)]
pub(crate) struct Suspect {
    #[serde(skip)]
    pub(crate) key: PlayerId,
    id: String,
    pub(crate) name: String,
    pub(crate) guest: bool,
    pub(crate) closed: bool,
    pub(crate) moderator: bool,
    bot: bool,
    /// Until then, in Unix milliseconds.
    #[schema(required)]
    muted: Option<i64>,
    created: i64,
}

type Row = (i64, String, String, i64, i64, i64, i64);

macro_rules! select_players {
    ($rest:literal) => {
        sqlx::query_as::<_, Row>(concat!(
            "SELECT id, name, kind, moderator, bot, muted, created FROM players ",
            $rest
        ))
    };
}

fn suspect((id, name, kind, moderator, bot, muted, created): Row) -> Suspect {
    Suspect {
        key: PlayerId(id),
        id: id.to_string(),
        name,
        guest: kind == "guest",
        closed: kind == "closed",
        moderator: moderator != 0,
        bot: bot != 0,
        muted: (muted > wall_time()).then_some(muted),
        created,
    }
}

fn unknown() -> Failure {
    Failure::unknown(t!("refusal-no-player-name"))
}

/// A guest's name as it is stored, from its key.
fn as_guest(key: &str) -> String {
    key.replacen("guest", "Guest", 1)
}

impl OrderStore {
    pub(crate) async fn player(&self, id: &str) -> Result<Suspect> {
        let query = select_players!("WHERE id = $1").bind(id.parse::<i64>().ok());
        query
            .fetch_optional(self.db.reader())
            .await?
            .map(suspect)
            .ok_or_else(unknown)
    }

    /// Guests may share a name. The one who is meant has sat at a table with whoever asks, or at
    /// the table that they name.
    pub(crate) async fn known_as(
        &self,
        typed: &str,
        asker: PlayerId,
        table: Option<&str>,
    ) -> Result<PlayerId> {
        let key = name::key(typed);
        let found = sqlx::query_scalar(
            "SELECT id FROM players p WHERE name_key = $1 AND kind = 'account' OR name = $2 AND kind = 'guest'
             ORDER BY (SELECT count(*) FROM seats s JOIN seats o ON o.table_id = s.table_id
                       WHERE s.player_id = p.id AND (o.player_id = $3 OR o.table_id = $4)) DESC, created DESC
             LIMIT 1",
        );
        let found = found
            .bind(&key)
            .bind(as_guest(&key))
            .bind(asker.0)
            .bind(table.unwrap_or_default());
        found
            .fetch_optional(self.db.reader())
            .await?
            .map(PlayerId)
            .ok_or_else(unknown)
    }

    /// Accounts whose names hold `typed`, the newest first, and guests of exactly that name.
    pub(crate) async fn search(&self, typed: &str) -> sqlx::Result<Vec<Suspect>> {
        let key = name::key(typed);
        let part = key.replace('!', "!!").replace('%', "!%").replace('_', "!_");
        let query = select_players!(
            "WHERE name_key LIKE $1 ESCAPE '!' OR name = $2 AND kind = 'guest'
             ORDER BY coalesce(name_key, $3) <> $3, created DESC LIMIT $4"
        );
        let query = query
            .bind(format!("%{part}%"))
            .bind(as_guest(&key))
            .bind(&key)
            .bind(PAGE);
        Ok(query
            .fetch_all(self.db.reader())
            .await?
            .into_iter()
            .map(suspect)
            .collect())
    }
}
