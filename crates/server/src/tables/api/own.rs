//! What a player's pages remember: preferences, and the chat that has been read.

use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;
use yavali_play::table::Preferences;

use super::TablePath;
use crate::platform::Result;
use crate::tables::Tables;
use crate::web::{Json, Path, Player};

/// One's preferences
#[utoipa::path(get, path = "/api/me/preferences", tag = "tables", security(("token" = [])),
    responses((status = OK, body = Preferences)))]
pub(crate) async fn preferences(
    State(tables): State<Tables>,
    player: Player,
) -> Result<Json<Preferences>> {
    Ok(Json(tables.store.preferences(player.id).await?))
}

/// Replace one's preferences
#[utoipa::path(put, path = "/api/me/preferences", tag = "tables", security(("token" = [])),
    request_body = Preferences, responses((status = OK, body = Preferences)))]
pub(crate) async fn set_preferences(
    State(tables): State<Tables>,
    player: Player,
    Json(chosen): Json<Preferences>,
) -> Result<Json<Preferences>> {
    tables.store.save_preferences(player.id, chosen).await?;
    Ok(Json(chosen))
}

#[derive(Deserialize, ToSchema)]
pub(crate) struct ReadMark {
    /// The table's `version` as last seen, so that a later message stays unread.
    version: Option<i64>,
}

/// Mark a table's chat as read
#[utoipa::path(post, path = "/api/tables/{id}/read", tag = "tables", security(("token" = [])),
    params(TablePath), request_body = Option<ReadMark>, responses((status = NO_CONTENT)))]
pub(crate) async fn mark_read(
    State(tables): State<Tables>,
    Path(TablePath { id }): Path<TablePath>,
    player: Player,
    Json(ReadMark { version }): Json<ReadMark>,
) -> Result<StatusCode> {
    let snapshot = tables.get(&id).await?;
    let version = version.unwrap_or(snapshot.table.version());
    tables
        .store
        .mark_read(player.id, &snapshot.id, version)
        .await?;
    Ok(StatusCode::NO_CONTENT)
}
