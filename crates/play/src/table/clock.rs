//! Time controls and clocks, as values.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use yavali_rules::Seat;

use super::Refusal;
use crate::t;
use crate::time::{DAY, Millis, SECOND};

const MOST_INITIAL: u32 = 24 * 3600;
const MOST_INCREMENT: u32 = 3600;
const MOST_DAYS: u32 = 30;

/// Either `initial` and `increment`, in seconds, or `days` a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct TimeControl {
    pub initial: u32,
    /// Added once a turn, however many moves the turn holds.
    pub increment: u32,
    pub days: Option<u32>,
}

impl TimeControl {
    pub fn is_live(self) -> bool {
        self.days.is_none()
    }

    pub fn check(self) -> Result<(), Refusal> {
        let problem = match self {
            Self {
                days: Some(1..=MOST_DAYS),
                initial: 0,
                increment: 0,
            } => return Ok(()),
            Self {
                days: Some(1..=MOST_DAYS),
                ..
            } => t!("refusal-clock-either-days"),
            Self { days: Some(_), .. } => t!("refusal-clock-gives-1", most_days = MOST_DAYS),
            Self {
                initial: 1..=MOST_INITIAL,
                increment: ..=MOST_INCREMENT,
                ..
            } => return Ok(()),
            _ => t!(
                "refusal-clock-starts-1",
                most_initial = MOST_INITIAL,
                most_increment = MOST_INCREMENT
            ),
        };
        Err(Refusal::BadSetup(problem))
    }

    fn allowance(self) -> Millis {
        self.days
            .map_or(Millis::from(self.initial) * SECOND, |days| {
                Millis::from(days) * DAY
            })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub control: TimeControl,
    remaining: [Millis; 3],
}

impl Clock {
    pub(super) fn new(control: TimeControl) -> Self {
        Self {
            control,
            remaining: [control.allowance(); 3],
        }
    }

    pub fn remaining(self, seat: Seat) -> Millis {
        self.remaining[seat.index()]
    }

    /// Servers' clocks differ a little, so `elapsed` may be negative; that gives nothing back.
    pub(super) fn charged(mut self, seat: Seat, elapsed: Millis) -> Self {
        self.remaining[seat.index()] = (self.remaining(seat) - elapsed.max(0)).max(0);
        self
    }

    pub(super) fn after_move(mut self, seat: Seat, ends_turn: bool) -> Self {
        let remaining = &mut self.remaining[seat.index()];
        if !self.control.is_live() {
            *remaining = self.control.allowance();
        } else if ends_turn {
            *remaining += Millis::from(self.control.increment) * SECOND;
        }
        self
    }
}
