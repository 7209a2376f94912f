//! Showing a lesson, and judging its steps.

use serde::Serialize;
use utoipa::ToSchema;

use super::error::{Result, StudyError};
use super::exercise::{Judgement, OwnMoves, illegal};
use crate::games::lesson::{Demonstration, Goal, Step};
use crate::games::{self, Scene};
use crate::t;
use crate::words::Text;

#[derive(Serialize, ToSchema)]
pub struct LessonStep {
    #[schema(value_type = String)]
    title: Text,
    #[schema(value_type = String)]
    text: Text,
    #[schema(value_type = String)]
    task: Text,
    #[schema(value_type = String)]
    retry: Text,
    #[schema(value_type = String)]
    done: Text,
    scene: Scene,
}

fn steps(game: &str) -> Result<&'static [Step]> {
    let unknown = || StudyError::Unknown(t!("refusal-lessons", games = games::listed(|it| it.id)));
    Ok(games::named(game).ok_or_else(unknown)?.lesson)
}

fn judge(step: &Step, goal: Demonstration, own: &OwnMoves) -> Result<Judgement> {
    let setup = step.setup();
    let mut game = setup.clone();
    for mv in own.parse(setup.position())? {
        if goal.is_ended_by(&game) {
            return Err(StudyError::IllegalMove(t!(
                "refusal-comes-after-end",
                text = mv.to_string()
            )));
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
pub fn lesson(game: &str) -> Result<Vec<LessonStep>> {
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
    Ok(steps(game)?.iter().map(view).collect())
}

/// Judges the moves made in a step of a lesson, counted from 1.
pub fn attempt(game: &str, number: usize, own: &OwnMoves) -> Result<Judgement> {
    let step = steps(game)?.get(number.wrapping_sub(1));
    let step = step.ok_or_else(|| StudyError::Unknown(t!("refusal-lesson-no-such")))?;
    match step.goal {
        Goal::Show(goal) => judge(step, goal, own),
        Goal::Win => Judgement::by_proof(&step.to_win(), own, None),
    }
}
