//! One position type and one move type over both games.

use std::fmt;

use crate::{Game, MoveError, MoveList, Ranks, Seat, SetupError, Variant, yali, yavalath};

/// A position of either game. It is shown in the one-line form that [`Position::parse`] reads.
///
/// ```
/// use yavali_rules::{Game, Position};
///
/// let position = Position::parse("yavalath:compact".parse()?, "4/5/6/3w3/6/5/4")?;
/// assert_eq!(position.legal_moves().len(), 36);
/// assert!(Position::parse(position.variant(), "www1/5/6/7/6/5/4").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Position {
    /// A Yavalath position.
    Yavalath(yavalath::Position),
    /// A YALi position.
    Yali(yali::Position),
}

/// A move of either game. It is shown and serialised in that game's notation.
///
/// ```
/// use yavali_rules::{Game, Variant};
///
/// let start = "yali".parse::<Variant>()?.start();
/// assert_eq!(start.parse_move("B1 – B3")?.to_string(), "b1-b3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A Yavalath move.
    Yavalath(yavalath::Move),
    /// A YALi move.
    Yali(yali::Move),
}

/// Evaluates the same expression on whichever game's value is inside.
macro_rules! either {
    ($value:expr, $inner:ident => $body:expr) => {
        match $value {
            Self::Yavalath($inner) => $body,
            Self::Yali($inner) => $body,
        }
    };
}

impl Position {
    /// Reads the one-line form, and refuses a position that the rules never lead to.
    ///
    /// See [`yavalath::Position::parse`] and [`yali::Position::parse`] for the two forms.
    pub fn parse(variant: Variant, text: &str) -> Result<Self, SetupError> {
        match variant {
            Variant::Yavalath(options) => yavalath::Position::parse(options, text).map(Self::from),
            Variant::Yali(options) => yali::Position::parse(options, text).map(Self::from),
        }
    }

    /// The game and options being played.
    pub fn variant(&self) -> Variant {
        match self {
            Self::Yavalath(position) => Variant::Yavalath(position.options()),
            Self::Yali(position) => Variant::Yali(position.options()),
        }
    }

    /// [`perft`](crate::perft) on the game inside, which is faster than through this enum.
    pub fn perft(&self, depth: u32) -> u64 {
        either!(self, position => crate::perft(position, depth))
    }
}

impl Game for Position {
    type Move = Move;

    fn seats(&self) -> usize {
        either!(self, position => position.seats())
    }

    fn to_move(&self) -> Option<Seat> {
        either!(self, position => position.to_move())
    }

    fn ranks(&self) -> Option<Ranks> {
        either!(self, position => position.ranks())
    }

    fn legal_moves(&self) -> MoveList<Move> {
        either!(self, position => position.legal_moves().into_iter().map(Move::from).collect())
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        either!(self, position => position.parse_move(text).map(Move::from))
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        match (self, mv) {
            (Self::Yavalath(position), Move::Yavalath(mv)) => position.check(mv),
            (Self::Yali(position), Move::Yali(mv)) => position.check(mv),
            _ => Err(MoveError::illegal(mv, "it belongs to another game")),
        }
    }

    fn play_unchecked(&mut self, mv: Move) {
        match (self, mv) {
            (Self::Yavalath(position), Move::Yavalath(mv)) => position.play_unchecked(mv),
            (Self::Yali(position), Move::Yali(mv)) => position.play_unchecked(mv),
            _ => panic!("{mv} belongs to another game"),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        either!(self, position => position.fmt(f))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (f.width(), f.precision()) {
            (None, None) => either!(self, mv => write!(f, "{mv}")),
            _ => f.pad(&either!(self, mv => mv.to_string())),
        }
    }
}

impl serde::Serialize for Move {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl From<yavalath::Position> for Position {
    fn from(position: yavalath::Position) -> Self {
        Self::Yavalath(position)
    }
}

impl From<yali::Position> for Position {
    fn from(position: yali::Position) -> Self {
        Self::Yali(position)
    }
}

impl From<yavalath::Move> for Move {
    fn from(mv: yavalath::Move) -> Self {
        Self::Yavalath(mv)
    }
}

impl From<yali::Move> for Move {
    fn from(mv: yali::Move) -> Self {
        Self::Yali(mv)
    }
}
