//! What puzzles and lessons share: the solver sends their own moves, and is told how they stand.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use yavali_engine::puzzle::{AttemptError, Progress, Task};
use yavali_rules::{Game, History, Move, MoveError, Position};

use super::error::{Result, StudyError};
use super::line::{Ply, scenes};
use crate::causes;
use crate::games::Scene;
use crate::games::lesson::ExerciseState;
use crate::t;

/// More than the longest task takes, with every sideways move that YALi allows.
const MOVES: usize = 200;

#[derive(Deserialize, ToSchema)]
pub struct OwnMoves {
    /// The solver's moves so far, without the replies.
    #[serde(default)]
    moves: Vec<String>,
    /// Asks for the next move too.
    #[serde(default)]
    pub(super) hint: bool,
}

impl OwnMoves {
    pub(super) fn parse(&self, board: &Position) -> Result<Vec<Move>> {
        if self.moves.len() > MOVES {
            return Err(StudyError::TooLong(t!(
                "refusal-more-than-limit",
                moves = MOVES
            )));
        }
        self.moves
            .iter()
            .map(|it| board.parse_move(it).map_err(illegal))
            .collect()
    }
}

pub(super) fn illegal(cause: MoveError) -> StudyError {
    StudyError::IllegalMove(causes::of_move(&cause))
}

#[derive(Serialize, ToSchema)]
pub struct Judgement {
    pub(super) verdict: ExerciseState,
    /// After the solver's last move, and after each reply to it.
    scenes: Vec<Scene>,
    /// The next move, if it was asked for.
    #[schema(required)]
    pub(super) hint: Option<Ply>,
}

impl Judgement {
    /// Of a game that continues `setup` with the solver's moves and any replies.
    pub(super) fn new(
        setup: &History,
        game: &History,
        verdict: ExerciseState,
        hint: Option<Move>,
    ) -> Self {
        let solver = setup.position().to_move();
        let movers: Vec<_> = game.steps().map(|(before, _)| before.to_move()).collect();
        let last = movers
            .iter()
            .rposition(|&it| it == solver)
            .filter(|&it| it >= setup.moves().len());
        Self {
            verdict,
            scenes: scenes(game, last.unwrap_or(movers.len())),
            hint: hint.map(|mv| Ply::new(game.position(), mv)),
        }
    }

    /// Proves the moves right or wrong, which takes a search. `first` is the hint before any move.
    pub(super) fn by_proof(task: &Task, own: &OwnMoves, first: Option<Move>) -> Result<Self> {
        let moves = own.parse(task.setup().position())?;
        let first = first.filter(|_| moves.is_empty());
        let attempt = task.attempt(&moves).map_err(|cause| match cause {
            AttemptError::TooDeep => {
                StudyError::TooDeep(t!("refusal-too-deep", cause = cause.to_string()))
            }
            _ => StudyError::IllegalMove(t!("refusal-bad-move", cause = cause.to_string())),
        })?;
        let verdict = match attempt.progress {
            Progress::Going => ExerciseState::Going,
            Progress::Solved => ExerciseState::Solved,
            Progress::Failed => ExerciseState::Failed,
        };
        let hint = attempt.hint.or(first).filter(|_| own.hint);
        Ok(Self::new(task.setup(), &attempt.history, verdict, hint))
    }
}
