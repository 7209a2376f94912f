//! The names of players and tables, which callers choose.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A guest or an account. It stays the same when a guest signs up, and is never shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub i64);

/// A table's name in addresses. Knowing it is the invitation to a private table.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
pub struct TableId(String);

impl TableId {
    pub const LENGTH: usize = 12;

    pub fn parse(text: &str) -> Option<Self> {
        let well_formed =
            text.len() == Self::LENGTH && text.bytes().all(|byte| byte.is_ascii_alphanumeric());
        well_formed.then(|| Self(text.to_ascii_lowercase()))
    }

    /// An id that is known to be well formed.
    pub fn new(text: String) -> Self {
        Self(text)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
