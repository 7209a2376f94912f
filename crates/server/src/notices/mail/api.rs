//! An account's address, and the password that it can reset.

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use serde::Deserialize;
use utoipa::ToSchema;
use yavali_play::PlayerId;
use yavali_play::t;

use super::mailer;
use crate::accounts::api::{Session, admit};
use crate::accounts::{Accounts, password};
use crate::notices::Notices;
use crate::notices::store::{Letter, Purpose};
use crate::platform::{Failure, Result};
use crate::web::{Json, Player, Token, TokenHash, Visitor};

impl Notices {
    /// The address of a page that resets a password once, for a moderator to pass on.
    pub(crate) async fn reset_path(&self, player: PlayerId) -> Result<String> {
        let token = Token::random();
        self.store.hand_out_reset(player, &token.hash()).await?;
        Ok(format!("/account/reset?token={}", token.0))
    }

    /// The letter whose link has `token`.
    pub(super) async fn open(&self, token: &str, purpose: Purpose) -> Result<Letter> {
        let letter = self.store.letter(&TokenHash::of(token.trim())).await?;
        letter.filter(|it| it.purpose == purpose).ok_or_else(spent)
    }
}

fn spent() -> Failure {
    Failure::unknown(t!("refusal-link-expired-been"))
}

#[derive(Deserialize, ToSchema)]
pub(crate) struct NewAddress {
    email: String,
}

/// Give an address
///
/// It is mailed a link, and takes the place of any other once that is opened.
#[utoipa::path(post, path = "/api/me/email", tag = "notices", security(("token" = [])),
    request_body = NewAddress, responses((status = NO_CONTENT)))]
pub(crate) async fn set_address(
    State(notices): State<Notices>,
    player: Player,
    visitor: Visitor,
    Json(NewAddress { email }): Json<NewAddress>,
) -> Result<StatusCode> {
    player.check_owner()?;
    notices.mailer()?;
    let address = mailer::address(&email)
        .ok_or_else(|| Failure::invalid("bad_email", t!("refusal-address-looks-like")))?;
    notices.site.quotas.letter(visitor.address)?;
    let written = (notices.store).write_letter(player.id, Purpose::Confirm, &address);
    if !written.await? {
        let message = t!("refusal-too-many-links");
        return Err(Failure::over_limit("rate_limited", message, 3600));
    }
    Ok(StatusCode::NO_CONTENT)
}

/// Erase the address
#[utoipa::path(delete, path = "/api/me/email", tag = "notices", security(("token" = [])),
    responses((status = NO_CONTENT)))]
pub(crate) async fn forget_address(
    State(notices): State<Notices>,
    player: Player,
) -> Result<StatusCode> {
    player.check_owner()?;
    notices.store.forget_address(player.id).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
pub(crate) struct LostPassword {
    /// The account's name, or its confirmed address.
    name: String,
}

/// Ask for a link that resets a password
///
/// The answer is the same whether or not the account has an address.
#[utoipa::path(post, path = "/api/password-resets", tag = "accounts", request_body = LostPassword,
    responses((status = NO_CONTENT)))]
pub(crate) async fn ask_for_reset(
    State(notices): State<Notices>,
    State(accounts): State<Accounts>,
    visitor: Visitor,
    Json(LostPassword { name }): Json<LostPassword>,
) -> Result<StatusCode> {
    notices.mailer()?;
    notices.site.quotas.letter(visitor.address)?;
    let players = match mailer::address(&name) {
        Some(address) => notices.store.owners(&address.to_lowercase()).await?,
        None => Vec::from_iter(accounts.store.account(&name).await?.map(|it| it.id)),
    };
    for player in players {
        if let Some((address, _)) = notices.store.mailbox(player).await? {
            let written = (notices.store).write_letter(player, Purpose::Reset, &address);
            written.await?;
        }
    }
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
pub(crate) struct PasswordReset {
    /// From the link.
    token: String,
    password: String,
}

/// Reset a password
///
/// Every session ends, and a new one begins.
#[utoipa::path(put, path = "/api/password-resets", tag = "accounts", request_body = PasswordReset,
    responses((status = OK, body = Session)))]
pub(crate) async fn reset(
    State(notices): State<Notices>,
    State(accounts): State<Accounts>,
    visitor: Visitor,
    Json(reset): Json<PasswordReset>,
) -> Result<Response> {
    notices.site.quotas.entry(visitor.address)?;
    let letter = notices.open(&reset.token, Purpose::Reset).await?;
    let hash = password::hash(&reset.password).await?;
    if !notices.store.use_up(letter.id).await? {
        return Err(spent());
    }
    accounts.set_password(letter.player, &hash, None).await?;
    let account = accounts.store.account(&letter.name).await?;
    let account = account.filter(|it| it.password_hash == hash);
    admit(&accounts, &visitor, account.ok_or_else(spent)?).await
}
