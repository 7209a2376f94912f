//! YALi's options, and the areas of the board that they give.

use super::Bitboard;
use crate::error::excerpt;
use crate::{Seat, VariantError};

/// The board's length and the rule set. The default is eight rows and the basic rules.
///
/// ```
/// use yavali_rules::Variant;
/// use yavali_rules::yali::Options;
///
/// assert_eq!(Variant::Yali(Options::new(10, true)?).to_string(), "yali:advanced,rows=10");
/// assert!(Options::new(7, false).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    rows: u8,
    advanced: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rows: 8,
            advanced: false,
        }
    }
}

impl Options {
    /// Options with an even number of rows from 6 to 16.
    pub fn new(rows: usize, advanced: bool) -> Result<Self, VariantError> {
        if (6..=16).contains(&rows) && rows.is_multiple_of(2) {
            Ok(Self {
                rows: rows as u8,
                advanced,
            })
        } else {
            Err(VariantError::Rows(rows.to_string()))
        }
    }

    /// The board's length.
    #[inline]
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// Whether the advanced rules apply.
    #[inline]
    pub const fn advanced(self) -> bool {
        self.advanced
    }

    /// How many edge marbles each player has.
    #[inline]
    pub(super) const fn edge_marbles(self) -> usize {
        4 - self.advanced as usize
    }

    /// The two rows that a seat must fill, which are the other's start area.
    #[inline]
    pub fn goal(self, seat: Seat) -> Bitboard {
        if seat == Seat::FIRST {
            0xff << (4 * (self.rows - 2))
        } else {
            0xff
        }
    }

    /// The row farthest from a seat, where a forward move earns an edge move.
    #[inline]
    pub(super) fn farthest_row(self, seat: Seat) -> Bitboard {
        if seat == Seat::FIRST {
            0xf << (4 * (self.rows - 1))
        } else {
            0xf
        }
    }

    /// Both start and goal areas.
    #[inline]
    pub(super) fn areas(self) -> Bitboard {
        self.goal(Seat::FIRST) | self.goal(Seat::SECOND)
    }

    #[inline]
    pub(super) fn field(self) -> Bitboard {
        Bitboard::MAX >> (64 - 4 * self.rows)
    }

    /// The holes of a track that are nearest a seat, one for each edge marble.
    #[inline]
    pub(super) fn track_end(self, seat: Seat) -> u16 {
        let holes = (1 << self.edge_marbles()) - 1;
        if seat == Seat::FIRST {
            holes
        } else {
            holes << (self.rows() - self.edge_marbles())
        }
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (6..=16)
            .step_by(2)
            .flat_map(|rows| [false, true].map(|advanced| Self { rows, advanced }))
    }

    pub(crate) fn from_words<'a>(
        words: impl Iterator<Item = &'a str>,
    ) -> Result<Self, VariantError> {
        let (mut rows, mut advanced) = (None, false);
        for word in words {
            match word
                .split_once('=')
                .map(|(name, value)| (name.trim(), value.trim()))
            {
                Some(("rows", value)) => {
                    let value = value
                        .parse()
                        .map_err(|_| VariantError::Rows(excerpt(value)))?;
                    if *rows.get_or_insert(value) != value {
                        return Err(VariantError::Excluded("choose one number of rows"));
                    }
                }
                _ if word == "advanced" => advanced = true,
                _ => {
                    let known = "advanced and rows=N";
                    return Err(VariantError::UnknownOption {
                        option: excerpt(word),
                        known,
                    });
                }
            }
        }
        Self::new(rows.unwrap_or(Self::default().rows()), advanced)
    }

    pub(crate) fn words(self) -> Vec<String> {
        let advanced = self.advanced.then(|| "advanced".to_owned());
        let rows = (self.rows != Self::default().rows).then(|| format!("rows={}", self.rows));
        advanced.into_iter().chain(rows).collect()
    }
}
