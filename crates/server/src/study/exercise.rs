//! What puzzles and lessons share: the solver sends their own moves, and is told how they stand.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use yavali_engine::puzzle::{AttemptError, Progress, Task};
use yavali_rules::{Game, History, Move, Position};

use super::line::{Ply, scenes};
use crate::app::App;
use crate::error::{ApiError, ApiResult};
pub(super) use crate::games::lesson::Verdict;
use crate::http::Visitor;
use crate::scene::Scene;

/// More than the longest task takes, with every sideways move that YALi allows.
const MOVES: usize = 200;

#[derive(Deserialize, ToSchema)]
pub(super) struct OwnMoves {
    /// The solver's moves so far, without the replies.
    #[serde(default)]
    moves: Vec<String>,
    /// Asks for the next move too.
    #[serde(default)]
    pub(super) hint: bool,
}

impl OwnMoves {
    pub(super) fn parse(&self, board: &Position) -> ApiResult<Vec<Move>> {
        if self.moves.len() > MOVES {
            return Err(ApiError::invalid(
                "too_long",
                format!("more than the limit of {MOVES} moves"),
            ));
        }
        self.moves
            .iter()
            .map(|it| board.parse_move(it).map_err(illegal))
            .collect()
    }
}

pub(super) fn illegal(cause: impl ToString) -> ApiError {
    ApiError::invalid("illegal_move", cause)
}

#[derive(Serialize, ToSchema)]
pub(super) struct Judgement {
    pub(super) verdict: Verdict,
    /// After the solver's last move, and after each reply to it.
    scenes: Vec<Scene>,
    /// The next move, if it was asked for.
    #[schema(required)]
    hint: Option<Ply>,
}

impl Judgement {
    /// Of a game that continues `setup` with the solver's moves and any replies.
    pub(super) fn new(
        setup: &History,
        game: &History,
        verdict: Verdict,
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

    /// Proves the moves right or wrong on the thinking pool. `first` is the hint before any move.
    pub(super) async fn by_proof(
        app: &App,
        visitor: &Visitor,
        task: &Task,
        own: &OwnMoves,
        first: Option<Move>,
    ) -> ApiResult<Self> {
        let moves = own.parse(task.setup().position())?;
        let first = first.filter(|_| moves.is_empty());
        let _permit = app.limits.analysis(visitor)?;
        let job = task.clone();
        let attempt = app
            .thinkers
            .analyse(move || job.attempt(&moves))
            .await?
            .map_err(|cause| match cause {
                AttemptError::TooDeep => ApiError::invalid("too_deep", cause),
                _ => illegal(cause),
            })?;
        let verdict = match attempt.progress {
            Progress::Going => Verdict::Going,
            Progress::Solved => Verdict::Solved,
            Progress::Failed => Verdict::Failed,
        };
        let hint = attempt.hint.or(first).filter(|_| own.hint);
        Ok(Self::new(task.setup(), &attempt.history, verdict, hint))
    }
}
