//! Acting at a table. Each route answers the table once the change is on disk.

use axum::extract::{FromRef, FromRequestParts, State};
use axum::http::request::Parts;
use serde::Deserialize;
use utoipa::ToSchema;
use yavali_play::PlayerId;
use yavali_play::table::{Command, OfferKind, TableView};
use yavali_rules::Seat;

use super::{Shown, TablePath};
use crate::platform::Result;
use crate::tables::Tables;
use crate::web::{Json, Path, Player, Rejection};

/// A player who addresses a table.
pub(crate) struct Actor {
    tables: Tables,
    table: String,
    player: Player,
}

impl<S: Send + Sync> FromRequestParts<S> for Actor
where
    Tables: FromRef<S>,
{
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Rejection> {
        let Path(TablePath { id }) = Path::from_request_parts(parts, state).await?;
        Ok(Self {
            tables: Tables::from_ref(state),
            table: id,
            player: Player::from_request_parts(parts, state).await?,
        })
    }
}

impl Actor {
    async fn ask(&self, command: impl FnOnce(PlayerId) -> Command) -> Result<Shown> {
        let snapshot = self
            .tables
            .execute(&self.table, command(self.player.id))
            .await?;
        Ok(self.tables.show(&snapshot, Some(self.player.id)))
    }
}

#[derive(Deserialize, ToSchema)]
pub(crate) struct SeatChoice {
    /// Left out, the table picks.
    #[schema(value_type = Option<u8>)]
    seat: Option<Seat>,
}

/// Take an open seat, or accept a challenge
#[utoipa::path(post, path = "/api/tables/{id}/join", tag = "tables", security(("token" = [])),
    params(TablePath), request_body = Option<SeatChoice>, responses((status = OK, body = TableView)))]
pub(crate) async fn join(
    State(tables): State<Tables>,
    actor: Actor,
    Json(SeatChoice { seat }): Json<SeatChoice>,
) -> Result<Shown> {
    tables.site.check_guest(actor.player.guest)?;
    tables.store.check_table_quota(actor.player.id).await?;
    tables.check_welcome(&actor.table, actor.player.id).await?;
    actor
        .ask(|player| Command::Join {
            player,
            guest: actor.player.guest,
            seat,
        })
        .await
}

/// Decline a challenge
#[utoipa::path(post, path = "/api/tables/{id}/decline", tag = "tables", security(("token" = [])),
    params(TablePath), responses((status = OK, body = TableView)))]
pub(crate) async fn decline(actor: Actor) -> Result<Shown> {
    actor.ask(|player| Command::Decline { player }).await
}

#[derive(Deserialize, ToSchema)]
pub(crate) struct NewMove {
    /// How many moves have been played so far.
    ply: usize,
    #[schema(example = "e5")]
    r#move: String,
    /// The table's `takebacks` as last seen, so that a move sent again never undoes a takeback.
    takebacks: Option<u32>,
}

/// Play a move
///
/// Checked in this order: no seat here, 403; `takebacks` stale, 409; the caller's same move for
/// the same ply again, 200 and no change; any other wrong ply, 409; not the caller's turn, 403;
/// illegal, 422. So it is safe to send a move again until it is answered.
#[utoipa::path(post, path = "/api/tables/{id}/moves", tag = "tables", security(("token" = [])),
    params(TablePath), request_body = NewMove, responses((status = OK, body = TableView)))]
pub(crate) async fn play(actor: Actor, Json(new): Json<NewMove>) -> Result<Shown> {
    let command = |player| Command::Move {
        player,
        ply: new.ply,
        text: new.r#move,
        takebacks: new.takebacks,
    };
    actor.ask(command).await
}

/// Resign, or leave a table that has not begun
///
/// A game between people, one of whom has not yet moved, is aborted.
#[utoipa::path(post, path = "/api/tables/{id}/resign", tag = "tables", security(("token" = [])),
    params(TablePath), request_body = Option<SeatChoice>, responses((status = OK, body = TableView)))]
pub(crate) async fn resign(
    actor: Actor,
    Json(SeatChoice { seat }): Json<SeatChoice>,
) -> Result<Shown> {
    actor.ask(|player| Command::Resign { player, seat }).await
}

/// Offer a draw, or agree to one
///
/// Only once everyone has moved.
#[utoipa::path(post, path = "/api/tables/{id}/draw", tag = "tables", security(("token" = [])),
    params(TablePath), responses((status = OK, body = TableView)))]
pub(crate) async fn draw(actor: Actor) -> Result<Shown> {
    actor
        .ask(|player| Command::Offer {
            player,
            kind: OfferKind::Draw,
        })
        .await
}

/// Ask to take back one's last move, or agree to another's takeback
///
/// With no other person at the table it happens at once, even after the game's last move.
#[utoipa::path(post, path = "/api/tables/{id}/takeback", tag = "tables", security(("token" = [])),
    params(TablePath), responses((status = OK, body = TableView)))]
pub(crate) async fn takeback(actor: Actor) -> Result<Shown> {
    actor
        .ask(|player| Command::Offer {
            player,
            kind: OfferKind::Takeback,
        })
        .await
}

/// Refuse the open offer, or withdraw one's own
#[utoipa::path(post, path = "/api/tables/{id}/refuse", tag = "tables", security(("token" = [])),
    params(TablePath), responses((status = OK, body = TableView)))]
pub(crate) async fn refuse(actor: Actor) -> Result<Shown> {
    actor.ask(|player| Command::RefuseOffer { player }).await
}

#[derive(Deserialize, ToSchema)]
pub(crate) struct NewMessage {
    text: String,
}

/// Say something
///
/// Players write; everyone who watches reads.
#[utoipa::path(post, path = "/api/tables/{id}/chat", tag = "tables", security(("token" = [])),
    params(TablePath), request_body = NewMessage, responses((status = OK, body = TableView)))]
pub(crate) async fn chat(
    actor: Actor,
    Json(NewMessage { text }): Json<NewMessage>,
) -> Result<Shown> {
    actor.player.check_voice()?;
    actor.ask(|player| Command::Say { player, text }).await
}
