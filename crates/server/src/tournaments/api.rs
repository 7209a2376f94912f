//! The routes of tournaments.

use std::time::Duration;

use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::director::{change, release_opponents};
use super::listing::Tournaments;
use super::tournament::{Attendance, Tournament};
use super::view::View;
use super::{export, new};
use crate::accounts::Player;
use crate::app::App;
use crate::error::{ApiError, ApiResult};
use crate::http::socket::Upgrade;
use crate::http::{Json, Path, Visitor, text_file};
use crate::signals::Topic;

/// The least time between two messages on a socket.
const PACE: Duration = Duration::from_millis(300);

pub(crate) fn router() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(tournaments, new::create_tournament))
        .routes(routes!(tournament))
        .routes(routes!(watch_tournament))
        .routes(routes!(join_tournament))
        .routes(routes!(withdraw))
        .routes(routes!(readmit))
        .routes(routes!(start_round))
        .routes(routes!(end_tournament))
        .routes(routes!(tournament_records))
        .routes(routes!(standings))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct TournamentPath {
    /// The tournament's id.
    id: String,
}

type Id = Path<TournamentPath>;

async fn shown(app: &App, tournament: &Tournament, viewer: &Player) -> ApiResult<Json<View>> {
    Ok(Json(tournament.view(app, Some(viewer.id)).await?))
}

fn check_organiser(tournament: &Tournament, player: &Player) -> ApiResult<()> {
    if tournament.organiser != player.id {
        return Err(ApiError::forbidden(
            "not_organiser",
            "Only the organiser can do that.",
        ));
    }
    Ok(())
}

/// The newest public tournaments, and one's own
#[utoipa::path(get, path = "/api/tournaments", tag = "tournaments", responses((status = OK, body = Tournaments)))]
async fn tournaments(State(app): State<App>, visitor: Visitor) -> ApiResult<Json<Tournaments>> {
    Ok(Json(app.store.tournaments(visitor.id()).await?))
}

/// A tournament
#[utoipa::path(get, path = "/api/tournaments/{id}", tag = "tournaments", params(TournamentPath),
    responses((status = OK, body = View)))]
async fn tournament(
    State(app): State<App>,
    Path(path): Id,
    visitor: Visitor,
) -> ApiResult<Json<View>> {
    let tournament = app.store.tournament(&path.id).await?;
    Ok(Json(tournament.view(&app, visitor.id()).await?))
}

/// Watch a tournament
///
/// A WebSocket that sends the whole tournament on connecting, and again when it changes.
#[utoipa::path(get, path = "/api/tournaments/{id}/live", tag = "tournaments", params(TournamentPath),
    responses((status = SWITCHING_PROTOCOLS, body = View)))]
async fn watch_tournament(
    State(app): State<App>,
    Path(path): Id,
    visitor: Visitor,
    upgrade: Upgrade,
) -> ApiResult<Response> {
    let (id, viewer) = (app.store.tournament(&path.id).await?.id, visitor.id());
    let mut changes = app.store.signals().subscribe(Topic::Event(id.clone()));
    changes.mark_changed();
    let permit = app.onlookers_socket(&visitor)?;
    let views = stream::unfold((changes, Duration::ZERO), move |(mut changes, pause)| {
        let (app, id) = (app.clone(), id.clone());
        async move {
            tokio::time::sleep(pause).await;
            changes.changed().await.ok()?;
            let tournament = app.store.tournament(&id).await.ok()?;
            let view = tournament.view(&app, viewer).await.ok()?;
            Some((serde_json::to_string(&view).ok()?, (changes, PACE)))
        }
    });
    Ok(upgrade.push(permit, views))
}

/// Join a tournament, or come back to it
///
/// A Swiss takes new players until its last round; a round robin, until its start.
#[utoipa::path(post, path = "/api/tournaments/{id}/join", tag = "tournaments", security(("token" = [])),
    params(TournamentPath), responses((status = OK, body = View)))]
async fn join_tournament(
    State(app): State<App>,
    Path(path): Id,
    player: Player,
) -> ApiResult<Json<View>> {
    let joined = change(&app, &path.id, |tournament, _| {
        if player.guest && tournament.terms.rated {
            return Err(ApiError::forbidden(
                "account_needed",
                "A rated tournament needs an account.",
            ));
        }
        tournament.join(player.id)
    });
    shown(&app, &joined.await?, &player).await
}

#[derive(Deserialize, ToSchema)]
struct Withdrawal {
    /// The organiser may remove another player, by their `entry` in the standings. That player
    /// cannot join again until readmitted.
    entry: Option<String>,
}

