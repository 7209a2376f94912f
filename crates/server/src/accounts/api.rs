//! Guests, accounts and sessions.

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use yavali_play::PlayerId;
use yavali_play::t;

use super::name::Name;
use super::store::Account;
use super::{Accounts, Departure, name, password};
use crate::platform::{Failure, Result, SignUp};
use crate::web::{Json, Player, Token, TokenHash, Visitor};

#[derive(Deserialize, ToSchema)]
pub(crate) struct Credentials {
    name: String,
    password: String,
}

/// The answer also sets the token as a cookie.
#[derive(Serialize, ToSchema)]
pub(crate) struct Session {
    token: String,
    name: String,
}

fn session(visitor: &Visitor, name: String, token: Token) -> Response {
    (
        visitor.cookie(Some(&token)),
        Json(Session {
            token: token.0,
            name,
        }),
    )
        .into_response()
}

fn signed_out(visitor: &Visitor) -> Response {
    (StatusCode::NO_CONTENT, visitor.cookie(None)).into_response()
}

fn guest(visitor: &Visitor) -> Option<PlayerId> {
    let guest = visitor.player.as_ref().filter(|player| player.guest);
    guest.map(|guest| guest.id)
}

fn wrong_password() -> Failure {
    Failure::Unidentified {
        code: "wrong_password",
        message: t!("refusal-name-password-wrong"),
    }
}

/// The account, if the password is its own.
async fn verify(
    accounts: &Accounts,
    visitor: &Visitor,
    name: &str,
    password: &str,
) -> Result<Option<Account>> {
    accounts
        .site
        .quotas
        .password_try(visitor.address, &name::key(name))?;
    let Some(account) = accounts.store.account(name).await? else {
        return Ok(None);
    };
    Ok(password::matches(password, account.password_hash.clone())
        .await?
        .then_some(account))
}

/// A signed-in account repeats its password before a grave change.
async fn confirm(accounts: &Accounts, visitor: &Visitor, password: &str) -> Result<()> {
    let account = verify(accounts, visitor, &visitor.signed_in()?.name, password).await?;
    account
        .map(drop)
        .ok_or_else(|| Failure::forbidden("wrong_password", t!("refusal-not-password")))
}

/// Become a guest
#[utoipa::path(post, path = "/api/guests", tag = "accounts", responses((status = OK, body = Session)))]
pub(crate) async fn new_guest(
    State(accounts): State<Accounts>,
    visitor: Visitor,
) -> Result<Response> {
    accounts.site.check_guest(true)?;
    accounts.site.quotas.entry(visitor.address)?;
    accounts.site.check_capacity()?;
    let (name, token) = accounts.store.add_guest().await?;
    Ok(session(&visitor, name, token))
}

#[derive(Deserialize, ToSchema)]
pub(crate) struct NewAccount {
    name: String,
    password: String,
    /// The token in an invitation's link, where the site asks for one.
    invitation: Option<String>,
}

/// Sign up
///
/// A guest who sends their token keeps their games, and goes on with the new token.
#[utoipa::path(post, path = "/api/accounts", tag = "accounts", request_body = NewAccount,
    responses((status = OK, body = Session)))]
pub(crate) async fn sign_up(
    State(accounts): State<Accounts>,
    visitor: Visitor,
    Json(new): Json<NewAccount>,
) -> Result<Response> {
    let invitation = match (accounts.site.config.sign_up, new.invitation) {
        (SignUp::Open, _) => None,
        (SignUp::Invite, Some(token)) => Some(TokenHash::of(token.trim())),
        (SignUp::Invite, None) => {
            return Err(Failure::forbidden(
                "invitation_needed",
                t!("refusal-signing-up-here"),
            ));
        }
        (SignUp::Closed, _) => {
            return Err(Failure::forbidden(
                "sign_up_closed",
                t!("refusal-site-takes-no"),
            ));
        }
    };
    let name = Name::parse(&new.name)?;
    accounts.site.quotas.entry(visitor.address)?;
    let (hash, guest) = (password::hash(&new.password).await?, guest(&visitor));
    let added = (accounts.store).add_account(
        guest,
        &name,
        &hash,
        invitation.as_ref(),
        &accounts.listeners,
    );
    let token = added.await?;
    if let Some(guest) = guest {
        accounts.show_new_name(guest).await;
    }
    Ok(session(&visitor, name.shown, token))
}

