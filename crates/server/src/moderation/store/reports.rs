//! What players have said of others.

use serde::Serialize;
use utoipa::ToSchema;
use yavali_play::t;
use yavali_play::time::{DAY, Millis};
use yavali_play::{PlayerId, TableId};

use super::{OrderStore, PAGE};
use crate::platform::{Failure, Result, distinct_wall_time, random_id, wall_time};

const REPORTS_PER_DAY: i64 = 20;

#[derive(Serialize, ToSchema)]
#[schema(as = ReportHead)]
pub(crate) struct Report {
    id: String,
    /// None once they have deleted their account.
    #[schema(required)]
    reporter: Option<String>,
    player: String,
    #[serde(skip)]
    pub(crate) player_id: String,
    #[schema(required)]
    pub(crate) table: Option<String>,
    text: String,
    /// Unix milliseconds.
    created: i64,
}

impl OrderStore {
    pub(crate) async fn report(
        &self,
        reporter: PlayerId,
        player: PlayerId,
        table: Option<&TableId>,
        text: &str,
    ) -> Result<()> {
        let added = sqlx::query(
            "INSERT INTO reports (id, reporter, player_id, table_id, text, created) SELECT $1, $2, $3, $4, $5, $6
             WHERE $8 > (SELECT count(*) FROM reports WHERE reporter = $2 AND created > $7)",
        )
        .bind(random_id().as_str())
        .bind(reporter.0)
        .bind(player.0)
        .bind(table.map(ToString::to_string))
        .bind(text)
        .bind(distinct_wall_time())
        .bind(wall_time() - DAY)
        .bind(REPORTS_PER_DAY)
        .execute(self.db.writer())
        .await?;
        if added.rows_affected() == 0 {
            let message = t!(
                "refusal-sent-reports-within",
                reports_per_day = REPORTS_PER_DAY
            );
            return Err(Failure::over_limit("rate_limited", message, 3600));
        }
        Ok(())
    }

    /// Newest first.
    pub(crate) async fn reports(&self, settled: bool, before: Millis) -> sqlx::Result<Vec<Report>> {
        let query = sqlx::query_as(
            "SELECT r.id, a.name, p.name, p.id, r.table_id, r.text, r.created
             FROM reports r JOIN players p ON p.id = r.player_id LEFT JOIN players a ON a.id = r.reporter
             WHERE (r.settled IS NOT NULL) = ($1 = 1) AND r.created < $2 ORDER BY r.created DESC LIMIT $3",
        );
        let rows = query
            .bind(i64::from(settled))
            .bind(before)
            .bind(PAGE)
            .fetch_all(self.db.reader())
            .await?;
        let report =
            |(id, reporter, player, key, table, text, created): (_, _, _, i64, _, _, _)| Report {
                id,
                reporter,
                player,
                player_id: key.to_string(),
                table,
                text,
                created,
            };
        Ok(rows.into_iter().map(report).collect())
    }

    /// Gives the name of whom it is about.
    pub(crate) async fn settle_report(&self, id: &str) -> Result<String> {
        let settled = sqlx::query_scalar(
            "UPDATE reports SET settled = $2 WHERE id = $1 AND settled IS NULL
             RETURNING (SELECT name FROM players WHERE players.id = reports.player_id)",
        );
        let id = TableId::parse(id).map(|it| it.to_string());
        let mut names = settled
            .bind(id)
            .bind(wall_time())
            .fetch_all(self.db.writer())
            .await?;
        names
            .pop()
            .ok_or_else(|| Failure::unknown(t!("refusal-no-such-open")))
    }
}
