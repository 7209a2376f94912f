//! What is fixed when a table is made.

use serde::{Deserialize, Serialize};
use yavali_rules::{History, Variant};

use super::{Refusal, Start, TimeControl};
use crate::{PlayerId, TableId};
use crate::{games, t};

const TOP_LEVEL: u8 = yavali_engine::Level::ALL.len() as u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Computer {
    Level(u8),
    Classic,
}

impl Computer {
    pub fn name(self) -> String {
        match self {
            Self::Level(level) => format!("Computer (level {level})"),
            Self::Classic => "Computer (classic)".into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Occupant {
    Open,
    /// Kept for a challenged player.
    Invited(PlayerId),
    Player(PlayerId),
    Computer(Computer),
}

impl Occupant {
    pub fn person(self) -> Option<PlayerId> {
        match self {
            Self::Invited(player) | Self::Player(player) => Some(player),
            Self::Open | Self::Computer(_) => None,
        }
    }

    pub(super) fn is_present(self) -> bool {
        matches!(self, Self::Player(_) | Self::Computer(_))
    }

    pub fn is_computer(self) -> bool {
        matches!(self, Self::Computer(_))
    }
}

/// Stored in the log: a field added later needs a default.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub variant: Variant,
    pub seats: Vec<Occupant>,
    /// Who made the table; nobody, if the site did.
    pub host: Option<PlayerId>,
    pub rated: bool,
    pub private: bool,
    pub clock: Option<TimeControl>,
    /// Seats that are drawn: where each seat's occupant comes from. A secret until the start.
    pub draw: Option<Vec<usize>>,
    /// A label that the tables of one event share.
    pub event: Option<String>,
    /// The table whose rematch this is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rematch_of: Option<TableId>,
    /// Where the game begins, if not at the usual start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Start>,
    /// Wall time.
    pub created: i64,
}

impl Setup {
    /// Whether the lobby shows the table.
    pub fn is_listed(&self) -> bool {
        !self.private && !self.repeats_a_person()
    }

    /// The game as it stands before anyone moves.
    pub fn opening(&self) -> Result<History, Refusal> {
        match &self.start {
            Some(start) => start.history(self.variant),
            None => Ok(History::new(self.variant)),
        }
    }

    /// How many of the game's first moves were nobody's at the table.
    pub fn given_moves(&self) -> usize {
        self.start.as_ref().map_or(0, |start| start.moves.len())
    }

    fn repeats_a_person(&self) -> bool {
        let people: Vec<_> = self.seats.iter().filter_map(|seat| seat.person()).collect();
        (1..people.len()).any(|index| people[..index].contains(&people[index]))
    }

    pub fn check_seat_count(variant: Variant, given: usize) -> Result<(), Refusal> {
        match variant.seats() {
            wanted if wanted == given => Ok(()),
            wanted => Err(Refusal::BadSetup(t!(
                "refusal-has-seats-not",
                wanted = wanted,
                given = given,
                variant = variant.to_string()
            ))),
        }
    }

    pub(super) fn check(&self) -> Result<(), Refusal> {
        let refuse = |problem: String| Err(Refusal::BadSetup(problem));
        let (variant, game) = (self.variant, games::of(self.variant));
        Self::check_seat_count(variant, self.seats.len())?;
        for seat in &self.seats {
            match *seat {
                Occupant::Computer(Computer::Level(level)) if !(1..=TOP_LEVEL).contains(&level) => {
                    return refuse(t!(
                        "refusal-no-level-levels",
                        level = level,
                        top_level = TOP_LEVEL
                    ));
                }
                Occupant::Computer(Computer::Classic) if !game.has_classic => {
                    let played = games::ALL
                        .iter()
                        .filter(|it| it.has_classic)
                        .map(|it| it.name.to_owned());
                    let played = crate::words::list(played);
                    return refuse(t!("refusal-classic-opponent-plays", played = played));
                }
                Occupant::Invited(player)
                    if self
                        .seats
                        .iter()
                        .filter(|it| it.person() == Some(player))
                        .count()
                        > 1 =>
                {
                    return refuse(t!("refusal-cannot-challenge-yourself"));
                }
                _ => {}
            }
        }
        if self.rated && (self.repeats_a_person() || self.seats.iter().any(|it| it.is_computer())) {
            return refuse(t!("refusal-rated-table-needs"));
        }
        if self.rated && self.start.is_some() {
            return refuse(t!("start-rated"));
        }
        self.opening()?;
        self.clock.map_or(Ok(()), TimeControl::check)
    }
}
