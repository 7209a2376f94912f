//! One error type for each thing that can be refused.

use thiserror::Error;

use crate::Seat;

/// Why a move cannot be read or played. Each message names the move.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum MoveError {
    /// The text has the shape of no move in this game.
    #[error("{text:?} is not a move; moves look like {example}")]
    #[non_exhaustive]
    Unreadable {
        /// The text, cut short if long.
        text: String,
        /// A move in this game's notation.
        example: &'static str,
    },
    /// The named cell or hole does not exist on this board.
    #[error("{0} is not on this board")]
    OffBoard(String),
    /// The named cell or hole is occupied.
    #[error("{0} is taken")]
    Taken(String),
    /// The named move comes after the end of the game.
    #[error("{0} comes after the end of the game")]
    GameOver(String),
    /// The seat was eliminated before.
    #[error("out:{0} is not possible: seat {0} is already out")]
    AlreadyOut(Seat),
    /// Another rule forbids the move.
    #[error("{text} is not legal: {reason}")]
    #[non_exhaustive]
    Illegal {
        /// The move.
        text: String,
        /// The rule that it breaks.
        reason: String,
    },
}

impl MoveError {
    pub(crate) fn unreadable(text: &str, example: &'static str) -> Self {
        Self::Unreadable {
            text: excerpt(text),
            example,
        }
    }

    pub(crate) fn illegal(mv: impl ToString, reason: impl Into<String>) -> Self {
        Self::Illegal {
            text: mv.to_string(),
            reason: reason.into(),
        }
    }
}

/// Why a variant's name is refused.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum VariantError {
    /// The part before the colon names no game.
    #[error("unknown game {0:?}; the games are yavalath and yali")]
    UnknownGame(String),
    /// The game has no such option.
    #[error("unknown option {option:?}; the options are {known}")]
    #[non_exhaustive]
    UnknownOption {
        /// The option as written.
        option: String,
        /// The game's options.
        known: &'static str,
    },
    /// `rows=N` with an unusable length.
    #[error("rows must be an even number from 6 to 16, not {0:?}")]
    Rows(String),
    /// Options that exclude each other.
    #[error("{0}")]
    Excluded(&'static str),
}

/// Why a one-line position is unreadable, or could not arise in a game.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// The text is not in the one-line form.
    #[error("cannot read the position: {0}")]
    Unreadable(String),
    /// The text is well formed, but the rules never lead there.
    #[error("impossible position: {0}")]
    Impossible(String),
}

impl SetupError {
    pub(crate) fn unexpected(word: &str) -> Self {
        Self::Unreadable(format!("unexpected {:?}", excerpt(word)))
    }
}

pub(crate) fn impossible<T>(reason: impl Into<String>) -> Result<T, SetupError> {
    Err(SetupError::Impossible(reason.into()))
}

/// The start of a user's text, so that a huge input never makes a huge message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
