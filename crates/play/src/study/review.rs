//! A game's review, sent as it progresses.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use yavali_engine::review::{Argument, Review, Reviewer};
use yavali_rules::{Game, History, Ranks, Seat};

use super::Sliced;
use super::line::Ply;
use crate::causes;
use crate::games::{self, Colour, Remedy, Scene};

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

/// What is worth keeping of a review.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct ReviewSummary {
    pub seats: Vec<SeatSummary>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct SeatSummary {
    /// From 0 to 100.
    #[schema(required)]
    pub accuracy: Option<u8>,
    /// How many of each kind.
    pub mistakes: BTreeMap<String, u32>,
}

impl ReviewProgress {
    /// Only of the last message.
    pub fn summary(&self) -> Option<ReviewSummary> {
        let review = self.review.as_ref()?;
        let of_seat = |(&accuracy, seat)| {
            let mut mistakes = BTreeMap::new();
            for mistake in review.mistakes.iter().filter(|it| it.seat == seat) {
                *mistakes.entry(mistake.kind.to_owned()).or_default() += 1;
            }
            SeatSummary { accuracy, mistakes }
        };
        let seats = review.accuracy.iter().zip(1..).map(of_seat).collect();
        Some(ReviewSummary { seats })
    }
}

#[derive(Serialize, ToSchema)]
struct GameReview {
    /// The colour that each seat plays in the end.
    #[schema(value_type = Vec<String>)]
    colours: Vec<Colour>,
    /// For the start and after each move, each seat's chance from 0 to 1, where it is known.
    chances: Vec<Vec<Option<f32>>>,
    mistakes: Vec<Mistake>,
    /// The `ply` of the mistake that decided the game. It is never the winner's.
    #[schema(required)]
    turning_point: Option<usize>,
    /// The seat that came first alone, on the board or away from it.
    #[schema(required)]
    winner: Option<u8>,
    /// By seat, from 0 to 100; null for one that never had a chance to give away.
    accuracy: Vec<Option<u8>>,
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
    /// Such as `allows-trap`. With `arguments` it gives the reason in any language.
    kind: &'static str,
    /// Strings and numbers, by name.
    #[schema(value_type = Object)]
    arguments: BTreeMap<&'static str, Argument>,
    #[serde(flatten)]
    remedy: Remedy,
    /// The better move, and the play expected after it.
    better: Vec<Ply>,
}

impl GameReview {
    fn new(game: &History, ranks: Option<Ranks>, review: Review) -> Self {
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
            reason: causes::of_mistake(&it.cause),
            kind: it.cause.kind.name(),
            remedy: games::of(game.variant()).remedy(it.cause.kind.name()),
            arguments: it.cause.arguments,
        });
        Self {
            colours: Scene::of(game).colours,
            chances: review.chances,
            mistakes: mistakes.collect(),
            turning_point: review.turning_point,
            winner: ranks.and_then(Ranks::winner).map(Seat::number),
            accuracy: Vec::from_iter(
                review
                    .accuracy
                    .iter()
                    .map(|it| it.map(|it| it.round() as u8)),
            ),
        }
    }
}

/// A review under way.
pub struct Reviewing {
    reviewer: Reviewer,
    game: History,
    ranks: Option<Ranks>,
}

impl Reviewing {
    /// `ranks` is the result of a game that ended away from the board, as by resignation.
    pub fn new(game: History, ranks: Option<Ranks>) -> Self {
        let ranks = ranks.filter(|it| it.as_slice().len() == game.position().seats());
        Self {
            reviewer: Reviewer::new(game.clone()).with_ranks(ranks),
            ranks: game.position().ranks().or(ranks),
            game,
        }
    }
}

impl Sliced for Reviewing {
    type Message = ReviewProgress;

    fn slice(mut self, _: &AtomicBool) -> (ReviewProgress, Option<Self>) {
        self.reviewer.step();
        let (done, total) = self.reviewer.progress();
        let (review, left) = if done < total {
            (None, Some(self))
        } else {
            let review = self.reviewer.finish();
            (Some(GameReview::new(&self.game, self.ranks, review)), None)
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

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn the_last_message_has_causes_remedies_and_a_summary() {
        let game = games::played("yavalath", "e3 d5 e4 f4 e5");
        let mut work = Reviewing::new(game, None);
        let last = loop {
            match work.slice(&AtomicBool::new(false)) {
                (last, None) => break last,
                (progress, Some(left)) => {
                    assert_eq!(progress.summary(), None);
                    work = left;
                }
            }
        };
        let review = &json!(last)["review"];
        let mistake = review["mistakes"].as_array().unwrap().last().unwrap();
        assert_eq!(
            json!([
                review["winner"],
                mistake["kind"],
                mistake["arguments"],
                mistake["lesson"]
            ]),
            json!([2, "losing-line", { "move": "e5", "length": 3 }, 2])
        );
        let white = &last.summary().unwrap().seats[0];
        assert_eq!(white.mistakes["losing-line"], 1);
        assert!(
            white.accuracy.unwrap() <= 67,
            "one move of three gave all away"
        );
    }
}
