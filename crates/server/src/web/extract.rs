//! axum's extractors, refusing with our error body.

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Request};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use serde::de::DeserializeOwned;
use yavali_play::t;

use super::status::Rejection;
use crate::platform::Failure;

/// A JSON body, whatever its `Content-Type`. An empty body reads as `{}`.
pub(crate) struct Json<T>(pub(crate) T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Json<T> {
    type Rejection = Rejection;

    async fn from_request(request: Request, state: &S) -> Result<Self, Rejection> {
        let body = Bytes::from_request(request, state)
            .await
            .map_err(|refusal| match refusal.status() {
                status @ StatusCode::PAYLOAD_TOO_LARGE => {
                    Rejection::new(status, "too_large", t!("refusal-requests-body-too"))
                }
                status => Rejection::new(status, "bad_request", refusal.body_text()),
            })?;
        let text = body
            .strip_prefix("\u{feff}".as_bytes())
            .unwrap_or(&body)
            .trim_ascii();
        match axum::Json::from_bytes(if text.is_empty() { b"{}" } else { text }) {
            Ok(axum::Json(value)) => Ok(Self(value)),
            Err(refusal) => Err(Rejection::new(
                refusal.status(),
                "bad_json",
                refusal.body_text(),
            )),
        }
    }
}

impl<T: Serialize> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        axum::Json(self.0).into_response()
    }
}

pub(crate) struct Query<T>(pub(crate) T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Rejection> {
        match axum::extract::Query::try_from_uri(&parts.uri) {
            Ok(axum::extract::Query(value)) => Ok(Self(value)),
            Err(refusal) => Err(Rejection::new(
                refusal.status(),
                "bad_query",
                refusal.body_text(),
            )),
        }
    }
}

pub(crate) struct Path<T>(pub(crate) T);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Path<T> {
    type Rejection = Rejection;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Rejection> {
        match axum::extract::Path::from_request_parts(parts, state).await {
            Ok(axum::extract::Path(value)) => Ok(Self(value)),
            Err(refusal) => Err(Failure::unknown(refusal.body_text()).into()),
        }
    }
}
