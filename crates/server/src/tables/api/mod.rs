//! Looking at a table.

pub(crate) mod actions;
pub(crate) mod lists;
pub(crate) mod new_table;
pub(crate) mod orders;
pub(crate) mod own;

use axum::Extension;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;
use serde::Deserialize;
use utoipa::IntoParams;
use yavali_play::PlayerId;
use yavali_play::table::{Hint, Snapshot, TableView};

use super::Tables;
use crate::platform::Result;
use crate::web::{Json, Path, Query, Uncompressed, Upgrade, Visitor, text_file};

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(crate) struct TablePath {
    /// The table's id.
    pub(super) id: String,
}

/// A table, answered as one viewer sees it.
pub(crate) struct Shown(pub(super) String);

impl Tables {
    pub(super) fn show(&self, snapshot: &Snapshot, viewer: Option<PlayerId>) -> Shown {
        Shown(snapshot.json(viewer, self.site.clock.moment()))
    }
}

impl IntoResponse for Shown {
    fn into_response(self) -> Response {
        let json = [(header::CONTENT_TYPE, "application/json")];
        (json, Extension(Uncompressed), self.0).into_response()
    }
}

/// A table
#[utoipa::path(get, path = "/api/tables/{id}", tag = "tables", params(TablePath),
    responses((status = OK, body = TableView)))]
pub(crate) async fn table(
    State(tables): State<Tables>,
    Path(TablePath { id }): Path<TablePath>,
    visitor: Visitor,
) -> Result<Shown> {
    Ok(tables.show(&*tables.get(&id).await?, visitor.id()))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct Attention {
    /// Nobody is looking: the caller does not count as connected, and so gets their notices.
    #[serde(default)]
    away: bool,
}

/// Watch a table
///
/// A WebSocket that sends the whole table on connecting, and again after every change.
#[utoipa::path(get, path = "/api/tables/{id}/live", tag = "tables", params(TablePath, Attention),
    responses((status = SWITCHING_PROTOCOLS, body = TableView)))]
pub(crate) async fn watch_table(
    State(tables): State<Tables>,
    Path(TablePath { id }): Path<TablePath>,
    Query(Attention { away }): Query<Attention>,
    visitor: Visitor,
    upgrade: Upgrade,
) -> Result<Response> {
    let (viewer, table) = (visitor.id(), tables.get(&id).await?.table.clone());
    let permit = match viewer {
        Some(player) if table.is_seated(player) => tables.site.quotas.socket(&visitor)?,
        _ => tables.site.onlookers_socket(&visitor)?,
    };
    let snapshots = tables.follow(&id, viewer, !away).await?;
    Ok(upgrade.push(
        permit,
        snapshots.map(move |snapshot| tables.show(&snapshot, viewer).0),
    ))
}

/// A table's record
#[utoipa::path(get, path = "/api/tables/{id}/record", tag = "tables", params(TablePath),
    responses((status = OK, body = String)))]
pub(crate) async fn table_record(
    State(tables): State<Tables>,
    Path(TablePath { id }): Path<TablePath>,
) -> Result<Response> {
    let snapshot = tables.get(&id).await?;
    Ok((
        text_file(&format!("yavali-{}.txt", snapshot.id)),
        snapshot.record().to_string(),
    )
        .into_response())
}

/// A good move for the caller, in an unrated game
#[utoipa::path(get, path = "/api/tables/{id}/hint", tag = "tables", security(("token" = [])),
    params(TablePath), responses((status = OK, body = Hint)))]
pub(crate) async fn hint(
    State(tables): State<Tables>,
    Path(TablePath { id }): Path<TablePath>,
    visitor: Visitor,
) -> Result<Json<Hint>> {
    let player = visitor.signed_in()?.id;
    let table = tables.get(&id).await?.table.clone();
    table.check_hint(player)?;
    if table.setup().start.is_some() {
        let position = *table.history().position();
        tables.check_fair_play(Some(player), &[position]).await?;
    }
    Ok(Json(
        tables
            .site
            .analyse(&visitor, move |stop| table.hint(stop))
            .await??,
    ))
}
