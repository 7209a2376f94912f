use axum::Router;
use axum::routing::get;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::app::App;
use crate::notices;

pub(crate) fn pages() -> Router<App> {
    use notices::mail::pages as mail;

    Router::new()
        .route("/account/notices", get(notices::pages::settings))
        .route("/account/reset", get(mail::reset))
        .route("/mail/confirm", get(mail::confirm))
        .route(
            "/mail/unsubscribe",
            get(mail::offer_to_unsubscribe).post(mail::unsubscribe),
        )
}

pub(crate) fn api() -> OpenApiRouter<App> {
    use notices::{mail, push};

    OpenApiRouter::new()
        .routes(routes!(notices::api::choices, notices::api::choose))
        .routes(routes!(push::api::push_key))
        .routes(routes!(push::api::subscribe, push::api::unsubscribe))
        .routes(routes!(mail::api::set_address, mail::api::forget_address))
        .routes(routes!(mail::api::ask_for_reset, mail::api::reset))
}
