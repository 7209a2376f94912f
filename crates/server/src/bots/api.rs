//! The routes of bots and API tokens.

use std::convert::Infallible;

use axum::Extension;
use axum::body::Body;
use axum::extract::{FromRequestParts, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use yavali_play::t;

use super::Bots;
use super::store::ApiToken;
use super::stream;
use super::stream::StreamLine;
use crate::platform::{Failure, Result};
use crate::web::{Json, Path, Player, TokenHash, Uncompressed, Visitor};

pub(super) const LABEL_CHARACTERS: usize = 60;

/// An account that gave its password.
pub(crate) struct Owner {
    player: Player,
    session: TokenHash,
}

impl<S: Send + Sync> FromRequestParts<S> for Owner {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let visitor = Visitor::from_request_parts(parts, state).await?;
        let (player, session) = visitor.session()?;
        player.check_owner()?;
        Ok(Self {
            player: player.clone(),
            session: session.clone(),
        })
    }
}

/// Mark the account as a bot
///
/// This cannot be undone. It takes the token of a sign-in, not an API token.
#[utoipa::path(post, path = "/api/me/bot", tag = "bots", security(("token" = [])),
    responses((status = OK, body = Player)))]
pub(crate) async fn become_bot(
    State(bots): State<Bots>,
    Owner { player, .. }: Owner,
) -> Result<Json<Player>> {
    bots.store.mark_as_bot(player.id).await?;
    bots.accounts.show_new_name(player.id).await;
    Ok(Json(Player {
        bot: true,
        ..player
    }))
}

/// One's API tokens
///
/// It takes the token of a sign-in, not an API token.
#[utoipa::path(get, path = "/api/me/tokens", tag = "bots", security(("token" = [])),
    responses((status = OK, body = Vec<ApiToken>)))]
pub(crate) async fn tokens(
    State(bots): State<Bots>,
    Owner { player, .. }: Owner,
) -> Result<Json<Vec<ApiToken>>> {
    Ok(Json(bots.store.api_tokens(player.id).await?))
}

#[derive(Deserialize, ToSchema)]
pub(crate) struct NewToken {
    /// What the token is for.
    label: String,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct MadeToken {
    #[serde(flatten)]
    about: ApiToken,
    /// The secret, which is shown only this once.
    token: String,
}

/// Make an API token
///
/// It lasts until it is revoked, the password changes, or the account signs out everywhere.
/// Making one takes the token of a sign-in, not an API token.
#[utoipa::path(post, path = "/api/me/tokens", tag = "bots", security(("token" = [])),
    request_body = NewToken, responses((status = OK, body = MadeToken)))]
pub(crate) async fn create_token(
    State(bots): State<Bots>,
    Owner { player, session }: Owner,
    Json(new): Json<NewToken>,
) -> Result<Json<MadeToken>> {
    let label = new.label.replace(char::is_control, " ").trim().to_owned();
    if !(1..=LABEL_CHARACTERS).contains(&label.chars().count()) {
        let message = t!(
            "refusal-label-1-characters",
            label_characters = LABEL_CHARACTERS
        );
        return Err(Failure::invalid("bad_label", message));
    }
    let (about, token) = bots.store.add_api_token(&session, player.id, label).await?;
    Ok(Json(MadeToken {
        about,
        token: token.0,
    }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
pub(crate) struct TokenPath {
    /// The token's id.
    id: String,
}

/// Revoke an API token
///
/// Its streams end at once. It takes the token of a sign-in, not an API token.
#[utoipa::path(delete, path = "/api/me/tokens/{id}", tag = "bots", security(("token" = [])),
    params(TokenPath), responses((status = NO_CONTENT)))]
pub(crate) async fn revoke_token(
    State(bots): State<Bots>,
    Path(TokenPath { id }): Path<TokenPath>,
    Owner { player, .. }: Owner,
) -> Result<StatusCode> {
    bots.store.revoke_api_token(player.id, &id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Follow one's challenges and games
///
/// An answer that does not end, with one JSON object on each line: first a line for each
/// unfinished table, then one for each change. An empty line comes at the start, and after every
/// 10 quiet seconds.
#[utoipa::path(get, path = "/api/me/stream", tag = "bots", security(("token" = [])),
    responses((status = OK, body = StreamLine, content_type = "application/x-ndjson")))]
pub(crate) async fn own_stream(State(bots): State<Bots>, visitor: Visitor) -> Result<Response> {
    let headers = [
        ("content-type", "application/x-ndjson"),
        // Without this, nginx holds the lines back until it has a buffer full.
        ("x-accel-buffering", "no"),
    ];
    let lines = stream::lines(bots, visitor)?.map(Ok::<_, Infallible>);
    Ok((headers, Extension(Uncompressed), Body::from_stream(lines)).into_response())
}
