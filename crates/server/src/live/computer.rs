//! Computer seats.

use std::sync::Arc;

use yavali_engine::{Level, Opponent, choose_move};
use yavali_rules::{History, Move};

use super::{LiveTable, Tables};
use crate::error::ApiResult;
use crate::table::{Command, Computer};
use crate::thinkers::Owner;

/// With no person in the game, moves come slowly enough to watch.
const PAUSES_WHEN_UNATTENDED: u32 = 3;

/// Blocks for up to about a second.
fn choose(history: &History, computer: Computer) -> Option<Move> {
    let opponent = match computer {
        Computer::Level(level) => Opponent::Level(Level::new(level)?),
        Computer::Classic => Opponent::Classic,
    };
    choose_move(history, opponent, fastrand::u64(..))
}

impl Tables {
    /// Starts the computer thinking if it is to move, and is not thinking here already. Should
    /// two servers both think, the log takes the first answer only.
    pub(super) fn prompt_computer(&self, live: &Arc<LiveTable>) {
        let table = Arc::clone(&live.snapshot().table);
        let Some(computer) = table.computer_to_move() else {
            return;
        };
        let turn @ (takebacks, ply) = (table.takebacks(), table.ply());
        if live.thinking.lock().replace(turn) == Some(turn) {
            return;
        }
        let in_play = table.seats().filter(|&seat| !table.is_out(seat));
        let (owner, pauses) = match in_play
            .filter_map(|seat| table.occupant(seat).person())
            .min()
        {
            Some(player) => (Owner::Player(player), 1),
            None => (Owner::Host(table.setup().host), PAUSES_WHEN_UNATTENDED),
        };
        let (tables, live) = (self.clone(), Arc::clone(live));
        tokio::spawn(async move {
            let (watched, clock) = (Arc::clone(&live), tables.clock.clone());
            let thought = tables.thinkers.play(owner, move || {
                // An undo or a resignation may have come while this waited for a thread.
                watched.snapshot().table.computer_to_move()?;
                watched.thinking.lock().filter(|&it| it == turn)?;
                let began = clock.now();
                let mv = choose(table.history(), computer)?;
                Some(Command::ComputerMove {
                    ply,
                    takebacks,
                    mv,
                    began,
                })
            });
            let pause = tokio::time::sleep(tables.computer_pause * pauses);
            if let (Ok(Some(command)), ()) = tokio::join!(thought, pause) {
                let _: ApiResult<_> = tables.run(&live, &command).await;
            }
            // After a failure the table falls due, and the computer is prompted again.
            live.thinking.lock().take_if(|thinking| *thinking == turn);
        });
    }
}
