//! Why a table says no.

use crate::{Ground, Objection};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{0}")]
    BadSetup(String),
    #[error("{0}")]
    BadVariant(String),
    #[error("No player is named {0:?}.")]
    UnknownPlayer(String),
    #[error("Rated and tournament games have no hints.")]
    NoHints,
    #[error("You have no seat at this table.")]
    NoSeat,
    #[error("That is not your seat.")]
    WrongSeat,
    #[error("It is not your move.")]
    NotYourTurn,
    #[error("It is nobody's move: the game is not in progress.")]
    NobodysTurn,
    #[error("You are out of this game.")]
    Eliminated,
    #[error("You have no challenge at this table.")]
    NotInvited,
    #[error("Rated games are for accounts. Sign up to play this one.")]
    AccountNeeded,
    #[error("A move was taken back since you last saw the table.")]
    StaleTakebacks,
    #[error("The game is at ply {0}.")]
    WrongPly(usize),
    #[error("{0}")]
    Illegal(String),
    #[error("There is no free seat for you.")]
    SeatTaken,
    #[error("You already sit at this table.")]
    AlreadySeated,
    #[error("The game is not in progress.")]
    NotPlaying,
    #[error("The game has not ended.")]
    NotEnded,
    #[error("A game can be reviewed once it has been played to its end.")]
    NotOver,
    #[error("{0}")]
    Impossible(&'static str),
    #[error("{0}")]
    BadText(String),
    #[error("{0}")]
    BadPlan(String),
    #[error("{0}")]
    BadHoliday(String),
    #[error("{0}")]
    Exhausted(String),
}

impl Objection for Refusal {
    fn reason(&self) -> (Ground, &'static str) {
        use Ground::{Conflict, Forbidden, Invalid};
        match self {
            Self::BadSetup(_) => (Invalid, "bad_table"),
            Self::BadVariant(_) => (Invalid, "bad_variant"),
            Self::UnknownPlayer(_) => (Invalid, "unknown_player"),
            Self::NoHints => (Forbidden, "no_hints"),
            Self::NoSeat => (Forbidden, "no_seat"),
            Self::WrongSeat => (Forbidden, "wrong_seat"),
            Self::NotYourTurn | Self::NobodysTurn => (Forbidden, "not_your_turn"),
            Self::Eliminated => (Forbidden, "eliminated"),
            Self::NotInvited => (Forbidden, "not_invited"),
            Self::AccountNeeded => (Forbidden, "account_needed"),
            Self::StaleTakebacks => (Conflict, "stale_takebacks"),
            Self::WrongPly(_) => (Conflict, "wrong_ply"),
            Self::Illegal(_) => (Invalid, "illegal_move"),
            Self::SeatTaken => (Conflict, "seat_taken"),
            Self::AlreadySeated => (Conflict, "already_seated"),
            Self::NotPlaying => (Conflict, "not_playing"),
            Self::NotEnded => (Conflict, "not_ended"),
            Self::NotOver => (Conflict, "not_over"),
            Self::Impossible(_) => (Conflict, "impossible"),
            Self::BadText(_) => (Invalid, "bad_text"),
            Self::BadPlan(_) => (Invalid, "bad_plan"),
            Self::BadHoliday(_) => (Invalid, "bad_holiday"),
            Self::Exhausted(_) => (Conflict, "table_limit"),
        }
    }
}
