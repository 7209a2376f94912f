//! Accounts: making, changing, closing and deleting them.

use sqlx::AnyConnection;

use super::sessions::{add_session, end_sessions};
use super::{Store, chat};
use crate::accounts::name::{self, Name};
use crate::accounts::{Player, Token, TokenHash};
use crate::ids::{PlayerId, TableId, random_key};
use crate::signals::Topic;
use crate::time::wall_time;

/// An account that is not closed.
pub(crate) struct Account {
    pub(crate) player: Player,
    pub(crate) password_hash: String,
}

impl Store {
    /// The account with a name as someone typed it.
    pub(crate) async fn account(&self, typed_name: &str) -> sqlx::Result<Option<Account>> {
        let row: Option<(i64, String, i64, String)> = sqlx::query_as(
            "SELECT id, name, bot, password FROM players WHERE name_key = $1 AND kind = 'account'",
        )
        .bind(name::key(typed_name))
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
            self.announce(&[Topic::Name(id), Topic::Sessions(id), Topic::Lobby])
                .await;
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
        self.announce(&[Topic::Sessions(id)]).await;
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
        self.announce(&[Topic::Name(id), Topic::Sessions(id)]).await;
        Ok(())
    }

    /// The tables of `guest` in a tournament, or those in none.
    pub(crate) async fn tables_of(
        &self,
        guest: PlayerId,
        event: Option<&str>,
    ) -> sqlx::Result<Vec<TableId>> {
        let ids = sqlx::query_scalar(
            "SELECT id FROM seats JOIN tables ON id = table_id
             WHERE player_id = $1 AND coalesce(event, '') = $2",
        );
        let ids = ids
            .bind(guest.0)
            .bind(event.unwrap_or_default())
            .fetch_all(self.reader())
            .await?;
        Ok(ids.into_iter().map(TableId::stored).collect())
    }

    /// Gives an account a guest's chat, and the puzzles that it lacks. The guest is then deleted,
    /// unless they kept a seat beside the account.
    pub(crate) async fn absorb_guest(
        &self,
        guest: PlayerId,
        account: PlayerId,
    ) -> sqlx::Result<()> {
        let mut tx = self.writer().begin().await?;
        for sql in [
            "INSERT INTO puzzle_attempts SELECT $2, puzzle, solved, created FROM puzzle_attempts
             WHERE player_id = $1 ON CONFLICT DO NOTHING",
            "INSERT INTO puzzle_ratings SELECT $2, game, rating, attempts, solved FROM puzzle_ratings
             WHERE player_id = $1 ON CONFLICT DO NOTHING",
        ] {
            sqlx::query(sql).bind(guest.0).bind(account.0).execute(&mut *tx).await?;
        }
        chat::reassign(&mut tx, guest, Some(account)).await?;
        sqlx::query(
            "DELETE FROM players WHERE id = $1 AND kind = 'guest'
             AND NOT EXISTS (SELECT 1 FROM seats WHERE player_id = $1)",
        )
        .bind(guest.0)
        .execute(&mut *tx)
        .await?;
        tx.commit().await?;
        self.announce(&[Topic::Sessions(guest)]).await;
        Ok(())
    }

    /// Erases a player's name, password, ratings and chat. Their opponents keep the games.
    pub(crate) async fn delete_player(&self, id: PlayerId) -> sqlx::Result<()> {
        let mut tx = self.writer().begin().await?;
        give_up_tables(&mut tx, id).await?;
        chat::reassign(&mut tx, id, None).await?;
        sqlx::query("DELETE FROM players WHERE id = $1")
            .bind(id.0)
            .execute(&mut *tx)
            .await?;
        tx.commit().await?;
        self.announce(&[Topic::Name(id), Topic::Sessions(id), Topic::Lobby])
            .await;
        Ok(())
    }
}

/// Makes a player's tables due, so that a server finds the player gone and resigns for them. Each
/// seat keeps the rating that its game is to be rated against.
async fn give_up_tables(db: &mut AnyConnection, id: PlayerId) -> sqlx::Result<()> {
    for sql in [
        "UPDATE tables SET due = 0
         WHERE id IN (SELECT table_id FROM seats WHERE player_id = $1 AND ended IS NULL)",
        "UPDATE seats SET rating_before = (SELECT rating FROM ratings WHERE player_id = $1 AND pool = seats.pool)
         WHERE player_id = $1 AND ended IS NULL",
    ] {
        sqlx::query(sql).bind(id.0).execute(&mut *db).await?;
    }
    Ok(())
}