/// Sign in
///
/// A guest who sends their token brings their games along.
#[utoipa::path(post, path = "/api/sessions", tag = "accounts", request_body = Credentials,
    responses((status = OK, body = Session)))]
pub(crate) async fn sign_in(
    State(accounts): State<Accounts>,
    visitor: Visitor,
    Json(Credentials { name, password }): Json<Credentials>,
) -> Result<Response> {
    let account = verify(&accounts, &visitor, &name, &password).await?;
    admit(&accounts, &visitor, account.ok_or_else(wrong_password)?).await
}

/// Begins a session for someone who has shown that `account` is theirs.
pub(crate) async fn admit(
    accounts: &Accounts,
    visitor: &Visitor,
    account: Account,
) -> Result<Response> {
    let guest = guest(visitor);
    let token = accounts.store.sign_in(&account, guest, &accounts.listeners);
    let token = token.await?.ok_or_else(wrong_password)?;
    if let Some(guest) = guest {
        accounts.absorb(guest, account.id).await?;
    }
    Ok(session(visitor, account.name, token))
}

/// Sign out
#[utoipa::path(delete, path = "/api/sessions/current", tag = "accounts", security(("token" = [])),
    responses((status = NO_CONTENT)))]
pub(crate) async fn sign_out(
    State(accounts): State<Accounts>,
    visitor: Visitor,
) -> Result<Response> {
    accounts
        .store
        .sign_out(visitor.signed_in()?.id, visitor.token.as_ref())
        .await?;
    Ok(signed_out(&visitor))
}

/// Sign out everywhere
#[utoipa::path(delete, path = "/api/sessions", tag = "accounts", security(("token" = [])),
    responses((status = NO_CONTENT)))]
pub(crate) async fn sign_out_everywhere(
    State(accounts): State<Accounts>,
    visitor: Visitor,
) -> Result<Response> {
    accounts
        .store
        .sign_out(visitor.signed_in()?.id, None)
        .await?;
    Ok(signed_out(&visitor))
}

/// Whose token this is
#[utoipa::path(get, path = "/api/me", tag = "accounts", security(("token" = [])),
    responses((status = OK, body = Player)))]
pub(crate) async fn me(player: Player) -> Json<Player> {
    Json(player)
}

#[derive(Deserialize, ToSchema)]
pub(crate) struct PasswordChange {
    old: String,
    new: String,
}

/// Change the password
///
/// Every other session ends.
#[utoipa::path(post, path = "/api/me/password", tag = "accounts", security(("token" = [])),
    request_body = PasswordChange, responses((status = NO_CONTENT)))]
pub(crate) async fn change_password(
    State(accounts): State<Accounts>,
    visitor: Visitor,
    Json(change): Json<PasswordChange>,
) -> Result<StatusCode> {
    let player = visitor.signed_in()?;
    if player.guest {
        return Err(Failure::forbidden(
            "account_needed",
            t!("refusal-guest-no-password"),
        ));
    }
    confirm(&accounts, &visitor, &change.old).await?;
    let hash = password::hash(&change.new).await?;
    accounts
        .set_password(player.id, &hash, visitor.token.as_ref())
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
pub(crate) struct Confirmation {
    /// A guest needs none.
    #[serde(default)]
    password: String,
}

/// Delete the account
///
/// Its name, ratings and chat are erased, and its games in progress are resigned.
#[utoipa::path(delete, path = "/api/me", tag = "accounts", security(("token" = [])),
    request_body = Confirmation, responses((status = NO_CONTENT)))]
pub(crate) async fn delete_me(
    State(accounts): State<Accounts>,
    visitor: Visitor,
    Json(Confirmation { password }): Json<Confirmation>,
) -> Result<Response> {
    let player = visitor.signed_in()?;
    if !player.guest {
        confirm(&accounts, &visitor, &password).await?;
    }
    accounts.remove(player.id, Departure::Deleted).await?;
    Ok(signed_out(&visitor))
}
