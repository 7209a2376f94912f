//! Reporting and blocking, which any player may do.

pub(crate) mod desk;

use axum::extract::State;
use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;
use yavali_play::t;
use yavali_play::text::one_line;

use super::Moderation;
use crate::accounts::name;
use crate::platform::{Failure, Result};
use crate::web::{Json, Path, Player};

/// Of a report, and of a moderator's reason.
pub(super) const TEXT_CHARACTERS: usize = 2000;

fn words(typed: &str) -> Result<String> {
    let text = one_line(typed);
    if !(1..=TEXT_CHARACTERS).contains(&text.chars().count()) {
        return Err(Failure::invalid(
            "bad_text",
            t!("refusal-say-why-1", text_characters = TEXT_CHARACTERS),
        ));
    }
    Ok(text)
}

#[derive(Deserialize, ToSchema)]
pub(crate) struct NewReport {
    /// The name of an account or a guest.
    player: String,
    /// The id of the table at which it happened.
    table: Option<String>,
    text: String,
}

/// Report a player to the moderators
#[utoipa::path(post, path = "/api/reports", tag = "order", security(("token" = [])),
    request_body = NewReport, responses((status = NO_CONTENT)))]
pub(crate) async fn report(
    State(order): State<Moderation>,
    reporter: Player,
    Json(new): Json<NewReport>,
) -> Result<StatusCode> {
    let text = words(&new.text)?;
    let table = match &new.table {
        Some(id) => Some(order.tables.get(id.trim()).await?.id.clone()),
        None => None,
    };
    let player = order
        .store
        .known_as(
            &new.player,
            reporter.id,
            table.as_ref().map(|it| it.as_str()),
        )
        .await?;
    if player == reporter.id {
        return Err(Failure::invalid("yourself", t!("refusal-that-is-you")));
    }
    order
        .store
        .report(reporter.id, player, table.as_ref(), &text)
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The names of those whom one has blocked
#[utoipa::path(get, path = "/api/me/blocks", tag = "order", security(("token" = [])),
    responses((status = OK, body = Vec<String>)))]
pub(crate) async fn blocks(
    State(order): State<Moderation>,
    player: Player,
) -> Result<Json<Vec<String>>> {
    let blocked = order.accounts.store.blocked(player.id).await?;
    Ok(Json(blocked.into_iter().map(|(_, name)| name).collect()))
}

/// Block a player
///
/// Their challenges and messages no longer reach the caller, and they find no seat at the caller's
/// tables. They are not told.
#[utoipa::path(put, path = "/api/me/blocks/{name}", tag = "order", security(("token" = [])),
    params(("name" = String, Path)), responses((status = NO_CONTENT)))]
pub(crate) async fn block(
    State(order): State<Moderation>,
    player: Player,
    Path(name): Path<String>,
) -> Result<StatusCode> {
    let other = order.store.known_as(&name, player.id, None).await?;
    if other == player.id {
        return Err(Failure::invalid("yourself", t!("refusal-that-is-you")));
    }
    order.accounts.store.block(player.id, other).await?;
    order.accounts.show_new_name(player.id).await;
    Ok(StatusCode::NO_CONTENT)
}

/// Unblock a player
#[utoipa::path(delete, path = "/api/me/blocks/{name}", tag = "order", security(("token" = [])),
    params(("name" = String, Path)), responses((status = NO_CONTENT)))]
pub(crate) async fn unblock(
    State(order): State<Moderation>,
    player: Player,
    Path(typed): Path<String>,
) -> Result<StatusCode> {
    for (other, shown) in order.accounts.store.blocked(player.id).await? {
        if name::key(&shown) == name::key(&typed) {
            order.accounts.store.unblock(player.id, other).await?;
        }
    }
    order.accounts.show_new_name(player.id).await;
    Ok(StatusCode::NO_CONTENT)
}
