//! Every address. A route of the API has its path and description beside its code.

use std::sync::LazyLock;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::header;
use axum::middleware::{from_fn_with_state, map_response_with_state};
use axum::response::IntoResponse;
use axum::routing::{any, get};
use utoipa::OpenApi;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;
use yavali_play::games;

use crate::app::App;
use crate::notices::{self, mail, push};
use crate::web::Rejection;
use crate::{accounts, bots, moderation, ratings, studies, study, tables, tournaments, web};
use crate::{explorer, training};

pub(crate) fn all(app: &App) -> Router<App> {
    let pages = pages()
        .layer(map_response_with_state(app.clone(), web::frame))
        .layer(from_fn_with_state(app.clone(), accounts::language::follow));
    let offline = app.site.config.app.as_deref().map(web::static_app::routes);
    programs()
        .merge(offline.unwrap_or_default())
        .merge(pages)
        .route("/assets/{version}/{*path}", get(web::assets::serve))
}

fn programs() -> Router<App> {
    Router::from(api())
        .route("/api/{*rest}", any(web::status::no_route))
        .method_not_allowed_fallback(web::status::wrong_method)
}

fn pages() -> Router<App> {
    Router::new()
        .route("/account", get(accounts::pages::page))
        .route("/visitor", get(accounts::pages::visitor))
        .route("/players/{name}", get(ratings::pages::profile))
        .route("/leaderboards/{pool}", get(ratings::pages::leaderboard))
        .route("/", get(tables::pages::front))
        .route("/new", get(tables::pages::new_game))
        .route("/t/{id}", get(tables::pages::table))
        .route("/lobby", get(tables::pages::lobby))
        .route("/games", get(tables::pages::own_games))
        .route("/tournaments", get(tournaments::pages::list))
        .route("/tournaments/new", get(tournaments::pages::new))
        .route("/tournaments/{id}", get(tournaments::pages::tournament))
        .route("/account/bot", get(bots::pages::page))
        .route("/rules/{*path}", get(study::pages::article))
        .route("/learn", get(study::pages::first_lesson))
        .route("/learn/{game}", get(study::pages::lesson))
        .route("/puzzles", get(study::pages::next_puzzle))
        .route("/puzzles/{id}", get(study::pages::one_puzzle))
        .route("/analysis", get(study::pages::analysis))
        .route("/t/{id}/review", get(study::pages::review))
        .route("/explorer", get(explorer::api::page))
        .route("/drill", get(training::pages::drill))
        .route("/mistakes", get(training::pages::mistakes))
        .route("/studies", get(studies::pages::list))
        .route("/s/{id}", get(studies::pages::study))
        .route("/account/notices", get(notices::pages::settings))
        .route("/account/reset", get(mail::pages::reset))
        .route("/mail/confirm", get(mail::pages::confirm))
        .route(
            "/mail/unsubscribe",
            get(mail::pages::offer_to_unsubscribe).post(mail::pages::unsubscribe),
        )
        .route("/about", get(moderation::pages::about))
        .route("/account/blocks", get(moderation::pages::blocks))
        .route("/mod", get(moderation::pages::desk))
        .route("/docs/api", get(web::openapi::page))
        .route("/qr.svg", get(web::qr::picture))
        .fallback(web::status::no_page)
}

