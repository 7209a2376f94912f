//! The browsers that take pushes, and the key that signs them.

use std::collections::HashMap;

use sqlx::{AnyConnection, AssertSqlSafe};
use yavali_play::PlayerId;

use super::NoticeStore;
use crate::notices::notice::{Kind, Kinds};
use crate::notices::push::Keys;
use crate::platform::{Failure, Result, distinct_wall_time, from_json, random_key, to_json};
use crate::web::TokenHash;

/// A further one ends the oldest.
const SUBSCRIPTIONS_PER_PLAYER: i64 = 10;

#[derive(Clone)]
pub(crate) struct Subscription {
    pub(crate) id: i64,
    pub(crate) endpoint: String,
    pub(crate) keys: Keys,
    pub(crate) origin: Option<String>,
    pub(crate) kinds: Kinds,
}

impl NoticeStore {
    /// The site's key, which is `new` if it had none.
    pub(crate) async fn push_key(&self, new: &str) -> sqlx::Result<String> {
        let sql = "UPDATE site SET push_key = coalesce(push_key, $1) RETURNING push_key";
        let key = sqlx::query_scalar(sql).bind(new);
        let mut rows = key.fetch_all(self.db.writer()).await?;
        rows.pop().ok_or(sqlx::Error::RowNotFound)
    }

    /// Gives the subscription's id if it is new. A browser that another player had is theirs no more.
    pub(crate) async fn subscribe(
        &self,
        (player, session): (PlayerId, &TokenHash),
        endpoint: &str,
        keys: &Keys,
        origin: Option<&str>,
    ) -> Result<Option<i64>> {
        let id = random_key();
        let mut tx = self.db.writer().begin().await?;
        sqlx::query("DELETE FROM subscriptions WHERE endpoint = $1 AND player_id <> $2")
            .bind(endpoint)
            .bind(player.0)
            .execute(&mut *tx)
            .await?;
        let stored: Vec<i64> = sqlx::query_scalar(
            "INSERT INTO subscriptions (id, player_id, token_hash, endpoint, keys, origin, kinds, created)
             SELECT $1, player_id, token_hash, $3, $4, $5, $6, $7 FROM sessions WHERE token_hash = $2
             ON CONFLICT (endpoint) DO UPDATE SET (player_id, token_hash, keys, origin, created) =
                 (excluded.player_id, excluded.token_hash, excluded.keys, excluded.origin, excluded.created)
             RETURNING id",
        )
        .bind(id)
        .bind(session.as_str())
        .bind(endpoint)
        .bind(to_json(keys))
        .bind(origin.map(str::to_owned))
        .bind(to_json(&Kind::ALL))
        .bind(distinct_wall_time())
        .fetch_all(&mut *tx)
        .await?;
        let stored = *stored.first().ok_or_else(Failure::signed_out)?;
        trim(&mut tx, player).await?;
        tx.commit().await?;
        Ok((stored == id).then_some(id))
    }

    pub(crate) async fn unsubscribe(&self, player: PlayerId, endpoint: &str) -> sqlx::Result<()> {
        let mut tx = self.db.writer().begin().await?;
        sqlx::query("DELETE FROM subscriptions WHERE endpoint = $1 AND player_id = $2")
            .bind(endpoint)
            .bind(player.0)
            .execute(&mut *tx)
            .await?;
        trim(&mut tx, player).await?;
        tx.commit().await
    }

    pub(super) async fn subscriptions(
        &self,
        ids: &[i64],
    ) -> sqlx::Result<HashMap<i64, Subscription>> {
        if ids.is_empty() {
            return Ok(HashMap::new());
        }
        let query = sqlx::query_as(AssertSqlSafe(format!(
            "SELECT id, endpoint, keys, origin, kinds FROM subscriptions WHERE id IN {}",
            self.db.placeholders(1, ids.len())
        )));
        let query = ids.iter().fold(query, |query, id| query.bind(id));
        let rows: Vec<(i64, String, String, Option<String>, String)> =
            query.fetch_all(self.db.reader()).await?;
        let read = rows.into_iter().map(|(id, endpoint, keys, origin, kinds)| {
            let subscription = Subscription {
                id,
                endpoint,
                keys: from_json(&keys)?,
                origin,
                kinds: from_json(&kinds)?,
            };
            Ok((id, subscription))
        });
        read.collect()
    }

    /// The choice of a session's latest subscription.
    pub(crate) async fn push_kinds(&self, session: &TokenHash) -> sqlx::Result<Option<Kinds>> {
        let kinds: Option<String> = sqlx::query_scalar(
            "SELECT kinds FROM subscriptions WHERE token_hash = $1 ORDER BY created DESC LIMIT 1",
        )
        .bind(session.as_str())
        .fetch_optional(self.db.reader())
        .await?;
        kinds.as_deref().map(from_json).transpose()
    }

    pub(crate) async fn set_push_kinds(
        &self,
        session: &TokenHash,
        kinds: &Kinds,
    ) -> sqlx::Result<()> {
        let update = sqlx::query("UPDATE subscriptions SET kinds = $2 WHERE token_hash = $1");
        let update = update.bind(session.as_str()).bind(to_json(kinds));
        update.execute(self.db.writer()).await.map(drop)
    }
}

/// Gives `account` the guest's browser, with what waits for it.
pub(crate) async fn move_subscriptions(
    db: &mut AnyConnection,
    guest: PlayerId,
    account: PlayerId,
    session: &TokenHash,
) -> sqlx::Result<()> {
    sqlx::query("UPDATE notices SET player_id = $2 WHERE player_id = $1")
        .bind(guest.0)
        .bind(account.0)
        .execute(&mut *db)
        .await?;
    sqlx::query("UPDATE subscriptions SET player_id = $2, token_hash = $3 WHERE player_id = $1")
        .bind(guest.0)
        .bind(account.0)
        .bind(session.as_str())
        .execute(&mut *db)
        .await?;
    trim(db, account).await
}

/// Ends a player's subscriptions past the limit, and drops what waited for any that have ended.
async fn trim(db: &mut AnyConnection, player: PlayerId) -> sqlx::Result<()> {
    sqlx::query(
        "DELETE FROM subscriptions WHERE player_id = $1 AND id NOT IN
         (SELECT id FROM subscriptions WHERE player_id = $1 ORDER BY created DESC LIMIT $2)",
    )
    .bind(player.0)
    .bind(SUBSCRIPTIONS_PER_PLAYER)
    .execute(&mut *db)
    .await?;
    let orphans = sqlx::query(
        "DELETE FROM notices WHERE player_id = $1 AND subscription IS NOT NULL
         AND subscription NOT IN (SELECT id FROM subscriptions WHERE player_id = $1)",
    );
    orphans.bind(player.0).execute(db).await.map(drop)
}
