//! What a board needs in order to draw a position, so that the browser needs no rules.

mod diagram;
pub(crate) mod route;
#[cfg(test)]
mod tests;
mod yali;
mod yavalath;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use yavali_rules::yavalath::Move::{Out, Place};
use yavali_rules::{Game, History, Move, Position, Ranks, Seat};

pub(crate) use diagram::{Diagram, Mark, PIECES};

/// A position, ready to be drawn and played on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, ToSchema)]
pub(crate) struct Scene {
    pub(crate) variant: String,
    pub(crate) game: GameName,
    /// The side of a Yavalath board, or the rows of a YALi board.
    pub(crate) size: usize,
    /// The position in its one-line form.
    pub(crate) position: String,
    /// How many moves led here.
    pub(crate) ply: usize,
    /// Who made each of them, as the first letter of their colour at the time.
    pub(crate) movers: String,
    /// The colour on each occupied cell.
    pub(crate) pieces: BTreeMap<String, Colour>,
    /// The colour that each seat plays now.
    pub(crate) colours: Vec<Colour>,
    #[schema(required)]
    pub(crate) to_move: Option<u8>,
    /// The eliminated seats of a three-player game.
    pub(crate) out: Vec<u8>,
    pub(crate) legal: Vec<String>,
    /// For each legal chain of jumps, the holes that it lands on between its ends.
    pub(crate) routes: BTreeMap<String, Vec<String>>,
    /// Whether YALi's mover has an edge move to make or skip.
    pub(crate) edge_move: bool,
    /// The cells where the mover's stone would make a losing line.
    pub(crate) losing: Vec<String>,
    /// The lines that won the game or put a player out.
    pub(crate) lines: Vec<DecidingLine>,
    #[schema(required)]
    pub(crate) last: Option<LastMove>,
    #[schema(required)]
    pub(crate) tilt: Option<i16>,
    #[schema(required)]
    pub(crate) ranks: Option<Vec<u32>>,
    #[schema(required)]
    pub(crate) points: Option<Vec<u32>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum GameName {
    #[default]
    Yavalath,
    Yali,
}

/// A stone's colour, or a marble's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Colour {
    White,
    Black,
    Red,
    South,
    North,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct DecidingLine {
    /// From one end to the other.
    pub(crate) cells: Vec<String>,
    pub(crate) wins: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, ToSchema)]
pub(crate) struct LastMove {
    #[serde(rename = "move")]
    pub(crate) text: String,
    pub(crate) seat: u8,
    /// The cells that it touched, in order.
    pub(crate) route: Vec<String>,
}

impl Scene {
    /// The end of a game so far.
    pub(crate) fn of(history: &History) -> Self {
        let position = history.position();
        let widen = |numbers: &[u8]| numbers.iter().copied().map(u32::from).collect();
        let ranks = position.ranks();
        Self {
            variant: history.variant().to_string(),
            position: position.to_string(),
            ply: history.moves().len(),
            movers: history.steps().filter_map(mover_letter).collect(),
            to_move: position.to_move().map(Seat::number),
            legal: names(position.legal_moves()),
            last: history
                .steps()
                .last()
                .and_then(|(before, mv)| LastMove::new(&before, mv)),
            ranks: ranks.map(|ranks| widen(ranks.as_slice())),
            points: ranks.and_then(Ranks::points).map(|points| widen(&points)),
            ..match position {
                Position::Yavalath(position) => yavalath::scene(position),
                Position::Yali(position) => yali::scene(position),
            }
        }
    }
}

impl LastMove {
    pub(crate) fn new(before: &Position, mv: Move) -> Option<Self> {
        let route = match (before, mv) {
            (Position::Yali(before), Move::Yali(mv)) => yali::route(before, mv),
            (_, Move::Yavalath(Place(cell))) => names([cell]),
            _ => Vec::new(),
        };
        Some(Self {
            text: mv.to_string(),
            seat: mover(before, mv)?.number(),
            route,
        })
    }
}

/// An `out:SEAT` belongs to that seat, whoever was to move.
fn mover(before: &Position, mv: Move) -> Option<Seat> {
    match mv {
        Move::Yavalath(Out(seat)) => Some(seat),
        _ => before.to_move(),
    }
}

fn mover_letter((before, mv): (Position, Move)) -> Option<char> {
    let seat = mover(&before, mv)?;
    Some(match before {
        Position::Yavalath(before) => ['w', 'b', 'r'][before.colour(seat) as usize],
        Position::Yali(_) => ['s', 'n'][seat.index()],
    })
}

fn names(items: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}
