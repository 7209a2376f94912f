//! What ties a table to its rematch.

use super::{Snapshot, Tables};
use crate::ids::{PlayerId, TableId};
use crate::table::{Command, Refusal, Setup, Status, Table};

impl Snapshot {
    pub(crate) fn rematch_setup(&self, asker: PlayerId) -> Result<Setup, Refusal> {
        let setup = self.table.rematch_setup(asker)?;
        let mut people = setup.seats.iter().filter_map(|seat| seat.person());
        if people.any(|player| self.people.is_gone(player)) {
            return Err(Refusal::Impossible(
                "A player of this game has left the site.",
            ));
        }
        Ok(Setup {
            rematch_of: Some(self.id.clone()),
            ..setup
        })
    }
}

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
