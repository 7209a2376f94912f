//! The routes of the analysis board.

pub(crate) mod exercises;
mod fair;

use axum::body::Bytes;
use axum::extract::State;
use axum::extract::rejection::BytesRejection;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::{Stream, StreamExt, stream};
use yavali_play::games::Scene;
use yavali_play::study::pictures;
use yavali_play::study::records::{self, ReadRecord, Reading, WrittenRecord};
use yavali_play::study::{
    Evaluation, GameTree, Insight, LineQuery, Ply, Sliced, Strength, Thinking,
};
use yavali_play::t;

pub(crate) use self::fair::Fair;
use crate::platform::{Result, to_json};
use crate::web::{Json, Query, Rejection, Site, Upgrade, Visitor};

/// Some ten thousand games, or one with every move and comment that a page can show.
pub(crate) const RECORD_BYTES: usize = 4 << 20;

/// Each slice's message, for as long as somebody listens and the pool has room.
pub(crate) fn slices<W>(site: Site, work: W) -> impl Stream<Item = W::Message> + Send
where
    W: Sliced<Message: Send + 'static> + Send + 'static,
{
    stream::unfold((site, Some(work)), |(site, work)| async move {
        let work = work?;
        let (message, left) = site.thinkers.analyse(|stop| work.slice(stop)).await.ok()?;
        Some((message, (site, left)))
    })
}

fn picture(svg: String) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "image/svg+xml")], svg)
}

/// What a board needs to draw the position after some moves
#[utoipa::path(get, path = "/api/scene", tag = "tables", params(LineQuery), responses((status = OK, body = Scene)))]
pub(crate) async fn scene(Query(line): Query<LineQuery>) -> Result<Json<Scene>> {
    Ok(Json(Scene::of(&line.history()?)))
}

/// A line's last position, with its threats or its moves' tilts
#[utoipa::path(get, path = "/api/analysis/position", tag = "study", params(LineQuery),
    responses((status = OK, body = Insight)))]
pub(crate) async fn analysis_position(Query(line): Query<LineQuery>) -> Result<Json<Insight>> {
    Ok(Json(Insight::of(&line.history()?)))
}

/// Analyse a line's last position
///
/// A WebSocket with ever deeper evaluations. Closing it stops the search.
#[utoipa::path(get, path = "/api/analysis/live", tag = "study", params(LineQuery),
    responses((status = SWITCHING_PROTOCOLS, body = Evaluation)))]
pub(crate) async fn analysis_live(
    State(site): State<Site>,
    visitor: Visitor,
    Fair(game): Fair,
    upgrade: Upgrade,
) -> Result<Response> {
    let permit = site.quotas.analysis(&visitor)?;
    let messages = slices(site, Thinking::new(*game.position()));
    Ok(upgrade.push(permit, messages.map(|it| to_json(&it))))
}

/// The computer's move at the end of a line
#[utoipa::path(get, path = "/api/analysis/reply", tag = "study", params(LineQuery, Strength),
    responses((status = OK, body = Ply)))]
pub(crate) async fn analysis_reply(
    State(site): State<Site>,
    visitor: Visitor,
    Fair(game): Fair,
    Query(strength): Query<Strength>,
) -> Result<Json<Ply>> {
    let reply = site.analyse(&visitor, move |stop| {
        strength.reply(&game, fastrand::u64(..), stop)
    });
    Ok(Json(reply.await??))
}

/// A line's last position as a picture
#[utoipa::path(get, path = "/api/analysis/position.svg", tag = "study", params(LineQuery),
    responses((status = OK, body = String, content_type = "image/svg+xml")))]
pub(crate) async fn position_picture(Query(line): Query<LineQuery>) -> Result<impl IntoResponse> {
    Ok(picture(pictures::position(&line.history()?)))
}

/// A line as a picture that plays its moves over and over
#[utoipa::path(get, path = "/api/analysis/game.svg", tag = "study", params(LineQuery),
    responses((status = OK, body = String, content_type = "image/svg+xml")))]
pub(crate) async fn game_animation(
    State(site): State<Site>,
    visitor: Visitor,
    Query(line): Query<LineQuery>,
) -> Result<impl IntoResponse> {
    let game = line.history()?;
    Ok(picture(
        site.analyse(&visitor, move |_| pictures::animation(&game))
            .await?,
    ))
}

/// Read a record, or another site's game, in any usual encoding
#[utoipa::path(post, path = "/api/records/read", tag = "study", params(Reading),
    request_body(content = String, content_type = "text/plain"), responses((status = OK, body = ReadRecord)))]
pub(crate) async fn read_record(
    State(site): State<Site>,
    visitor: Visitor,
    Query(reading): Query<Reading>,
    body: Result<Bytes, BytesRejection>,
) -> Result<Json<ReadRecord>, Rejection> {
    let body = body.map_err(|refusal| {
        let message = t!("refusal-record-did-not", mebibytes = RECORD_BYTES >> 20);
        Rejection::new(refusal.status(), "too_large", message)
    })?;
    Ok(Json(
        site.analyse(&visitor, move |_| records::read(&body, reading))
            .await??,
    ))
}

/// Write a game with its variations and comments as a record
#[utoipa::path(post, path = "/api/records/write", tag = "study", request_body = GameTree,
    responses((status = OK, body = WrittenRecord)))]
pub(crate) async fn write_record(Json(tree): Json<GameTree>) -> Result<Json<WrittenRecord>> {
    Ok(Json(records::write(&tree)?))
}
