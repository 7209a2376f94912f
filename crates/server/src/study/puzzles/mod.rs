//! Puzzles: which to offer, and the judging of attempts.

mod rating;

use axum::extract::State;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use yavali_engine::puzzle::{Goal, Puzzle, Theme};
use yavali_rules::{Game, History};

use self::rating::PuzzleRating;
use super::exercise::{Judgement, OwnMoves, Verdict};
use crate::app::App;
use crate::error::{ApiError, ApiResult};
use crate::games;
use crate::http::{Json, Path, Query, Visitor};
use crate::scene::Scene;
use crate::time::{DAY, wall_time};

/// The next puzzle is drawn from this many, the nearest to the player's rating.
const NEAREST: usize = 20;

#[derive(Serialize, ToSchema)]
#[schema(as = Puzzle)]
pub(super) struct PuzzleView {
    id: &'static str,
    /// Before the opponent's last move.
    before: Scene,
    scene: Scene,
    /// `win` or `defend`.
    goal: &'static str,
    /// The winner's own moves; in YALi, forward moves.
    length: u8,
    /// How many of them the solution has. That is one fewer where a forced block loses.
    moves: usize,
    /// Its estimated difficulty.
    rating: u16,
    themes: Vec<String>,
    /// Whether the caller has tried it before, so that it is no longer rated.
    tried: bool,
    player: PuzzleRating,
}

fn game_of(puzzle: &Puzzle) -> &'static str {
    games::of(puzzle.task().setup().variant()).id
}

fn own_moves(puzzle: &Puzzle) -> usize {
    let (task, mut position) = (puzzle.task(), *puzzle.task().setup().position());
    let mut count = 0;
    for &mv in puzzle.solution() {
        let is_own = position.to_move() == Some(task.solver());
        count += usize::from(is_own && games::facts(&position).counts(mv));
        position = position.after(mv);
    }
    count
}

/// The same for everyone on a UTC day, of middling difficulty, and not again for months.
fn daily(day: i64) -> &'static Puzzle {
    let mut middling: Vec<_> = Puzzle::all()
        .iter()
        .filter(|it| (1300..1800).contains(&it.rating()))
        .collect();
    // Ids are hashes, so their order is as good as a shuffle.
    middling.sort_by_key(|it| it.id());
    middling[day.rem_euclid(middling.len() as i64) as usize]
}

pub(super) fn named(id: &str) -> ApiResult<&'static Puzzle> {
    match id {
        "daily" => Ok(daily(wall_time() / DAY)),
        _ => Puzzle::find(id).ok_or_else(|| ApiError::not_found("There is no such puzzle.")),
    }
}

async fn view(
    app: &App,
    visitor: &Visitor,
    puzzle: &'static Puzzle,
) -> ApiResult<Json<PuzzleView>> {
    let setup = puzzle.task().setup();
    let (goal, length) = match puzzle.task().goal() {
        Goal::Win(length) => ("win", length),
        Goal::Defend(length) => ("defend", length),
    };
    Ok(Json(PuzzleView {
        id: puzzle.id(),
        before: Scene::of(&History::from_position(*setup.start())),
        scene: Scene::of(setup),
        goal,
        length,
        moves: own_moves(puzzle),
        rating: puzzle.rating(),
        themes: puzzle.themes().iter().map(Theme::to_string).collect(),
        tried: rating::tried(&app.store, visitor.id())
            .await?
            .contains(puzzle.id()),
        player: rating::of(&app.store, visitor.id(), game_of(puzzle)).await?,
    }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Wish {
    /// `yavalath`, unless it is `yali`.
    game: Option<String>,
    /// Such as `forcing-trap`.
    theme: Option<String>,
    /// The id of a puzzle to leave out.
    after: Option<String>,
}

/// A puzzle near the caller's rating; one they have not tried, while there is any.
#[utoipa::path(get, path = "/api/puzzles/next", tag = "study", operation_id = "next_puzzle", params(Wish),
    responses((status = OK, body = PuzzleView)))]
pub(super) async fn next(
    State(app): State<App>,
    visitor: Visitor,
    Query(wish): Query<Wish>,
) -> ApiResult<Json<PuzzleView>> {
    let game = wish.game.as_deref().unwrap_or(games::DEFAULT.id);
    let theme = wish
        .theme
        .as_deref()
        .filter(|it| !it.is_empty())
        .map(Theme::named);
    let tried = rating::tried(&app.store, visitor.id()).await?;
    let level = rating::of(&app.store, visitor.id(), game).await?.rating;
    let mut puzzles: Vec<_> = (Puzzle::all().iter())
        .filter(|it| game_of(it) == game && Some(it.id()) != wish.after.as_deref())
        .filter(|it| {
            theme.is_none_or(|theme| theme.is_some_and(|theme| it.themes().contains(&theme)))
        })
        .collect();
    if puzzles.iter().any(|it| !tried.contains(it.id())) {
        puzzles.retain(|it| !tried.contains(it.id()));
    }
    puzzles.sort_by_key(|it| level.abs_diff(it.rating().into()));
    puzzles.truncate(NEAREST);
    let puzzle = fastrand::choice(puzzles)
        .ok_or_else(|| ApiError::not_found("No puzzle has this game and theme."))?;
    view(&app, &visitor, puzzle).await
}

/// One puzzle; `daily` is today's.
#[utoipa::path(get, path = "/api/puzzles/{id}", tag = "study", operation_id = "puzzle", params(("id" = String, Path)),
    responses((status = OK, body = PuzzleView)))]
