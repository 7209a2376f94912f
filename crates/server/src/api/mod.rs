//! The JSON API. Each route is described where it is written, and `/api/openapi.json` is made
//! from the routes.

mod accounts;
mod actions;
pub(crate) mod health;
mod lists;
mod new_table;
mod players;
mod tables;

use std::sync::LazyLock;

use axum::Router;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use axum::routing::any;
use utoipa::OpenApi;
use utoipa::openapi::security::{HttpAuthScheme, HttpBuilder, SecurityScheme};
use utoipa::openapi::{ContentBuilder, Ref, RefOr, ResponseBuilder};
use utoipa_axum::router::OpenApiRouter;

use crate::app::App;
use crate::error::ApiError;

#[derive(OpenApi)]
#[openapi(
    info(
        title = "yavali",
        description = "Tables, players, ratings and tournaments of Yavalath and YALi."
    ),
    components(schemas(
        ApiError,
        crate::rating::Pool,
        crate::games::Description,
        crate::games::VariantDescription,
        crate::games::Layout
    ))
)]
struct Description;

fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::with_openapi(Description::openapi())
        .merge(accounts::router())
        .merge(new_table::router())
        .merge(tables::router())
        .merge(actions::router())
        .merge(lists::router())
        .merge(players::router())
        .merge(crate::study::api())
        .merge(crate::tournaments::api())
        .merge(crate::bots::api())
        .merge(health::router())
        .routes(utoipa_axum::routes!(crate::scene::route::scene))
        .routes(utoipa_axum::routes!(openapi))
}

/// The OpenAPI description of every route, as JSON.
pub(crate) fn description() -> &'static str {
    static JSON: LazyLock<String> = LazyLock::new(|| {
        let mut description = routes().into_openapi();
        describe_what_all_routes_share(&mut description);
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

pub(crate) fn router() -> Router<App> {
    Router::from(routes())
        .route(
            "/api/{*rest}",
            any(async || ApiError::not_found("There is no such route.")),
        )
        .method_not_allowed_fallback(async || {
            let message = "This route does not take that method.";
            ApiError::new(StatusCode::METHOD_NOT_ALLOWED, "wrong_method", message)
        })
}

/// Any route may refuse, and always with the same body. An answer that says nothing of itself is
/// described by its status.
fn describe_what_all_routes_share(description: &mut utoipa::openapi::OpenApi) {
    let bearer = SecurityScheme::Http(HttpBuilder::new().scheme(HttpAuthScheme::Bearer).build());
    description
        .components
        .get_or_insert_default()
        .add_security_scheme("token", bearer);
    let body = ContentBuilder::new()
        .schema(Some(Ref::from_schema_name("Error")))
        .build();
    let refusal = ResponseBuilder::new()
        .description("A refusal")
        .content("application/json", body)
        .build();
    for path in description.paths.paths.values_mut() {
        let operations = [
            &mut path.get,
            &mut path.post,
            &mut path.put,
            &mut path.patch,
            &mut path.delete,
        ];
        for operation in operations.into_iter().flatten() {
            for (status, response) in &mut operation.responses.responses {
                let reason = status
                    .parse()
                    .ok()
                    .and_then(|it: StatusCode| it.canonical_reason());
                if let (RefOr::T(response), Some(reason)) = (response, reason)
                    && response.description.is_empty()
                {
                    response.description = reason.into();
                }
            }
            operation
                .responses
                .responses
                .insert("default".into(), refusal.clone().into());
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_description_covers_every_route_of_the_api() {
        // A router tells its paths only to a debugger.
        let router = format!("{:?}", super::router().merge(crate::pages::router()));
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
