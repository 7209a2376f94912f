//! A link as a QR code, for the phones in a room.

use axum::http::header;
use axum::response::IntoResponse;
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;

use crate::error::{ApiError, ApiResult};
use crate::http::Query;

/// The longest host name, and a path.
const LINK_BYTES: usize = 320;

#[derive(Deserialize)]
pub(super) struct Link {
    /// From the page, which knows the address that the site is reached by.
    link: String,
}

pub(super) async fn picture(Query(Link { link }): Query<Link>) -> ApiResult<impl IntoResponse> {
    if link.len() > LINK_BYTES {
        let message = format!("A link has at most {LINK_BYTES} bytes.");
        return Err(ApiError::invalid("too_long", message));
    }
    let code = QrCode::new(link).map_err(ApiError::internal)?;
    let picture = code.render::<svg::Color>().build();
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], picture))
}
