//! Where a table begins, if not at the usual start.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use yavali_rules::{Game, History, Position, Seat, Variant};

use super::Refusal;
use crate::games::facts;
use crate::study::played;
use crate::t;

/// A position, and moves from it that are on the board before anyone plays. They count as plies.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = TableStart)]
pub struct Start {
    /// In the one-line form; null for the usual start.
    #[schema(required)]
    pub position: Option<String>,
    pub moves: Vec<String>,
}

impl Start {
    /// `None` for a game that has not left the usual start.
    pub fn of(game: &History) -> Option<Self> {
        let position = (*game.start() != game.variant().start()).then(|| game.start().to_string());
        let moves = Vec::from_iter(game.moves().iter().map(ToString::to_string));
        (position.is_some() || !moves.is_empty()).then_some(Self { position, moves })
    }

    /// The game so far, if every seat can play on from it.
    pub(super) fn history(&self, variant: Variant) -> Result<History, Refusal> {
        let refuse = |cause: String| Refusal::BadSetup(t!("start-bad", cause = cause));
        let start = match self.position.as_deref().filter(|it| !it.trim().is_empty()) {
            Some(text) => Position::parse(variant, text).map_err(|it| refuse(it.to_string()))?,
            None => variant.start(),
        };
        let game = played(start, self.moves.iter().map(String::as_str));
        let game = game.map_err(|it| refuse(it.to_string()))?;
        let position = game.position();
        if position.to_move().is_none() {
            return Err(Refusal::BadSetup(t!("start-over")));
        }
        if Seat::all(position.seats()).any(|seat| facts(position).is_eliminated(seat)) {
            return Err(Refusal::BadSetup(t!("start-seat-out")));
        }
        Ok(game)
    }
}
