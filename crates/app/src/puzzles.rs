//! Puzzles, and the person's results at them.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};
use yavali_play::study::puzzles::{
    self, FIRST_RATING, PuzzleJudgement, PuzzleRating, Puzzler, Wish,
};

use crate::exchange::{Answer, Call, Result};

/// Of one game.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Results {
    rating: Option<f64>,
    streak: i64,
    best_streak: i64,
    /// Whether the first try at each puzzle solved it.
    tried: BTreeMap<String, bool>,
}

impl Results {
    fn read(call: &Call, game: &str) -> Result<Self> {
        Ok(call.shelf.get(&key(game))?.unwrap_or_default())
    }

    fn rating(&self) -> PuzzleRating {
        PuzzleRating {
            rating: self.rating.unwrap_or(FIRST_RATING).round() as i64,
            attempts: self.tried.len() as i64,
            solved: self.tried.values().filter(|it| **it).count() as i64,
            streak: self.streak,
            best_streak: self.best_streak,
            change: None,
        }
    }

    fn puzzler(self) -> Puzzler {
        Puzzler {
            rating: self.rating(),
            tried: self.tried.into_keys().collect(),
            difficulties: HashMap::new(),
        }
    }
}

fn key(game: &str) -> String {
    format!("puzzles/{game}")
}

pub(crate) fn next(call: &Call) -> Result {
    let wish: Wish = call.query()?;
    let puzzler = Results::read(call, wish.game())?.puzzler();
    Ok(Answer::json(&puzzles::view(
        puzzles::next(&wish, &puzzler, call.seed)?,
        &puzzler,
    )))
}

pub(crate) fn named(call: &Call, id: &str) -> Result {
    let puzzle = puzzles::named(id, (call.now)())?;
    let puzzler = Results::read(call, puzzles::game_of(puzzle))?.puzzler();
    Ok(Answer::json(&puzzles::view(puzzle, &puzzler)))
}

pub(crate) fn attempt(call: &mut Call, id: &str) -> Result {
    let puzzle = puzzles::named(id, (call.now)())?;
    let game = puzzles::game_of(puzzle);
    let mut results = Results::read(call, game)?;
    let (judgement, solved) = puzzles::judge(puzzle, &call.json()?)?;
    let mut player = solved.map(|_| results.rating());
    if let (Some(solved), Some(before), false) =
        (solved, player, results.tried.contains_key(puzzle.id()))
    {
        let rating = results.rating.unwrap_or(FIRST_RATING);
        results.rating = Some(puzzles::after_attempt(
            rating,
            before.attempts,
            puzzle.rating().into(),
            solved,
        ));
        (results.streak, results.best_streak) =
            PuzzleRating::streaks_after(before.streak, before.best_streak, solved);
        results.tried.insert(puzzle.id().into(), solved);
        call.shelf.put(&key(game), &results);
        let after = results.rating();
        player = Some(PuzzleRating {
            change: Some(after.rating - before.rating),
            ..after
        });
    }
    Ok(Answer::json(&PuzzleJudgement { judgement, player }))
}
