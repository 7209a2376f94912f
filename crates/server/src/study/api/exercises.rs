//! The routes of lessons and puzzles.

use axum::extract::State;
use yavali_play::study::lessons::{self, LessonStep};
use yavali_play::study::puzzles::{self, PuzzleJudgement, PuzzleView, Wish};
use yavali_play::study::{Judgement, OwnMoves};

use crate::platform::{Result, wall_time};
use crate::study::store::PuzzleStore;
use crate::web::{Json, Path, Query, Site, Visitor};

/// A game's lesson, step by step
#[utoipa::path(get, path = "/api/lessons/{game}", tag = "study", params(("game" = String, Path)),
    responses((status = OK, body = Vec<LessonStep>)))]
pub(crate) async fn lesson(Path(game): Path<String>) -> Result<Json<Vec<LessonStep>>> {
    Ok(Json(lessons::lesson(&game)?))
}

/// Judge the moves made in a step of a lesson, counted from 1
#[utoipa::path(post, path = "/api/lessons/{game}/{step}", tag = "study",
    params(("game" = String, Path), ("step" = usize, Path)), request_body = OwnMoves,
    responses((status = OK, body = Judgement)))]
pub(crate) async fn attempt_lesson(
    State(site): State<Site>,
    visitor: Visitor,
    Path((game, step)): Path<(String, usize)>,
    Json(own): Json<OwnMoves>,
) -> Result<Json<Judgement>> {
    Ok(Json(
        site.analyse(&visitor, move |_| lessons::attempt(&game, step, &own))
            .await??,
    ))
}

/// A puzzle near the caller's rating
///
/// One that they have not tried, while there is any.
#[utoipa::path(get, path = "/api/puzzles/next", tag = "study", params(Wish), responses((status = OK, body = PuzzleView)))]
pub(crate) async fn next_puzzle(
    State(store): State<PuzzleStore>,
    visitor: Visitor,
    Query(wish): Query<Wish>,
) -> Result<Json<PuzzleView>> {
    let puzzler = store.puzzler(visitor.id(), wish.game()).await?;
    let puzzle = puzzles::next(&wish, &puzzler, fastrand::u64(..))?;
    Ok(Json(puzzles::view(puzzle, &puzzler)))
}

/// One puzzle; `daily` is today's
#[utoipa::path(get, path = "/api/puzzles/{id}", tag = "study", params(("id" = String, Path)),
    responses((status = OK, body = PuzzleView)))]
pub(crate) async fn puzzle(
    State(store): State<PuzzleStore>,
    visitor: Visitor,
    Path(id): Path<String>,
) -> Result<Json<PuzzleView>> {
    let puzzle = puzzles::named(&id, wall_time())?;
    let puzzler = store
        .puzzler(visitor.id(), puzzles::game_of(puzzle))
        .await?;
    Ok(Json(puzzles::view(puzzle, &puzzler)))
}

/// Judge the caller's moves
///
/// Their first wrong move, hint or solution at a puzzle is rated.
#[utoipa::path(post, path = "/api/puzzles/{id}/attempts", tag = "study", params(("id" = String, Path)),
    request_body = OwnMoves, responses((status = OK, body = PuzzleJudgement)))]
pub(crate) async fn attempt_puzzle(
    State(site): State<Site>,
    State(store): State<PuzzleStore>,
    visitor: Visitor,
    Path(id): Path<String>,
    Json(own): Json<OwnMoves>,
) -> Result<Json<PuzzleJudgement>> {
    let (puzzler, puzzle) = (visitor.signed_in()?.id, puzzles::named(&id, wall_time())?);
    let (judgement, solved) = site
        .analyse(&visitor, move |_| puzzles::judge(puzzle, &own))
        .await??;
    let player = match solved {
        Some(solved) => Some(store.settle(puzzler, puzzle, solved).await?),
        None => None,
    };
    Ok(Json(PuzzleJudgement { judgement, player }))
}
