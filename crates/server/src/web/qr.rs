//! A link as a QR code, for the phones in a room.

use axum::http::header;
use axum::response::IntoResponse;
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;
use yavali_play::t;

use super::extract::Query;
use crate::platform::{Failure, Result};

/// The longest host name, and a path.
const LINK_BYTES: usize = 320;

#[derive(Deserialize)]
pub(crate) struct Link {
    /// From the page, which knows the address that the site is reached by.
    link: String,
}

pub(crate) async fn picture(Query(Link { link }): Query<Link>) -> Result<impl IntoResponse> {
    if link.len() > LINK_BYTES {
        let message = t!("refusal-link-most-bytes", link_bytes = LINK_BYTES);
        return Err(Failure::invalid("too_long", message));
    }
    let code = QrCode::new(link).map_err(Failure::bug)?;
    let picture = code.render::<svg::Color>().build();
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], picture))
}