fn api() -> OpenApiRouter<App> {
    use moderation::api::desk;
    use study::api::exercises;
    use tables::api::{actions, lists, new_table, orders, own};

    let records = OpenApiRouter::new()
        .routes(routes!(study::api::read_record))
        .routes(routes!(study::api::write_record))
        .routes(routes!(
            studies::api::list_studies,
            studies::api::create_study
        ))
        .routes(routes!(studies::api::edit_study))
        .layer(DefaultBodyLimit::max(study::api::RECORD_BYTES));
    OpenApiRouter::with_openapi(ApiDescription::openapi())
        .routes(routes!(accounts::api::new_guest))
        .routes(routes!(accounts::api::sign_up))
        .routes(routes!(
            accounts::api::sign_in,
            accounts::api::sign_out_everywhere
        ))
        .routes(routes!(accounts::api::sign_out))
        .routes(routes!(accounts::api::me, accounts::api::delete_me))
        .routes(routes!(accounts::api::change_password))
        .routes(routes!(ratings::api::profile))
        .routes(routes!(ratings::api::rating_history))
        .routes(routes!(ratings::api::leaderboard))
        .routes(routes!(new_table::create_table))
        .routes(routes!(new_table::rematch))
        .routes(routes!(tables::api::table))
        .routes(routes!(tables::api::watch_table))
        .routes(routes!(tables::api::table_record))
        .routes(routes!(tables::api::hint))
        .routes(routes!(actions::join))
        .routes(routes!(actions::decline))
        .routes(routes!(actions::play))
        .routes(routes!(actions::resign))
        .routes(routes!(actions::draw))
        .routes(routes!(actions::takeback))
        .routes(routes!(actions::refuse))
        .routes(routes!(actions::chat))
        .routes(routes!(orders::plans, orders::set_plans))
        .routes(routes!(
            orders::holiday,
            orders::take_holiday,
            orders::end_holiday
        ))
        .routes(routes!(own::preferences, own::set_preferences))
        .routes(routes!(own::mark_read))
        .routes(routes!(lists::boards))
        .routes(routes!(lists::games_in_play))
        .routes(routes!(lists::lobby))
        .routes(routes!(lists::watch_lobby))
        .routes(routes!(lists::own_tables))
        .routes(routes!(lists::watch_own_tables))
        .routes(routes!(lists::own_records))
        .routes(routes!(lists::past_games))
        .routes(routes!(
            tournaments::api::tournaments,
            tournaments::new::create_tournament
        ))
        .routes(routes!(tournaments::api::tournament))
        .routes(routes!(tournaments::api::watch_tournament))
        .routes(routes!(tournaments::api::join_tournament))
        .routes(routes!(tournaments::api::withdraw))
        .routes(routes!(tournaments::api::readmit))
        .routes(routes!(tournaments::api::start_round))
        .routes(routes!(tournaments::api::end_tournament))
        .routes(routes!(tournaments::api::tournament_records))
        .routes(routes!(tournaments::api::standings))
        .routes(routes!(bots::api::become_bot))
        .routes(routes!(bots::api::tokens, bots::api::create_token))
        .routes(routes!(bots::api::revoke_token))
        .routes(routes!(bots::api::own_stream))
        .routes(routes!(study::api::scene))
        .routes(routes!(study::api::analysis_position))
        .routes(routes!(study::api::analysis_live))
        .routes(routes!(study::api::analysis_reply))
        .routes(routes!(explorer::api::explore))
        .routes(routes!(training::api::review_live))
        .routes(routes!(training::api::retry_mistake))
        .routes(routes!(training::api::form))
        .routes(routes!(training::api::drill_rounds))
        .routes(routes!(training::api::attempt_drill))
        .routes(routes!(study::api::position_picture))
        .routes(routes!(study::api::game_animation))
        .routes(routes!(exercises::lesson))
        .routes(routes!(exercises::attempt_lesson))
        .routes(routes!(exercises::next_puzzle))
        .routes(routes!(exercises::puzzle))
        .routes(routes!(exercises::attempt_puzzle))
        .routes(routes!(notices::api::choices, notices::api::choose))
        .routes(routes!(push::api::push_key))
        .routes(routes!(push::api::subscribe, push::api::unsubscribe))
        .routes(routes!(mail::api::set_address, mail::api::forget_address))
        .routes(routes!(mail::api::ask_for_reset, mail::api::reset))
        .routes(routes!(
            studies::api::read_study,
            studies::api::delete_study
        ))
        .routes(routes!(studies::api::study_record))
        .routes(routes!(
            studies::api::add_editor,
            studies::api::remove_editor
        ))
        .routes(routes!(studies::api::download))
        .routes(routes!(studies::live::watch_study))
        .routes(routes!(studies::live::lead_study))
        .routes(routes!(moderation::api::report))
        .routes(routes!(moderation::api::blocks))
        .routes(routes!(moderation::api::block, moderation::api::unblock))
        .routes(routes!(desk::reports))
        .routes(routes!(desk::evidence))
        .routes(routes!(desk::search))
        .routes(routes!(desk::agreement))
        .routes(routes!(desk::acts, desk::act))
        .routes(routes!(web::health::health))
        .routes(routes!(web::health::figures))
        .routes(routes!(openapi))
        .merge(records)
}

#[derive(OpenApi)]
#[openapi(
    info(
        title = "yavali",
        description = "Tables, players, ratings and tournaments of Yavalath and YALi. A route that needs a \
            token takes it as `Authorization: Bearer TOKEN`; get one in [your settings](/account/bot), or \
            from `POST /api/guests`."
    ),
    components(schemas(
        Rejection,
        games::Pool,
        games::Description,
        games::VariantDescription,
        games::Layout
    ))
)]
struct ApiDescription;

fn description() -> &'static str {
    static JSON: LazyLock<String> = LazyLock::new(|| {
        let mut description = api().into_openapi();
        web::openapi::describe_what_all_routes_share(&mut description);
        description
            .to_json()
            .expect("the description is plain data")
    });
    &JSON
}

/// This description, in OpenAPI 3.1
#[utoipa::path(get, path = "/api/openapi.json", tag = "hosting", responses((status = OK, body = Object)))]
async fn openapi() -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "application/json")], description())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_description_covers_every_route_of_the_api() {
        // A router tells its paths only to a debugger.
        let router = format!("{:?}", super::programs());
        let mut served = Vec::from_iter(router.split('"').filter(|it| it.starts_with("/api/")));
        served.retain(|&path| path != "/api/{*rest}");
        served.sort();
        served.dedup();
        let description: serde_json::Value = serde_json::from_str(super::description()).unwrap();
        let paths = description["paths"].as_object().unwrap().keys();
        let mut described = Vec::from_iter(paths.filter(|it| it.starts_with("/api/")));
        described.sort();
        assert_eq!(served, described);
    }
}