/// Withdraw from a tournament
///
/// A game in which the player has not yet moved is forfeited; any other is played out.
#[utoipa::path(post, path = "/api/tournaments/{id}/withdraw", tag = "tournaments", security(("token" = [])),
    params(TournamentPath), request_body = Option<Withdrawal>, responses((status = OK, body = View)))]
async fn withdraw(
    State(app): State<App>,
    Path(path): Id,
    caller: Player,
    Json(Withdrawal { entry }): Json<Withdrawal>,
) -> ApiResult<Json<View>> {
    let mut player = caller.id;
    if let Some(entry) = &entry {
        let tournament = app.store.tournament(&path.id).await?;
        check_organiser(&tournament, &caller)?;
        let mut entrants = tournament.progress.entrants.iter().map(|it| it.id);
        let named = entrants.find(|&it| tournament.entry(it) == *entry);
        player =
            named.ok_or_else(|| ApiError::not_found("That player is not in the tournament."))?;
    }
    let tournament = change(&app, &path.id, |tournament, _| {
        match entry {
            Some(_) => tournament.remove(player),
            None => tournament.progress.withdraw(player, Attendance::Withdrawn),
        }
        Ok(())
    })
    .await?;
    release_opponents(&app, &tournament, player).await?;
    shown(&app, &tournament, &caller).await
}

#[derive(Deserialize, ToSchema)]
struct Readmission {
    /// The player's `entry` in `removed`.
    entry: String,
}

/// Let a removed player join again
///
/// For the organiser.
#[utoipa::path(post, path = "/api/tournaments/{id}/readmit", tag = "tournaments", security(("token" = [])),
    params(TournamentPath), request_body = Readmission, responses((status = OK, body = View)))]
async fn readmit(
    State(app): State<App>,
    Path(path): Id,
    caller: Player,
    Json(Readmission { entry }): Json<Readmission>,
) -> ApiResult<Json<View>> {
    let readmitted = change(&app, &path.id, |tournament, _| {
        check_organiser(tournament, &caller)?;
        let removed = tournament.progress.removed.iter().copied();
        tournament.progress.removed = removed
            .filter(|&it| tournament.entry(it) != entry)
            .collect();
        Ok(())
    });
    shown(&app, &readmitted.await?, &caller).await
}

/// Start the first round, or cut short the pause before the next
///
/// For the organiser.
#[utoipa::path(post, path = "/api/tournaments/{id}/start", tag = "tournaments", security(("token" = [])),
    params(TournamentPath), responses((status = OK, body = View)))]
async fn start_round(
    State(app): State<App>,
    Path(path): Id,
    player: Player,
) -> ApiResult<Json<View>> {
    let started = change(&app, &path.id, |tournament, now| {
        check_organiser(tournament, &player)?;
        tournament.start(now)
    });
    shown(&app, &started.await?, &player).await
}

/// Call off the rounds that have not begun
///
/// For the organiser. Games in play finish, and count.
#[utoipa::path(post, path = "/api/tournaments/{id}/end", tag = "tournaments", security(("token" = [])),
    params(TournamentPath), responses((status = OK, body = View)))]
async fn end_tournament(
    State(app): State<App>,
    Path(path): Id,
    player: Player,
) -> ApiResult<Json<View>> {
    let ended = change(&app, &path.id, |tournament, _| {
        check_organiser(tournament, &player)?;
        tournament.progress.end();
        Ok(())
    });
    shown(&app, &ended.await?, &player).await
}

/// The records of a tournament's finished games
#[utoipa::path(get, path = "/api/tournaments/{id}/games", tag = "tournaments", params(TournamentPath),
    responses((status = OK, body = String)))]
async fn tournament_records(State(app): State<App>, Path(path): Id) -> ApiResult<Response> {
    let tournament = app.store.tournament(&path.id).await?;
    let file = text_file(&format!("yavali-{}.txt", tournament.id));
    Ok((
        file,
        Body::from_stream(export::records(app, tournament).fuse()),
    )
        .into_response())
}

/// The standings as CSV
#[utoipa::path(get, path = "/api/tournaments/{id}/standings.csv", tag = "tournaments", params(TournamentPath),
    responses((status = OK, body = String, content_type = "text/csv")))]
async fn standings(State(app): State<App>, Path(path): Id) -> ApiResult<Response> {
    let tournament = app.store.tournament(&path.id).await?;
    let file = text_file(&format!("yavali-{}.csv", tournament.id));
    let csv = export::csv(&tournament.view(&app, None).await?);
    Ok((
        file,
        [(header::CONTENT_TYPE, "text/csv; charset=utf-8")],
        csv,
    )
        .into_response())
}
