//! Yavalath's options.

use super::Board;
use crate::VariantError;
use crate::error::excerpt;

/// A combination of options that the rules allow. The default is two players on the standard board.
///
/// ```
/// use yavali_rules::Variant;
/// use yavali_rules::yavalath::{Board, Options};
///
/// let variant = Variant::Yavalath(Options::for_three(Board::Compact, true));
/// assert_eq!(variant.to_string(), "yavalath:compact,3p,must-block");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Options {
    board: Board,
    three_players: bool,
    swap: bool,
    must_block: bool,
}

impl Options {
    /// Two players, with or without the pie rule.
    pub const fn for_two(board: Board, swap: bool) -> Self {
        Self {
            board,
            three_players: false,
            swap,
            must_block: false,
        }
    }

    /// Three players, with or without the duty to block the next player's win.
    pub const fn for_three(board: Board, must_block: bool) -> Self {
        Self {
            board,
            three_players: true,
            swap: false,
            must_block,
        }
    }

    /// The board.
    #[inline]
    pub const fn board(self) -> Board {
        self.board
    }

    /// Two or three.
    #[inline]
    pub const fn seats(self) -> usize {
        2 + self.three_players as usize
    }

    /// Whether the pie rule is on.
    #[inline]
    pub const fn swap(self) -> bool {
        self.swap
    }

    /// Whether the next player's win must be blocked.
    #[inline]
    pub const fn must_block(self) -> bool {
        self.must_block
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Board::ALL.into_iter().flat_map(|board| {
            let [two, three] = [Self::for_two, Self::for_three];
            [
                two(board, false),
                two(board, true),
                three(board, false),
                three(board, true),
            ]
        })
    }

    pub(crate) fn from_words<'a>(
        words: impl Iterator<Item = &'a str>,
    ) -> Result<Self, VariantError> {
        let mut options = Self::default();
        let mut chosen = None;
        for word in words {
            match (
                word,
                Board::ALL.into_iter().find(|board| board.name() == word),
            ) {
                (_, Some(board)) if *chosen.get_or_insert(board) == board => options.board = board,
                (_, Some(_)) => {
                    let reason = "choose one board: standard, compact or five-not-four";
                    return Err(VariantError::Excluded(reason));
                }
                ("3p", _) => options.three_players = true,
                ("swap", _) => options.swap = true,
                ("must-block", _) => options.must_block = true,
                _ => {
                    let known = "standard, compact, five-not-four, 3p, swap and must-block";
                    return Err(VariantError::UnknownOption {
                        option: excerpt(word),
                        known,
                    });
                }
            }
        }
        if options.three_players && options.swap {
            return Err(VariantError::Excluded(
                "swap (the pie rule) is for two players only, not 3p",
            ));
        }
        if options.must_block && !options.three_players {
            return Err(VariantError::Excluded(
                "must-block is for three players only: add 3p",
            ));
        }
        Ok(options)
    }

    pub(crate) fn words(self) -> Vec<String> {
        let words = [
            (self.board != Board::Standard, self.board.name()),
            (self.three_players, "3p"),
            (self.swap, "swap"),
            (self.must_block, "must-block"),
        ];
        words
            .into_iter()
            .filter(|(on, _)| *on)
            .map(|(_, word)| word.to_owned())
            .collect()
    }
}
