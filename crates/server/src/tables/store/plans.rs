//! Conditional moves.

use sqlx::AssertSqlSafe;
use yavali_play::table::Plan;
use yavali_play::{PlayerId, TableId};

use super::TableStore;
use crate::platform::{Batched, Db, Result, from_json, to_json};
use crate::tables::topics::PLANS;

pub(super) struct PlansAt(TableId);

impl Batched for PlansAt {
    /// Still as JSON, so that a broken one fails only its own table.
    type Outcome = Vec<String>;

    async fn run(db: &Db, batch: &[Self]) -> sqlx::Result<Vec<Self::Outcome>> {
        let ids = db.placeholders(1, batch.len());
        let sql = format!("SELECT table_id, plan FROM plans WHERE table_id IN {ids}");
        let query = sqlx::query_as::<_, (String, String)>(AssertSqlSafe(sql));
        let query = batch
            .iter()
            .fold(query, |query, it| query.bind(it.0.as_str()));
        let rows = query.fetch_all(db.reader()).await?;
        let plans_at = |Self(id): &Self| {
            let own = rows.iter().filter(|(table, _)| table == id.as_str());
            own.map(|(_, plan)| plan.clone()).collect()
        };
        Ok(batch.iter().map(plans_at).collect())
    }
}

impl TableStore {
    pub(crate) async fn plans(&self, id: &TableId) -> Result<Vec<Plan>> {
        let rows = self.plans.ask(PlansAt(id.clone())).await?;
        rows.iter().map(|plan| Ok(from_json(plan)?)).collect()
    }

    /// Replaces the seat's plan, and tells the other servers.
    pub(crate) async fn save_plan(
        &self,
        id: &TableId,
        player: PlayerId,
        plan: &Plan,
    ) -> sqlx::Result<()> {
        let mut tx = self.db.writer().begin().await?;
        sqlx::query(
            "INSERT INTO plans (table_id, seat, player_id, plan) VALUES ($1, $2, $3, $4)
             ON CONFLICT (table_id, seat) DO UPDATE SET player_id = $3, plan = $4",
        )
        .bind(id.as_str())
        .bind(i64::from(plan.seat.number()))
        .bind(player.0)
        .bind(to_json(plan))
        .execute(&mut *tx)
        .await?;
        self.db.notify(&mut tx, &[&PLANS.of(id)]).await?;
        tx.commit().await
    }

    /// Leaves any plan that has replaced it.
    pub(crate) async fn forget_plan(&self, id: &TableId, plan: &Plan) -> sqlx::Result<()> {
        let delete = sqlx::query("DELETE FROM plans WHERE table_id = $1 AND plan = $2");
        let delete = delete.bind(id.as_str()).bind(to_json(plan));
        delete.execute(self.db.writer()).await.map(drop)
    }
}
