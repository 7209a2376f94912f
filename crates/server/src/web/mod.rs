//! HTTP below the routes: connections, guards, visitors, sockets and the frame of a page. It knows
//! no feature.

pub(crate) mod assets;
mod capacity;
mod extract;
mod guard;
pub(crate) mod health;
mod keyring;
pub(crate) mod language;
pub(crate) mod listen;
pub(crate) mod openapi;
mod page;
mod proxy;
pub(crate) mod qr;
mod quotas;
mod site;
mod socket;
pub(crate) mod static_app;
pub(crate) mod status;
mod token;
mod visitor;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::{Extensions, HeaderMap, HeaderName, StatusCode, Version, header};
use axum::middleware::from_fn_with_state;
use tower_http::compression::Predicate;
use tower_http::compression::{CompressionLayer, DefaultPredicate};

pub(crate) use yavali_play::pages::Page;

pub(crate) use self::extract::{Json, Path, Query};
pub(crate) use self::keyring::Keyring;
pub(crate) use self::page::{Html, frame};
pub(crate) use self::quotas::Permit;
pub(crate) use self::site::Site;
pub(crate) use self::socket::Upgrade;
pub(crate) use self::status::{PageResult, Rejection};
pub(crate) use self::token::{Token, TokenHash};
pub(crate) use self::visitor::{Player, SESSIONS, Visitor};

/// Routes that take whole records set a larger limit of their own.
const BODY_BYTES: usize = 64 * 1024;

/// Puts what holds for every request around `routes`.
pub(crate) fn guarded(routes: Router, site: Site) -> Router {
    let worth_it = |_: StatusCode, _: Version, _: &HeaderMap, extensions: &Extensions| {
        extensions.get::<Uncompressed>().is_none()
    };
    routes
        .layer(DefaultBodyLimit::max(BODY_BYTES))
        .layer(CompressionLayer::new().compress_when(DefaultPredicate::new().and(worth_it)))
        .layer(from_fn_with_state(site, guard::guard))
}

/// Marks an answer that costs more to compress than to send.
#[derive(Clone, Copy)]
pub(crate) struct Uncompressed;

/// The headers of a text that browsers save as `name`, which must not come from a user.
pub(crate) fn text_file(name: &str) -> [(HeaderName, String); 2] {
    [
        (header::CONTENT_TYPE, "text/plain; charset=utf-8".into()),
        (
            header::CONTENT_DISPOSITION,
            format!("attachment; filename=\"{name}\""),
        ),
    ]
}
