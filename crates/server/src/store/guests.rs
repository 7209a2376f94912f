//! New guests. They share commits, so that a crowd at the door holds up no move for long.

use sqlx::AssertSqlSafe;

use super::batch::Batched;
use super::{Connections, Store};
use crate::accounts::{Token, TokenHash, name};
use crate::error::ApiResult;
use crate::ids::random_key;
use crate::time::wall_time;

pub(super) struct NewGuest {
    id: i64,
    name: String,
    token: TokenHash,
}

impl Store {
    /// Gives the guest's name and token.
    pub(crate) async fn add_guest(&self) -> ApiResult<(String, Token)> {
        let (name, token) = (name::for_guest(), Token::random());
        let guest = NewGuest {
            id: random_key(),
            name: name.clone(),
            token: token.hash(),
        };
        self.queues.guests.ask(guest).await?;
        Ok((name, token))
    }
}

impl Batched for NewGuest {
    type Outcome = ();

    async fn run(db: &Connections, guests: &[Self]) -> sqlx::Result<Vec<()>> {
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
        let mut tx = db.writer.begin().await?;
        players.execute(&mut *tx).await?;
        sessions.execute(&mut *tx).await?;
        tx.commit().await?;
        Ok(vec![(); guests.len()])
    }

    /// No move depends on a new guest.
    async fn rehearse(&self, _: &Connections) -> sqlx::Result<()> {
        Ok(())
    }
}
