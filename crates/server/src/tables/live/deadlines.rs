//! What happens with nobody connected. Each table's row says when it is next due, and every
//! server looks for due tables; so no timer dies with a server.

use futures_util::{StreamExt, stream};
use yavali_play::TableId;
use yavali_play::table::{Command, Table};
use yavali_play::time::{HOUR, Millis, SECOND};

use crate::platform::{Failure, Result};
use crate::tables::Tables;

/// How long a computer's move is left to the server that began it.
const COMPUTER_LEASE: Millis = 3 * SECOND;
const TABLES_PER_SWEEP: i64 = 2000;
const TABLES_AT_ONCE: usize = 64;

pub(super) fn due(table: &Table, now: Millis) -> Option<Millis> {
    let lease = table.computer_to_move().map(|_| now + COMPUTER_LEASE);
    table.deadline().into_iter().chain(lease).min()
}

impl Tables {
    pub(crate) async fn sweep(&self) -> sqlx::Result<()> {
        let due = self
            .store
            .due_tables(self.site.clock.now(), TABLES_PER_SWEEP)
            .await?;
        let visit = |id: TableId| async move {
            let failure = self.visit(&id).await.err();
            if let Some(Failure::Bug) = failure {
                // A broken table must not fill the log, or keep others from their turn.
                let _ = self
                    .store
                    .postpone(&id, None, Some(self.site.clock.now() + HOUR))
                    .await;
            }
        };
        stream::iter(due)
            .for_each_concurrent(TABLES_AT_ONCE, visit)
            .await;
        Ok(())
    }

    async fn visit(&self, id: &TableId) -> Result<()> {
        let live = self.find(id.as_str()).await?;
        let known = live.snapshot().table.version();
        let mut table = self.run(&live, &Command::Tick).await?.table.clone();

        let people = self.store.people(id).await?;
        for player in table
            .people()
            .into_iter()
            .filter(|&player| people.is_gone(player))
        {
            let leaving = [
                Command::Decline { player },
                Command::Resign { player, seat: None },
            ];
            for command in leaving {
                if table.decide(&command, self.site.clock.now()).1.is_ok() {
                    table = self.run(&live, &command).await?.table.clone();
                }
            }
        }

        self.prompt_computer(&live);
        if table.version() == known {
            self.store
                .postpone(id, Some(known), due(&table, self.site.clock.now()))
                .await?;
        }
        Ok(())
    }
}
