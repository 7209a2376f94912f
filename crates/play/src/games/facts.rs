//! What a position of any game can be asked, beyond the rules' own interface.

use serde::Serialize;
use utoipa::ToSchema;
use yavali_rules::{Move, Position, Seat, yavalath};

use super::description::Wording;
use super::{Colour, Description, Scene};

pub trait Facts {
    fn game(&self) -> &'static Description;

    fn wording(&self) -> Wording;

    /// The game's own part of a scene, after the move `last`.
    fn scene(&self, last: Option<Move>) -> Scene;

    /// The cells that a legal move touches, in order.
    fn route(&self, mv: Move) -> Vec<String>;

    /// The pieces alone, in the one-line form, under each of the board's symmetries.
    fn images(&self) -> Vec<String>;

    /// The same one for all of a position's turns and mirror images. Stored keys depend on which.
    fn first_image(&self) -> Position;

    fn colour(&self, seat: Seat) -> Colour {
        self.game().sides[seat.index()].colour
    }

    /// Whether a seat has left a game that the others can play on.
    fn is_eliminated(&self, _seat: Seat) -> bool {
        false
    }

    /// Whether a move counts toward the length of a win.
    fn counts(&self, _mv: Move) -> bool {
        true
    }

    /// Whether a move costs nothing, and leaves its player to move.
    fn is_free(&self, _mv: Move) -> bool {
        false
    }

    fn threats(&self) -> Vec<Threat> {
        Vec::new()
    }

    fn tips(&self) -> Vec<Tip> {
        Vec::new()
    }
}

/// An empty cell where a seat would win.
#[derive(Serialize, ToSchema)]
pub struct Threat {
    pub(super) cell: String,
    pub(super) seat: u8,
}

/// How a move would leave a board that tips.
#[derive(Serialize, ToSchema)]
pub struct Tip {
    #[serde(rename = "move")]
    pub(super) text: String,
    pub(super) tilt: i16,
    /// Whose move it would be.
    #[schema(required)]
    pub(super) to_move: Option<u8>,
    /// Whether it earns an edge move.
    pub(super) edge_move: bool,
}

/// The first field of a position's one-line form.
pub(super) fn pieces(position: impl ToString) -> String {
    let mut line = position.to_string();
    line.truncate(line.find(' ').unwrap_or(line.len()));
    line
}

/// The seat of an `out:SEAT`, which stands for a resignation or a fallen flag.
pub fn eliminated(mv: Move) -> Option<Seat> {
    match mv {
        Move::Yavalath(yavalath::Move::Out(seat)) => Some(seat),
        _ => None,
    }
}
