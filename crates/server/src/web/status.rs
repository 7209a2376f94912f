//! Failures as statuses: in JSON for the API, and as pages.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;
use yavali_play::pages;
use yavali_play::t;

use super::page::Html;
use crate::platform::Failure;

/// The body of every refusal.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Error)]
pub(crate) struct Rejection {
    #[serde(skip)]
    status: StatusCode,
    /// A stable word for programs.
    #[serde(rename = "error")]
    code: &'static str,
    /// A sentence for people.
    message: String,
    #[serde(skip)]
    retry_after: Option<u64>,
}

impl Rejection {
    /// For what is wrong with a request as such.
    pub(crate) fn new(status: StatusCode, code: &'static str, message: impl ToString) -> Self {
        Self {
            status,
            code,
            message: message.to_string(),
            retry_after: None,
        }
    }

    fn with(&self, body: impl IntoResponse) -> Response {
        let wait = self
            .retry_after
            .map(|seconds| [(header::RETRY_AFTER, seconds.to_string())]);
        let challenge = (self.status == StatusCode::UNAUTHORIZED)
            .then_some([(header::WWW_AUTHENTICATE, r#"Bearer realm="yavali""#)]);
        (self.status, wait, challenge, body).into_response()
    }
}

impl<E: Into<Failure>> From<E> for Rejection {
    fn from(error: E) -> Self {
        let failure = error.into();
        let (status, retry_after) = match failure {
            Failure::Refused { ground, .. } => {
                let status = StatusCode::from_u16(ground.status()).expect("a ground has a status");
                (status, None)
            }
            Failure::Unidentified { .. } => (StatusCode::UNAUTHORIZED, None),
            Failure::OverLimit { seconds, .. } => (StatusCode::TOO_MANY_REQUESTS, Some(seconds)),
            Failure::Busy(_) | Failure::Storage(_) => (StatusCode::SERVICE_UNAVAILABLE, Some(5)),
            Failure::Bug => (StatusCode::INTERNAL_SERVER_ERROR, None),
        };
        Self {
            retry_after,
            ..Self::new(status, failure.code(), failure)
        }
    }
}

impl IntoResponse for Rejection {
    fn into_response(self) -> Response {
        self.with(axum::Json(&self))
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        Rejection::from(self).into_response()
    }
}

pub(crate) type PageResult = Result<Html, PageError>;

#[derive(Debug)]
pub(crate) struct PageError(Rejection);

impl<E: Into<Rejection>> From<E> for PageError {
    fn from(error: E) -> Self {
        Self(error.into())
    }
}

impl IntoResponse for PageError {
    fn into_response(self) -> Response {
        let is_missing = self.0.status == StatusCode::NOT_FOUND;
        self.0
            .with(Html(pages::trouble(is_missing, &self.0.message)))
    }
}

pub(crate) async fn no_page() -> PageError {
    pages::no_page().into()
}

pub(crate) async fn no_route() -> Failure {
    Failure::unknown(t!("refusal-no-such-route"))
}

pub(crate) async fn wrong_method() -> Rejection {
    Rejection::new(
        StatusCode::METHOD_NOT_ALLOWED,
        "wrong_method",
        t!("refusal-route-does-not"),
    )
}
