//! What goes wrong in running a site.

use std::io;
use std::net::SocketAddr;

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

impl Error {
    pub(crate) fn flag(flag: &str, cause: impl std::fmt::Display) -> Self {
        Self::Refused(format!("{flag}: {cause}"))
    }
}

fn listen_cause(cause: &io::Error) -> String {
    match cause.kind() {
        io::ErrorKind::AddrInUse => "the port is in use; choose another with --listen".into(),
        io::ErrorKind::PermissionDenied => {
            "ports under 1024 need root, or CAP_NET_BIND_SERVICE; or choose another with --listen"
                .into()
        }
        _ => cause.to_string(),
    }
}
