//! The routes of reviews, second tries, a player's form and the drill.

use axum::extract::State;
use axum::response::Response;
use futures_util::StreamExt;
use yavali_play::study::drill::{self, DrillJudgement, DrillRound};
use yavali_play::study::retry::{self, Played};
use yavali_play::study::training::{self, Form, Source};
use yavali_play::study::{Judgement, LineQuery, OwnMoves, ReviewProgress, Reviewing};

use super::ReviewStore;
use crate::platform::{Result, to_json};
use crate::ratings::RatingStore;
use crate::study::api::{Fair, slices};
use crate::tables::Tables;
use crate::web::{Json, Path, Query, Site, Upgrade, Visitor};

/// Review a line
///
/// A WebSocket with the progress, and at last the review. Closing it stops the work.
#[utoipa::path(get, path = "/api/review/live", tag = "study", params(LineQuery, Source),
    responses((status = SWITCHING_PROTOCOLS, body = ReviewProgress)))]
pub(crate) async fn review_live(
    State(site): State<Site>,
    State(tables): State<Tables>,
    State(store): State<ReviewStore>,
    visitor: Visitor,
    Fair(game): Fair<true>,
    Query(source): Query<Source>,
    upgrade: Upgrade,
) -> Result<Response> {
    let permit = site.quotas.analysis(&visitor)?;
    let table = match source.table {
        Some(id) => Some(tables.get(&id).await?).filter(|it| training::was_played_at(&game, it)),
        None => None,
    };
    let ranks = table.as_ref().and_then(|it| it.table.ranks());
    let messages = slices(site, Reviewing::new(game, ranks)).then(move |progress| {
        let (finished, store) = (table.clone().zip(progress.summary()), store.clone());
        async move {
            if let Some((table, summary)) = finished
                && let Err(cause) = store.keep(&table, summary).await
            {
                tracing::error!(%cause, "cannot keep a review");
            }
            to_json(&progress)
        }
    });
    Ok(upgrade.push(permit, messages))
}

/// Judge a second try at a line's last position
///
/// Any move that a review would not mark is accepted.
#[utoipa::path(post, path = "/api/review/retry", tag = "study", params(LineQuery, Played),
    request_body = OwnMoves, responses((status = OK, body = Judgement)))]
pub(crate) async fn retry_mistake(
    State(site): State<Site>,
    visitor: Visitor,
    Fair(game): Fair,
    Query(Played { mistake }): Query<Played>,
    Json(own): Json<OwnMoves>,
) -> Result<Json<Judgement>> {
    let judged = site.analyse(&visitor, move |stop| {
        retry::attempt(&game, mistake.as_deref(), &own, stop)
    });
    Ok(Json(judged.await??))
}

/// A player's accuracy and commonest mistakes
///
/// From their newest reviewed games. Private games count only for the player themselves.
#[utoipa::path(get, path = "/api/players/{name}/form", tag = "study", params(("name" = String, Path)),
    responses((status = OK, body = Vec<Form>)))]
pub(crate) async fn form(
    State(ratings): State<RatingStore>,
    State(store): State<ReviewStore>,
    visitor: Visitor,
    Path(name): Path<String>,
) -> Result<Json<Vec<Form>>> {
    let player = ratings.profile(&name).await?.id;
    let reviews = store.newest(player, visitor.id() == Some(player)).await?;
    Ok(Json(training::forms(reviews)))
}

/// The drill's rounds, from the weakest defence to the toughest
#[utoipa::path(get, path = "/api/drill", tag = "study", responses((status = OK, body = Vec<DrillRound>)))]
pub(crate) async fn drill_rounds(
    State(site): State<Site>,
    visitor: Visitor,
) -> Result<Json<Vec<DrillRound>>> {
    Ok(Json(site.analyse(&visitor, |_| drill::rounds()).await?))
}

/// Judge the last of the moves made in a round of the drill, counted from 1
#[utoipa::path(post, path = "/api/drill/{round}", tag = "study", params(("round" = usize, Path)),
    request_body = OwnMoves, responses((status = OK, body = DrillJudgement)))]
pub(crate) async fn attempt_drill(
    State(site): State<Site>,
    State(tables): State<Tables>,
    visitor: Visitor,
    Path(round): Path<usize>,
    Json(own): Json<OwnMoves>,
) -> Result<Json<DrillJudgement>> {
    let judged = site.analyse(&visitor, move |stop| drill::attempt(round, &own, stop));
    let judged = judged.await??;
    tables
        .check_fair_play(visitor.id(), &judged.positions)
        .await?;
    Ok(Json(judged))
}
