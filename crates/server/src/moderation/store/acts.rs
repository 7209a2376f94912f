//! Who did what, and why.

use serde::Serialize;
use utoipa::ToSchema;
use yavali_play::time::Millis;

use super::{OrderStore, PAGE};
use crate::platform::{distinct_wall_time, random_key};

#[derive(Serialize, ToSchema)]
pub(crate) struct Act {
    /// None for the host's command line.
    #[schema(required)]
    pub(crate) moderator: Option<String>,
    pub(crate) act: String,
    /// A name, as it was then.
    pub(crate) target: String,
    /// The new name, the days, the removed words, the places, or the number of refunds.
    pub(crate) detail: String,
    pub(crate) reason: String,
    /// Unix milliseconds.
    pub(crate) created: i64,
}

impl Act {
    /// By the host, just now.
    pub(crate) fn new(act: &str, target: String) -> Self {
        Self {
            moderator: None,
            act: act.into(),
            target,
            detail: String::new(),
            reason: String::new(),
            created: distinct_wall_time(),
        }
    }
}

impl OrderStore {
    pub(crate) async fn log(&self, act: &Act) -> sqlx::Result<()> {
        sqlx::query("INSERT INTO acts VALUES ($1, $2, $3, $4, $5, $6, $7)")
            .bind(random_key())
            .bind(act.moderator.clone())
            .bind(&act.act)
            .bind(&act.target)
            .bind(&act.detail)
            .bind(&act.reason)
            .bind(act.created)
            .execute(self.db.writer())
            .await
            .map(drop)
    }

    /// Newest first.
    pub(crate) async fn acts(&self, before: Millis) -> sqlx::Result<Vec<Act>> {
        let query = sqlx::query_as(
            "SELECT moderator, act, target, detail, reason, created FROM acts
             WHERE created < $1 ORDER BY created DESC LIMIT $2",
        );
        let rows = query
            .bind(before)
            .bind(PAGE)
            .fetch_all(self.db.reader())
            .await?;
        let act = |(moderator, act, target, detail, reason, created)| Act {
            moderator,
            act,
            target,
            detail,
            reason,
            created,
        };
        Ok(rows.into_iter().map(act).collect())
    }
}
