//! Yavalath's moves and their notation.

use std::fmt;

use super::{Board, Cell};
use crate::grid::split_name;
use crate::typing::closed_up;
use crate::{MoveError, Seat};

/// A Yavalath move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// `e5`: a stone on a cell.
    Place(Cell),
    /// `swap`: seat 2 takes over the first stone.
    Swap,
    /// `out:2`: one of three players resigns or runs out of time. It may come at any time, and is
    /// never listed as legal.
    Out(Seat),
}

impl Move {
    pub(super) fn parse(text: &str, board: Board) -> Result<Self, MoveError> {
        let text = &*closed_up(text.trim());
        if let Some(cell) = board.cell_named(text) {
            return Ok(Self::Place(cell));
        }
        match text.to_ascii_lowercase().as_str() {
            "swap" => Ok(Self::Swap),
            "out:1" => Ok(Self::Out(Seat::FIRST)),
            "out:2" => Ok(Self::Out(Seat::SECOND)),
            "out:3" => Ok(Self::Out(Seat::THIRD)),
            name if split_name(name).is_some() => Err(MoveError::OffBoard(name.to_owned())),
            _ => Err(MoveError::unreadable(text, "e5")),
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(cell) => cell.fmt(f),
            Self::Swap => f.write_str("swap"),
            Self::Out(seat) => write!(f, "out:{seat}"),
        }
    }
}
