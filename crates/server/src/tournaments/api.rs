//! The routes of tournaments.

use std::time::Duration;

use axum::body::Body;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::{StreamExt, stream};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use yavali_play::t;

use super::director::{change, release_opponents};
use super::listing::Tournaments;
use super::tournament::{Attendance, Tournament};
use super::view::TournamentView;
use super::{Director, export};
use crate::platform::{Failure, Result};
use crate::tables::EVENT;
use crate::web::{Json, Path, Player, Upgrade, Visitor, text_file};

/// The least time between two messages on a socket.
const PACE: Duration = Duration::from_millis(300);

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(crate) struct TournamentPath {
    /// The tournament's id.
    id: String,
}

type Id = Path<TournamentPath>;

async fn shown(
    director: &Director,
    tournament: &Tournament,
    viewer: &Player,
) -> Result<Json<TournamentView>> {
    Ok(Json(tournament.view(director, Some(viewer.id)).await?))
}

fn check_organiser(tournament: &Tournament, player: &Player) -> Result<()> {
    if tournament.organiser != player.id {
        return Err(Failure::forbidden(
            "not_organiser",
            t!("refusal-only-organiser-can"),
        ));
    }
    Ok(())
}

/// The newest public tournaments, and one's own
#[utoipa::path(get, path = "/api/tournaments", tag = "tournaments", responses((status = OK, body = Tournaments)))]
pub(crate) async fn tournaments(
    State(director): State<Director>,
    visitor: Visitor,
) -> Result<Json<Tournaments>> {
    Ok(Json(director.store.tournaments(visitor.id()).await?))
}

/// A tournament
#[utoipa::path(get, path = "/api/tournaments/{id}", tag = "tournaments", params(TournamentPath),
    responses((status = OK, body = TournamentView)))]
pub(crate) async fn tournament(
    State(director): State<Director>,
    Path(path): Id,
    visitor: Visitor,
) -> Result<Json<TournamentView>> {
    let tournament = director.store.tournament(&path.id).await?;
    Ok(Json(tournament.view(&director, visitor.id()).await?))
}

/// Watch a tournament
///
/// A WebSocket that sends the whole tournament on connecting, and again when it changes.
#[utoipa::path(get, path = "/api/tournaments/{id}/live", tag = "tournaments", params(TournamentPath),
    responses((status = SWITCHING_PROTOCOLS, body = TournamentView)))]
pub(crate) async fn watch_tournament(
    State(director): State<Director>,
    Path(path): Id,
    visitor: Visitor,
    upgrade: Upgrade,
) -> Result<Response> {
    let (id, viewer) = (director.store.tournament(&path.id).await?.id, visitor.id());
    let mut changes = director.site.db.signals().subscribe(EVENT.of(&id));
    changes.mark_changed();
    let permit = director.site.onlookers_socket(&visitor)?;
    let views = stream::unfold((changes, Duration::ZERO), move |(mut changes, pause)| {
        let (director, id) = (director.clone(), id.clone());
        async move {
            tokio::time::sleep(pause).await;
            changes.changed().await.ok()?;
            let tournament = director.store.tournament(&id).await.ok()?;
            let view = tournament.view(&director, viewer).await.ok()?;
            Some((serde_json::to_string(&view).ok()?, (changes, PACE)))
        }
    });
    Ok(upgrade.push(permit, views))
}

/// Join a tournament, or come back to it
///
/// A Swiss takes new players until its last round; a round robin, until its start.
#[utoipa::path(post, path = "/api/tournaments/{id}/join", tag = "tournaments", security(("token" = [])),
    params(TournamentPath), responses((status = OK, body = TournamentView)))]
pub(crate) async fn join_tournament(
    State(director): State<Director>,
    Path(path): Id,
    player: Player,
) -> Result<Json<TournamentView>> {
    director.site.check_guest(player.guest)?;
    let joined = change(&director, &path.id, |tournament, _| {
        if player.guest && tournament.terms.rated {
            return Err(Failure::forbidden(
                "account_needed",
                t!("refusal-rated-tournament-needs"),
            ));
        }
        tournament.join(player.id)
    });
    shown(&director, &joined.await?, &player).await
}

#[derive(Deserialize, ToSchema)]
pub(crate) struct Withdrawal {
    /// The organiser may remove another player, by their `entry` in the standings. That player
    /// cannot join again until readmitted.
    entry: Option<String>,
}

/// Withdraw from a tournament
///
/// A game in which the player has not yet moved is forfeited; any other is played out.
#[utoipa::path(post, path = "/api/tournaments/{id}/withdraw", tag = "tournaments", security(("token" = [])),
    params(TournamentPath), request_body = Option<Withdrawal>, responses((status = OK, body = TournamentView)))]
