//! Results as the search handles them: estimated shares, and proven payoffs.

use yavali_rules::{Ranks, Seat};

/// Each seat's expected [`Ranks::share`].
pub type Shares = [f32; 3];

/// A whole win, in quarters.
pub(crate) const WIN: u8 = 4;

/// What each seat is sure to get with best play, and how soon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Payoff {
    /// Each seat's share, in quarters of a win.
    pub(crate) quarters: [u8; 3],
    /// The most counted moves that the winner, if any, still needs.
    pub(crate) length: u8,
}

impl Payoff {
    /// A finished game's.
    pub(crate) fn of(ranks: Ranks) -> Self {
        let mut quarters = [0; 3];
        for seat in Seat::all(ranks.as_slice().len()) {
            quarters[seat.index()] = (ranks.share(seat) * f32::from(WIN)) as u8;
        }
        Self {
            quarters,
            length: 0,
        }
    }

    #[inline]
    pub(crate) fn share(self, seat: Seat) -> u8 {
        self.quarters[seat.index()]
    }

    #[inline]
    pub(crate) fn shares(self) -> Shares {
        self.quarters
            .map(|quarters| f32::from(quarters) / f32::from(WIN))
    }

    /// The same payoff, seen from before one more move.
    #[inline]
    pub(crate) fn before(self, mover: Seat, counted: bool) -> Self {
        let extra = u8::from(counted && self.share(mover) == WIN);
        Self {
            length: self.length.saturating_add(extra),
            ..self
        }
    }

    /// The same, unless `mover` loses and has a move that may hold out for this long.
    #[inline]
    pub(crate) fn delayed(self, mover: Seat, longest_loss: u8) -> Self {
        let is_lost = self.share(mover) != WIN && self.quarters.contains(&WIN);
        Self {
            length: self.length.max(if is_lost { longest_loss } else { 0 }),
            ..self
        }
    }

    /// Higher is better for `seat`: a larger share, then a quick win or a slow loss.
    #[inline]
    pub(crate) fn merit(self, seat: Seat) -> (u8, u8) {
        let share = self.share(seat);
        (
            share,
            if share == WIN {
                !self.length
            } else {
                self.length
            },
        )
    }

    /// The payoff when `seat` may choose between two. Where it is indifferent, the others can
    /// count only on the lesser of their shares.
    pub(crate) fn choice(self, other: Self, seat: Seat) -> Self {
        let better = if other.merit(seat) > self.merit(seat) {
            other
        } else {
            self
        };
        if self.share(seat) != other.share(seat) {
            return better;
        }
        Self {
            quarters: [0, 1, 2].map(|n| self.quarters[n].min(other.quarters[n])),
            ..better
        }
    }
}
