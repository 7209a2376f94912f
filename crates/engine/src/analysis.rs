//! What a search is asked for, and what it answers.

use std::time::Duration;

use serde::Serialize;
use yavali_rules::Move;

/// When a search ends. With neither limit it runs until it is stopped, or has proven all it can.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// Positions to judge. On one thread this gives the same result on every machine.
    pub nodes: Option<u64>,
    /// Time to think.
    pub time: Option<Duration>,
}

impl Limits {
    /// A number of positions.
    pub const fn nodes(nodes: u64) -> Self {
        Self {
            nodes: Some(nodes),
            time: None,
        }
    }

    /// A time.
    pub const fn time(time: Duration) -> Self {
        Self {
            nodes: None,
            time: Some(time),
        }
    }
}

/// A search's findings.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Analysis {
    /// How many positions it judged.
    pub nodes: u64,
    /// The best move's line first, then the others by falling win chance. None once the game is over.
    pub lines: Vec<Line>,
}

impl Analysis {
    /// The best move, unless the game is over.
    pub fn best(&self) -> Option<Move> {
        self.lines.first().map(|line| line.moves[0])
    }
}

/// One move, and what is expected to follow.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Line {
    /// The move itself, then best play as far as it is known.
    pub moves: Vec<Move>,
    /// From 0 to 1, for the seat to move: its expected [`share`](yavali_rules::Ranks::share), so a
    /// draw counts a half.
    pub win_chance: f32,
    /// The result with best play, if it is certain. Among three players it assumes that each plays
    /// for their own rank, and any place behind another player is a loss.
    pub proven: Option<Proven>,
    /// How much of the search went to this move.
    pub visits: u64,
}

/// A certain result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Proven {
    /// For the seat to move.
    pub value: Value,
    /// The most moves of their own that the winner needs (in YALi, forward moves), this line's
    /// first included: the length of a proven strategy against its best defence. A quicker win may
    /// exist. It is 0 where no length is known, and where this move itself ends the game by losing.
    pub moves: u32,
}

/// A game's result for one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Value {
    /// It wins.
    Win,
    /// It loses.
    Loss,
    /// Nobody is ahead of it, and somebody is level.
    Draw,
}

impl std::fmt::Display for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(match self {
            Self::Win => "win",
            Self::Loss => "loss",
            Self::Draw => "draw",
        })
    }
}
