//! The puzzles that each player has tried, and their puzzle rating in each game.

use futures_util::future::BoxFuture;
use sqlx::AnyConnection;
use yavali_engine::puzzle::Puzzle;
use yavali_play::study::puzzles::{
    FIRST_RATING, PuzzleRating, Puzzler, after_attempt, difficulty_after, game_of,
};
use yavali_play::{PlayerId, games};

use crate::accounts::Listener;
use crate::platform::{Db, Result, wall_time};

#[derive(Clone)]
pub(crate) struct PuzzleStore {
    pub(crate) db: Db,
}

impl PuzzleStore {
    async fn rating(&self, player: Option<PlayerId>, game: &str) -> sqlx::Result<PuzzleRating> {
        let sql = "SELECT rating, attempts, solved, streak, best_streak FROM puzzle_ratings
                   WHERE player_id = $1 AND game = $2";
        let known = games::named(game).map_or("", |game| game.id);
        let row = sqlx::query_as(sql)
            .bind(player.map(|it| it.0))
            .bind(known)
            .fetch_optional(self.db.reader());
        let (rating, attempts, solved, streak, best_streak) =
            row.await?.unwrap_or((FIRST_RATING, 0, 0, 0, 0));
        Ok(PuzzleRating {
            rating: rating.round() as i64,
            attempts,
            solved,
            streak,
            best_streak,
            change: None,
        })
    }

    pub(super) async fn puzzler(
        &self,
        player: Option<PlayerId>,
        game: &str,
    ) -> sqlx::Result<Puzzler> {
        let tried = sqlx::query_scalar("SELECT puzzle FROM puzzle_attempts WHERE player_id = $1");
        let tried = tried
            .bind(player.map(|it| it.0))
            .fetch_all(self.db.reader())
            .await?;
        let moved = sqlx::query_as::<_, (String, f64)>(
            "SELECT puzzle, difficulty FROM puzzle_difficulties",
        );
        Ok(Puzzler {
            difficulties: moved
                .fetch_all(self.db.reader())
                .await?
                .into_iter()
                .collect(),
            tried: tried.into_iter().collect(),
            rating: self.rating(player, game).await?,
        })
    }

    /// Rates an attempt if it is the player's first at this puzzle.
    pub(super) async fn settle(
        &self,
        player: PlayerId,
        puzzle: &Puzzle,
        solved: bool,
    ) -> sqlx::Result<PuzzleRating> {
        let game = game_of(puzzle);
        let mut transaction = self.db.writer().begin().await?;
        let sql = "INSERT INTO puzzle_attempts VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
        let insert = sqlx::query(sql)
            .bind(player.0)
            .bind(puzzle.id())
            .bind(i64::from(solved))
            .bind(wall_time());
        let mut change = None;
        if insert.execute(&mut *transaction).await?.rows_affected() == 1 {
            change = Some(rate(&mut transaction, player, puzzle, solved).await?);
        }
        transaction.commit().await?;
        Ok(PuzzleRating {
            change,
            ..self.rating(Some(player), game).await?
        })
    }
}

/// Moves the player's rating and the puzzle's difficulty, and gives the rating's change.
async fn rate(
    db: &mut AnyConnection,
    player: PlayerId,
    puzzle: &Puzzle,
    solved: bool,
) -> sqlx::Result<i64> {
    // Writing first locks both rows against an attempt on another server.
    let count = sqlx::query_as(
        "INSERT INTO puzzle_ratings VALUES ($1, $2, $3, 1, $4, 0, 0) ON CONFLICT (player_id, game)
         DO UPDATE SET attempts = puzzle_ratings.attempts + 1, solved = puzzle_ratings.solved + $4
         RETURNING rating, attempts - 1, streak, best_streak",
    );
    let count = count
        .bind(player.0)
        .bind(game_of(puzzle))
        .bind(FIRST_RATING)
        .bind(i64::from(solved));
    let rows: Vec<(f64, i64, i64, i64)> = count.fetch_all(&mut *db).await?;
    let &(before, attempts, streak, best) = rows.first().ok_or(sqlx::Error::RowNotFound)?;
    let seed = sqlx::query_scalar(
        "INSERT INTO puzzle_difficulties VALUES ($1, $2) ON CONFLICT (puzzle)
         DO UPDATE SET puzzle = excluded.puzzle RETURNING difficulty",
    );
    let rows: Vec<f64> = seed
        .bind(puzzle.id())
        .bind(f64::from(puzzle.rating()))
        .fetch_all(&mut *db)
        .await?;
    let &difficulty = rows.first().ok_or(sqlx::Error::RowNotFound)?;

    let after = after_attempt(before, attempts, difficulty, solved);
    let (streak, best) = PuzzleRating::streaks_after(streak, best, solved);
    sqlx::query(
        "UPDATE puzzle_ratings SET rating = $3, streak = $4, best_streak = $5
         WHERE player_id = $1 AND game = $2",
    )
    .bind(player.0)
    .bind(game_of(puzzle))
    .bind(after)
    .bind(streak)
    .bind(best)
    .execute(&mut *db)
    .await?;
    sqlx::query("UPDATE puzzle_difficulties SET difficulty = $2 WHERE puzzle = $1")
        .bind(puzzle.id())
        .bind(difficulty_after(before, attempts, difficulty, solved))
        .execute(db)
        .await?;
    Ok((after.round() - before.round()) as i64)
}

impl Listener for PuzzleStore {
    /// The account gets the attempts and ratings that it lacks.
    fn hand_over(&self, guest: PlayerId, account: PlayerId) -> BoxFuture<'_, Result<bool>> {
        Box::pin(async move {
            for sql in [
                "INSERT INTO puzzle_attempts SELECT $2, puzzle, solved, created FROM puzzle_attempts
                 WHERE player_id = $1 ON CONFLICT DO NOTHING",
                "INSERT INTO puzzle_ratings SELECT $2, game, rating, attempts, solved, streak, best_streak
                 FROM puzzle_ratings WHERE player_id = $1 ON CONFLICT DO NOTHING",
            ] {
                sqlx::query(sql).bind(guest.0).bind(account.0).execute(self.db.writer()).await?;
            }
            Ok(true)
        })
    }
}
