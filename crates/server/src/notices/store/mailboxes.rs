//! Confirmed addresses. A server takes a mailbox by moving its time on, as it does a notice.

use yavali_play::PlayerId;
use yavali_play::time::Millis;

use super::NoticeStore;
use crate::notices::notice::{Kind, Kinds};
use crate::platform::{from_json, random_text, to_json};

/// A mailbox that this server has taken, to write to it.
pub(crate) struct Mailbox {
    pub(crate) address: String,
    pub(crate) kinds: Kinds,
    pub(crate) secret: String,
    pub(crate) tries: i64,
}

impl NoticeStore {
    /// A player's address, and their choice for it.
    pub(crate) async fn mailbox(&self, player: PlayerId) -> sqlx::Result<Option<(String, Kinds)>> {
        let row = sqlx::query_as("SELECT address, kinds FROM mailboxes WHERE player_id = $1");
        let row: Option<(String, String)> =
            row.bind(player.0).fetch_optional(self.db.reader()).await?;
        row.map(|(address, kinds)| Ok((address, from_json(&kinds)?)))
            .transpose()
    }

    /// Makes a letter's address its player's, and says whether they had none.
    pub(crate) async fn confirm(&self, letter: i64) -> sqlx::Result<bool> {
        let mut tx = self.db.writer().begin().await?;
        // What went to an earlier address opens nothing now.
        sqlx::query(
            "UPDATE letters SET expires = 0 WHERE id IN (SELECT other.id FROM letters this
             JOIN letters other ON other.player_id = this.player_id AND other.address <> this.address
             WHERE this.id = $1 AND this.expires > 0)",
        )
        .bind(letter)
        .execute(&mut *tx)
        .await?;
        let secret = random_text(32);
        let stored: Vec<String> = sqlx::query_scalar(
            "INSERT INTO mailboxes (player_id, address, address_key, kinds, secret)
             SELECT player_id, address, address_key, $2, $3 FROM letters WHERE id = $1 AND expires > 0
             ON CONFLICT (player_id) DO UPDATE
             SET address = excluded.address, address_key = excluded.address_key RETURNING secret",
        )
        .bind(letter)
        .bind(to_json(&Kind::ALL))
        .bind(&secret)
        .fetch_all(&mut *tx)
        .await?;
        tx.commit().await?;
        Ok(stored == [secret])
    }

    pub(crate) async fn forget_address(&self, player: PlayerId) -> sqlx::Result<()> {
        let mut tx = self.db.writer().begin().await?;
        for sql in [
            "DELETE FROM mailboxes WHERE player_id = $1",
            "DELETE FROM letters WHERE player_id = $1",
            "DELETE FROM notices WHERE player_id = $1 AND subscription IS NULL",
        ] {
            sqlx::query(sql).bind(player.0).execute(&mut *tx).await?;
        }
        tx.commit().await
    }

    pub(crate) async fn set_mail_kinds(&self, player: PlayerId, kinds: &Kinds) -> sqlx::Result<()> {
        let update = sqlx::query("UPDATE mailboxes SET kinds = $2 WHERE player_id = $1");
        let update = update.bind(player.0).bind(to_json(kinds));
        update.execute(self.db.writer()).await.map(drop)
    }

    /// Whose link to unsubscribe has this secret.
    pub(crate) async fn subscriber(&self, secret: &str) -> sqlx::Result<Option<PlayerId>> {
        let player = sqlx::query_scalar("SELECT player_id FROM mailboxes WHERE secret = $1");
        let player = player.bind(secret).fetch_optional(self.db.reader());
        Ok(player.await?.map(PlayerId))
    }

    /// Some of the players whose address this is.
    pub(crate) async fn owners(&self, address_key: &str) -> sqlx::Result<Vec<PlayerId>> {
        let sql = "SELECT player_id FROM mailboxes WHERE address_key = $1 LIMIT 5";
        let players = sqlx::query_scalar(sql).bind(address_key);
        let players = players.fetch_all(self.db.reader()).await?;
        Ok(players.into_iter().map(PlayerId).collect())
    }

    /// Some of the players who have mail due, and may be written to.
    pub(crate) async fn due_mailboxes(&self, now: Millis) -> sqlx::Result<Vec<PlayerId>> {
        let players = sqlx::query_scalar(
            "SELECT DISTINCT n.player_id FROM notices n JOIN mailboxes m ON m.player_id = n.player_id
             WHERE n.subscription IS NULL AND n.due <= $1 AND m.due <= $1 LIMIT 100",
        );
        let players = players.bind(now).fetch_all(self.db.reader()).await?;
        Ok(players.into_iter().map(PlayerId).collect())
    }

    /// `None` if another server was first.
    pub(crate) async fn take_mailbox(
        &self,
        player: PlayerId,
        (now, lease): (Millis, Millis),
    ) -> sqlx::Result<Option<Mailbox>> {
        let mut rows: Vec<(String, String, String, i64)> = sqlx::query_as(
            "UPDATE mailboxes SET due = $3 WHERE player_id = $1 AND due <= $2
             RETURNING address, kinds, secret, tries",
        )
        .bind(player.0)
        .bind(now)
        .bind(lease)
        .fetch_all(self.db.writer())
        .await?;
        let Some((address, kinds, secret, tries)) = rows.pop() else {
            return Ok(None);
        };
        Ok(Some(Mailbox {
            address,
            kinds: from_json(&kinds)?,
            secret,
            tries,
        }))
    }

    /// Gives a mailbox back, without the notices that are `done`.
    pub(crate) async fn release_mailbox(
        &self,
        player: PlayerId,
        done: &[i64],
        (due, tries): (Millis, i64),
    ) -> sqlx::Result<()> {
        let mut tx = self.db.writer().begin().await?;
        sqlx::query("UPDATE mailboxes SET due = $2, tries = $3 WHERE player_id = $1")
            .bind(player.0)
            .bind(due)
            .bind(tries)
            .execute(&mut *tx)
            .await?;
        self.delete_by_id(&mut tx, "notices", done).await?;
        tx.commit().await
    }
}
