//! Accounts: making, changing, closing and deleting them.

use sqlx::AnyConnection;

use super::sessions::{add_session, end_sessions};
use super::{Store, from_json, to_json};
use crate::accounts::name::Name;
use crate::accounts::{Player, Token, TokenHash};
use crate::ids::{PlayerId, random_key};
use crate::signals::Topic;
use crate::table::Event;
use crate::time::wall_time;

/// An account that is not closed.
pub(crate) struct Account {
    pub(crate) player: Player,
    pub(crate) password_hash: String,
}

impl Store {
    /// The account with a name as someone typed it.
    pub(crate) async fn account(&self, typed_name: &str) -> sqlx::Result<Option<Account>> {
        let Ok(name) = Name::parse(typed_name) else {
            return Ok(None);
        };
        let row: Option<(i64, String, i64, String)> = sqlx::query_as(
            "SELECT id, name, bot, password FROM players WHERE name_key = $1 AND kind = 'account'",
        )
        .bind(name.key)
        .fetch_optional(self.reader())
        .await?;
        Ok(row.map(|(id, name, bot, password_hash)| Account {
            player: Player {
                id: PlayerId(id),
                name,
                guest: false,
                bot: bot != 0,
            },
            password_hash,
        }))
    }

    /// Makes an account, out of `guest` if given. `None` if the name is taken.
    pub(crate) async fn add_account(
        &self,
        guest: Option<PlayerId>,
        name: &Name,
        password_hash: &str,
    ) -> sqlx::Result<Option<Token>> {
        let id = guest.unwrap_or_else(|| PlayerId(random_key()));
        let mut tx = self.writer().begin().await?;
        let made = sqlx::query(
            "INSERT INTO players (id, kind, name, name_key, password, created, seen)
             VALUES ($1, 'account', $2, $3, $4, $5, $5)
             ON CONFLICT (id) DO UPDATE SET kind = 'account', name = $2, name_key = $3, password = $4
             WHERE players.kind = 'guest'",
        )
        .bind(id.0)
        .bind(&name.shown)
        .bind(&name.key)
        .bind(password_hash)
        .bind(wall_time())
        .execute(&mut *tx)
        .await;
        match made {
            Ok(made) if made.rows_affected() == 1 => {}
            Err(sqlx::Error::Database(cause)) if cause.is_unique_violation() => return Ok(None),
            other => return other.map(|_| None),
        }
        // A guest's token was never behind a password, so it does not open the account.
        end_sessions(&mut tx, id).await?;
        let token = add_session(&mut tx, id).await?;
        tx.commit().await?;
        if guest.is_some() {
            self.announce(&[Topic::Name(id), Topic::Lobby]).await;
        }
        Ok(Some(token))
    }

    /// Also ends every session but `keep`.
    pub(crate) async fn set_password(
        &self,
        id: PlayerId,
        password_hash: &str,
        keep: Option<&TokenHash>,
    ) -> sqlx::Result<()> {
        let mut tx = self.writer().begin().await?;
        sqlx::query("UPDATE players SET password = $2 WHERE id = $1 AND kind = 'account'")
            .bind(id.0)
            .bind(password_hash)
            .execute(&mut *tx)
            .await?;
        sqlx::query("DELETE FROM sessions WHERE player_id = $1 AND token_hash <> $2")
            .bind(id.0)
            .bind(keep.map_or("", TokenHash::as_str))
            .execute(&mut *tx)
            .await?;
        tx.commit().await?;
        self.announce(&[Topic::Player(id)]).await;
        Ok(())
    }

    /// Bars an account for good. Its name stays taken, and stays on its games.
    pub(crate) async fn close_account(&self, id: PlayerId) -> sqlx::Result<()> {
        let mut tx = self.writer().begin().await?;
        give_up_tables(&mut tx, id).await?;
        end_sessions(&mut tx, id).await?;
        for sql in [
            "UPDATE players SET kind = 'closed', password = NULL WHERE id = $1",
            "DELETE FROM ratings WHERE player_id = $1",
        ] {
            sqlx::query(sql).bind(id.0).execute(&mut *tx).await?;
        }
        tx.commit().await?;
        self.announce(&[Topic::Player(id)]).await;
        Ok(())
    }

    /// Erases a player's name, password, ratings and chat. Their opponents keep the games.
    pub(crate) async fn delete_player(&self, id: PlayerId) -> sqlx::Result<()> {
        let mut tx = self.writer().begin().await?;
        give_up_tables(&mut tx, id).await?;
        erase_chat(&mut tx, id).await?;
        sqlx::query("DELETE FROM players WHERE id = $1")
            .bind(id.0)
            .execute(&mut *tx)
            .await?;
        tx.commit().await?;
        self.announce(&[Topic::Name(id), Topic::Player(id)]).await;
        Ok(())
    }
}

/// Makes a player's tables due, so that a server finds the player gone and resigns for them.
async fn give_up_tables(db: &mut AnyConnection, id: PlayerId) -> sqlx::Result<()> {
    sqlx::query(
        "UPDATE tables SET due = 0
         WHERE id IN (SELECT table_id FROM seats WHERE player_id = $1 AND ended IS NULL)",
    )
    .bind(id.0)
    .execute(db)
    .await
    .map(drop)
}

/// The one change ever made to a log.
async fn erase_chat(db: &mut AnyConnection, id: PlayerId) -> sqlx::Result<()> {
    let entries: Vec<(String, i64, String)> = sqlx::query_as(
        "SELECT l.table_id, l.seq, l.events FROM seats s JOIN log l ON l.table_id = s.table_id
         WHERE s.player_id = $1 AND l.events LIKE $2",
    )
    .bind(id.0)
    .bind(format!(r#"%"said":{{"player":{},%"#, id.0))
    .fetch_all(&mut *db)
    .await?;
    for (table, seq, events) in entries {
        let mut events: Vec<Event> = from_json(&events)?;
        events.retain(|event| !matches!(event, Event::Said { player, .. } if *player == id));
        sqlx::query("UPDATE log SET events = $3 WHERE table_id = $1 AND seq = $2")
            .bind(table)
            .bind(seq)
            .bind(to_json(&events))
            .execute(&mut *db)
            .await?;
    }
    Ok(())
}
