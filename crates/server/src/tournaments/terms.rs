//! What is fixed when a tournament is made.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use yavali_play::t;
use yavali_play::table::TimeControl;
use yavali_rules::Variant;

use crate::platform::{Failure, Result};

pub(super) const NAME_CHARACTERS: usize = 80;
pub(super) const MOST_ROUNDS: usize = 20;
pub(super) const USUAL_ROUNDS: usize = 5;
/// In seconds.
pub(super) const LONGEST_PAUSE: u32 = 7 * 24 * 3600;
pub(super) const USUAL_PAUSE: u32 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
#[schema(as = TournamentFormat)]
pub(super) enum Format {
    RoundRobin,
    DoubleRoundRobin,
    Swiss,
}

impl Format {
    pub(super) fn most_players(self) -> usize {
        match self {
            Self::RoundRobin | Self::DoubleRoundRobin => 32,
            Self::Swiss => 128,
        }
    }
}

// Stored as JSON: a field added later needs a default.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[schema(as = TournamentTerms)]
pub(super) struct Terms {
    pub(super) name: String,
    pub(super) format: Format,
    #[schema(value_type = String)]
    pub(super) variant: Variant,
    pub(super) clock: TimeControl,
    pub(super) rated: bool,
    /// Kept out of the lists, with its games.
    pub(super) private: bool,
    /// Seconds between a round's last result and the next round.
    pub(super) pause: u32,
    /// A round robin whose games all start at once.
    #[serde(default)]
    #[schema(required)]
    pub(super) league: bool,
    /// Every pairing plays a level opening twice, once from each seat.
    #[serde(default)]
    #[schema(required)]
    pub(super) openings: bool,
}

pub(super) fn bad_terms(message: impl std::fmt::Display) -> Failure {
    Failure::invalid("bad_tournament", message)
}

impl Terms {
    pub(super) fn check(&self) -> Result<()> {
        if !(1..=NAME_CHARACTERS).contains(&self.name.chars().count()) {
            return Err(bad_terms(t!(
                "refusal-tournaments-name-1",
                name_characters = NAME_CHARACTERS
            )));
        }
        if self.pause > LONGEST_PAUSE {
            return Err(bad_terms(t!(
                "refusal-pause-between-rounds",
                longest_pause = LONGEST_PAUSE
            )));
        }
        if self.league && (self.format == Format::Swiss || self.clock.is_live()) {
            return Err(bad_terms(t!("refusal-only-round-robin")));
        }
        if self.openings && (self.rated || self.variant.seats() != 2) {
            return Err(bad_terms(yavali_play::t!("start-openings-terms")));
        }
        self.clock.check().map_err(bad_terms)
    }
}
