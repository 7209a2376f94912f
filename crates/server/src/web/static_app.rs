//! The app, offered from a folder.

use std::path::Path;

use axum::Router;
use axum::http::{HeaderName, HeaderValue, header};
use axum::response::Redirect;
use axum::routing::get;
use tower_http::services::ServeDir;
use tower_http::set_header::SetResponseHeaderLayer;

use crate::platform::Error;

pub(super) const PREFIX: &str = "/app/";

/// The app compiles WebAssembly, and writes an import map for its language.
const POLICY: &str = "default-src 'self'; script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'; \
    img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub(crate) fn check(folder: &Path) -> Result<(), Error> {
    match ["index.html", "keeper.js"]
        .iter()
        .find(|it| !folder.join(it).is_file())
    {
        Some(file) => {
            let cause = format!(
                "{} holds no {file}; scripts/build-app writes such a folder",
                folder.display()
            );
            Err(Error::flag("--app", cause))
        }
        None => Ok(()),
    }
}

pub(crate) fn routes<S: Clone + Send + Sync + 'static>(folder: &Path) -> Router<S> {
    let set =
        |name, value| SetResponseHeaderLayer::overriding(name, HeaderValue::from_static(value));
    Router::new()
        .route("/app", get(Redirect::permanent(PREFIX)))
        .nest_service(PREFIX, ServeDir::new(folder))
        .layer(set(header::CONTENT_SECURITY_POLICY, POLICY))
        .layer(set(header::CACHE_CONTROL, "no-cache"))
        // So that it can stand in for the site's own pages, when they cannot be reached.
        .layer(set(HeaderName::from_static("service-worker-allowed"), "/"))
}
