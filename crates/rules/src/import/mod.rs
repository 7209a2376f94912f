//! Yavalath games as other sites and programs write them.
//!
//! ```
//! use yavali_rules::import::Source;
//!
//! let game = Source::CodinGame.read("4 4\n4 4\n0 0", None)?;
//! assert_eq!(game.to_string(), "[Variant \"yavalath:swap\"]\n\ne5 swap a1\n");
//! # Ok::<(), yavali_rules::record::RecordError>(())
//! ```

mod abstract_play;
mod board_game_arena;
mod codingame;
mod list;
mod ludii;
mod numbers;

use std::fmt;
use std::str::FromStr;

use crate::error::excerpt;
use crate::record::{self, Record, RecordError, limits};
use crate::typing::narrow;
use crate::yavalath::{Board, Cell};
use crate::{Game, Position, Ranks, Seat, Variant};

/// A site or program whose notation can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Source {
    /// Cells like ours, but with the rows lettered from the bottom, as a list or in a download.
    AbstractPlay,
    /// `x y` from 0 at the top left; a swap repeats the first cell.
    CodinGame,
    /// Cells numbered from 0 at the bottom left, as a list or in a saved trial.
    Ludii,
    /// The log, copied from beside a game or from its replay.
    BoardGameArena,
}

/// A source's name that is none of [`Source::ALL`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "unknown source {0:?}; the sources are abstract-play, board-game-arena, codingame and ludii"
)]
pub struct UnknownSource(String);

/// Reads the games of a text: a list of moves from `source`, or else our own records.
///
/// A log, download or trial that [`Source::of`] recognises needs no `source`, and its own variant
/// wins over `variant`. If it fits several boards, `variant` chooses; without that, the error has
/// the [boards](RecordError::boards). The first error ends the reading.
///
/// ```
/// use yavali_rules::import;
///
/// let log = "Move 2 :\nada placed a stone at A4";
/// let game = import::read(log, None, None).next().unwrap()?;
/// assert_eq!(game.start().variant().to_string(), "yavalath:compact");
/// # Ok::<(), yavali_rules::record::RecordError>(())
/// ```
pub fn read(
    text: &str,
    source: Option<Source>,
    variant: Option<Variant>,
) -> impl Iterator<Item = Result<Record, RecordError>> {
    let mut games = match source {
        Some(source) => source.games(text, variant),
        None => Box::new(record::read(text, variant.unwrap_or_default())),
    };
    // What was asked for comes first: a comment in a record may quote a log.
    let mut first = games.next();
    if let Some(Err(_)) = first
        && let Some(source) = Source::of(text)
    {
        (first, games) = (None, source.games(text, variant));
    }
    first.into_iter().chain(games)
}

type Games<'a> = Box<dyn Iterator<Item = Result<Record, RecordError>> + 'a>;

impl Source {
    /// Every source.
    pub const ALL: &[Self] = &[
        Self::AbstractPlay,
        Self::CodinGame,
        Self::Ludii,
        Self::BoardGameArena,
    ];

    /// The source whose log, download or trial this is. A bare list of moves tells none.
    pub fn of(text: &str) -> Option<Self> {
        let start = &text[..text.floor_char_boundary(limits::IMPORT_BYTES)];
        if abstract_play::download::recognises(start) {
            Some(Self::AbstractPlay)
        } else if ludii::recognises(start) {
            Some(Self::Ludii)
        } else {
            board_game_arena::recognises(start).then_some(Self::BoardGameArena)
        }
    }

    /// Reads one game, of the variant that the text names, or else of `variant` or `yavalath`.
    /// A swap among the moves turns the pie rule on.
    pub fn read(self, text: &str, variant: Option<Variant>) -> Result<Record, RecordError> {
        let mut games = self.games(text, variant);
        match (games.next(), games.next()) {
            (Some(game), None) => game,
            _ => Err(RecordError::of_file(
                "the text does not hold exactly one game",
            )),
        }
    }

    fn games(self, text: &str, variant: Option<Variant>) -> Games<'static> {
        match self.read_all(text, variant) {
            Ok(games) => Box::new(games.into_iter().map(Ok)),
            Err(error) => Box::new(std::iter::once(Err(error))),
        }
    }

    fn read_all(self, text: &str, variant: Option<Variant>) -> Result<Vec<Record>, RecordError> {
        let given = match variant.unwrap_or_default() {
            Variant::Yavalath(options) => Ok(options),
            Variant::Yali(_) => Err(RecordError::of_file(format!(
                "{self} has Yavalath games only"
            ))),
        };
        let game = match self {
            Self::AbstractPlay if abstract_play::download::recognises(text) => {
                return abstract_play::download::read(text);
            }
            Self::AbstractPlay => abstract_play::read_list(&narrow(text), given?),
            Self::CodinGame => codingame::read(&narrow(text), given?),
            Self::Ludii => ludii::read(&narrow(text), ludii::options(text)?.map_or(given, Ok)?),
            Self::BoardGameArena => board_game_arena::read(text, variant.and(given.ok())),
        };
        Ok(vec![game?])
    }

    fn name(self) -> &'static str {
        match self {
            Self::AbstractPlay => "abstract-play",
            Self::CodinGame => "codingame",
            Self::Ludii => "ludii",
            Self::BoardGameArena => "board-game-arena",
        }
    }
}

/// The cell at the same place in the row as far from the other side of the board.
fn upside_down(cell: Cell) -> Cell {
    let board: Board = cell.board();
    let row = 2 * (board.side() - 1) - cell.row();
    board
        .cell(row, cell.place())
        .expect("the board is symmetric")
}

fn check_size(text: &str) -> Result<(), RecordError> {
    if text.len() > limits::IMPORT_BYTES {
        let limit = limits::IMPORT_BYTES >> 20;
        let cause = format!("larger than the limit of {limit} MiB for another site's file");
        return Err(RecordError::of_file(cause));
    }
    Ok(())
}

fn with_players<'a>(record: Record, names: impl Iterator<Item = &'a str>) -> Record {
    // Cut short, so that the record stays within a tag's limit.
    let tag = |record: Record, (name, seat): (&str, u8)| {
        record.with_tag(
            &format!("Player{seat}"),
            &name[..name.floor_char_boundary(200)],
        )
    };
    names.zip(1..).fold(record, tag)
}

/// The board's result wins over the stated one, with a warning.
fn with_stated_ranks(record: Record, stated: Ranks) -> Record {
    let warning = record.ranks().filter(|&it| it != stated).map(|known| {
        RecordError::of_file(format!(
            "the stated ranks {stated} are ignored: the game ends {known}"
        ))
    });
    record.with_ranks(stated).with_warnings(warning)
}

/// The result of a game that stops here, in which those who are not out share first place.
fn ranks_of_survivors(position: &Position) -> Ranks {
    let standing = || Ranks::by_key(position.seats(), |seat| is_out(position, seat));
    position.ranks().unwrap_or_else(standing)
}

fn is_out(position: &Position, seat: Seat) -> bool {
    matches!(position, Position::Yavalath(it) if it.is_out(seat))
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Source {
    type Err = UnknownSource;

    /// Reads a name in any letter case, with or without its hyphen.
    fn from_str(text: &str) -> Result<Self, UnknownSource> {
        let plain = |name: &str| name.to_lowercase().replace(['-', '_', ' '], "");
        let found = Self::ALL
            .iter()
            .find(|source| plain(source.name()) == plain(text));
        found.copied().ok_or_else(|| UnknownSource(excerpt(text)))
    }
}
