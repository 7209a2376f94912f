//! Who sent a request, by its bearer token or its cookie.

use std::net::IpAddr;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName, header};

use super::proxy::Client;
use crate::accounts::{Player, Token, TokenHash};
use crate::app::App;
use crate::error::{ApiError, ApiResult};
use crate::ids::PlayerId;

const COOKIE: &str = "yavali=";
/// The longest that browsers keep a cookie.
const COOKIE_SECONDS: u32 = 400 * 24 * 3600;

pub(crate) type SetCookie = [(HeaderName, String); 1];

/// Anyone at all. Extract a [`Player`] instead to refuse those without a token.
#[derive(Clone, Debug)]
pub(crate) struct Visitor {
    pub(crate) player: Option<Player>,
    pub(crate) token: Option<TokenHash>,
    pub(crate) address: IpAddr,
    secure: bool,
}

impl Visitor {
    pub(crate) fn id(&self) -> Option<PlayerId> {
        self.player.as_ref().map(|player| player.id)
    }

    pub(crate) fn signed_in(&self) -> ApiResult<&Player> {
        self.player.as_ref().ok_or_else(|| {
            ApiError::unauthorized("Sign in, or get a guest's token from POST /api/guests.")
        })
    }

    /// The header that gives this browser `token`, or takes its token away.
    pub(crate) fn cookie(&self, token: Option<&Token>) -> SetCookie {
        let (value, age) = token.map_or(("", 0), |token| (&token.0, COOKIE_SECONDS));
        let secure = if self.secure { "; Secure" } else { "" };
        let cookie =
            format!("{COOKIE}{value}; Path=/; Max-Age={age}; HttpOnly; SameSite=Lax{secure}");
        [(header::SET_COOKIE, cookie)]
    }
}

fn token(headers: &HeaderMap) -> Option<&str> {
    let bearer = headers.get(header::AUTHORIZATION).and_then(|value| {
        let (scheme, token) = value.to_str().ok()?.split_once(' ')?;
        scheme
            .eq_ignore_ascii_case("bearer")
            .then_some(token.trim())
    });
    bearer.or_else(|| {
        // Bytes, since other sites on this host may have left cookies that are not ASCII.
        let lines = headers.get_all(header::COOKIE).into_iter();
        let mut cookies = lines.flat_map(|line| line.as_bytes().split(|&byte| byte == b';'));
        let value =
            cookies.find_map(|cookie| cookie.trim_ascii().strip_prefix(COOKIE.as_bytes()))?;
        str::from_utf8(value).ok()
    })
}

impl FromRequestParts<App> for Visitor {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Self> {
        let client = parts.extensions.get::<Client>().copied();
        let client = client.ok_or_else(|| ApiError::internal("a route is outside the guard"))?;
        let token = token(&parts.headers).map(TokenHash::of);
        let player = match &token {
            Some(token) => app.store.session(token).await?,
            None => None,
        };
        Ok(Self {
            player,
            token,
            address: client.address,
            secure: client.secure,
        })
    }
}

impl FromRequestParts<App> for Player {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> ApiResult<Self> {
        Visitor::from_request_parts(parts, app)
            .await?
            .signed_in()
            .cloned()
    }
}
