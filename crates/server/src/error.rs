//! What goes wrong: in a request, and in running a site.

use std::io;
use std::net::SocketAddr;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;
use utoipa::ToSchema;

/// Why a site could not start, or a host's command failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The address is taken or not this machine's.
    #[error("cannot listen on {address}: {}", listen_cause(.cause))]
    Listen {
        /// The address asked for.
        address: SocketAddr,
        /// The system's reason.
        cause: io::Error,
    },
    /// The database cannot be opened, read or written.
    #[error("cannot use the database {database}: {cause}")]
    Database {
        /// Its path, or its address without the password.
        database: String,
        /// The reason, in words.
        cause: String,
    },
    /// The command cannot be done as asked.
    #[error("{0}")]
    Refused(String),
}

fn listen_cause(cause: &io::Error) -> String {
    match cause.kind() {
        io::ErrorKind::AddrInUse => "the port is in use; choose another with --listen".into(),
        _ => cause.to_string(),
    }
}

/// The body of every refusal.
#[derive(Debug, Serialize, ToSchema)]
#[schema(as = Error)]
pub(crate) struct ApiError {
    #[serde(skip)]
    pub(crate) status: StatusCode,
    /// A stable word for programs.
    #[serde(rename = "error")]
    pub(crate) code: &'static str,
    /// A sentence for people.
    pub(crate) message: String,
    #[serde(skip)]
    retry_after: Option<u64>,
}

pub(crate) type ApiResult<T> = Result<T, ApiError>;

impl ApiError {
    pub(crate) fn new(status: StatusCode, code: &'static str, message: impl ToString) -> Self {
        Self {
            status,
            code,
            message: message.to_string(),
            retry_after: None,
        }
    }

    pub(crate) fn unauthorized(message: impl ToString) -> Self {
        Self::new(StatusCode::UNAUTHORIZED, "unauthorized", message)
    }

    pub(crate) fn forbidden(code: &'static str, message: impl ToString) -> Self {
        Self::new(StatusCode::FORBIDDEN, code, message)
    }

    pub(crate) fn not_found(message: impl ToString) -> Self {
        Self::new(StatusCode::NOT_FOUND, "not_found", message)
    }

    pub(crate) fn conflict(code: &'static str, message: impl ToString) -> Self {
        Self::new(StatusCode::CONFLICT, code, message)
    }

    pub(crate) fn invalid(code: &'static str, message: impl ToString) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, code, message)
    }

    /// The caller is past a limit of their own.
    pub(crate) fn too_many(code: &'static str, message: impl ToString, seconds: u64) -> Self {
        let error = Self::new(StatusCode::TOO_MANY_REQUESTS, code, message);
        Self {
            retry_after: Some(seconds),
            ..error
        }
    }

    /// The server is past its capacity.
    pub(crate) fn busy(message: impl ToString) -> Self {
        Self::unavailable("busy", message)
    }

    fn unavailable(code: &'static str, message: impl ToString) -> Self {
        let error = Self::new(StatusCode::SERVICE_UNAVAILABLE, code, message);
        Self {
            retry_after: Some(5),
            ..error
        }
    }

    /// A fault of ours. The cause goes to the log, not to the caller.
    pub(crate) fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!(%cause, "a request failed");
        let message = "The server made a mistake. Its log has the cause.";
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "internal", message)
    }

    pub(crate) fn storage(cause: &sqlx::Error) -> Self {
        const DISK_FULL: [&str; 2] = ["13", "53100"]; // SQLite's code and PostgreSQL's
        // The pool closes under requests whose callers have gone, when the server stops.
        if !matches!(cause, sqlx::Error::PoolClosed) {
            tracing::error!(%cause, "the database failed");
        }
        metrics::counter!("yavali_database_errors_total").increment(1);
        let code = cause.as_database_error().and_then(|error| error.code());
        let message = match code {
            Some(code) if DISK_FULL.contains(&&*code) => {
                "The server's disk is full, so nothing was changed. Try again later."
            }
            _ => "The server cannot use its database just now. Try again shortly.",
        };
        Self::unavailable("storage", message)
    }
}

impl From<sqlx::Error> for ApiError {
    fn from(cause: sqlx::Error) -> Self {
        Self::storage(&cause)
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let wait = self
            .retry_after
            .map(|seconds| [(header::RETRY_AFTER, seconds.to_string())]);
        let challenge = (self.status == StatusCode::UNAUTHORIZED)
            .then_some([(header::WWW_AUTHENTICATE, "Bearer realm=\"yavali\"")]);
        (self.status, wait, challenge, axum::Json(&self)).into_response()
    }
}
