//! What anyone may know of accounts: profiles, rating graphs and leaderboards.

mod refund;
pub(super) mod settle;

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;
use yavali_play::PlayerId;
use yavali_play::games::Pool;
use yavali_play::t;

use super::elo::{Rating, shown};
use crate::accounts::name;
use crate::platform::{Db, Failure, Result, wall_time};

const LEADERS: i64 = 100;
const GRAPH_POINTS: i64 = 1000;

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Profile {
    #[serde(skip)]
    pub(crate) id: PlayerId,
    pub(crate) name: String,
    pub(crate) bot: bool,
    /// Whether they have any page of the site open.
    pub(crate) online: bool,
    /// Unix milliseconds.
    pub(crate) created: i64,
    /// Every pool, played or not.
    #[schema(value_type = BTreeMap<String, PoolRecord>)]
    pub(crate) ratings: BTreeMap<Pool, PoolRecord>,
}

/// A player's rated games in one pool.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct PoolRecord {
    pub(crate) rating: i64,
    pub(crate) games: i64,
    pub(crate) wins: i64,
    pub(crate) draws: i64,
    pub(crate) losses: i64,
}

/// The rating after a game.
#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct RatingPoint {
    /// Unix milliseconds.
    pub(crate) at: i64,
    pub(crate) rating: i64,
}

#[derive(Debug, Serialize, ToSchema)]
pub(crate) struct Leader {
    pub(crate) name: String,
    pub(crate) bot: bool,
    pub(crate) rating: i64,
    pub(crate) games: i64,
}

#[derive(Clone)]
pub(crate) struct RatingStore {
    pub(crate) db: Db,
}

impl RatingStore {
    pub(crate) async fn profile(&self, typed_name: &str) -> Result<Profile> {
        let unknown = || Failure::unknown(t!("refusal-no-player-name"));
        let (id, name, bot, created, lapses): (i64, String, i64, i64, Option<i64>) = sqlx::query_as(
            "SELECT id, name, bot, created, lapses FROM players LEFT JOIN online ON player_id = id
             WHERE name_key = $1 AND kind = 'account'",
        )
        .bind(name::key(typed_name))
        .fetch_optional(self.db.reader())
        .await?
        .ok_or_else(unknown)?;
        let rows: Vec<(String, f64, i64, i64, i64)> = sqlx::query_as(
            "SELECT pool, rating, games, wins, draws FROM ratings WHERE player_id = $1",
        )
        .bind(id)
        .fetch_all(self.db.reader())
        .await?;
        let record = |pool: Pool| {
            let row = rows.iter().find(|row| row.0 == pool.name());
            let (elo, games, wins, draws) = row.map_or((Rating::NEW.elo, 0, 0, 0), |row| {
                (row.1, row.2, row.3, row.4)
            });
            (
                pool,
                PoolRecord {
                    rating: shown(elo),
                    games,
                    wins,
                    draws,
                    losses: games - wins - draws,
                },
            )
        };
        Ok(Profile {
            id: PlayerId(id),
            name,
            bot: bot != 0,
            online: lapses.is_some_and(|lapses| lapses > wall_time()),
            created,
            ratings: Pool::all().map(record).collect(),
        })
    }

    /// The latest points, oldest first.
    pub(crate) async fn rating_history(
        &self,
        player: PlayerId,
        pool: Pool,
    ) -> sqlx::Result<Vec<RatingPoint>> {
        let rows: Vec<(i64, f64)> = sqlx::query_as(
            "SELECT ended, rating_after FROM seats
             WHERE player_id = $1 AND pool = $2 AND rating_after IS NOT NULL
             ORDER BY ended DESC LIMIT $3",
        )
        .bind(player.0)
        .bind(pool.name())
        .bind(GRAPH_POINTS)
        .fetch_all(self.db.reader())
        .await?;
        Ok(rows
            .into_iter()
            .rev()
            .map(|(at, elo)| RatingPoint {
                at,
                rating: shown(elo),
            })
            .collect())
    }

    /// Of bots, of people, or of both.
    pub(crate) async fn leaderboard(
        &self,
        pool: Pool,
        bots: Option<bool>,
    ) -> sqlx::Result<Vec<Leader>> {
        let rows: Vec<(String, i64, f64, i64)> = sqlx::query_as(
            "SELECT p.name, p.bot, r.rating, r.games FROM ratings r JOIN players p ON p.id = r.player_id
             WHERE r.pool = $1 AND p.kind = 'account' AND p.bot = coalesce($3, p.bot)
             ORDER BY r.rating DESC LIMIT $2",
        )
        .bind(pool.name())
        .bind(LEADERS)
        .bind(bots.map(i64::from))
        .fetch_all(self.db.reader())
        .await?;
        let leader = |(name, bot, elo, games)| Leader {
            name,
            bot: bot != 0,
            rating: shown(elo),
            games,
        };
        Ok(rows.into_iter().map(leader).collect())
    }
}
