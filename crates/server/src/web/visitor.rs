//! Who sent a request, by its bearer token or its cookie.

use std::net::IpAddr;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, header};
use axum::response::AppendHeaders;
use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use serde::Serialize;
use utoipa::ToSchema;
use yavali_play::PlayerId;
use yavali_play::t;
use yavali_play::words::Language;

use super::proxy::Client;
use super::site::Site;
use super::token::{Token, TokenHash};
use crate::platform::{Failure, Result, Subject};

/// A site's cookie adds its tag to this. The bare name is still read, since 0.1.0 set it.
const COOKIE: &str = "yavali";
/// The longest that browsers keep a cookie.
pub(super) const COOKIE_SECONDS: u32 = 400 * 24 * 3600;

pub(crate) type SetCookie = AppendHeaders<Vec<(HeaderName, String)>>;

/// Whatever revokes a player's token announces this.
pub(crate) const SESSIONS: Subject = Subject("sessions");

/// A guest or an account.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub(crate) struct Player {
    #[serde(skip)]
    pub(crate) id: PlayerId,
    pub(crate) name: String,
    pub(crate) guest: bool,
    pub(crate) bot: bool,
    #[serde(skip)]
    pub(crate) moderator: bool,
    #[serde(skip)]
    pub(crate) muted: bool,
    /// They came with an API token, and not by their password.
    #[serde(skip)]
    pub(crate) delegated: bool,
    /// That of their notices.
    #[serde(skip)]
    pub(crate) language: Language,
    /// They chose it in the menu, so it holds in all their browsers.
    #[serde(skip)]
    pub(crate) chose_language: bool,
}

impl Player {
    pub(crate) fn chosen_language(&self) -> Option<Language> {
        (self.chose_language && !self.delegated).then_some(self.language)
    }

    /// For what must not be open to a stolen API token, which could then outlive its revocation.
    pub(crate) fn check_owner(&self) -> Result<()> {
        if self.guest {
            return Err(Failure::forbidden(
                "account_needed",
                t!("refusal-needs-account"),
            ));
        }
        if self.delegated {
            let message = t!("refusal-api-token-cannot");
            return Err(Failure::forbidden("session_needed", message));
        }
        Ok(())
    }

    /// Before words that others will read.
    pub(crate) fn check_voice(&self) -> Result<()> {
        match self.muted {
            true => Err(Failure::forbidden(
                "muted",
                t!("refusal-moderator-muted-now"),
            )),
            false => Ok(()),
        }
    }
}

/// Anyone at all. Extract a [`Player`] instead to refuse those without a token.
#[derive(Clone)]
pub(crate) struct Visitor {
    pub(super) site: Site,
    pub(crate) player: Option<Player>,
    pub(crate) token: Option<TokenHash>,
    pub(crate) address: IpAddr,
    secure: bool,
    /// Their session came in the cookie without a tag.
    untagged: bool,
}

impl Visitor {
    pub(crate) fn id(&self) -> Option<PlayerId> {
        self.player.as_ref().map(|player| player.id)
    }

    pub(crate) fn signed_in(&self) -> Result<&Player> {
        self.player.as_ref().ok_or_else(Failure::signed_out)
    }

    /// The player, and the session in which they came.
    pub(crate) fn session(&self) -> Result<(&Player, &TokenHash)> {
        let session = self.player.as_ref().zip(self.token.as_ref());
        session.ok_or_else(Failure::signed_out)
    }

    /// Ends when the visitor's token is revoked; never, if they have none.
    pub(crate) fn revocation(&self) -> BoxFuture<'static, ()> {
        let Some((player, token)) = self.id().zip(self.token.clone()) else {
            return std::future::pending().boxed();
        };
        let (site, mut changes) = (
            self.site.clone(),
            self.site.db.signals().subscribe(SESSIONS.of(player.0)),
        );
        Box::pin(async move {
            while changes.changed().await.is_ok()
                && !matches!((site.identify)(token.clone()).await, Ok(None))
            {}
        })
    }

    /// The headers that give this browser `token`, or take its token away.
    pub(crate) fn cookie(&self, token: Option<&Token>) -> SetCookie {
        let set = |name: &str, token: Option<&Token>| {
            let (value, age) = token.map_or(("", 0), |token| (&token.0, COOKIE_SECONDS));
            let secure = if self.secure { "; Secure" } else { "" };
            let cookie =
                format!("{name}={value}; Path=/; Max-Age={age}; HttpOnly; SameSite=Lax{secure}");
            (header::SET_COOKIE, cookie)
        };
        let mut headers = vec![set(&cookie_name(&self.site), token)];
        headers.extend(self.untagged.then(|| set(COOKIE, None)));
        AppendHeaders(headers)
    }
}

fn cookie_name(site: &Site) -> String {
    format!("{COOKIE}_{}", site.tag)
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, token) = headers
        .get(header::AUTHORIZATION)?
        .to_str()
        .ok()?
        .split_once(' ')?;
    scheme
        .eq_ignore_ascii_case("bearer")
        .then_some(token.trim())
}

pub(super) fn cookie<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    // Bytes, since other sites on this host may have left cookies that are not ASCII.
    let lines = headers.get_all(header::COOKIE).into_iter();
    let mut cookies = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
    let value = cookies.find_map(|it| {
        it.trim_ascii()
            .strip_prefix(name.as_bytes())?
            .strip_prefix(b"=")
    })?;
    str::from_utf8(value).ok()
}

impl<S: Send + Sync> FromRequestParts<S> for Visitor {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        if let Some(known) = parts.extensions.get::<Self>() {
            return Ok(known.clone());
        }
        let guarded = parts.extensions.get::<(Site, Client)>().cloned();
        let (site, client) = guarded.ok_or_else(|| Failure::bug("a route is outside the guard"))?;
        let own = bearer(&parts.headers).or_else(|| cookie(&parts.headers, &cookie_name(&site)));
        let token = own
            .or_else(|| cookie(&parts.headers, COOKIE))
            .map(TokenHash::of);
        let player = match &token {
            Some(token) => (site.identify)(token.clone()).await?,
            None => None,
        };
        let visitor = Self {
            site,
            untagged: own.is_none() && player.is_some(),
            player,
            token,
            address: client.address,
            secure: client.secure,
        };
        parts.extensions.insert(visitor.clone());
        Ok(visitor)
    }
}

impl<S: Send + Sync> FromRequestParts<S> for Player {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        Visitor::from_request_parts(parts, state)
            .await?
            .signed_in()
            .cloned()
    }
}
