//! Rating a game, inside the transaction that ends it.

use serde::Deserialize;
use sqlx::AnyConnection;
use utoipa::ToSchema;
use yavali_play::TableId;
use yavali_play::games::Pool;
use yavali_play::table::Occupant;
use yavali_rules::{Ranks, Seat};

use crate::ratings::elo;
use crate::ratings::elo::Rating;

/// A sole first place is a win, a shared one a draw, and any other a loss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum GameResult {
    Win,
    Draw,
    Loss,
}

impl GameResult {
    pub(crate) fn of(ranks: Ranks, seat: Seat) -> Self {
        match (ranks.of(seat), ranks.winner()) {
            (1, Some(_)) => Self::Win,
            (1, None) => Self::Draw,
            _ => Self::Loss,
        }
    }

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Loss => "loss",
        }
    }
}

pub(crate) struct Change {
    pub(crate) before: f64,
    pub(crate) after: f64,
}

/// Gives each seat's change. A player who is gone has left their rating with their seat.
pub(crate) async fn settle(
    db: &mut AnyConnection,
    table: &TableId,
    pool: Pool,
    occupants: &[Occupant],
    ranks: Ranks,
) -> sqlx::Result<Vec<Change>> {
    let seats = Seat::all(occupants.len()).zip(occupants);
    let mut players: Vec<_> = seats
        .filter_map(|(seat, it)| Some((it.person()?, seat)))
        .collect();
    players.sort();

    let mut before = vec![Rating::NEW; occupants.len()];
    for &(player, seat) in &players {
        // The empty update locks the row against another game's end on another server.
        let row: Vec<(f64, i64)> = sqlx::query_as(
            "INSERT INTO ratings (player_id, pool, rating)
             SELECT id, $2, $3 FROM players WHERE id = $1 AND kind = 'account'
             ON CONFLICT (player_id, pool) DO UPDATE SET games = ratings.games
             RETURNING rating, games",
        )
        .bind(player.0)
        .bind(pool.name())
        .bind(Rating::NEW.elo)
        .fetch_all(&mut *db)
        .await?;
        if let [(elo, games)] = row[..] {
            before[seat.index()] = Rating { elo, games };
            continue;
        }
        let left: Option<f64> = sqlx::query_scalar(
            "SELECT rating_before FROM seats
             WHERE table_id = $1 AND player_id = $2 AND rating_before IS NOT NULL",
        )
        .bind(table.as_str())
        .bind(player.0)
        .fetch_optional(&mut *db)
        .await?;
        before[seat.index()].elo = left.unwrap_or(Rating::NEW.elo);
    }

    let after = elo::after_game(&before, ranks);
    for &(player, seat) in &players {
        let outcome = GameResult::of(ranks, seat);
        sqlx::query(
            "UPDATE ratings SET rating = $3, games = games + 1, wins = wins + $4, draws = draws + $5
             WHERE player_id = $1 AND pool = $2",
        )
        .bind(player.0)
        .bind(pool.name())
        .bind(after[seat.index()])
        .bind(i64::from(outcome == GameResult::Win))
        .bind(i64::from(outcome == GameResult::Draw))
        .execute(&mut *db)
        .await?;
    }
    Ok(before
        .iter()
        .zip(after)
        .map(|(before, after)| Change {
            before: before.elo,
            after,
        })
        .collect())
}
