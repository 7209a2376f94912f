//! A game's review, sent as it progresses.

use std::sync::atomic::AtomicBool;

use serde::Serialize;
use utoipa::ToSchema;
use yavali_engine::review::{Review, Reviewer};
use yavali_rules::History;

use super::Sliced;
use super::line::Ply;
use crate::games::{Colour, Scene};

/// Enough of a better line to show its idea.
const BETTER_MOVES: usize = 7;

#[derive(Serialize, ToSchema)]
pub struct ReviewProgress {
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

/// A review under way.
pub struct Reviewing(Reviewer, History);

impl Reviewing {
    pub fn new(game: History) -> Self {
        Self(Reviewer::new(game.clone()), game)
    }
}

impl Sliced for Reviewing {
    type Message = ReviewProgress;

    fn slice(mut self, _: &AtomicBool) -> (ReviewProgress, Option<Self>) {
        self.0.step();
        let (done, total) = self.0.progress();
        let (review, left) = if done < total {
            (None, Some(self))
        } else {
            (Some(GameReview::new(&self.1, self.0.finish())), None)
        };
        (
            ReviewProgress {
                done,
                total,
                review,
            },
            left,
        )
    }
}
