//! The tree of a game's moves.

use crate::{Game, Move, MoveError, Position};

/// A run of moves: a game's main line, or a variation.
///
/// ```
/// use yavali_rules::record::{Line, Record};
/// use yavali_rules::{Game, Variant};
///
/// let start = Variant::default().start();
/// let mut line = Line::from_iter([start.parse_move("a1")?]);
/// line.steps[0].variations.push(Line::from_iter([start.parse_move("e5")?]));
/// assert!(Record::from_line(start, line)?.to_string().ends_with("a1 (e5)\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The comment before the first move, or nothing.
    pub comment: String,
    /// The moves, in order.
    pub steps: Vec<Step>,
}

/// A move of a [`Line`], with what is written after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The move.
    pub mv: Move,
    /// A judgement such as `!` or `?!`, or nothing. Other characters are not written.
    pub mark: String,
    /// The comment, or nothing.
    pub comment: String,
    /// Lines that could have been played instead of this move.
    pub variations: Vec<Line>,
}

impl Step {
    /// A move with nothing written after it.
    pub fn new(mv: Move) -> Self {
        Self {
            mv,
            mark: String::new(),
            comment: String::new(),
            variations: Vec::new(),
        }
    }
}

impl FromIterator<Move> for Line {
    fn from_iter<I: IntoIterator<Item = Move>>(moves: I) -> Self {
        Self {
            comment: String::new(),
            steps: moves.into_iter().map(Step::new).collect(),
        }
    }
}

impl Line {
    /// Plays the line and its variations from `position`, and gives where the line ends.
    pub(super) fn play(&self, mut position: Position) -> Result<Position, MoveError> {
        for step in &self.steps {
            for variation in &step.variations {
                variation.play(position)?;
            }
            position.try_play(step.mv)?;
        }
        Ok(position)
    }
}
