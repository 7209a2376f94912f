//! Lists of tables: the lobby, and one's own.

use axum::body::Body;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use utoipa::IntoParams;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::accounts::Player;
use crate::app::App;
use crate::error::ApiResult;
use crate::http::socket::Upgrade;
use crate::http::{Json, Query, Visitor, text_file};
use crate::ids::PlayerId;
use crate::live::watch_own;
use crate::store::{GameFilter, Lobby, OwnTables, to_json};

pub(super) fn router() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(lobby))
        .routes(routes!(watch_lobby))
        .routes(routes!(own_tables))
        .routes(routes!(watch_own_tables))
        .routes(routes!(own_records))
}

/// Open tables, and games to watch
#[utoipa::path(get, path = "/api/lobby", tag = "lists", responses((status = OK, body = Lobby)))]
async fn lobby(State(app): State<App>, visitor: Visitor) -> ApiResult<Json<Lobby>> {
    Ok(Json(app.store.lobby().await?.seen_by(visitor.id())))
}

/// Watch the lobby
///
/// A WebSocket that sends the lobby on connecting, and again when it changes.
#[utoipa::path(get, path = "/api/lobby/live", tag = "lists",
    responses((status = SWITCHING_PROTOCOLS, body = Lobby)))]
async fn watch_lobby(
    State(app): State<App>,
    visitor: Visitor,
    upgrade: Upgrade,
) -> ApiResult<Response> {
    let (permit, viewer) = (app.onlookers_socket(&visitor)?, visitor.id());
    let lobbies = app.lobby.watch(&app.store).await?;
    Ok(upgrade.push(
        permit,
        lobbies.map(move |lobby| to_json(&lobby.seen_by(viewer))),
    ))
}

/// One's unfinished tables and challenges
#[utoipa::path(get, path = "/api/me/tables", tag = "lists", security(("token" = [])),
    responses((status = OK, body = OwnTables)))]
async fn own_tables(State(app): State<App>, player: Player) -> ApiResult<Json<OwnTables>> {
    Ok(Json(app.store.own_tables(player.id).await?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Beside {
    /// A table that the caller watches anyway. Its turns alone need not send the lists.
    beside: Option<String>,
}

/// Watch one's tables and challenges
///
/// A WebSocket that sends the lists on connecting, and again when a table opens, starts or
/// ends, or the turn passes to or from the caller. It closes when its token is revoked.
#[utoipa::path(get, path = "/api/me/live", tag = "lists", security(("token" = [])),
    params(Beside), responses((status = SWITCHING_PROTOCOLS, body = OwnTables)))]
async fn watch_own_tables(
    State(app): State<App>,
    Query(Beside { beside }): Query<Beside>,
    visitor: Visitor,
    upgrade: Upgrade,
) -> ApiResult<Response> {
    let (player, permit) = (visitor.signed_in()?.id, app.onlookers_socket(&visitor)?);
    let lists = watch_own(app.store.clone(), player, beside);
    Ok(upgrade.push(permit, lists.map(|lists| to_json(&lists))))
}

/// The records of all one's finished games, newest first
#[utoipa::path(get, path = "/api/me/games", tag = "lists", security(("token" = [])),
    responses((status = OK, body = String)))]
async fn own_records(State(app): State<App>, player: Player) -> Response {
    let pages = stream::try_unfold(Some(GameFilter::default()), move |filter| {
        let app = app.clone();
        async move {
            let Some(filter) = filter else {
                return Ok(None);
            };
            page_of_records(&app, player.id, filter)
                .await
                .map(Some)
                .map_err(|error| error.message)
        }
    });
    (
        text_file("yavali-games.txt"),
        Body::from_stream(pages.fuse()),
    )
        .into_response()
}

/// Gives the text, and the filter for the next page if there is one.
async fn page_of_records(
    app: &App,
    player: PlayerId,
    filter: GameFilter,
) -> ApiResult<(String, Option<GameFilter>)> {
    let page = app.store.games(player, &filter, Some(player)).await?;
    let mut text = String::new();
    for game in &page.games {
        text.extend(
            app.tables
                .record(&game.id)
                .await?
                .map(|record| format!("{record}\n")),
        );
    }
    Ok((
        text,
        page.next.map(|next| GameFilter {
            before: Some(next),
            ..filter
        }),
    ))
}
