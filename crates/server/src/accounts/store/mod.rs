//! Accounts: making, changing, closing and deleting them.

mod blocks;
mod guests;
mod invitations;
mod names;
mod sessions;
mod standing;

use std::sync::Arc;

use sqlx::AnyConnection;
use yavali_play::PlayerId;
use yavali_play::time::{DAY, Millis};

use self::guests::NewGuest;
use self::invitations::redeem;
use self::names::claim;
use self::sessions::{add_session, end_sessions};
use super::name::Name;
use super::{Departure, Listener, name};
use crate::platform::{Db, Queue, Result, random_key, wall_time};
use crate::web::{SESSIONS, Token, TokenHash};

/// An account that is not closed.
pub(crate) struct Account {
    pub(crate) id: PlayerId,
    pub(crate) name: String,
    pub(crate) password_hash: String,
}

const GUEST_IDLE: Millis = 90 * DAY;
/// In one transaction, so that moves never wait long behind it.
const GUESTS_AT_ONCE: i64 = 50;

/// Cheap to clone.
#[derive(Clone)]
pub(crate) struct AccountStore {
    db: Db,
    guests: Arc<Queue<NewGuest>>,
    sessions: Arc<Queue<TokenHash>>,
}

impl AccountStore {
    pub(crate) fn new(db: &Db) -> Self {
        Self {
            db: db.clone(),
            guests: Queue::start(db).into(),
            sessions: Queue::start(db).into(),
        }
    }

    /// The account with a name as someone typed it.
    pub(crate) async fn account(&self, typed_name: &str) -> sqlx::Result<Option<Account>> {
        let row: Option<(i64, String, String)> = sqlx::query_as(
            "SELECT id, name, password FROM players WHERE name_key = $1 AND kind = 'account'",
        )
        .bind(name::key(typed_name))
        .fetch_optional(self.db.reader())
        .await?;
        Ok(row.map(|(id, name, password_hash)| Account {
            id: PlayerId(id),
            name,
            password_hash,
        }))
    }

    /// Makes an account, out of `guest` if given, and on the strength of `invitation` if one is needed.
    pub(super) async fn add_account(
        &self,
        guest: Option<PlayerId>,
        name: &Name,
        password_hash: &str,
        invitation: Option<&TokenHash>,
        listeners: &[Box<dyn Listener>],
    ) -> Result<Token> {
        let id = guest.unwrap_or_else(|| PlayerId(random_key()));
        let mut tx = self.db.writer().begin().await?;
        if let Some(invitation) = invitation {
            redeem(&mut tx, invitation).await?;
        }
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
        claim(&mut tx, id, name, made).await?;
        let token = add_session(&mut tx, id, guest, listeners).await?;
        // A guest's token was never behind a password, so it does not open the account.
        end_sessions(&mut tx, id, Some(&token.hash())).await?;
        tx.commit().await?;
        if guest.is_some() {
            self.db.announce(&[SESSIONS.of(id.0)]).await;
        }
        Ok(token)
    }

    pub(super) async fn set_password(
        &self,
        id: PlayerId,
        password_hash: &str,
        keep: Option<&TokenHash>,
        listeners: &[Box<dyn Listener>],
    ) -> sqlx::Result<()> {
        let mut tx = self.db.writer().begin().await?;
        sqlx::query("UPDATE players SET password = $2 WHERE id = $1 AND kind = 'account'")
            .bind(id.0)
            .bind(password_hash)
            .execute(&mut *tx)
            .await?;
        end_sessions(&mut tx, id, keep).await?;
        for listener in listeners {
            listener.new_password(&mut tx, id).await?;
        }
        tx.commit().await?;
        self.db.announce(&[SESSIONS.of(id.0)]).await;
        Ok(())
    }

    pub(super) async fn remove(
        &self,
        id: PlayerId,
        how: Departure,
        listeners: &[Box<dyn Listener>],
    ) -> sqlx::Result<()> {
        let mut tx = self.db.writer().begin().await?;
        depart(&mut tx, id, how, listeners).await?;
        tx.commit().await?;
        self.db.announce(&[SESSIONS.of(id.0)]).await;
        Ok(())
    }

    pub(super) async fn delete_idle_guests(
        &self,
        listeners: &[Box<dyn Listener>],
    ) -> sqlx::Result<()> {
        loop {
            let mut tx = self.db.writer().begin().await?;
            // The empty update keeps a guest from signing up meanwhile.
            let ids: Vec<i64> = sqlx::query_scalar(
                "UPDATE players SET seen = seen WHERE kind = 'guest' AND id IN
                 (SELECT id FROM players WHERE kind = 'guest' AND seen < $1 LIMIT $2) RETURNING id",
            )
            .bind(wall_time() - GUEST_IDLE)
            .bind(GUESTS_AT_ONCE)
            .fetch_all(&mut *tx)
            .await?;
            if ids.is_empty() {
                return Ok(());
            }
            for id in ids {
                depart(&mut tx, PlayerId(id), Departure::Deleted, listeners).await?;
            }
            tx.commit().await?;
        }
    }
}

async fn depart(
    tx: &mut AnyConnection,
    id: PlayerId,
    how: Departure,
    listeners: &[Box<dyn Listener>],
) -> sqlx::Result<()> {
    for listener in listeners {
        listener.leaving(tx, id, how).await?;
    }
    end_sessions(tx, id, None).await?;
    let sql = match how {
        Departure::Closed => "UPDATE players SET kind = 'closed', moderator = 0 WHERE id = $1",
        Departure::Deleted => "DELETE FROM players WHERE id = $1",
    };
    sqlx::query(sql).bind(id.0).execute(tx).await.map(drop)
}