pub(super) async fn one(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<String>,
) -> ApiResult<Json<PuzzleView>> {
    view(&app, &visitor, named(&id)?).await
}

#[derive(Serialize, ToSchema)]
pub(super) struct PuzzleJudgement {
    #[serde(flatten)]
    judgement: Judgement,
    /// Once the attempt has succeeded, failed or taken a hint.
    #[schema(required)]
    player: Option<PuzzleRating>,
}

/// Judges the caller's moves. Their first wrong move, hint or solution at a puzzle is rated.
#[utoipa::path(post, path = "/api/puzzles/{id}/attempts", tag = "study", operation_id = "attempt_puzzle",
    params(("id" = String, Path)), request_body = OwnMoves,
    responses((status = OK, body = PuzzleJudgement)))]
pub(super) async fn attempt(
    State(app): State<App>,
    visitor: Visitor,
    Path(id): Path<String>,
    Json(own): Json<OwnMoves>,
) -> ApiResult<Json<PuzzleJudgement>> {
    let (solver, puzzle) = (visitor.signed_in()?.id, named(&id)?);
    let judgement = Judgement::by_proof(
        &app,
        &visitor,
        puzzle.task(),
        &own,
        puzzle.solution().first().copied(),
    )
    .await?;
    let player = match judgement.verdict {
        Verdict::Going if !own.hint => None,
        verdict => {
            Some(rating::settle(&app.store, solver, puzzle, verdict == Verdict::Solved).await?)
        }
    };
    Ok(Json(PuzzleJudgement { judgement, player }))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn a_trap_takes_the_moves_that_the_solver_makes() {
        let is_trap = |it: &&Puzzle| {
            it.task().goal() == Goal::Win(2)
                && it.solution().len() == 2
                && game_of(it) == "yavalath"
        };
        let trap = Puzzle::all().iter().find(is_trap).unwrap();
        assert_eq!(own_moves(trap), 1);
        for puzzle in Puzzle::all() {
            if let Goal::Win(length) = puzzle.task().goal() {
                assert!((1..=length.into()).contains(&own_moves(puzzle)), "{puzzle}");
            }
        }
    }

    #[test]
    fn every_theme_is_offered_for_its_game() {
        for puzzle in Puzzle::all() {
            let offered = games::named(game_of(puzzle)).unwrap().puzzle_themes;
            assert!(
                puzzle
                    .themes()
                    .iter()
                    .all(|it| offered.contains(&&*it.to_string())),
                "{puzzle}"
            );
        }
    }

    #[test]
    fn no_daily_puzzle_returns_within_a_year() {
        let ids: HashSet<_> = (20_000..20_365).map(|day| super::daily(day).id()).collect();
        assert_eq!(ids.len(), 365);
    }
}
