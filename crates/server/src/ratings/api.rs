//! Profiles and leaderboards.

use axum::extract::State;
use serde::Deserialize;
use utoipa::IntoParams;
use yavali_play::games::Pool;

use super::store::{Leader, Profile, RatingPoint, RatingStore};
use crate::platform::Result;
use crate::web::{Json, Path, Query};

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

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct Who {
    /// Bots alone, or people alone. Both unless given.
    bots: Option<bool>,
}

/// The best of a pool
#[utoipa::path(get, path = "/api/leaderboards/{pool}", tag = "players", params(("pool" = Pool, Path), Who),
    responses((status = OK, body = Vec<Leader>)))]
pub(crate) async fn leaderboard(
    State(ratings): State<RatingStore>,
    Path(pool): Path<Pool>,
    Query(Who { bots }): Query<Who>,
) -> Result<Json<Vec<Leader>>> {
    Ok(Json(ratings.leaderboard(pool, bots).await?))
}
