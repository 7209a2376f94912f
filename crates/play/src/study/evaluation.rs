//! The engine for the analysis board: lines that deepen, and moves to practise against.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use yavali_engine::{Engine, Level, Limits, Opponent, Settings, Value, choose_move_within};
use yavali_rules::{History, Position};

use super::Sliced;
use super::error::{Result, StudyError};
use super::line::Ply;
use crate::t;

/// The first answer comes at once; later slices are short enough for others to get their turn.
const FIRST_SLICE: u64 = 1_000;
const LONGEST_SLICE: u64 = 30_000;
const NODES: u64 = 5_000_000;
const HASH_MB: usize = 16;
/// The best lines are given in full, up to a length; the others by their first move.
const FULL_LINES: usize = 3;
const LINE_MOVES: usize = 30;

#[derive(Serialize, ToSchema)]
pub struct Evaluation {
    nodes: u64,
    /// Whether this is the last message.
    done: bool,
    /// One for every legal move, best first.
    lines: Vec<EngineLine>,
}

#[derive(Serialize, ToSchema)]
struct EngineLine {
    moves: Vec<Ply>,
    /// For the seat to move, from 0 to 1.
    win_chance: f32,
    #[schema(required)]
    proven: Option<ProvenResult>,
}

#[derive(Serialize, ToSchema)]
struct ProvenResult {
    /// `win`, `loss` or `draw`, for the seat to move.
    #[schema(value_type = String)]
    value: Value,
    /// The winner's own moves; in YALi, forward moves. It is 0 where no length is known.
    moves: u32,
}

/// Ever deeper evaluations of one position.
pub struct Thinking {
    engine: Engine,
    position: Position,
    /// The nodes of the next slice, and of the longest.
    slice: u64,
    longest: u64,
    spent: u64,
    nodes: u64,
}

impl Thinking {
    pub fn new(position: Position) -> Self {
        Self {
            engine: Engine::new(Settings::default().with_hash(HASH_MB)),
            position,
            slice: FIRST_SLICE,
            longest: LONGEST_SLICE,
            spent: 0,
            nodes: 0,
        }
    }

    /// For a caller who cannot set `stop`, and so must get its turn sooner.
    pub fn in_slices_of(self, longest: u64) -> Self {
        Self { longest, ..self }
    }
}

impl Sliced for Thinking {
    type Message = Evaluation;

    fn slice(mut self, stop: &AtomicBool) -> (Evaluation, Option<Self>) {
        let nodes = self.slice.min(self.longest);
        let analysis = self
            .engine
            .analyse(&self.position, Limits::nodes(nodes), stop, |_| {});
        (self.slice, self.spent) = (nodes * 10, self.spent + nodes);
        self.nodes += analysis.nodes;
        let lines = analysis.lines.iter().enumerate().map(|(rank, line)| {
            let length = if rank < FULL_LINES { LINE_MOVES } else { 1 };
            EngineLine {
                moves: Ply::line(&self.position, &line.moves[..length.min(line.moves.len())]),
                win_chance: line.win_chance,
                proven: line.proven.map(|proven| ProvenResult {
                    value: proven.value,
                    moves: proven.moves,
                }),
            }
        });
        // Where the book knows a result but no length, the search may yet find one.
        let is_exhausted = analysis.nodes < nodes;
        let is_settled = (analysis.lines.iter())
            .all(|line| line.proven.is_some_and(|it| it.moves > 0 || is_exhausted));
        let done = is_settled || self.spent >= NODES;
        let evaluation = Evaluation {
            nodes: self.nodes,
            done,
            lines: lines.collect(),
        };
        (evaluation, (!done).then_some(self))
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Strength {
    /// From 1 to 8.
    level: u8,
}

impl Strength {
    /// The computer's move at the end of a game so far.
    pub fn reply(&self, game: &History, seed: u64, stop: &AtomicBool) -> Result<Ply> {
        let level = Level::new(self.level)
            .ok_or_else(|| StudyError::BadLevel(t!("refusal-level-from-1")))?;
        let mv = choose_move_within(game, Opponent::Level(level), seed, Limits::default(), stop);
        let mv = mv.ok_or_else(|| StudyError::GameOver(t!("refusal-game-over")))?;
        Ok(Ply::new(game.position(), mv))
    }
}
