use axum::Router;
use utoipa_axum::router::OpenApiRouter;

use crate::app::App;

pub(crate) fn pages() -> Router<App> {
    Router::new()
}

pub(crate) fn api() -> OpenApiRouter<App> {
    OpenApiRouter::new()
}
