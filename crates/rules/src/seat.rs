//! Who plays, and how they placed.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A place at the table. Shown and serialised as its number, from 1.
///
/// ```
/// use yavali_rules::Seat;
///
/// assert_eq!(Seat::from_number(2), Some(Seat::SECOND));
/// assert_eq!((Seat::SECOND.index(), Seat::SECOND.other()), (1, Seat::FIRST));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "u8", try_from = "u8")]
pub struct Seat(Index);

// An enum, so that the compiler knows that a seat is always a valid index into three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Index {
    Zero,
    One,
    Two,
}

impl Seat {
    /// Seat 1, which starts.
    pub const FIRST: Self = Self(Index::Zero);
    /// Seat 2.
    pub const SECOND: Self = Self(Index::One);
    /// Seat 3, in three-player games.
    pub const THIRD: Self = Self(Index::Two);
    const ALL: [Self; 3] = [Self::FIRST, Self::SECOND, Self::THIRD];

    /// The seats of a table for `count` players, in order.
    #[inline]
    pub fn all(count: usize) -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter().take(count)
    }

    /// The seat with this index, counted from 0.
    #[inline]
    pub fn from_index(index: usize) -> Option<Self> {
        Self::ALL.get(index).copied()
    }

    /// The seat with this number, counted from 1.
    pub fn from_number(number: usize) -> Option<Self> {
        Self::from_index(number.checked_sub(1)?)
    }

    /// Counted from 0, for indexing.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Counted from 1, for people.
    #[inline]
    pub const fn number(self) -> u8 {
        self.0 as u8 + 1
    }

    /// The opponent in a two-player game.
    #[inline]
    pub const fn other(self) -> Self {
        match self.0 {
            Index::Zero => Self::SECOND,
            _ => Self::FIRST,
        }
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl From<Seat> for u8 {
    fn from(seat: Seat) -> u8 {
        seat.number()
    }
}

impl TryFrom<u8> for Seat {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::from_number(number.into()).ok_or("a seat is 1, 2 or 3")
    }
}

/// A finished game's result: each seat's place, 1 being best. Tied seats share the better place.
///
/// Shown as `2 1`, serialised as `[2, 1]`.
///
/// ```
/// use yavali_rules::{Ranks, Seat};
///
/// let ranks = Ranks::new(&[2, 1, 2]).unwrap();
/// assert_eq!(ranks.winner(), Some(Seat::SECOND));
/// assert_eq!((ranks.share(Seat::FIRST), ranks.points()), (0.25, Some([0, 2, 0])));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Vec<u8>", try_from = "Vec<u8>")]
pub struct Ranks {
    places: [u8; 3],
}

impl Ranks {
    /// Ranks for two or three seats, unless no game could end so (`1 3`, `2 2`).
    pub fn new(places: &[u8]) -> Option<Self> {
        let seats = places.len();
        if !(2..=3).contains(&seats) {
            return None;
        }
        let ranks = Self::by_key(seats, |seat| places[seat.index()]);
        (ranks.as_slice() == places).then_some(ranks)
    }

    /// Ranks the first `seats` seats by a key: the lower, the better.
    ///
    /// ```
    /// use yavali_rules::{Ranks, Seat};
    ///
    /// let resigned = Seat::FIRST;
    /// assert_eq!(Ranks::by_key(2, |seat| seat == resigned).as_slice(), [2, 1]);
    /// assert_eq!(Ranks::by_key(3, |_| 0).as_slice(), [1, 1, 1]);
    /// ```
    #[inline]
    pub fn by_key<K: Ord>(seats: usize, key: impl Fn(Seat) -> K) -> Self {
        let mut places = [0; 3];
        for seat in Seat::all(seats) {
            let ahead = Seat::all(seats).filter(|&other| key(other) < key(seat));
            places[seat.index()] = 1 + ahead.count() as u8;
        }
        Self { places }
    }

    /// The places, by seat.
    #[inline]
    pub fn as_slice(&self) -> &[u8] {
        &self.places[..if self.places[2] == 0 { 2 } else { 3 }]
    }

    /// One seat's place; 0 for a seat that is not at this table.
    #[inline]
    pub fn of(self, seat: Seat) -> u8 {
        self.places[seat.index()]
    }

    /// The seat that came first alone, if any.
    pub fn winner(self) -> Option<Seat> {
        let mut firsts = Seat::all(3).filter(|&seat| self.of(seat) == 1);
        firsts.next().filter(|_| firsts.next().is_none())
    }

    /// A seat's mean result against the others: 1 for each behind it, ½ for each level with it.
    #[inline]
    pub fn share(self, seat: Seat) -> f32 {
        let (own, places) = (self.of(seat), self.as_slice());
        let halves: u8 = places
            .iter()
            .map(|&it| u8::from(it > own) + u8::from(it >= own))
            .sum();
        f32::from(halves.saturating_sub(1)) / (2 * (places.len() - 1)) as f32
    }

    /// Victory points by seat, in a three-player game: 2 for a sole first, 1 for a shared first
    /// or a sole second, else 0.
    pub fn points(self) -> Option<[u8; 3]> {
        let is_sole = |place| self.places.iter().filter(|&&it| it == place).count() == 1;
        (self.as_slice().len() == 3).then(|| {
            self.places.map(|place| match (place, is_sole(place)) {
                (1, true) => 2,
                (1, false) | (2, true) => 1,
                _ => 0,
            })
        })
    }
}

impl fmt::Display for Ranks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places: Vec<_> = self.as_slice().iter().map(u8::to_string).collect();
        f.write_str(&places.join(" "))
    }
}

impl From<Ranks> for Vec<u8> {
    fn from(ranks: Ranks) -> Self {
        ranks.as_slice().to_vec()
    }
}

impl TryFrom<Vec<u8>> for Ranks {
    type Error = &'static str;

    fn try_from(places: Vec<u8>) -> Result<Self, Self::Error> {
        Self::new(&places).ok_or("no game ends with these ranks")
    }
}
