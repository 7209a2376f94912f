//! Pages as answers.

use axum::Extension;
use axum::extract::State;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use yavali_play::pages::{Frame, Page, Venue};

use super::assets;
use super::site::Site;

/// A page, around which [`frame`] puts the site's frame.
#[derive(Clone)]
pub(crate) struct Html(pub(crate) Page);

impl From<Page> for Html {
    fn from(page: Page) -> Self {
        Self(page)
    }
}

impl IntoResponse for Html {
    fn into_response(self) -> Response {
        let headers = [
            (header::CONTENT_TYPE, "text/html; charset=utf-8"),
            (header::CACHE_CONTROL, "private, no-cache"),
        ];
        (headers, Extension(self)).into_response()
    }
}

pub(crate) async fn frame(State(site): State<Site>, mut response: Response) -> Response {
    if let Some(Html(page)) = response.extensions_mut().remove() {
        let frame = Frame {
            venue: Venue::Site,
            name: site.config.name.trim(),
            assets: &assets::folder(),
            has_app: site.config.app.is_some(),
        };
        *response.body_mut() = page.render(&frame).into();
    }
    response
}
