//! The holes of the field and of the two edge tracks.

use std::fmt;

use crate::Seat;
use crate::grid::split_name;

/// A set of field holes: bit `4 × row + file`, both counted from 0, so `a1` is bit 0.
pub type Bitboard = u64;

const COLUMNS: &[u8; 6] = b"wabcde";
const WEST: u8 = 64;
const EAST: u8 = 80;

/// A hole of the field or of an edge track. It is shown by its name, such as `b2` or `w4`.
///
/// ```
/// use yavali_rules::Seat;
/// use yavali_rules::yali::Hole;
///
/// assert_eq!(Hole::named("b2"), Hole::new(2, 1));
/// assert_eq!(Hole::named("e6").unwrap().track(), Some(Seat::FIRST));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Hole(u8);

impl Hole {
    /// The hole in a column (0 is track `w`, 1 to 4 are files `a` to `d`, 5 is track `e`) and a row
    /// (counted from 0, at South's end) of the longest board.
    #[inline]
    pub fn new(column: usize, row: usize) -> Option<Self> {
        match column {
            _ if row >= 16 => None,
            0 => Some(Self(WEST + row as u8)),
            1..=4 => Some(Self((4 * row + column - 1) as u8)),
            5 => Some(Self(EAST + row as u8)),
            _ => None,
        }
    }

    /// The hole with this name, in either letter case.
    pub fn named(name: &str) -> Option<Self> {
        let (letter, number) = split_name(name)?;
        Self::new(
            COLUMNS.iter().position(|&it| it == letter)?,
            number.checked_sub(1)?.into(),
        )
    }

    /// The holes of a set, from `a1` up.
    #[inline]
    pub fn all_in(set: Bitboard) -> impl Iterator<Item = Self> + Clone {
        ones(set).map(Self)
    }

    /// The holes of a set of rows on a seat's track.
    #[inline]
    pub(super) fn all_on_track(owner: Seat, rows: u16) -> impl Iterator<Item = Self> {
        let first = if owner == Seat::FIRST { EAST } else { WEST };
        ones(rows.into()).map(move |row| Self(first + row))
    }

    /// Its column, as in [`Hole::new`].
    #[inline]
    pub const fn column(self) -> usize {
        match self.0 {
            0..WEST => 1 + self.0 as usize % 4,
            WEST..EAST => 0,
            _ => 5,
        }
    }

    /// Its row, counted from 0 at South's end.
    #[inline]
    pub const fn row(self) -> usize {
        (if self.0 < WEST {
            self.0 / 4
        } else {
            self.0 % 16
        }) as usize
    }

    /// Whose track it is on, or `None` in the field.
    #[inline]
    pub const fn track(self) -> Option<Seat> {
        match self.0 {
            0..WEST => None,
            WEST..EAST => Some(Seat::SECOND),
            _ => Some(Seat::FIRST),
        }
    }

    /// The field hole with files `a` to `d` reversed; a track's holes stay.
    pub(super) const fn mirrored(self) -> Self {
        if self.0 < WEST {
            Self(self.0 ^ 3)
        } else {
            self
        }
    }

    /// The set of this hole alone; empty for a hole on a track.
    #[inline]
    pub const fn bit(self) -> Bitboard {
        if self.0 < WEST { 1 << self.0 } else { 0 }
    }
}

#[inline]
fn ones(mut set: u64) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(lowest)
    })
}

impl fmt::Display for Hole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}{}",
            char::from(COLUMNS[self.column()]),
            self.row() + 1
        )
    }
}
