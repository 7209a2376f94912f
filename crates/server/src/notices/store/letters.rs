//! Messages whose link proves that someone reads an address. Only a link's hash is kept.

use sqlx::AnyConnection;
use yavali_play::PlayerId;
use yavali_play::time::{DAY, HOUR, Millis};

use super::NoticeStore;
use crate::platform::{distinct_wall_time, random_key, wall_time};
use crate::web::TokenHash;

/// Of one purpose, for one player or to one address.
const LETTERS_PER_HOUR: i64 = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Confirm,
    Reset,
}

impl Purpose {
    fn name(self) -> &'static str {
        match self {
            Self::Confirm => "confirm",
            Self::Reset => "reset",
        }
    }

    fn life(self) -> Millis {
        match self {
            Self::Confirm => DAY,
            Self::Reset => HOUR,
        }
    }
}

pub(crate) struct Letter {
    pub(crate) id: i64,
    pub(crate) purpose: Purpose,
    pub(crate) player: PlayerId,
    pub(crate) name: String,
    pub(crate) address: String,
    pub(crate) tries: i64,
}

impl NoticeStore {
    /// Gives `false` past the limit. A letter to confirm one address voids those for others.
    pub(crate) async fn write_letter(
        &self,
        player: PlayerId,
        purpose: Purpose,
        address: &str,
    ) -> sqlx::Result<bool> {
        let now = distinct_wall_time();
        let mut tx = self.db.writer().begin().await?;
        let written = sqlx::query(
            "INSERT INTO letters (id, player_id, purpose, address, address_key, created, expires, due)
             SELECT $1, $2, $3, $4, $5, $6, $7, 0 WHERE $9 > (SELECT count(*) FROM letters
                 WHERE (player_id = $2 OR address_key = $5) AND purpose = $3 AND created > $8)",
        )
        .bind(random_key())
        .bind(player.0)
        .bind(purpose.name())
        .bind(address)
        .bind(address.to_lowercase())
        .bind(now)
        .bind(now + purpose.life())
        .bind(now - HOUR)
        .bind(LETTERS_PER_HOUR)
        .execute(&mut *tx)
        .await?;
        if written.rows_affected() == 0 {
            return Ok(false);
        }
        sqlx::query(
            "UPDATE letters SET expires = 0 WHERE player_id = $1 AND purpose = $2 AND address <> $3",
        )
        .bind(player.0)
        .bind(purpose.name())
        .bind(address)
        .execute(&mut *tx)
        .await?;
        tx.commit().await.map(|()| true)
    }

    pub(crate) async fn address_to_confirm(
        &self,
        player: PlayerId,
    ) -> sqlx::Result<Option<String>> {
        sqlx::query_scalar(
            "SELECT address FROM letters WHERE player_id = $1 AND purpose = 'confirm' AND expires > $2
             ORDER BY created DESC LIMIT 1",
        )
        .bind(player.0)
        .bind(wall_time())
        .fetch_optional(self.db.reader())
        .await
    }

    pub(crate) async fn due_letters(&self, now: Millis) -> sqlx::Result<Vec<i64>> {
        let sql = "SELECT id FROM letters WHERE due <= $1 AND expires > $2 ORDER BY due LIMIT 100";
        let ids = sqlx::query_scalar(sql).bind(now).bind(wall_time());
        ids.fetch_all(self.db.reader()).await
    }

    /// Gives a letter its link's token, and takes it until `lease`. `None` if another server was first.
    pub(crate) async fn take_letter(
        &self,
        id: i64,
        token: &TokenHash,
        (now, lease): (Millis, Millis),
    ) -> sqlx::Result<Option<Letter>> {
        sqlx::query("UPDATE letters SET token_hash = $2, due = $4 WHERE id = $1 AND due <= $3")
            .bind(id)
            .bind(token.as_str())
            .bind(now)
            .bind(lease)
            .execute(self.db.writer())
            .await?;
        self.letter(token).await
    }

    /// With no time for another try, the letter is done with.
    pub(crate) async fn release_letter(
        &self,
        id: i64,
        next_try: Option<Millis>,
    ) -> sqlx::Result<()> {
        let update = sqlx::query("UPDATE letters SET due = $2, tries = tries + 1 WHERE id = $1");
        let update = update.bind(id).bind(next_try);
        update.execute(self.db.writer()).await.map(drop)
    }

    /// The letter whose link has this token, while that link works.
    pub(crate) async fn letter(&self, token: &TokenHash) -> sqlx::Result<Option<Letter>> {
        let row: Option<(i64, String, i64, String, String, i64)> = sqlx::query_as(
            "SELECT l.id, purpose, p.id, name, address, tries FROM letters l
             JOIN players p ON p.id = player_id WHERE token_hash = $1 AND expires > $2",
        )
        .bind(token.as_str())
        .bind(wall_time())
        .fetch_optional(self.db.reader())
        .await?;
        Ok(
            row.map(|(id, purpose, player, name, address, tries)| Letter {
                id,
                purpose: match purpose == Purpose::Reset.name() {
                    true => Purpose::Reset,
                    false => Purpose::Confirm,
                },
                player: PlayerId(player),
                name,
                address,
                tries,
            }),
        )
    }

    /// Gives `false` if the link has been used already.
    pub(crate) async fn use_up(&self, letter: i64) -> sqlx::Result<bool> {
        let void = sqlx::query("UPDATE letters SET expires = 0 WHERE id = $1 AND expires > 0");
        let voided = void.bind(letter).execute(self.db.writer()).await?;
        Ok(voided.rows_affected() == 1)
    }

    /// A void letter counts against the limit for its hour.
    pub(crate) async fn delete_old_letters(&self) -> sqlx::Result<()> {
        let now = wall_time();
        let delete = sqlx::query("DELETE FROM letters WHERE expires < $1 AND created < $2");
        let delete = delete.bind(now).bind(now - HOUR);
        delete.execute(self.db.writer()).await.map(drop)
    }

    /// A link that is not mailed. It has a day, since somebody must pass it on.
    pub(crate) async fn hand_out_reset(
        &self,
        player: PlayerId,
        token: &TokenHash,
    ) -> sqlx::Result<()> {
        let insert = sqlx::query(
            "INSERT INTO letters (id, player_id, purpose, address, address_key, token_hash, created, expires)
             VALUES ($1, $2, 'reset', '', '', $3, $4, $5)",
        );
        let insert = insert
            .bind(random_key())
            .bind(player.0)
            .bind(token.as_str());
        insert
            .bind(wall_time())
            .bind(wall_time() + DAY)
            .execute(self.db.writer())
            .await
            .map(drop)
    }
}

pub(crate) async fn void_letters(db: &mut AnyConnection, player: PlayerId) -> sqlx::Result<()> {
    let void = sqlx::query("UPDATE letters SET expires = 0 WHERE player_id = $1");
    void.bind(player.0).execute(db).await.map(drop)
}
