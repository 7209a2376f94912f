//! What players arrange away from the board: conditional moves and holidays. They are stored
//! beside the log, and read before each command that they could affect.

use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;

use futures_util::future::try_join_all;
use futures_util::{StreamExt, TryStreamExt, stream};
use yavali_play::table::{Command, Holidays, NewPlan, Orders, Plan, PlanView, Refusal};
use yavali_play::{PlayerId, TableId};

use super::live_table::LiveTable;
use crate::platform::Result;
use crate::tables::Tables;

const TABLES_AT_ONCE: usize = 64;

impl Tables {
    /// Costs no query at a table with neither a plan nor days a move. Needs the turn.
    pub(super) async fn orders(&self, live: &LiveTable) -> Result<Orders> {
        let (mut orders, table) = (Orders::default(), Arc::clone(&live.snapshot().table));
        // Cleared before the reading, so that a plan stored meanwhile sets it again.
        if live.may_have_plans.swap(false, SeqCst) {
            let plans = self.store.plans(&live.id).await;
            let has_none = plans.as_ref().is_ok_and(Vec::is_empty);
            live.may_have_plans.fetch_or(!has_none, SeqCst);
            orders.plans = plans?;
        }
        if table.heeds_holidays() {
            let people = table.people();
            let reads = Vec::from_iter(people.iter().map(|&it| self.store.holidays(it)));
            for (player, Holidays(own)) in people.into_iter().zip(try_join_all(reads).await?) {
                orders
                    .holidays
                    .extend(own.into_iter().map(|it| (player, it)));
            }
        }
        Ok(orders)
    }

    /// One that stays after a failure does no harm, and the next command tries again.
    pub(super) async fn forget_spent(&self, live: &LiveTable, plans: &[Plan]) {
        for plan in plans {
            if plan.is_spent(&live.snapshot().table) {
                let _ = self.store.forget_plan(&live.id, plan).await;
            }
        }
    }

    /// Reads a table's plans anew. The move that one answers may have come while it was stored.
    pub(super) async fn heed_plans(&self, live: &Arc<LiveTable>) -> Result<()> {
        live.may_have_plans.store(true, SeqCst);
        self.run(live, &Command::Tick).await.map(drop)
    }

    pub(crate) async fn plan(&self, id: &str, player: PlayerId) -> Result<PlanView> {
        let snapshot = self.get(id).await?;
        let plans = self.store.plans(&snapshot.id).await?;
        Ok(snapshot.table.plan_view(player, &plans)?)
    }

    pub(crate) async fn set_plan(&self, id: &str, player: PlayerId, new: &NewPlan) -> Result<()> {
        let plan = self.get(id).await?.table.plan(player, new)?;
        let (tables, live) = (self.clone(), self.find(id).await?);
        super::to_the_end(async move {
            tables.store.save_plan(&live.id, player, &plan).await?;
            tables.heed_plans(&live).await
        })
        .await
    }

    /// Answers once the player's tables know. One that misses the news reads it before its flag
    /// can fall.
    pub(crate) async fn change_holidays(
        &self,
        player: PlayerId,
        change: impl FnOnce(&mut Holidays) -> Result<(), Refusal> + Send + 'static,
    ) -> Result<Holidays> {
        let tables = self.clone();
        super::to_the_end(async move {
            let holidays = tables.store.change_holidays(player, change).await?;
            let tell = |id: TableId| {
                let tables = tables.clone();
                async move { tables.execute(id.as_str(), Command::Tick).await.map(drop) }
            };
            let told = stream::iter(tables.store.days_games(player).await?).map(tell);
            told.buffer_unordered(TABLES_AT_ONCE)
                .try_collect::<()>()
                .await?;
            Ok(holidays)
        })
        .await
    }
}
