//! A game's review, sent as it progresses.

use axum::extract::State;
use axum::response::Response;
use serde::Serialize;
use utoipa::ToSchema;
use yavali_engine::review::{Review, Reviewer};
use yavali_rules::History;

use super::line::{LineQuery, Ply};
use super::slices::in_slices;
use crate::app::App;
use crate::error::ApiResult;
use crate::games::{Colour, Scene};
use crate::http::socket::Upgrade;
use crate::http::{Query, Visitor};

/// Enough of a better line to show its idea.
const BETTER_MOVES: usize = 7;

#[derive(Serialize, ToSchema)]
pub(super) struct ReviewProgress {
    /// How many positions have been looked at.
    done: usize,
    total: usize,
    /// Only in the last message.
    #[schema(required)]
    review: Option<GameReview>,
}

#[derive(Serialize, ToSchema)]
struct GameReview {
    /// The colour that each seat plays in the end.
    #[schema(value_type = Vec<String>)]
    colours: Vec<Colour>,
    /// For the start and after each move, each seat's chance from 0 to 1, where it is known.
    chances: Vec<Vec<Option<f32>>>,
    mistakes: Vec<Mistake>,
    /// The `ply` of the mistake that decided the game.
    #[schema(required)]
    turning_point: Option<usize>,
}

#[derive(Serialize, ToSchema)]
struct Mistake {
    /// The move's number in the game, from 1.
    ply: usize,
    seat: u8,
    /// `?!`, `?` or `??`.
    mark: &'static str,
    before: f32,
    after: f32,
    /// A phrase to follow the move's name.
    reason: String,
    /// The better move, and the play expected after it.
    better: Vec<Ply>,
}

impl GameReview {
    fn new(game: &History, review: Review) -> Self {
        let positions: Vec<_> = game.steps().map(|(before, _)| before).collect();
        let mistakes = review.mistakes.into_iter().map(|it| Mistake {
            ply: it.ply,
            seat: it.seat.number(),
            mark: it.severity.mark(),
            before: it.before,
            after: it.after,
            better: Ply::line(
                &positions[it.ply - 1],
                &it.better[..BETTER_MOVES.min(it.better.len())],
            ),
            reason: it.reason,
        });
        Self {
            colours: Scene::of(game).colours,
            chances: review.chances,
            mistakes: mistakes.collect(),
            turning_point: review.turning_point,
        }
    }
}

/// A WebSocket with the progress of a line's review, and at last the review. Closing it stops the work.
#[utoipa::path(get, path = "/api/review/live", tag = "study", operation_id = "review_live",
    params(LineQuery), responses((status = SWITCHING_PROTOCOLS, body = ReviewProgress)))]
pub(super) async fn live(
    State(app): State<App>,
    visitor: Visitor,
    Query(line): Query<LineQuery>,
    upgrade: Upgrade,
) -> ApiResult<Response> {
    let game = line.history()?;
    let permit = app.limits.analysis(&visitor)?;
    let slices = in_slices(
        app,
        (Reviewer::new(game.clone()), game),
        |(mut reviewer, game), _| {
            reviewer.step();
            let (done, total) = reviewer.progress();
            if done < total {
                return (
                    ReviewProgress {
                        done,
                        total,
                        review: None,
                    },
                    Some((reviewer, game)),
                );
            }
            (
                ReviewProgress {
                    done,
                    total,
                    review: Some(GameReview::new(&game, reviewer.finish())),
                },
                None,
            )
        },
    );
    Ok(upgrade.push(permit, slices))
}
