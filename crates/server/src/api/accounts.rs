//! Guests, accounts and sessions.

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::accounts::name::{self, Name};
use crate::accounts::{Player, Token, password};
use crate::app::App;
use crate::error::{ApiError, ApiResult};
use crate::http::{Json, Visitor};
use crate::store::Account;

pub(super) fn router() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(new_guest))
        .routes(routes!(sign_up))
        .routes(routes!(sign_in, sign_out_everywhere))
        .routes(routes!(sign_out))
        .routes(routes!(me, delete_me))
        .routes(routes!(change_password))
}

#[derive(Deserialize, ToSchema)]
struct Credentials {
    name: String,
    password: String,
}

/// The answer also sets the token as a cookie.
#[derive(Serialize, ToSchema)]
struct Session {
    token: String,
    name: String,
}

fn session(app: &App, visitor: &Visitor, name: String, token: Token) -> Response {
    (
        visitor.cookie(app, Some(&token)),
        Json(Session {
            token: token.0,
            name,
        }),
    )
        .into_response()
}

fn signed_out(app: &App, visitor: &Visitor) -> Response {
    (StatusCode::NO_CONTENT, visitor.cookie(app, None)).into_response()
}

/// The account, if the password is its own.
async fn verify(
    app: &App,
    visitor: &Visitor,
    name: &str,
    password: &str,
) -> ApiResult<Option<Account>> {
    app.limits.password_try(visitor.address, &name::key(name))?;
    let Some(account) = app.store.account(name).await? else {
        return Ok(None);
    };
    Ok(password::matches(password, account.password_hash.clone())
        .await?
        .then_some(account))
}

/// A signed-in account repeats its password before a grave change.
async fn confirm(app: &App, visitor: &Visitor, password: &str) -> ApiResult<()> {
    let account = verify(app, visitor, &visitor.signed_in()?.name, password).await?;
    account
        .map(drop)
        .ok_or_else(|| ApiError::forbidden("wrong_password", "That is not your password."))
}

/// Become a guest
#[utoipa::path(post, path = "/api/guests", tag = "accounts", responses((status = OK, body = Session)))]
async fn new_guest(State(app): State<App>, visitor: Visitor) -> ApiResult<Response> {
    app.limits.entry(visitor.address)?;
    app.check_capacity()?;
    let (name, token) = app.store.add_guest().await?;
    Ok(session(&app, &visitor, name, token))
}

/// Sign up
///
/// A guest who sends their token keeps their games, and goes on with the new token.
#[utoipa::path(post, path = "/api/accounts", tag = "accounts", request_body = Credentials,
    responses((status = OK, body = Session)))]
async fn sign_up(
    State(app): State<App>,
    visitor: Visitor,
    Json(credentials): Json<Credentials>,
) -> ApiResult<Response> {
    let name = Name::parse(&credentials.name)?;
    app.limits.entry(visitor.address)?;
    let hash = password::hash(&credentials.password).await?;
    let guest = visitor
        .player
        .as_ref()
        .filter(|player| player.guest)
        .map(|guest| guest.id);
    let token = app.store.add_account(guest, &name, &hash).await?;
    let token = token.ok_or_else(|| {
        ApiError::conflict("name_taken", format!("The name {} is taken.", name.shown))
    })?;
    if let Some(guest) = guest {
        app.show_new_name(guest).await;
    }
    Ok(session(&app, &visitor, name.shown, token))
}

/// Sign in
///
/// A guest who sends their token brings their games along.
#[utoipa::path(post, path = "/api/sessions", tag = "accounts", request_body = Credentials,
    responses((status = OK, body = Session)))]
async fn sign_in(
    State(app): State<App>,
    visitor: Visitor,
    Json(Credentials { name, password }): Json<Credentials>,
) -> ApiResult<Response> {
    let wrong = || {
        ApiError::new(
            StatusCode::UNAUTHORIZED,
            "wrong_password",
            "The name or the password is wrong.",
        )
    };
    let account = verify(&app, &visitor, &name, &password)
        .await?
        .ok_or_else(wrong)?;
    let token = app.store.sign_in(&account).await?.ok_or_else(wrong)?;
    if let Some(guest) = visitor.player.as_ref().filter(|player| player.guest) {
        let (guest, account) = (guest.id, account.player.id);
        app.tables.hand_over(guest, account, None).await?;
        crate::tournaments::hand_over(&app, guest, account).await?;
        app.store.absorb_guest(guest, account).await?;
    }
    Ok(session(&app, &visitor, account.player.name, token))
}

/// Sign out
#[utoipa::path(delete, path = "/api/sessions/current", tag = "accounts", security(("token" = [])),
    responses((status = NO_CONTENT)))]
async fn sign_out(State(app): State<App>, visitor: Visitor) -> ApiResult<Response> {
    app.store
        .sign_out(visitor.signed_in()?.id, visitor.token.as_ref())
        .await?;
    Ok(signed_out(&app, &visitor))
}

/// Sign out everywhere
#[utoipa::path(delete, path = "/api/sessions", tag = "accounts", security(("token" = [])),
    responses((status = NO_CONTENT)))]
async fn sign_out_everywhere(State(app): State<App>, visitor: Visitor) -> ApiResult<Response> {
    app.store.sign_out(visitor.signed_in()?.id, None).await?;
    Ok(signed_out(&app, &visitor))
}

/// Whose token this is
#[utoipa::path(get, path = "/api/me", tag = "accounts", security(("token" = [])),
    responses((status = OK, body = Player)))]
async fn me(player: Player) -> Json<Player> {
    Json(player)
}

#[derive(Deserialize, ToSchema)]
struct PasswordChange {
    old: String,
    new: String,
}

/// Change the password
///
/// Every other session ends.
#[utoipa::path(post, path = "/api/me/password", tag = "accounts", security(("token" = [])),
    request_body = PasswordChange, responses((status = NO_CONTENT)))]
async fn change_password(
    State(app): State<App>,
    visitor: Visitor,
    Json(change): Json<PasswordChange>,
) -> ApiResult<StatusCode> {
    let player = visitor.signed_in()?;
    if player.guest {
        return Err(ApiError::forbidden(
            "account_needed",
            "A guest has no password.",
        ));
    }
    confirm(&app, &visitor, &change.old).await?;
    let hash = password::hash(&change.new).await?;
    app.store
        .set_password(player.id, &hash, visitor.token.as_ref())
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
struct Confirmation {
    /// A guest needs none.
    #[serde(default)]
    password: String,
}

/// Delete the account
///
/// Its name, ratings and chat are erased, and its games in progress are resigned.
#[utoipa::path(delete, path = "/api/me", tag = "accounts", security(("token" = [])),
    request_body = Confirmation, responses((status = NO_CONTENT)))]
async fn delete_me(
    State(app): State<App>,
    visitor: Visitor,
    Json(Confirmation { password }): Json<Confirmation>,
) -> ApiResult<Response> {
    let player = visitor.signed_in()?;
    if !player.guest {
        confirm(&app, &visitor, &password).await?;
    }
    app.store.delete_player(player.id).await?;
    app.show_new_name(player.id).await;
    Ok(signed_out(&app, &visitor))
}
