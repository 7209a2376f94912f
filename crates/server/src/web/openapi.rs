//! What the API's description says of every route, and the page that shows it.

use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use maud::html;
use utoipa::openapi::security::{HttpAuthScheme, HttpBuilder, SecurityScheme};
use utoipa::openapi::{ContentBuilder, Ref, RefOr, ResponseBuilder};

use super::{Html, Page};

/// The viewer writes its styles into the page.
const VIEWER_POLICY: &str = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; \
    object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// Any route may refuse, and always with the same body. An answer that says nothing of itself is
/// described by its status.
pub(crate) fn describe_what_all_routes_share(description: &mut utoipa::openapi::OpenApi) {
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

pub(crate) async fn page() -> impl IntoResponse {
    let page = Page::new("API")
        .style("web/reference.css")
        .script("web/reference.js");
    (
        [(header::CONTENT_SECURITY_POLICY, VIEWER_POLICY)],
        Html(page.body(html! { div #reference {} })),
    )
}
