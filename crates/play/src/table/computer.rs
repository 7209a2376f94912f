//! The engine at a table: computers' moves, and hints. Both block, and end early once `stop` is set.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::Serialize;
use utoipa::ToSchema;
use yavali_engine::{Engine, Level, Limits, Opponent, choose_move_within};

use super::{Command, Computer, Refusal, Table};
use crate::PlayerId;
use crate::time::Millis;

/// Set by time rather than nodes, so that a busy machine gives a weaker hint and not a late one.
const HINT_TIME: Duration = Duration::from_millis(500);

#[derive(Serialize, ToSchema)]
pub struct Hint {
    r#move: String,
}

impl Table {
    /// The move of the computer whose turn it is, which begins to think at `now`.
    pub fn think(&self, now: Millis, seed: u64, stop: &AtomicBool) -> Option<Command> {
        let opponent = match self.computer_to_move()? {
            Computer::Level(level) => Opponent::Level(Level::new(level)?),
            Computer::Classic => Opponent::Classic,
        };
        Some(Command::ComputerMove {
            ply: self.ply(),
            takebacks: self.takebacks,
            mv: choose_move_within(&self.history, opponent, seed, Limits::default(), stop)?,
            began: now,
        })
    }

    pub fn check_hint(&self, player: PlayerId) -> Result<(), Refusal> {
        self.seat_of(player)?;
        if self.setup.rated || self.setup.event.is_some() {
            return Err(Refusal::NoHints);
        }
        if self.player_to_move() != Some(player) {
            return Err(Refusal::NotYourTurn);
        }
        Ok(())
    }

    pub fn hint(&self, stop: &AtomicBool) -> Result<Hint, Refusal> {
        let analysis =
            Engine::default().think(&self.history, Limits::time(HINT_TIME), stop, |_| {});
        let best = analysis.best().ok_or(Refusal::NobodysTurn)?;
        Ok(Hint {
            r#move: best.to_string(),
        })
    }
}
