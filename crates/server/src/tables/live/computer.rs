//! Computer seats.

use std::sync::Arc;

use yavali_play::table::{Command, Table};

use super::live_table::LiveTable;
use crate::platform::{Patron, Result};
use crate::tables::Tables;

/// With no person in the game, moves come slowly enough to watch.
const PAUSES_WHEN_UNATTENDED: u32 = 3;

/// The takeback count and the ply, if a computer is to move.
fn computers_turn(table: &Table) -> Option<(u32, usize)> {
    table
        .computer_to_move()
        .map(|_| (table.takebacks(), table.ply()))
}

impl Tables {
    /// Starts the computer thinking if it is to move, and is not thinking here already. Should
    /// two servers both think, the log takes the first answer only.
    pub(super) fn prompt_computer(&self, live: &Arc<LiveTable>) {
        let table = Arc::clone(&live.snapshot().table);
        let turn = computers_turn(&table);
        if turn.is_none() || std::mem::replace(&mut *live.thinking.lock(), turn) == turn {
            return;
        }
        let (tables, live) = (self.clone(), Arc::clone(live));
        tokio::spawn(async move {
            let mut changes = live.subscribe();
            let command = tokio::select! {
                command = tables.think(table) => command,
                // After an undo or a resignation, nobody waits for the move.
                _ = changes.wait_for(|now| computers_turn(&now.table) != turn) => None,
            };
            if let Some(command) = command {
                let _: Result<_> = tables.run(&live, &command).await;
            }
            // After a failure the table falls due, and the computer is prompted again.
            live.thinking
                .lock()
                .take_if(|thinking| Some(*thinking) == turn);
        });
    }

    async fn think(&self, table: Arc<Table>) -> Option<Command> {
        let in_play = table.seats().filter(|&seat| !table.is_out(seat));
        let (patron, pauses) = match in_play
            .filter_map(|seat| table.occupant(seat).person())
            .min()
        {
            Some(player) => (Patron::Player(player), 1),
            None => (Patron::Host(table.setup().host), PAUSES_WHEN_UNATTENDED),
        };
        let clock = self.site.clock.clone();
        let thought = self.site.thinkers.play(patron, move |stop| {
            table.think(clock.now(), fastrand::u64(..), stop)
        });
        let pause = tokio::time::sleep(self.site.config.computer_pause * pauses);
        tokio::join!(thought, pause).0.ok()?
    }
}
