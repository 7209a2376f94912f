//! A table as a pure state machine: a state, a command and the time give events or a refusal.
//!
//! Hot-seat, computer and online games are all this one table. Only events change it, so
//! replaying its log gives the same table.

mod clock;
mod command;
mod computer;
mod event;
mod holiday;
mod listing;
mod new;
mod offer;
mod people;
mod plan;
mod play;
mod preferences;
mod refusal;
mod seating;
mod setup;
mod snapshot;
mod start;
#[cfg(test)]
mod tests;
mod view;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use yavali_rules::{Game, History, Ranks, Seat};

pub use self::clock::{Clock, TimeControl};
pub use self::command::{Command, Orders, Transition};
pub use self::computer::Hint;
pub use self::event::{Entry, Event};
pub use self::holiday::{Holiday, HolidayView, Holidays};
pub use self::listing::{GamePage, Listing, OwnTables, TableBoard};
pub use self::new::NewTable;
pub use self::offer::{Offer, OfferKind};
pub use self::people::{Company, FORMER_PLAYER, People, Person, SeatHolder, SeatKind, shown_name};
pub use self::plan::{NewPlan, Plan, PlanView};
pub use self::preferences::Preferences;
pub use self::refusal::Refusal;
pub use self::setup::{Computer, Occupant, Setup};
pub use self::snapshot::Snapshot;
pub use self::start::Start;
pub use self::view::TableView;
use crate::games;
pub use crate::games::Termination;
use crate::time::{DAY, Millis};
use crate::{PlayerId, TableId};

/// How long a table with a live clock, and any other table, waits for its players.
const LIVE_WAIT: Millis = DAY;
const LONG_WAIT: Millis = 14 * DAY;
/// Without a clock, whoever does not move for this long loses on time.
const UNTIMED_TURN: Millis = 30 * DAY;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    Waiting,
    Playing,
    Over,
    Aborted,
}

impl Status {
    pub fn has_ended(self) -> bool {
        matches!(self, Self::Over | Self::Aborted)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Waiting => "waiting",
            Self::Playing => "playing",
            Self::Over => "over",
            Self::Aborted => "aborted",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub termination: Termination,
    /// `None` if the table was aborted.
    pub ranks: Option<Ranks>,
    /// The seat whose resignation or flag aborted the table.
    pub aborted_by: Option<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// That of its entry in the log.
    pub number: i64,
    pub player: PlayerId,
    pub text: String,
}

/// Who made a move, and the clocks before it, for takebacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Played {
    /// `None` for `out:SEAT`, and for a move that the table started with.
    mover: Option<Seat>,
    clock: Option<Clock>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    setup: Setup,
    /// The number of entries in the log.
    version: i64,
    occupants: Vec<Occupant>,
    started: bool,
    ending: Option<Ending>,
    history: History,
    plies: Vec<Played>,
    /// A takeback does not reset this, so it never turns a loss into an abort.
    has_moved: [bool; 3],
    /// Why seats left a game of three, other than by a move. No takeback undoes that.
    dropped_out: [Option<Termination>; 3],
    takebacks: u32,
    /// As it stood at `since`.
    clock: Option<Clock>,
    /// When the table opened, began, last had a move, or saw its mover go on holiday.
    since: Millis,
    /// A seat's clock stands until then.
    holiday_ends: [Millis; 3],
    offer: Option<Offer>,
    /// An offer refused since the last move, which cannot be repeated yet.
    refused: Option<(OfferKind, Seat)>,
    chat: Vec<Message>,
    rematch: Option<TableId>,
    /// Whether that table still waits for its players.
    rematch_is_open: bool,
}

impl Table {
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn version(&self) -> i64 {
        self.version
    }

