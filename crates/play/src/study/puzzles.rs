//! Puzzles: which to offer, the judging of attempts, and the puzzler's rating.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use yavali_engine::puzzle::{Goal, Puzzle, Theme};
use yavali_rules::{Game, History};

use super::error::{Result, StudyError};
use super::exercise::{Judgement, OwnMoves};
use crate::games;
use crate::games::Scene;
use crate::games::lesson::ExerciseState;
use crate::t;
use crate::time::{DAY, Millis};

/// The next puzzle is drawn from this many, the nearest to the player's rating.
const NEAREST: usize = 20;
/// The difficulty of a streak's first puzzle, and what each one solved adds.
const STREAK_START: i64 = 900;
const STREAK_STEP: i64 = 40;

#[derive(Serialize, ToSchema)]
#[schema(as = Puzzle)]
pub struct PuzzleView {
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
    /// Its difficulty.
    rating: i64,
    themes: Vec<String>,
    /// Whether the caller has tried it before, so that it is no longer rated.
    tried: bool,
    player: PuzzleRating,
}

pub fn game_of(puzzle: &Puzzle) -> &'static str {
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

/// `daily` is the puzzle of the day at `wall_time`.
pub fn named(id: &str, wall_time: Millis) -> Result<&'static Puzzle> {
    match id {
        "daily" => Ok(daily(wall_time / DAY)),
        _ => Puzzle::find(id).ok_or_else(|| StudyError::Unknown(t!("refusal-no-such-puzzle"))),
    }
}