pub(crate) async fn withdraw(
    State(director): State<Director>,
    Path(path): Id,
    caller: Player,
    Json(Withdrawal { entry }): Json<Withdrawal>,
) -> Result<Json<TournamentView>> {
    let mut player = caller.id;
    if let Some(entry) = &entry {
        let tournament = director.store.tournament(&path.id).await?;
        check_organiser(&tournament, &caller)?;
        let mut entrants = tournament.progress.entrants.iter().map(|it| it.id);
        let named = entrants.find(|&it| tournament.entry(it) == *entry);
        player = named.ok_or_else(|| Failure::unknown(t!("refusal-player-not-tournament")))?;
    }
    let tournament = change(&director, &path.id, |tournament, _| {
        match entry {
            Some(_) => tournament.remove(player),
            None => tournament.progress.withdraw(player, Attendance::Withdrawn),
        }
        Ok(())
    })
    .await?;
    release_opponents(&director, &tournament, player).await?;
    shown(&director, &tournament, &caller).await
}

#[derive(Deserialize, ToSchema)]
pub(crate) struct Readmission {
    /// The player's `entry` in `removed`.
    entry: String,
}

/// Let a removed player join again
///
/// For the organiser.
#[utoipa::path(post, path = "/api/tournaments/{id}/readmit", tag = "tournaments", security(("token" = [])),
    params(TournamentPath), request_body = Readmission, responses((status = OK, body = TournamentView)))]
pub(crate) async fn readmit(
    State(director): State<Director>,
    Path(path): Id,
    caller: Player,
    Json(Readmission { entry }): Json<Readmission>,
) -> Result<Json<TournamentView>> {
    let readmitted = change(&director, &path.id, |tournament, _| {
        check_organiser(tournament, &caller)?;
        let removed = tournament.progress.removed.iter().copied();
        tournament.progress.removed = removed
            .filter(|&it| tournament.entry(it) != entry)
            .collect();
        Ok(())
    });
    shown(&director, &readmitted.await?, &caller).await
}

/// Start the first round, or cut short the pause before the next
///
/// For the organiser.
#[utoipa::path(post, path = "/api/tournaments/{id}/start", tag = "tournaments", security(("token" = [])),
    params(TournamentPath), responses((status = OK, body = TournamentView)))]
pub(crate) async fn start_round(
    State(director): State<Director>,
    Path(path): Id,
    player: Player,
) -> Result<Json<TournamentView>> {
    let started = change(&director, &path.id, |tournament, now| {
        check_organiser(tournament, &player)?;
        tournament.start(now)
    });
    shown(&director, &started.await?, &player).await
}

/// Call off the rounds that have not begun
///
/// For the organiser. Games in play finish, and count.
#[utoipa::path(post, path = "/api/tournaments/{id}/end", tag = "tournaments", security(("token" = [])),
    params(TournamentPath), responses((status = OK, body = TournamentView)))]
pub(crate) async fn end_tournament(
    State(director): State<Director>,
    Path(path): Id,
    player: Player,
) -> Result<Json<TournamentView>> {
    let ended = change(&director, &path.id, |tournament, _| {
        check_organiser(tournament, &player)?;
        tournament.progress.end();
        Ok(())
    });
    shown(&director, &ended.await?, &player).await
}

/// The records of a tournament's finished games
#[utoipa::path(get, path = "/api/tournaments/{id}/games", tag = "tournaments", params(TournamentPath),
    responses((status = OK, body = String)))]
pub(crate) async fn tournament_records(
    State(director): State<Director>,
    Path(path): Id,
) -> Result<Response> {
    let tournament = director.store.tournament(&path.id).await?;
    let file = text_file(&format!("yavali-{}.txt", tournament.id));
    Ok((
        file,
        Body::from_stream(export::records(director, tournament).fuse()),
    )
        .into_response())
}

/// The standings as CSV
#[utoipa::path(get, path = "/api/tournaments/{id}/standings.csv", tag = "tournaments", params(TournamentPath),
    responses((status = OK, body = String, content_type = "text/csv")))]
pub(crate) async fn standings(
    State(director): State<Director>,
    Path(path): Id,
) -> Result<Response> {
    let tournament = director.store.tournament(&path.id).await?;
    let file = text_file(&format!("yavali-{}.csv", tournament.id));
    let csv = export::csv(&tournament.view(&director, None).await?);
    Ok((
        file,
        [(header::CONTENT_TYPE, "text/csv; charset=utf-8")],
        csv,
    )
        .into_response())
}
