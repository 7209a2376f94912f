//! Who has which name, and what it can be mistaken for.

use sqlx::AnyConnection;
use sqlx::any::AnyQueryResult;
use yavali_play::PlayerId;
use yavali_play::t;

use super::AccountStore;
use crate::accounts::name::{Name, likenesses};
use crate::platform::{Failure, Result};

/// In one transaction.
const NAMES_AT_ONCE: i64 = 1000;

impl AccountStore {
    pub(crate) async fn rename(&self, id: PlayerId, name: &Name) -> Result<()> {
        let mut tx = self.db.writer().begin().await?;
        let sql = "UPDATE players SET name = $2, name_key = $3 WHERE id = $1 AND kind <> 'guest'";
        let update = sqlx::query(sql)
            .bind(id.0)
            .bind(&name.shown)
            .bind(&name.key);
        let written = update.execute(&mut *tx).await;
        claim(&mut tx, id, name, written).await?;
        Ok(tx.commit().await?)
    }

    /// Guards the names of accounts that are older than that guard.
    pub(crate) async fn index_names(&self) -> sqlx::Result<()> {
        loop {
            let names: Vec<(i64, String)> = sqlx::query_as(
                "SELECT id, name FROM players WHERE name_key IS NOT NULL
                 AND NOT EXISTS (SELECT 1 FROM likenesses WHERE player_id = id) LIMIT $1",
            )
            .bind(NAMES_AT_ONCE)
            .fetch_all(self.db.reader())
            .await?;
            if names.is_empty() {
                return Ok(());
            }
            let mut tx = self.db.writer().begin().await?;
            for (id, name) in names {
                index(&mut tx, PlayerId(id), &name).await?;
            }
            tx.commit().await?;
        }
    }
}

/// Follows the statement that has `written` a name into a player's row.
pub(super) async fn claim(
    tx: &mut AnyConnection,
    id: PlayerId,
    name: &Name,
    written: sqlx::Result<AnyQueryResult>,
) -> Result<()> {
    let taken = || Failure::conflict("name_taken", t!("refusal-name-taken", name = name.shown));
    match written {
        Err(sqlx::Error::Database(cause)) if cause.is_unique_violation() => return Err(taken()),
        Ok(written) if written.rows_affected() == 0 => return Err(taken()),
        written => written?,
    };
    let [as_shown, folded] = likenesses(&name.shown);
    let other: Option<String> = sqlx::query_scalar(
        "SELECT name FROM likenesses JOIN players ON id = player_id
         WHERE likeness IN ($1, $2) AND id <> $3 LIMIT 1",
    )
    .bind(as_shown)
    .bind(folded)
    .bind(id.0)
    .fetch_optional(&mut *tx)
    .await?;
    if other.is_some() {
        let message = t!("refusal-name-looks-too", name = name.shown);
        return Err(Failure::conflict("name_taken", message));
    }
    let forget = sqlx::query("DELETE FROM likenesses WHERE player_id = $1").bind(id.0);
    forget.execute(&mut *tx).await?;
    Ok(index(tx, id, &name.shown).await?)
}

async fn index(tx: &mut AnyConnection, id: PlayerId, name: &str) -> sqlx::Result<()> {
    for likeness in likenesses(name) {
        let insert = sqlx::query("INSERT INTO likenesses VALUES ($1, $2) ON CONFLICT DO NOTHING");
        insert.bind(likeness).bind(id.0).execute(&mut *tx).await?;
    }
    Ok(())
}
