//! Tokens: whose they are, and their beginning and end.

use std::collections::HashMap;

use sqlx::{AnyConnection, AssertSqlSafe};

use super::batch::Batched;
use super::{Account, Connections, Store};
use crate::accounts::{Player, Token, TokenHash};
use crate::error::ApiResult;
use crate::ids::PlayerId;
use crate::signals::Topic;
use crate::time::{DAY, Millis, wall_time};

/// A further sign-in ends the oldest session.
const SESSIONS_PER_PLAYER: i64 = 100;

impl Batched for TokenHash {
    /// The token's player, and when they were last seen.
    type Outcome = Option<(Player, Millis)>;

    async fn run(db: &Connections, tokens: &[Self]) -> sqlx::Result<Vec<Self::Outcome>> {
        let query = sqlx::query_as(AssertSqlSafe(format!(
            "SELECT s.token_hash, p.id, p.name, p.kind, p.bot, p.seen FROM sessions s
             JOIN players p ON p.id = s.player_id WHERE s.token_hash IN {} AND p.kind <> 'closed'",
            db.placeholders(1, tokens.len())
        )));
        let query = (tokens.iter()).fold(query, |query, token| query.bind(token.as_str()));
        let rows: Vec<(String, i64, String, String, i64, i64)> =
            query.fetch_all(&db.reader).await?;
        let found = rows.into_iter().map(|(token, id, name, kind, bot, seen)| {
            let player = Player {
                id: PlayerId(id),
                name,
                guest: kind == "guest",
                bot: bot != 0,
            };
            (token, (player, seen))
        });
        let found: HashMap<_, _> = found.collect();
        Ok(Vec::from_iter(
            tokens.iter().map(|it| found.get(it.as_str()).cloned()),
        ))
    }
}

impl Store {
    pub(crate) async fn session(&self, token: &TokenHash) -> ApiResult<Option<Player>> {
        let Some((player, seen)) = self.queues.sessions.ask(token.clone()).await? else {
            return Ok(None);
        };
        let now = wall_time();
        if player.guest && now - seen > DAY {
            // Only clean-up reads this, so a full disk need not fail the request.
            let touch = sqlx::query("UPDATE players SET seen = $2 WHERE id = $1");
            let _ = touch
                .bind(player.id.0)
                .bind(now)
                .execute(self.writer())
                .await;
        }
        Ok(Some(player))
    }

    /// Ends when `token` no longer opens `player`'s session.
    pub(crate) fn revocation(
        &self,
        player: PlayerId,
        token: TokenHash,
    ) -> impl Future<Output = ()> + use<> {
        let (store, mut changes) = (
            self.clone(),
            self.signals().subscribe(Topic::Sessions(player)),
        );
        async move {
            while changes.changed().await.is_ok() {
                if let Ok(None) = store.session(&token).await {
                    return;
                }
            }
        }
    }

    /// `None` if the password was changed while it was being checked.
    pub(crate) async fn sign_in(&self, account: &Account) -> sqlx::Result<Option<Token>> {
        let id = account.player.id;
        let mut tx = self.writer().begin().await?;
        let unchanged = sqlx::query("UPDATE players SET seen = $3 WHERE id = $1 AND password = $2")
            .bind(id.0)
            .bind(&account.password_hash)
            .bind(wall_time())
            .execute(&mut *tx)
            .await?;
        if unchanged.rows_affected() == 0 {
            return Ok(None);
        }
        sqlx::query(
            "DELETE FROM sessions WHERE player_id = $1 AND label IS NULL AND token_hash NOT IN
             (SELECT token_hash FROM sessions WHERE player_id = $1 AND label IS NULL
              ORDER BY created DESC LIMIT $2)",
        )
        .bind(id.0)
        .bind(SESSIONS_PER_PLAYER - 1)
        .execute(&mut *tx)
        .await?;
        let token = add_session(&mut tx, id).await?;
        tx.commit().await?;
        self.announce(&[Topic::Sessions(id)]).await;
        Ok(Some(token))
    }

    /// Ends one session, or all of a player's.
    pub(crate) async fn sign_out(
        &self,
        id: PlayerId,
        only: Option<&TokenHash>,
    ) -> sqlx::Result<()> {
        sqlx::query(
            "DELETE FROM sessions WHERE player_id = $1 AND token_hash = coalesce($2, token_hash)",
        )
        .bind(id.0)
        .bind(only.map(|token| token.as_str().to_owned()))
        .execute(self.writer())
        .await?;
        self.announce(&[Topic::Sessions(id)]).await;
        Ok(())
    }
}

pub(super) async fn add_session(db: &mut AnyConnection, id: PlayerId) -> sqlx::Result<Token> {
    let token = Token::random();
    sqlx::query("INSERT INTO sessions (token_hash, player_id, created) VALUES ($1, $2, $3)")
        .bind(token.hash().as_str())
        .bind(id.0)
        .bind(wall_time())
        .execute(db)
        .await?;
    Ok(token)
}

pub(super) async fn end_sessions(db: &mut AnyConnection, id: PlayerId) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM sessions WHERE player_id = $1")
        .bind(id.0)
        .execute(db)
        .await
        .map(drop)
}
