//! An API token is a session with a label, so whatever ends all sessions ends it too.

use serde::Serialize;
use utoipa::ToSchema;
use yavali_play::t;
use yavali_play::{PlayerId, TableId};

use crate::platform::{Db, Failure, Result, wall_time};
use crate::web::{SESSIONS, Token, TokenHash};

const TOKENS_PER_ACCOUNT: usize = 20;
/// A token's id is this much of its hash.
const ID_LENGTH: usize = 16;

#[derive(Serialize, ToSchema)]
pub(crate) struct ApiToken {
    /// Names the token; it is no secret.
    id: String,
    label: String,
    /// Unix milliseconds.
    created: i64,
    #[serde(skip)]
    hash: String,
}

impl ApiToken {
    fn new((hash, label, created): (String, String, i64)) -> Self {
        Self {
            id: hash.chars().take(ID_LENGTH).collect(),
            label,
            created,
            hash,
        }
    }
}

#[derive(Clone)]
pub(super) struct BotStore {
    pub(super) db: Db,
}

impl BotStore {
    /// Oldest first.
    pub(super) async fn api_tokens(&self, player: PlayerId) -> sqlx::Result<Vec<ApiToken>> {
        let query = sqlx::query_as(
            "SELECT token_hash, label, created FROM sessions
             WHERE player_id = $1 AND label IS NOT NULL ORDER BY created",
        );
        let rows = query.bind(player.0).fetch_all(self.db.reader()).await?;
        Ok(rows.into_iter().map(ApiToken::new).collect())
    }

    /// Made on the word of `session`, and only while that lasts.
    pub(super) async fn add_api_token(
        &self,
        session: &TokenHash,
        player: PlayerId,
        label: String,
    ) -> Result<(ApiToken, Token)> {
        if self.api_tokens(player).await?.len() >= TOKENS_PER_ACCOUNT {
            let message = t!(
                "refusal-account-most-tokens",
                tokens_per_account = TOKENS_PER_ACCOUNT
            );
            return Err(Failure::conflict("too_many_tokens", message));
        }
        let token = Token::random();
        let made = ApiToken::new((token.hash().as_str().into(), label, wall_time()));
        let added = sqlx::query(
            "INSERT INTO sessions (token_hash, player_id, created, label)
             SELECT $1, player_id, $2, $3 FROM sessions WHERE token_hash = $4",
        )
        .bind(&made.hash)
        .bind(made.created)
        .bind(&made.label)
        .bind(session.as_str())
        .execute(self.db.writer())
        .await?;
        match added.rows_affected() {
            0 => Err(Failure::signed_out()),
            _ => Ok((made, token)),
        }
    }

    pub(super) async fn revoke_api_token(&self, player: PlayerId, id: &str) -> Result<()> {
        let token = self
            .api_tokens(player)
            .await?
            .into_iter()
            .find(|it| it.id == id);
        let token = token.ok_or_else(|| Failure::unknown(t!("refusal-no-such-token")))?;
        let delete = sqlx::query("DELETE FROM sessions WHERE token_hash = $1");
        delete.bind(token.hash).execute(self.db.writer()).await?;
        self.db.announce(&[SESSIONS.of(player.0)]).await;
        Ok(())
    }

    pub(super) async fn mark_as_bot(&self, player: PlayerId) -> sqlx::Result<()> {
        let mark = sqlx::query("UPDATE players SET bot = 1 WHERE id = $1");
        mark.bind(player.0)
            .execute(self.db.writer())
            .await
            .map(drop)
    }

    /// The unfinished tables that a player made, sits at or is challenged to. Those that they have
    /// agreed to come first, so that no flood of challenges hides a game.
    pub(super) async fn concerns(&self, player: PlayerId, most: i64) -> sqlx::Result<Vec<TableId>> {
        let query = sqlx::query_scalar(
            "SELECT table_id FROM seats s WHERE player_id = $1 AND ended IS NULL AND (invited = 0 OR NOT EXISTS
                 (SELECT 1 FROM seats o JOIN blocks b ON b.blocked_id = o.player_id
                  WHERE o.table_id = s.table_id AND b.player_id = $1))
             ORDER BY invited, table_id LIMIT $2",
        );
        let ids = query
            .bind(player.0)
            .bind(most)
            .fetch_all(self.db.reader())
            .await?;
        Ok(ids.into_iter().map(TableId::new).collect())
    }
}
