//! HTTP below the routes: connections, guards, extractors and sockets.

mod extract;
mod guard;
pub(crate) mod listen;
mod proxy;
pub(crate) mod socket;
mod visitor;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::{Extensions, HeaderMap, HeaderName, StatusCode, Version, header};
use axum::middleware::from_fn_with_state;
use tower_http::compression::Predicate;
use tower_http::compression::{CompressionLayer, DefaultPredicate};

pub(crate) use self::extract::{Json, Path, Query};
pub(crate) use self::visitor::Visitor;
use crate::app::App;

/// Routes that take whole records set a larger limit of their own.
const BODY_BYTES: usize = 64 * 1024;

/// Puts what holds for every request around `routes`.
pub(crate) fn guarded(routes: Router<App>, app: App) -> Router {
    let worth_it = |_: StatusCode, _: Version, _: &HeaderMap, extensions: &Extensions| {
        extensions.get::<Uncompressed>().is_none()
    };
    routes
        .layer(DefaultBodyLimit::max(BODY_BYTES))
        .layer(CompressionLayer::new().compress_when(DefaultPredicate::new().and(worth_it)))
        .layer(from_fn_with_state(app.clone(), guard::guard))
        .with_state(app)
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