    pub fn occupants(&self) -> &[Occupant] {
        &self.occupants
    }

    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    pub fn ranks(&self) -> Option<Ranks> {
        self.ending?.ranks
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn ply(&self) -> usize {
        self.plies.len()
    }

    /// Whether anyone here has moved.
    fn has_moves(&self) -> bool {
        self.ply() > self.setup.given_moves()
    }

    pub fn takebacks(&self) -> u32 {
        self.takebacks
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.offer.as_ref()
    }

    pub fn chat(&self) -> &[Message] {
        &self.chat
    }

    pub fn rematch(&self) -> Option<&TableId> {
        self.rematch.as_ref()
    }

    pub fn rematch_is_open(&self) -> bool {
        self.rematch_is_open
    }

    pub fn status(&self) -> Status {
        match self.ending {
            Some(Ending { ranks: Some(_), .. }) => Status::Over,
            Some(_) => Status::Aborted,
            None if self.started => Status::Playing,
            None => Status::Waiting,
        }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.occupants.len())
    }

    pub fn occupant(&self, seat: Seat) -> Occupant {
        self.occupants[seat.index()]
    }

    pub fn seats_of(&self, player: PlayerId) -> impl Iterator<Item = Seat> + Clone {
        self.seats()
            .filter(move |&seat| self.occupant(seat) == Occupant::Player(player))
    }

    pub fn is_seated(&self, player: PlayerId) -> bool {
        self.occupants.contains(&Occupant::Player(player))
    }

    pub fn is_invited(&self, player: PlayerId) -> bool {
        self.occupants.contains(&Occupant::Invited(player))
    }

    /// The host and everyone seated or invited, each once, in order of id.
    pub fn people(&self) -> Vec<PlayerId> {
        let named = self
            .occupants
            .iter()
            .filter_map(|occupant| occupant.person());
        let mut people: Vec<_> = named.chain(self.setup.host).collect();
        people.sort();
        people.dedup();
        people
    }

    /// Whose move it is, while the game is on.
    pub fn to_move(&self) -> Option<Seat> {
        self.history
            .position()
            .to_move()
            .filter(|_| self.status() == Status::Playing)
    }

    pub fn player_to_move(&self) -> Option<PlayerId> {
        self.occupant(self.to_move()?).person()
    }

    pub fn computer_to_move(&self) -> Option<Computer> {
        match self.occupant(self.to_move()?) {
            Occupant::Computer(computer) => Some(computer),
            _ => None,
        }
    }

    pub fn has_moved(&self, seat: Seat) -> bool {
        self.has_moved[seat.index()]
    }

    /// Whether a seat is eliminated from a game of three.
    pub fn is_out(&self, seat: Seat) -> bool {
        games::facts(self.history.position()).is_eliminated(seat)
    }

    /// Whose clock runs. A computer may be waiting for a thread, so it is charged only with its move.
    pub fn on_the_clock(&self) -> Option<Seat> {
        self.to_move().filter(|_| self.computer_to_move().is_none())
    }

    /// The clocks as they stand at `now`.
    pub fn clock(&self, now: Millis) -> Option<Clock> {
        self.charged(self.on_the_clock(), now)
    }

    fn charged(&self, seat: Option<Seat>, now: Millis) -> Option<Clock> {
        let clock = self.clock?;
        Some(seat.map_or(clock, |seat| {
            clock.charged(seat, now - self.runs_from(seat))
        }))
    }

    fn runs_from(&self, seat: Seat) -> Millis {
        self.since.max(self.holiday_end(seat))
    }

    /// When the table changes unless somebody acts: a flag falls, or the wait ends.
    pub fn deadline(&self) -> Option<Millis> {
        let span = match (self.status(), self.clock) {
            (Status::Over | Status::Aborted, _) => return None,
            (Status::Waiting, Some(clock)) if clock.control.is_live() => LIVE_WAIT,
            (Status::Waiting, _) => LONG_WAIT,
            (Status::Playing, Some(clock)) => {
                let seat = self.on_the_clock()?;
                return Some(self.runs_from(seat) + clock.remaining(seat));
            }
            (Status::Playing, None) => UNTIMED_TURN,
        };
        Some(self.since + span)
    }
}