pub fn view(puzzle: &'static Puzzle, puzzler: &Puzzler) -> PuzzleView {
    let setup = puzzle.task().setup();
    let (goal, length) = match puzzle.task().goal() {
        Goal::Win(length) => ("win", length),
        Goal::Defend(length) => ("defend", length),
    };
    PuzzleView {
        id: puzzle.id(),
        before: Scene::of(&History::from_position(*setup.start())),
        scene: Scene::of(setup),
        goal,
        length,
        moves: own_moves(puzzle),
        rating: puzzler.difficulty(puzzle).round() as i64,
        themes: puzzle.themes().iter().map(Theme::to_string).collect(),
        tried: puzzler.tried.contains(puzzle.id()),
        player: puzzler.rating,
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Wish {
    /// `yavalath`, unless it is `yali`.
    game: Option<String>,
    /// Such as `forcing-trap`.
    theme: Option<String>,
    /// The id of a puzzle to leave out.
    after: Option<String>,
    /// How many puzzles of a streak are solved. The difficulty then follows that, not the rating.
    pub streak: Option<u32>,
}

impl Wish {
    pub fn game(&self) -> &str {
        self.game.as_deref().unwrap_or(games::DEFAULT.id)
    }
}

/// A puzzle near the puzzler's rating, or their streak's; one they have not tried, while there is any.
pub fn next(wish: &Wish, puzzler: &Puzzler, seed: u64) -> Result<&'static Puzzle> {
    let (game, tried) = (wish.game(), &puzzler.tried);
    let by_streak = |solved| STREAK_START + STREAK_STEP * i64::from(solved);
    let level = wish.streak.map_or(puzzler.rating.rating, by_streak);
    let theme = wish
        .theme
        .as_deref()
        .filter(|it| !it.is_empty())
        .map(Theme::named);
    let mut puzzles: Vec<_> = (Puzzle::all().iter())
        .filter(|it| game_of(it) == game && Some(it.id()) != wish.after.as_deref())
        .filter(|it| {
            theme.is_none_or(|theme| theme.is_some_and(|theme| it.themes().contains(&theme)))
        })
        .collect();
    if puzzles.iter().any(|it| !tried.contains(it.id())) {
        puzzles.retain(|it| !tried.contains(it.id()));
    }
    // Many puzzles share a difficulty, and each of them should have its turn.
    let mut random = fastrand::Rng::with_seed(seed);
    random.shuffle(&mut puzzles);
    puzzles.sort_by_cached_key(|it| level.abs_diff(puzzler.difficulty(it) as i64));
    puzzles.truncate(NEAREST);
    let puzzle = random.choice(puzzles);
    puzzle.ok_or_else(|| StudyError::Unknown(t!("refusal-no-puzzle-game")))
}

#[derive(Serialize, ToSchema)]
pub struct PuzzleJudgement {
    #[serde(flatten)]
    pub judgement: Judgement,
    /// Once the attempt has succeeded, failed or taken a hint.
    #[schema(required)]
    pub player: Option<PuzzleRating>,
}

/// Also gives whether the puzzle counts as solved, once that is settled: by a wrong move, a hint
/// or the solution.
pub fn judge(puzzle: &Puzzle, own: &OwnMoves) -> Result<(Judgement, Option<bool>)> {
    let judgement = Judgement::by_proof(puzzle.task(), own, puzzle.solution().first().copied())?;
    let solved = match judgement.verdict {
        ExerciseState::Going if !own.hint => None,
        verdict => Some(verdict == ExerciseState::Solved),
    };
    Ok((judgement, solved))
}

/// What is kept of someone's puzzles in one game.
pub struct Puzzler {
    pub rating: PuzzleRating,
    pub tried: HashSet<String>,
    /// By id, the difficulties that anyone's rated attempts have moved.
    pub difficulties: HashMap<String, f64>,
}

impl Puzzler {
    pub fn difficulty(&self, puzzle: &Puzzle) -> f64 {
        let moved = self.difficulties.get(puzzle.id());
        moved.copied().unwrap_or(puzzle.rating().into())
    }
}

/// Low, so that a newcomer's first puzzles are the easy ones.
pub const FIRST_RATING: f64 = 1100.0;

#[derive(Clone, Copy, Serialize, ToSchema)]
pub struct PuzzleRating {
    pub rating: i64,
    pub attempts: i64,
    pub solved: i64,
    /// Puzzles solved in a row, now and at best.
    pub streak: i64,
    pub best_streak: i64,
    /// What the attempt just judged did to it, if that was rated.
    #[schema(required)]
    pub change: Option<i64>,
}

impl PuzzleRating {
    /// The streak and the best streak after one more rated attempt.
    pub fn streaks_after(streak: i64, best: i64, solved: bool) -> (i64, i64) {
        let streak = if solved { streak + 1 } else { 0 };
        (streak, best.max(streak))
    }
}

/// How much better than expected an attempt went, from -1 to 1.
fn surprise(rating: f64, difficulty: f64, solved: bool) -> f64 {
    f64::from(solved) - 1.0 / (1.0 + 10_f64.powf((difficulty - rating) / 400.0))
}

/// The puzzler's rating, who had made so many `attempts` before. Large steps at first, so that the
/// rating finds its level soon.
pub fn after_attempt(rating: f64, attempts: i64, difficulty: f64, solved: bool) -> f64 {
    let step = match attempts {
        ..10 => 100.0,
        10..30 => 50.0,
        _ => 24.0,
    };
    rating + step * surprise(rating, difficulty, solved)
}

/// The puzzle's difficulty after the same attempt. A newcomer's rating says little, so it moves the
/// puzzle little.
pub fn difficulty_after(rating: f64, attempts: i64, difficulty: f64, solved: bool) -> f64 {
    let step = match attempts {
        ..10 => 4.0,
        10..30 => 12.0,
        _ => 24.0,
    };
    difficulty - step * surprise(rating, difficulty, solved)
}

#[cfg(test)]
mod tests {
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

    #[test]
    fn steps_follow_the_odds_and_shrink_with_experience() {
        assert_eq!(after_attempt(1100.0, 0, 1100.0, true), 1150.0);
        assert_eq!(after_attempt(1100.0, 10, 1100.0, false), 1075.0);
        assert_eq!(after_attempt(1100.0, 30, 1500.0, true).round(), 1122.0);
        assert_eq!(difficulty_after(1100.0, 0, 1100.0, true), 1098.0);
        assert_eq!(difficulty_after(1100.0, 30, 1100.0, false), 1112.0);
    }

    #[test]
    fn the_next_puzzle_follows_moved_difficulties_and_a_streak() {
        let moved = &Puzzle::all()[..NEAREST];
        let puzzler = Puzzler {
            rating: PuzzleRating {
                rating: 5000,
                attempts: 0,
                solved: 0,
                streak: 0,
                best_streak: 0,
                change: None,
            },
            tried: HashSet::new(),
            difficulties: moved.iter().map(|it| (it.id().into(), 5000.0)).collect(),
        };
        let offered = |streak| {
            let wish = Wish {
                game: None,
                theme: None,
                after: None,
                streak,
            };
            view(next(&wish, &puzzler, 1).unwrap(), &puzzler).rating
        };
        assert_eq!(offered(None), 5000);
        let rising = [0, 10, 20].map(|solved| offered(Some(solved)));
        assert!(
            rising.is_sorted_by(|a, b| a < b) && rising[2] < 2000,
            "{rising:?}"
        );
    }
}
