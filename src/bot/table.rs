//! What the bot reads of its stream. A newer site's further fields and kinds are ignored.

use std::time::{Duration, Instant};

use anyhow::Result;
use serde::de::Error;
use serde::{Deserialize, Deserializer};
use yavali_rules::History;

/// The part of what is on its clock that the bot spends on a move, besides half the increment.
const CLOCK_SHARE: u32 = 25;

#[derive(Deserialize)]
pub struct Line {
    #[serde(rename = "type")]
    pub kind: Kind,
    pub table: Snapshot,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Challenge,
    Turn,
    Update,
    End,
    #[serde(other)]
    Unknown,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Pace {
    Live,
    Untimed,
    Days,
}

/// A table as one line shows it.
#[derive(Deserialize)]
pub struct Snapshot {
    #[serde(deserialize_with = "plain_id")]
    pub id: String,
    pub variant: String,
    pub position: Position,
    pub takebacks: u32,
    start: Option<Start>,
    you: Vec<usize>,
    seats: Vec<Seat>,
    clock: Option<Clock>,
    offer: Option<Offer>,
    ranks: Option<Vec<u8>>,
    termination: Option<String>,
    #[serde(skip, default = "Instant::now")]
    received: Instant,
}

#[derive(Deserialize)]
pub struct Position {
    pub moves: Vec<String>,
}

#[derive(Deserialize)]
struct Start {
    position: Option<String>,
}

#[derive(Deserialize)]
struct Seat {
    kind: String,
    name: Option<String>,
}

#[derive(Deserialize)]
struct Clock {
    increment: u32,
    days: Option<u32>,
    remaining: Vec<u64>,
}

#[derive(Deserialize)]
struct Offer {
    agreed: Vec<usize>,
}

/// An id becomes part of an address.
fn plain_id<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let id = String::deserialize(deserializer)?;
    let is_plain = id.bytes().all(|it| it.is_ascii_alphanumeric());
    is_plain
        .then_some(id)
        .ok_or_else(|| Error::custom("a table's id has only letters and digits"))
}

impl Snapshot {
    pub fn history(&self) -> Result<History> {
        let variant = self.variant.parse()?;
        let mut history = match self.start.as_ref().and_then(|it| it.position.as_deref()) {
            Some(text) => History::from_position(yavali_rules::Position::parse(variant, text)?),
            None => History::new(variant),
        };
        for text in &self.position.moves {
            history.play_text(text)?;
        }
        Ok(history)
    }

    pub fn pace(&self) -> Pace {
        match self.clock {
            Some(Clock { days: None, .. }) => Pace::Live,
            Some(_) => Pace::Days,
            None => Pace::Untimed,
        }
    }

    /// Whether a draw or a takeback is offered to the bot.
    pub fn awaits_answer(&self) -> bool {
        let is_open = |offer: &Offer| self.you.iter().any(|it| !offer.agreed.contains(it));
        self.offer.as_ref().is_some_and(is_open)
    }

    /// The bot's own of a list by seat.
    fn own<T: Copy>(&self, by_seat: &[T]) -> Option<T> {
        by_seat.get(self.you.first()?.checked_sub(1)?).copied()
    }

    pub fn time_to_think(&self, most: Duration) -> Duration {
        let by_the_clock = self.clock.as_ref().and_then(|clock| {
            let left = Duration::from_millis(self.own(&clock.remaining)?);
            let left = left.saturating_sub(self.received.elapsed());
            let increment = Duration::from_secs(clock.increment.into());
            Some((left / CLOCK_SHARE + increment / 2).min(left / 2))
        });
        let time = by_the_clock.map_or(most, |time| time.min(most));
        time.max(Duration::from_millis(1))
    }

    /// Those who are seated already.
    pub fn opponents(&self) -> String {
        let seated = self.seats.iter().filter(|seat| seat.kind != "invited");
        let names = Vec::from_iter(seated.filter_map(|seat| seat.name.as_deref()));
        if names.is_empty() {
            "nobody yet".into()
        } else {
            names.join(" and ")
        }
    }

    pub fn result(&self) -> String {
        let ranks = self.ranks.as_deref().unwrap_or_default();
        let outcome = match self.own(ranks) {
            None => "no result",
            Some(1) if ranks.iter().filter(|&&it| it == 1).count() > 1 => "drew",
            Some(1) => "won",
            Some(_) => "lost",
        };
        format!("{outcome} ({})", self.termination.as_deref().unwrap_or("?"))
    }
}
