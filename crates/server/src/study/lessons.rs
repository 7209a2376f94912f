//! Showing a lesson, and judging its steps.

use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;

use super::exercise::{Judgement, OwnMoves, illegal};
use crate::app::App;
use crate::error::{ApiError, ApiResult};
use crate::games::lesson::{Demonstration, Goal, Step};
use crate::games::{self, Scene};
use crate::http::{Json, Path, Visitor};

#[derive(Serialize, ToSchema)]
pub(super) struct LessonStep {
    title: &'static str,
    text: &'static str,
    task: &'static str,
    retry: &'static str,
    done: &'static str,
    scene: Scene,
}

pub(super) fn steps(game: &str) -> ApiResult<&'static [Step]> {
    let unknown = || {
        ApiError::not_found(format!(
            "There are lessons for {}.",
            games::listed(|it| it.id)
        ))
    };
    Ok(games::named(game).ok_or_else(unknown)?.lesson)
}

fn judge(step: &Step, goal: Demonstration, own: &OwnMoves) -> ApiResult<Judgement> {
    let setup = step.setup();
    let mut game = setup.clone();
    for mv in own.parse(setup.position())? {
        if goal.is_ended_by(&game) {
            return Err(illegal(format!("{mv} comes after the end of the attempt")));
        }
        game.play(mv).map_err(illegal)?;
    }
    let (verdict, hint) = goal.assess(&game);
    Ok(Judgement::new(
        &setup,
        &game,
        verdict,
        hint.filter(|_| own.hint),
    ))
}

/// A game's lesson, step by step.
#[utoipa::path(get, path = "/api/lessons/{game}", tag = "study", operation_id = "lesson", params(("game" = String, Path)),
    responses((status = OK, body = Vec<LessonStep>)))]
pub(super) async fn lesson(Path(game): Path<String>) -> ApiResult<Json<Vec<LessonStep>>> {
    let view = |step: &Step| {
        let Step {
            title,
            text,
            task,
            retry,
            done,
            ..
        } = *step;
        LessonStep {
            title,
            text,
            task,
            retry,
            done,
            scene: Scene::of(&step.setup()),
        }
    };
    Ok(Json(steps(&game)?.iter().map(view).collect()))
}

/// Judges the moves made in a step of a lesson, counted from 1.
#[utoipa::path(post, path = "/api/lessons/{game}/{step}", tag = "study", operation_id = "attempt_lesson",
    params(("game" = String, Path), ("step" = usize, Path)), request_body = OwnMoves,
    responses((status = OK, body = Judgement)))]
pub(super) async fn attempt(
    State(app): State<App>,
    visitor: Visitor,
    Path((game, number)): Path<(String, usize)>,
    Json(own): Json<OwnMoves>,
) -> ApiResult<Json<Judgement>> {
    let step = steps(&game)?
        .get(number.wrapping_sub(1))
        .ok_or_else(|| ApiError::not_found("The lesson has no such step."))?;
    Ok(Json(match step.goal {
        Goal::Show(goal) => judge(step, goal, &own)?,
        Goal::Win => {
            let task = app.thinkers.analyse(|| step.to_win()).await?;
            Judgement::by_proof(&app, &visitor, &task, &own, None).await?
        }
    }))
}
