//! Why something that was asked for did not happen.

use std::fmt::Display;

use yavali_play::study::StudyError;
use yavali_play::t;
use yavali_play::table::Refusal;
use yavali_play::{Ground, Objection};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// Asking again will not help.
    #[error("{message}")]
    Refused {
        ground: Ground,
        code: &'static str,
        message: String,
    },
    /// The caller has not shown who they are.
    #[error("{message}")]
    Unidentified { code: &'static str, message: String },
    /// The caller is past a limit of their own, for about so many seconds.
    #[error("{message}")]
    OverLimit {
        code: &'static str,
        message: String,
        seconds: u64,
    },
    /// The server is past its capacity.
    #[error("{0}")]
    Busy(String),
    #[error("{0}")]
    Storage(String),
    /// A fault of ours. The cause goes to the log, not to the caller.
    #[error("{}", t!("refusal-server-made-mistake"))]
    Bug,
}

pub(crate) type Result<T, E = Failure> = std::result::Result<T, E>;

impl Failure {
    fn refused(ground: Ground, code: &'static str, message: impl Display) -> Self {
        Self::Refused {
            ground,
            code,
            message: message.to_string(),
        }
    }

    pub(crate) fn unknown(message: impl Display) -> Self {
        Self::refused(Ground::Unknown, "not_found", message)
    }

    pub(crate) fn forbidden(code: &'static str, message: impl Display) -> Self {
        Self::refused(Ground::Forbidden, code, message)
    }

    pub(crate) fn conflict(code: &'static str, message: impl Display) -> Self {
        Self::refused(Ground::Conflict, code, message)
    }

    pub(crate) fn invalid(code: &'static str, message: impl Display) -> Self {
        Self::refused(Ground::Invalid, code, message)
    }

    pub(crate) fn signed_out() -> Self {
        Self::Unidentified {
            code: "unauthorized",
            message: t!("refusal-not-signed"),
        }
    }

    pub(crate) fn over_limit(code: &'static str, message: String, seconds: u64) -> Self {
        Self::OverLimit {
            code,
            message,
            seconds,
        }
    }

    pub(crate) fn bug(cause: impl Display) -> Self {
        tracing::error!(%cause, "a request failed");
        Self::Bug
    }

    pub(crate) fn storage(cause: &sqlx::Error) -> Self {
        const DISK_FULL: [&str; 2] = ["13", "53100"]; // SQLite's code and PostgreSQL's
        // The pool closes under requests whose callers have gone, when the server stops.
        if !matches!(cause, sqlx::Error::PoolClosed) {
            tracing::error!(%cause, "the database failed");
        }
        metrics::counter!("yavali_database_errors_total").increment(1);
        Self::Storage(
            match cause.as_database_error().and_then(|error| error.code()) {
                Some(code) if DISK_FULL.contains(&&*code) => {
                    t!("refusal-servers-disk-full")
                }
                _ => t!("refusal-server-cannot-use"),
            },
        )
    }

    /// A stable word for programs.
    pub(crate) fn code(&self) -> &'static str {
        match self {
            Self::Refused { code, .. }
            | Self::Unidentified { code, .. }
            | Self::OverLimit { code, .. } => code,
            Self::Busy(_) => "busy",
            Self::Storage(_) => "storage",
            Self::Bug => "internal",
        }
    }
}

impl From<sqlx::Error> for Failure {
    fn from(cause: sqlx::Error) -> Self {
        Self::storage(&cause)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        objection(&refusal)
    }
}

impl From<StudyError> for Failure {
    fn from(error: StudyError) -> Self {
        objection(&error)
    }
}

fn objection(objection: &impl Objection) -> Failure {
    let (ground, code) = objection.reason();
    Failure::refused(ground, code, objection)
}
