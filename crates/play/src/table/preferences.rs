//! How a player likes to play, on any device.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Pages follow these; the API plays every move that it is sent.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Preferences {
    /// Whether a move waits to be confirmed in a game with days a move.
    confirm_days: bool,
    /// The same, in any other game.
    confirm_others: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            confirm_days: true,
            confirm_others: false,
        }
    }
}
