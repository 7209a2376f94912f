//! Holidays, during which a player's days clocks stand.

use serde::Serialize;
use utoipa::ToSchema;
use yavali_rules::Seat;

use super::event::BrokenLog;
use super::{Event, Refusal, Status, Table, Transition};
use crate::PlayerId;
use crate::t;
use crate::time::{DAY, Millis};

const DAYS_A_YEAR: i64 = 30;
/// A holiday counts until this long after its end.
const YEAR: Millis = 365 * DAY;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Holiday {
    pub from: Millis,
    pub until: Millis,
}

impl Holiday {
    /// A day that has begun counts.
    fn days(self) -> i64 {
        (self.until - self.from + DAY - 1) / DAY
    }
}

/// One player's holidays, of which no two overlap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Holidays(pub Vec<Holiday>);

#[derive(Debug, PartialEq, Eq, Serialize, ToSchema)]
#[schema(as = Holiday)]
pub struct HolidayView {
    /// Milliseconds until the holiday ends, at the time of sending; none without one.
    #[schema(required)]
    pub ends_in: Option<i64>,
    /// Of the year's days, those that no holiday has taken or is set to take.
    pub days_left: i64,
}

impl Holidays {
    fn days_left(&self, now: Millis) -> i64 {
        let counted = self.0.iter().filter(|it| it.until > now - YEAR);
        DAYS_A_YEAR - counted.map(|it| it.days()).sum::<i64>()
    }

    /// Begins a holiday of `days`, or makes the one that is on last that long in all. So asking
    /// twice costs no more than asking once.
    pub fn take(&mut self, days: u32, now: Millis) -> Result<(), Refusal> {
        let (mut others, days) = (self.clone(), i64::from(days));
        others.0.retain(|it| (now - YEAR..=now).contains(&it.until));
        let left = others.days_left(now);
        if !(1..=left).contains(&days) {
            return Err(Refusal::BadHoliday(match left {
                ..=0 => t!("refusal-had-days-holiday", days_a_year = DAYS_A_YEAR),
                1 => t!("refusal-1-day-holiday"),
                _ => t!("refusal-holiday-takes-1", left = left),
            }));
        }
        let from = self.current(now).map_or(now, |it| it.from);
        let until = now.max(from + days * DAY);
        others.0.push(Holiday { from, until });
        *self = others;
        Ok(())
    }

    /// Comes back early, and keeps the days that have not begun.
    pub fn end(&mut self, now: Millis) {
        for holiday in &mut self.0 {
            holiday.until = holiday.until.min(now.max(holiday.from + 1));
        }
    }

    /// Takes on a guest's holidays, as far as the year's days go: a new guest brings no new days.
    pub fn absorb(&mut self, guests: &Self, now: Millis) {
        for &Holiday { from, until } in &guests.0 {
            let until = until.min(from + self.days_left(now) * DAY);
            let overlaps = |it: &Holiday| it.from < until && from < it.until;
            if from < until && !self.0.iter().any(overlaps) {
                self.0.push(Holiday { from, until });
            }
        }
    }

    fn current(&self, now: Millis) -> Option<Holiday> {
        self.0.iter().copied().find(|it| it.until > now)
    }

    pub fn view(&self, now: Millis) -> HolidayView {
        HolidayView {
            ends_in: self.current(now).map(|it| it.until - now),
            days_left: self.days_left(now).max(0),
        }
    }
}

impl Table {
    /// Whether its players' holidays matter to the table now.
    pub fn heeds_holidays(&self) -> bool {
        self.status() == Status::Playing && self.clock.is_some_and(|it| !it.control.is_live())
    }

    /// When a seat's latest holiday ends, or ended; 0 if it has had none.
    pub fn holiday_end(&self, seat: Seat) -> Millis {
        self.holiday_ends[seat.index()]
    }

    pub(super) fn apply_holiday(&mut self, seat: Seat, holiday: Holiday) -> Result<(), BrokenLog> {
        if self.on_the_clock() == Some(seat) {
            self.clock = self.charged(Some(seat), holiday.from);
            self.since = self.since.max(holiday.from);
        }
        let end = self.holiday_ends.get_mut(seat.index());
        *end.ok_or(BrokenLog::Misfit)? = holiday.until;
        Ok(())
    }
}

impl Transition {
    /// Takes note of each player's latest holiday. It counts from its beginning, however late the
    /// table hears of it, unless the flag fell first.
    pub(super) fn observe(&mut self, holidays: &[(PlayerId, Holiday)]) {
        for seat in self.table.seats() {
            let table = &self.table;
            let player = table.occupant(seat).person();
            let own = holidays.iter().filter(|(it, _)| Some(*it) == player);
            let Some(&(_, Holiday { from, until })) = own.max_by_key(|(_, it)| it.until) else {
                continue;
            };
            // Time for which the table has shown a clock standing is never taken back.
            let known = table.holiday_end(seat);
            let until = until.max(known.min(self.entry.at));
            let is_news = until != known && until.max(known) > table.since;
            let is_in_time = table.deadline().is_none_or(|deadline| from < deadline);
            if table.heeds_holidays() && is_news && is_in_time {
                self.emit(Event::Holiday { seat, from, until });
            }
        }
    }
}
