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
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::store::ApiToken;
use super::stream::{self, Line};
use crate::accounts::{Player, TokenHash};
use crate::app::App;
use crate::error::{ApiError, ApiResult};
use crate::http::{Json, Path, Uncompressed, Visitor};

pub(super) const LABEL_CHARACTERS: usize = 60;

pub(crate) fn router() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(become_bot))
        .routes(routes!(tokens, create_token))
        .routes(routes!(revoke_token))
        .routes(routes!(own_stream))
}

/// An account that gave its password. Were an API token enough, a stolen one could outlive its
/// revocation by making another.
struct Owner {
    player: Player,
    session: TokenHash,
}

impl FromRequestParts<App> for Owner {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Self> {
        let visitor = Visitor::from_request_parts(parts, app).await?;
        let player = visitor.signed_in()?.clone();
        let Some(session) = visitor.token.filter(|_| !player.guest) else {
            return Err(ApiError::forbidden(
                "account_needed",
                "This needs an account.",
            ));
        };
        if app
            .store
            .api_tokens(player.id)
            .await?
            .iter()
            .any(|it| it.is(&session))
        {
            let message = "An API token cannot do this. Sign in with the password.";
            return Err(ApiError::forbidden("session_needed", message));
        }
        Ok(Self { player, session })
    }
}

/// Mark the account as a bot
///
/// This cannot be undone. It takes the token of a sign-in, not an API token.
#[utoipa::path(post, path = "/api/me/bot", tag = "bots", security(("token" = [])),
    responses((status = OK, body = Player)))]
async fn become_bot(
    State(app): State<App>,
    Owner { player, .. }: Owner,
) -> ApiResult<Json<Player>> {
    app.store.mark_as_bot(player.id).await?;
    app.show_new_name(player.id).await;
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
async fn tokens(
    State(app): State<App>,
    Owner { player, .. }: Owner,
) -> ApiResult<Json<Vec<ApiToken>>> {
    Ok(Json(app.store.api_tokens(player.id).await?))
}

#[derive(Deserialize, ToSchema)]
struct NewToken {
    /// What the token is for.
    label: String,
}

#[derive(Serialize, ToSchema)]
struct MadeToken {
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
async fn create_token(
    State(app): State<App>,
    Owner { player, session }: Owner,
    Json(new): Json<NewToken>,
) -> ApiResult<Json<MadeToken>> {
    let label = new.label.replace(char::is_control, " ").trim().to_owned();
    if !(1..=LABEL_CHARACTERS).contains(&label.chars().count()) {
        let message = format!("A label has 1 to {LABEL_CHARACTERS} characters.");
        return Err(ApiError::invalid("bad_label", message));
    }
    let (about, token) = app.store.add_api_token(&session, player.id, label).await?;
    Ok(Json(MadeToken {
        about,
        token: token.0,
    }))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Path)]
struct TokenPath {
    /// The token's id.
    id: String,
}

/// Revoke an API token
///
/// Its streams end at once. It takes the token of a sign-in, not an API token.
#[utoipa::path(delete, path = "/api/me/tokens/{id}", tag = "bots", security(("token" = [])),
    params(TokenPath), responses((status = NO_CONTENT)))]
async fn revoke_token(
    State(app): State<App>,
    Path(TokenPath { id }): Path<TokenPath>,
    Owner { player, .. }: Owner,
) -> ApiResult<StatusCode> {
    app.store.revoke_api_token(player.id, &id).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Follow one's challenges and games
///
/// An answer that does not end, with one JSON object on each line: first a line for each
/// unfinished table, then one for each change. An empty line comes at the start, and after every
/// 10 quiet seconds.
#[utoipa::path(get, path = "/api/me/stream", tag = "bots", security(("token" = [])),
    responses((status = OK, body = Line, content_type = "application/x-ndjson")))]
async fn own_stream(State(app): State<App>, visitor: Visitor) -> ApiResult<Response> {
    let headers = [
        ("content-type", "application/x-ndjson"),
        // Without this, nginx holds the lines back until it has a buffer full.
        ("x-accel-buffering", "no"),
    ];
    let lines = stream::lines(app, visitor)?.map(Ok::<_, Infallible>);
    Ok((headers, Extension(Uncompressed), Body::from_stream(lines)).into_response())
}
