//! Lists of tables: the lobby, and one's own.

use axum::body::Body;
use axum::extract::State;
use axum::response::{IntoResponse, Response};
use futures_util::future::try_join_all;
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use utoipa::IntoParams;
use yavali_play::t;
use yavali_play::table::{GamePage, Listing, OwnTables, TableBoard};
use yavali_play::{PlayerId, TableId};

use crate::platform::{Failure, Result, to_json};
use crate::tables::Tables;
use crate::tables::live::watch_own;
use crate::tables::store::{GameFilter, Lobby};
use crate::web::{Json, Path, Player, Query, Upgrade, Visitor, text_file};

const BOARDS_AT_ONCE: usize = 24;

/// Open tables, games to watch, and who is online
#[utoipa::path(get, path = "/api/lobby", tag = "lists", responses((status = OK, body = Lobby)))]
pub(crate) async fn lobby(State(tables): State<Tables>, visitor: Visitor) -> Result<Json<Lobby>> {
    let blockers = tables.accounts.blockers(visitor.id()).await?;
    Ok(Json(
        tables.store.lobby().await?.seen_by(visitor.id(), &blockers),
    ))
}

/// Watch the lobby
///
/// A WebSocket that sends the lobby on connecting, and again when it changes.
#[utoipa::path(get, path = "/api/lobby/live", tag = "lists",
    responses((status = SWITCHING_PROTOCOLS, body = Lobby)))]
pub(crate) async fn watch_lobby(
    State(tables): State<Tables>,
    visitor: Visitor,
    upgrade: Upgrade,
) -> Result<Response> {
    let (permit, viewer) = (tables.site.onlookers_socket(&visitor)?, visitor.id());
    let blockers = tables.accounts.blockers(viewer).await?;
    let lobbies = tables.lobby.watch(&tables.store).await?;
    Ok(upgrade.push(
        permit,
        lobbies.map(move |lobby| to_json(&lobby.seen_by(viewer, &blockers))),
    ))
}

/// One's unfinished tables and challenges
#[utoipa::path(get, path = "/api/me/tables", tag = "lists", security(("token" = [])),
    responses((status = OK, body = OwnTables)))]
pub(crate) async fn own_tables(
    State(tables): State<Tables>,
    player: Player,
) -> Result<Json<OwnTables>> {
    Ok(Json(tables.store.own_tables(player.id).await?))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct Beside {
    /// A table that the caller watches anyway. Its turns alone need not send the lists.
    beside: Option<String>,
}

/// Watch one's tables and challenges
///
/// A WebSocket that sends the lists on connecting, and again when a table opens, starts or
/// ends, or has a move or a message. The caller counts as online while it is open. It closes when
/// its token is revoked.
#[utoipa::path(get, path = "/api/me/live", tag = "lists", security(("token" = [])),
    params(Beside), responses((status = SWITCHING_PROTOCOLS, body = OwnTables)))]
pub(crate) async fn watch_own_tables(
    State(tables): State<Tables>,
    Query(Beside { beside }): Query<Beside>,
    visitor: Visitor,
    upgrade: Upgrade,
) -> Result<Response> {
    let (player, permit) = (
        visitor.signed_in()?.id,
        tables.site.onlookers_socket(&visitor)?,
    );
    let lists = watch_own(tables.clone(), player, beside);
    Ok(upgrade.push(permit, lists.map(|lists| to_json(&lists))))
}

/// The records of all one's finished games, newest first
#[utoipa::path(get, path = "/api/me/games", tag = "lists", security(("token" = [])),
    responses((status = OK, body = String)))]
pub(crate) async fn own_records(State(tables): State<Tables>, player: Player) -> Response {
    let pages = stream::try_unfold(Some(GameFilter::default()), move |filter| {
        let tables = tables.clone();
        async move {
            let Some(filter) = filter else {
                return Ok(None);
            };
            page_of_records(&tables, player.id, filter)
                .await
                .map(Some)
                .map_err(|error| error.to_string())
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
    tables: &Tables,
    player: PlayerId,
    filter: GameFilter,
) -> Result<(String, Option<GameFilter>)> {
    let page = tables
        .store
        .games(&tables.accounts, player, &filter, Some(player))
        .await?;
    let mut text = String::new();
    for game in &page.games {
        text.extend(
            tables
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

/// An account's finished games
///
/// Private games are listed only for the account itself.
#[utoipa::path(get, path = "/api/players/{name}/games", tag = "players",
    params(("name" = String, Path), GameFilter), responses((status = OK, body = GamePage)))]
pub(crate) async fn past_games(
    State(tables): State<Tables>,
    Path(name): Path<String>,
    Query(filter): Query<GameFilter>,
    visitor: Visitor,
) -> Result<Json<GamePage>> {
    let player = account_named(&tables, &name).await?;
    Ok(Json(
        tables
            .store
            .games(&tables.accounts, player, &filter, visitor.id())
            .await?,
    ))
}

/// An account's newest public games in play
#[utoipa::path(get, path = "/api/players/{name}/tables", tag = "players",
    params(("name" = String, Path)), responses((status = OK, body = Vec<Listing>)))]
pub(crate) async fn games_in_play(
    State(tables): State<Tables>,
    Path(name): Path<String>,
) -> Result<Json<Vec<Listing>>> {
    let player = account_named(&tables, &name).await?;
    Ok(Json(tables.store.games_in_play(player).await?))
}

async fn account_named(tables: &Tables, name: &str) -> Result<PlayerId> {
    let account = tables.accounts.account(name).await?;
    let account = account.ok_or_else(|| Failure::unknown(t!("refusal-no-player-name")))?;
    Ok(account.id)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(crate) struct BoardsWanted {
    /// At most 24 ids, with commas between them.
    tables: String,
}

/// The boards of several tables
///
/// For drawing a list. A table that does not exist is left out.
#[utoipa::path(get, path = "/api/boards", tag = "lists", params(BoardsWanted),
    responses((status = OK, body = Vec<TableBoard>)))]
pub(crate) async fn boards(
    State(tables): State<Tables>,
    Query(wanted): Query<BoardsWanted>,
) -> Result<Json<Vec<TableBoard>>> {
    let ids = Vec::from_iter(
        wanted
            .tables
            .split(',')
            .filter_map(|id| TableId::parse(id.trim())),
    );
    if ids.len() > BOARDS_AT_ONCE {
        let message = t!("refusal-ask-most-boards", boards_at_once = BOARDS_AT_ONCE);
        return Err(Failure::invalid("bad_query", message));
    }
    let scenes = try_join_all(Vec::from_iter(ids.iter().map(|id| tables.scene(id)))).await?;
    let boards = ids
        .into_iter()
        .zip(scenes)
        .filter_map(|(id, found)| found.map(|(version, scene)| TableBoard { id, version, scene }));
    Ok(Json(boards.collect()))
}
