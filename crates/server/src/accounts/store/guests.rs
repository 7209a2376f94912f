//! New guests. They share commits, so that a crowd at the door holds up no move for long.

use sqlx::AssertSqlSafe;

use super::AccountStore;
use crate::accounts::name;
use crate::platform::{Batched, Db, Result, random_key, wall_time};
use crate::web::{Token, TokenHash};

pub(super) struct NewGuest {
    id: i64,
    name: String,
    token: TokenHash,
}

impl AccountStore {
    /// Gives the guest's name and token.
    pub(crate) async fn add_guest(&self) -> Result<(String, Token)> {
        let (name, token) = (name::for_guest(), Token::random());
        let guest = NewGuest {
            id: random_key(),
            name: name.clone(),
            token: token.hash(),
        };
        self.guests.ask(guest).await?;
        Ok((name, token))
    }
}

impl Batched for NewGuest {
    type Outcome = ();

    async fn run(db: &Db, guests: &[Self]) -> sqlx::Result<Vec<()>> {
        let insert = |into: &str, columns| {
            let rows = db.placeholders(guests.len(), columns);
            sqlx::query(AssertSqlSafe(format!("INSERT INTO {into} VALUES {rows}")))
        };
        let mut players = insert("players (id, kind, name, created, seen)", 5);
        let mut sessions = insert("sessions (token_hash, player_id, created)", 3);
        let now = wall_time();
        for Self { id, name, token } in guests {
            players = (players.bind(id).bind("guest").bind(name).bind(now)).bind(now);
            sessions = sessions.bind(token.as_str()).bind(id).bind(now);
        }
        let mut tx = db.writer().begin().await?;
        players.execute(&mut *tx).await?;
        sessions.execute(&mut *tx).await?;
        tx.commit().await?;
        Ok(vec![(); guests.len()])
    }

    /// No move depends on a new guest.
    async fn rehearse(&self, _: &Db) -> sqlx::Result<()> {
        Ok(())
    }
}
