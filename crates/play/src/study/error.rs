//! Why a line, an exercise or a record is refused.

use crate::{Ground, Objection};

/// Each holds the cause, in words.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub enum StudyError {
    Unknown(String),
    BadVariant(String),
    BadPosition(String),
    IllegalMove(String),
    TooLong(String),
    BadLevel(String),
    GameOver(String),
    TooDeep(String),
    BadSource(String),
    BadRecord(String),
    WhichBoard(String),
    BadStudy(String),
    /// Somebody else has changed a study since.
    Overtaken(String),
}

pub(super) type Result<T> = std::result::Result<T, StudyError>;

impl Objection for StudyError {
    fn reason(&self) -> (Ground, &'static str) {
        let code = match self {
            Self::Unknown(_) => return (Ground::Unknown, "not_found"),
            Self::Overtaken(_) => return (Ground::Conflict, "overtaken"),
            Self::BadStudy(_) => "bad_study",
            Self::BadVariant(_) => "bad_variant",
            Self::BadPosition(_) => "bad_position",
            Self::IllegalMove(_) => "illegal_move",
            Self::TooLong(_) => "too_long",
            Self::BadLevel(_) => "bad_level",
            Self::GameOver(_) => "game_over",
            Self::TooDeep(_) => "too_deep",
            Self::BadSource(_) => "bad_source",
            Self::BadRecord(_) => "bad_record",
            Self::WhichBoard(_) => "which_board",
        };
        (Ground::Invalid, code)
    }
}
