//! How many sockets and connections one server takes on.

use std::sync::Arc;
use yavali_play::t;

use crate::platform::{Failure, Result};

/// Open files kept for the database, and for the players of running games.
const RESERVE: usize = 256;

pub(crate) struct Capacity {
    max_sockets: usize,
    max_files: usize,
    /// Each HTTP connection holds a clone.
    connections: Arc<()>,
}

impl Capacity {
    /// Raises the limit on open files as far as the system allows.
    pub(crate) fn new(max_sockets: usize) -> Self {
        let files = rlimit::increase_nofile_limit(u64::MAX).ok();
        let files = files
            .and_then(|it| it.try_into().ok())
            .unwrap_or(usize::MAX);
        Self {
            max_sockets,
            max_files: files - RESERVE.min(files / 2),
            connections: Arc::default(),
        }
    }

    /// Counts an HTTP connection until the result is dropped. A browser keeps one open beside its
    /// socket, and each takes a file.
    pub(crate) fn connection(&self) -> impl Send + use<> {
        Arc::clone(&self.connections)
    }

    /// Refuses when the server holds all that it should.
    pub(crate) fn check(&self, sockets: usize) -> Result<()> {
        let connections = Arc::strong_count(&self.connections) - 1;
        if sockets >= self.max_sockets || sockets + connections >= self.max_files {
            return Err(Failure::Busy(t!("refusal-server-full")));
        }
        Ok(())
    }
}
