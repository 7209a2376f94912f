//! Looking at a table.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use yavali_engine::{Engine, Limits};

use crate::accounts::Player;
use crate::app::App;
use crate::error::{ApiError, ApiResult};
use crate::http::socket::Upgrade;
use crate::http::{Json, Path, Uncompressed, Visitor, text_file};
use crate::ids::PlayerId;
use crate::live::{Snapshot, TableView};
use crate::table::Refusal;

/// Set by time rather than nodes, so that a busy server gives a weaker hint and not a late one.
const HINT_TIME: Duration = Duration::from_millis(500);

pub(super) fn router() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(table))
        .routes(routes!(watch_table))
        .routes(routes!(table_record))
        .routes(routes!(hint))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(super) struct TablePath {
    /// The table's id.
    pub(super) id: String,
}

/// A table, answered as one viewer sees it.
pub(super) struct Shown(pub(super) Arc<Snapshot>, pub(super) Option<PlayerId>);

impl IntoResponse for Shown {
    fn into_response(self) -> Response {
        let json = [(header::CONTENT_TYPE, "application/json")];
        (json, Extension(Uncompressed), self.0.json(self.1)).into_response()
    }
}

/// A table
#[utoipa::path(get, path = "/api/tables/{id}", tag = "tables", params(TablePath),
    responses((status = OK, body = TableView)))]
async fn table(
    State(app): State<App>,
    Path(TablePath { id }): Path<TablePath>,
    visitor: Visitor,
) -> ApiResult<Shown> {
    Ok(Shown(app.tables.get(&id).await?, visitor.id()))
}

/// Watch a table
///
/// A WebSocket that sends the whole table on connecting, and again after every change.
#[utoipa::path(get, path = "/api/tables/{id}/live", tag = "tables", params(TablePath),
    responses((status = SWITCHING_PROTOCOLS, body = TableView)))]
async fn watch_table(
    State(app): State<App>,
    Path(TablePath { id }): Path<TablePath>,
    visitor: Visitor,
    upgrade: Upgrade,
) -> ApiResult<Response> {
    let (viewer, table) = (visitor.id(), app.tables.get(&id).await?.table.clone());
    let permit = match viewer {
        Some(player) if table.is_seated(player) => app.limits.socket(&visitor)?,
        _ => app.onlookers_socket(&visitor)?,
    };
    let snapshots = app.tables.watch(&id, viewer).await?;
    Ok(upgrade.push(permit, snapshots.map(move |snapshot| snapshot.json(viewer))))
}

/// A table's record
#[utoipa::path(get, path = "/api/tables/{id}/record", tag = "tables", params(TablePath),
    responses((status = OK, body = String)))]
async fn table_record(
    State(app): State<App>,
    Path(TablePath { id }): Path<TablePath>,
) -> ApiResult<Response> {
    let snapshot = app.tables.get(&id).await?;
    Ok((
        text_file(&format!("yavali-{}.txt", snapshot.id)),
        snapshot.record(),
    )
        .into_response())
}

#[derive(Serialize, ToSchema)]
struct Hint {
    r#move: String,
}

/// A good move for the caller, in an unrated game
#[utoipa::path(get, path = "/api/tables/{id}/hint", tag = "tables", security(("token" = [])),
    params(TablePath), responses((status = OK, body = Hint)))]
async fn hint(
    State(app): State<App>,
    Path(TablePath { id }): Path<TablePath>,
    visitor: Visitor,
) -> ApiResult<Json<Hint>> {
    let &Player { id: player, .. } = visitor.signed_in()?;
    let table = app.tables.get(&id).await?.table.clone();
    if !table.is_seated(player) {
        return Err(Refusal::NoSeat.into());
    }
    if table.setup().rated || table.setup().event.is_some() {
        return Err(ApiError::forbidden(
            "no_hints",
            "Rated and tournament games have no hints.",
        ));
    }
    if table.player_to_move() != Some(player) {
        return Err(Refusal::NotYourTurn.into());
    }
    let _permit = app.limits.analysis(&visitor)?;
    let think = move || {
        let (limits, never) = (Limits::time(HINT_TIME), AtomicBool::new(false));
        Engine::default().think(table.history(), limits, &never, |_| {})
    };
    let analysis = app.thinkers.analyse(think).await?;
    let best = analysis.best();
    Ok(Json(Hint {
        r#move: best.ok_or(Refusal::NobodysTurn)?.to_string(),
    }))
}
