//! Why a table says no.

use crate::t;
use crate::words::Text;
use crate::{Ground, Objection};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("{0}")]
    BadSetup(String),
    #[error("{0}")]
    BadVariant(String),
    #[error("{}", t!("refusal-no-player-named", name = format!("{:?}", .0)))]
    UnknownPlayer(String),
    #[error("{}", t!("refusal-rated-tournament-games"))]
    NoHints,
    #[error("{}", t!("refusal-no-others"))]
    NoOthers,
    #[error("{}", t!("refusal-no-seat-table"))]
    NoSeat,
    #[error("{}", t!("refusal-not-seat"))]
    WrongSeat,
    #[error("{}", t!("refusal-not-move"))]
    NotYourTurn,
    #[error("{}", t!("refusal-nobodys-move-game"))]
    NobodysTurn,
    #[error("{}", t!("refusal-out-game"))]
    Eliminated,
    #[error("{}", t!("refusal-no-challenge-table"))]
    NotInvited,
    #[error("{}", t!("refusal-rated-games-accounts"))]
    AccountNeeded,
    #[error("{}", t!("refusal-move-was-taken"))]
    StaleTakebacks,
    #[error("{}", t!("refusal-game-ply", ply = .0))]
    WrongPly(usize),
    #[error("{0}")]
    Illegal(String),
    #[error("{}", t!("refusal-no-free-seat"))]
    SeatTaken,
    #[error("{}", t!("refusal-already-sit-table"))]
    AlreadySeated,
    #[error("{}", t!("refusal-game-not-progress"))]
    NotPlaying,
    #[error("{}", t!("refusal-game-not-ended"))]
    NotEnded,
    #[error("{}", t!("refusal-game-can-reviewed"))]
    NotOver,
    #[error("{0}")]
    Impossible(Text),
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
            Self::NoOthers => (Invalid, "no_others"),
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
