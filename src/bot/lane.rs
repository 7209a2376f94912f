//! An engine that takes the turns of games at one pace, on its own thread.

use std::sync::mpsc::{Sender, channel};
use std::thread;
use std::time::Duration;

use serde_json::json;

use super::engine::Engine;
use super::remote::Remote;
use super::table::Snapshot;

/// How often an engine may fail at one move before the bot resigns.
const ATTEMPTS: usize = 2;

pub struct Lane {
    pub site: Remote,
    pub engine: Engine,
    pub most_time: Duration,
}

impl Lane {
    /// Plays the turns that are sent to it, in their order.
    pub fn open(mut self) -> Sender<Snapshot> {
        let (sender, turns) = channel();
        thread::spawn(move || turns.iter().for_each(|table| self.play(&table)));
        sender
    }

    fn play(&mut self, table: &Snapshot) {
        for _ in 0..ATTEMPTS {
            let time = table.time_to_think(self.most_time);
            let chosen = table
                .history()
                .and_then(|game| self.engine.choose(&table.id, &game, time));
            match chosen {
                Ok(chosen) => {
                    let (ply, takebacks) = (table.position.moves.len(), table.takebacks);
                    let body =
                        json!({"ply": ply, "move": chosen.to_string(), "takebacks": takebacks});
                    return self.site.send_move(&table.id, &body);
                }
                Err(cause) => note!("{} the engine failed: {cause:#}", table.id),
            }
        }
        self.site.act(&table.id, "resign");
    }
}
