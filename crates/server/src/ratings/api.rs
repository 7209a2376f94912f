//! Profiles and leaderboards.

use axum::extract::State;
use yavali_play::games::Pool;

use super::store::{Leader, Profile, RatingPoint, RatingStore};
use crate::platform::Result;
use crate::web::{Json, Path};

/// An account and its ratings
#[utoipa::path(get, path = "/api/players/{name}", tag = "players", params(("name" = String, Path)),
    responses((status = OK, body = Profile)))]
pub(crate) async fn profile(
    State(ratings): State<RatingStore>,
    Path(name): Path<String>,
) -> Result<Json<Profile>> {
    Ok(Json(ratings.profile(&name).await?))
}

/// An account's rating after each of its latest games in a pool
#[utoipa::path(get, path = "/api/players/{name}/ratings/{pool}", tag = "players",
    params(("name" = String, Path), ("pool" = Pool, Path)),
    responses((status = OK, body = Vec<RatingPoint>)))]
pub(crate) async fn rating_history(
    State(ratings): State<RatingStore>,
    Path((name, pool)): Path<(String, Pool)>,
) -> Result<Json<Vec<RatingPoint>>> {
    let player = ratings.profile(&name).await?.id;
    Ok(Json(ratings.rating_history(player, pool).await?))
}

/// The best of a pool
#[utoipa::path(get, path = "/api/leaderboards/{pool}", tag = "players", params(("pool" = Pool, Path)),
    responses((status = OK, body = Vec<Leader>)))]
pub(crate) async fn leaderboard(
    State(ratings): State<RatingStore>,
    Path(pool): Path<Pool>,
) -> Result<Json<Vec<Leader>>> {
    Ok(Json(ratings.leaderboard(pool).await?))
}
