//! A game so far: where it began, its moves, and where it stands.

use serde::Serialize;

use crate::{Game, Move, MoveError, Position, Ranks, Seat, Variant};

/// A starting position and the legal moves played from it.
///
/// ```
/// use yavali_rules::History;
///
/// let mut game = History::new("yavalath:swap".parse()?);
/// game.play_text("e5")?;
/// game.play_text("swap")?;
/// assert_eq!(game.play_text("e5").unwrap_err().to_string(), "e5 is taken");
/// game.truncate(1);
/// assert_eq!(game.position().to_string(), "5/6/7/8/4w4/8/7/6/5 b");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    start: Position,
    moves: Vec<Move>,
    position: Position,
}

/// A game's state for programs, as `yavali show --json` prints it.
///
/// ```
/// use yavali_rules::{History, Seat};
///
/// let summary = History::new("yali".parse()?).summary();
/// assert_eq!((summary.to_move, summary.tilt), (Some(Seat::FIRST), Some(0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The game and its options.
    pub variant: Variant,
    /// The moves played.
    pub moves: Vec<Move>,
    /// Whose move it is, until the game is over.
    pub to_move: Option<Seat>,
    /// The legal moves.
    pub legal: Vec<Move>,
    /// The result, once the game is over.
    pub ranks: Option<Ranks>,
    /// Victory points by seat, once a three-player game is over.
    pub points: Option<[u8; 3]>,
    /// YALi's tilt.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tilt: Option<i16>,
}

impl Summary {
    /// The same game, ended away from the board: by resignation, time or agreement.
    #[must_use]
    pub fn ended(self, ranks: Ranks) -> Self {
        Self {
            to_move: None,
            legal: Vec::new(),
            ranks: Some(ranks),
            points: ranks.points(),
            ..self
        }
    }
}

impl History {
    /// A game that has not begun.
    pub fn new(variant: Variant) -> Self {
        Self::from_position(variant.start())
    }

    /// A game that begins in any position.
    pub fn from_position(start: Position) -> Self {
        Self {
            start,
            moves: Vec::new(),
            position: start,
        }
    }

    /// The game and its options.
    pub fn variant(&self) -> Variant {
        self.start.variant()
    }

    /// Where the game began.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The moves played.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Where the game stands.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Each move, with the position in which it was played.
    pub fn steps(&self) -> impl Iterator<Item = (Position, Move)> + '_ {
        self.moves.iter().scan(self.start, |position, &mv| {
            Some((std::mem::replace(position, position.after(mv)), mv))
        })
    }

    /// Plays a move, or says why not and changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), MoveError> {
        self.position.try_play(mv)?;
        self.moves.push(mv);
        Ok(())
    }

    /// Reads a move and plays it.
    pub fn play_text(&mut self, text: &str) -> Result<Move, MoveError> {
        let mv = self.position.parse_move(text)?;
        self.play(mv).map(|()| mv)
    }

    /// Takes back all but the first `plies` moves.
    pub fn truncate(&mut self, plies: usize) {
        self.moves.truncate(plies);
        self.position = self
            .moves
            .iter()
            .fold(self.start, |position, &mv| position.after(mv));
    }

    /// The game's state for programs.
    pub fn summary(&self) -> Summary {
        let ranks = self.position.ranks();
        Summary {
            variant: self.variant(),
            moves: self.moves.clone(),
            to_move: self.position.to_move(),
            legal: self.position.legal_moves().to_vec(),
            ranks,
            points: ranks.and_then(Ranks::points),
            tilt: match self.position {
                Position::Yali(position) => Some(position.tilt()),
                Position::Yavalath(_) => None,
            },
        }
    }
}
