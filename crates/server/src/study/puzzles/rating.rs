//! Each player's puzzle rating for each game: Elo against the puzzles' estimated ratings.

use std::collections::HashSet;

use serde::Serialize;
use utoipa::ToSchema;
use yavali_engine::puzzle::Puzzle;

use super::game_of;
use crate::ids::PlayerId;
use crate::store::Store;
use crate::time::wall_time;

/// Low, so that a newcomer's first puzzles are the easy ones.
const FIRST_RATING: f64 = 1100.0;

#[derive(Clone, Copy, Serialize, ToSchema)]
pub(super) struct PuzzleRating {
    pub(super) rating: i64,
    attempts: i64,
    solved: i64,
    /// What the attempt just judged did to it, if that was rated.
    #[schema(required)]
    change: Option<i64>,
}

/// Large steps at first, so that the rating finds its level soon.
fn after_attempt(rating: f64, attempts: i64, puzzle: u16, solved: bool) -> f64 {
    let expected = 1.0 / (1.0 + 10_f64.powf((f64::from(puzzle) - rating) / 400.0));
    let step = match attempts {
        ..10 => 100.0,
        10..30 => 50.0,
        _ => 24.0,
    };
    rating + step * (f64::from(solved) - expected)
}

pub(super) async fn of(
    store: &Store,
    player: Option<PlayerId>,
    game: &str,
) -> sqlx::Result<PuzzleRating> {
    let row: Option<(f64, i64, i64)> = match player {
        Some(player) => {
            let sql = "SELECT rating, attempts, solved FROM puzzle_ratings WHERE player_id = $1 AND game = $2";
            sqlx::query_as(sql)
                .bind(player.0)
                .bind(game)
                .fetch_optional(store.reader())
                .await?
        }
        None => None,
    };
    let (rating, attempts, solved) = row.unwrap_or((FIRST_RATING, 0, 0));
    Ok(PuzzleRating {
        rating: rating.round() as i64,
        attempts,
        solved,
        change: None,
    })
}

pub(super) async fn tried(
    store: &Store,
    player: Option<PlayerId>,
) -> sqlx::Result<HashSet<String>> {
    let Some(player) = player else {
        return Ok(HashSet::new());
    };
    let query = sqlx::query_scalar("SELECT puzzle FROM puzzle_attempts WHERE player_id = $1");
    Ok(query
        .bind(player.0)
        .fetch_all(store.reader())
        .await?
        .into_iter()
        .collect())
}

/// Rates an attempt if it is the player's first at this puzzle.
pub(super) async fn settle(
    store: &Store,
    player: PlayerId,
    puzzle: &Puzzle,
    solved: bool,
) -> sqlx::Result<PuzzleRating> {
    let game = game_of(puzzle);
    let mut transaction = store.writer().begin().await?;
    let sql = "INSERT INTO puzzle_attempts VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
    let insert = sqlx::query(sql)
        .bind(player.0)
        .bind(puzzle.id())
        .bind(i64::from(solved))
        .bind(wall_time());
    let mut change = None;
    if insert.execute(&mut *transaction).await?.rows_affected() == 1 {
        // Counting first locks the row against an attempt on another server.
        let rows: Vec<(f64, i64)> = sqlx::query_as(
            "INSERT INTO puzzle_ratings VALUES ($1, $2, $3, 1, $4) ON CONFLICT (player_id, game)
             DO UPDATE SET attempts = puzzle_ratings.attempts + 1, solved = puzzle_ratings.solved + $4
             RETURNING rating, attempts",
        )
        .bind(player.0).bind(game).bind(FIRST_RATING).bind(i64::from(solved))
        .fetch_all(&mut *transaction).await?;
        let &(before, attempts) = rows.first().ok_or(sqlx::Error::RowNotFound)?;
        let after = after_attempt(before, attempts - 1, puzzle.rating(), solved);
        let sql = "UPDATE puzzle_ratings SET rating = $3 WHERE player_id = $1 AND game = $2";
        sqlx::query(sql)
            .bind(player.0)
            .bind(game)
            .bind(after)
            .execute(&mut *transaction)
            .await?;
        change = Some((after.round() - before.round()) as i64);
    }
    transaction.commit().await?;
    Ok(PuzzleRating {
        change,
        ..of(store, Some(player), game).await?
    })
}

#[cfg(test)]
mod tests {
    use super::after_attempt;

    #[test]
    fn steps_follow_the_odds_and_shrink_with_experience() {
        assert_eq!(after_attempt(1100.0, 0, 1100, true), 1150.0);
        assert_eq!(after_attempt(1100.0, 10, 1100, false), 1075.0);
        assert_eq!(after_attempt(1100.0, 30, 1500, true).round(), 1122.0);
    }
}
