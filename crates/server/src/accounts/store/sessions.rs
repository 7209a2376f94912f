//! Tokens: whose they are, and their beginning and end.

use std::collections::HashMap;

use sqlx::{AnyConnection, AssertSqlSafe};
use yavali_play::PlayerId;
use yavali_play::time::{DAY, Millis};
use yavali_play::words::Language;

use super::{Account, AccountStore};
use crate::accounts::Listener;
use crate::platform::{Batched, Db, Result, wall_time};
use crate::web::{Player, SESSIONS, Token, TokenHash};

/// A further sign-in ends the oldest session.
const SESSIONS_PER_PLAYER: i64 = 100;

type Row = (
    String,
    i64,
    String,
    String,
    i64,
    i64,
    i64,
    i64,
    Option<String>,
    String,
    i64,
);

impl Batched for TokenHash {
    /// The token's player, and when they were last seen.
    type Outcome = Option<(Player, Millis)>;

    async fn run(db: &Db, tokens: &[Self]) -> sqlx::Result<Vec<Self::Outcome>> {
        let query = sqlx::query_as(AssertSqlSafe(format!(
            "SELECT s.token_hash, p.id, p.name, p.kind, p.bot, p.seen, p.moderator, p.muted, s.label,
             p.language, p.language_chosen FROM sessions s
             JOIN players p ON p.id = s.player_id WHERE s.token_hash IN {} AND p.kind <> 'closed'",
            db.placeholders(1, tokens.len())
        )));
        let query = (tokens.iter()).fold(query, |query, token| query.bind(token.as_str()));
        let rows: Vec<Row> = query.fetch_all(db.reader()).await?;
        let found = rows.into_iter().map(
            |(token, id, name, kind, bot, seen, moderator, muted, label, language, chosen)| {
                let player = Player {
                    id: PlayerId(id),
                    name,
                    guest: kind == "guest",
                    bot: bot != 0,
                    moderator: moderator != 0,
                    muted: muted > wall_time(),
                    delegated: label.is_some(),
                    language: Language::tagged(&language).unwrap_or(Language::ENGLISH),
                    chose_language: chosen != 0,
                };
                (token, (player, seen))
            },
        );
        let found: HashMap<_, _> = found.collect();
        Ok(Vec::from_iter(
            tokens.iter().map(|it| found.get(it.as_str()).cloned()),
        ))
    }
}

impl AccountStore {
    pub(crate) async fn session(self, token: TokenHash) -> Result<Option<Player>> {
        let Some((player, seen)) = self.sessions.ask(token).await? else {
            return Ok(None);
        };
        let now = wall_time();
        if player.guest && now - seen > DAY {
            // Only clean-up reads this, so a full disk need not fail the request.
            let touch = sqlx::query("UPDATE players SET seen = $2 WHERE id = $1");
            let _ = touch
                .bind(player.id.0)
                .bind(now)
                .execute(self.db.writer())
                .await;
        }
        Ok(Some(player))
    }

    pub(crate) async fn set_language(
        &self,
        player: PlayerId,
        language: Language,
        is_chosen: bool,
    ) -> sqlx::Result<()> {
        let update =
            sqlx::query("UPDATE players SET language = $2, language_chosen = $3 WHERE id = $1");
        let update = update
            .bind(player.0)
            .bind(language.tag())
            .bind(i64::from(is_chosen));
        update.execute(self.db.writer()).await.map(drop)
    }

    /// `None` if the password was changed while it was being checked.
    pub(crate) async fn sign_in(
        &self,
        account: &Account,
        guest: Option<PlayerId>,
        listeners: &[Box<dyn Listener>],
    ) -> sqlx::Result<Option<Token>> {
        let id = account.id;
        let mut tx = self.db.writer().begin().await?;
        let unchanged = sqlx::query(
            "UPDATE players SET seen = $3 WHERE id = $1 AND password = $2 AND kind = 'account'",
        )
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
        let token = add_session(&mut tx, id, guest, listeners).await?;
        tx.commit().await?;
        self.db.announce(&[SESSIONS.of(id.0)]).await;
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
        .execute(self.db.writer())
        .await?;
        self.db.announce(&[SESSIONS.of(id.0)]).await;
        Ok(())
    }
}

/// For someone who may have been a `guest` until now.
pub(super) async fn add_session(
    db: &mut AnyConnection,
    id: PlayerId,
    guest: Option<PlayerId>,
    listeners: &[Box<dyn Listener>],
) -> sqlx::Result<Token> {
    let token = Token::random();
    sqlx::query("INSERT INTO sessions (token_hash, player_id, created) VALUES ($1, $2, $3)")
        .bind(token.hash().as_str())
        .bind(id.0)
        .bind(wall_time())
        .execute(&mut *db)
        .await?;
    if let Some(guest) = guest {
        for listener in listeners {
            listener.guest_enters(db, guest, id, &token.hash()).await?;
        }
    }
    Ok(token)
}

pub(super) async fn end_sessions(
    db: &mut AnyConnection,
    id: PlayerId,
    keep: Option<&TokenHash>,
) -> sqlx::Result<()> {
    sqlx::query("DELETE FROM sessions WHERE player_id = $1 AND token_hash <> $2")
        .bind(id.0)
        .bind(keep.map_or("", TokenHash::as_str))
        .execute(db)
        .await
        .map(drop)
}
