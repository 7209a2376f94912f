//! What ties a table to its rematch.

use yavali_play::TableId;
use yavali_play::table::{Command, Status, Table};

use crate::tables::Tables;

impl Tables {
    /// Tells the earlier table when its rematch stops waiting. Should that fail, the next request
    /// for a rematch still finds out.
    pub(super) fn settle_rematch(&self, id: &TableId, before: &Table, after: &Table) {
        let stopped = before.status() == Status::Waiting && after.status() != Status::Waiting;
        if let Some(earlier) = after.setup().rematch_of.clone().filter(|_| stopped) {
            let (tables, id) = (self.clone(), id.clone());
            let has_begun = after.status() == Status::Playing;
            let settle = Command::SettleRematch { id, has_begun };
            tokio::spawn(async move { tables.execute(earlier.as_str(), settle).await.ok() });
        }
    }
}
