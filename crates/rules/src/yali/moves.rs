//! YALi's moves and their notation.

use std::fmt;

use super::{Hole, Options};
use crate::MoveError;
use crate::grid::split_name;
use crate::typing::{DASHES, closed_up};

/// A YALi move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// `b2-b3` or `e6-e4`: a field or edge marble, from its first hole to its last.
    Marble(Hole, Hole),
    /// `skip`: an earned edge move is declined.
    Skip,
    /// `pass`: the mover has no forward move.
    Pass,
}

impl Move {
    /// Whether a field marble ends in the row where it began.
    #[inline]
    pub fn is_sideways(self) -> bool {
        matches!(self, Self::Marble(from, to) if from.row() == to.row())
    }

    /// Whether a field marble ends in another row.
    #[inline]
    pub fn is_forward(self) -> bool {
        matches!(self, Self::Marble(from, to) if from.track().is_none() && from.row() != to.row())
    }

    /// The same move in the [mirrored](super::Position::mirrored) position.
    #[must_use]
    pub fn mirrored(self) -> Self {
        match self {
            Self::Marble(from, to) => Self::Marble(from.mirrored(), to.mirrored()),
            other => other,
        }
    }

    pub(super) fn parse(text: &str, options: Options) -> Result<Self, MoveError> {
        let text = &*closed_up(text.trim());
        if text.eq_ignore_ascii_case("skip") {
            return Ok(Self::Skip);
        }
        if text.eq_ignore_ascii_case("pass") {
            return Ok(Self::Pass);
        }
        let (from, to) = split_holes(text).ok_or_else(|| MoveError::unreadable(text, "b2-b3"))?;
        let hole = |name: &str| {
            Hole::named(name)
                .filter(|hole| hole.row() < options.rows())
                .ok_or_else(|| MoveError::OffBoard(name.to_ascii_lowercase()))
        };
        Ok(Self::Marble(hole(from)?, hole(to)?))
    }
}

/// The two names in a move, with any kind of dash or none between them.
fn split_holes(text: &str) -> Option<(&str, &str)> {
    let (second, _) = text
        .char_indices()
        .skip(1)
        .find(|(_, it)| it.is_ascii_alphabetic())?;
    let (from, to) = text.split_at(second);
    let from = from.trim_end_matches(|it| it == ' ' || DASHES.contains(&it));
    split_name(from).and(split_name(to)).map(|_| (from, to))
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Marble(from, to) => write!(f, "{from}-{to}"),
            Self::Skip => f.write_str("skip"),
            Self::Pass => f.write_str("pass"),
        }
    }
}
